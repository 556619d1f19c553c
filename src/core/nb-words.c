#include "core/nb-words.h"

#define N_LETTERS 26
#define MOST_MOVES_IN_WORDS 300

char *
nb_words_for_letter (guint site)
{
  GString *text = g_string_new (NULL);

  for (guint rest = site + 1; rest > 0; rest = (rest - 1) / N_LETTERS)
    g_string_prepend_c (text, (char) ('A' + (rest - 1) % N_LETTERS));
  return g_string_free (text, FALSE);
}

char *
nb_words_for_site (const NbPosition *position, guint site)
{
  g_autofree char *letter = nb_words_for_letter (site);
  GString *text = g_string_new (_ (nb_term_game (&position->start->terms[site])->noun));

  g_string_replace (text, "%s", letter, 1);
  return g_string_free (text, FALSE);
}

char *
nb_words_for_term (const NbPosition *position, guint term)
{
  return nb_words_for_site (position, position->origins[term].site);
}

static char *
describe_move (const NbPosition *position, NbMove move)
{
  const NbTerm *term = &position->terms[move.term];

  return nb_term_game (term)->describe_move (term, position->origins[move.term].offset, move.code);
}

char *
nb_words_for_action (const NbPosition *position, NbMove move)
{
  g_autofree char *action = describe_move (position, move);
  GString *text = g_string_new (g_utf8_next_char (action));

  return g_string_free (
      g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (action))), FALSE);
}

char *
nb_words_for_move (const NbPosition *position, NbMove move)
{
  g_autofree char *letter = nb_words_for_letter (position->origins[move.term].site);
  g_autofree char *action = describe_move (position, move);

  /* Translators: the letter of a heap or a row, and a move in it: "B: take 3". */
  return position->start->n_terms > 1 ? g_strdup_printf (C_ ("move", "%s: %s"), letter, action)
                                      : nb_words_for_action (position, move);
}

char *
nb_words_for_moves (const NbPosition *position, const GArray *moves)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *text = g_string_new (NULL);

  /* A rule may reach one move in two ways. */
  for (guint i = 0; i < MIN (moves->len, MOST_MOVES_IN_WORDS); i++)
    {
      char *move = nb_words_for_move (position, g_array_index (moves, NbMove, i));

      if (g_hash_table_add (told, move))
        g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", move);
    }
  return g_string_free (g_string_append (text, moves->len > MOST_MOVES_IN_WORDS ? "; …" : ""),
                        FALSE);
}

char *
nb_words_for_game (const NbRules *rules)
{
  char *name = rules->game->name_rules != NULL ? rules->game->name_rules (rules) : NULL;

  return name != NULL ? name : g_strdup (_ (rules->game->name));
}

char *
nb_words_for_rule (const NbRules *rules)
{
  return rules->game->describe_rules != NULL ? rules->game->describe_rules (rules)
                                             : g_strdup (_ (rules->game->rule));
}

char *
nb_words_for_rules (const NbPosition *position)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint term = 0; term < position->n_terms; term++)
    {
      g_autofree char *name = nb_words_for_term (position, term);
      g_autofree char *rule = nb_words_for_rule (position->terms[term].rules);

      if (g_hash_table_add (told, g_strdup (rule)))
        g_string_append_printf (g_string_append (text, text->len > 0 ? "\n" : ""),
                                C_ ("value", "%s: %s"), name, rule);
    }
  return g_hash_table_size (told) > 1 ? g_strdup (text->str)
                                      : nb_words_for_rule (position->terms[0].rules);
}

const char *
nb_words_for_goal (const NbPosition *position)
{
  const char *own = position->n_terms == 1 ? nb_term_game (position->terms)->goal : NULL;

  if (position->misere)
    return _ ("Last move loses");
  return own != NULL ? _ (own) : _ ("Last move wins");
}

static char *
join_first (const GArray *numbers, guint count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%" PRIu64, i > 0 ? separator : "",
                            g_array_index (numbers, guint64, i));
  return g_string_free (text, FALSE);
}

char *
nb_numbers_join (const GArray *numbers, const char *separator)
{
  return join_first (numbers, numbers->len, separator);
}

static char *
list_numbers (const GArray *numbers, gboolean are_choices)
{
  g_autofree char *others = join_first (numbers, numbers->len - 1, ", ");
  guint64 last = g_array_index (numbers, guint64, numbers->len - 1);

  if (numbers->len == 1)
    return g_strdup_printf ("%" PRIu64, last);
  /* Translators: the end of a list of numbers. %s is all but the last, such as "3, 5". */
  return g_strdup_printf (are_choices ? _ ("%s or %" PRIu64) : _ ("%s and %" PRIu64), others, last);
}

char *
nb_words_for_numbers (const GArray *numbers)
{
  return list_numbers (numbers, FALSE);
}

char *
nb_words_for_choices (const GArray *numbers)
{
  return list_numbers (numbers, TRUE);
}

NbDigits
nb_group_digits (guint count)
{
  NbDigits digits;

  g_snprintf (digits.text, sizeof digits.text, "%'u", count);
  return digits;
}
