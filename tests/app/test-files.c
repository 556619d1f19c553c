#include "app/nb-window-private.h"
#include "app/nb-window.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

#include <glib/gstdio.h>

static void
test_a_failure_to_keep_work_lasts_until_it_is_mended (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "nimbers", NULL);
  g_autofree char *obstacle = g_build_filename (folder, "sets", NULL);
  g_autofree char *message =
      g_strdup_printf ("Your work cannot be kept in “%s”. Its folder does not exist.", folder);
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GObject) dialog = NULL;

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  gtk_widget_activate_action (fixture->window, "game.collect", NULL);
  nb_fixture_wait_for_text (fixture, message);
  nb_window_open_text (NB_WINDOW (fixture->window), "?");
  nb_fixture_wait_for_text (
      fixture,
      "That text is not a position. At character 1: “?” does not belong here. A position looks like N5 + J0110 + S21(1-4) + P4.");

  gtk_widget_activate_action (fixture->window, "app.quit", NULL);
  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_assert_true (ADW_IS_MESSAGE_DIALOG (dialog));
  gtk_window_close (GTK_WINDOW (dialog));
  g_unlink (obstacle);
  while (nb_fixture_find_text (fixture, message) != NULL)
    nb_fixture_settle (fixture);
}

static void
test_a_position_too_large_to_draw_is_said_and_kept (NbFixture *fixture, gconstpointer data)
{
  const char *message =
      "This position is too large to draw. The limits are 120000 pieces, and 300 heaps, rows or pyramids.";
  g_autofree char *rows = nb_test_repeat ("Kayles 10000", 4300);

  nb_window_open_text (NB_WINDOW (fixture->window), rows);
  nb_fixture_wait_for_text (fixture, message);
  nb_fixture_restart (fixture);
  nb_fixture_wait_for_text (fixture, message);
  nb_fixture_wait_for_text (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Edit");
  nb_fixture_press (fixture, "Undo");
  g_assert_cmpuint (nb_fixture_get_table (fixture)->sites->len, ==, 4);
  g_assert_null (nb_fixture_find_text (fixture, message));
}

static void
test_an_edit_past_the_limit_is_refused (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *heaps = nb_test_repeat ("N1", 255);
  g_autofree char *text = g_strconcat ("O1(0.77) + O1(0.77) + O1(0.77) + ", heaps, NULL);

  nb_window_open_text (NB_WINDOW (fixture->window), text);
  nb_fixture_press (fixture, "Edit");
  NB_WAIT_UNTIL (nb_fixture_get_table (fixture)->analysis->outcome != NB_OUTCOME_UNKNOWN);
  nb_fixture_press_key (fixture, 1, GDK_KEY_Up);
  gtk_widget_activate_action (nb_fixture_find_text (fixture, "Larger"), "editor.replace", "u", 0);
  g_assert_cmpuint (nb_fixture_get_table (fixture)->shown->n_terms, ==, 258);
  g_assert_true (nb_term_equal (&nb_fixture_get_table (fixture)->shown->terms[0],
                                &nb_fixture_get_table (fixture)->shown->terms[1]));
}

static void
test_a_long_list_is_refused_at_the_limit (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *lines = g_strdelimit (nb_test_repeat ("1", 10001), "+", '\n');
  g_autofree char *text = g_strconcat (lines, "\nThis line is never read.", NULL);
  g_autofree char *path = nb_test_make_file ("long.txt", text);

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (
      fixture, "“long.txt” could not be opened. A list can hold at most 10000 positions.");
}

static void
test_headings_are_named_until_they_are_gone (NbFixture *fixture, gconstpointer data)
{
  const char *notice =
      "“heaps.csv” was opened, but not all of it is used.\n"
      "Line 1: This row is skipped as headings. Every column below it is read as a term.";
  g_autofree char *path = nb_test_make_file ("heaps.csv", "Left;Right\n3,0;5,0\n");

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, notice);
  g_free (nb_test_make_file ("heaps.csv", "3;4\n"));
  nb_window_open_file (NB_WINDOW (fixture->window), path);
  while (nb_fixture_find_text (fixture, notice) != NULL)
    nb_fixture_settle (fixture);
  nb_fixture_assert_board (fixture, "N3 + N4");
}

static void
test_an_export_can_be_cancelled (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *large = nb_test_make_file ("large.png", NULL);
  g_autofree char *small = nb_test_make_file ("small.png", NULL);

  nb_window_open_text (NB_WINDOW (fixture->window), "Kayles 10000 10000 10000 10000");
  nb_views_export (nb_fixture_find (fixture, NB_TYPE_VIEWS), large);
  nb_fixture_press (fixture, "Cancel");
  nb_window_open_text (NB_WINDOW (fixture->window), "Kayles 3");
  nb_views_export (nb_fixture_find (fixture, NB_TYPE_VIEWS), small);
  nb_fixture_wait_for_text (fixture, "“small.png” was saved.");
  g_assert_false (g_file_test (large, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/files/a-failure-to-keep-work-lasts-until-it-is-mended",
                      test_a_failure_to_keep_work_lasts_until_it_is_mended);
  nb_widget_test_add ("/files/a-position-too-large-to-draw-is-said-and-kept",
                      test_a_position_too_large_to_draw_is_said_and_kept);
  nb_widget_test_add ("/files/an-edit-past-the-limit-is-refused",
                      test_an_edit_past_the_limit_is_refused);
  nb_widget_test_add ("/files/a-long-list-is-refused-at-the-limit",
                      test_a_long_list_is_refused_at_the_limit);
  nb_widget_test_add ("/files/an-export-can-be-cancelled", test_an_export_can_be_cancelled);
  nb_widget_test_add ("/files/headings-are-named-until-they-are-gone",
                      test_headings_are_named_until_they_are_gone);
  return g_test_run ();
}
