#pragma once

/* A learner at work on one exercise. Whatever its kind, it says what to show in one NbTaskState,
 * and takes the same few kinds of input. It emits "changed", and "found" (NbPosition *) for a
 * P-position that the learner has shown to be one. With "invent" it asks for Invent a Game. */

#include "session/game/nb-board-mode.h"
#include "session/learn/nb-beat.h"
#include "session/learn/nb-binary-table.h"
#include "session/learn/nb-classroom.h"
#include "session/learn/nb-guess.h"
#include "session/learn/nb-solution.h"
#include "session/play/nb-match.h"

#define NB_MOST_OFFERS 6

typedef enum
{
  NB_TONE_PLAIN,
  NB_TONE_RIGHT,
  NB_TONE_WRONG,
} NbTone;
typedef enum
{
  NB_EXHIBIT_NONE,
  NB_EXHIBIT_GRID,
  NB_EXHIBIT_TABLE,
  NB_EXHIBIT_GRAPH,
  NB_EXHIBIT_CALLS,
  NB_EXHIBIT_COSTS,
  NB_EXHIBIT_TRAIL, /* The positions of the line so far. */
} NbExhibitKind;

/* The cells of a grid, or the nodes of a graph, which a learner fills in one by one. */
typedef struct
{
  guint n_cells;
  guint asked; /* The one that is in question. */
  guint8 known[NB_MOST_CELLS];
} NbFilling;

/* What is shown beside the board. */
typedef struct
{
  NbExhibitKind kind;
  union
  {
    NbFilling filling; /* Of a grid or a graph. */
    NbBinaryTable table;
    guint call; /* How far the calls have got. */
  };
} NbExhibit;

/* A button. Its label is translated. */
typedef struct
{
  const char *label;
  guint id;
  gboolean is_off;
} NbOffer;

typedef struct
{
  NbExercise exercise;
  guint case_index;
  guint dials[NB_N_DIALS];
  NbSolution *solution; /* NULL while the solver is at it. */

  NbMatch *match; /* If there is one, the board shows that and not what follows. */
  NbMoveTree *line;
  NbAnalysis *analysis; /* Of the line's current position. */
  NbMode mode;
  NbReveal reveal;
  GArray *lit; /* Of NbMove: tokens to pick out. */

  char *status;
  char *message;
  NbTone tone;
  NbOffer offers[NB_MOST_OFFERS];
  guint n_offers;
  const char *number_prompt; /* NULL unless a number is wanted. */
  gboolean wants_conjecture;
  NbGuess guess;       /* As far as it is built, from the phrases of the solution. */
  guint n_hints;       /* Of the step's own, that are showing. */
  gboolean is_scratch; /* It is a table to try things on, and asks nothing. */
  gboolean passed;
  gboolean explained; /* The answer and its reason are showing. */
  const NbBeat *beat; /* That is showing, or NULL. */
  gboolean has_next_beat;
  gboolean is_picture; /* A beat has set the table, and no move can be made on it. */

  NbExhibit exhibit;
} NbTaskState;

#define NB_TYPE_TASK (nb_task_get_type ())
G_DECLARE_FINAL_TYPE (NbTask, nb_task, NB, TASK, GObject)

NbTask *nb_task_new (NbWorker *worker, NbClassroom *classroom, NbExercise exercise);
NbTask *nb_task_new_scratch (NbWorker *worker, NbClassroom *classroom, NbExercise exercise);

/* While @recording is FALSE, nothing counts towards the pupil's progress. That is for presenting,
 * and for a teacher who is trying out a step. */
void nb_task_set_recording (NbTask *self, gboolean recording);
gboolean nb_task_is_recorded (NbTask *self);
const NbTaskState *nb_task_get_state (NbTask *self);

/* Whether the case that shows has been answered rightly. */
gboolean nb_task_is_case_done (NbTask *self);

/* While it is not running, the computer makes no move. */
void nb_task_set_running (NbTask *self, gboolean running);

/* Input that the task is not asking for does nothing. */
void nb_task_move (NbTask *self, NbMove move);
void nb_task_edit (NbTask *self, NbPosition *position);
void nb_task_choose (NbTask *self, guint offer_id);
void nb_task_enter_number (NbTask *self, const char *text);
void nb_task_pick (NbTask *self, guint spot);
void nb_task_turn_dial (NbTask *self, guint dial, guint value);
void nb_task_set_guess (NbTask *self, const NbGuess *guess);
void nb_task_test_guess (NbTask *self);

/* give_hint () shows the step's next written hint, and records that. record_hint () only records
 * that a hint was given some other way. */
void nb_task_give_hint (NbTask *self);
void nb_task_record_hint (NbTask *self);

/* What the pupil has written under "Why?", as plain text. */
char *nb_task_dup_why (NbTask *self);
void nb_task_set_why (NbTask *self, const char *text);

/* Puts the pupil's own game on the table of an open question. */
void nb_task_show_invention (NbTask *self, NbPosition *game, gboolean is_in_answer);

/* FALSE while the teacher hides the answers, until the pupil has solved the case that shows.
 * Nothing that the solver knows may be given away then. */
gboolean nb_task_may_tell (NbTask *self);

/* Shows the answer, and after that each further beat, if it may. */
void nb_task_explain (NbTask *self);

/* The one on the table, which during a game is that of the match. */
NbPosition *nb_task_get_shown_position (NbTask *self);

/* Whether words stand in place of the table. */
gboolean nb_task_shows_only_words (NbTask *self);

/* Goes back by one beat, or from the first beat to the question. */
gboolean nb_task_can_explain_less (NbTask *self);
void nb_task_explain_less (NbTask *self);

gboolean nb_task_can_undo (NbTask *self);
void nb_task_undo (NbTask *self);

/* Goes to another of the exercise's cases, from its start. */
void nb_task_set_case (NbTask *self, guint case_index);
