#include "app/board/nb-site-widget-private.h"
#include "support/nb-widget-test.h"

static const NbSite *
get_site (NbFixture *fixture)
{
  return nb_table_get_site (nb_fixture_get_table (fixture), 0);
}

static GtkWidget *
set_up (NbFixture *fixture, const char *position)
{
  nb_fixture_enter (fixture, position);
  NB_WAIT_UNTIL (nb_fixture_get_table (fixture)->analysis->outcome != NB_OUTCOME_UNKNOWN);
  nb_fixture_settle (fixture);
  return nb_widget_find_site (fixture->window, 0);
}

static void
drag (GtkWidget *site, NbPlace from, NbPlace to)
{
  nb_widget_drag (site, nb_site_widget_locate (site, from), nb_site_widget_locate (site, to));
}

static void
test_a_ticked_square_wins (NbFixture *fixture, gconstpointer data)
{
  set_up (fixture, "Wythoff(20,25)");
  nb_fixture_click_place (fixture, 0, nb_square (20, 12));
  nb_fixture_assert_board (fixture, "Wythoff(20,12)");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
}

static void
test_small_squares_are_zoomed_before_they_are_played (NbFixture *fixture, gconstpointer data)
{
  NbPlace square = nb_square (1000000000, 400000000);

  set_up (fixture, "Wythoff(1000000000,999999999)");
  for (guint clicks = 0; nb_site_needs_zoom (get_site (fixture)); clicks++)
    {
      g_assert_cmpuint (clicks, <, 8);
      nb_fixture_click_place (fixture, 0, square);
      nb_fixture_assert_board (fixture, "Wythoff(1000000000,999999999)");
    }
  nb_fixture_click_place (fixture, 0, square);
  nb_fixture_assert_board (fixture, "Wythoff(1000000000,400000000)");
}

static void
test_a_zoomed_board_pans_and_follows_the_queen (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *site = set_up (fixture, "Wythoff(60,90)");
  NbRect before;

  nb_fixture_press (fixture, "Zoom In");
  nb_fixture_press (fixture, "Zoom In");
  g_assert_false (nb_site_shows_place (get_site (fixture), nb_square (0, 0)));
  before = nb_site_locate (get_site (fixture), nb_square (48, 80));
  drag (site, nb_square (48, 80), nb_square (56, 84));
  g_assert_cmpfloat_with_epsilon (nb_site_locate (get_site (fixture), nb_square (40, 76)).x,
                                  before.x, 0.01);
  g_assert_cmpfloat_with_epsilon (nb_site_locate (get_site (fixture), nb_square (40, 76)).y,
                                  before.y, 0.01);
  nb_fixture_assert_board (fixture, "Wythoff(60,90)");

  nb_fixture_press (fixture, "Go to (60, 37)");
  g_assert_true (nb_site_shows_place (get_site (fixture), nb_square (60, 37)));
  nb_fixture_press (fixture, "Show the Whole Board");
  g_assert_true (nb_site_shows_place (get_site (fixture), nb_square (0, 0)));
  g_assert_true (nb_site_shows_place (get_site (fixture), nb_square (60, 90)));
}

static void
test_the_wheel_keeps_the_square_under_the_pointer (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *site = set_up (fixture, "Wythoff(60,90)");
  NbPoint before = nb_site_widget_locate (site, nb_square (48, 78)), after;

  /* Without running the main loop, in which GTK would report where the real pointer rests. */
  g_signal_emit_by_name (nb_widget_get_controller (site, GTK_TYPE_EVENT_CONTROLLER_MOTION),
                         "motion", before.x, before.y);
  for (guint notch = 0; notch < 6; notch++)
    g_signal_emit_by_name (nb_widget_get_controller (site, GTK_TYPE_EVENT_CONTROLLER_SCROLL),
                           "scroll", 0.0, -1.0, &(gboolean){ FALSE });
  after = nb_site_widget_locate (site, nb_square (48, 78));
  g_assert_false (nb_site_needs_zoom (get_site (fixture)));
  g_assert_cmpfloat_with_epsilon (before.x, after.x, 0.01);
  g_assert_cmpfloat_with_epsilon (before.y, after.y, 0.01);
}

static void
test_the_keyboard_zooms_to_its_square (NbFixture *fixture, gconstpointer data)
{
  static const guint keys[] = { GDK_KEY_Left, GDK_KEY_Left, GDK_KEY_Down, GDK_KEY_Return };

  set_up (fixture, "Wythoff(5000,7000)");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    nb_fixture_press_key (fixture, 0, keys[i]);
  nb_fixture_assert_board (fixture, "Wythoff(4999,6999)");
  g_assert_false (nb_site_needs_zoom (get_site (fixture)));
}

static void
test_dragged_pieces_are_the_ones_that_move (NbFixture *fixture, gconstpointer data)
{
  /* The steps have 5, 4 and 3 places. */
  GtkWidget *site = set_up (fixture, "Stairs(1,1,3)");

  drag (site, 10, 0);
  nb_fixture_assert_board (fixture, "Stairs(1,1,3)");
  drag (site, 10, 5);
  nb_fixture_assert_board (fixture, "Stairs(1,3,1)");

  site = set_up (fixture, "Wythoff(7,5)");
  drag (site, nb_square (7, 5), nb_square (5, 4));
  nb_fixture_assert_board (fixture, "Wythoff(7,5)");
  drag (site, nb_square (7, 5), nb_square (5, 3));
  nb_fixture_assert_board (fixture, "Wythoff(5,3)");
}

static void
test_pieces_are_picked_in_any_order (NbFixture *fixture, gconstpointer data)
{
  set_up (fixture, "Turtles(TTHT)");
  nb_fixture_click_place (fixture, 0, 3);
  g_assert_null (nb_fixture_find_text (fixture, "Confirm"));
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_press (fixture, "Confirm");
  nb_fixture_assert_board (fixture, "Turtles(TTHT)");
  nb_fixture_click_place (fixture, 0, 2);
  nb_fixture_press (fixture, "Confirm");
  nb_fixture_assert_board (fixture, "Turtles(HTTT)");

  set_up (fixture, "J100");
  nb_fixture_click_place (fixture, 0, 2);
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_press (fixture, "Confirm");
  nb_fixture_assert_board (fixture, "J001");
}

/* The counts are the lengths of the lists that the command line of the release prints. */
static void
test_moves_with_one_result_count_as_one (NbFixture *fixture, gconstpointer data)
{
  set_up (fixture, "Kayles 7");
  nb_fixture_wait_for_text (fixture, "Total ∗2 · 3 winning moves");
  set_up (fixture, "Kayles 4 + N3");
  nb_fixture_wait_for_text (fixture, "Total ∗2 · 4 winning moves");
  set_up (fixture, "Grundy(9)");
  nb_fixture_wait_for_text (fixture, "Total ∗1 · 2 winning moves");
  set_up (fixture, "Kayles 12");
  nb_fixture_press (fixture, "Graph");
  nb_fixture_wait_for_text (fixture,
                            "One move can reach 21 positions. Click + to look further ahead.");
}

static void
test_the_tools_act_on_the_added_term (NbFixture *fixture, gconstpointer data)
{
  set_up (fixture, "N3 + N5");
  nb_fixture_click_place (fixture, 0, 2);
  nb_fixture_press (fixture, "Edit");
  gtk_widget_activate_action (nb_fixture_find_text (fixture, "Add"), "bar.add", "s", "Kayles 7");
  nb_fixture_settle (fixture);
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_TERM_EDITOR), "editor.apply", "s",
                              "grow");
  nb_fixture_assert_board (fixture, "N2 + N5 + O8(0.77)");
}

static void
test_the_move_list_follows_the_game (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *list = nb_fixture_find (fixture, GTK_TYPE_LIST_VIEW);

  set_up (fixture, "N30");
  for (guint move = 1; move <= 20; move++)
    {
      g_autofree char *text = g_strdup_printf ("%u. Take 1", move);
      graphene_rect_t row;

      nb_fixture_click_place (fixture, 0, 30 - move);
      NB_WAIT_UNTIL (nb_fixture_get_table (fixture)->analysis->outcome != NB_OUTCOME_UNKNOWN);
      nb_fixture_settle (fixture);
      nb_fixture_settle (fixture);
      if (nb_fixture_find_text (fixture, text) == NULL)
        g_error ("“%s” is not on screen", text);
      g_assert_true (gtk_widget_compute_bounds (
          gtk_widget_get_parent (nb_fixture_find_text (fixture, text)), list, &row));
      g_assert_cmpfloat (row.origin.y, >=, 0);
      g_assert_cmpfloat (row.origin.y + row.size.height, <=, gtk_widget_get_height (list));
    }
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/board/a-ticked-square-wins", test_a_ticked_square_wins);
  nb_widget_test_add ("/board/small-squares-are-zoomed-before-they-are-played",
                      test_small_squares_are_zoomed_before_they_are_played);
  nb_widget_test_add ("/board/a-zoomed-board-pans-and-follows-the-queen",
                      test_a_zoomed_board_pans_and_follows_the_queen);
  nb_widget_test_add ("/board/the-wheel-keeps-the-square-under-the-pointer",
                      test_the_wheel_keeps_the_square_under_the_pointer);
  nb_widget_test_add ("/board/the-keyboard-zooms-to-its-square",
                      test_the_keyboard_zooms_to_its_square);
  nb_widget_test_add ("/board/dragged-pieces-are-the-ones-that-move",
                      test_dragged_pieces_are_the_ones_that_move);
  nb_widget_test_add ("/board/pieces-are-picked-in-any-order", test_pieces_are_picked_in_any_order);
  nb_widget_test_add ("/board/moves-with-one-result-count-as-one",
                      test_moves_with_one_result_count_as_one);
  nb_widget_test_add ("/board/the-tools-act-on-the-added-term",
                      test_the_tools_act_on_the_added_term);
  nb_widget_test_add ("/board/the-move-list-follows-the-game", test_the_move_list_follows_the_game);
  return g_test_run ();
}
