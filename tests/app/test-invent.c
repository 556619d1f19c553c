#include "app/invent/nb-invent-dialog.h"
#include "app/nb-views.h"
#include "app/widgets/nb-figure-view.h"
#include "support/nb-widget-test.h"

#define WYTHOFF "Game(5,8: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))"

/* The same helpers then serve the dialog. */
static NbFixture
invent (NbFixture *fixture, const char *id)
{
  NbFixture dialog = { fixture->application };

  gtk_widget_activate_action (fixture->window, "window.invent", "s", id);
  dialog.window = nb_test_get_last_window ();
  g_assert_true (NB_IS_INVENT_DIALOG (dialog.window));
  nb_fixture_settle (&dialog);
  return dialog;
}

static GtkTextBuffer *
get_buffer (NbFixture *dialog)
{
  return gtk_text_view_get_buffer (nb_fixture_find (dialog, GTK_TYPE_TEXT_VIEW));
}

static void
type_rule (NbFixture *dialog, const char *text)
{
  gtk_text_buffer_set_text (get_buffer (dialog), text, -1);
  nb_fixture_settle (dialog);
}

static void
assert_text (NbFixture *dialog, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (get_buffer (dialog), "text", &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
click (NbFixture *dialog, const char *label)
{
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (nb_fixture_find_text (dialog, label), GTK_TYPE_BUTTON), "clicked");
}

static void
test_builds_keeps_and_edits (NbFixture *fixture, gconstpointer data)
{
  NbMyGames *games = nb_workspace_get_my_games (nb_fixture_get_workspace (fixture));
  g_autoptr (NbPosition) start = nb_test_parse ("Game(7,5: any (a) -> (a-k))");
  const char *id = nb_my_games_keep (games, NULL, "<b>Mine", start);
  NbFixture dialog = invent (fixture, id);
  GtkEditable *name = nb_fixture_find (&dialog, GTK_TYPE_ENTRY);

  g_assert_cmpstr (gtk_editable_get_text (name), ==, "<b>Mine");
  nb_fixture_press (&dialog, "Take the same from two");
  assert_text (&dialog, "Game(7,5: any (a) -> (a-k); any (a,b) -> (a-k,b-k))");
  nb_fixture_wait_for_text (&dialog, "P: whoever moves loses. First number across, second up.");
  g_assert_cmpuint (
      nb_figure_view_get_figure (nb_fixture_find (&dialog, NB_TYPE_FIGURE_VIEW))->spots->len, ==,
      900);
  gtk_editable_set_text (name, " ");
  nb_fixture_press (&dialog, "Keep");
  nb_fixture_wait_for_text (&dialog, "Give the game a name, to keep it.");
  gtk_editable_set_text (name, "Queens");
  click (&dialog, "Keep");
  g_assert_cmpstr (nb_my_games_find (games, id)->name, ==, "Queens");
  g_assert_nonnull (strstr (nb_my_games_find (games, id)->start, "(a-k,b-k)"));
}

static void
test_points_at_a_mistake_and_loses_nothing (NbFixture *fixture, gconstpointer data)
{
  NbFixture dialog = invent (fixture, "");
  GtkTextIter place;

  type_rule (&dialog, "Game(5: (n) → (n-zork))");
  gtk_text_buffer_get_start_iter (get_buffer (&dialog), &place);
  gtk_text_iter_forward_to_tag_toggle (&place, NULL);
  g_assert_cmpuint (gtk_text_iter_get_char (&place), ==, 'z');
  g_assert_null (nb_widget_find (dialog.window, NB_TYPE_FIGURE_VIEW));
  nb_fixture_press (&dialog, "Split in two");
  nb_fixture_press (&dialog, "Bring Back What You Typed");
  assert_text (&dialog, "Game(5: (n) → (n-zork))");

  type_rule (&dialog, "Kayles 5 + N3");
  nb_fixture_assert_board (&dialog, "O5(0.77) + N3");
  gtk_window_close (GTK_WINDOW (dialog.window));
  g_assert_true (ADW_IS_MESSAGE_DIALOG (nb_test_get_last_window ()));
  nb_fixture_answer (&dialog, NULL, "Cancel");
  assert_text (&dialog, "Kayles 5 + N3");
  gtk_window_close (GTK_WINDOW (dialog.window));
  nb_fixture_answer (fixture, NULL, "Discard");
  NB_WAIT_UNTIL (nb_test_get_last_window () == fixture->window);
}

static void
test_goes_to_explore_and_back (NbFixture *fixture, gconstpointer data)
{
  NbFixture dialog = invent (fixture, "");

  gtk_widget_activate_action (dialog.window, "invent.example", "u", 0);
  type_rule (&dialog, WYTHOFF);
  click (&dialog, "Explore It");
  nb_fixture_settle (fixture);
  nb_fixture_assert_board (fixture, WYTHOFF);
  nb_fixture_wait_for_text (fixture, "The next player wins");
  dialog = invent (fixture, "");
  assert_text (&dialog, WYTHOFF);
  g_assert_cmpstr (gtk_editable_get_text (nb_fixture_find (&dialog, GTK_TYPE_ENTRY)), ==, "Euclid");
  gtk_window_close (GTK_WINDOW (dialog.window));
  g_assert_true (nb_test_get_last_window () == fixture->window);
}

static void
test_is_not_for_a_class (NbFixture *fixture, gconstpointer data)
{
  nb_views_set_audience (nb_fixture_find (fixture, NB_TYPE_VIEWS), NB_AUDIENCE_CLASS, TRUE);
  gtk_widget_activate_action (fixture->window, "window.invent", "s", "");
  g_assert_false (NB_IS_INVENT_DIALOG (nb_test_get_last_window ()));
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/invent/builds-keeps-and-edits", test_builds_keeps_and_edits);
  nb_widget_test_add ("/invent/points-at-a-mistake-and-loses-nothing",
                      test_points_at_a_mistake_and_loses_nothing);
  nb_widget_test_add ("/invent/goes-to-explore-and-back", test_goes_to_explore_and_back);
  nb_widget_test_add ("/invent/is-not-for-a-class", test_is_not_for_a_class);
  return g_test_run ();
}
