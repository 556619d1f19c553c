#include "app/nb-window.h"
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

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/lab/word-and-board-follow-each-other",
                      test_word_and_board_follow_each_other);
  nb_widget_test_add ("/lab/every-page-computes", test_every_page_computes);
  nb_widget_test_add ("/lab/long-work-can-be-stopped", test_long_work_can_be_stopped);
  nb_widget_test_add ("/lab/keyboard-takes-two-pins", test_keyboard_takes_two_pins);
  return g_test_run ();
}
