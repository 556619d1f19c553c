#pragma once

/* A game as it is put together from phrases, and the way between that and notation. */

#include "core/nb-position.h"
#include "games/invented/nb-rule-words.h"
#include "study/nb-range.h"

typedef struct
{
  NbClauseSense sense;
  char *typed; /* For NB_CLAUSE_OTHER: the clause in notation. */
} NbMovePhrase;

typedef struct
{
  guint n_heaps;
  guint sizes[NB_MOST_NUMBERS]; /* Those past @n_heaps wait until there are more heaps. */
  gboolean misere, is_on_board;
  GArray *phrases; /* Of NbMovePhrase. */
} NbInvention;

/* Two heaps, and one phrase. */
void nb_invention_init (NbInvention *self);
void nb_invention_clear (NbInvention *self);

/* Returns FALSE, and changes nothing, unless @position is one term of Game(…). */
gboolean nb_invention_read (NbInvention *self, const NbPosition *position);

/* Leaves out the phrases that do not fit the number of heaps. Returns NULL if none is left. The
 * text may still be refused, as for a rule that never ends. */
char *nb_invention_write (const NbInvention *self);

/* Appends a phrase, and changes the number of heaps if it needs that. */
void nb_invention_add (NbInvention *self, NbClauseKind kind);

gboolean nb_clause_kind_fits (NbClauseKind kind, guint n_heaps);

/* Whether it is a single term whose rule is typed, in any notation. */
gboolean nb_position_is_invention (const NbPosition *position);

/* The map of the first term around @position, or NULL if that has no numbers to vary. */
NbRange *nb_invention_chart (NbPosition *position);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbInvention, nb_invention_clear)
