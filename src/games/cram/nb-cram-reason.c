/* A board that looks the same after a half turn is lost, since every domino can be copied. */

#include "core/nb-reason.h"
#include "games/cram/nb-cram.h"

static gboolean
can_be_copied (const NbTerm *term)
{
  const NbCramBoard *board = nb_cram_get_board (term);

  return nb_cram_can_be_copied (board, nb_cram_get_live (board, term->state));
}

void
nb_cram_prove (const NbTerm *terms, guint n_terms, gboolean misere, NbProof *proof)
{
  for (guint i = 0; i < n_terms; i++)
    if (misere || nb_term_theory (&terms[i])->prove != nb_cram_prove || !can_be_copied (&terms[i]))
      return;
  proof->outcome = NB_OUTCOME_P;
  proof->nimber = 0;
  proof->theorem = _ (
      "A board that looks the same after a half turn is lost, unless a domino can cover its centre.");
}

static gboolean
is_symmetric (const NbPosition *position, gconstpointer term)
{
  return can_be_copied (&position->terms[*(const guint *) term]);
}

gboolean
nb_cram_explain (NbReason *reason, guint term, const GArray *wins)
{
  if (reason->position->misere || nb_position_count_live_terms (reason->position, NULL) > 1
      || !nb_reason_find_move (reason, wins, is_symmetric, &term))
    return FALSE;
  if (nb_reason_has_move (reason))
    nb_reason_advise (
        reason,
        _ ("“%s” leaves a board that looks the same after a half turn, so every domino can be copied."),
        reason->move_words);
  nb_reason_say (
      reason, reason->lost,
      _ ("The squares that are still in play look the same after a half turn, and no domino can cover their centre. So the player to move loses: each domino is answered by its twin across the centre."));
  nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term } });
  return TRUE;
}
