#include "app/board/nb-board-private.h"
#include "app/learn/nb-learn-pages.h"
#include "app/learn/nb-learn-view.h"
#include "app/nb-window.h"
#include "app/widgets/nb-picture.h"
#include "conformance/nb-conformance.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

/* In each view, every piece is in sight, and a click on it would reach it. The window fills the
 * screen, and Meson runs these tests on screens of several sizes. */

#define MOST_LAYOUTS 5
#define NARROWEST_PROJECTOR 1000
#define WIDEST_OLD_PROJECTOR 1280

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

static guint
count_hidden_pieces (NbFixture *fixture)
{
  const NbTable *table = nb_fixture_get_table (fixture);
  GtkWidget *view = nb_fixture_find (fixture, NB_TYPE_TABLE_VIEW);
  guint n_hidden = 0;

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
  return n_hidden;
}

/* A page that has just appeared learns its width in one frame, and rearranges itself in a later
 * one. */
static void
check_pieces (NbFixture *fixture, const char *where)
{
  guint n_hidden = G_MAXUINT;

  for (guint i = 0; i < MOST_LAYOUTS && n_hidden > 0; i++)
    {
      nb_fixture_settle (fixture);
      n_hidden = count_hidden_pieces (fixture);
    }
  if (n_hidden > 0)
    {
      g_autofree char *text = nb_position_to_string (nb_fixture_get_table (fixture)->shown);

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
test_lab (NbFixture *fixture, gconstpointer data)
{
  fill_screen (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_press (fixture, "Dyck Words");
  check_pieces (fixture, "Lab");
}

/* Anything may be scrolled up or down, but nothing sticks out at the side, and no sentence is cut
 * short. In a room, the sentences must also be on screen, and large enough to read from afar. */
static gboolean
is_in_sight (GtkWidget *widget, gboolean is_in_room)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t box;
  float width = (float) gtk_widget_get_width (window),
        height = (float) gtk_widget_get_height (window);

  if (!gtk_widget_compute_bounds (widget, window, &box) || box.origin.x < 0
      || box.origin.x + box.size.width > width)
    return FALSE;
  if (gtk_widget_has_css_class (widget, "lectern"))
    return box.origin.y + box.size.height <= height;
  if (!gtk_widget_has_css_class (widget, "prompt") && !gtk_widget_has_css_class (widget, "beat"))
    return TRUE;
  return !pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)))
         && (!is_in_room
             || (box.origin.y + box.size.height <= height
                 && nb_widget_get_theme (widget).em >= height / 40));
}

static void
check_words (GtkWidget *widget, const char *where, gboolean is_in_room)
{
  if (!gtk_widget_get_mapped (widget) || NB_IS_TABLE_VIEW (widget) || GTK_IS_SCROLLBAR (widget))
    return;
  if (!is_in_sight (widget, is_in_room))
    {
      g_test_message ("%s: %s is not in sight", where,
                      GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                            : G_OBJECT_TYPE_NAME (widget));
      g_test_fail ();
      return;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_words (child, where, is_in_room);
}

static void
check_step (NbFixture *fixture, NbLessonPage *page, gboolean is_in_room)
{
  g_autofree char *id = nb_exercise_get_id (nb_lesson_page_get_exercise (page));
  g_autofree char *where =
      g_strjoin (" ", g_getenv ("LANGUAGE"), id, is_in_room ? "presented" : NULL, NULL);

  NB_WAIT_UNTIL (nb_fixture_find_text (fixture, _ ("Setting up…")) == NULL);
  check_pieces (fixture, where);
  check_words (GTK_WIDGET (page), where, is_in_room);
}

/* With Page Down, as with a clicker, from the first step to the end of the last. */
static void
page_through (NbFixture *fixture, gboolean presents)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbLessonPage *page;

  nb_learn_view_open (nb_fixture_find (fixture, NB_TYPE_LEARN_VIEW), chapters->pdata[0]);
  nb_fixture_settle (fixture);
  page = nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE);
  if (presents)
    gtk_widget_activate_action (fixture->window, "window.present", NULL);
  NB_WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (fixture->window)) == presents);
  nb_fixture_settle (fixture);
  while (gtk_widget_get_mapped (GTK_WIDGET (page)))
    {
      check_step (fixture, page, presents);
      gtk_widget_activate_action (GTK_WIDGET (page), "lesson.page", "i", 1);
    }
  if (presents)
    gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

/* Meson runs it in each language. A presentation grows with its screen, so the smallest projector
 * is the hardest. */
static void
test_every_step_fits (NbFixture *fixture, gconstpointer data)
{
  NbClassroom *classroom = nb_workspace_get_classroom (nb_fixture_get_workspace (fixture));
  int width;

  g_assert_cmpint (g_str_equal (_ ("Play"), "Play"), ==,
                   g_strcmp0 (g_getenv ("LANGUAGE"), "C") == 0);
  fill_screen (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_settle (fixture);
  width = gtk_widget_get_width (fixture->window);
  if (width >= NARROWEST_PROJECTOR && width <= WIDEST_OLD_PROJECTOR)
    page_through (fixture, TRUE);
  /* Presenting leaves no mark on anybody's progress. */
  g_assert_cmpuint (
      g_hash_table_size (nb_logbook_get_pupil (nb_classroom_get_logbook (classroom))->done), ==, 0);
  page_through (fixture, FALSE);
}

void
nb_conformance_add_sight_tests (void)
{
  nb_widget_test_add ("/conformance/sight/explore-and-play", test_explore_and_play);
  nb_widget_test_add ("/conformance/sight/lab", test_lab);
  nb_widget_test_add ("/conformance/sight/every-step-fits", test_every_step_fits);
}
