#include "rules/nb-game.h"

const NbGame *const nb_games[] = {
  &nb_game_nim, &nb_game_jim, &nb_game_take_away, &nb_game_pyranim, NULL,
};

char *
nb_component_to_string (const NbComponent *self)
{
  GString *text = g_string_new (NULL);

  self->game->format (self, text);
  return g_string_free (text, FALSE);
}

gboolean
nb_component_can_move (const NbComponent *self)
{
  return self->game->longest_game (self) > 0;
}

gboolean
nb_component_allows_take (const NbComponent *self, guint64 take)
{
  guint n_runs = 0;
  const NbRun *runs = self->game->get_takes != NULL ? self->game->get_takes (self, &n_runs) : NULL;

  for (guint i = 0; i < n_runs; i++)
    if (take >= runs[i].first && take <= runs[i].last)
      return TRUE;
  return FALSE;
}

guint
nb_component_split (const NbComponent *self, guint64 parts[NB_MAX_PARTS])
{
  if (self->game->split != NULL)
    return self->game->split (self, parts);
  parts[0] = self->state;
  return 1;
}
