#include "session/play/nb-match.h"

#include "core/nb-signals.h"
#include "session/play/nb-habits.h"
#include "solver/reason/nb-explain.h"
#include "study/nb-sweep.h"

#define PAUSE_MILLISECONDS 550
#define PATIENCE_SECONDS 8

struct _NbMatch
{
  GObject parent_instance;
  NbMatchState state;
  NbWorker *worker;
  NbJob *job;
  NbJob *sweeping;
  GArray *undone; /* Of NbMove. The last one is the next to redo. */
  guint timeout;
  guint pause;
  gboolean running;
};

G_DEFINE_FINAL_TYPE (NbMatch, nb_match, G_TYPE_OBJECT)

typedef struct
{
  NbPosition *position;
  gboolean chooses;
  NbOpponent opponent;
  guint32 seed;
  NbPosition *before;
  NbMove last;
} Question;

typedef struct
{
  NbAnalysis *analysis;
  NbMove move;
} Thought;

static void proceed (NbMatch *self);

static gpointer
think (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;
  g_autoptr (GRand) rand = g_rand_new_with_seed (question->seed);
  Thought *thought = g_new0 (Thought, 1);
  g_autoptr (NbAnalysis) judged = nb_judge_quickly (
      solver, question->position, nb_judge_get_deadline (PATIENCE_SECONDS), effort);

  thought->analysis = question->chooses ? nb_analysis_ref (judged)
                                        : nb_explain (solver, judged, NB_REASON_ENDING, effort);
  if (question->chooses)
    thought->move =
        nb_opponent_choose (question->opponent, &(NbTurn){ solver, effort, rand, judged,
                                                           question->before, question->last });
  return thought;
}

static void
free_question (gpointer question)
{
  nb_position_unref (((Question *) question)->position);
  g_clear_pointer (&((Question *) question)->before, nb_position_unref);
  g_free (question);
}

static void
free_thought (gpointer thought)
{
  nb_analysis_unref (((Thought *) thought)->analysis);
  g_free (thought);
}

static gboolean
awaits_computer (NbMatch *self)
{
  return self->state.seat != NB_SEAT_WINNING && !nb_match_is_over (self)
         && !nb_match_awaits_person (self);
}

static void
set_analysis (NbMatch *self, NbAnalysis *analysis, gboolean judged)
{
  g_clear_pointer (&self->state.analysis, nb_analysis_unref);
  self->state.analysis = analysis;
  self->state.judged = judged;
}

static void
after_move (NbMatch *self)
{
  set_analysis (self, nb_analysis_new (self->state.tree->current->position), FALSE);
  g_signal_emit_by_name (self, "moved");
  proceed (self);
}

static void
play (NbMatch *self, NbMove move)
{
  if (!nb_move_tree_play (self->state.tree, move, NULL))
    return;
  g_array_set_size (self->undone, 0);
  after_move (self);
}

static void
on_pause_over (gpointer data)
{
  NbMatch *self = data;

  self->timeout = 0;
  if (self->state.announced)
    {
      play (self, self->state.intent);
      return;
    }
  self->state.announced = TRUE;
  self->timeout = g_timeout_add_once (self->pause, on_pause_over, self);
  g_signal_emit_by_name (self, "changed");
}

static NbStep *
get_turn_before (const NbStep *step)
{
  return step->ply >= 2 ? step->parent->parent : NULL;
}

static void
on_swept (gpointer owner, NbSweep *sweep)
{
  const NbValue *value = sweep->values;

  for (NbStep *step = NB_MATCH (owner)->state.tree->current;
       (step = get_turn_before (step)) != NULL;)
    if (step->outcome == NB_OUTCOME_UNKNOWN)
      step->outcome = (value++)->outcome;
  g_signal_emit_by_name (owner, "changed");
}

/* Finds the outcomes of earlier turns. A saved match has none, and a quick move is made before
 * its own is known. */
static void
sweep_earlier_turns (NbMatch *self)
{
  GPtrArray *positions = nb_position_array_new ();

  for (NbStep *step = self->state.tree->current; (step = get_turn_before (step)) != NULL;)
    if (step->outcome == NB_OUTCOME_UNKNOWN)
      g_ptr_array_add (positions, nb_position_ref (step->position));
  self->sweeping = nb_sweep_start (self->worker, nb_range_new_list (positions), on_swept, self);
}

static void
on_thought (gpointer owner, gpointer result, gboolean finished)
{
  NbMatch *self = owner;
  const Thought *thought = result;

  if (self->state.seat == NB_SEAT_WINNING)
    {
      self->state.seat =
          thought->analysis->outcome == NB_OUTCOME_P ? NB_SEAT_SECOND : NB_SEAT_FIRST;
      after_move (self);
      return;
    }
  set_analysis (self, nb_analysis_ref (thought->analysis), TRUE);
  self->state.intent = thought->move;
  self->state.tree->current->outcome = thought->analysis->outcome;
  if (nb_match_awaits_person (self) && thought->analysis->outcome == NB_OUTCOME_P)
    sweep_earlier_turns (self);
  if (awaits_computer (self) && thought->analysis->outcome == NB_OUTCOME_N)
    self->state.occasion.slipped = TRUE;
  if (awaits_computer (self))
    self->timeout = g_timeout_add_once (self->pause, on_pause_over, self);
  g_signal_emit_by_name (self, "changed");
}

static void
halt (NbMatch *self)
{
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->state.announced = FALSE;
}

static void
proceed (NbMatch *self)
{
  static const NbJobKind kind = { think, on_thought, free_question, free_thought };
  const NbStep *step = self->state.tree->current;
  Question question = { step->position, awaits_computer (self), self->state.opponent,
                        g_random_int (), .last = step->move };

  halt (self);
  if (self->running)
    {
      nb_position_ref (question.position);
      question.before = step->ply > 0 ? nb_position_ref (step->parent->position) : NULL;
      self->job =
          nb_worker_submit (self->worker, &kind, g_memdup2 (&question, sizeof question), self);
    }
  g_signal_emit_by_name (self, "changed");
}

NbMatch *
nb_match_new (NbWorker *worker, NbMoveTree *tree, NbSeat seat, NbOpponent opponent)
{
  NbMatch *self = g_object_new (NB_TYPE_MATCH, NULL);

  self->worker = worker;
  self->state = (NbMatchState){ tree, seat, opponent, nb_analysis_new (tree->current->position) };
  return self;
}

void
nb_match_set_running (NbMatch *self, gboolean running)
{
  if (self->running == running)
    return;
  self->running = running;
  if (running)
    proceed (self);
  else
    halt (self);
}

void
nb_match_set_pause (NbMatch *self, guint milliseconds)
{
  self->pause = milliseconds;
}

const NbMatchState *
nb_match_get_state (NbMatch *self)
{
  return &self->state;
}

gboolean
nb_match_is_over (NbMatch *self)
{
  return !nb_position_can_move (self->state.tree->current->position);
}

gboolean
nb_match_is_person (NbMatch *self, guint side)
{
  return self->state.seat == NB_SEAT_BOTH
         || self->state.seat == (side == 0 ? NB_SEAT_FIRST : NB_SEAT_SECOND);
}

gboolean
nb_match_awaits_person (NbMatch *self)
{
  return !nb_match_is_over (self) && nb_match_is_person (self, self->state.tree->current->ply % 2);
}

guint
nb_match_get_chair (NbMatch *self, guint side)
{
  return self->state.seat == NB_SEAT_BOTH ? side ^ self->state.occasion.swapped
                                          : side ^ (self->state.seat == NB_SEAT_SECOND);
}

const char *
nb_match_name_side (NbMatch *self, guint side)
{
  guint chair = nb_match_get_chair (self, side);

  if (self->state.seat != NB_SEAT_BOTH)
    return chair == 0 ? _ ("You") : nb_opponent_get_name (self->state.opponent);
  if (*self->state.occasion.names[chair] != '\0')
    return self->state.occasion.names[chair];
  return chair == 0 ? _ ("Player 1") : _ ("Player 2");
}

NbOccasion *
nb_match_get_occasion (NbMatch *self)
{
  return &self->state.occasion;
}

void
nb_match_note_help (NbMatch *self)
{
  self->state.occasion.helped = TRUE;
  g_signal_emit_by_name (self, "moved");
}

void
nb_match_name_friend (NbMatch *self, guint chair, const char *name)
{
  g_strstrip (g_utf8_strncpy (self->state.occasion.names[chair], name, NB_LONGEST_PLAYER_NAME));
  g_signal_emit_by_name (self, "moved");
  g_signal_emit_by_name (self, "changed");
}

guint
nb_match_get_winner (NbMatch *self)
{
  const NbStep *end = self->state.tree->current;

  return (end->ply + !end->position->misere) % 2;
}

void
nb_match_play (NbMatch *self, NbMove move)
{
  if (nb_match_awaits_person (self))
    play (self, move);
}

gboolean
nb_match_can_undo (NbMatch *self)
{
  return self->state.tree->current->ply > (nb_match_is_person (self, 0) ? 0 : 1);
}

static void
take_back_one (NbMatch *self)
{
  g_array_append_val (self->undone, self->state.tree->current->move);
  nb_move_tree_delete_current (self->state.tree);
  self->state.occasion.helped = TRUE;
}

void
nb_match_undo (NbMatch *self)
{
  if (!nb_match_can_undo (self))
    return;
  do
    take_back_one (self);
  while (!nb_match_awaits_person (self));
  after_move (self);
}

gboolean
nb_match_can_redo (NbMatch *self)
{
  return self->undone->len > 0;
}

void
nb_match_redo (NbMatch *self)
{
  if (!nb_match_can_redo (self))
    return;
  do
    {
      nb_move_tree_play (self->state.tree,
                         g_array_index (self->undone, NbMove, self->undone->len - 1), NULL);
      g_array_set_size (self->undone, self->undone->len - 1);
    }
  while (nb_match_can_redo (self) && !nb_match_awaits_person (self));
  after_move (self);
}

const NbStep *
nb_match_find_last_win (NbMatch *self)
{
  const NbStep *step = get_turn_before (self->state.tree->current);

  while (step != NULL && step->outcome != NB_OUTCOME_N)
    step = get_turn_before (step);
  return step;
}

void
nb_match_go_back (NbMatch *self)
{
  const NbStep *won = nb_match_find_last_win (self);

  while (won != NULL && self->state.tree->current != won)
    take_back_one (self);
  after_move (self);
}

static void
nb_match_finalize (GObject *object)
{
  NbMatch *self = NB_MATCH (object);

  halt (self);
  nb_analysis_unref (self->state.analysis);
  nb_move_tree_free (self->state.tree);
  g_array_unref (self->undone);
  G_OBJECT_CLASS (nb_match_parent_class)->finalize (object);
}

static void
nb_match_class_init (NbMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_match_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "moved", G_TYPE_NONE);
}

static void
nb_match_init (NbMatch *self)
{
  self->pause = PAUSE_MILLISECONDS;
  self->undone = g_array_new (FALSE, FALSE, sizeof (NbMove));
}
