#include "app/learn/nb-learn-pages.h"
#include "app/stage/nb-hint-button.h"
#include "support/nb-widget-test.h"

static gboolean shows_answers;

/* The linker puts this in place of what the teacher chose. */
gboolean ask_the_teacher (NbClassroom *classroom,
                          const NbChapter *chapter) __asm__("__wrap_nb_classroom_shows_answers");

gboolean
ask_the_teacher (NbClassroom *classroom, const NbChapter *chapter)
{
  return shows_answers;
}

static void
set_showing (NbFixture *fixture, gboolean showing)
{
  shows_answers = showing;
  g_signal_emit_by_name (nb_workspace_get_classroom (nb_fixture_get_workspace (fixture)),
                         "changed");
  nb_fixture_settle (fixture);
}

static void
open_hidden (NbFixture *fixture, const char *steps, const char *awaited)
{
  g_autofree char *text = g_strdup_printf ("<chapter id='x'><title>X</title>%s</chapter>", steps);
  g_autofree char *path = nb_test_make_file ("week.xml", text);

  shows_answers = FALSE;
  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, awaited);
}

static void
test_only_written_hints_are_given (NbFixture *fixture, gconstpointer data)
{
  open_hidden (fixture, "<step id='a' kind='who-wins' position='N1 + N2'><hint>Look</hint></step>",
               "The next player wins");
  g_assert_null (nb_fixture_find_text (fixture, "Show the Answer"));
  nb_fixture_press (fixture, "Hint");
  nb_fixture_wait_for_text (fixture, "Look");
  nb_fixture_press (fixture, "The next player wins");
  nb_fixture_wait_for_text (fixture, "Change My Answer");
  g_assert_null (nb_widget_find (fixture->window, NB_TYPE_HINT_BUTTON));

  set_showing (fixture, TRUE);
  g_assert_nonnull (nb_widget_find (fixture->window, NB_TYPE_HINT_BUTTON));
  nb_fixture_press (fixture, "Show the Answer");
  nb_fixture_wait_for_text (fixture, "Tell Me More");
  set_showing (fixture, FALSE);
  nb_fixture_wait_for_text (fixture, "Who wins?");
  g_assert_null (nb_fixture_find_text (fixture, "Tell Me More"));
}

static void
test_presenting_tells_nothing (NbFixture *fixture, gconstpointer data)
{
  open_hidden (
      fixture,
      "<step id='a' kind='nimber'><case position='N1'/><case position='N2'/></step><step id='b' kind='nimber' position='N3'/>",
      "What is its nimber?");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  nb_fixture_settle (fixture);
  g_assert_null (nb_fixture_find_text (fixture, "Show the Answer"));
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE), "lesson.page", "i",
                              1);
  nb_fixture_wait_for_text (fixture, "What is its nimber?");
  nb_fixture_assert_board (fixture, "N3");
}

static void
test_solving_earns_the_explanation (NbFixture *fixture, gconstpointer data)
{
  open_hidden (fixture, "<step id='a' kind='move' position='N2 + N2'><reason>Copy</reason></step>",
               "There Is No Such Move");
  nb_fixture_press (fixture, "There Is No Such Move");
  nb_fixture_press (fixture, "Tell Me More");
  g_assert_nonnull (nb_fixture_find_text (fixture, "Copy"));
}

static void
test_a_task_names_no_winning_move (NbFixture *fixture, gconstpointer data)
{
  NbWorkspace *workspace = nb_fixture_get_workspace (fixture);
  g_autoptr (NbTask) task = NULL;
  const NbTaskState *state;

  open_hidden (fixture, "<step id='a' kind='move' position='N3'/>", "Your move");
  task = nb_task_new (nb_workspace_get_worker (workspace), nb_workspace_get_classroom (workspace),
                      nb_lesson_page_get_exercise (nb_fixture_find (fixture, NB_TYPE_LESSON_PAGE)));
  state = nb_task_get_state (task);
  nb_task_set_running (task, TRUE);
  NB_WAIT_UNTIL (state->solution != NULL);
  nb_task_explain (task);
  g_assert_false (state->explained);
  nb_task_move (task, nb_test_find_move (state->line->current->position, 0, "N2"));
  NB_WAIT_UNTIL (state->analysis->wins->len > 0);
  g_assert_null (strstr (state->message, "Take 2"));
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/hidden/only-written-hints-are-given", test_only_written_hints_are_given);
  nb_widget_test_add ("/hidden/presenting-tells-nothing", test_presenting_tells_nothing);
  nb_widget_test_add ("/hidden/solving-earns-the-explanation", test_solving_earns_the_explanation);
  nb_widget_test_add ("/hidden/a-task-names-no-winning-move", test_a_task_names_no_winning_move);
  return g_test_run ();
}
