#include "session/play/nb-commentary.h"

#include "core/nb-words.h"

char *
nb_match_describe_step (NbMatch *match, const NbStep *step)
{
  guint side = (step->ply + 1) % 2;
  g_autofree char *move =
      step->ply > 0 ? nb_words_for_move (step->parent->position, step->move) : NULL;

  if (move == NULL)
    return NULL;
  if (nb_match_get_state (match)->seat == NB_SEAT_BOTH)
    return g_strdup_printf (_ ("Player %u played “%s”."), side + 1, move);
  return g_strdup_printf (nb_match_is_person (match, side) ? _ ("You played “%s”.")
                                                           : _ ("The computer played “%s”."),
                          move);
}

const char *
nb_match_describe_turn (NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  guint side =
      nb_match_is_over (match) ? nb_match_get_winner (match) : state->tree->current->ply % 2;

  if (state->seat == NB_SEAT_WINNING)
    return _ ("Choosing sides…");
  if (state->seat == NB_SEAT_BOTH && nb_match_is_over (match))
    return side == 0 ? _ ("Player 1 wins!") : _ ("Player 2 wins!");
  if (state->seat == NB_SEAT_BOTH)
    return side == 0 ? _ ("Player 1’s turn") : _ ("Player 2’s turn");
  if (nb_match_is_over (match))
    return nb_match_is_person (match, side) ? _ ("You win!") : _ ("The computer wins");
  return nb_match_is_person (match, side) ? _ ("Your turn") : _ ("Computer’s turn");
}

char *
nb_record_describe (NbRecord record)
{
  return record.wins + record.losses > 0
             ? g_strdup_printf (_ ("Against %s: won %u, lost %u"), nb_level_get_name (record.level),
                                record.wins, record.losses)
             : NULL;
}
