#pragma once

/* The kinds of step. Each finds its own solution, and is a small state machine. */

#include "session/learn/nb-solution.h"

typedef struct _NbTask NbTask;

typedef struct
{
  NbSolver *solver;
  NbEffort *effort;
  gint64 deadline;
  NbExercise exercise;
  NbPosition *position;
} NbInquiry;

/* The first two are needed. The others run only once there is a solution with a known outcome. */
typedef struct
{
  const char *name;
  void (*solve) (const NbInquiry *inquiry, NbSolution *solution);
  void (*begin) (NbTask *task);

  /* After a move on the board, or undo. */
  void (*on_moved) (NbTask *task);
  void (*on_match_over) (NbTask *task, gboolean won);
  void (*on_choice) (NbTask *task, guint id);
  void (*on_number) (NbTask *task, guint64 number);
  void (*on_pick) (NbTask *task, guint spot);
  /* Once the position on the board is solved. */
  void (*on_analysed) (NbTask *task);
  /* The same, for what must wait while answers are hidden. */
  void (*refute) (NbTask *task);
  void (*show_answer) (NbTask *task);
  void (*on_conjecture) (NbTask *task);
  /* Whether a teacher's step of this kind can be marked. Without it, any step can. */
  gboolean (*accepts) (const NbElement *step, const NbPosition *position, GError **error);
  gsize progress_size;
  gboolean is_unmarked; /* It has no right answer, so it needs no outcome. */
} NbTaskKind;

extern const NbTaskKind nb_kind_who_wins, nb_kind_play, nb_kind_move, nb_kind_all_wins,
    nb_kind_scratch, nb_kind_build, nb_kind_longest, nb_kind_conjecture, nb_kind_nimber,
    nb_kind_count, nb_kind_label, nb_kind_bouton, nb_kind_calls, nb_kind_costs, nb_kind_slide,
    nb_kind_open;

/* NULL if there is none of that name. */
const NbTaskKind *nb_task_kind_find (const char *name);
const NbTaskKind *nb_task_kind_of (NbExercise exercise);

static inline NbAnalysis *
nb_inquiry_analyse (const NbInquiry *self, NbPosition *position)
{
  return nb_judge_by (self->solver, position, self->deadline, self->effort);
}

/* On the solver's thread. */
NbSolution *
nb_solution_find (NbSolver *solver, NbExercise exercise, NbPosition *position, NbEffort *effort);
