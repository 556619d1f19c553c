#include "session/play/nb-hint.h"

#include "core/nb-words.h"
#include "solver/nb-misere.h"

/* What the first game says whose strategy has words for the position. */
static NbReason
find_strategy (const NbAnalysis *analysis)
{
  g_autoptr (GPtrArray) games = nb_position_list_games (analysis->position);
  NbReason reason = { 0 };

  for (guint i = 0; i < games->len && analysis->wins->len > 0 && reason.text == NULL; i++)
    reason = nb_position_explain (analysis->position, games->pdata[i]);
  return reason;
}

NbMove
nb_hint_get_win (const NbAnalysis *analysis)
{
  g_auto (NbReason) strategy = find_strategy (analysis);

  return strategy.has_move ? strategy.move : nb_analysis_get_win (analysis, 0);
}

static gboolean
has_advised_move (const NbAnalysis *analysis)
{
  g_auto (NbReason) strategy = find_strategy (analysis);

  return strategy.has_move;
}

NbHint
nb_hint_get_next (const NbAnalysis *analysis, NbHint hint)
{
  if (hint == NB_HINT_NONE)
    return NB_HINT_OUTCOME;
  if (analysis->wins->len == 0 || hint == NB_HINT_MOVE)
    return NB_HINT_NONE;
  return analysis->position->n_terms > 1 ? hint + 1 : NB_HINT_MOVE;
}

char *
nb_hint_describe (const NbAnalysis *analysis, NbHint hint)
{
  g_autofree char *words = NULL;

  if (analysis->outcome == NB_OUTCOME_UNKNOWN
      || (analysis->may_lack_wins && analysis->wins->len == 0))
    return g_strdup (_ ("This position is beyond the solver, so there is no hint yet."));
  if (analysis->wins->len == 0)
    return g_strdup (_ ("No move wins against perfect play. Play on, and wait for a slip."));
  if (hint == NB_HINT_OUTCOME)
    return g_strdup (_ ("You can win from here."));
  words = hint == NB_HINT_TERM
              ? nb_words_for_term (analysis->position, nb_hint_get_win (analysis).term)
              : nb_words_for_move (analysis->position, nb_hint_get_win (analysis));
  /* Translators: %s is a term, such as "Heap B". */
  return hint == NB_HINT_TERM ? g_strdup_printf (_ ("%s has a winning move."), words)
                              : g_steal_pointer (&words);
}

/* Whether each part that can still move has a twin. */
static gboolean
pairs_off (const NbPosition *position)
{
  g_autoptr (GArray) single = g_array_new (FALSE, FALSE, sizeof (NbTerm));

  for (guint term = 0; term < position->n_terms; term++)
    {
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      for (guint i = 0; i < parts->len; i++)
        {
          NbTerm part = g_array_index (parts, NbTerm, i);
          guint twin = 0;

          while (twin < single->len
                 && !nb_term_equal (&g_array_index (single, NbTerm, twin), &part))
            twin++;
          if (twin < single->len)
            g_array_remove_index_fast (single, twin);
          else if (nb_term_can_move (&part))
            g_array_append_val (single, part);
        }
    }
  return single->len == 0;
}

static const char *
find_plain_reason (const NbAnalysis *analysis, NbMove win)
{
  g_autoptr (NbPosition) after = nb_position_play (analysis->position, win, NULL);
  guint length = 0;

  for (guint term = 0; term < after->n_terms; term++)
    length += nb_term_longest_game_up_to_two (&after->terms[term]);

  if (length == 0)
    return _ ("That is the last move of the game.");
  if (length == 1)
    return _ ("That leaves your opponent the last move.");
  if (!after->misere && pairs_off (after))
    return _ (
        "What is left comes in matching pairs, so you can copy each of your opponent’s moves.");
  return NULL;
}

/* Whether the reason for a winning move is its nim-sum, as no plainer one holds. */
static gboolean
is_nim_sum_the_reason (const NbAnalysis *analysis, NbMove win)
{
  return find_plain_reason (analysis, win) == NULL && !has_advised_move (analysis)
         && !analysis->may_lack_wins && analysis->position->n_terms > 1
         && (!analysis->position->misere || nb_misere_is_tame (analysis->position));
}

/* The one case in which a win of misère play does not leave a nim-sum of 0. */
static gboolean
leaves_only_ones (const NbAnalysis *analysis, NbMove win)
{
  guint64 total = nb_analysis_get_nimber_of (analysis, 0, analysis->position->n_terms);

  return (total ^ analysis->terms[win.term].nimber ^ nb_analysis_get_option_nimber (analysis, win))
         != 0;
}

char *
nb_reason_describe (const NbAnalysis *analysis, NbMove win, gboolean theory)
{
  const char *plain = find_plain_reason (analysis, win);
  g_auto (NbReason) strategy = find_strategy (analysis);

  if (theory && strategy.has_move && nb_move_equal (win, strategy.move))
    return g_steal_pointer (&strategy.text);
  if (plain != NULL)
    return g_strdup (plain);
  if (theory && !strategy.has_move && strategy.text != NULL)
    return g_steal_pointer (&strategy.text);
  if (theory && is_nim_sum_the_reason (analysis, win) && leaves_only_ones (analysis, win))
    return g_strdup (_ (
        "Each part of the board plays like a Nim heap. This move leaves no such heap larger than 1, and an odd number of heaps of 1."));
  if (theory && is_nim_sum_the_reason (analysis, win))
    return g_strdup (_ (
        "Each part of the board plays like a Nim heap. Think of those heaps as groups of 1, 2, 4, 8 and so on. This move leaves an even number of groups of each size."));
  return g_strdup (_ ("Whatever your opponent does next, you have a winning reply."));
}

NbReveal
nb_reason_get_overlay (const NbAnalysis *analysis, NbMove win)
{
  if (has_advised_move (analysis))
    return NB_REVEAL_STRATEGY;
  return is_nim_sum_the_reason (analysis, win) ? NB_REVEAL_NIMBERS | NB_REVEAL_GROUPS
                                               : NB_REVEAL_NOTHING;
}
