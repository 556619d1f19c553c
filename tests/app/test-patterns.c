#include "app/lab/nb-chart-view.h"
#include "app/lab/nb-lab-pages.h"
#include "app/nb-window.h"
#include "support/nb-widget-test.h"

static const NbChartSight *
get_sight (NbFixture *fixture)
{
  return nb_chart_view_get_sight (nb_fixture_find (fixture, NB_TYPE_CHART_VIEW));
}

static void
ask (NbFixture *fixture, const char *template, guint last, const char *claim)
{
  g_autoptr (NbQuestion) question = nb_question_copy (
      (NbQuestion){ .claim = (char *) claim, .size = last, .template = (char *) template });

  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_patterns_page_ask (nb_fixture_find (fixture, NB_TYPE_PATTERNS_PAGE), question);
  nb_fixture_settle (fixture);
}

static void
test_the_map_opens_and_a_cell_goes_back (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_enter (fixture, "Wythoff(3,40) + N2");
  nb_fixture_press (fixture, "Map");
  nb_fixture_press (fixture, "Open in Patterns");
  g_assert_cmpstr (get_sight (fixture)->chart->inquiry->question->template, ==,
                   "Wythoff({a},{b}) + N2");
  g_assert_cmpuint (get_sight (fixture)->chart->side, ==, 41);
  nb_fixture_press (fixture, "Vary 2");
  gtk_check_button_set_active (nb_fixture_find (fixture, GTK_TYPE_CHECK_BUTTON), TRUE);
  nb_fixture_wait_for_text (fixture, "c = 0");
  nb_widget_click (nb_fixture_find (fixture, NB_TYPE_CHART_VIEW),
                   nb_rect_get_middle (nb_chart_sight_locate (
                       get_sight (fixture),
                       nb_chart_find_cell (get_sight (fixture)->chart, (guint64[]){ 7, 2 }))));
  nb_fixture_assert_board (fixture, "misere Wythoff(7,2) + N0");
}

static void
test_the_wheel_zooms_at_the_pointer_and_brings_the_keys (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *view;
  NbPoint middle;
  double side;
  int cell;

  ask (fixture, "N{a} + N{b}", 99, NULL);
  view = nb_fixture_find (fixture, NB_TYPE_CHART_VIEW);
  side = get_sight (fixture)->side;
  cell = (int) nb_chart_find_cell (get_sight (fixture)->chart, (guint64[]){ 48, 52 });
  middle = nb_rect_get_middle (nb_chart_sight_locate (get_sight (fixture), cell));
  g_signal_emit_by_name (nb_widget_get_controller (view, GTK_TYPE_EVENT_CONTROLLER_MOTION),
                         "motion", middle.x, middle.y);
  g_signal_emit_by_name (nb_widget_get_controller (view, GTK_TYPE_EVENT_CONTROLLER_SCROLL),
                         "scroll", 0.0, -1.0, &(gboolean){ 0 });
  g_assert_cmpfloat (get_sight (fixture)->side, >, side);
  g_assert_cmpint (nb_chart_sight_find (get_sight (fixture), middle.x, middle.y), ==, cell);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (fixture->window)) == view);
}

static void
test_a_suggestion_becomes_a_card (NbFixture *fixture, gconstpointer data)
{
  ask (fixture, "S{n}(1-4)", 30, NULL);
  nb_fixture_press (fixture, "Suggest a Pattern");
  NB_WAIT_UNTIL (nb_fixture_find_text (fixture, "Use as My Claim") != NULL);
  nb_fixture_press (fixture, "Use as My Claim");
  nb_fixture_press (fixture, "Keep as a Card");
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_press (fixture, "Conjectures");
  nb_fixture_press (fixture, "Open in Patterns");
  nb_fixture_wait_for_text (fixture, "It fits all 31 positions tried; not proved.");
  g_assert_cmpstr (get_sight (fixture)->chart->inquiry->question->claim, ==, "nimber = n mod 5");
}

static void
test_the_slider_goes_to_the_counterexample (NbFixture *fixture, gconstpointer data)
{
  ask (fixture, "N{a} + N{b} + N{c}", 7, "not lost or c < 3");
  nb_fixture_wait_for_text (fixture, "c = 3");
  nb_fixture_wait_for_text (fixture, "✗ False");
  ask (fixture, "N{a} + N{b}", 1001, NULL);
  g_assert_null (get_sight (fixture)->chart);
}

static void
test_zooming_out_takes_in_more (NbFixture *fixture, gconstpointer data)
{
  ask (fixture, "Wythoff({a},{b})", 20, NULL);
  nb_fixture_press (fixture, "Zoom Out");
  g_assert_cmpuint (get_sight (fixture)->chart->side, ==, 101);
}

static void
test_the_graph_fills_the_window (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *board;

  nb_fixture_enter (fixture, "N2 + N3");
  board = nb_fixture_find (fixture, NB_TYPE_BOARD);
  nb_fixture_press (fixture, "Graph");
  nb_fixture_press (fixture, "Fill the Window");
  g_assert_false (gtk_widget_get_mapped (board));
  nb_fixture_press (fixture, "Map");
  g_assert_true (gtk_widget_get_mapped (board));
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/patterns/the-map-opens-and-a-cell-goes-back",
                      test_the_map_opens_and_a_cell_goes_back);
  nb_widget_test_add ("/patterns/a-suggestion-becomes-a-card", test_a_suggestion_becomes_a_card);
  nb_widget_test_add ("/patterns/the-slider-goes-to-the-counterexample",
                      test_the_slider_goes_to_the_counterexample);
  nb_widget_test_add ("/patterns/zooming-out-takes-in-more", test_zooming_out_takes_in_more);
  nb_widget_test_add ("/patterns/the-graph-fills-the-window", test_the_graph_fills_the_window);
  nb_widget_test_add ("/patterns/the-wheel-zooms-at-the-pointer-and-brings-the-keys",
                      test_the_wheel_zooms_at_the_pointer_and_brings_the_keys);
  return g_test_run ();
}
