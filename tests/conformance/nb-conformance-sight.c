#include "app/board/nb-board-private.h"
#include "app/learn/nb-learn-pages.h"
#include "app/nb-window.h"
#include "app/widgets/nb-picture.h"
#include "conformance/nb-conformance.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

/* In each view, every piece is in sight, and a click on it would reach it. The window fills the
 * screen, and Meson runs these tests on screens of several sizes. */

#define NARROWEST_PROJECTOR 1000

static void
fill_screen (NbFixture *fixture)
{
  gtk_window_maximize (GTK_WINDOW (fixture->window));
  while (!gtk_window_is_maximized (GTK_WINDOW (fixture->window)))
    nb_fixture_settle (fixture);
  nb_fixture_settle (fixture);
}

static gboolean
is_clear (GtkWidget *view, NbPoint point)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (view));
  GtkWidget *picked;

  gtk_widget_translate_coordinates (view, window, point.x, point.y, &point.x, &point.y);
  picked = gtk_widget_pick (window, point.x, point.y, GTK_PICK_INSENSITIVE);
  return picked != NULL && NB_IS_SITE_WIDGET (picked);
}

static void
check_pieces (NbFixture *fixture, const char *where)
{
  const NbTable *table;
  GtkWidget *view;
  guint n_hidden = 0;

  nb_fixture_settle (fixture);
  table = nb_fixture_get_table (fixture);
  view = nb_fixture_find (fixture, NB_TYPE_TABLE_VIEW);
  for (guint i = 0; i < table->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (table, i);
      g_autoptr (GArray) places = nb_test_list_places (&site->layout);

      for (guint place = 0; place < places->len; place++)
        {
          NbPlace own = g_array_index (places, NbPlace, place);
          NbLine line;
          NbRect box = nb_site_find_line (site, own, &line)
                           ? nb_curve_get_bounds (&line.curve)
                           : nb_rect_grow (nb_site_locate (site, own), -1);

          n_hidden += !is_clear (view, (NbPoint){ box.x, box.y })
                      || !is_clear (view, (NbPoint){ box.x + box.width, box.y + box.height });
        }
    }
  if (n_hidden > 0)
    {
      g_autofree char *text = nb_position_to_string (table->shown);

      g_test_message ("%s, %d wide: %u pieces of %s are hidden", where,
                      gtk_widget_get_width (fixture->window), n_hidden, text);
      g_test_fail ();
    }
}

static void
test_explore_and_play (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) positions = nb_conformance_list_positions ();
  NbWorkspace *workspace = nb_fixture_get_workspace (fixture);

  fill_screen (fixture);
  for (guint i = 0; i < positions->len; i++)
    {
      nb_exploration_set_up (nb_workspace_get_exploration (workspace), positions->pdata[i]);
      check_pieces (fixture, "Explore");
    }
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_press (fixture, "From Explore");
  for (guint i = 0; i < positions->len; i++)
    {
      nb_play_start (nb_workspace_get_play (workspace), "explore", positions->pdata[i],
                     NB_SEAT_BOTH, NB_OPPONENT_NIBBLES);
      gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "play.resume", NULL);
      check_pieces (fixture, "Play");
    }
}

static void
page_down (NbFixture *fixture)
{
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "lesson.page", "i",
                              1);
  nb_fixture_settle (fixture);
}

/* A label that is cut off, scrolled away or too small to read from afar is not in sight. */
static void
check_words (NbFixture *fixture, GtkWidget *widget)
{
  graphene_rect_t box, sight = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (fixture->window),
                                                   gtk_widget_get_height (fixture->window));
  gboolean is_told =
      gtk_widget_has_css_class (widget, "prompt") || gtk_widget_has_css_class (widget, "beat");

  if (is_told && gtk_widget_get_mapped (widget)
      && (!gtk_widget_compute_bounds (widget, fixture->window, &box)
          || !graphene_rect_contains_rect (&sight, &box)
          || pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)))
          || nb_widget_get_theme (widget).em < sight.size.height / 40))
    {
      g_test_message ("“%s” is not in sight", gtk_label_get_text (GTK_LABEL (widget)));
      g_test_fail ();
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_words (fixture, child);
}

/* As with a clicker, which also must leave no mark on anybody's progress. */
static void
check_every_step (NbFixture *fixture, const char *where)
{
  while (nb_fixture_find_text (fixture, "Chapters") == NULL)
    {
      while (nb_fixture_find_text (fixture, "Setting up…") != NULL)
        nb_fixture_settle (fixture);
      check_pieces (fixture, where);
      if (gtk_widget_get_width (fixture->window) >= NARROWEST_PROJECTOR)
        check_words (fixture, fixture->window);
      page_down (fixture);
    }
  nb_fixture_wait_for_text (fixture, "0 of 9 steps done");
}

static void
test_learn_and_lab (NbFixture *fixture, gconstpointer data)
{
  fill_screen (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_press (fixture, "Dyck Words");
  check_pieces (fixture, "Lab");
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Present");
  check_every_step (fixture, "Presenting");
}

void
nb_conformance_add_sight_tests (void)
{
  nb_widget_test_add ("/conformance/sight/explore-and-play", test_explore_and_play);
  nb_widget_test_add ("/conformance/sight/learn-and-lab", test_learn_and_lab);
}
