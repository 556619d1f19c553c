/* Real files of a class: its folder, and the data folders of its teacher and of a pupil. Ben has
 * worked on that computer for a second class, which was not set up yet. */

#include "support/nb-class-test.h"

#define SAMPLE_ROOT "/school"
#define CODE_OF_ZOE "WNQ-3BV"

static void
copy_sample (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats", "class-1", name, NULL);
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  g_autoptr (GString) text = listing == NULL ? g_string_new (NULL) : NULL;
  g_autofree char *original = listing == NULL ? nb_test_read_file (path) : NULL;

  for (const char *child; listing != NULL && (child = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (name, child, NULL);

      copy_sample (inner);
    }
  if (listing != NULL)
    return;
  g_string_replace (g_string_append (text, original), SAMPLE_ROOT, nb_test_get_folder (), 0);
  g_free (nb_test_make_file (name, text->str));
}

static void
assert_is_zoe (const NbPupil *pupil)
{
  const NbWork *work = g_hash_table_lookup (pupil->work, "nim/2");

  g_assert_cmpstr (pupil->name, ==, "Zoë");
  g_assert_cmpstr (pupil->last_step, ==, "nim/2");
  g_assert_true (g_hash_table_contains (pupil->done, "nim/1"));
  g_assert_cmpuint (work->hints, ==, 1);
  g_assert_true (work->helped);
  g_assert_cmpstr (nb_tries_get (work->tries, 0).answer, ==, "I copy.");
}

static void
test_a_record_opens (void)
{
  g_autoptr (NbPupil) pupil = nb_file_format_load (
      &nb_pupil_file_format, g_test_get_filename (G_TEST_DIST, "formats", "pupil-2.json", NULL),
      NULL);

  assert_is_zoe (pupil);
}

static void
test_the_folder_opens (void)
{
  g_autofree char *folder = nb_test_make_file ("class", NULL);
  NbWorkspace *computer = nb_test_start_computer ("new");
  NbClassDesk *desk;
  const GArray *plan;

  copy_sample ("class");
  desk = nb_test_open_desk (computer, folder);
  plan = nb_class_desk_get_plan (desk);
  assert_is_zoe (nb_test_find_row (desk, "Zoë")->pupil);
  g_assert_cmpstr (nb_test_find_row (desk, "Zoë")->card->code, ==, CODE_OF_ZOE);
  g_assert_cmpuint (plan->len, ==, 2);
  g_assert_true (g_array_index (plan, NbAssignment, 0).chapter->is_own);
  g_assert_false (g_array_index (plan, NbAssignment, 0).shows_answers);
  g_assert_true (nb_test_sign_in (computer, folder, "Zoë", CODE_OF_ZOE));
  assert_is_zoe (nb_logbook_get_pupil (nb_test_get_logbook (computer)));
  nb_workspace_free (computer);
}

static void
test_the_computers_open_without_the_folder (void)
{
  g_autofree char *folder = nb_test_make_file ("class", NULL);
  g_autofree char *later = nb_test_make_file ("later", NULL);
  NbWorkspace *teacher, *pupil;

  copy_sample ("teacher");
  copy_sample ("pupil");
  teacher = nb_test_start_computer ("teacher");
  pupil = nb_test_start_computer ("pupil");
  g_assert_true (nb_class_desk_has_kept_key (nb_test_get_desk (teacher, folder)));
  g_assert_nonnull (nb_test_find_row (nb_test_open_desk (teacher, folder), "Zoë"));

  g_assert_cmpstr (nb_membership_get_folder (nb_test_get_class (pupil)), ==, later);
  g_assert_true (nb_test_sign_in (pupil, later, "Ben", NULL));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (pupil), "nim/2"));
  g_assert_true (nb_test_sign_in (pupil, folder, "Zoe", CODE_OF_ZOE));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (pupil), "nim/1"));
  nb_workspace_free (pupil);
  nb_workspace_free (teacher);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-formats/a-record-opens", test_a_record_opens);
  g_test_add_func ("/class-formats/the-folder-opens", test_the_folder_opens);
  g_test_add_func ("/class-formats/the-computers-open-without-the-folder",
                   test_the_computers_open_without_the_folder);
  return g_test_run ();
}
