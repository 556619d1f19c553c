#include "app/learn/editor/nb-editor-parts.h"
#include "app/learn/nb-learn-pages.h"
#include "app/learn/room/nb-room-tools.h"
#include "app/nb-views.h"
#include "app/nb-window-private.h"
#include "app/nb-window.h"
#include "app/widgets/nb-figure-view.h"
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
  nb_fixture_press (fixture, "Words");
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
  nb_fixture_press (fixture, "Steps");
  nb_fixture_press (fixture, "Add a Step");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (fixture->window))),
                         "Kyles 3");
  nb_fixture_settle (fixture);
  nb_fixture_assert_board (fixture, "N3 + N4");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (fixture->window))), "2 2");
  nb_fixture_wait_for_text (fixture,
                            "Answer: The previous player wins, whatever the next player does.");
  nb_fixture_press (fixture, "Steps");
  nb_fixture_press (fixture, "Move Up");
  nb_fixture_press (fixture, "Remove This Step");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_press (fixture, "Try It");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Back to the Editor");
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
  /* The hint outlasts the change to a full screen, and the solver's answer. */
  NB_WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (fixture->window))
                 && nb_fixture_get_table (fixture)->analysis->outcome != NB_OUTCOME_UNKNOWN);
  nb_fixture_settle (fixture);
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
choose_item (NbFixture *fixture, const char *shown, const char *wanted)
{
  GtkDropDown *choice;
  guint index = 0;

  nb_fixture_wait_for_text (fixture, shown);
  choice = GTK_DROP_DOWN (
      gtk_widget_get_ancestor (nb_fixture_find_text (fixture, shown), GTK_TYPE_DROP_DOWN));
  while (!g_str_equal (
      gtk_string_list_get_string (GTK_STRING_LIST (gtk_drop_down_get_model (choice)), index),
      wanted))
    index++;
  gtk_drop_down_set_selected (choice, index);
  nb_fixture_settle (fixture);
}

static void
test_a_teacher_makes_a_grid_and_a_pupil_finds_its_rule (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *tab;

  nb_fixture_shrink (fixture, 1024, 768);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "New Set");
  choose_item (fixture, "Who wins?", "Fill in a grid");
  choose_item (fixture, "is even", "is □ more than");
  nb_fixture_wait_for_text (fixture, "than");
  nb_fixture_press (fixture, "Add This Rule");
  nb_fixture_wait_for_text (fixture, "Counterexample: 0 chips + 0 chips");
  nb_fixture_press (fixture, "Remove This Rule");
  choose_item (fixture, "the size of A", "the size of B");
  choose_item (fixture, "is", "equals");
  g_assert_null (nb_fixture_find_text (fixture, "than"));
  nb_fixture_press (fixture, "Add This Rule");
  nb_fixture_wait_for_text (fixture, "No counterexample was found");
  nb_fixture_settle (fixture);
  tab = nb_fixture_find (fixture, NB_TYPE_QUESTION_TAB);
  g_assert_cmpint (gtk_widget_get_width (tab), <=,
                   gtk_widget_get_width (gtk_widget_get_ancestor (tab, GTK_TYPE_STACK)));
  /* The wheel scrolls that long tab, and changes none of its numbers. */
  g_assert_cmpint (
      gtk_event_controller_get_propagation_phase (nb_widget_get_controller (
          nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON), GTK_TYPE_EVENT_CONTROLLER_SCROLL)),
      ==, GTK_PHASE_NONE);

  nb_fixture_press (fixture, "Try It");
  nb_fixture_press (fixture, "P: the previous player");
  nb_fixture_wait_for_text (fixture, "Right. Mark 3 more, and Nimbers can fill in the rest.");
  for (guint i = 0; i < 3; i++)
    nb_fixture_press (fixture, "N: the next player");
  nb_fixture_press (fixture, "Fill In the Rest");
  nb_fixture_press (fixture, "Test My Rule");
  nb_fixture_wait_for_text (
      fixture,
      "The smallest counterexample is on the board: that rule calls it P, but the next player wins.");
  nb_fixture_assert_board (fixture, "N0 + N1");
  choose_item (fixture, "the size of A", "the size of B");
  choose_item (fixture, "is even", "equals");
  nb_fixture_press (fixture, "Test My Rule");
  nb_fixture_wait_for_text (fixture,
                            "The search found no counterexample, in the grid or well beyond it.");
}

static void
test_an_explanation_is_recorded_on_the_table (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "New Set");
  nb_fixture_press (fixture, "Explain");
  nb_fixture_press (fixture, "Add a Sentence");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (
                                gtk_window_get_focus (GTK_WINDOW (fixture->window)))),
                            "Make them equal.", -1);
  nb_fixture_click_place (fixture, 1, 3);
  nb_fixture_press (fixture, "Mirror");
  nb_fixture_press (fixture, "Try It");
  nb_fixture_press (fixture, "Show the Answer");
  nb_fixture_press (fixture, "Tell Me More");
  nb_fixture_wait_for_text (fixture, "Make them equal.");
  nb_fixture_assert_board (fixture, "N3 + N3");
  g_assert_cmpint (nb_fixture_get_table (fixture)->reveal, ==, NB_REVEAL_MIRROR);
}

static void
test_a_slide_can_be_words_alone (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_file (
      "talk.xml", "<chapter id='x' version='2'><title>X</title>"
                  "<step id='a' kind='slide' position='4 4'><title>A &amp; &lt;b></title>"
                  "<text>No luck.</text><reason at='start'>Copy.</reason></step></chapter>");
  const char *option = "Words only, with no table";

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, "No luck.");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "learn.edit", NULL);
  nb_fixture_press (fixture, "Task");
  nb_fixture_wait_for_text (fixture, option);
  adw_action_row_activate (ADW_ACTION_ROW (
      gtk_widget_get_ancestor (nb_fixture_find_text (fixture, option), ADW_TYPE_ACTION_ROW)));
  nb_fixture_wait_for_text (fixture, "A & <b>\n\nNo luck.");
  nb_fixture_restart (fixture);

  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "X");
  nb_fixture_wait_for_text (fixture, "A & <b>\n\nNo luck.");
  g_assert_null (nb_widget_find (fixture->window, NB_TYPE_BOARD));
  g_assert_null (nb_fixture_find_text (fixture, "Last move wins"));
  nb_fixture_press (fixture, "Tell Me More");
  nb_fixture_assert_board (fixture, "N4 + N4");
}

static void
open_nim_step (NbFixture *fixture, int index)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Nim");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "learn.turn", "i",
                              index);
  nb_fixture_settle (fixture);
}

static graphene_rect_t
locate (NbFixture *fixture, const char *text)
{
  graphene_rect_t box;

  nb_fixture_wait_for_text (fixture, text);
  nb_fixture_settle (fixture);
  g_assert_true (
      gtk_widget_compute_bounds (nb_fixture_find_text (fixture, text), fixture->window, &box));
  return box;
}

static void
test_a_presentation_follows_the_class (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = g_settings_new (NB_APP_ID);
  g_auto (GStrv) found = NULL;
  graphene_rect_t before, after;

  open_nim_step (fixture, 8);
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  NB_WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (fixture->window)));
  nb_fixture_press (fixture, "P List");
  before = locate (fixture, "The previous player wins");
  nb_fixture_click_place (fixture, 2, 6);
  after = locate (fixture, "The previous player wins");
  g_assert_true (graphene_rect_equal (&before, &after));
  NB_WAIT_UNTIL (nb_fixture_get_table (fixture)->analysis->outcome == NB_OUTCOME_P);
  nb_fixture_press (fixture, "Add What Is on the Table");
  found = g_settings_get_strv (settings, "shared-p-positions");
  g_assert_cmpstrv (found, ((const char *[]){ "N3 + N5 + N6", NULL }));

  nb_fixture_press (fixture, "Votes");
  nb_fixture_wait_for_text (fixture, "Add an Answer");
  nb_fixture_press (fixture, "Scratch Table");
  nb_fixture_press (fixture, "Back to the Step");
  nb_fixture_press (fixture, "Leave It Open");
  nb_fixture_wait_for_text (fixture, "Flipping Disks");
  nb_fixture_press (fixture, "Skip");
  nb_fixture_wait_for_text (fixture, "The One Rule");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

static void
test_votes_leave_a_grid_where_it_is (NbFixture *fixture, gconstpointer data)
{
  graphene_rect_t before, after, last;
  GtkWidget *grid;

  open_nim_step (fixture, 6);
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  NB_WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (fixture->window)));
  locate (fixture, "Fill In the Rest");
  grid = nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW);
  g_assert_true (gtk_widget_compute_bounds (grid, fixture->window, &before));
  nb_fixture_press (fixture, "Votes");
  locate (fixture, "Add an Answer");
  g_assert_true (gtk_widget_compute_bounds (grid, fixture->window, &after));
  g_assert_true (graphene_rect_equal (&before, &after));

  /* With both there is no room, and the one that was opened last comes into sight. */
  nb_fixture_press (fixture, "P List");
  locate (fixture, "Add What Is on the Table");
  last = locate (fixture, "Add What Is on the Table");
  g_assert_cmpfloat (last.origin.y + last.size.height, <, locate (fixture, "Skip").origin.y);
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

static void
turn_page (NbFixture *fixture, int by)
{
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "lesson.page", "i",
                              by);
  nb_fixture_settle (fixture);
}

static void
test_a_presentation_keeps_the_work_of_the_class (NbFixture *fixture, gconstpointer data)
{
  open_nim_step (fixture, 6);
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  nb_fixture_press (fixture, "Votes");
  nb_fixture_wait_for_text (fixture, "Fill In the Rest");
  gtk_spin_button_set_value (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON), 9);
  nb_fixture_press (fixture, "P: the previous player");
  /* The next cell has a vote of its own. */
  g_assert_cmpint (
      gtk_spin_button_get_value_as_int (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON)), ==, 0);
  gtk_spin_button_set_value (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON), 4);
  nb_fixture_assert_board (fixture, "N1 + N0");

  nb_fixture_press (fixture, "Skip");
  turn_page (fixture, -1);
  nb_fixture_assert_board (fixture, "N1 + N0");
  g_assert_cmpint (
      gtk_spin_button_get_value_as_int (nb_fixture_find (fixture, GTK_TYPE_SPIN_BUTTON)), ==, 4);
  nb_fixture_press (fixture, "Show the Answer");
  turn_page (fixture, -1);
  nb_fixture_assert_board (fixture, "N1 + N0");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

static void
choose_step (NbFixture *fixture, guint index)
{
  nb_fixture_wait_for_text (fixture, "Skip");
  gtk_drop_down_set_selected (
      nb_widget_find (nb_fixture_find (fixture, NB_TYPE_LECTERN), GTK_TYPE_DROP_DOWN), index);
  nb_fixture_settle (fixture);
}

static void
test_a_presentation_returns_from_another_lesson (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Nimbers and Sums");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  choose_step (fixture, 4);
  nb_fixture_wait_for_text (fixture, "What is its nimber?");
  gtk_widget_grab_focus (nb_fixture_find (fixture, GTK_TYPE_ENTRY));
  nb_fixture_type (fixture, "0", TRUE);
  nb_fixture_assert_board (fixture, "S0(2,3)");
  turn_page (fixture, 1);
  turn_page (fixture, -1);
  nb_fixture_assert_board (fixture, "S0(2,3)");

  choose_step (fixture, 14);
  nb_fixture_wait_for_text (fixture, "Your turn");
  while (nb_fixture_find_text (fixture, "Last move loses") == NULL)
    turn_page (fixture, 1);
  turn_page (fixture, -1);
  nb_fixture_wait_for_text (fixture, "Last move wins");
  choose_step (fixture, 9);
  choose_step (fixture, 4);
  nb_fixture_assert_board (fixture, "S0(2,3)");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
}

static void
test_learn_continues_where_it_was_left (NbFixture *fixture, gconstpointer data)
{
  GtkWidget *notes;
  graphene_rect_t hint;

  open_nim_step (fixture, 6);
  nb_fixture_press (fixture, "P: the previous player");
  nb_fixture_restart (fixture);
  nb_fixture_shrink (fixture, 1024, 768);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Continue");
  nb_fixture_wait_for_text (fixture, "Who wins this one?");
  gtk_expander_set_expanded (nb_fixture_find (fixture, GTK_TYPE_EXPANDER), TRUE);
  hint = locate (fixture, "Hint");
  g_assert_cmpfloat (hint.origin.y + hint.size.height, <, gtk_widget_get_height (fixture->window));

  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "learn.notes", NULL);
  notes = nb_test_get_last_window ();
  NB_WAIT_UNTIL (nb_widget_find_text (notes, "Usual Mistakes") != NULL);
  gtk_window_destroy (GTK_WINDOW (notes));
}

static void
test_back_returns_to_the_card (NbFixture *fixture, gconstpointer data)
{
  graphene_rect_t card;

  nb_fixture_shrink (fixture, 1024, 768);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "A Game of Your Own");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "view.back", NULL);
  NB_WAIT_UNTIL (gtk_widget_has_focus (gtk_widget_get_ancestor (
      nb_fixture_find_text (fixture, "A Game of Your Own"), GTK_TYPE_BUTTON)));
  card = locate (fixture, "A Game of Your Own");
  g_assert_cmpfloat (card.origin.y, <, gtk_widget_get_height (fixture->window));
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
  nb_widget_test_add ("/learn/a-teacher-makes-a-grid-and-a-pupil-finds-its-rule",
                      test_a_teacher_makes_a_grid_and_a_pupil_finds_its_rule);
  nb_widget_test_add ("/learn/an-explanation-is-recorded-on-the-table",
                      test_an_explanation_is_recorded_on_the_table);
  nb_widget_test_add ("/learn/a-presentation-follows-the-class",
                      test_a_presentation_follows_the_class);
  nb_widget_test_add ("/learn/a-slide-can-be-words-alone", test_a_slide_can_be_words_alone);
  nb_widget_test_add ("/learn/votes-leave-a-grid-where-it-is", test_votes_leave_a_grid_where_it_is);
  nb_widget_test_add ("/learn/a-presentation-keeps-the-work-of-the-class",
                      test_a_presentation_keeps_the_work_of_the_class);
  nb_widget_test_add ("/learn/a-presentation-returns-from-another-lesson",
                      test_a_presentation_returns_from_another_lesson);
  nb_widget_test_add ("/learn/learn-continues-where-it-was-left",
                      test_learn_continues_where_it_was_left);
  nb_widget_test_add ("/learn/back-returns-to-the-card", test_back_returns_to_the_card);
  return g_test_run ();
}
