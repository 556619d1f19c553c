/* A class folder, with a copy of the app for each pupil. */

#include "session/learn/nb-results.h"
#include "session/learn/nb-set-file.h"
#include "session/nb-workspace.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"
#include <glib/gstdio.h>

#define N_PUPILS 30

static NbWorkspace *
join (const char *computer, const char *folder, const char *name)
{
  g_autofree char *home = nb_test_make_file (computer, NULL);
  NbWorkspace *copy = nb_workspace_new (home, NB_MIB);

  nb_classroom_join (nb_workspace_get_classroom (copy), folder);
  nb_classroom_set_pupil (nb_workspace_get_classroom (copy), name);
  return copy;
}

static guint
count_done (NbClassFolder *folder)
{
  const GPtrArray *results = nb_class_folder_get_results (folder);
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    count += g_hash_table_size (((NbPupil *) results->pdata[i])->done);
  return count;
}

static char *
make_folder (void)
{
  char *path = nb_test_make_file ("class", NULL);

  g_assert_no_errno (g_mkdir (path, 0700));
  return path;
}

static void
test_thirty_pupils_write_at_once (void)
{
  static const char *const steps[] = { "nim/take", "nim/win", "nim/1" };
  g_autofree char *path = make_folder ();
  g_autoptr (NbClassFolder) teacher = nb_class_folder_new (path, TRUE);
  NbWorkspace *copies[N_PUPILS];

  for (guint i = 0; i < N_PUPILS; i++)
    {
      g_autofree char *computer = g_strdup_printf ("computer-%u", i / 2);
      g_autofree char *name = g_strdup_printf ("../Zoë %u", i);

      copies[i] = join (computer, path, name);
    }
  for (guint step = 0; step < G_N_ELEMENTS (steps); step++)
    {
      for (guint i = 0; i < N_PUPILS; i++)
        nb_logbook_mark_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copies[i])),
                              steps[step]);
      NB_WAIT_UNTIL (count_done (teacher) == N_PUPILS * (step + 1));
    }
  g_assert_cmpuint (nb_class_folder_get_results (teacher)->len, ==, N_PUPILS);
  g_assert_null (nb_class_folder_get_problem (teacher));
  for (guint i = 0; i < N_PUPILS; i++)
    nb_workspace_free (copies[i]);
}

static void
test_work_waits_for_the_folder (void)
{
  g_autofree char *path = nb_test_make_file ("class", NULL);
  g_autoptr (NbClassFolder) teacher = nb_class_folder_new (path, TRUE);
  NbWorkspace *copy = join ("one", path, "Ada");

  nb_logbook_mark_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copy)), "nim/1");
  NB_WAIT_UNTIL (
      nb_class_folder_get_problem (nb_classroom_get_class (nb_workspace_get_classroom (copy)))
      != NULL);
  nb_workspace_free (copy);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  g_free (make_folder ());
  copy = join ("one", path, "Ben");
  NB_WAIT_UNTIL (count_done (teacher) == 1);
  nb_workspace_free (copy);

  copy = join ("two", path, "Ada");
  NB_WAIT_UNTIL (
      nb_logbook_is_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copy)), "nim/1"));
  nb_workspace_free (copy);
}

static void
test_capitals_and_spaces_do_not_split_a_pupil (void)
{
  g_autofree char *path = make_folder ();
  g_autoptr (NbClassFolder) teacher = nb_class_folder_new (path, TRUE);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbExercise step = nb_chapter_get_exercise (chapters->pdata[0], 3);
  NbWorkspace *copy = join ("one", path, "Zoë Byron");
  NbClassroom *classroom = nb_workspace_get_classroom (copy);

  nb_logbook_mark_done (nb_classroom_get_logbook (classroom), "nim/1");
  nb_logbook_record (nb_classroom_get_logbook (classroom), step, NB_DEED_PROGRESS);
  nb_classroom_set_pupil (classroom, "zoë byron");
  g_assert_cmpstr (nb_classroom_get_pupil (classroom), ==, "Zoë Byron");
  nb_workspace_free (copy);

  copy = join ("two", path, " ZOË  BYRON");
  classroom = nb_workspace_get_classroom (copy);
  nb_logbook_mark_done (nb_classroom_get_logbook (classroom), "nim/3");
  NB_WAIT_UNTIL (nb_logbook_is_done (nb_classroom_get_logbook (classroom), "nim/1")
                 && count_done (teacher) == 2);
  g_assert_cmpint (nb_logbook_get_result (nb_classroom_get_logbook (classroom), step), ==,
                   NB_RESULT_STARTED);
  g_assert_cmpuint (nb_class_folder_get_results (teacher)->len, ==, 1);
  nb_workspace_free (copy);
}

static void
test_nobody_works_on_as_a_pupil_who_has_gone (void)
{
  g_autofree char *path = make_folder ();
  g_autofree char *home = nb_test_make_file ("two", NULL);
  NbWorkspace *copy = join ("one", path, "Ada");

  nb_classroom_join (nb_workspace_get_classroom (copy), NULL);
  g_assert_cmpstr (nb_classroom_get_pupil (nb_workspace_get_classroom (copy)), ==, "");
  nb_workspace_free (copy);

  nb_workspace_free (join ("two", path, "Ada"));
  copy = nb_workspace_new (home, NB_MIB);
  g_assert_cmpstr (nb_classroom_get_pupil (nb_workspace_get_classroom (copy)), ==, "");
  nb_workspace_free (copy);
}

static void
test_the_folder_brings_its_sets (void)
{
  g_autofree char *path = make_folder ();
  g_autofree char *sample =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "chapter-1.xml", NULL));
  NbWorkspace *copy = join ("one", path, "Ada");
  NbClassroom *classroom = nb_workspace_get_classroom (copy);

  g_free (nb_test_make_file ("class/week.xml", sample));
  g_free (nb_test_make_file ("class/broken.xml", "<chapter"));
  NB_WAIT_UNTIL (nb_class_folder_get_problem (nb_classroom_get_class (classroom)) != NULL);
  g_assert_nonnull (
      strstr (nb_class_folder_get_problem (nb_classroom_get_class (classroom)), "broken"));
  nb_workspace_free (copy);
}

static void
test_the_teacher_hears_what_a_set_ignores (void)
{
  g_autofree char *path = make_folder ();
  g_autoptr (NbClassFolder) teacher = nb_class_folder_new (path, TRUE);
  g_autoptr (NbClassFolder) pupil = nb_class_folder_new (path, FALSE);

  g_free (nb_test_make_file (
      "class/WEEK3.XML", "<chapter id='x'><title>X</title><step id='a' kind='move' position='3'>\n"
                         "<hnit>Look</hnit></step></chapter>"));
  NB_WAIT_UNTIL (nb_class_folder_get_sets (teacher)->len == 1
                 && nb_class_folder_get_sets (pupil)->len == 1);
  g_assert_nonnull (strstr (nb_class_folder_get_problem (teacher), "Line 2: The tag <hnit>"));
  g_assert_null (nb_class_folder_get_problem (pupil));
}

static NbPupil *
make_random_pupil (void)
{
  NbPupil *pupil = nb_pupil_new ("Ada");

  for (char id[] = "a"; *id < 'g'; (*id)++)
    {
      if (g_test_rand_bit ())
        g_hash_table_add (pupil->done, g_strdup (id));
      if (g_test_rand_bit ())
        *nb_pupil_get_work (pupil, id) =
            (NbWork){ g_test_rand_int_range (1, 4), g_test_rand_int_range (0, 4),
                      g_test_rand_int_range (0, 4), g_test_rand_bit (),
                      g_test_rand_int_range (0, 4) };
    }
  return pupil;
}

static void
test_records_merge_in_any_order (void)
{
  for (guint trial = 0; trial < 200; trial++)
    {
      g_autoptr (NbPupil) a = make_random_pupil ();
      g_autoptr (NbPupil) b = make_random_pupil ();
      g_autoptr (NbPupil) one_way = nb_pupil_copy (a);
      g_autoptr (NbPupil) other_way = nb_pupil_copy (b);

      nb_pupil_merge (one_way, NULL, b);
      nb_pupil_merge (other_way, NULL, a);
      g_assert_false (nb_pupil_merge (one_way, NULL, a) || nb_pupil_merge (one_way, NULL, b));
      for (char id[] = "a"; *id < 'g'; (*id)++)
        {
          g_assert_cmpint (g_hash_table_contains (one_way->done, id), ==,
                           g_hash_table_contains (a->done, id)
                               || g_hash_table_contains (b->done, id));
          g_assert_cmpint (nb_pupil_get_result (one_way, id), ==,
                           nb_pupil_get_result (other_way, id));
          g_assert_cmpmem (nb_pupil_get_work (one_way, id), sizeof (NbWork),
                           nb_pupil_get_work (other_way, id), sizeof (NbWork));
          g_assert_cmpuint (
              nb_pupil_get_work (one_way, id)->attempts, ==,
              MAX (nb_pupil_get_work (a, id)->attempts, nb_pupil_get_work (b, id)->attempts));
        }
    }
}

/* Each pupil leaves just after a visit has begun with less of their work, while a teacher reads. */
static void
test_leaving_in_mid_visit_hands_in_everything (void)
{
  g_autofree char *path = make_folder ();
  g_autoptr (NbClassFolder) teacher = nb_class_folder_new (path, TRUE);
  g_autofree char *sample =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "chapter-1.xml", NULL));

  g_free (nb_test_make_file ("class/week.xml", sample));
  for (guint i = 0; i < 2 * N_PUPILS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);
      g_autoptr (NbPupil) pupil = nb_pupil_new (name);
      G_GNUC_UNUSED g_autoptr (NbClassFolder) reader = nb_class_folder_new (path, TRUE);
      g_autoptr (NbClassFolder) folder = nb_class_folder_new (path, FALSE);

      g_hash_table_add (pupil->done, g_strdup ("first"));
      nb_class_folder_hand_in (folder, pupil);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      g_hash_table_add (pupil->done, g_strdup ("last"));
      nb_class_folder_hand_in (folder, pupil);
    }
  NB_WAIT_UNTIL (count_done (teacher) == 4 * N_PUPILS);
  g_assert_cmpuint (nb_class_folder_get_sets (teacher)->len, ==, 1);
  g_assert_null (nb_class_folder_get_problem (teacher));
}

static void
test_a_name_is_never_a_formula (void)
{
  static const char *const names[] = { "=1+1", "+1",     "-1",   "@x",       " =1",  "\t=1",
                                       "＝1",  "a\",=1", "José", "¿Cuánto?", "(Sam)" };
  g_autoptr (GPtrArray) pupils = g_ptr_array_new_with_free_func (nb_pupil_free);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autofree char *csv = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (pupils, nb_pupil_new (names[i]));
  csv = nb_results_to_csv (pupils, chapters);
  g_assert_false (g_regex_match_simple ("^\"?\\s*[-=+@＝]", csv, G_REGEX_MULTILINE, 0));
  g_assert_true (g_str_has_prefix (csv, "\xEF\xBB\xBFPupil,"));
  g_assert_true (strstr (csv, "\nJosé,") && strstr (csv, "\n¿Cuánto?,")
                 && strstr (csv, "\n(Sam),"));
  g_assert_nonnull (strstr (csv, "\n'=1+1,Nim,Taking Chips,Not tried,0,0,0,"));
  g_assert_nonnull (strstr (csv, "\n\"a\"\",=1\",Nim,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class/thirty-pupils-write-at-once", test_thirty_pupils_write_at_once);
  g_test_add_func ("/class/work-waits-for-the-folder", test_work_waits_for_the_folder);
  g_test_add_func ("/class/the-folder-brings-its-sets", test_the_folder_brings_its_sets);
  g_test_add_func ("/class/a-name-is-never-a-formula", test_a_name_is_never_a_formula);
  g_test_add_func ("/class/capitals-and-spaces-do-not-split-a-pupil",
                   test_capitals_and_spaces_do_not_split_a_pupil);
  g_test_add_func ("/class/nobody-works-on-as-a-pupil-who-has-gone",
                   test_nobody_works_on_as_a_pupil_who_has_gone);
  g_test_add_func ("/class/the-teacher-hears-what-a-set-ignores",
                   test_the_teacher_hears_what_a_set_ignores);
  g_test_add_func ("/class/records-merge-in-any-order", test_records_merge_in_any_order);
  g_test_add_func ("/class/leaving-in-mid-visit-hands-in-everything",
                   test_leaving_in_mid_visit_hands_in_everything);
  return g_test_run ();
}
