#include "session/play/nb-path.h"

#define LOSSES_BEFORE_A_LESSON 2

/* The first level from @from on whose medal is no better than @medal, or else NB_N_LEVELS. */
static NbLevel
find_level (NbPlay *play, NbPreset *preset, NbLevel from, NbMedal medal)
{
  while (from < NB_N_LEVELS
         && nb_play_get_record (play, nb_preset_get_id (preset), from).medal > medal)
    from++;
  return from;
}

NbChallenge
nb_path_find_challenge (NbPlay *play, NbPreset *preset)
{
  NbLevel level = find_level (play, preset, NB_LEVEL_EASY, NB_MEDAL_NONE);

  if (level == NB_N_LEVELS)
    level = find_level (play, preset, NB_LEVEL_EASY, NB_MEDAL_HELPED);
  return (NbChallenge){ preset, MIN (level, NB_LEVEL_PERFECT) };
}

NbChallenge
nb_path_find_next (NbPlay *play)
{
  const NbMatchState *state = nb_match_get_state (nb_play_get_match (play));
  NbPreset *played = nb_preset_find (state->occasion.game);
  NbChallenge next = { 0 };
  gboolean is_after = FALSE;

  if (played == NULL)
    return next;
  next.level = find_level (play, played, state->level, NB_MEDAL_NONE);
  if (next.level < NB_N_LEVELS)
    return (NbChallenge){ played, next.level };
  for (guint i = 0; nb_preset_get (i) != NULL; i++)
    {
      NbPreset *preset = nb_preset_get (i);
      gboolean is_open = find_level (play, preset, NB_LEVEL_EASY, NB_MEDAL_HELPED) < NB_N_LEVELS;

      if (is_open && is_after)
        return nb_path_find_challenge (play, preset);
      if (is_open && next.preset == NULL)
        next = nb_path_find_challenge (play, preset);
      is_after |= preset == played;
    }
  return next;
}

const char *
nb_path_find_chapter (NbPlay *play)
{
  NbPreset *played = nb_preset_find (nb_match_get_occasion (nb_play_get_match (play))->game);

  return played != NULL && nb_play_count_losses (play) >= LOSSES_BEFORE_A_LESSON
             ? nb_element_get (played, "chapter")
             : NULL;
}
