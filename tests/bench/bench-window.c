#include "app/board/nb-site-widget-private.h"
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

typedef struct
{
  gint64 start;
  GArray *times; /* Of each frame, in milliseconds. */
} Frames;

static void
on_frame_begun (Frames *frames)
{
  frames->start = g_get_monotonic_time ();
}

static void
on_frame_painted (Frames *frames)
{
  double time = nb_bench_milliseconds_since (frames->start);

  g_array_append_val (frames->times, time);
}

static void
make_move (NbFixture *fixture, GtkWidget *site, NbPlace place)
{
  nb_widget_click (site, nb_site_widget_locate (site, place));
  NB_WAIT_UNTIL (adw_animation_get_state (NB_SITE_WIDGET (site)->animation)
                 != ADW_ANIMATION_PLAYING);
}

static void
carry_about (NbFixture *fixture, GtkWidget *site, NbPlace place)
{
  gpointer drag = nb_widget_get_controller (site, GTK_TYPE_GESTURE_DRAG);
  NbPoint start = nb_site_widget_locate (site, place);

  g_signal_emit_by_name (drag, "drag-begin", start.x, start.y);
  for (guint step = 1; step <= 30; step++)
    {
      g_signal_emit_by_name (drag, "drag-update", -12.0 * step, 12.0 * step);
      nb_fixture_settle (fixture);
    }
  g_signal_emit_by_name (drag, "drag-end", -360.0, 360.0);
  NB_WAIT_UNTIL (adw_animation_get_state (NB_SITE_WIDGET (site)->animation)
                 != ADW_ANIMATION_PLAYING);
}

/* In Play, where the table has most of the window. One of the frames shows the new position, and
 * draws the words around the table too. */
static void
bench_animations (NbFixture *fixture, gconstpointer data)
{
  const struct
  {
    const char *name;
    const char *position;
    void (*act) (NbFixture *fixture, GtkWidget *site, NbPlace place);
    NbPlace place;
  } cases[] = {
    { "Taking chips", "N5 + N4 + N3", make_move, 1 },
    { "Taking matches", "misere N7 + N5 + N3 + N1", make_move, 1 },
    { "A ball at the pins", "Kayles 7", make_move, 3 },
    { "Falling chips", "P8", make_move, 0 },
    { "A bite", "Chomp(6,6,6,6)", make_move, 8 },
    { "Turning a coin", "Ruler(THTHH)", make_move, 3 },
    { "Carrying the queen", "Wythoff(11,8)", carry_about, nb_square (11, 8) },
    { "Carrying chips downstairs", "Stairs(1,1,3)", carry_about, 10 },
  };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_window_maximize (GTK_WINDOW (fixture->window));
  NB_WAIT_UNTIL (gtk_widget_get_width (fixture->window) >= 1900);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_press (fixture, "From Explore");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (cases[i].position);
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
      g_autofree char *median = g_strdup_printf ("%s, median frame", cases[i].name);
      g_autofree char *longest = g_strdup_printf ("%s, longest frame", cases[i].name);
      Frames frames = { 0, times };

      nb_play_start (nb_workspace_get_play (nb_fixture_get_workspace (fixture)), "explore",
                     position, NB_SEAT_BOTH, NB_OPPONENT_NIBBLES);
      gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "play.resume", NULL);
      for (guint wait = 0; wait < 20; wait++)
        nb_fixture_settle (fixture);
      g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_frame_begun), &frames);
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_frame_painted), &frames);
      cases[i].act (fixture, nb_widget_find_site (fixture->window, 0), cases[i].place);
      g_signal_handlers_disconnect_by_data (clock, &frames);
      g_array_sort (times, compare_times);
      nb_bench_report (median, g_array_index (times, double, times->len / 2), "ms", 16);
      nb_bench_report (longest, g_array_index (times, double, times->len - 1), "ms", 0);
    }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  g_test_add_func ("/bench/blank-window", bench_blank_window);
  nb_widget_test_add ("/bench/stall", bench_stall);
  nb_widget_test_add ("/bench/hover", bench_hover);
  nb_widget_test_add ("/bench/long-tree", bench_long_tree);
  nb_widget_test_add ("/bench/animations", bench_animations);
  return g_test_run ();
}
