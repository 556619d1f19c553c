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

static inline gboolean
nb_term_is_nim_heap (const NbTerm *self)
{
  return nb_term_theory (self)->likeness == NB_LIKE_NIM_MOVE_FOR_MOVE;
}

/* A term that does not come apart is its own only part. */
static inline gboolean
nb_term_visit_parts (const NbTerm *self, NbTermVisitor visit, gpointer data)
{
  const NbTheory *theory = nb_term_theory (self);

  return theory->visit_parts != NULL ? theory->visit_parts (self, visit, data) : visit (self, data);
}

/* The parts of all that a move in @self leaves. */
static inline gboolean
nb_option_visit_parts (const NbOption *option,
                       const NbTerm *self,
                       NbTermVisitor visit,
                       gpointer data)
{
  for (guint i = 0; i < option->n_terms; i++)
    if (!nb_term_visit_parts (&(NbTerm){ self->rules, option->states[i] }, visit, data))
      return FALSE;
  return TRUE;
}

/* As an array of NbTerm. */
GArray *nb_term_list_parts (const NbTerm *self);

/* A visitor that appends to an array of guint64, and a function to sort one with. */
gboolean nb_append_state (guint64 state, gpointer states);
int nb_compare_states (const void *a, const void *b);

/* What its game's theorems say about it alone, in normal play. */
NbProof nb_term_prove (const NbTerm *self);

/* Moves past the longest of the game's keywords, and past the marks that may follow a name. */
void nb_game_take_keyword (const NbGame *game, NbScanner *scanner);

char *nb_term_to_string (const NbTerm *self);

/* What @option of @self leaves, in notation: "O1(0.77) + O3(0.77)". */
char *nb_option_to_string (const NbOption *option, const NbTerm *self);

/* Whether they are the same in notation, and a hash that goes with that. */
gboolean nb_term_is_alike (const NbTerm *a, const NbTerm *b);
guint nb_term_hash (const NbTerm *self);

gboolean nb_option_has_same_result (const NbOption *self, const NbOption *other);

/* Looks for @move among those that the game visits. */
gboolean nb_term_search_move (const NbTerm *self, guint64 move, NbOption *option);

/* @move may be any number. Fails with the reason if it is not a legal one. */
gboolean nb_term_play (const NbTerm *self, guint64 move, NbOption *option, GError **error);

/* Visits the moves that leave terms like the @n_left at @left. */
gboolean nb_term_visit_moves_to (
    const NbTerm *self, const NbTerm *left, guint n_left, NbOptionVisitor visit, gpointer data);

gboolean nb_term_can_move (const NbTerm *self);

/* NB_UNKNOWN if the game does not say. */
guint64 nb_term_longest_game (const NbTerm *self);

/* The longest game if that is 0 or 1 moves, and else 2. It needs only the rules. */
guint nb_term_longest_game_up_to_two (const NbTerm *self);

/* The game's first parameter with that use, or NULL. */
const NbParameter *nb_term_find_parameter (const NbTerm *self, NbParameterUse use);

/* Its first or second axis, or NULL. */
const NbParameter *nb_term_find_axis (const NbTerm *self, guint index);

/* These get and set the game's first NB_PARAMETER_SIZE parameter. Without one, the size is 0 and
 * cannot be set. */
guint64 nb_term_get_size (const NbTerm *self);
gboolean nb_term_resize (NbTerm *self, guint64 size, GError **error);

/* The parameter to step through for a series of similar terms: the game's first axis, or else its
 * size, or else NULL. */
const NbParameter *nb_term_get_counter (const NbTerm *self);

/* The game's measure of that name, or NULL. */
const NbMeasure *nb_term_find_measure (const NbTerm *self, const char *name);

/* As NbGame.randomise (). Without that, the term stays as it is. */
void nb_term_randomise (NbTerm *self, guint size, GRand *rand);
