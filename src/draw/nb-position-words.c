#include "draw/nb-position-words.h"

#include "core/nb-words.h"
#include "draw/nb-art.h"

#define MOST_TERMS_IN_WORDS 8

char *
nb_words_for_remains (const NbRemains *remains)
{
  const NbGame *game = nb_term_game (remains->start);

  return game->spell != NULL ? game->spell (remains->terms) : game->art->describe (remains);
}

char *
nb_words_for_position (const NbPosition *position)
{
  GString *text;

  if (position->start->n_terms > MOST_TERMS_IN_WORDS)
    return g_strdup_printf (
        NB_NGETTEXT ("A sum of %u game", "A sum of %u games", position->start->n_terms),
        position->start->n_terms);
  text = g_string_new (NULL);
  for (guint i = 0; i < position->start->n_terms; i++)
    {
      NbRemains remains = nb_position_get_remains (position, i);
      const NbRules *rules = remains.start->rules;
      g_autofree char *title =
          rules->game->name_rules != NULL ? rules->game->name_rules (rules) : NULL;
      g_autofree char *words = nb_words_for_remains (&remains);

      g_string_append (g_string_append (text, i > 0 ? " + " : ""), words);
      if (title != NULL)
        g_string_append_printf (text, " (%s)", title);
    }
  if (position->misere)
    g_string_append_printf (text, " · %s", nb_words_for_goal (position));
  return g_string_free (text, FALSE);
}
