#pragma once

/* All that the solver finds out about one case of an exercise. Lessons store no answers. */

#include "session/explore/nb-game-graph.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-grid-range.h"
#include "session/learn/nb-phrases.h"
#include "solver/nb-judge.h"
#include "study/nb-sweep.h"

#define NB_MOST_RULES 6

/* How many cells of a grid a pupil fills in before the app offers to, unless the step says. */
#define NB_USUAL_OWN_CELLS 4

/* Which members are set depends on the kind of step. */
typedef struct
{
  NbAnalysis *analysis;
  char *answer;     /* In a sentence or two. Empty for a step that has none. */
  NbReason *reason; /* As much of it as the step may tell. Borrowed from the analysis. */
  guint64 number;
  GArray *moves; /* Those that are right. */
  NbPosition *example;

  NbSweep *grid;     /* See nb-grid-range.h. */
  NbSweep *searched; /* A list, the smallest first. */
  GArray *survivals; /* For each rule, as guint, the index there of its first counterexample. */
  guint best_rule;
  NbPhrasebook *phrases;

  NbGameGraph *graph;
  GArray *calls;
} NbSolution;

/* How much the step may give away when it says why a move wins. */
NbReasons nb_exercise_get_reasons (NbExercise exercise);

/* A move that the step asks for, or else the win that the solver's reason is about. It is in
 * NB_ALL_TERMS if there is none. */
NbMove nb_solution_get_move (const NbSolution *self);

/* One of the positions that were searched, or NULL past the last. */
NbPosition *nb_solution_get_searched (const NbSolution *self, guint index);

/* Whether the grid of @step, whose cells are like @position, shows nimbers in place of P and N. */
gboolean nb_step_data_shows_nimbers (const NbElement *step, const NbPosition *position);

/* One that holds only the position. */
NbSolution *nb_solution_new_blank (NbPosition *position);

NbSolution *nb_solution_ref (NbSolution *self);
void nb_solution_unref (NbSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSolution, nb_solution_unref)
