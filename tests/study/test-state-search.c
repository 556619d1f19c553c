#include "games/pyranim/nb-pyranim.h"
#include "study/pyranim/nb-search-report.h"
#include "study/pyranim/nb-states.h"
#include "support/nb-test.h"

static NbSearch *
search (const char *where, const char *claim, guint first_size, guint tiers, guint most_kept)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
  g_autoptr (NbQuestion) question = nb_question_new (NULL, where, claim, tiers);

  return nb_search_run (question, (NbSearchPlan){ first_size, most_kept, TRUE }, solver,
                        &(NbEffort){ 0 });
}

/* A state as the rules describe it: which chips are there, by tier and place from 1. */
typedef struct
{
  guint8 has[10][10];
  int tiers;
} Grid;

static int
count_on (const Grid *grid, int tier)
{
  int chips = 0;

  for (int x = 1; x <= grid->tiers; x++)
    chips += grid->has[tier][x];
  return chips;
}

static void
assert_name (guint64 word, const char *name, int argument, int expected)
{
  g_autoptr (NbPosition) state = nb_position_new_pyranim (word);
  NbProbe probe = nb_probe_of (state, NULL);
  const NbQuantity *quantity = nb_state_quantities;

  while (!g_str_equal (quantity->spelling.name, name))
    quantity++;
  g_assert_cmpint (quantity->get (&probe, argument, quantity->data), ==, expected);
}

static gboolean
check_names (guint64 word, gpointer data)
{
  Grid grid = { .tiers = (int) nb_dyck_tiers (word) };
  int chips = 0, height = 0, rows = 0, moves = 0, summits = 0, symmetric = TRUE, paired = TRUE;

  for (int t = 1; t <= grid.tiers; t++)
    for (int x = 1; x + t <= grid.tiers + 1; x++)
      grid.has[t][x] = nb_dyck_has_chip (word, t - 1, x - 1);
  for (int t = 1; t <= grid.tiers; t++)
    {
      assert_name (word, "tier", t, count_on (&grid, t));
      chips += count_on (&grid, t);
      height += count_on (&grid, t) > 0;
      rows += count_on (&grid, t) == grid.tiers + 1 - t;
      for (int x = 1, left = 1; x + t <= grid.tiers + 1; x++)
        {
          int above = grid.has[t + 1][x - 1] + grid.has[t + 1][x];

          left = grid.has[2][x - 1] ? left : x;
          moves += grid.has[t][x] && above < 2;
          summits += grid.has[t][x] && above == 0 && t % 2 == 1;
          symmetric &= grid.has[t][x] == grid.has[t][grid.tiers + 2 - t - x];
          paired &=
              t % 2 == 1 || !grid.has[t][x] || grid.has[t][(x - left) % 2 == 0 ? x + 1 : x - 1];
        }
    }
  assert_name (word, "tier", 0, 0);
  assert_name (word, "tier", 99, 0);
  assert_name (word, "chips", 0, chips);
  assert_name (word, "base", 0, count_on (&grid, 1));
  assert_name (word, "height", 0, height);
  assert_name (word, "rows", 0, rows);
  assert_name (word, "stacks", 0, count_on (&grid, 1) - count_on (&grid, 2));
  assert_name (word, "moves", 0, moves);
  assert_name (word, "summits", 0, summits);
  assert_name (word, "symmetric", 0, symmetric);
  assert_name (word, "paired", 0, paired);
  return TRUE;
}

static void
test_names_agree_with_the_rules (void)
{
  for (guint tiers = 1; tiers <= 8; tiers++)
    nb_dyck_visit_states (tiers, check_names, NULL);
}

static void
test_finds_the_known_exceptions (void)
{
  g_autoptr (GPtrArray) examples = nb_question_list_examples ();
  const NbQuestion *symmetric = examples->pdata[0], *mod_four = examples->pdata[3];
  g_autoptr (NbSearch) first = search (symmetric->where, symmetric->claim, 1, 13, 1);
  g_autoptr (NbSearch) second = search (mod_four->where, mod_four->claim, 1, 8, 1);
  g_autofree char *summary = nb_search_summarise (first);
  g_autofree char *smallest = nb_dyck_to_string (g_array_index (second->kept, guint64, 0));

  g_assert_true (g_str_has_prefix (summary, "It first fails at size 13,"));
  g_assert_cmpuint (first->tallies[13].states, ==, 2674440);
  g_assert_cmpuint (second->tallies[6].matches, ==, 132);
  g_assert_cmpuint (second->tallies[6].counterexamples, ==, 1);
  g_assert_cmpuint (second->tallies[8].counterexamples, ==, 35);
  g_assert_cmpstr (smallest, ==, "UUUUUDDUUDDDDD");
}

static void
test_keeps_the_smallest (void)
{
  g_autoptr (NbSearch) all = search ("odd(chips)", "", 9, 9, 20000);
  g_autoptr (NbSearch) few = search ("odd(chips)", "", 9, 9, 50);
  g_autoptr (NbSearch) none = search ("odd(chips)", "", 9, 9, 0);
  g_autoptr (NbSearch) shapes = search ("chips = 1", "", 1, 9, 50);

  g_assert_cmpuint (all->kept->len, ==, all->tallies[9].matches);
  for (guint i = 1; i < all->kept->len; i++)
    g_assert_cmpuint (nb_dyck_count_chips (g_array_index (all->kept, guint64, i - 1)), <=,
                      nb_dyck_count_chips (g_array_index (all->kept, guint64, i)));
  g_assert_cmpmem (few->kept->data, few->kept->len * sizeof (guint64), all->kept->data,
                   50 * sizeof (guint64));
  g_assert_cmpuint (none->kept->len, ==, 0);
  g_assert_cmpuint (shapes->tallies[9].by_nimber[1], ==, 9);
  g_assert_cmpuint (shapes->kept->len, ==, 1);
}

static void
test_errors_say_where (void)
{
  g_autoptr (NbSearch) unknown = search ("odd(chops)", "paired", 1, 3, 1);
  g_autoptr (NbSearch) division = search ("", "6 / (chips - 2) < 9", 1, 3, 1);

  g_assert_false (unknown->blames_claim);
  g_assert_cmpuint (nb_error_get_place (unknown->error), ==, 5);
  g_assert_true (division->blames_claim);
  g_assert_cmpuint (nb_error_get_place (division->error), ==, 3);
  g_assert_nonnull (strstr (division->error->message, "UUDUDD"));
}

static void
test_latex_escapes_text (void)
{
  g_autoptr (NbDataTable) table = nb_data_table_new_numbered ("a \\ b_&%", 1, 1);
  g_autofree char *latex = NULL;

  nb_data_table_add (table, "[x]");
  nb_data_table_add (table, "∗2");
  latex = nb_data_table_to_latex (table);
  g_assert_cmpstr (
      latex, ==,
      "\\begin{tabular}{r|r}\na $\\backslash$ b\\_\\&\\% & 1 \\\\\n\\hline\n{[}x] & $*$2 \\\\\n\\end{tabular}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/names-agree-with-the-rules", test_names_agree_with_the_rules);
  g_test_add_func ("/search/finds-the-known-exceptions", test_finds_the_known_exceptions);
  g_test_add_func ("/search/keeps-the-smallest", test_keeps_the_smallest);
  g_test_add_func ("/search/errors-say-where", test_errors_say_where);
  g_test_add_func ("/search/latex-escapes-text", test_latex_escapes_text);
  return g_test_run ();
}
