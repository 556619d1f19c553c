/* What the solver keeps, and what it counts against its budget. */

#include "support/nb-test.h"

static gboolean
solves (NbSolver *solver, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });

  return analysis->unsolved == NULL;
}

static double
estimate (NbSolver *solver, const char *text)
{
  NbTerm term = nb_term_from_string (text);

  return nb_solver_estimate (solver, &term);
}

static void
test_only_lack_of_memory_empties_caches (void)
{
  static const char *const refused[] = { "Wythoff(2000,3)", "P30 + P28",
                                         "misere P3 + N1000000000 + N2000000000" };
  g_autoptr (NbSolver) solver = nb_solver_new (18 * NB_MIB);

  nb_solver_use_theorems (solver, FALSE);
  g_assert_true (solves (solver, "P14"));
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_assert_false (solves (solver, refused[i]));
      g_assert_cmpfloat (estimate (solver, "P14"), ==, 0);
    }
  /* This table fits only alone. */
  g_assert_true (solves (solver, "P15"));
}

static void
test_limit_of_a_game_offers_no_budget (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (16 * NB_MIB);
  NbTerm queen = nb_term_from_string ("Wythoff(2000,3)");
  NbEffort effort = { .needed = NB_MIB };

  g_assert_false (nb_solver_find_nimber (solver, &queen, &(guint64){ 0 }, &effort, NULL));
  g_assert_cmpuint (effort.needed, ==, 0);
}

static void
test_bars_of_each_shape_stay (void)
{
  static const char *const bars[] = { "Chomp(7x7)", "Chomp(3x20)", "Chomp(20x3)", "Chomp(7x8)" };
  g_autoptr (NbSolver) solver = nb_solver_new (16 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (bars); i++)
    {
      g_assert_cmpfloat (estimate (solver, bars[i]), >, 0);
      g_assert_true (solves (solver, bars[i]));
      for (guint earlier = 0; earlier <= i; earlier++)
        g_assert_cmpfloat (estimate (solver, bars[earlier]), ==, 0);
    }
}

static void
cancel_past_half (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancelled_bar_resumes (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (16 * NB_MIB);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (NbAnalysis) at_one_go = nb_test_judge ("Chomp(8x8)");
  const NbTerm *bar = at_one_go->position->terms;
  double whole = nb_solver_estimate (solver, bar);
  guint64 nimber;

  g_assert_false (nb_solver_find_nimber (
      solver, bar, &nimber, &(NbEffort){ cancellable, cancel_past_half, .data = cancellable },
      NULL));
  g_assert_cmpfloat (nb_solver_estimate (solver, bar), <, whole / 2);
  g_assert_true (nb_solver_find_nimber (solver, bar, &nimber, &(NbEffort){ 0 }, NULL));
  g_assert_cmpuint (nimber, ==, at_one_go->nimber);
}

/* Each cache is small, and together they would be several times the budget. */
static void
test_many_rules_share_the_budget (void)
{
  static const char *const shapes[][2] = { { "O9(0.", ")" }, { "S9(k < ", ")" } };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);

      g_assert_true (solves (solver, "Grundy(50)"));
      for (guint code = 1; code < 4000; code++)
        {
          g_autofree char *text = g_strdup_printf ("%s%o1%s", shapes[i][0], code, shapes[i][1]);

          g_assert_true (solves (solver, text));
        }
      g_assert_cmpfloat (estimate (solver, "Grundy(50)"), >, 0);
    }
}

static void
test_every_table_is_counted (void)
{
  static const char *const terms[] = { "O5000(0.6)", "Fibonacci(2000)", "S5000(square(k))",
                                       "Grundy(5000)", "Chomp(8x8)" };

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (16 * 1024);
      g_autoptr (GError) error = NULL;
      NbTerm term = nb_term_from_string (terms[i]);

      nb_solver_find_nimber (solver, &term, &(guint64){ 0 }, &(NbEffort){ 0 }, &error);
      g_assert_error (error, NB_ERROR, NB_ERROR_UNSOLVED);
    }
}

static guint64
write_and_read_limit (const char *name, const char *text)
{
  g_autofree char *path = nb_test_make_file (name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return nb_cgroup_read_memory_limit (nb_test_get_folder ());
}

static void
test_least_group_limit_counts (void)
{
  static const struct
  {
    const char *name, *text;
    guint64 limit;
  } files[] = {
    { "proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/1f\n0::/user/app\n", G_MAXUINT64 },
    { "sys/fs/cgroup/user/app/memory.max", "max\n", G_MAXUINT64 },
    { "sys/fs/cgroup/other/memory.max", "1\n", G_MAXUINT64 },
    { "sys/fs/cgroup/user/memory.max", "8000000000\n", 8000000000 },
    { "sys/fs/cgroup/user/app/memory.max", "9000000000\n", 8000000000 },
    { "sys/fs/cgroup/user/app/memory.max", "700000000\n", 700000000 },
    { "sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n", 700000000 },
    { "sys/fs/cgroup/memory/memory.limit_in_bytes", "600000000\n", 600000000 },
  };

  g_assert_cmpuint (nb_cgroup_read_memory_limit (nb_test_get_folder ()), ==, G_MAXUINT64);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_cmpuint (write_and_read_limit (files[i].name, files[i].text), ==, files[i].limit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/only-its-lack-empties-caches", test_only_lack_of_memory_empties_caches);
  g_test_add_func ("/memory/limit-of-a-game-offers-no-budget",
                   test_limit_of_a_game_offers_no_budget);
  g_test_add_func ("/memory/bars-of-each-shape-stay", test_bars_of_each_shape_stay);
  g_test_add_func ("/memory/cancelled-bar-resumes", test_cancelled_bar_resumes);
  g_test_add_func ("/memory/many-rules-share-the-budget", test_many_rules_share_the_budget);
  g_test_add_func ("/memory/every-table-is-counted", test_every_table_is_counted);
  g_test_add_func ("/memory/least-group-limit-counts", test_least_group_limit_counts);
  return g_test_run ();
}
