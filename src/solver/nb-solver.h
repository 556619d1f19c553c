#pragma once

#include "core/nb-position.h"
#include "solver/nb-genus.h"
#include "solver/nb-method.h"

/* Finds nimbers and remembers them, within a memory budget. For one thread at a time. */
typedef struct _NbSolver NbSolver;

NbSolver *nb_solver_new (guint64 budget);
void nb_solver_free (NbSolver *self);

/* Forgets what it knows if that no longer fits. */
void nb_solver_set_budget (NbSolver *self, guint64 budget);

/* Whether the solver may answer from the games' theorems, which it does by default. Turn that off
 * in code that checks a theorem. */
void nb_solver_use_theorems (NbSolver *self, gboolean used);
gboolean nb_solver_uses_theorems (const NbSolver *self);

/* Roughly how many nanoseconds nb_solver_find_nimber () would take. It is 0 when it would
 * answer or give up at once. */
double nb_solver_estimate (NbSolver *self, const NbTerm *term);

/* Finds the nimber in normal play. Fails with G_IO_ERROR_CANCELLED or NB_ERROR_UNSOLVED. */
gboolean nb_solver_find_nimber (
    NbSolver *self, const NbTerm *term, guint64 *nimber, NbEffort *effort, GError **error);

/* Whether the nimbers of @terms add up to @nimber. The costliest part that cuts off is only tested.
 * Fails in the same ways. */
gboolean nb_solver_test_nimber (NbSolver *self,
                                const NbTerm *terms,
                                guint n_terms,
                                guint64 nimber,
                                gboolean *has_it,
                                NbEffort *effort,
                                GError **error);

/* Whether its game's method finds a nimber without finding those of all its moves. */
static inline gboolean
nb_term_cuts_off (const NbTerm *term)
{
  return nb_term_theory (term)->method != NULL && nb_term_theory (term)->method->test != NULL;
}

/* Only looks in what it has found already, so any number of threads may call this at once. */
gboolean nb_solver_recall_nimber (const NbSolver *self, const NbTerm *term, guint64 *nimber);

/* Finds how many moves the longest game has, by the game's formula or else by search. Fails in the
 * same ways. */
gboolean nb_solver_find_length (
    NbSolver *self, const NbTerm *term, guint64 *length, NbEffort *effort, GError **error);

/* Fails with NB_ERROR_UNSOLVED unless a result of @bytes fits beside what the solver knows. */
gboolean nb_solver_check_room (NbSolver *self, guint64 bytes, NbEffort *effort, GError **error);

/* Searches the whole sum under the misère rule. Fails as nb_solver_find_nimber () does. Where the
 * game has no method of its own that fits, each sum that it looks at uses up one of *@visits_left.
 * With none left it fails without an error. */
gboolean nb_solver_search_misere (NbSolver *self,
                                  const NbPosition *position,
                                  guint64 *visits_left,
                                  gboolean *next_player_wins,
                                  NbEffort *effort,
                                  GError **error);

/* Of the whole sum, whichever kind of play it has. Fails as nb_solver_find_nimber () does. */
gboolean nb_solver_find_genus (
    NbSolver *self, const NbPosition *position, NbGenus *genus, NbEffort *effort, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSolver, nb_solver_free)
