#include "session/play/nb-commentary.h"

#include "core/nb-words.h"
#include "session/play/nb-journey.h"
#include "session/play/nb-presets.h"

char *
nb_match_describe_step (NbMatch *match, const NbStep *step)
{
  guint side = (step->ply + 1) % 2;
  g_autofree char *move =
      step->ply > 0 ? nb_words_for_move (step->parent->position, step->move) : NULL;

  if (move == NULL)
    return NULL;
  if (nb_match_get_state (match)->seat != NB_SEAT_BOTH && nb_match_is_person (match, side))
    return g_strdup_printf (_ ("You played “%s”."), move);
  /* Translators: a name, and a move. */
  return g_strdup_printf (_ ("%s played “%s”."), nb_match_name_side (match, side), move);
}

char *
nb_match_quote (NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  guint round = state->tree->current->ply / 2;
  NbRemark remark =
      round == 0 ? NB_REMARK_GREETING : (round < 3 ? NB_REMARK_EARLY : NB_REMARK_LATE);

  if (state->seat == NB_SEAT_BOTH)
    return NULL;
  if (nb_match_is_over (match))
    remark =
        nb_match_is_person (match, nb_match_get_winner (match)) ? NB_REMARK_LOST : NB_REMARK_WON;
  /* Translators: something that a character says. */
  return g_strdup_printf (C_ ("speech", "“%s”"), nb_opponent_get_remark (state->opponent, remark));
}

const char *
nb_occasion_get_title (const NbOccasion *occasion)
{
  const NbJourneyStage *stage = nb_journey_find_stage (occasion->stage);
  NbPreset *preset = nb_preset_find (occasion->game);

  if (stage != NULL)
    return stage->title;
  return preset != NULL ? nb_preset_get_title (preset, NB_N_SIZES) : _ ("From Explore");
}

char *
nb_position_describe_rule (const NbPosition *position)
{
  g_autofree char *game = nb_words_for_game (position->terms[0].rules);
  g_autofree char *rule = nb_words_for_rule (position->terms[0].rules);

  for (guint i = 1; i < position->n_terms; i++)
    {
      g_autofree char *other = nb_words_for_rule (position->terms[i].rules);

      if (!g_str_equal (rule, other))
        return g_strdup (_ ("Several games at once: move in any one of them."));
    }
  return g_strdup_printf (C_ ("value", "%s: %s"), game, rule);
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
  if (state->seat == NB_SEAT_BOTH || !is_person)
    /* Translators: %s is a name. */
    return g_strdup_printf (nb_match_is_over (match) ? _ ("%s wins!") : _ ("It is %s’s turn"),
                            nb_match_name_side (match, side));
  return g_strdup (nb_match_is_over (match) ? _ ("You win!") : _ ("Your turn"));
}

char *
nb_record_describe (NbRecord record)
{
  return record.wins + record.losses > 0
             ? g_strdup_printf (_ ("Against %s: won %u, lost %u"),
                                nb_opponent_get_name (record.opponent), record.wins, record.losses)
             : NULL;
}

const char *
nb_medal_describe (NbMetal metal, NbMedal medal)
{
  static const char *const words[][NB_N_METALS] = {
    { N_ ("No bronze medal yet"), N_ ("No silver medal yet"), N_ ("No gold medal yet") },
    { N_ ("Bronze medal, won with help"), N_ ("Silver medal, won with help"),
      N_ ("Gold medal, won with help") },
    { N_ ("Bronze medal"), N_ ("Silver medal"), N_ ("Gold medal") },
  };

  return _ (words[medal][metal]);
}

char *
nb_match_file_describe (const NbMatchFile *file)
{
  g_autoptr (NbMatch) match = nb_match_file_open (file, NULL);
  const char *game = nb_occasion_get_title (&file->occasion);
  guint winner = nb_match_get_winner (match);
  const char *won = nb_match_name_side (match, winner), *lost = nb_match_name_side (match, !winner);

  if (!nb_match_is_over (match))
    return g_strdup (game);
  if (file->seat == NB_SEAT_BOTH)
    /* Translators: a game, the winner and the loser. */
    return g_strdup_printf (_ ("%s: %s beat %s"), game, won, lost);
  if (!nb_match_is_person (match, winner))
    /* Translators: a game, and a character. */
    return g_strdup_printf (_ ("%s: you lost to %s"), game, won);
  return g_strdup_printf (
      file->occasion.helped ? _ ("%s: you beat %s with help") : _ ("%s: you beat %s"), game, lost);
}
