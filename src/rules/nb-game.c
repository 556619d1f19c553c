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

guint
nb_component_split (const NbComponent *self, guint64 parts[NB_MAX_PARTS])
{
  if (self->game->split != NULL)
    return self->game->split (self, parts);
  parts[0] = self->state;
  return 1;
}
