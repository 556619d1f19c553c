#pragma once

/* The XML files of data/ that are built into the programs, as trees. */

#include "core/nb-position.h"

typedef struct
{
  char *name;
  GStrv attributes; /* Names and values in turn. */
  GString *text;
  GPtrArray *children;
} NbElement;

/* The root of that file. Trees last for ever, and any thread may read them. */
const NbElement *nb_builtin_xml_load (const char *name);

static inline const NbElement *
nb_element_get_child (const NbElement *self, guint index)
{
  return self->children->pdata[index];
}

/* Each returns NULL when there is no such thing. */
const char *nb_element_get (const NbElement *self, const char *attribute);
const NbElement *nb_element_find (const NbElement *self, const char *child);
const NbElement *nb_element_find_nth (const NbElement *self, const char *child, guint index);
NbPosition *nb_element_get_position (const NbElement *self, const char *attribute);

/* The translated text of the first child of that name, or with NULL of the element itself. */
const char *nb_element_get_text (const NbElement *self, const char *child);

guint nb_element_count (const NbElement *self, const char *child);
guint nb_element_get_number (const NbElement *self, const char *attribute, guint fallback);
