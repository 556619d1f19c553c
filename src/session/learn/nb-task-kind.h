#pragma once

/* Between a task and the kinds of step, each of which is a small state machine. */

#include "session/learn/nb-task.h"
#include "solver/nb-live-analysis.h"

/* The offers that every kind shares. A kind's own ids start at NB_OFFER_OWN. */
enum
{
  NB_OFFER_RESTART,
  NB_OFFER_NEXT_CASE,
  NB_OFFER_OWN,
};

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
  void (*show_answer) (NbTask *task);
} NbTaskKind;

struct _NbTask
{
  GObject parent_instance;
  NbTaskState state;
  const NbTaskKind *kind;
  guint phase; /* The kind's own, like @tally. Both start at 0. */
  guint tally;

  NbWorker *worker;
  NbClassroom *classroom;
  NbLiveAnalysis *live;
  NbJob *job;
  gboolean running;
};

extern const NbTaskKind nb_kind_who_wins, nb_kind_play, nb_kind_move, nb_kind_build,
    nb_kind_longest, nb_kind_conjecture, nb_kind_nimber, nb_kind_label, nb_kind_bouton,
    nb_kind_calls, nb_kind_costs;

const NbTaskKind *nb_task_kind_of (NbExercise exercise);
NbAnalysis *nb_inquiry_analyse (const NbInquiry *self, NbPosition *position);

/* Puts a new question: sets the status line, and drops the offers and the wish for a number. */
void nb_task_ask (NbTask *self, NbMode mode, const char *format, ...) G_GNUC_PRINTF (3, 4);
void nb_task_say (NbTask *self, NbTone tone, const char *format, ...) G_GNUC_PRINTF (3, 4);
void nb_task_offer (NbTask *self, guint id, const char *label);
void nb_task_show (NbTask *self, NbPosition *position);
void nb_task_light (NbTask *self, NbMove move);
void nb_task_start_match (NbTask *self, NbSeat seat);

/* Keeps among the pupil's results who wins @position. */
void nb_task_settle (NbTask *self, const NbPosition *position);

/* Ends this case, well or with the offer of another try. */
void nb_task_pass (NbTask *self);
void nb_task_fail (NbTask *self);

/* Says whether @number is @wanted, and returns that. */
gboolean nb_task_check_number (NbTask *self, guint64 number, guint64 wanted);

static inline NbPosition *
nb_task_get_position (NbTask *self)
{
  return self->state.line->current->position;
}
