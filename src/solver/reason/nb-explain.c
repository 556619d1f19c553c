#include "solver/reason/nb-explain-private.h"

#include "core/nb-words.h"
#include "solver/nb-judge.h"

/* With no more moves than this, each is shown with its answer. */
#define FEW_MOVES 12
#define FEW_MOVES_BESIDE_A_SECRET 4
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

static gboolean
explain_strategy (const NbCase *self)
{
  const NbPosition *position = self->reason->position;
  guint first = 0;

  nb_position_count_live_terms (position, &first);
  for (guint i = first; i < position->n_terms; i++)
    if (nb_term_game (&position->terms[i]) != nb_term_game (&position->terms[first])
        && nb_term_can_move (&position->terms[i]))
      return FALSE;
  return nb_term_theory (&position->terms[first])->explain != NULL
         && nb_term_theory (&position->terms[first])
                ->explain (self->reason, first, self->analysis->wins);
}

static gboolean
try_kind (const NbCase *self, NbReasonKind kind)
{
  static gboolean (*const explainers[]) (const NbCase *) = {
    [NB_REASON_ENDING] = nb_explain_ending,  [NB_REASON_COPY] = nb_explain_copying,
    [NB_REASON_STRATEGY] = explain_strategy, [NB_REASON_SAFE_SIZES] = nb_explain_safe_sizes,
    [NB_REASON_NIM] = nb_explain_like_nim,
  };

  self->reason->kind = kind;
  return explainers[kind](self);
}

static NbReason *
find_reason (NbSolver *solver, const NbAnalysis *analysis, NbReasonKind preferred)
{
  NbCase self = { solver, analysis, nb_reason_new (analysis->position, analysis->outcome) };
  gboolean copies_first = preferred <= NB_REASON_COPY || preferred == NB_REASON_REPLIES;

  for (NbReasonKind kind = NB_REASON_ENDING; kind < NB_REASON_REPLIES; kind++)
    if ((kind != NB_REASON_COPY || copies_first) && try_kind (&self, kind))
      return self.reason;
  if (copies_first || !try_kind (&self, NB_REASON_COPY))
    nb_explain_replies (&self, FALSE);
  return self.reason;
}

/* Sets *@why to the answer's own reason, if it is to be shown. */
static gboolean
find_answer (NbSolver *solver,
             const NbReason *reason,
             const NbAnalysis *tried,
             NbMove *answer,
             NbReason **why)
{
  g_autoptr (NbReason) next = NULL;

  if (tried->wins->len == 0)
    return FALSE;
  if (reason->kind == NB_REASON_COPY)
    return nb_find_copy (reason->lost, tried->position, tried->wins, answer);
  next = find_reason (solver, tried, reason->kind);
  *answer = next->move;
  if (next->kind == reason->kind)
    *why = g_steal_pointer (&next);
  return TRUE;
}

static void
copy_picture (NbSentence *to, const NbSentence *from)
{
  g_array_append_vals (to->cues, from->cues->data, from->cues->len);
  to->line = from->line;
  if (to->line.stops != NULL)
    g_array_ref (to->line.stops);
}

/* Adds a try of the loser's with its answer, if that is found in time. */
static void
add_try (NbSolver *solver,
         NbReason *reason,
         NbMove try,
         gboolean is_example,
         gint64 deadline,
         NbEffort *effort)
{
  g_autoptr (NbPosition) tried = nb_position_play (reason->lost, try, NULL);
  g_autoptr (NbAnalysis) analysis = nb_judge_quickly (solver, tried, deadline, effort);
  g_autofree char *words = nb_words_for_move (reason->lost, try);
  g_autofree char *answer_words = NULL;
  g_autoptr (NbReason) why = NULL;
  NbSentence *sentence;
  NbMove answer;

  if (!nb_position_can_move (tried))
    sentence = nb_reason_say (reason, tried, _ ("“%s” is the last move, which loses."), words);
  else if (find_answer (solver, reason, analysis, &answer, &why))
    {
      answer_words = nb_words_for_move (tried, answer);
      sentence = nb_reason_say (reason, tried,
                                /* Translators: two moves, such as "B: take 3". */
                                is_example ? _ ("For example, answer “%s” with “%s”.")
                                           : _ ("Answer “%s” with “%s”."),
                                words, answer_words);
      sentence->move = answer;
      if (why != NULL)
        copy_picture (sentence, nb_reason_get_sentence (why, why->gist));
    }
  else
    return;
  sentence->before = nb_position_ref (reason->lost);
  sentence->last = try;
}

/* A scene that ends a reason has the first move for its own example. */
static gboolean
shows_scene (const NbReason *reason)
{
  const GArray *cues = nb_reason_get_sentence (reason, reason->sentences->len - 1)->cues;

  return cues->len > 0 && g_array_index (cues, NbCue, 0).kind == NB_CUE_SCENE;
}

static void
add_tries (NbSolver *solver, NbReason *reason, guint most, NbEffort *effort)
{
  gint64 deadline = nb_judge_get_deadline (0) + PATIENCE;
  g_autoptr (GArray) moves = NULL;

  if (reason->kind == NB_REASON_ENDING || reason->lost == NULL
      || (nb_reason_has_move (reason) && reason->kind != NB_REASON_COPY
          && reason->kind != NB_REASON_REPLIES))
    return;
  moves = nb_list_sample_moves (reason->lost);
  if (reason->kind != NB_REASON_REPLIES || moves->len > most)
    add_try (solver, reason,
             g_array_index (moves, NbMove, shows_scene (reason) ? 0 : moves->len / 3), TRUE,
             deadline, effort);
  else
    for (guint i = 0; i < moves->len; i++)
      add_try (solver, reason, g_array_index (moves, NbMove, i), FALSE, deadline, effort);
}

static NbReason *
hide_secret (NbSolver *solver, const NbAnalysis *analysis, NbEffort *effort)
{
  NbCase self = { solver, analysis, nb_reason_new (analysis->position, analysis->outcome) };

  if (nb_reason_has_move (analysis->reason))
    nb_reason_set_move (self.reason, analysis->reason->move);
  nb_explain_replies (&self, TRUE);
  add_tries (solver, self.reason, FEW_MOVES_BESIDE_A_SECRET, effort);
  return self.reason;
}

NbAnalysis *
nb_explain (NbSolver *solver, NbAnalysis *analysis, NbReasonKind preferred, NbEffort *effort)
{
  NbAnalysis *copy;

  if (analysis->outcome == NB_OUTCOME_UNKNOWN || analysis->reason != NULL)
    return nb_analysis_ref (analysis);
  copy = nb_analysis_copy (analysis);
  copy->reason = find_reason (solver, analysis, preferred);
  add_tries (solver, copy->reason, FEW_MOVES, effort);
  copy->plain_reason =
      copy->reason->kind <= NB_REASON_COPY || copy->reason->kind == NB_REASON_REPLIES
          ? nb_reason_ref (copy->reason)
          : hide_secret (solver, copy, effort);
  return copy;
}
