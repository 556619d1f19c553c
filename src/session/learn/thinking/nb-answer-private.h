#pragma once

/* The readers of the kinds of try. Each fills in a blank answer, and returns FALSE for nonsense.
 * The key that it leaves NULL is made of the whole try. */

#include "session/learn/thinking/nb-answer.h"
#include "session/learn/thinking/nb-try-text.h"

typedef struct
{
  NbTry try;
  NbPosition *position; /* Or NULL. */
  NbExercise exercise;
} NbReading;

gboolean nb_answer_read_move (NbAnswer *self, const NbReading *reading);
gboolean nb_answer_read_line (NbAnswer *self, const NbReading *reading);
gboolean nb_answer_read_game (NbAnswer *self, const NbReading *reading);
gboolean nb_answer_read_grid (NbAnswer *self, const NbReading *reading);
gboolean nb_answer_read_rule (NbAnswer *self, const NbReading *reading);

/* Adds a scene for the start and for each move. Returns how many moves it could read. */
guint nb_answer_add_line (NbAnswer *self, const NbReading *reading);

/* Takes over the caption, and makes references of its own to the positions. */
static inline void
nb_answer_add_scene (NbAnswer *self, NbScene scene)
{
  if (scene.position != NULL)
    nb_position_ref (scene.position);
  if (scene.before != NULL)
    nb_position_ref (scene.before);
  g_array_append_val (self->scenes, scene);
}
