#include "core/nb-words.h"

char *
nb_words_for_term (const NbPosition *position, guint term)
{
  return nb_format_number (_ (position->terms[term].game->piece), term + 1);
}

char *
nb_words_for_move (const NbPosition *position, NbMove move)
{
  const NbTerm *component = &position->terms[move.term];
  g_autofree char *term = nb_words_for_term (position, move.term);
  g_autofree char *action = component->game->describe_move (component, move.option);

  return position->n_terms > 1 ? g_strdup_printf (C_ ("move", "%s: %s"), term, action)
                               : g_steal_pointer (&action);
}

char *
nb_words_for_rule (const NbTerm *component)
{
  return component->game->describe_rule != NULL ? component->game->describe_rule (component)
                                                : g_strdup (_ (component->game->rule));
}

char *
nb_words_for_rules (const NbPosition *position)
{
  g_autofree char *first = nb_words_for_rule (&position->terms[0]);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_rules = 0;

  for (guint term = 0; term < position->n_terms; term++)
    {
      g_autofree char *name = nb_words_for_term (position, term);
      g_autofree char *rule = nb_words_for_rule (&position->terms[term]);

      if (strstr (text->str, rule) == NULL)
        g_string_append_printf (g_string_append (text, n_rules++ > 0 ? "\n" : ""),
                                C_ ("value", "%s: %s"), name, rule);
    }
  return g_strdup (n_rules > 1 ? text->str : first);
}

const char *
nb_words_for_goal (const NbPosition *position)
{
  return position->misere ? _ ("Last move loses") : _ ("Last move wins");
}
