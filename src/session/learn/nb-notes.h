#pragma once

/* The teacher's notes of a chapter, and the phases that a lesson goes through. */

#include "session/learn/nb-chapter.h"

/* A value of an attribute or the name of an element, with its words, which are marked for
 * translation. A list of them ends with an empty one. */
typedef struct
{
  const char *id;
  const char *label;
} NbNamed;

extern const NbNamed nb_phases[];
extern const NbNamed nb_note_topics[];

/* The translated name of the attribute "phase" of @element, or NULL. */
const char *nb_element_name_phase (const NbElement *element);

gboolean nb_chapter_has_notes (const NbChapter *self);

/* Pango markup for each note on that topic. A timing starts with its minutes. */
GStrv nb_chapter_list_notes (const NbChapter *self, const char *topic);
