#include "bench/nb-bench.h"
#include "games/pyranim/nb-pyranim.h"
#include "solver/reason/nb-explain.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

#include <sys/resource.h>

/* The best of three runs of nimbers-cli, in milliseconds. */
static double
time_cli (const char *position, GBytes *input, const char *expected)
{
  double best = G_MAXDOUBLE;

  for (guint run = 0; run < 3; run++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autofree char *output = NULL;

      g_assert_cmpint (
          nb_test_run_cli ((const char *[]){ "solve", "--memory", "4096", position, NULL }, input,
                           &output, NULL),
          ==, 0);
      best = MIN (best, nb_bench_milliseconds_since (start));
      g_assert_nonnull (strstr (output, expected));
    }
  return best;
}

/* Of the largest child so far, so the runs go from small to large. */
static double
get_peak_mebibytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static void
bench_pyramids (void)
{
  nb_bench_report ("solve P16", time_cli ("P16", NULL, "\"nimber\":16"), "ms", 0);
  nb_bench_report ("solve P18", time_cli ("P18", NULL, "\"nimber\":10"), "ms", 0);
  nb_bench_report ("solve P18, peak memory", get_peak_mebibytes (), "MiB", 400);
  g_setenv ("NIMBERS_PORTABLE", "1", TRUE);
  nb_bench_report ("solve P18, portable kernel", time_cli ("P18", NULL, "\"nimber\":10"), "ms", 0);
  g_unsetenv ("NIMBERS_PORTABLE");
  nb_bench_report ("solve P20", time_cli ("P20", NULL, "\"nimber\":9"), "ms", 0);
  nb_bench_report ("solve P20, peak memory", get_peak_mebibytes (), "MiB", 4096);
  nb_bench_report ("solve misere P12", time_cli ("misere P12", NULL, "\"outcome\":\"N\""), "ms", 0);
}

static void
bench_typed_rules (void)
{
  nb_bench_report (
      "solve Wythoff (200,200) as a rule",
      time_cli ("Game(200,200: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))", NULL, "\"outcome\":\"N\""),
      "ms", 1000);
  nb_bench_report ("solve Grundy 5,000 as a rule",
                   time_cli ("Game(5000: (n) -> (k) + (n-k) if 2k < n)", NULL, "\"outcome\":\"N\""),
                   "ms", 1000);
}

static void
bench_further_games (void)
{
  static const char *const slow[] = { "Wythoff(1000,1000) + N1", "Grundy(10000)",
                                      "S10000(square(k))",       "S10000(n mod k = 0)",
                                      "Fibonacci(10000)",        "Chomp(10x12)" };
  g_autofree char *heads = g_strnfill (63, 'H');
  g_autofree char *coins =
      g_strdup_printf ("Turtles(%s) + MockTurtles(%s) + Ruler(%s)", heads, heads, heads);
  gint64 start;

  for (guint i = 0; i < G_N_ELEMENTS (slow); i++)
    nb_bench_report (slow[i], time_cli (slow[i], NULL, "\"winning_moves\":["), "ms", 2000);
  nb_bench_report ("Those six, peak memory", get_peak_mebibytes (), "MiB", 64);
  nb_bench_report ("63 coins of each kind", time_cli (coins, NULL, "\"winning_moves\":["), "ms",
                   100);
  start = g_get_monotonic_time ();
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "Wythoff(600000000,900000000)"), NULL, NULL, NULL),
      ==, 3);
  nb_bench_report ("Wythoff(600000000,900000000)", nb_bench_milliseconds_since (start), "ms", 100);
}

static void
bench_misere (void)
{
  const char *wins = "\"outcome\":\"N\"";

  nb_bench_report ("solve misere Kayles 100", time_cli ("misere Kayles 100", NULL, wins), "ms", 50);
  nb_bench_report ("solve misere Kayles 10000", time_cli ("misere Kayles 10000", NULL, wins), "ms",
                   100);
  nb_bench_report ("solve misere P16", time_cli ("misere P16", NULL, wins), "ms",
                   3 * time_cli ("P18", NULL, "\"nimber\":10"));
  nb_bench_report ("solve misere P8 + P7 + P6", time_cli ("misere P8 + P7 + P6", NULL, wins), "ms",
                   1400);
}

static double
time_method (const NbMethod *method, guint tiers)
{
  NbBudget budget = { .limit = 1024 * NB_MIB };
  gpointer cache = nb_cache_new (method, &nb_pyranim_rules, &budget);
  gint64 start = g_get_monotonic_time ();
  double elapsed;

  g_assert_true (method->solve (cache, nb_dyck_pyramid (tiers), &(NbEffort){ 0 }, NULL));
  elapsed = nb_bench_milliseconds_since (start);
  nb_cache_free (cache);
  return elapsed;
}

static void
bench_against_search (void)
{
  double tables = time_method (&nb_pyranim_method, 15);
  double search = time_method (&nb_method_search, 15);

  nb_bench_report ("P15 by search", search, "ms", 0);
  nb_bench_report ("P15 by tables", tables, "ms", search / 50);
}

static void
bench_stream (void)
{
  g_auto (GStrv) states = nb_oracle_list_states (11);
  g_autofree char *list = g_strjoinv ("\n", states);
  g_autoptr (GBytes) input = g_bytes_new_static (list, strlen (list));

  g_assert_cmpuint (g_strv_length (states), ==, 208012);
  nb_bench_report ("All states of 11 tiers through solve", time_cli (NULL, input, "\"P11\""), "ms",
                   10000);
}

static double
time_analysis (const char *text)
{
  g_autoptr (NbSolver) solver = nb_solver_new (1024 * NB_MIB);
  g_autoptr (NbPosition) pyramid = nb_test_parse ("P18");
  g_autoptr (NbPosition) position = nb_test_parse (text);
  gint64 start;

  nb_analysis_unref (nb_judge (solver, pyramid, &(NbEffort){ 0 }));
  start = g_get_monotonic_time ();
  for (guint run = 0; run < 1000; run++)
    nb_analysis_unref (nb_judge (solver, position, &(NbEffort){ 0 }));
  return nb_bench_milliseconds_since (start) / 1000;
}

static void
bench_analysis (void)
{
  g_autoptr (GString) heaps = g_string_new (NULL);

  for (guint i = 0; i < 256; i++)
    g_string_append_printf (heaps, "N%u ", i * 7919 + 1);
  nb_bench_report ("Analysis after a move in P18",
                   time_analysis ("UUUUUUUUUUUUUUUUUUDUDDDDDDDDDDDDDDDDDD"), "ms", 1);
  nb_bench_report ("Analysis of 256 heaps", time_analysis (heaps->str), "ms", 1);
}

typedef struct
{
  NbSolver *solver;
  NbPosition *position;
  NbEffort effort;
} Question;

static gpointer
answer (gpointer data)
{
  Question *question = data;

  return nb_judge (question->solver, question->position, &question->effort);
}

/* Work goes on from where it was cancelled, so the cancellations fall all through it. */
static void
time_cancelling (const char *text, guint most_rounds)
{
  g_autoptr (NbSolver) solver = nb_solver_new (4096 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (NbAnalysis) analysis = NULL;
  g_autofree char *what = NULL;
  double longest = 0;
  guint round = 0;

  for (; analysis == NULL && round < most_rounds; round++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Question question = { solver, position, { cancellable } };
      GThread *thread = g_thread_new ("solver", answer, &question);
      gint64 start;

      g_usleep (g_rand_int_range (rand, 0, 30000));
      start = g_get_monotonic_time ();
      g_cancellable_cancel (cancellable);
      analysis = g_thread_join (thread);
      longest = MAX (longest, nb_bench_milliseconds_since (start));
    }
  what = g_strdup_printf ("Cancelling %s, longest of %u", text, round);
  nb_bench_report (what, longest, "ms", 20);
}

static void
bench_cancelling (void)
{
  time_cancelling ("P18", 1000);
  time_cancelling ("P20", 1000);
  time_cancelling ("misere P16", 200);
  time_cancelling ("misere P16 + N2", 200);
}

static void
check_reference (void)
{
  nb_assert_reference_nimbers (20);
}

static void
time_command (const char *command, double target)
{
  g_auto (GStrv) arguments = g_strsplit (command, " ", -1);
  g_autofree char *output = NULL;
  gint64 start = g_get_monotonic_time ();

  g_assert_cmpint (nb_test_run_cli ((const char **) arguments, NULL, &output, NULL), ==, 0);
  nb_bench_report (command, nb_bench_milliseconds_since (start), "ms", target);
}

static void
bench_lab (void)
{
  time_command ("states 13 --claim nimber<=chips", 2000);
  time_command ("states 16 --claim nimber<=chips", 60000);
  time_command ("census 30", 500);
  time_command ("census 60", 10000);
  time_command ("sequence --to 100000 0.77", 1000);
  time_command ("sequence --to 100000 0.6", 5000);
}

static void
bench_genus (void)
{
  time_command ("solve --genus O30(0.77)", 1000);
  time_command ("solve --genus O30(0.07)", 1000);
  time_command ("solve --genus O40(0.77)", 0);
}

/* What a reason adds to a verdict that a new solver has just found. */
static double
time_reason (const char *text)
{
  g_autoptr (NbSolver) solver = nb_solver_new (1024 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbAnalysis) judged = nb_judge (solver, position, &(NbEffort){ 0 });
  gint64 start = g_get_monotonic_time ();
  g_autoptr (NbAnalysis) analysis = nb_explain (solver, judged, NB_REASON_ENDING, &(NbEffort){ 0 });

  g_assert_nonnull (analysis->reason);
  return nb_bench_milliseconds_since (start);
}

static void
bench_reasons (void)
{
  static const char *const large[] = {
    "P16",
    "Chomp(10x12)",
    "Kayles 1000 70",
    "misere Kayles 1000 70",
    "Grundy(10000)",
    "S1000000(1,3,4)",
    "S10000(square(k))",
    "misere S1000(square(k))",
    "misere O30(0.07)",
    "Wythoff(300,500) + N1",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *heaps = nb_test_repeat ("N1000001", 255);
  double total = 0;

  for (guint i = 0; i < 1000; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 4);

      total += time_reason (text);
    }
  nb_bench_report ("reason for a small sum, mean of 1,000", total / 1000, "ms", 1);
  nb_bench_report ("reason for 255 heaps", time_reason (heaps), "ms", 16);
  for (guint i = 0; i < G_N_ELEMENTS (large); i++)
    {
      g_autofree char *what = g_strconcat ("reason for ", large[i], NULL);

      nb_bench_report (what, time_reason (large[i]), "ms", 16);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/further-games", bench_further_games);
  g_test_add_func ("/bench/typed-rules", bench_typed_rules);
  g_test_add_func ("/bench/pyramids", bench_pyramids);
  g_test_add_func ("/bench/misere", bench_misere);
  g_test_add_func ("/bench/against-search", bench_against_search);
  g_test_add_func ("/bench/genus", bench_genus);
  g_test_add_func ("/bench/reasons", bench_reasons);
  g_test_add_func ("/bench/lab", bench_lab);
  g_test_add_func ("/bench/stream", bench_stream);
  g_test_add_func ("/bench/analysis", bench_analysis);
  g_test_add_func ("/bench/cancelling", bench_cancelling);
  g_test_add_func ("/bench/reference-to-20-tiers", check_reference);
  return g_test_run ();
}
