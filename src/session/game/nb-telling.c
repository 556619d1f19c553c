#include "session/game/nb-telling.h"

#include "core/nb-signals.h"
#include "solver/nb-live-analysis.h"

#define ANSWER_MILLISECONDS 1600

struct _NbTelling
{
  GObject parent_instance;
  NbTellingState state;
  NbReasons reasons;
  NbLiveAnalysis *live; /* Of what the last try left. */
  GPtrArray *rounds;    /* The reason that is told, and then that of each answer that was played. */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (NbTelling, nb_telling, G_TYPE_OBJECT)

static NbReason *
get_last_round (NbTelling *self)
{
  return self->rounds->pdata[self->rounds->len - 1];
}

/* Takes over the words of @state. */
static void
enter (NbTelling *self, NbTellingState state)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  nb_live_analysis_set_paused (self->live, state.phase != NB_TELLING_SEEKS_ANSWER);
  g_free (self->state.words);
  self->state = state;
  g_signal_emit_by_name (self, "changed");
}

void
nb_telling_go_to (NbTelling *self, guint index)
{
  NbReason *reason = self->rounds->pdata[0];
  const NbSentence *sentence = nb_reason_get_sentence (reason, index);

  enter (self, (NbTellingState){ NB_TELLING_SENTENCES, index, NULL, sentence->position,
                                 sentence->before, sentence->last, reason, sentence });
  g_ptr_array_set_size (self->rounds, 1);
}

/* The last one that shows what the loser is up against, or NULL. */
static const NbSentence *
find_lost_picture (const NbReason *reason)
{
  for (guint i = reason->sentences->len; i-- > 0;)
    if (nb_reason_get_sentence (reason, i)->position == reason->lost)
      return nb_reason_get_sentence (reason, i);
  return NULL;
}

static char *
describe_answer (const NbReason *answer)
{
  /* Translators: %s is a move, such as "B: take 3". */
  return answer->kind == NB_REASON_REPLIES
             ? g_strdup_printf (_ ("The answer is “%s”."), answer->move_words)
             : g_strdup (nb_reason_get_gist (answer));
}

static void
await_try (NbTelling *self)
{
  NbReason *reason = get_last_round (self);
  gboolean goes_on = nb_position_can_move (reason->lost);
  char *words = self->rounds->len > 1
                    ? describe_answer (reason)
                    : g_strdup (_ ("Try any move on the table, and see it answered."));

  enter (self, (NbTellingState){ goes_on ? NB_TELLING_AWAITS_TRY : NB_TELLING_OVER,
                                 self->state.index, words, reason->lost,
                                 nb_reason_has_move (reason) ? reason->position : NULL,
                                 reason->move, reason, find_lost_picture (reason) });
}

gboolean
nb_reason_can_convince (const NbReason *self)
{
  return self->lost != NULL && nb_position_can_move (self->lost);
}

void
nb_telling_convince (NbTelling *self)
{
  g_ptr_array_set_size (self->rounds, 1);
  await_try (self);
}

static void
play_answer (gpointer data)
{
  NbTelling *self = data;

  g_ptr_array_add (self->rounds, nb_reason_ref (self->state.reason));
  await_try (self);
}

void
nb_telling_hurry (NbTelling *self)
{
  if (self->state.phase == NB_TELLING_SHOWS_ANSWER)
    play_answer (self);
}

static void
on_analysis (NbTelling *self)
{
  NbReason *answer = nb_analysis_get_reason (nb_live_analysis_get (self->live), self->reasons);
  NbTellingState state = self->state;

  if (state.phase != NB_TELLING_SEEKS_ANSWER)
    return;
  if (answer != NULL && nb_reason_has_move (answer))
    {
      state.phase = NB_TELLING_SHOWS_ANSWER;
      state.words = describe_answer (answer);
      state.reason = answer;
      state.sentence = nb_reason_get_sentence (answer, answer->gist);
      enter (self, state);
      self->timeout = g_timeout_add_once (ANSWER_MILLISECONDS, play_answer, self);
    }
  else if (nb_live_analysis_get_state (self->live) != NB_LIVE_ANALYSIS_SOLVING)
    {
      state.phase = NB_TELLING_HAS_NO_ANSWER;
      state.words = g_strdup (_ (
          "That move has an answer, but the position is too large to find it. Take the move back, and try another."));
      enter (self, state);
    }
}

void
nb_telling_try (NbTelling *self, NbMove move)
{
  NbReason *reason = get_last_round (self);
  g_autoptr (NbPosition) tried = self->state.phase == NB_TELLING_AWAITS_TRY
                                     ? nb_position_play (reason->lost, move, NULL)
                                     : NULL;
  gboolean goes_on = tried != NULL && nb_position_can_move (tried);

  if (tried == NULL)
    return;
  nb_live_analysis_set_position (self->live, tried);
  enter (self,
         (NbTellingState){
             goes_on ? NB_TELLING_SEEKS_ANSWER : NB_TELLING_OVER, self->state.index,
             g_strdup (goes_on ? "" : _ ("You had to make the last move, and here that loses.")),
             tried, reason->lost, move, reason });
  on_analysis (self);
}

static gboolean
has_unanswered_try (NbTelling *self)
{
  return self->state.phase != NB_TELLING_SENTENCES
         && self->state.position != get_last_round (self)->lost;
}

gboolean
nb_telling_can_take_back (NbTelling *self)
{
  return self->rounds->len > 1 || has_unanswered_try (self);
}

void
nb_telling_take_back (NbTelling *self)
{
  if (!nb_telling_can_take_back (self))
    return;
  if (!has_unanswered_try (self))
    g_ptr_array_remove_index (self->rounds, self->rounds->len - 1);
  await_try (self);
}

const NbTellingState *
nb_telling_get_state (NbTelling *self)
{
  return &self->state;
}

static void
nb_telling_finalize (GObject *object)
{
  NbTelling *self = NB_TELLING (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_free (self->state.words);
  g_object_unref (self->live);
  g_ptr_array_unref (self->rounds);
  G_OBJECT_CLASS (nb_telling_parent_class)->finalize (object);
}

static void
nb_telling_class_init (NbTellingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_telling_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_telling_init (NbTelling *self)
{
  self->rounds = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_reason_unref);
}

NbTelling *
nb_telling_new (NbWorker *worker, NbReason *reason, NbReasons reasons)
{
  NbTelling *self = g_object_new (NB_TYPE_TELLING, NULL);

  self->reasons = reasons;
  self->live = nb_live_analysis_new (worker);
  nb_live_analysis_prefer (self->live, reason->kind);
  nb_signal_listen (self->live, "changed", on_analysis, self);
  g_ptr_array_add (self->rounds, nb_reason_ref (reason));
  nb_telling_go_to (self, 0);
  return self;
}
