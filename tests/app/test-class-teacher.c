#include "app/learn/class/nb-desk-pages.h"
#include "app/learn/class/nb-name-list.h"
#include "app/learn/thinking/nb-thinking.h"
#include "paint/print/nb-code-slips.h"
#include "paint/print/nb-page.h"
#include "support/nb-class-test.h"
#include "support/nb-widget-test.h"

static NbClassDesk *
get_desk (NbFixture *fixture, const char *folder)
{
  return nb_test_get_desk (nb_fixture_get_workspace (fixture), folder);
}

static void
open_results (NbFixture *fixture, const char *folder)
{
  g_settings_set_value (nb_application_get_settings (fixture->application), "class-folder",
                        g_variant_new_bytestring (folder));
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Class Results");
}

static void
type_twice (NbFixture *fixture, const char *first, const char *second)
{
  nb_fixture_type (fixture, first, TRUE);
  nb_fixture_type (fixture, second, TRUE);
}

static char *
open_class_of (NbFixture *fixture, const char *const *names)
{
  char *folder = nb_test_make_class_folder ("class");
  NbClassDesk *desk = nb_test_open_desk (nb_fixture_get_workspace (fixture), folder);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (NbPupil) pupil = nb_pupil_new (names[i]);

      nb_pupil_get_work (pupil, "nim/rules")->attempts = i;
      nb_test_put_pupil (folder, pupil);
    }
  open_results (fixture, folder);
  NB_WAIT_UNTIL (nb_class_desk_get_rows (desk)->len == g_strv_length ((GStrv) names));
  nb_fixture_settle (fixture);
  return folder;
}

static void
test_only_the_password_opens_a_class (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");

  open_results (fixture, folder);
  nb_fixture_wait_for_text (fixture, "Set Up the Class");
  nb_fixture_type (fixture, "<7b> & co", TRUE);
  type_twice (fixture, "short", "short");
  nb_fixture_wait_for_text (fixture, "A password needs at least eight characters.");
  nb_fixture_type (fixture, NB_TEST_PASSWORD, TRUE);
  nb_fixture_wait_for_text (fixture, "The two passwords differ.");
  nb_fixture_press (fixture, "Another Class…");
  nb_fixture_press (fixture, "Back");
  nb_fixture_press (fixture, "Class Results");
  nb_fixture_type (fixture, "<7b> & co", TRUE);
  type_twice (fixture, NB_TEST_PASSWORD, NB_TEST_PASSWORD);
  nb_fixture_wait_for_text (fixture, "No Pupil Has Joined Yet");

  nb_fixture_restart (fixture);
  open_results (fixture, folder);
  nb_fixture_wait_for_text (fixture, "<7b> & co");
  nb_fixture_type (fixture, "wrong horse", TRUE);
  nb_fixture_wait_for_text (fixture, "That is not the password of this class.");
  nb_fixture_press (fixture, "I Forgot the Password");
  type_twice (fixture, "another horse", "another horse");
  nb_fixture_wait_for_text (fixture, "No Pupil Has Joined Yet");
  gtk_widget_activate_action (nb_fixture_find_text (fixture, "0 pupils"), "class.lock", NULL);
  nb_fixture_type (fixture, "another horse", TRUE);
  nb_fixture_wait_for_text (fixture, "No Pupil Has Joined Yet");
}

static void
click_cell (NbFixture *fixture, NbGridCell cell)
{
  NbResultsTable *table = nb_fixture_find (fixture, NB_TYPE_RESULTS_TABLE);
  NbRect place = nb_results_grid_locate (nb_results_table_get_grid (table), cell);

  nb_widget_click (GTK_WIDGET (table),
                   (NbPoint){ nb_rect_get_middle (place).x, place.y + place.height - 4 });
  nb_fixture_settle (fixture);
}

static void
test_a_cell_replays_and_a_step_compares (NbFixture *fixture, gconstpointer data)
{
  NbResultsTable *table;
  const NbResultsGrid *grid;
  NbRect last;

  g_free (open_class_of (fixture, (const char *[]){ "Pupil 10", "<b>Al", "Pupil 2", NULL }));
  click_cell (fixture, (NbGridCell){ 2, 0 });
  g_assert_nonnull (nb_fixture_find (fixture, NB_TYPE_REPLAY_PAGE));
  nb_fixture_wait_for_text (fixture, "Pupil 10");
  nb_fixture_press (fixture, "Back");
  click_cell (fixture, (NbGridCell){ NB_HEADING_ROW, 1 });
  nb_fixture_wait_for_text (fixture, "Answers from 0 of 3 pupils");
  nb_fixture_press (fixture, "Back");

  nb_fixture_shrink (fixture, 360, 640);
  table = nb_fixture_find (fixture, NB_TYPE_RESULTS_TABLE);
  nb_widget_press_key (GTK_WIDGET (table), GDK_KEY_End, 0);
  nb_widget_press_key (GTK_WIDGET (table), GDK_KEY_Page_Down, 0);
  grid = nb_results_table_get_grid (table);
  last = nb_results_grid_locate (grid, (NbGridCell){ 2, (int) grid->ids->len - 1 });
  g_assert_true (nb_rect_equal (nb_rect_unite (last, grid->body), grid->body));
  nb_widget_press_key (GTK_WIDGET (table), GDK_KEY_Return, 0);
  nb_fixture_wait_for_text (fixture, "Pupil 10");
}

static void
select_pupil (NbFixture *fixture, guint index)
{
  GtkListView *list =
      nb_widget_find (nb_fixture_find (fixture, NB_TYPE_NAME_LIST), GTK_TYPE_LIST_VIEW);

  gtk_selection_model_select_item (gtk_list_view_get_model (list), index, TRUE);
  nb_fixture_settle (fixture);
}

static void
test_pupils_are_renamed_merged_and_removed (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = open_class_of (fixture, (const char *[]){ "Al", "Jose", "José", NULL });
  GtkWidget *toast;

  g_assert_true (g_str_has_suffix (
      ((NbResultRow *) nb_class_desk_get_rows (get_desk (fixture, folder))->pdata[2])->pupil->name,
      " (2)"));
  nb_fixture_press (fixture, "Pupils");
  g_assert_null (nb_fixture_find_text (fixture, "K7M-4XP"));
  select_pupil (fixture, 0);
  nb_fixture_wait_for_text (fixture, "K7M-4XP");
  nb_fixture_press (fixture, "Rename…");
  nb_fixture_answer (fixture, "Zoe", "Rename");
  g_assert_nonnull (nb_test_find_row (get_desk (fixture, folder), "Zoe"));
  nb_fixture_press (fixture, "Remove…");
  nb_fixture_answer (fixture, NULL, "Remove");
  nb_fixture_wait_for_text (fixture, "2 pupils");
  toast =
      gtk_widget_get_ancestor (nb_fixture_find_text (fixture, "Zoe was removed from the class."),
                               g_type_from_name ("AdwToastWidget"));
  g_signal_emit_by_name (nb_widget_find (toast, GTK_TYPE_BUTTON), "clicked");
  nb_fixture_wait_for_text (fixture, "3 pupils");
  select_pupil (fixture, 0);
  nb_fixture_press (fixture, "Merge…");
  nb_fixture_answer (fixture, NULL, "Merge");
  nb_fixture_wait_for_text (fixture, "2 pupils");
  g_assert_cmpuint (
      nb_pupil_get_work (
          ((NbResultRow *) nb_class_desk_get_rows (get_desk (fixture, folder))->pdata[0])->pupil,
          "nim/rules")
          ->attempts,
      ==, 2);
}

static void
test_chapters_are_assigned_in_order (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = open_class_of (fixture, (const char *[]){ "Al", NULL });
  const GArray *plan;

  nb_fixture_press (fixture, "Assign");
  nb_fixture_press (fixture, "Move Down");
  gtk_check_button_set_active (nb_fixture_find (fixture, GTK_TYPE_CHECK_BUTTON), FALSE);
  plan = nb_class_desk_get_plan (get_desk (fixture, folder));
  g_assert_cmpstr (nb_chapter_get_title (g_array_index (plan, NbAssignment, 0).chapter), ==, "Jim");
  g_assert_false (g_array_index (plan, NbAssignment, 0).shows_answers);
  g_assert_true (g_array_index (plan, NbAssignment, 1).shows_answers);
  nb_fixture_press (fixture, "Hide All");
  nb_fixture_wait_for_text (fixture, "Pupils see no chapter yet. Assign one from below.");
  g_assert_cmpuint (nb_class_desk_get_plan (get_desk (fixture, folder))->len, ==, 0);
}

static void
test_slips_fill_pages (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = open_class_of (fixture, (const char *[]){ "<b>Al", NULL });
  cairo_surface_t *paper = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (paper);
  NbRect ink;

  g_assert_cmpuint (nb_code_slips_count_pages (24, NB_PAPER_A4), ==, 1);
  g_assert_cmpuint (nb_code_slips_count_pages (25, NB_PAPER_A4), ==, 2);
  nb_code_slips_paint_page (nb_class_desk_get_rows (get_desk (fixture, folder)), "7b", NB_PAPER_A4,
                            0, cr);
  cairo_recording_surface_ink_extents (paper, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat (ink.width, >, 100);
  g_assert_cmpfloat (ink.x + ink.width, <, NB_PAPER_A4.width / 2);
  cairo_destroy (cr);
  cairo_surface_destroy (paper);
}

static void
test_results_open_on_the_last_work_and_show_an_invention (NbFixture *fixture, gconstpointer data)
{
  static const char game[] = "Game(5,8: (a,b) -> (a-k,b); (a-k,b-k))";
  g_autofree char *folder = nb_test_make_class_folder ("class");
  NbClassDesk *desk = nb_test_open_desk (nb_fixture_get_workspace (fixture), folder);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (NbLogbook) logbook = g_object_new (NB_TYPE_LOGBOOK, NULL);
  g_autoptr (NbPupil) pupil = nb_pupil_new ("Ada");
  g_autofree char *answer = g_strconcat ("Mine\n", game, NULL);
  NbExercise step = { 0 };

  for (guint i = 0; step.chapter == NULL; i++)
    step = nb_chapter_find_exercise (chapters->pdata[i], "own-game/invent");
  nb_logbook_set_pupil (logbook, pupil);
  nb_logbook_add_try (logbook, step,
                      (NbTry){ .slot = NB_TRY_WHY, .kind = NB_TRY_WHY, .answer = answer });
  nb_logbook_set_last_step (logbook, step);
  nb_test_put_pupil (folder, pupil);
  open_results (fixture, folder);
  NB_WAIT_UNTIL (nb_class_desk_get_rows (desk)->len == 1);
  nb_fixture_wait_for_text (fixture, "A Game of Your Own");
  click_cell (fixture, (NbGridCell){ 0, (int) step.index });
  nb_fixture_assert_board (fixture, game);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/class-teacher/only-the-password-opens-a-class",
                      test_only_the_password_opens_a_class);
  nb_widget_test_add ("/class-teacher/a-cell-replays-and-a-step-compares",
                      test_a_cell_replays_and_a_step_compares);
  nb_widget_test_add ("/class-teacher/pupils-are-renamed-merged-and-removed",
                      test_pupils_are_renamed_merged_and_removed);
  nb_widget_test_add ("/class-teacher/chapters-are-assigned-in-order",
                      test_chapters_are_assigned_in_order);
  nb_widget_test_add ("/class-teacher/slips-fill-pages", test_slips_fill_pages);
  nb_widget_test_add ("/class-teacher/results-open-on-the-last-work-and-show-an-invention",
                      test_results_open_on_the_last_work_and_show_an_invention);
  return g_test_run ();
}
