#include "session/play/nb-path.h"

#define LOSSES_BEFORE_A_LESSON 2

/* The first from @from on whose medal is no better than @medal, or else NB_N_METALS. */
static NbMetal
find_metal (NbPlay *play, NbPreset *preset, NbMetal from, NbMedal medal)
{
  while (from < NB_N_METALS && nb_play_get_medal (play, nb_preset_get_id (preset), from) > medal)
    from++;
  return from;
}

/* The one that has been beaten least. */
static NbChallenge
find_opponent (NbPlay *play, NbPreset *preset, NbMetal metal)
{
  NbChallenge challenge = { preset };
  guint fewest = G_MAXUINT;

  for (NbOpponent opponent = 0; opponent < NB_N_OPPONENTS; opponent++)
    if (nb_opponent_get_metal (opponent) == metal
        && nb_play_sum_records (play, opponent).wins < fewest && nb_preset_suits (preset, opponent))
      {
        challenge.opponent = opponent;
        fewest = nb_play_sum_records (play, opponent).wins;
      }
  return challenge;
}

NbChallenge
nb_path_find_challenge (NbPlay *play, NbPreset *preset)
{
  NbMetal metal = find_metal (play, preset, NB_BRONZE, NB_MEDAL_NONE);

  if (metal == NB_N_METALS)
    metal = find_metal (play, preset, NB_BRONZE, NB_MEDAL_HELPED);
  return find_opponent (play, preset, MIN (metal, NB_GOLD));
}

NbChallenge
nb_path_find_next (NbPlay *play)
{
  const NbMatchState *state = nb_match_get_state (nb_play_get_match (play));
  NbPreset *played = nb_preset_find (state->occasion.game);
  NbChallenge next = { 0 };
  gboolean is_after = FALSE;
  NbMetal metal;

  if (played == NULL)
    return next;
  metal = find_metal (play, played, nb_opponent_get_metal (state->opponent), NB_MEDAL_NONE);
  if (metal < NB_N_METALS)
    return find_opponent (play, played, metal);
  for (guint i = 0; nb_preset_get (i) != NULL; i++)
    {
      NbPreset *preset = nb_preset_get (i);
      gboolean is_open = find_metal (play, preset, NB_BRONZE, NB_MEDAL_HELPED) < NB_N_METALS;

      if (is_open && is_after)
        return nb_path_find_challenge (play, preset);
      if (is_open && next.preset == NULL)
        next = nb_path_find_challenge (play, preset);
      is_after |= preset == played;
    }
  return next;
}

static const NbJourneyStage *
find_stage_below (NbPlay *play, guint stars)
{
  guint index = 0;

  while (index < nb_journey_count_stages ()
         && nb_play_get_stars (play, nb_journey_get_stage (index)) >= stars)
    index++;
  return nb_journey_get_stage (index);
}

const NbJourneyStage *
nb_path_find_stage (NbPlay *play)
{
  const NbJourneyStage *stage = find_stage_below (play, 1);

  return stage != NULL ? stage : find_stage_below (play, NB_MOST_STARS);
}

guint
nb_path_count_stars (NbPlay *play)
{
  guint count = 0;

  for (guint i = 0; i < nb_journey_count_stages (); i++)
    count += nb_play_get_stars (play, nb_journey_get_stage (i));
  return count;
}

const char *
nb_path_find_chapter (NbPlay *play)
{
  NbPreset *played = nb_preset_find (nb_match_get_occasion (nb_play_get_match (play))->game);

  return played != NULL && nb_play_count_losses (play) >= LOSSES_BEFORE_A_LESSON
             ? nb_element_get (played, "chapter")
             : NULL;
}
