#include "games/pyranim/nb-pyranim.h"
#include "games/pyranim/tables/nb-stack-table.h"
#include "games/pyranim/tables/nb-tile.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbBudget budget = { .limit = 1024 * NB_MIB };

static NbStackTable *
build (guint tiers, const char *portable)
{
  NbStackTable *table;

  g_setenv ("NIMBERS_PORTABLE", portable, TRUE);
  table = nb_stack_table_new (&nb_pyranim_rules, tiers, &budget);
  g_assert_true (nb_stack_table_build (table, &(NbEffort){ 0 }, NULL));
  return table;
}

static guint64
look_up (const NbStackTable *table, const char *text)
{
  NbTerm state = nb_term_from_string (text);
  guint64 stacks[NB_MAX_TIERS];
  guint64 sum = 0;

  for (guint i = nb_dyck_split (state.state, stacks); i-- > 0;)
    {
      guint64 nimber;

      g_assert_true (nb_stack_table_lookup (table, stacks[i], &nimber));
      sum ^= nimber;
    }
  return sum;
}

static void
test_matches_search (gconstpointer portable)
{
  gpointer search = nb_cache_new (&nb_method_search, &nb_pyranim_rules, &budget);

  g_assert_true (nb_method_search.solve (search, nb_dyck_pyramid (10), &(NbEffort){ 0 }, NULL));
  for (guint tiers = 1; tiers <= 10; tiers++)
    {
      NbStackTable *table = build (tiers, portable);
      g_auto (GStrv) states = nb_oracle_list_states (tiers);

      for (guint i = 0; states[i] != NULL; i++)
        {
          NbTerm state = nb_term_from_string (states[i]);
          guint64 parts[NB_MAX_TIERS];
          guint64 expected = 0, nimber;

          for (guint k = nb_dyck_split (state.state, parts); k-- > 0; expected ^= nimber)
            g_assert_true (nb_method_search.lookup (search, parts[k], &nimber));
          g_assert_cmpuint (look_up (table, states[i]), ==, expected);
        }
      nb_stack_table_free (table);
    }
  nb_cache_free (search);
  g_assert_cmpuint (budget.used, ==, 0);
}

typedef struct
{
  guint count, zeros;
  guint64 largest;
} Tally;

static void
tally_stacks (
    const NbStackTable *table, guint64 word, guint at, guint ups, guint height, Tally *tally)
{
  guint64 nimber;

  if (ups == 0)
    {
      g_assert_true (nb_stack_table_lookup (table, MIN (word, nb_dyck_mirror (word)), &nimber));
      *tally =
          (Tally){ tally->count + 1, tally->zeros + (nimber == 0), MAX (tally->largest, nimber) };
      return;
    }
  tally_stacks (table, word | (guint64) 1 << at, at + 1, ups - 1, height + 1, tally);
  if (height > 2)
    tally_stacks (table, word, at + 1, ups, height - 1, tally);
}

/* Base 12 is the first with nimbers above 15, which take the upper planes. */
static void
test_reference_counts (gconstpointer portable)
{
  g_autoptr (GPtrArray) rows = nb_test_read_table ("bases.tsv");
  NbStackTable *table = build (14, portable);

  for (guint base = 1; base <= 14; base++)
    {
      GStrv row = rows->pdata[base - 1];
      Tally tally = { 0 };

      tally_stacks (table, 3, 2, base - 1, 2, &tally);
      g_assert_cmpuint (tally.count, ==, atoi (row[1]));
      g_assert_cmpuint (tally.zeros, ==, atoi (row[2]));
      g_assert_cmpuint (tally.largest, ==, atoi (row[3]));
    }
  nb_stack_table_free (table);
}

static void
test_detects_overflow (gconstpointer portable)
{
  g_autofree NbBlock *blocks = g_new0 (NbBlock, 3);
  g_autofree guint8 *cells = g_malloc0 (9 * NB_BLOCK * NB_BLOCK);
  NbMatrix matrix = { cells, 3 * NB_BLOCK };

  g_setenv ("NIMBERS_PORTABLE", portable, TRUE);
  for (guint nimber = 0; nimber < 32; nimber++)
    {
      NbHalfMoves *moves = &blocks[1 + nimber % 2].halves[0];

      g_assert_true (nb_tile_choose_kernel () (&matrix, NULL, blocks, 2, 1));
      g_assert_cmpuint (nb_cell_decode (cells[nb_matrix_offset (&matrix, 2 * NB_BLOCK, NB_BLOCK)]),
                        ==, nimber);
      moves->links[moves->n_inner++] = nb_cell_encode (nimber);
      moves->n_links++;
    }
  g_assert_false (nb_tile_choose_kernel () (&matrix, NULL, blocks, 2, 1));
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelled_build_resumes (void)
{
  NbStackTable *table = nb_stack_table_new (&nb_pyranim_rules, 14, &budget);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint interruptions = 0;
  guint64 nimber;

  for (;
       !nb_stack_table_build (table, &(NbEffort){ cancellable, cancel, .data = cancellable }, NULL);
       interruptions++)
    {
      g_assert_false (nb_stack_table_lookup (table, nb_dyck_pyramid (14), &nimber));
      g_cancellable_reset (cancellable);
    }
  g_assert_cmpuint (interruptions, >, 3);
  g_assert_cmpuint (look_up (table, "P14"), ==, 13);
  nb_stack_table_free (table);
}

/* The threads that fill a large table may outlast the call that was cancelled. */
static void
test_large_build_outlasts_cancelling (void)
{
  NbStackTable *tables[] = { nb_stack_table_new (&nb_pyranim_rules, 16, &budget),
                             nb_stack_table_new (&nb_pyranim_rules, 16, &budget) };
  NbStackTable *at_one_go = nb_stack_table_new (&nb_pyranim_rules, 16, &budget);
  guint interruptions = 0;

  for (guint round = 0; round < 9; round++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      interruptions += !nb_stack_table_build (
          tables[round == 8], &(NbEffort){ cancellable, cancel, .data = cancellable }, NULL);
    }
  nb_stack_table_free (tables[1]);
  g_assert_cmpuint (interruptions, >, 0);
  g_assert_true (nb_stack_table_build (tables[0], &(NbEffort){ 0 }, NULL));
  g_assert_true (nb_stack_table_build (at_one_go, &(NbEffort){ 0 }, NULL));
  for (guint tiers = 9; tiers <= 16; tiers++)
    {
      g_autofree char *text = g_strdup_printf ("P%u", tiers);

      g_assert_cmpuint (look_up (tables[0], text), ==, look_up (at_one_go, text));
    }
  nb_stack_table_free (tables[0]);
  nb_stack_table_free (at_one_go);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tables/fastest/matches-search", "0", test_matches_search);
  g_test_add_data_func ("/tables/portable/matches-search", "1", test_matches_search);
  g_test_add_data_func ("/tables/fastest/reference-counts", "0", test_reference_counts);
  g_test_add_data_func ("/tables/portable/reference-counts", "1", test_reference_counts);
  g_test_add_data_func ("/tables/fastest/detects-overflow", "0", test_detects_overflow);
  g_test_add_data_func ("/tables/portable/detects-overflow", "1", test_detects_overflow);
  g_test_add_func ("/tables/cancelled-build-resumes", test_cancelled_build_resumes);
  g_test_add_func ("/tables/large-build-outlasts-cancelling", test_large_build_outlasts_cancelling);
  return g_test_run ();
}
