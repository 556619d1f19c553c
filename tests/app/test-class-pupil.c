#include "app/learn/nb-learn-pages.h"
#include "session/learn/nb-set-file.h"
#include "support/nb-class-test.h"
#include "support/nb-widget-test.h"

static NbMembership *
get_class (NbFixture *fixture)
{
  return nb_test_get_class (nb_fixture_get_workspace (fixture));
}

static char *
enrol (NbFixture *fixture, const char *folder, const char *name)
{
  nb_window_join_class (NB_WINDOW (fixture->window), folder);
  nb_fixture_wait_for_text (fixture, "Who Are You?");
  nb_fixture_type (fixture, name, TRUE);
  nb_fixture_wait_for_text (fixture, "This is your code:");
  nb_fixture_wait_for_text (fixture, nb_membership_get_code (get_class (fixture)));
  nb_fixture_press (fixture, "Start");
  return g_strdup (nb_membership_get_code (get_class (fixture)));
}

static void
assign (NbClassDesk *desk, const char *second_question, gboolean shows_answers)
{
  g_autofree char *text = g_strdup_printf (
      "<chapter id='x'><title>Week 1</title><step id='a' kind='move' position='N1 + N4'/>"
      "<step id='b' kind='move' position='N5'><question>%s</question></step></chapter>",
      second_question);
  g_autoptr (NbChapter) set = nb_file_format_parse (&nb_chapter_file_format, text, NULL);
  GArray *plan = nb_plan_new ();

  nb_plan_add (plan, set, shows_answers);
  nb_class_desk_set_plan (desk, plan);
}

static void
test_a_class_hides_the_secret (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");

  g_free (enrol (fixture, folder, "<Ada>"));
  nb_fixture_wait_for_text (fixture, "<Ada> is working here.");
  g_assert_null (nb_fixture_find_text (fixture, "Explore"));
  g_assert_null (nb_fixture_find_text (fixture, "Lab"));
  g_assert_null (nb_fixture_find_text (fixture, "Class Results"));
  gtk_widget_activate_action (nb_fixture_find_text (fixture, "Chapters"), "learn.results", NULL);
  nb_window_show_view (NB_WINDOW (fixture->window), "explore");
  nb_window_open_text (NB_WINDOW (fixture->window), "3 5 8");
  nb_fixture_press (fixture, "Nim");
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_wait_for_text (fixture, "Marienbad");
  g_assert_null (nb_fixture_find_text (fixture, "From Explore"));
  nb_fixture_press (fixture, "Sign Out");
  nb_fixture_press (fixture, "Leave the Class…");
  nb_fixture_answer (fixture, NULL, "Leave");
  nb_fixture_wait_for_text (fixture, "Class Results");
}

static void
test_a_pupil_who_presents_is_still_recorded (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  g_free (enrol (fixture, folder, "Ada"));
  nb_fixture_press (fixture, "Nim");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  nb_fixture_press (fixture, "Show the Answer");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  g_assert_cmpint (nb_logbook_get_result (nb_test_get_logbook (nb_fixture_get_workspace (fixture)),
                                          nb_chapter_get_exercise (chapters->pdata[0], 0)),
                   ==, NB_RESULT_STUCK);
}

static void
test_a_code_leads_back_to_the_last_step (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");
  NbWorkspace *teacher = nb_test_start_computer ("teacher");
  NbClassDesk *desk = nb_test_open_desk (teacher, folder);
  g_autofree char *code = NULL;

  assign (desk, "Second", TRUE);
  code = enrol (fixture, folder, "José");
  nb_fixture_press (fixture, "Week 1");
  nb_fixture_press (fixture, "Next Step");
  nb_fixture_restart (fixture);
  NB_WAIT_UNTIL (nb_membership_get_roster (get_class (fixture))->len == 1);
  nb_fixture_wait_for_text (fixture, "Who Are You?");
  g_assert_null (nb_fixture_find_text (fixture, "Explore"));
  nb_fixture_type (fixture, "jose", FALSE);
  nb_fixture_press (fixture, "I Am New Here");
  nb_fixture_wait_for_text (fixture, "Are You José?");
  nb_fixture_type (fixture, "AAA-AAA", TRUE);
  nb_fixture_wait_for_text (fixture, "Are You José?");
  g_assert_null (nb_membership_get_pupil (get_class (fixture)));
  nb_fixture_type (fixture, code, TRUE);
  nb_fixture_wait_for_text (fixture, "Second");

  /* A namesake starts afresh. */
  nb_fixture_press (fixture, "Sign Out");
  nb_fixture_type (fixture, "José", TRUE);
  nb_fixture_press (fixture, "I Am New, With the Same Name");
  nb_fixture_press (fixture, "Start");
  nb_fixture_wait_for_text (fixture, "0 of 2 steps done");
  g_assert_null (nb_fixture_find_text (fixture, "Nim"));
  NB_WAIT_UNTIL (nb_class_desk_get_rows (desk)->len == 2);
  nb_workspace_free (teacher);
}

static void
test_a_pupil_stays_in_a_set_that_is_edited (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");
  NbWorkspace *teacher = nb_test_start_computer ("teacher");
  NbClassDesk *desk = nb_test_open_desk (teacher, folder);

  assign (desk, "Second", TRUE);
  g_free (enrol (fixture, folder, "Ada"));
  nb_fixture_press (fixture, "Week 1");
  nb_fixture_wait_for_text (fixture, "Show the Answer");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_assert_board (fixture, "N0 + N4");
  assign (desk, "Reworded", FALSE);
  NB_WAIT_UNTIL (nb_fixture_find_text (fixture, "Show the Answer") == NULL);
  nb_fixture_assert_board (fixture, "N0 + N4");
  nb_fixture_press (fixture, "Next Step");
  nb_fixture_wait_for_text (fixture, "Reworded");
  nb_class_desk_set_plan (desk, nb_plan_new ());
  nb_fixture_wait_for_text (fixture,
                            "Your teacher has not assigned anything yet. It will appear here.");
  nb_class_desk_set_removed (desk, nb_test_find_row (desk, "Ada")->card->id, TRUE);
  nb_fixture_wait_for_text (fixture, "Your teacher has removed that name from the class.");
  nb_workspace_free (teacher);
}

#define WYTHOFF "Game(5,8: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))"

static char *
dup_field (NbFixture *fixture)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (nb_fixture_find (fixture, GTK_TYPE_TEXT_VIEW)), "text",
                &text, NULL);
  return text;
}

static void
set_field (NbFixture *fixture, const char *text)
{
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (nb_fixture_find (fixture, GTK_TYPE_TEXT_VIEW)), text, -1);
}

static NbFixture
invent (NbFixture *fixture)
{
  NbFixture dialog = { fixture->application };

  nb_fixture_press (fixture, "Invent a Game…");
  dialog.window = nb_test_get_last_window ();
  nb_fixture_settle (&dialog);
  return dialog;
}

/* It may close the dialog, which then cannot settle. */
static void
add_to_answer (NbFixture *dialog)
{
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (nb_fixture_find_text (dialog, "Use This Game"), GTK_TYPE_BUTTON),
      "clicked");
}

static void
assign_inventing (NbClassDesk *desk, gboolean hides_a_chapter)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (NbChapter) set = nb_file_format_parse (
      &nb_chapter_file_format,
      "<chapter id='x'><title>Yours</title><step id='a' kind='open' position='Euclid(3,2)' invent='yes'/>"
      "<step id='b' kind='open' position='Euclid(3,2)' invent='yes'/></chapter>",
      NULL);
  GArray *plan = nb_plan_new ();

  nb_plan_add (plan, set, TRUE);
  nb_plan_add (plan, chapters->pdata[0], !hides_a_chapter);
  nb_class_desk_set_plan (desk, plan);
}

static void
test_a_pupil_hands_in_an_invented_game (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");
  NbWorkspace *teacher = nb_test_start_computer ("teacher");
  NbClassDesk *desk = nb_test_open_desk (teacher, folder);
  g_autofree char *long_words = g_strnfill (590, 'w');
  g_autofree char *answer = NULL, *offered = NULL;
  NbFixture dialog;

  assign_inventing (desk, FALSE);
  g_free (enrol (fixture, folder, "Ada"));
  nb_fixture_press (fixture, "Yours");
  nb_fixture_wait_for_text (fixture, "That Is My Answer");
  set_field (fixture, "P4\nMine");
  dialog = invent (fixture);
  g_assert_null (nb_fixture_find_text (&dialog, "Explore It"));
  add_to_answer (&dialog);
  dialog = invent (fixture);
  set_field (&dialog, WYTHOFF);
  add_to_answer (&dialog);
  nb_fixture_assert_board (fixture, WYTHOFF);
  answer = dup_field (fixture);
  g_assert_cmpstr (answer, ==, "P4\nMine\n" WYTHOFF "\n");

  nb_fixture_press (fixture, "Next Step");
  nb_fixture_wait_for_text (fixture, "That Is My Answer");
  nb_fixture_assert_board (fixture, WYTHOFF);
  set_field (fixture, long_words);
  dialog = invent (fixture);
  offered = dup_field (&dialog);
  g_assert_cmpstr (offered, ==, WYTHOFF);
  add_to_answer (&dialog);
  nb_fixture_wait_for_text (
      fixture,
      "Your answer has no room for this game. Shorten it, and then choose Invent a Game again.");

  assign_inventing (desk, TRUE);
  NB_WAIT_UNTIL (!nb_classroom_shows_all_answers (
      nb_workspace_get_classroom (nb_fixture_get_workspace (fixture))));
  g_assert_true (invent (fixture).window == fixture->window);
  nb_fixture_wait_for_text (fixture, "Invent a Game is off while your teacher hides some answers.");
  nb_workspace_free (teacher);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/class-pupil/a-class-hides-the-secret", test_a_class_hides_the_secret);
  nb_widget_test_add ("/class-pupil/a-pupil-who-presents-is-still-recorded",
                      test_a_pupil_who_presents_is_still_recorded);
  nb_widget_test_add ("/class-pupil/a-code-leads-back-to-the-last-step",
                      test_a_code_leads_back_to_the_last_step);
  nb_widget_test_add ("/class-pupil/a-pupil-stays-in-a-set-that-is-edited",
                      test_a_pupil_stays_in_a_set_that_is_edited);
  nb_widget_test_add ("/class-pupil/a-pupil-hands-in-an-invented-game",
                      test_a_pupil_hands_in_an_invented_game);
  return g_test_run ();
}
