#include "app/lab/nb-lab-pages.h"
#include "app/nb-window.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-figure-view.h"
#include "support/nb-widget-test.h"

static void
open_page (NbFixture *fixture, const char *title)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_press (fixture, title);
}

static void
test_word_and_board_follow_each_other (NbFixture *fixture, gconstpointer data)
{

  open_page (fixture, "Dyck Words");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_press (fixture, "T");
  nb_fixture_press (fixture, "Mirror");
  nb_fixture_assert_board (fixture, "UUUUUDDDUUDDDUDD");
  g_assert_cmpstr (
      nb_figure_view_get_figure (nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW))->summary, ==,
      "UUUUUDDDUUDDDUDD");
  nb_fixture_press (fixture, "Open in Explore");
  nb_fixture_assert_board (fixture, "UUUUUDDDUUDDDUDD");
}

static void
test_every_page_computes (NbFixture *fixture, gconstpointer data)
{
  open_page (fixture, "Isomorphism");
  nb_fixture_wait_for_text (fixture,
                            "Showing 1 to 9 of 9 classes, each with its nimber and its size.");
  g_signal_emit_by_name (nb_fixture_find (fixture, NB_TYPE_FIGURE_VIEW), "choose", 1);
  nb_fixture_assert_board (fixture, "UUDDUUUDDD");
  open_page (fixture, "Census");
  nb_fixture_wait_for_text (fixture, "Growth");
  open_page (fixture, "Conjectures");
  nb_fixture_wait_for_text (fixture, "It first fails at size 14, where 1 state breaks it.");
  nb_fixture_wait_for_text (fixture, "Spread of Nimbers");
  open_page (fixture, "Sequences");
  nb_fixture_wait_for_text (fixture, "Proved: the least period is 12, and the least preperiod 71.");
}

static void
test_long_work_can_be_stopped (NbFixture *fixture, gconstpointer data)
{
  open_page (fixture, "Census");
  nb_fixture_press (fixture, "Check by the Definition");
  nb_fixture_press (fixture, "Stop");
  nb_fixture_wait_for_text (fixture, "Resume");
}

static void
test_keyboard_takes_two_pins (NbFixture *fixture, gconstpointer data)
{
  nb_window_open_text (NB_WINDOW (fixture->window), "Kayles 5");
  nb_fixture_press_key (fixture, 0, GDK_KEY_Right);
  nb_fixture_press_key (fixture, 0, GDK_KEY_Right);
  nb_widget_press_key (nb_widget_find_site (fixture->window, 0), GDK_KEY_Right, GDK_SHIFT_MASK);
  nb_fixture_press_key (fixture, 0, GDK_KEY_Return);
  nb_fixture_assert_board (fixture, "O1(0.77) + O2(0.77)");
}

static GtkEditable *
get_field (NbFixture *fixture, const char *id)
{
  return GTK_EDITABLE (gtk_widget_get_template_child (
      nb_fixture_find (fixture, NB_TYPE_QUESTION_FORM), NB_TYPE_QUESTION_FORM, id));
}

static void
ask (NbFixture *fixture, const char *claim)
{
  gtk_editable_set_text (get_field (fixture, "claim"), claim);
  g_signal_emit_by_name (get_field (fixture, "claim"), "activate");
}

static void
test_a_question_is_answered_and_kept (NbFixture *fixture, gconstpointer data)
{
  const char *answer = "It first fails at size 2, where 1 state breaks it.";
  GtkWidget *page;

  open_page (fixture, "Search");
  nb_fixture_press (fixture, "symmetric");
  g_assert_cmpstr (gtk_editable_get_text (get_field (fixture, "where")), ==, "symmetric");
  ask (fixture, "1/chips < 2");
  nb_fixture_wait_for_text (
      fixture, "At character 2: This divides by zero. That happens in the state UDUD.");
  ask (fixture, "nimber <= 1");
  nb_fixture_wait_for_text (fixture, answer);

  page = nb_fixture_find (fixture, NB_TYPE_SEARCH_PAGE);
  gtk_editable_set_text (
      GTK_EDITABLE (gtk_widget_get_template_child (page, NB_TYPE_SEARCH_PAGE, "name")), "<Mine>");
  g_signal_emit_by_name (gtk_widget_get_template_child (page, NB_TYPE_SEARCH_PAGE, "name"),
                         "activate");
  gtk_editable_set_text (get_field (fixture, "claim"), "nimber");
  nb_fixture_settle (fixture);
  g_assert_null (nb_fixture_find_text (fixture, answer));

  nb_fixture_restart (fixture);
  open_page (fixture, "Conjectures");
  nb_fixture_wait_for_text (fixture, "<Mine>");
  nb_fixture_wait_for_text (fixture, answer);
  nb_fixture_press (fixture, "Delete This Question");
  g_assert_null (nb_fixture_find_text (fixture, "<Mine>"));
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_CONJECTURES_PAGE), "lab.restore",
                              NULL);
  nb_fixture_wait_for_text (fixture, "<Mine>");
  nb_fixture_press (fixture, "Open in Search");
  g_assert_cmpstr (gtk_editable_get_text (get_field (fixture, "claim")), ==, "nimber <= 1");
}

static GtkWidget *
find_export_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    if (NB_IS_EXPORT_DIALOG (window->data))
      return window->data;
  return NULL;
}

static void
switch_off_and_close (const char *mark)
{
  GtkWidget *dialog = find_export_dialog ();

  nb_window_settle (dialog);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_widget_get_ancestor (
                                   nb_widget_find_text (dialog, mark), GTK_TYPE_CHECK_BUTTON)),
                               FALSE);
  nb_window_settle (dialog);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_figures_offer_their_marks (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_enter (fixture, "N2 + N3");
  nb_fixture_click_place (fixture, 1, 2);
  nb_fixture_press (fixture, "Export This Line of Play");
  switch_off_and_close ("Who wins (P or N)");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "game.export-figure", NULL);
  switch_off_and_close ("Nimbers");
  nb_fixture_press (fixture, "Map");
  nb_fixture_press (fixture, "Export for a Paper");
  switch_off_and_close ("The present position");
  nb_fixture_assert_board (fixture, "N2 + N2");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/lab/word-and-board-follow-each-other",
                      test_word_and_board_follow_each_other);
  nb_widget_test_add ("/lab/every-page-computes", test_every_page_computes);
  nb_widget_test_add ("/lab/long-work-can-be-stopped", test_long_work_can_be_stopped);
  nb_widget_test_add ("/lab/keyboard-takes-two-pins", test_keyboard_takes_two_pins);
  nb_widget_test_add ("/lab/a-question-is-answered-and-kept", test_a_question_is_answered_and_kept);
  nb_widget_test_add ("/lab/figures-offer-their-marks", test_figures_offer_their_marks);
  return g_test_run ();
}
