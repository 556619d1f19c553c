#include "core/nb-reason.h"
#include "games/wythoff/nb-wythoff.h"

/* Up to this difference, the first sentence lists the safe squares. */
#define LAST_LISTED 4

static void
show_safe_squares (NbReason *reason, guint term)
{
  nb_reason_cue (reason, (NbCue){ NB_CUE_STRATEGY, { term } });
}

/* A square is a place, and so is a state. */
static void
show_lines (NbReason *reason, guint term, guint64 square)
{
  guint32 x = nb_wythoff_x (square), y = nb_wythoff_y (square), nearer = MIN (x, y);
  const guint64 ends[NB_N_WAYS] = { nb_wythoff_pair (0, y), nb_wythoff_pair (x, 0),
                                    nb_wythoff_pair (x - nearer, y - nearer) };

  for (NbWay way = NB_WAY_LEFT; way < NB_N_WAYS; way++)
    if (ends[way] != square)
      nb_reason_cue (reason, (NbCue){ NB_CUE_LINE, nb_stretch (term, square, square),
                                      nb_stretch (term, ends[way], ends[way]) });
}

gboolean
nb_wythoff_explain (NbReason *reason, guint term, const GArray *wins)
{
  guint64 square;
  guint32 small, large;

  if (nb_position_count_live_terms (reason->position, NULL) > 1
      || (reason->lost == NULL && wins->len == 0))
    return FALSE;
  if (wins->len > 0)
    nb_reason_set_move (reason, g_array_index (wins, NbMove, 0));
  square = reason->lost->terms[term].state;
  small = MIN (nb_wythoff_x (square), nb_wythoff_y (square));
  large = MAX (nb_wythoff_x (square), nb_wythoff_y (square));

  nb_reason_say (
      reason, reason->position,
      reason->position->misere
          ? _ (
              "When the last move loses, the squares that are safe to move to are (0, 1), (2, 2), (3, 5), (4, 7), (6, 10) and so on, and their mirror images, marked P.")
          : _ (
              "The squares that are safe to move to are (0, 0), (1, 2), (3, 5), (4, 7) and so on, and their mirror images, marked P. Each starts with the smallest number not yet used, and its two numbers differ by one more than the last did."));
  show_safe_squares (reason, term);
  if (large - small > LAST_LISTED)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("For the safe square whose numbers differ by %u, multiply that by the golden ratio, 1.618…, and round down. That gives %u, and the other number is %u."),
          large - small, small, large);
      show_safe_squares (reason, term);
      nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, nb_stretch (term, square, square),
                                      .number = NB_UNKNOWN, .stressed = TRUE });
    }
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      _ ("“%s” reaches a safe square, from which the player to move loses."),
                      reason->move_words);
  else
    nb_reason_advise (reason,
                      _ ("The queen stands on a safe square, so the player to move loses."));
  show_safe_squares (reason, term);
  if (nb_reason_has_move (reason))
    show_lines (reason, term, reason->position->terms[term].state);
  nb_reason_say (
      reason, reason->lost,
      reason->position->misere
          ? _ (
              "On a board without end, each row, column and diagonal has exactly one safe square. So no move from here reaches another, and after any move but the last, one is in reach again.")
          : _ (
              "On a board without end, each row, column and diagonal has exactly one safe square. So no move from here reaches another, and after any move one is in reach again."));
  show_safe_squares (reason, term);
  show_lines (reason, term, square);
  return TRUE;
}
