#include "session/play/nb-puzzle.h"

#include "core/nb-signals.h"

struct _NbPuzzle
{
  GObject parent_instance;

  NbPuzzleState state;
  NbPlay *play;
  NbPuzzleSource source;
  gboolean has_source; /* It is dropped once the reward is given. */
  gboolean is_late;    /* It was begun after its day. */
  NbJob *job;
  guint ply;               /* At the last change of moves. */
  gboolean awaits_verdict; /* On the person's last move. */
  gboolean is_hinted;
};

G_DEFINE_FINAL_TYPE (NbPuzzle, nb_puzzle, G_TYPE_OBJECT)

static const NbStep *
get_step (NbPuzzle *self)
{
  return nb_match_get_state (self->state.match)->tree->current;
}

static gboolean
has_slipped (const NbStep *step)
{
  for (; step->ply > 0; step = step->parent)
    if (step->ply % 2 == 1 && step->outcome == NB_OUTCOME_N)
      return TRUE;
  return FALSE;
}

static gboolean
is_in_trail (NbPuzzle *self, char letter)
{
  return strchr (self->state.trail->str, letter) != NULL;
}

static gboolean
is_for_streak (NbPuzzle *self)
{
  return self->has_source && self->source.kind == NB_PUZZLES_ENDLESS
         && !is_in_trail (self, NB_TRAIL_SLIP);
}

static void
note_verdict (NbPuzzle *self, gboolean wins)
{
  char right = self->is_hinted ? NB_TRAIL_HINTED : NB_TRAIL_RIGHT;

  if (!wins && is_for_streak (self))
    nb_play_score_puzzle (self->play, FALSE);
  g_string_append_c (self->state.trail, wins ? right : NB_TRAIL_SLIP);
  self->awaits_verdict = self->is_hinted = FALSE;
}

/* A move that was shown as a hint neither adds to the streak nor ends it. */
static void
reward (NbPuzzle *self)
{
  g_autofree char *id = self->has_source ? nb_puzzle_source_get_id (self->source) : NULL;
  gboolean is_daily = self->source.kind == NB_PUZZLES_DAILY;

  if (is_for_streak (self) && !is_in_trail (self, NB_TRAIL_HINTED))
    nb_play_score_puzzle (self->play, TRUE);
  if (id != NULL)
    nb_play_add_feat (self->play, (NbFeat){ id, .trail = is_daily ? self->state.trail->str : NULL,
                                            .is_late = is_daily && self->is_late });
  self->has_source = FALSE;
}

static void
on_moved (NbPuzzle *self)
{
  const NbStep *step = get_step (self);

  self->awaits_verdict =
      step->ply == self->ply + 1 && step->ply % 2 == 1 && !has_slipped (step->parent);
  self->ply = step->ply;
}

static void
on_changed (NbPuzzle *self)
{
  NbMatch *match = self->state.match;
  const NbStep *step = get_step (self);

  if (step->ply == 0 && nb_match_get_state (match)->judged && self->state.question == NULL)
    self->state.question = nb_analysis_ref (nb_match_get_state (match)->analysis);
  if (self->awaits_verdict && nb_match_is_over (match))
    note_verdict (self, nb_match_get_winner (match) == 0);
  else if (self->awaits_verdict && step->outcome != NB_OUTCOME_UNKNOWN)
    note_verdict (self, step->outcome == NB_OUTCOME_P);
  self->state.solved = nb_match_is_over (match) && nb_match_get_winner (match) == 0;
  self->state.is_lost = !self->state.solved && (nb_match_is_over (match) || has_slipped (step));
  if (self->state.solved)
    reward (self);
  g_signal_emit_by_name (self, "changed");
}

static void
set_up (gpointer owner, gpointer position, gboolean finished)
{
  NbPuzzle *self = owner;

  self->state.match = nb_match_new (nb_play_get_worker (self->play), nb_move_tree_new (position),
                                    NB_SEAT_FIRST, NB_OPPONENT_NIMBOT);
  nb_signal_listen (self->state.match, "moved", on_moved, self);
  nb_signal_listen (self->state.match, "changed", on_changed, self);
  g_signal_emit_by_name (self, "changed");
}

NbPuzzle *
nb_puzzle_new (NbPlay *play, NbPosition *position)
{
  NbPuzzle *self = g_object_new (NB_TYPE_PUZZLE, NULL);

  self->play = play;
  set_up (self, position, TRUE);
  return self;
}

static gpointer
generate (NbSolver *solver, gpointer source, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  g_autoptr (NbAnalysis) found = nb_puzzle_source_generate (
      *(NbPuzzleSource *) source, solver, rand, &(NbEffort){ .cancellable = effort->cancellable });

  return found != NULL ? nb_position_ref (found->position) : NULL;
}

NbPuzzle *
nb_puzzle_new_from_source (NbPlay *play, NbPuzzleSource source)
{
  static const NbJobKind kind = { generate, set_up, g_free, (GDestroyNotify) nb_position_unref };
  NbPuzzle *self = g_object_new (NB_TYPE_PUZZLE, NULL);

  self->play = play;
  self->source = source;
  self->has_source = TRUE;
  self->is_late = source.number < nb_puzzle_source_for_today ().number;
  self->job =
      nb_worker_submit (nb_play_get_worker (play), &kind, g_memdup2 (&source, sizeof source), self);
  return self;
}

const NbPuzzleState *
nb_puzzle_get_state (NbPuzzle *self)
{
  return &self->state;
}

void
nb_puzzle_note_hint (NbPuzzle *self)
{
  self->is_hinted = TRUE;
}

void
nb_puzzle_retry (NbPuzzle *self)
{
  while (self->state.is_lost)
    nb_match_undo (self->state.match);
}

static void
nb_puzzle_finalize (GObject *object)
{
  NbPuzzle *self = NB_PUZZLE (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (self->state.match != NULL)
    nb_match_set_running (self->state.match, FALSE);
  g_clear_object (&self->state.match);
  g_clear_pointer (&self->state.question, nb_analysis_unref);
  g_string_free (self->state.trail, TRUE);
  G_OBJECT_CLASS (nb_puzzle_parent_class)->finalize (object);
}

static void
nb_puzzle_class_init (NbPuzzleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_puzzle_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_puzzle_init (NbPuzzle *self)
{
  self->state.trail = g_string_new (NULL);
}
