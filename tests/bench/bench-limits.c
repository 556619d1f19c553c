#include "app/explore/nb-explore-panels.h"
#include "app/learn/nb-handouts.h"
#include "app/nb-window-private.h"
#include "app/nb-window.h"
#include "bench/nb-bench.h"
#include "games/nb-games.h"
#include "solver/nb-judge.h"
#include "study/nb-sweep.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

#include <sys/resource.h>
#include <sys/wait.h>

/* Each stated limit, and ten times the usual size, through the command line and each view, in 4 GB
 * of address space. Then the solver on a busy machine. */

#define ADDRESS_SPACE 4000000000
#define LONGEST_STALL 100

static const struct
{
  const char *term;
  guint count;
} sums[] = {
  { "N9223372036854775807", 256 },
  { "S9223372036854775807(1-1000)", 1 },
  { "J111111111111111111111111111111111111111111111111111111111111111", 256 },
  { "P30", 1 },
  { "P30", 256 },
  { "O10000(0.77777777)", 1 },
  { "Kayles 10000", 11 },
  { "Kayles 10000", 101 },
  { "Kayles 10000", 4300 },
  { "N40", 30 },
  { "N3+N5+J0110+P4", 10 },
};

static char *
make_list (const char *name, guint n_lines)
{
  g_autofree char *lines = g_strdelimit (nb_test_repeat ("3 5", n_lines), "+", '\n');

  return nb_test_make_file (name, lines);
}

static void
run_command (const char *what, const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *title = g_strdup_printf ("%s %.44s", arguments[0], what);
  g_auto (GStrv) command = NULL;
  struct rusage usage;
  int status;
  GPid child;

  g_strv_builder_add (builder, g_test_get_filename (G_TEST_BUILT, "nimbers-cli", NULL));
  g_strv_builder_addv (builder, (const char **) arguments);
  command = g_strv_builder_end (builder);
  g_assert_true (g_spawn_async (NULL, command, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL
                                    | G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &child, NULL));
  wait4 (child, &status, 0, &usage);
  nb_bench_report (title, (double) usage.ru_maxrss / 1024, "MiB", 0);
  if (!WIFEXITED (status))
    g_test_fail_printf ("%s ended by a signal", title);
}

static void
bench_commands (void)
{
  g_autofree char *png = nb_test_make_file ("out.png", NULL);
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);
  g_autofree char *list = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_autofree char *text = nb_test_repeat (sums[i].term, sums[i].count);
      g_autofree char *what = g_strdup_printf ("%u × %s", sums[i].count, sums[i].term);

      run_command (what, NB_ARGUMENTS ("solve", "--memory", "16", text));
      run_command (what, NB_ARGUMENTS ("export", text, png));
    }
  list = make_list ("list.txt", 10000);
  run_command ("60", NB_ARGUMENTS ("census", "60"));
  run_command ("--to 100000 0.6", NB_ARGUMENTS ("sequence", "--to", "100000", "0.6"));
  run_command ("of 10,000 positions", NB_ARGUMENTS ("worksheet", "--answers", list, pdf));
}

static void
report_stall (NbFixture *fixture, const char *what)
{
  for (guint i = 0; i < 15; i++)
    nb_fixture_settle (fixture);
  nb_bench_report (what, nb_bench_longest_stall, "ms", LONGEST_STALL);
  nb_bench_watch_stalls ();
}

static void
on_worker_free (gpointer is_free, NbSweep *sweep)
{
  *(gboolean *) is_free = TRUE;
}

/* Jobs run in order, so the page has its answer once a later job is done. */
static void
open_page (NbFixture *fixture, const char *page)
{
  gboolean is_free = FALSE;
  NbJob *job;

  nb_fixture_press (fixture, page);
  job = nb_sweep_start (nb_workspace_get_worker (nb_fixture_get_workspace (fixture)),
                        nb_range_new_list (nb_position_array_new ()), on_worker_free, &is_free);
  NB_WAIT_UNTIL (is_free);
  nb_job_dismiss (job);
  nb_fixture_settle (fixture);
}

static void
scroll_through_graph (NbFixture *fixture)
{
  GtkWidget *scroller =
      nb_widget_find (nb_fixture_find (fixture, NB_TYPE_GRAPH_PANEL), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = scroller != NULL
                              ? gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller))
                              : NULL;

  for (guint page = 1;
       scroll != NULL
       && page * gtk_adjustment_get_page_size (scroll) < gtk_adjustment_get_upper (scroll);
       page++)
    {
      gtk_adjustment_set_value (scroll, page * gtk_adjustment_get_page_size (scroll));
      nb_fixture_settle (fixture);
    }
}

static void
enter_and_solve (NbFixture *fixture, const char *text)
{
  NbLiveAnalysis *live = nb_exploration_get_live_analysis (
      nb_workspace_get_exploration (nb_fixture_get_workspace (fixture)));

  nb_bench_watch_stalls ();
  nb_window_open_text (NB_WINDOW (fixture->window), text);
  NB_WAIT_UNTIL (nb_live_analysis_get_state (live) == NB_LIVE_ANALYSIS_DONE);
  nb_fixture_settle (fixture);
}

static void
go_through_pages (NbFixture *fixture)
{
  open_page (fixture, "Map");
  open_page (fixture, "Graph");
  scroll_through_graph (fixture);
  open_page (fixture, "Why");
}

static void
bench_game_limits (NbFixture *fixture, gconstpointer data)
{
  /* A smaller budget ends the hopeless searches sooner. */
  nb_workspace_set_budget (nb_fixture_get_workspace (fixture), 64 * NB_MIB);
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    for (const char *const *term = nb_test_get_limit_terms (*game); *term != NULL; term++)
      {
        g_autofree char *what = g_strdup_printf ("Why, Map and Graph: %.36s", *term);

        enter_and_solve (fixture, *term);
        go_through_pages (fixture);
        report_stall (fixture, what);
      }
}

static void
bench_sum (NbFixture *fixture, const char *term, guint count)
{
  g_autofree char *text = nb_test_repeat (term, count);
  g_autofree char *what = g_strdup_printf ("Explore and Play: %u × %.28s", count, term);

  enter_and_solve (fixture, text);
  go_through_pages (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_press (fixture, "From Explore");
  report_stall (fixture, what);
  nb_fixture_press (fixture, "Back");
}

static void
bench_lists (NbFixture *fixture)
{
  NbWorkspace *workspace = nb_fixture_get_workspace (fixture);
  g_autofree char *longest = make_list ("longest.txt", 10000);
  g_autofree char *endless = make_list ("endless.txt", 11000000);
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);
  g_autofree char *png = nb_test_make_file ("out.png", NULL);
  g_autoptr (GArray) exercises = NULL;

  nb_bench_watch_stalls ();
  nb_window_open_file (NB_WINDOW (fixture->window), endless);
  nb_fixture_wait_for_text (
      fixture, "“endless.txt” could not be opened. A list can hold at most 10000 positions.");
  report_stall (fixture, "Refusing a list of 11 million lines");
  nb_window_open_file (NB_WINDOW (fixture->window), longest);
  nb_fixture_wait_for_text (fixture, "Who wins?");
  report_stall (fixture, "Learn: a set of 10,000 positions");
  exercises = nb_sheet_list_exercises (
      nb_classroom_get_sets (nb_workspace_get_classroom (workspace))->pdata[0]);
  nb_write_worksheet (fixture->window, nb_workspace_get_worker (workspace), exercises,
                      (NbSheetStyle){ 0 }, NB_PAPER_A4, pdf);
  nb_fixture_wait_for_text (fixture, "“out.pdf” was saved.");
  report_stall (fixture, "Its worksheet");
  nb_window_open_text (NB_WINDOW (fixture->window), "Kayles 10000");
  nb_views_export (nb_fixture_find (fixture, NB_TYPE_VIEWS), png);
  nb_fixture_wait_for_text (fixture, "“out.png” was saved.");
  report_stall (fixture, "A PNG of Kayles 10000");
}

static void
bench_lab (NbFixture *fixture)
{
  GtkWidget *entry;

  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_press (fixture, "Isomorphism");
  entry = nb_fixture_find (fixture, GTK_TYPE_ENTRY);
  gtk_editable_set_text (GTK_EDITABLE (entry), "P30");
  g_signal_emit_by_name (entry, "activate");
  report_stall (fixture, "Lab: comparing P30");
  nb_fixture_press (fixture, "Sequences");
  gtk_spin_button_set_value (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON), 100000);
  g_signal_emit_by_name (nb_fixture_find (fixture, GTK_TYPE_ENTRY), "activate");
  nb_fixture_wait_for_text (fixture, "Table");
  report_stall (fixture, "Lab: a sequence to 100,000");
  nb_fixture_press (fixture, "Census");
  gtk_spin_button_set_value (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON), 60);
  nb_fixture_wait_for_text (fixture, "Growth");
  report_stall (fixture, "Lab: the census to 60 tiers");
}

static void
bench_views (NbFixture *fixture, gconstpointer data)
{
  struct rusage usage;

  /* Building a view costs the same whatever it then shows. */
  for (const char *const *view = NB_ARGUMENTS ("play", "learn", "lab"); *view != NULL; view++)
    {
      nb_window_show_view (NB_WINDOW (fixture->window), *view);
      nb_fixture_settle (fixture);
    }
  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    bench_sum (fixture, sums[i].term, sums[i].count);
  bench_lists (fixture);
  bench_lab (fixture);
  getrusage (RUSAGE_SELF, &usage);
  nb_bench_report ("Peak memory of the window through all that", (double) usage.ru_maxrss / 1024,
                   "MiB", 0);
}

static double
time_solving (void)
{
  g_autoptr (NbWorker) worker = nb_worker_new (256 << 20);
  g_autoptr (NbLiveAnalysis) live = nb_live_analysis_new (worker);
  g_autoptr (NbPosition) position = nb_test_parse ("P16");
  gint64 start = g_get_monotonic_time ();

  nb_live_analysis_set_position (live, position);
  NB_WAIT_UNTIL (nb_live_analysis_get_state (live) == NB_LIVE_ANALYSIS_DONE);
  return nb_bench_milliseconds_since (start);
}

static double
average_solving (void)
{
  double total = 0;

  for (guint i = 0; i < 10; i++)
    total += time_solving ();
  return total / 10;
}

static void
bench_busy_machine (void)
{
  g_autoptr (GPtrArray) loops = g_ptr_array_new_with_free_func (g_object_unref);
  double idle = average_solving ();

  nb_bench_report ("P16 on an idle machine", idle, "ms", 0);
  for (guint i = 0; i < g_get_num_processors (); i++)
    g_ptr_array_add (loops, g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c",
                                              "while :; do :; done", NULL));
  nb_bench_report ("P16 with a busy loop on each core", average_solving (), "ms", 5 * idle);
  for (guint i = 0; i < loops->len; i++)
    {
      g_subprocess_force_exit (loops->pdata[i]);
      g_subprocess_wait (loops->pdata[i], NULL, NULL);
    }
}

int
main (int argc, char **argv)
{
  setrlimit (RLIMIT_AS, &(struct rlimit){ ADDRESS_SPACE, ADDRESS_SPACE });
  nb_widget_test_init (&argc, &argv);
  g_test_add_func ("/bench/commands", bench_commands);
  nb_widget_test_add ("/bench/games", bench_game_limits);
  nb_widget_test_add ("/bench/views", bench_views);
  g_test_add_func ("/bench/busy-machine", bench_busy_machine);
  return g_test_run ();
}
