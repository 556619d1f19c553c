#include "session/play/nb-hint.h"

#include "core/nb-words.h"

NbMove
nb_hint_get_win (const NbAnalysis *analysis)
{
  return analysis->reason != NULL && nb_reason_has_move (analysis->reason)
             ? analysis->reason->move
             : nb_analysis_get_win (analysis, 0);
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
