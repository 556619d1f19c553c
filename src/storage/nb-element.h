#pragma once

/* XML files as trees: those of data/ that are built into the programs, and teachers' own. */

#include "core/nb-position.h"
#include "storage/nb-prose.h"

typedef struct
{
  char *name;
  GStrv attributes; /* Names and values in turn. */
  NbProse *prose;
  GPtrArray *children;
  guint line;           /* In its file, or 0. */
  gboolean is_built_in; /* Only then are its words translated. */
} NbElement;

char *nb_element_print (const NbElement *self);

NbElement *nb_element_new (const char *name);
void nb_element_free (gpointer data);

/* A copy of built-in words is in the present language, and stays in it. */
NbElement *nb_element_copy (const NbElement *self);

/* A NULL value removes the attribute. */
void nb_element_set (NbElement *self, const char *attribute, const char *value);

/* Leaves a child of that name for each NbProse in @paragraphs that is not empty. Those that were
 * there keep their attributes. Paragraphs past the most are joined to the last. */
#define NB_MOST_LINES 40
void nb_element_set_paragraphs (NbElement *self, const char *child, const GPtrArray *paragraphs);

/* The same for each line of a plain text. */
void nb_element_set_lines (NbElement *self, const char *child, const char *lines);

/* The Pango markup of those children, with @separator between them, or NULL for none. */
char *nb_element_join (const NbElement *self, const char *child, const char *separator);

static inline const NbElement *
nb_element_get_child (const NbElement *self, guint index)
{
  return self->children->pdata[index];
}

/* Each returns NULL when there is no such thing. */
const char *nb_element_get (const NbElement *self, const char *attribute);
const NbElement *nb_element_find (const NbElement *self, const char *child);
const NbElement *nb_element_find_nth (const NbElement *self, const char *child, guint index);
const NbElement *nb_element_find_by_id (const NbElement *self, const char *id);
NbPosition *nb_element_get_position (const NbElement *self, const char *attribute);

/* The plain text of the first child of that name, or with NULL of the element itself. */
const char *nb_element_get_text (const NbElement *self, const char *child);

/* Its words as Pango markup, with their emphasis. Returns NULL if @self is NULL. */
char *nb_element_to_markup (const NbElement *self);

guint nb_element_count (const NbElement *self, const char *child);
guint nb_element_get_number (const NbElement *self, const char *attribute, guint fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbElement, nb_element_free)
