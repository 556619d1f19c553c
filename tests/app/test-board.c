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
  NbPoint before, after;

  nb_fixture_point_at_place (fixture, 0, nb_square (48, 78));
  before = nb_site_widget_locate (site, nb_square (48, 78));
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
emit_drag (GtkWidget *site, const char *signal, double x, double y)
{
  g_signal_emit_by_name (nb_widget_get_controller (site, GTK_TYPE_GESTURE_DRAG), signal, x, y);
}

static void
assert_is_carried_and_put_back (NbFixture *fixture,
                                const char *position,
                                NbPlace place,
                                guint n_pieces)
{
  GtkWidget *site = set_up (fixture, position);
  const NbSiteWidget *widget = NB_SITE_WIDGET (site);
  NbPoint start = nb_site_widget_locate (site, place);

  emit_drag (site, "drag-begin", start.x, start.y);
  emit_drag (site, "drag-update", 150, -40);
  nb_fixture_settle (fixture);
  g_assert_cmpuint (widget->held->len, ==, n_pieces);
  g_assert_nonnull (widget->held_picture);
  g_assert_cmpfloat_with_epsilon (widget->held_offset.x, 150, 0.01);
  g_assert_cmpfloat_with_epsilon (widget->held_offset.y, -40, 0.01);
  emit_drag (site, "drag-end", 150, -40);
  NB_WAIT_UNTIL (widget->held == NULL);
  nb_fixture_assert_board (fixture, position);
}

static void
test_carried_pieces_follow_the_pointer (NbFixture *fixture, gconstpointer data)
{
  assert_is_carried_and_put_back (fixture, "Wythoff(7,5)", nb_square (7, 5), 1);
  assert_is_carried_and_put_back (fixture, "Stairs(1,1,3)", 10, 2);
}

static void
test_a_new_position_empties_the_hand (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *site = set_up (fixture, "Stairs(1,1,3)");
  NbPoint start = nb_site_widget_locate (site, 10);

  emit_drag (site, "drag-begin", start.x, start.y);
  emit_drag (site, "drag-update", -60, 0);
  set_up (fixture, "N3");
  emit_drag (site, "drag-update", -70, 0);
  emit_drag (site, "drag-end", -70, 0);
  nb_fixture_assert_board (fixture, "N3");
}

static void
test_the_keyboard_passes_over_empty_heaps (NbFixture *fixture, gconstpointer data)
{
  static const guint keys[] = { GDK_KEY_Right, GDK_KEY_Right, GDK_KEY_Right,
                                GDK_KEY_Left,  GDK_KEY_Right, GDK_KEY_Return };
  GtkWidget *first = set_up (fixture, "N2 + N0 + N3");

  gtk_widget_grab_focus (first);
  gtk_widget_child_focus (fixture->window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (nb_widget_find_site (fixture->window, 2)));
  gtk_widget_grab_focus (first);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    nb_widget_press_key (gtk_window_get_focus (GTK_WINDOW (fixture->window)), keys[i], 0);
  nb_fixture_assert_board (fixture, "N2 + N0 + N2");
}

static gboolean
shows_colour (GtkWidget *site, NbColour colour)
{
  const int side = 1200;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;
  gboolean is_shown = FALSE;

  nb_site_widget_snapshot (site, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < side * side; i++)
    is_shown |= pixels[i] == (0xFF000000 | colour);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return is_shown;
}

static void
test_only_a_lit_move_has_the_movers_colour (NbFixture *fixture, gconstpointer data)
{
  const NbColour colour = 0x12AB34;
  GtkWidget *site = set_up (fixture, "N3");
  NbBoard *board = nb_fixture_find (fixture, NB_TYPE_BOARD);

  nb_board_light_move (board, &(NbMove){ 0, 2 });
  nb_board_set_mover_colour (board, colour);
  g_assert_true (shows_colour (site, colour));
  nb_board_set_mover_colour (board, 0);
  g_assert_false (shows_colour (site, colour));
  nb_board_set_mover_colour (board, colour);
  nb_fixture_point_at_place (fixture, 0, 2);
  g_assert_false (shows_colour (site, colour));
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
  nb_widget_test_add ("/board/carried-pieces-follow-the-pointer",
                      test_carried_pieces_follow_the_pointer);
  nb_widget_test_add ("/board/a-new-position-empties-the-hand",
                      test_a_new_position_empties_the_hand);
  nb_widget_test_add ("/board/the-keyboard-passes-over-empty-heaps",
                      test_the_keyboard_passes_over_empty_heaps);
  nb_widget_test_add ("/board/only-a-lit-move-has-the-movers-colour",
                      test_only_a_lit_move_has_the_movers_colour);
  nb_widget_test_add ("/board/pieces-are-picked-in-any-order", test_pieces_are_picked_in_any_order);
  nb_widget_test_add ("/board/moves-with-one-result-count-as-one",
                      test_moves_with_one_result_count_as_one);
  nb_widget_test_add ("/board/the-tools-act-on-the-added-term",
                      test_the_tools_act_on_the_added_term);
  nb_widget_test_add ("/board/the-move-list-follows-the-game", test_the_move_list_follows_the_game);
  return g_test_run ();
}
