#pragma once

#include "core/nb-game.h"

#define NB_MAX_TERMS 256

/* A sum of components. Immutable once built, so any thread may hold a reference. */
typedef struct
{
  gboolean misere;
  guint n_terms;
  NbTerm terms[];
} NbPosition;

typedef struct
{
  guint term;
  guint64 option; /* The state that it leaves that term in. */
} NbMove;

/* Whether @term counts towards the limit after @previous: what play has divided counts as one. */
gboolean nb_term_counts (const NbTerm *previous, const NbTerm *term);

/* Replaces one term by @component, which may stand for two. */
NbPosition *nb_position_replace (const NbPosition *self, guint term, NbTerm component);

/* Returns NULL with NB_ERROR_LIMIT for no terms or too many. */
NbPosition *nb_position_new (const NbTerm *terms, guint n_terms, gboolean misere, GError **error);
NbPosition *nb_position_ref (NbPosition *self);
void nb_position_unref (NbPosition *self);

gboolean nb_position_equal (const NbPosition *a, const NbPosition *b);
guint nb_position_hash (const NbPosition *self);
gboolean nb_position_can_move (const NbPosition *self);

/* Makes *@slot, which may be NULL, a reference to @position. */
void nb_position_set (NbPosition **slot, NbPosition *position);

/* Return FALSE to stop the visit. */
typedef gboolean (*NbMoveVisitor) (NbMove move, gpointer data);

/* Visits the legal moves in @term, or with NB_ALL_TERMS in all. Returns FALSE if it was stopped. */
#define NB_ALL_TERMS G_MAXUINT
gboolean
nb_position_visit_moves (const NbPosition *self, guint term, NbMoveVisitor visit, gpointer data);

/* The legal moves as an array of NbMove. Of a heap too large to go through, it has only the moves
 * that take or leave few chips, or half. */
GArray *nb_position_list_moves (const NbPosition *self);

/* As NbGame.longest_game, for the sum. It stops counting at G_MAXUINT64. */
guint64 nb_position_longest_game (const NbPosition *self);

/* Finds the move that leads to @after, if there is one. */
gboolean nb_position_find_move (const NbPosition *self, const NbPosition *after, NbMove *move);

/* Returns the position after @move, or NULL with the reason why it is illegal. */
NbPosition *nb_position_play (const NbPosition *self, NbMove move, GError **error);

/* Replaces @n_removed terms from @at on by @added. Fails as nb_position_new () does. */
NbPosition *nb_position_splice (const NbPosition *self,
                                guint at,
                                guint n_removed,
                                const NbTerm *added,
                                guint n_added,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbPosition, nb_position_unref)
