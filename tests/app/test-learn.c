#include "app/learn/nb-learn-pages.h"
#include "app/nb-views.h"
#include "app/nb-window-private.h"
#include "app/nb-window.h"
#include "app/widgets/nb-figure-view.h"
#include "session/learn/nb-set-file.h"
#include "support/nb-widget-test.h"
#include <glib/gstdio.h>

static void
test_a_list_opens_as_a_set (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_file ("<week> & 1.txt", "N0\nP30 + P28\n");

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_press (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Next Step");
  nb_fixture_wait_for_text (fixture,
                            "This position is beyond the solver, so its answer is not known.");
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_wait_for_text (fixture, "<week> & 1");
  nb_fixture_wait_for_text (fixture, "1 of 2 steps done");
}

static void
test_emphasis_shows_and_survives_the_editor (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_file (
      "week.xml", "<chapter id='x'><title>X</title><step id='a' kind='move' position='3'>\n"
                  "<question>Do <b>not</b> take &lt;i>,<br/>or <i>lose</i></question>\n"
                  "<hint>One &amp; <b>all</b></hint>\n<hnit/></step></chapter>");
  NbClassroom *classroom = nb_workspace_get_classroom (nb_fixture_get_workspace (fixture));
  g_autofree char *saved = NULL;
  GtkTextBuffer *question;
  GtkTextIter inside;

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, "“week.xml” was opened, but not all of it is used.\n"
                                     "Line 4: The tag <hnit> has no meaning here, and is ignored.");
  nb_fixture_wait_for_text (fixture, "Do not take <i>,\nor lose");
  g_assert_nonnull (strstr (
      gtk_label_get_label (GTK_LABEL (nb_fixture_find_text (fixture, "Do not take <i>,\nor lose"))),
      "<b>not</b>"));
  nb_fixture_press (fixture, "Hint");
  g_assert_nonnull (strstr (
      gtk_label_get_label (GTK_LABEL (nb_fixture_find_text (fixture, "One & all"))), "<b>all</b>"));

  gtk_widget_activate_action (nb_fixture_find_text (fixture, "One & all"), "learn.edit", NULL);
  NB_WAIT_UNTIL (nb_widget_find (fixture->window, GTK_TYPE_TEXT_VIEW) != NULL);
  question = gtk_text_view_get_buffer (nb_fixture_find (fixture, GTK_TYPE_TEXT_VIEW));
  gtk_text_buffer_get_iter_at_offset (question, &inside, strlen ("Do no"));
  gtk_text_buffer_insert (question, &inside, "o", 1);
  nb_fixture_press (fixture, "Try It");
  saved =
      nb_file_format_print (&nb_chapter_file_format, nb_classroom_get_sets (classroom)->pdata[0]);
  g_assert_nonnull (strstr (saved, ">Do <b>noot</b> take &lt;i&gt;,<br/>or <i>lose</i><"));
}

static void
test_a_teacher_writes_a_set (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "New Set");
  nb_fixture_press (fixture, "Add a Challenge");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (fixture->window))),
                         "Kyles 3");
  nb_fixture_settle (fixture);
  nb_fixture_assert_board (fixture, "N3 + N4");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (fixture->window))), "2 2");
  nb_fixture_wait_for_text (fixture,
                            "Answer: The previous player wins, whatever the next player does.");
  nb_fixture_press (fixture, "Move Up");
  nb_fixture_press (fixture, "Remove This Challenge");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_press (fixture, "Try It");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Back");
  g_assert_nonnull (nb_fixture_find (fixture, NB_TYPE_SET_EDITOR));
  nb_fixture_restart (fixture);
  nb_fixture_wait_for_text (fixture, "0 of 2 steps done");
}

static void
test_one_button_leads_through_a_presented_challenge (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Nim");
  for (guint step = 0; step < 5; step++)
    nb_fixture_press (fixture, "Next Step");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  nb_fixture_wait_for_text (fixture, "Who wins heaps of 3 and 5?");
  nb_fixture_press (fixture, "Hint");
  nb_fixture_wait_for_text (fixture, "Which positions would you like to hand to your opponent?");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_assert_board (fixture, "N0 + N5");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_assert_board (fixture, "N3 + N5");
  nb_fixture_press (fixture, "Show the Answer");
  g_assert_null (nb_fixture_find_text (fixture, "The previous player wins"));

  /* The winning move is played where the chips stand. */
  nb_fixture_press (fixture, "Tell Me More");
  nb_fixture_assert_board (fixture, "N3 + N3");
  nb_assert_position (nb_fixture_get_table (fixture)->shown->start, "N3 + N5");

  nb_fixture_press (fixture, "Next Position");
  nb_fixture_wait_for_text (fixture, "Who wins any two unequal heaps, of n and m chips?");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

static AdwMessageDialog *
find_question (NbFixture *fixture)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (ADW_IS_MESSAGE_DIALOG (window))
        return ADW_MESSAGE_DIALOG (window);
    }
  return NULL;
}

static void
answer (NbFixture *fixture, const char *name, const char *button)
{
  AdwMessageDialog *dialog = find_question (fixture);

  nb_window_settle (GTK_WIDGET (dialog));
  gtk_editable_set_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)), name);
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (nb_widget_find_text (GTK_WIDGET (dialog), button), GTK_TYPE_BUTTON),
      "clicked");
  nb_fixture_settle (fixture);
}

static void
assert_last_pupil_is_in_sight (NbFixture *fixture)
{
  GtkWidget *legend =
      nb_widget_find (nb_fixture_find (fixture, NB_TYPE_RESULTS_PAGE), NB_TYPE_FIGURE_VIEW);
  GtkWidget *viewport = nb_widget_find (gtk_widget_get_next_sibling (legend), GTK_TYPE_VIEWPORT);
  GtkWidget *table = nb_widget_find (viewport, NB_TYPE_FIGURE_VIEW);

  g_assert_cmpint (gtk_widget_get_width (table), >, gtk_widget_get_width (viewport));
  g_assert_cmpint (gtk_widget_get_height (table), <=, gtk_widget_get_height (viewport));
}

static void
test_a_class_hides_the_secret_and_has_results (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_file ("class", NULL);
  GSettings *settings = nb_application_get_settings (fixture->application);

  g_assert_no_errno (g_mkdir (folder, 0700));
  nb_window_join_class (NB_WINDOW (fixture->window), folder);
  answer (fixture, "<Ada>", "Start");
  nb_fixture_wait_for_text (fixture, "<Ada> is working here.");
  g_assert_null (nb_fixture_find_text (fixture, "Explore"));
  g_assert_null (nb_fixture_find_text (fixture, "Lab"));
  nb_window_show_view (NB_WINDOW (fixture->window), "explore");
  nb_window_open_text (NB_WINDOW (fixture->window), "3 5 8");
  nb_fixture_press (fixture, "Nim");
  nb_fixture_press (fixture, "Hint");
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_wait_for_text (fixture, "Daily Puzzle");
  g_assert_null (nb_fixture_find_text (fixture, "From Explore"));
  nb_fixture_press (fixture, "Change");
  answer (fixture, "", "Leave the Class");

  g_settings_set_value (settings, "class-folder", g_variant_new_bytestring (folder));
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Back");
  nb_fixture_press (fixture, "Class Results");
  nb_fixture_wait_for_text (fixture, "Nim");
  nb_fixture_shrink (fixture, 360, 640);
  assert_last_pupil_is_in_sight (fixture);
  g_settings_reset (settings, "class-folder");
}

static void
test_a_pupil_who_presents_is_still_recorded (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_file ("class", NULL);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  g_assert_no_errno (g_mkdir (folder, 0700));
  nb_window_join_class (NB_WINDOW (fixture->window), folder);
  answer (fixture, "Ada", "Start");
  nb_fixture_press (fixture, "Nim");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  nb_fixture_press (fixture, "Show the Answer");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  g_assert_cmpint (nb_logbook_get_result (nb_classroom_get_logbook (nb_workspace_get_classroom (
                                              nb_fixture_get_workspace (fixture))),
                                          nb_chapter_get_exercise (chapters->pdata[0], 0)),
                   ==, NB_RESULT_STUCK);
}

static void
test_a_rule_is_built_from_phrases (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_file (
      "rule.xml", "<chapter id='x'><title>X</title><step id='a' kind='conjecture' position='0 0' "
                  "grid='2 2' search='9 9' given='9' builder='yes'>"
                  "<rule claim='lost = (a = b)'>Equal</rule></step></chapter>");

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_press (fixture, "Test My Rule");
  nb_fixture_wait_for_text (
      fixture,
      "The smallest counterexample is on the board: that rule calls it P, but the next player wins.");
  nb_fixture_assert_board (fixture, "N2 + N0");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (gtk_widget_get_ancestor (
                                  nb_fixture_find_text (fixture, "is even"), GTK_TYPE_DROP_DOWN)),
                              2);
  nb_fixture_press (fixture, "Test My Rule");
  nb_fixture_wait_for_text (fixture,
                            "The search found no counterexample, in the grid or well beyond it.");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/learn/one-button-leads-through-a-presented-challenge",
                      test_one_button_leads_through_a_presented_challenge);
  nb_widget_test_add ("/learn/a-list-opens-as-a-set", test_a_list_opens_as_a_set);
  nb_widget_test_add ("/learn/a-teacher-writes-a-set", test_a_teacher_writes_a_set);
  nb_widget_test_add ("/learn/a-class-hides-the-secret-and-has-results",
                      test_a_class_hides_the_secret_and_has_results);
  nb_widget_test_add ("/learn/a-pupil-who-presents-is-still-recorded",
                      test_a_pupil_who_presents_is_still_recorded);
  nb_widget_test_add ("/learn/emphasis-shows-and-survives-the-editor",
                      test_emphasis_shows_and_survives_the_editor);
  nb_widget_test_add ("/learn/a-rule-is-built-from-phrases", test_a_rule_is_built_from_phrases);
  return g_test_run ();
}
