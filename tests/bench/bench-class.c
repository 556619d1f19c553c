#include "app/learn/class/nb-desk-pages.h"
#include "bench/nb-bench.h"
#include "games/nb-notation.h"
#include "session/learn/thinking/nb-try-text.h"
#include "support/nb-class-test.h"
#include "support/nb-widget-test.h"

#include <sys/resource.h>

#define N_PUPILS 300
#define N_STEPS 500

static NbChapter *
make_set (void)
{
  g_autoptr (GPtrArray) positions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nb_position_unref);

  for (guint i = 0; i < N_STEPS; i++)
    {
      g_autofree char *text = g_strdup_printf ("N%u + N%u", i % 25 + 1, i / 25 + 1);

      g_ptr_array_add (positions, nb_position_parse (text, NULL));
    }
  return nb_chapter_new_list ("Long", positions);
}

/* Every pupil has a wrong answer at every step. */
static void
put_pupil (const char *folder, NbChapter *set, guint number)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", number);
  g_autoptr (NbPupil) pupil = nb_pupil_new (name);

  for (guint i = 0; i < N_STEPS; i++)
    {
      g_autofree char *id = nb_exercise_get_id (nb_chapter_get_exercise (set, i));
      NbWork *work = nb_pupil_get_work (pupil, id);

      work->attempts = 1;
      work->helped = (number + i) % 7 == 0;
      nb_tries_add (&work->tries,
                    (NbTry){ 1, NULL, NB_TRY_WINNER, TRUE, "N1 + N2", .answer = "P" });
      if ((number * i) % 5 != 1)
        g_hash_table_add (pupil->done, g_steal_pointer (&id));
    }
  nb_test_put_pupil (folder, pupil);
}

static char *
make_class (void)
{
  char *folder = nb_test_make_class_folder ("class");
  NbWorkspace *teacher = nb_test_start_computer ("teacher");
  NbClassDesk *desk = nb_test_open_desk (teacher, folder);
  g_autoptr (NbChapter) set = make_set ();
  NbWorkspace *pupil = nb_test_start_computer ("pupil");
  GArray *plan = nb_plan_new ();

  nb_plan_add (plan, set, TRUE);
  nb_class_desk_set_plan (desk, plan);
  g_free (nb_test_enrol (pupil, folder, "First"));
  NB_WAIT_UNTIL (nb_membership_get_plan (nb_test_get_class (pupil))->len == 1
                 && nb_class_desk_get_rows (desk)->len == 1);
  nb_workspace_free (pupil);
  nb_workspace_free (teacher);
  for (guint i = 1; i < N_PUPILS; i++)
    put_pupil (folder, set, i);
  return folder;
}

static void
bench_open (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *folder = make_class ();
  GtkScrollable *table;
  struct rusage usage;
  gint64 start;

  g_settings_set_value (nb_application_get_settings (fixture->application), "class-folder",
                        g_variant_new_bytestring (folder));
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "Class Results");
  nb_fixture_wait_for_text (fixture, "I Forgot the Password");
  start = g_get_monotonic_time ();
  nb_bench_watch_stalls ();
  nb_fixture_type (fixture, NB_TEST_PASSWORD, TRUE);
  nb_fixture_wait_for_text (fixture, G_STRINGIFY (N_PUPILS) " pupils");
  nb_fixture_settle (fixture);
  nb_bench_report ("From the password to 300 pupils by 500 steps",
                   nb_bench_milliseconds_since (start), "ms", 1000);
  nb_bench_report ("Longest stall meanwhile", nb_bench_longest_stall, "ms", 100);

  table = nb_fixture_find (fixture, NB_TYPE_RESULTS_TABLE);
  nb_bench_watch_stalls ();
  for (guint i = 1; i <= 100; i++)
    {
      gtk_adjustment_set_value (gtk_scrollable_get_hadjustment (table), 130 * i);
      gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (table), 80 * i);
      nb_fixture_settle (fixture);
    }
  nb_bench_report ("Longest stall in scrolling across them", nb_bench_longest_stall, "ms", 100);
  getrusage (RUSAGE_SELF, &usage);
  nb_bench_report ("Peak memory", (double) usage.ru_maxrss / 1024, "MiB", 200);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/bench/class", bench_open);
  return g_test_run ();
}
