#include "bench/nb-bench.h"
#include "support/nb-test.h"
#include <math.h>

#define N_RUNS 3

/* The best of a few runs, in seconds. */
static double
time_program (const char *name, const char *first, const char *second, const char *expected)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, name, NULL);
  double best = G_MAXDOUBLE;

  for (guint run = 0; run < N_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autofree char *output = NULL;

      g_assert_true (g_spawn_sync (NULL, (char **) NB_ARGUMENTS (path, first, second), NULL,
                                   G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL, NULL,
                                   NULL));
      best = fmin (best, nb_bench_milliseconds_since (start) / 1000);
      g_assert_nonnull (strstr (output, expected));
    }
  return best;
}

static double
time_solving (const char *position)
{
  return time_program ("nimbers-cli", "solve", position, "\"winning_moves\":[");
}

static void
bench_cram (void)
{
  double baseline = time_program ("tests/cram-baseline", "5", "7", "1\n"),
         own = time_solving ("Cram(5x7)");

  nb_bench_report ("The baseline, for the nimber of Cram 5x7", baseline, "s", 0);
  nb_bench_report ("solve Cram(5x7), with all winning moves", own, "s", baseline);
  nb_bench_report ("How many times as fast that is", baseline / own, "", 0);
  nb_bench_report ("solve Cram(5x6)", time_solving ("Cram(5x6)"), "s", 0);
}

static void
bench_graphs (void)
{
  nb_bench_report ("solve NodeKayles(grid(3x12))", time_solving ("NodeKayles(grid(3x12))"), "s", 1);
  nb_bench_report ("solve NodeKayles(petersen(16,2))", time_solving ("NodeKayles(petersen(16,2))"),
                   "s", 1);
  nb_bench_report ("solve Hackenbush(ladder(21))", time_solving ("Hackenbush(ladder(21))"), "s", 0);
}

static void
bench_published (void)
{
  g_autoptr (GPtrArray) rows = nb_test_read_table ("published-slow.tsv");
  g_autoptr (NbSolver) solver = nb_solver_new (1024 * NB_MIB);

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      NbTerm term = nb_term_from_string (row[0]);
      gint64 start = g_get_monotonic_time ();
      guint64 nimber = NB_UNKNOWN;

      nb_solver_find_nimber (solver, &term, &nimber, &(NbEffort){ 0 }, NULL);
      g_assert_cmpuint (nimber, ==, g_ascii_strtoull (row[1], NULL, 10));
      nb_bench_report (row[0], nb_bench_milliseconds_since (start) / 1000, "s", 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/cram", bench_cram);
  g_test_add_func ("/bench/graphs", bench_graphs);
  g_test_add_func ("/bench/published", bench_published);
  return g_test_run ();
}
