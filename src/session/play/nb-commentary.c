#include "session/play/nb-commentary.h"

#include "core/nb-words.h"
#include "session/play/nb-presets.h"

char *
nb_match_describe_step (NbMatch *match, const NbStep *step)
{
  guint side = (step->ply + 1) % 2;
  g_autofree char *move =
      step->ply > 0 ? nb_words_for_move (step->parent->position, step->move) : NULL;

  if (move == NULL)
    return NULL;
  if (nb_match_get_state (match)->seat == NB_SEAT_BOTH)
    /* Translators: a name, and a move. */
    return g_strdup_printf (_ ("%s played “%s”."), nb_match_name_side (match, side), move);
  return g_strdup_printf (nb_match_is_person (match, side) ? _ ("You played “%s”.")
                                                           : _ ("The computer played “%s”."),
                          move);
}

char *
nb_match_describe_turn (NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  guint side =
      nb_match_is_over (match) ? nb_match_get_winner (match) : state->tree->current->ply % 2;
  gboolean is_person = nb_match_is_person (match, side);

  if (state->seat == NB_SEAT_WINNING)
    return g_strdup (_ ("Choosing sides…"));
  if (state->seat == NB_SEAT_BOTH)
    /* Translators: %s is a name. */
    return g_strdup_printf (nb_match_is_over (match) ? _ ("%s wins!") : _ ("It is %s’s turn"),
                            nb_match_name_side (match, side));
  if (nb_match_is_over (match))
    return g_strdup (is_person ? _ ("You win!") : _ ("The computer wins"));
  return g_strdup (is_person ? _ ("Your turn") : _ ("Computer’s turn"));
}

char *
nb_record_describe (NbRecord record)
{
  return record.wins + record.losses > 0
             ? g_strdup_printf (_ ("Against %s: won %u, lost %u"), nb_level_get_name (record.level),
                                record.wins, record.losses)
             : NULL;
}

char *
nb_medal_describe (NbLevel level, NbMedal medal)
{
  /* Translators: %s is a level of the computer, such as "Easy". */
  return g_strdup_printf (medal == NB_MEDAL_ALONE
                              ? _ ("Medal for beating %s")
                              : (medal == NB_MEDAL_HELPED ? _ ("Medal for beating %s with help")
                                                          : _ ("No medal yet for beating %s")),
                          nb_level_get_name (level));
}

char *
nb_match_file_describe (const NbMatchFile *file)
{
  g_autoptr (NbMatch) match = nb_match_file_open (file, NULL);
  NbPreset *preset = nb_preset_find (file->occasion.game);
  const char *game = preset != NULL ? nb_preset_get_title (preset, NB_N_SIZES) : _ ("From Explore");
  guint winner = nb_match_get_winner (match);
  const char *won = nb_match_name_side (match, winner), *lost = nb_match_name_side (match, !winner);

  if (!nb_match_is_over (match))
    return g_strdup (game);
  if (file->seat == NB_SEAT_BOTH)
    /* Translators: a game, the winner and the loser. */
    return g_strdup_printf (_ ("%s: %s beat %s"), game, won, lost);
  if (!nb_match_is_person (match, winner))
    /* Translators: a game, and a level of the computer. */
    return g_strdup_printf (_ ("%s: you lost to %s"), game, won);
  return g_strdup_printf (
      file->occasion.helped ? _ ("%s: you beat %s with help") : _ ("%s: you beat %s"), game, lost);
}
