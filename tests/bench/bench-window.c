#include "bench/nb-bench.h"
#include "support/nb-widget-test.h"

static void
wait_for_verdict (NbFixture *fixture)
{
  const NbTable *table = nb_fixture_get_table (fixture);

  NB_WAIT_UNTIL (table->analysis->outcome != NB_OUTCOME_UNKNOWN);
  nb_fixture_settle (fixture);
}

static void
bench_stall (NbFixture *fixture, gconstpointer data)
{
  wait_for_verdict (fixture);
  nb_bench_watch_stalls ();
  nb_fixture_enter (fixture, "P18");
  wait_for_verdict (fixture);
  nb_bench_report ("Longest stall from entering P18 to its verdict", nb_bench_longest_stall, "ms",
                   16);
}

/* What GTK alone takes for a frame that changes the whole window, which entering a position does.
 */
static void
bench_blank_window (void)
{
  GtkWidget *window =
      g_object_new (ADW_TYPE_WINDOW, "default-width", 1200, "default-height", 800, NULL);

  gtk_window_present (GTK_WINDOW (window));
  nb_window_settle (window);
  nb_window_settle (window);
  nb_bench_watch_stalls ();
  gtk_widget_add_css_class (window, "view");
  nb_window_settle (window);
  nb_bench_report ("Repainting an empty window of the same size", nb_bench_longest_stall, "ms", 0);
  gtk_window_destroy (GTK_WINDOW (window));
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
bench_hover (NbFixture *fixture, gconstpointer data)
{
  NbLiveAnalysis *live = nb_exploration_get_live_analysis (
      nb_workspace_get_exploration (nb_fixture_get_workspace (fixture)));
  double frames[210];

  nb_workspace_set_budget (nb_fixture_get_workspace (fixture), 4096 * NB_MIB);
  nb_fixture_enter (fixture, "P20");
  /* A theorem gives the verdict early. The frame that brings the rest is not one of pointing. */
  NB_WAIT_UNTIL (nb_live_analysis_get_state (live) == NB_LIVE_ANALYSIS_DONE);
  nb_fixture_settle (fixture);
  for (guint place = 0; place < G_N_ELEMENTS (frames); place++)
    {
      nb_fixture_point_at_place (fixture, 0, place);
      nb_bench_watch_stalls ();
      nb_fixture_settle (fixture);
      frames[place] = nb_bench_longest_stall;
    }
  qsort (frames, G_N_ELEMENTS (frames), sizeof *frames, compare_times);
  nb_bench_report ("Hover frame on P20, median of its 210 chips", frames[105], "ms", 4);
  nb_bench_report ("Hover frame on P20, longest", frames[209], "ms", 4);
}

static void
bench_long_tree (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_long_game (10000);
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment (nb_fixture_find (fixture, GTK_TYPE_LIST_VIEW));
  gint64 start = g_get_monotonic_time ();

  nb_bench_watch_stalls ();
  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, "10000. Take 1");
  nb_bench_report ("Opening 10,000 moves", nb_bench_milliseconds_since (start), "ms", 0);
  nb_bench_report ("Longest stall meanwhile", nb_bench_longest_stall, "ms", 100);

  nb_bench_watch_stalls ();
  for (guint page = 0; page < 100; page++)
    {
      gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll)
                                            - gtk_adjustment_get_page_size (scroll));
      nb_fixture_settle (fixture);
    }
  nb_bench_report ("Longest stall in scrolling 100 pages of them", nb_bench_longest_stall, "ms",
                   16);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  g_test_add_func ("/bench/blank-window", bench_blank_window);
  nb_widget_test_add ("/bench/stall", bench_stall);
  nb_widget_test_add ("/bench/hover", bench_hover);
  nb_widget_test_add ("/bench/long-tree", bench_long_tree);
  return g_test_run ();
}
