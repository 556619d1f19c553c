#pragma once

/* What the kinds of step, and the files that make up NbTask, may do to a task. The kinds call only
 * nb-task-state.c and nb-task-tries.c, and nb-task.c and nb-task-input.c call the kinds. */

#include "session/learn/nb-task-kind.h"
#include "session/learn/nb-task.h"
#include "session/learn/thinking/nb-try-text.h"
#include "solver/nb-live-analysis.h"

/* The offers that every kind shares. A kind's own ids start at NB_OFFER_OWN. */
enum
{
  NB_OFFER_RESTART,
  NB_OFFER_NEXT_CASE,
  NB_OFFER_INVENT,
  NB_OFFER_OWN,
};

/* Of a try that is written again as it goes on. */
typedef struct
{
  char name[9];
} NbSlot;

/* What has been written of the game against the computer. */
typedef struct
{
  GString *moves;
  NbSlot slot;
  guint ply;
  gboolean has_begun; /* It is no try until the pupil has moved. */
  gboolean has_slip;
  gboolean is_last_marked; /* As a slip. */
} NbGameLog;

struct _NbTask
{
  GObject parent_instance;
  NbTaskState state;
  const NbTaskKind *kind;
  gpointer progress; /* The kind's own record of how far the learner is. It starts as zeroes. */
  NbWorker *worker;
  NbClassroom *classroom;
  NbLogbook *logbook;
  NbLiveAnalysis *live;
  NbJob *job;
  gboolean running;
  gboolean is_unrecorded;
  /* The cells or nodes that were filled in before the answer, for a step back from it. */
  guint8 filled[NB_MOST_CELLS];
  gboolean resumes;
  NbNumber wanted; /* While a number is. */
  NbGameLog game;
  GArray *beats; /* Once it is explained. */
  guint beat;
};

/* Starts the case afresh. It must have a solution. A kind offers NB_OFFER_RESTART instead. */
void nb_task_begin (NbTask *self);

/* Call it after the line has gone to another position. */
void nb_task_follow_line (NbTask *self);

/* The same if the learner took it there, which the kind is told. */
void nb_task_after_move (NbTask *self);

/* Puts a new question: sets the status line, and drops the offers and the wish for a number. */
void nb_task_ask (NbTask *self, NbMode mode, const char *format, ...) G_GNUC_PRINTF (3, 4);
void nb_task_say (NbTask *self, NbTone tone, const char *format, ...) G_GNUC_PRINTF (3, 4);
void nb_task_offer (NbTask *self, guint id, const char *label);
/* The same for a button that only sometimes works, and that stays where it is meanwhile. */
void nb_task_offer_if (NbTask *self, gboolean works, guint id, const char *label);
void nb_task_want_number (NbTask *self, NbNumber number);
void nb_task_show (NbTask *self, NbPosition *position);
void nb_task_light (NbTask *self, NbMove move);
void nb_task_start_match (NbTask *self, NbPosition *position, NbSeat seat);
void nb_task_end_match (NbTask *self);
void nb_task_record (NbTask *self, NbDeed deed);

/* The id under which one case is marked as done. */
char *nb_task_name_case (NbTask *self, guint case_index);

/* Shows the first beat, unless a beat is showing. */
void nb_task_begin_beats (NbTask *self);
void nb_task_show_beat (NbTask *self, guint index);

/* Stops asking, because the answer is showing, and offers a fresh start. */
void nb_task_close (NbTask *self, NbMode mode);

/* Plays a legal move on the table. */
void nb_task_play (NbTask *self, NbMove move);

/* Records that the pupil has found who wins the position of @analysis. A P-position also goes into
 * the notebook. */
void nb_task_settle (NbTask *self, const NbPosition *position, NbOutcome outcome);

/* Ends this case, well or with the offer of another try. */
void nb_task_pass (NbTask *self);
void nb_task_fail (NbTask *self);

/* Ends it without a word of praise, or an attempt on record. */
void nb_task_finish (NbTask *self);

/* Notes @number, says whether it is @wanted, and returns that. */
gboolean nb_task_check_number (NbTask *self, guint64 number, guint64 wanted);

/* These write tries, unless the task is not recorded. The first fills in the position, which may be
 * NULL, and the second the position and the moves from the table. */
void nb_task_note (NbTask *self, const NbPosition *position, NbTry try);
void nb_task_note_line (NbTask *self, NbTry try);
void
nb_task_note_winner (NbTask *self, const NbPosition *position, NbOutcome said, gboolean is_right);
void nb_task_note_number (NbTask *self, guint64 number, gboolean is_right);

/* The grid as far as it is filled in, with a flag for each cell that was got wrong. */
void nb_task_note_grid (NbTask *self, const NbSlot *slot, const guint8 missed[NB_MOST_CELLS]);

/* These bring back the grid and the rule of an unfinished step. The first returns how many cells it
 * has filled in. */
guint nb_task_recall_grid (NbTask *self, NbSlot *slot, guint8 missed[NB_MOST_CELLS]);
void nb_task_recall_guess (NbTask *self);

/* After a step back from the answer, fills in what was filled in before it. Returns how many cells
 * that adds. */
guint nb_task_refill (NbTask *self);

/* @survival is the index of its first counterexample among the positions that were searched. */
void nb_task_note_rule (NbTask *self, const char *claim, guint survival, gboolean is_right);

/* Call the first when a match starts, and the second whenever it changes. */
void nb_task_open_game (NbTask *self);
void nb_task_follow_game (NbTask *self);

void nb_slot_renew (NbSlot *slot);

static inline NbPosition *
nb_task_get_position (NbTask *self)
{
  return self->state.line->current->position;
}

static inline gboolean
nb_task_is_solved (NbTask *self)
{
  return self->state.solution != NULL
         && (self->state.solution->analysis->outcome != NB_OUTCOME_UNKNOWN
             || self->kind->is_unmarked);
}

static inline void
nb_task_announce (NbTask *self)
{
  g_signal_emit_by_name (self, "changed");
}
