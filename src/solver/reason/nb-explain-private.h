#pragma once

/* The general reasons, which need nothing but a game's rules. Each returns FALSE, and leaves the
 * reason as it is, if it does not hold. If a move has been set, they keep it. */

#include "solver/reason/nb-explain.h"

typedef struct
{
  NbSolver *solver;
  const NbAnalysis *analysis;
  NbReason *reason;
} NbCase;

gboolean nb_explain_ending (const NbCase *self);
gboolean nb_explain_copying (const NbCase *self);
gboolean nb_explain_safe_sizes (const NbCase *self);
gboolean nb_explain_like_nim (const NbCase *self);

/* Says how the parts are the Nim heaps in @heaps. Returns whether any is not plain Nim. */
gboolean nb_unmask (const NbCase *self, const GArray *heaps);

/* This one always holds. With @has_secret there is a shorter reason, which must not be told. */
void nb_explain_replies (const NbCase *self, gboolean has_secret);

/* Finds among @wins the copy of the move that led from @twins, whose parts pair off, to @tried. */
gboolean
nb_find_copy (const NbPosition *twins, const NbPosition *tried, const GArray *wins, NbMove *copy);

/* The different moves of @position as an array of NbMove, as far as that is quick. */
GArray *nb_list_sample_moves (const NbPosition *position);

/* NB_UNKNOWN unless the solver can tell with hardly any work. */
guint64 nb_recall_nimber (NbSolver *solver, const NbTerm *term);

/* Gives the last sentence a number line with the nimbers of the small heaps of that term's game,
 * if it is known by its size. */
void nb_show_nimbers (const NbCase *self, guint term);

/* Whether a term is known by its size alone. */
gboolean nb_term_is_sized (const NbTerm *term);
