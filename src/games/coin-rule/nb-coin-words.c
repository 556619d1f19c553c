#include "games/coin-rule/nb-coin-words.h"

#include "core/nb-term.h"
#include "core/nb-words.h"
#include "games/coin-rule/nb-coin-examples.h"

/* What all the turns of one direction have in common. A rule is a usual one if it has as many turns
 * as that allows, however it is written. */
typedef struct
{
  guint length, n_turns;
  guint fewest, most; /* Places in a turn. */
  guint reach;        /* From its first place to its last. */
  gboolean are_runs, are_even_triples;
} Likeness;

static guint
get_reach (guint64 places)
{
  return 63 - __builtin_clzll (places) - __builtin_ctzll (places);
}

static Likeness
compare_turns (const NbCoinRule *rule, const NbCoinLine *line)
{
  Likeness all = {
    line->length, line->starts[line->length] - line->starts[0], G_MAXUINT, 0, 0, TRUE, TRUE
  };

  for (guint i = line->starts[0]; i < line->starts[line->length]; i++)
    {
      guint64 turn = rule->turns[i];
      guint count = __builtin_popcountll (turn), reach = get_reach (turn);

      all.fewest = MIN (all.fewest, count);
      all.most = MAX (all.most, count);
      all.reach = MAX (all.reach, reach);
      all.are_runs &= reach + 1 == count;
      all.are_even_triples &= count == 3 && reach == 2 * get_reach (turn & (turn - 1));
    }
  return all;
}

static gboolean
has_every_set (Likeness all)
{
  double total = 0;

  for (guint last = 0; last < all.length; last++)
    {
      guint others = MIN (last, all.reach);
      double ways = 1;

      for (guint count = 1; count <= MIN (all.most, others + 1); count++)
        {
          total += count >= all.fewest ? ways : 0;
          ways = ways * (others + 1 - count) / count;
        }
    }
  return total == all.n_turns;
}

static gboolean
has_every_run (Likeness all)
{
  guint total = 0;

  for (guint count = all.fewest; count <= all.most; count++)
    total += all.length + 1 - count;
  return all.are_runs && total == all.n_turns;
}

static char *
describe_runs (Likeness all)
{
  if (all.fewest == all.most)
    /* Translators: here and in the other sentences that start with "Choose", what is chosen are
     * coins, columns or rows. */
    return g_strdup_printf (NB_NGETTEXT ("Choose %u neighbour.", "Choose %u neighbours.", all.most),
                            all.most);
  if (all.fewest == 1 && all.most == all.length)
    return g_strdup (_ ("Choose one, or any run of neighbours."));
  return g_strdup_printf (
      NB_NGETTEXT ("Choose from %u to %u neighbour.", "Choose from %u to %u neighbours.", all.most),
      all.fewest, all.most);
}

static char *
describe_sets (Likeness all)
{
  if (all.reach + 1 == all.length)
    return all.fewest == all.most
               ? g_strdup_printf (_ ("Choose any %u."), all.most)
               : g_strdup_printf (_ ("Choose at least %u and at most %u."), all.fewest, all.most);
  if (all.fewest == all.most)
    return g_strdup_printf (NB_NGETTEXT ("Choose %u that are at most %u place apart.",
                                         "Choose %u that are at most %u places apart.", all.reach),
                            all.most, all.reach);
  return g_strdup_printf (NB_NGETTEXT ("Choose from %u to %u that are at most %u place apart.",
                                       "Choose from %u to %u that are at most %u places apart.",
                                       all.reach),
                          all.fewest, all.most, all.reach);
}

char *
nb_coin_rule_describe_line (const NbCoinRule *rule, NbDirection direction)
{
  Likeness all = compare_turns (rule, &rule->lines[direction]);
  g_auto (GStrv) texts = NULL;

  if (all.most == 1 && all.n_turns == all.length)
    return g_strdup (_ ("Choose just one."));
  if (all.n_turns > 0 && has_every_run (all))
    return describe_runs (all);
  if (all.most > 1 && has_every_set (all))
    return describe_sets (all);
  if (all.n_turns > 0 && all.are_even_triples
      && all.n_turns == (all.length - 1) * (all.length - 1) / 4)
    return g_strdup (_ ("Choose three that are evenly spaced."));
  texts = g_strsplit (nb_coin_rule_get_text (rule), " by ", NB_N_DIRECTIONS);
  /* Translators: %s is a rule in notation. */
  return g_strdup_printf (_ ("Choose those numbered “%s”, where n is the last of them."),
                          texts[direction]);
}

char *
nb_coin_rule_name (const NbRules *rules)
{
  const NbCoinExample *example =
      nb_coin_example_find (nb_coin_rule_get_text ((const NbCoinRule *) rules));

  return g_strdup (_ (example != NULL ? example->name : rules->game->name));
}

char *
nb_coin_rule_describe (const NbRules *rules)
{
  const NbCoinRule *rule = (const NbCoinRule *) rules;
  const NbCoinExample *example = nb_coin_example_find (nb_coin_rule_get_text (rule));
  g_autofree char *across = NULL;
  g_autofree char *down = NULL;

  if (example != NULL)
    return g_strdup (_ (example->meaning));
  across = nb_coin_rule_describe_line (rule, NB_ACROSS);
  if (!nb_coin_rule_is_grid (rule))
    /* Translators: %s is a sentence such as "Choose any 2." */
    return g_strdup_printf (
        _ ("Turn over some coins. %s The rightmost must go from heads (H) to tails (T)."), across);
  down = nb_coin_rule_describe_line (rule, NB_DOWN);
  /* Translators: each %s is a sentence such as "Choose any 2." */
  return g_strdup_printf (
      _ ("Turn over the coins where some columns and rows cross. Columns: %s Rows: %s The bottom right coin must go from heads (H) to tails (T)."),
      across, down);
}

/* Three or more neighbours are written as a range. */
static char *
name_places (guint64 places)
{
  guint first = __builtin_ctzll (places) + 1, count = __builtin_popcountll (places);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));

  if (count > 2 && get_reach (places) + 1 == count)
    /* Translators: a range of coins, columns or rows. */
    return g_strdup_printf (C_ ("places", "%u to %u"), first, first + count - 1);
  for (; places != 0; places &= places - 1)
    nb_append_state (__builtin_ctzll (places) + 1, numbers);
  return nb_words_for_numbers (numbers);
}

char *
nb_coin_rule_describe_move (const NbTerm *term, guint offset, guint64 coins)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);
  guint64 across = nb_coin_rule_project (rule, coins, NB_ACROSS),
          down = nb_coin_rule_project (rule, coins, NB_DOWN);
  guint count = __builtin_popcountll (across);
  g_autofree char *columns = name_places (across);
  g_autofree char *rows = name_places (down);

  if (!nb_coin_rule_is_grid (rule))
    return g_strdup_printf (NB_NGETTEXT ("turn coin %s", "turn coins %s", count), columns);
  if (__builtin_popcountll (down) == 1)
    /* Translators: a move; the first %s lists columns, such as "2 and 5". */
    return g_strdup_printf (
        NB_NGETTEXT ("turn coin %s in row %s", "turn coins %s in row %s", count), columns, rows);
  /* Translators: a move; the first %s lists columns, and the second several rows. */
  return g_strdup_printf (
      NB_NGETTEXT ("turn coin %s in rows %s", "turn coins %s in rows %s", count), columns, rows);
}
