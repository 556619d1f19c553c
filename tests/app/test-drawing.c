/* Drawing boards and graphs in Explore, and playing on them. */

#include "app/board/nb-site-widget-private.h"
#include "support/nb-widget-test.h"

static GtkWidget *
get_widget (NbFixture *fixture)
{
  return nb_widget_find_site (fixture->window, 0);
}

/* From the layout's origin, with y up for a graph and down for a board. */
static NbPoint
at (NbFixture *fixture, double x, double y)
{
  const NbSite *site = NB_SITE_WIDGET (get_widget (fixture))->site;
  double down = nb_site_get_drawing (site)->find_line != NULL ? -y : y;
  NbPoint point = nb_site_locate_point (
      site, (NbPoint){ site->layout.origin.x + x, site->layout.origin.y + down });

  return (NbPoint){ point.x - site->bounds.x, point.y - site->bounds.y };
}

static void
drag_along (NbFixture *fixture, const double (*way)[2], guint length)
{
  gpointer drag = nb_widget_get_controller (get_widget (fixture), GTK_TYPE_GESTURE_DRAG);
  NbPoint start = at (fixture, way[0][0], way[0][1]), last = start;

  g_signal_emit_by_name (drag, "drag-begin", start.x, start.y);
  for (guint i = 1; i < length; i++)
    {
      last = at (fixture, way[i][0], way[i][1]);
      g_signal_emit_by_name (drag, "drag-update", last.x - start.x, last.y - start.y);
      nb_fixture_settle (fixture);
    }
  g_signal_emit_by_name (drag, "drag-end", last.x - start.x, last.y - start.y);
  nb_fixture_settle (fixture);
}

#define DRAG(...)                                                                                  \
  drag_along (fixture, (const double[][2]){ __VA_ARGS__ },                                         \
              G_N_ELEMENTS (((const double[][2]){ __VA_ARGS__ })))

static void
begin (NbFixture *fixture, const char *text, gboolean edits)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "explore");
  nb_fixture_settle (fixture);
  nb_fixture_enter (fixture, text);
  if (edits != (nb_fixture_get_table (fixture)->mode == NB_MODE_EDIT))
    nb_fixture_press (fixture, "Edit");
  nb_fixture_settle (fixture);
}

static void
assert_refused (NbFixture *fixture, const char *cause)
{
  const NbHand *hand = NB_SITE_WIDGET (get_widget (fixture))->hand;

  g_assert_cmpuint (hand->refusal_timeout, !=, 0);
  g_assert_nonnull (strstr (hand->bubble.effect, cause));
}

static void
test_a_board_is_painted (NbFixture *fixture, gconstpointer data)
{
  begin (fixture, "Cram(2x2)", TRUE);
  DRAG ({ 2.5, 0.5 }, { 4.5, 0.5 });
  nb_fixture_assert_board (fixture, "Cram(...../..XXX)");
  DRAG ({ 0.5, 1.5 }, { 3.5, 1.5 });
  nb_fixture_assert_board (fixture, "Cram(1x5)");
  begin (fixture, "Cram(8x8)", TRUE);
  DRAG ({ 8.5, 0.5 });
  assert_refused (fixture, "at most 64");
  nb_fixture_assert_board (fixture, "Cram(8x8)");
}

static void
test_dominoes_stay_as_they_were_laid (NbFixture *fixture, gconstpointer data)
{
  const NbSite *site;
  NbRect spare;

  begin (fixture, "Cram(2x3)", FALSE);
  site = nb_table_get_site (nb_fixture_get_table (fixture), 0);
  spare = nb_site_get_art (site)->locate (&site->layout, site->layout.n_places - 1);
  DRAG ({ 0.5, 0.5 }, { 0.5, 1.5 });
  DRAG ({ nb_rect_get_middle (spare).x - site->layout.origin.x, 1 }, { 1.5, 1.1 });
  nb_fixture_assert_board (fixture, "Cram(XX./XX.)");
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "explore");
  nb_fixture_settle (fixture);
  site = nb_table_get_site (nb_fixture_get_table (fixture), 0);
  g_assert_true (site->pieces[0] == NB_NO_PIECE && site->pieces[1] != NB_NO_PIECE
                 && site->pieces[3] != NB_NO_PIECE);
}

static void
test_a_graph_is_drawn_and_kept (NbFixture *fixture, gconstpointer data)
{
  begin (fixture, "Grim()", TRUE);
  DRAG ({ 2, 2 });
  DRAG ({ 2, 2 }, { 6, 2 });
  DRAG ({ 6, 2 }, { 7, 4 }, { 6, 6 });
  nb_fixture_assert_board (fixture, "Grim(1-2 2-3~-10; 1@20,20 2@60,20 3@60,60)");
  nb_fixture_press (fixture, "Move");
  DRAG ({ 2, 2 }, { 3, 5 });
  nb_fixture_press (fixture, "Erase");
  DRAG ({ 6, 6 });
  nb_fixture_assert_board (fixture, "Grim(1-2; 1@30,50 2@60,20)");
  gtk_widget_activate_action (fixture->window, "history.undo", NULL);
  nb_fixture_press (fixture, "Edit");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "explore");
  nb_fixture_settle (fixture);
  nb_fixture_assert_board (fixture, "Grim(2-3~-10; 2@60,20 3@60,60)");
}

static void
test_a_picture_stands_on_the_ground (NbFixture *fixture, gconstpointer data)
{
  begin (fixture, "Hackenbush()", TRUE);
  DRAG ({ 3, 5 }, { 6, 5 });
  assert_refused (fixture, "from the ground");
  DRAG ({ 3, 0 }, { 3, 2 });
  DRAG ({ 3, 2 }, { 3, 4 });
  DRAG ({ 3, 4 }, { 4.5, 4 }, { 3, 4.1 });
  DRAG ({ 7, 0 }, { 7, 2 });
  nb_fixture_assert_board (fixture,
                           "Hackenbush(0-1 1-2 2-2 0-3; 0@30 0@70 1@30,20 2@30,40 3@70,20)");
  nb_fixture_press (fixture, "Edit");
  nb_fixture_settle (fixture);
  DRAG ({ 2.4, 3 }, { 4, 3 });
  nb_fixture_assert_board (fixture, "Hackenbush(0-1 0-3; 0@30 0@70 1@30,20 3@70,20)");
}

static void
test_a_cycle_of_arrows_is_refused (NbFixture *fixture, gconstpointer data)
{
  begin (fixture, "Arrows()", TRUE);
  DRAG ({ 2, 2 }, { 6, 2 });
  DRAG ({ 6, 2 }, { 6, 6 });
  DRAG ({ 6, 6 }, { 2, 2 });
  assert_refused (fixture, "cycle");
  nb_fixture_press (fixture, "Counter");
  DRAG ({ 2, 2 });
  nb_fixture_press (fixture, "Edit");
  nb_fixture_settle (fixture);
  DRAG ({ 2, 2 }, { 4, 2 }, { 6, 2 });
  nb_fixture_assert_board (fixture, "Arrows(1>2 2>3: 2; 1@20,20 2@60,20 3@60,60)");
}

static void
test_keys_draw_too (NbFixture *fixture, gconstpointer data)
{
  static const guint keys[] = { GDK_KEY_Right, GDK_KEY_space, GDK_KEY_Return, GDK_KEY_Up,
                                GDK_KEY_Up,    GDK_KEY_Up,    GDK_KEY_Return };

  begin (fixture, "NodeKayles()", TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      nb_fixture_press_key (fixture, 0, keys[i]);
      nb_fixture_settle (fixture);
    }
  nb_fixture_assert_board (fixture, "NodeKayles(1-2; 1@60,45 2@60,60)");
  nb_fixture_press_key (fixture, 0, GDK_KEY_Delete);
  nb_fixture_assert_board (fixture, "NodeKayles(1; 1@60,45)");
}

static void
test_named_graphs_are_in_a_menu (NbFixture *fixture, gconstpointer data)
{
  begin (fixture, "ArcKayles()", TRUE);
  gtk_menu_button_popup (GTK_MENU_BUTTON (gtk_widget_get_ancestor (
      nb_fixture_find_text (fixture, "Ready-Made Shapes"), GTK_TYPE_MENU_BUTTON)));
  nb_fixture_wait_for_text (fixture, "Petersen");
  nb_fixture_press (fixture, "Petersen");
  nb_fixture_press (fixture, "Larger");
  nb_fixture_assert_board (fixture, "ArcKayles(petersen(6,2))");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/drawing/a-board-is-painted", test_a_board_is_painted);
  nb_widget_test_add ("/drawing/dominoes-stay-as-they-were-laid",
                      test_dominoes_stay_as_they_were_laid);
  nb_widget_test_add ("/drawing/a-graph-is-drawn-and-kept", test_a_graph_is_drawn_and_kept);
  nb_widget_test_add ("/drawing/a-picture-stands-on-the-ground",
                      test_a_picture_stands_on_the_ground);
  nb_widget_test_add ("/drawing/a-cycle-of-arrows-is-refused", test_a_cycle_of_arrows_is_refused);
  nb_widget_test_add ("/drawing/keys-draw-too", test_keys_draw_too);
  nb_widget_test_add ("/drawing/named-graphs-are-in-a-menu", test_named_graphs_are_in_a_menu);
  return g_test_run ();
}
