#include "app/learn/nb-lesson-page.h"
#include "app/nb-window.h"
#include "support/nb-widget-test.h"

static void
page_down (NbFixture *fixture)
{
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "lesson.page", "i",
                              1);
  nb_fixture_settle (fixture);
}

static void
test_a_clicker_goes_through_every_step (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Present");
  while (nb_fixture_find_text (fixture, "Chapters") == NULL)
    {
      nb_fixture_wait_for_text (fixture, "Show the Answer");
      page_down (fixture);
      g_assert_null (nb_fixture_find_text (fixture, "Show the Answer"));
      page_down (fixture);
    }
  nb_fixture_wait_for_text (fixture, "0 of 9 steps done");
}

static void
test_a_list_opens_as_a_set (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_file ("<week> & 1.txt", "N0\nP30 + P28\n");

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_press (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Continue");
  nb_fixture_wait_for_text (fixture,
                            "This position is beyond the solver, so its answer is not known.");
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_wait_for_text (fixture, "<week> & 1");
  nb_fixture_wait_for_text (fixture, "1 of 2 steps done");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/learn/a-clicker-goes-through-every-step",
                      test_a_clicker_goes_through_every_step);
  nb_widget_test_add ("/learn/a-list-opens-as-a-set", test_a_list_opens_as_a_set);
  return g_test_run ();
}
