#include "app/explore/nb-explore-panels.h"
#include "app/widgets/nb-figure-view.h"
#include "games/nb-notation.h"
#include "session/game/nb-saved-game.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

static NbExploration *
get_exploration (NbFixture *fixture)
{
  return nb_workspace_get_exploration (nb_fixture_get_workspace (fixture));
}

static void
show_page (NbFixture *fixture, const char *title, guint n_spots)
{
  const NbFigure *figure = NULL;

  nb_fixture_press (fixture, title);
  while (figure == NULL)
    {
      nb_fixture_settle (fixture);
      figure = nb_figure_view_get_figure (nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW));
    }
  g_assert_cmpuint (figure->spots->len, ==, n_spots);
}

static void
test_edits_with_clicks (NbFixture *fixture, gconstpointer data)
{
  nb_window_open_text (NB_WINDOW (fixture->window), "N2 + J01 + UDUDUDUD");
  nb_fixture_press (fixture, "Edit");
  nb_fixture_click_place (fixture, 0, 3);
  nb_fixture_click_place (fixture, 0, 5);
  nb_fixture_click_place (fixture, 1, 0);
  nb_fixture_click_place (fixture, 2, 5);
  nb_fixture_assert_board (fixture, "N6 + J11 + P3");
  nb_fixture_wait_for_text (fixture, "Total ∗4 · 1 winning move");
  nb_fixture_click_place (fixture, 2, 1);
  nb_fixture_press_key (fixture, 0, GDK_KEY_Up);
  nb_fixture_press (fixture, "Larger");
  nb_fixture_assert_board (fixture, "N7 + J11 + UUDDUUDD");
  for (guint i = 0; i < 3; i++)
    nb_fixture_press (fixture, "Remove");
  nb_fixture_assert_board (fixture, "UUDDUUDD");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_press (fixture, "Edit");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_assert_board (fixture, "J11 + UUDDUUDD");
}

static void
test_explains (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_wait_for_text (fixture, "The 4s column is odd. Make them all even.");
  nb_fixture_wait_for_text (fixture, "Why D is ∗4");
  nb_fixture_wait_for_text (fixture, "The game can last up to 24 more moves.");
  nb_fixture_point_at_place (fixture, 1, 1);
  nb_fixture_wait_for_text (fixture, "That move makes every column even, so it wins.");
  nb_fixture_press (fixture, "B: take 4");
  nb_fixture_assert_board (fixture, "N3 + N1 + J0110 + P4");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_click_place (fixture, 1, 0);
  nb_fixture_wait_for_text (fixture, "Gave away the win");
  nb_fixture_enter (fixture, "Turtles(TTTTTH)");
  nb_fixture_wait_for_text (fixture, "The game can last up to 6 more moves.");
  nb_fixture_enter (fixture, "S12(square(k)) + N1");
  nb_fixture_wait_for_text (fixture, "The game can last up to 13 more moves.");
}

static void
test_map_and_graph_go_there (NbFixture *fixture, gconstpointer data)
{
  nb_window_open_text (NB_WINDOW (fixture->window), "3 5");
  show_page (fixture, "Map", 256);
  g_signal_emit_by_name (nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW), "choose", 16 + 2);
  nb_fixture_assert_board (fixture, "N2 + N1");
  show_page (fixture, "Graph", 5);
  g_signal_emit_by_name (nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW), "choose", 2);
  nb_fixture_assert_board (fixture, "N1 + N1");
  show_page (fixture, "Graph", 5);
}

static void
test_resumes_after_close (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_click_place (fixture, 0, 1);
  nb_exploration_set_note (get_exploration (fixture), "<b>&");
  nb_fixture_restart (fixture);
  nb_fixture_assert_board (fixture, "N1 + N5 + J0110 + P4");
  nb_fixture_wait_for_text (fixture, "Gave away the win · <b>&");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_assert_board (fixture, "N3 + N5 + J0110 + P4");
}

static void
drop (NbFixture *fixture, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken;

  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  g_signal_emit_by_name (nb_widget_get_controller (fixture->window, GTK_TYPE_DROP_TARGET), "drop",
                         &value, 0.0, 0.0, &taken);
  g_assert_true (taken);
}

static void
test_opening_loses_nothing (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *damaged = nb_test_make_file ("<cut>.nimbers", "{\"steps\": [");

  nb_fixture_click_place (fixture, 0, 1);
  drop (fixture, damaged);
  nb_fixture_wait_for_text (
      fixture, "“<cut>.nimbers” could not be opened. The file is cut short: its end is missing.");
  nb_fixture_assert_board (fixture, "N1 + N5 + J0110 + P4");
  drop (fixture, g_test_get_filename (G_TEST_DIST, "formats", "game-1.nimbers", NULL));
  nb_fixture_wait_for_text (fixture, "A <good> \"move\"");
  gtk_widget_activate_action (fixture->window, "game.bring-back", NULL);
  nb_fixture_assert_board (fixture, "N1 + N5 + J0110 + P4");
}

static void
test_copies_and_pastes (NbFixture *fixture, gconstpointer data)
{
  gtk_widget_activate_action (fixture->window, "game.copy", NULL);
  nb_window_open_text (NB_WINDOW (fixture->window), "1 1");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
  gtk_widget_activate_action (fixture->window, "game.paste", NULL);
  nb_fixture_wait_for_text (fixture, "Total ∗4 · 4 winning moves");
}

static void
test_long_tree_opens_at_its_current_move (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_long_game (10000);

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, "10000. Take 1");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/explore/edits-with-clicks", test_edits_with_clicks);
  nb_widget_test_add ("/explore/explains", test_explains);
  nb_widget_test_add ("/explore/map-and-graph-go-there", test_map_and_graph_go_there);
  nb_widget_test_add ("/explore/resumes-after-close", test_resumes_after_close);
  nb_widget_test_add ("/explore/opening-loses-nothing", test_opening_loses_nothing);
  nb_widget_test_add ("/explore/copies-and-pastes", test_copies_and_pastes);
  nb_widget_test_add ("/explore/long-tree-opens-at-its-current-move",
                      test_long_tree_opens_at_its_current_move);
  return g_test_run ();
}
