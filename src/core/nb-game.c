#include "core/nb-game.h"

const NbGame *const nb_games[] = {
  &nb_game_nim, &nb_game_jim, &nb_game_take_away, &nb_game_pyranim, &nb_game_pins, NULL,
};

guint64
nb_term_tidy_option (const NbTerm *self, guint64 option)
{
  return self->game->divides && (guint32) option == 0 ? option >> 32 : option;
}

guint
nb_term_divide (const NbTerm *self, NbTerm terms[2])
{
  guint64 state = nb_term_tidy_option (self, self->state);
  gboolean is_pair = self->game->divides && state >> 32 != 0;

  terms[0] = nb_term_with_state (self, is_pair ? (guint32) state : state);
  terms[1] = nb_term_with_state (self, state >> 32);
  return is_pair ? 2 : 1;
}

char *
nb_term_to_string (const NbTerm *self)
{
  GString *text = g_string_new (NULL);
  NbTerm terms[2];
  guint n_terms = nb_term_divide (self, terms);

  for (guint i = 0; i < n_terms; i++)
    self->game->format (&terms[i], g_string_append (text, i > 0 ? " + " : ""));
  return g_string_free (text, FALSE);
}

gboolean
nb_term_can_move (const NbTerm *self)
{
  return self->game->longest_game (self) > 0;
}

gboolean
nb_term_allows_take (const NbTerm *self, guint64 take)
{
  guint n_runs = 0;
  const NbRun *runs = self->game->get_takes != NULL ? self->game->get_takes (self, &n_runs) : NULL;

  for (guint i = 0; i < n_runs; i++)
    if (take >= runs[i].first && take <= runs[i].last)
      return TRUE;
  return FALSE;
}

guint
nb_term_split (const NbTerm *self, guint64 parts[NB_MAX_PARTS])
{
  if (self->game->split != NULL)
    return self->game->split (self, parts);
  parts[0] = self->state;
  return 1;
}

int
nb_compare_states (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}
