#pragma once

/* The picture of the sentence that a table is telling. It comes in as @progress goes from 0 to 1.
 */

#include "paint/table/nb-subject.h"

/* On top of the sites. It draws nothing if there is no sentence. */
void nb_table_paint_cues (const NbTable *self, cairo_t *cr, double progress);

/* Whether two sentences differ in no cue and no line, so that one picture can stay for both. */
gboolean nb_sentences_look_alike (const NbSentence *a, const NbSentence *b);

/* These draw the parts of it that are in the strip. */
void nb_table_paint_heaps (const NbTable *self, cairo_t *cr, double progress);
void nb_table_paint_number_line (const NbTable *self, cairo_t *cr, double progress);

/* The progress of one of @count things that come in one after another. */
static inline double
nb_stagger (double progress, guint index, guint count)
{
  double delay = count > 1 ? 0.45 * index / (count - 1) : 0;
  double own = CLAMP ((progress - delay) / (count > 1 ? 0.55 : 1), 0, 1);

  return own * own * (3 - 2 * own);
}

static inline double
nb_lerp (double from, double to, double share)
{
  return from + (to - from) * share;
}
