#include "rules/nb-words.h"
#include "rules/nb-take-away.h"

char *
nb_words_for_term (const NbPosition *position, guint term)
{
  return nb_format_number (_ (position->terms[term].game->piece), term + 1);
}

char *
nb_words_for_move (const NbPosition *position, NbMove move)
{
  const NbComponent *component = &position->terms[move.term];
  g_autofree char *term = nb_words_for_term (position, move.term);
  g_autofree char *action = component->game->describe_move (component, move.option);

  return position->n_terms > 1 ? g_strdup_printf (C_ ("move", "%s: %s"), term, action)
                               : g_steal_pointer (&action);
}

char *
nb_words_for_rules (const NbPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint term = 0; term < position->n_terms; term++)
    {
      const NbComponent *component = &position->terms[term];
      /* Translators: %s lists numbers, such as 1-4 or 2,5,7. */
      g_autofree char *rule = component->game == &nb_game_take_away && position->n_terms == 1
                                  ? g_strdup_printf (_ ("On each turn take this many chips: %s."),
                                                     nb_take_away_get_set (component))
                                  : g_strdup (_ (component->game->rule));

      if (strstr (text->str, rule) == NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", rule);
    }
  return g_string_free (text, FALSE);
}

const char *
nb_words_for_goal (const NbPosition *position)
{
  return position->misere ? _ ("Last move loses") : _ ("Last move wins");
}
