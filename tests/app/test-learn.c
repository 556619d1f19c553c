#include "app/learn/nb-learn-pages.h"
#include "app/nb-views.h"
#include "app/nb-window-private.h"
#include "app/nb-window.h"
#include "session/learn/nb-set-file.h"
#include "support/nb-widget-test.h"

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
  nb_fixture_assert_board (fixture, "N3 + N5");
  nb_fixture_press (fixture, "Tell Me More");
  nb_fixture_assert_board (fixture, "N3 + N3");
  nb_assert_position (nb_fixture_get_table (fixture)->shown->start, "N3 + N5");

  while (nb_fixture_find_text (fixture, "Tell Me More") != NULL)
    nb_fixture_press (fixture, "Tell Me More");
  nb_fixture_press (fixture, "Next Position");
  nb_fixture_wait_for_text (fixture, "Who wins any two unequal heaps, of n and m chips?");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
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
  nb_widget_test_add ("/learn/emphasis-shows-and-survives-the-editor",
                      test_emphasis_shows_and_survives_the_editor);
  nb_widget_test_add ("/learn/a-rule-is-built-from-phrases", test_a_rule_is_built_from_phrases);
  return g_test_run ();
}
