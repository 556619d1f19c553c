#include "core/nb-reason.h"
#include "games/chomp/nb-chomp.h"

static NbTallies
get_rows (const NbPosition *position, gconstpointer term)
{
  return nb_chomp_get_rows (position->terms[*(const guint *) term].state);
}

static gboolean
has_equal_arms (const NbPosition *position, gconstpointer term)
{
  NbTallies rows = get_rows (position, term);

  return rows.length > 1 && rows.counts[0] == rows.length && rows.counts[1] == 1;
}

static gboolean
has_stepped_rows (const NbPosition *position, gconstpointer term)
{
  NbTallies rows = get_rows (position, term);

  return rows.length == 2 && rows.counts[0] == rows.counts[1] + 1;
}

static gboolean
has_stepped_columns (const NbPosition *position, gconstpointer term)
{
  NbTallies rows = get_rows (position, term);

  return rows.length > 1 && rows.counts[0] == 2 && rows.counts[rows.length - 2] == 2
         && rows.counts[rows.length - 1] == 1;
}

static NbSubject
block (guint term, guint row, guint column, guint last_row, guint last_column)
{
  return nb_stretch (term, nb_chomp_bite (row, column), nb_chomp_bite (last_row, last_column));
}

static void
explain_arms (NbReason *reason, guint term)
{
  guint last = get_rows (reason->lost, &term).length - 1;

  if (nb_reason_has_move (reason))
    nb_reason_advise (
        reason, _ ("“%s” leaves two thin arms of the same length, so every bite can be copied."),
        reason->move_words);
  nb_reason_say (
      reason, reason->lost,
      _ ("The two arms are equal and no bite touches both, so the player to move loses: every bite is answered by making them equal again."));
  nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, block (term, 1, 0, last, 0), .number = last });
  nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, block (term, 0, 1, 0, last), .number = last });
  nb_reason_cue (reason, (NbCue){ NB_CUE_LINE, block (term, 0, 0, 0, 0),
                                  block (term, last, last, last, last) });
}

static void
explain_step (NbReason *reason, guint term, gboolean is_upright)
{
  NbTallies rows = get_rows (reason->lost, &term);
  guint last = (is_upright ? rows.length : rows.counts[0]) - 1;

  if (nb_reason_has_move (reason))
    nb_reason_advise (
        reason,
        is_upright
            ? _ ("“%s” leaves two columns, and the one with the poison is one square longer.")
            : _ ("“%s” leaves two rows, and the one with the poison is one square longer."),
        reason->move_words);
  nb_reason_say (
      reason, reason->lost,
      is_upright
          ? _ (
              "The poison’s column is one square longer than the other, so the player to move loses. Every bite spoils that, and one bite restores it, until only the poison is left.")
          : _ (
              "The poison’s row is one square longer than the other, so the player to move loses. Every bite spoils that, and one bite restores it, until only the poison is left."));
  for (guint line = 0; line < 2; line++)
    nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP,
                                    is_upright ? block (term, 0, line, last - line, line)
                                               : block (term, line, 0, line, last - line),
                                    .number = last + 1 - line, .stressed = line == 0 });
}

static void
steal_strategy (NbReason *reason, guint term)
{
  NbTallies rows = get_rows (reason->position, &term);
  guint top = rows.length - 1, right = rows.counts[0] - 1;
  NbCue corner = { NB_CUE_GROUP, block (term, top, right, top, right), .number = NB_UNKNOWN,
                   .stressed = TRUE };

  if (rows.counts[top] != rows.counts[0])
    return;
  nb_reason_say (
      reason, reason->position,
      _ ("The first player wins any full bar. Either biting off just the top right square wins, or it loses to some answer."));
  nb_reason_cue (reason, corner);
  nb_reason_say (
      reason, reason->position,
      _ ("Any bite takes that square too, so the first player could have played the answer at once. This proves a win, but names no move."));
  nb_reason_cue (reason, corner);
}

gboolean
nb_chomp_explain (NbReason *reason, guint term, const GArray *wins)
{
  if (reason->position->misere || nb_position_count_live_terms (reason->position, NULL) > 1)
    return FALSE;
  if (nb_reason_find_move (reason, wins, has_equal_arms, &term))
    explain_arms (reason, term);
  else if (nb_reason_find_move (reason, wins, has_stepped_rows, &term))
    explain_step (reason, term, FALSE);
  else if (nb_reason_find_move (reason, wins, has_stepped_columns, &term))
    explain_step (reason, term, TRUE);
  else
    {
      steal_strategy (reason, term);
      return FALSE;
    }
  return TRUE;
}
