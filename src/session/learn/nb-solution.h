#pragma once

/* All that the solver finds out about one case of an exercise. Lessons store no answers. */

#include "session/explore/nb-game-graph.h"
#include "session/learn/nb-chapter.h"
#include "solver/nb-judge.h"
#include "study/nb-sweep.h"

/* Which members are set depends on the kind of step. */
typedef struct
{
  NbAnalysis *analysis;
  char *answer;     /* In a sentence or two. */
  NbReason *reason; /* As much of it as the step may tell. Borrowed from the analysis. */
  guint64 number;
  GArray *moves; /* Those that are right. */
  NbPosition *example;

  NbSweep *grid;     /* Over the sizes of one term or of two, or over the two axes of one. */
  NbSweep *searched; /* A list, the smallest first. */
  GArray *survivals; /* For each rule, as guint, the index there of its first counterexample. */
  guint best_rule;

  NbGameGraph *graph;
  GArray *calls;
} NbSolution;

/* How much the step may give away when it says why a move wins. */
NbReasons nb_exercise_get_reasons (NbExercise exercise);

/* One that holds only the position. */
NbSolution *nb_solution_new_blank (NbPosition *position);

NbSolution *nb_solution_ref (NbSolution *self);
void nb_solution_unref (NbSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSolution, nb_solution_unref)
