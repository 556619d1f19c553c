#pragma once

/* Terms of any game, with a default for all that a game may leave out. */

#include "core/nb-game.h"

static inline const NbGame *
nb_term_game (const NbTerm *self)
{
  return self->rules->game;
}

static inline const NbTheory *
nb_term_theory (const NbTerm *self)
{
  return &self->rules->game->theory;
}

static inline NbTerm
nb_term_with_state (const NbTerm *self, guint64 state)
{
  return (NbTerm){ self->rules, state };
}

static inline gboolean
nb_term_equal (const NbTerm *a, const NbTerm *b)
{
  return a->rules == b->rules && a->state == b->state;
}

static inline gboolean
nb_term_visit_moves (const NbTerm *self, NbOptionVisitor visit, gpointer data)
{
  return nb_term_game (self)->visit_moves (self, visit, data);
}

/* A term that does not come apart is its own only part. */
static inline gboolean
nb_term_visit_parts (const NbTerm *self, NbStateVisitor visit, gpointer data)
{
  const NbTheory *theory = nb_term_theory (self);

  return theory->visit_parts != NULL ? theory->visit_parts (self, visit, data)
                                     : visit (self->state, data);
}

/* The parts of all that a move in @self leaves. */
static inline gboolean
nb_option_visit_parts (const NbOption *option,
                       const NbTerm *self,
                       NbStateVisitor visit,
                       gpointer data)
{
  for (guint i = 0; i < option->n_terms; i++)
    if (!nb_term_visit_parts (&(NbTerm){ self->rules, option->states[i] }, visit, data))
      return FALSE;
  return TRUE;
}

/* The states of its parts, as an array of guint64. */
GArray *nb_term_list_parts (const NbTerm *self);

/* A visitor that appends to such an array, and a function to sort one with. */
gboolean nb_append_state (guint64 state, gpointer states);
int nb_compare_states (const void *a, const void *b);

char *nb_term_to_string (const NbTerm *self);

/* What @option of @self leaves, in notation: "O1(0.77) + O3(0.77)". */
char *nb_option_to_string (const NbOption *option, const NbTerm *self);

gboolean nb_option_has_same_result (const NbOption *self, const NbOption *other);

/* Visits the moves that leave the same states as @result. */
gboolean nb_term_visit_moves_to (const NbTerm *self,
                                 const NbOption *result,
                                 NbOptionVisitor visit,
                                 gpointer data);

gboolean nb_term_can_move (const NbTerm *self);

/* NB_UNKNOWN if the game does not say. */
guint64 nb_term_longest_game (const NbTerm *self);

/* The longest game if that is 0 or 1 moves, and else 2. It needs only the rules. */
guint nb_term_longest_game_up_to_two (const NbTerm *self);

/* The game's first parameter with that use, or NULL. */
const NbParameter *nb_term_find_parameter (const NbTerm *self, NbParameterUse use);

/* Its first or second axis, or NULL. */
const NbParameter *nb_term_find_axis (const NbTerm *self, guint index);

/* These get and set the game's first NB_PARAMETER_SIZE parameter. Every game has one. */
guint64 nb_term_get_size (const NbTerm *self);
gboolean nb_term_resize (NbTerm *self, guint64 size, GError **error);

/* The parameter to step through for a series of similar terms: the game's first axis, or else its
 * size. */
const NbParameter *nb_term_get_counter (const NbTerm *self);

/* The game's measure of that name, or NULL. */
const NbMeasure *nb_term_find_measure (const NbTerm *self, const char *name);

/* Draws every parameter anew. */
void nb_term_randomise (NbTerm *self, guint size, GRand *rand);
