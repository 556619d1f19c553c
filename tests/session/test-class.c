/* A class with a teacher and pupils, each at a copy of the app. */

#include "session/learn/nb-set-file.h"
#include "support/nb-class-test.h"

#include <glib/gstdio.h>

typedef struct
{
  char *folder;
  NbWorkspace *teacher, *one, *two;
  NbClassDesk *desk;
} Fixture;

static void
set_up_computers (Fixture *self, gconstpointer data)
{
  *self = (Fixture){ nb_test_make_class_folder ("class"), nb_test_start_computer ("teacher"),
                     nb_test_start_computer ("one"), nb_test_start_computer ("two") };
}

static void
set_up_class (Fixture *self, gconstpointer data)
{
  set_up_computers (self, data);
  self->desk = nb_test_open_desk (self->teacher, self->folder);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  nb_workspace_free (self->teacher);
  nb_workspace_free (self->one);
  nb_workspace_free (self->two);
  g_free (self->folder);
}

static void
restart (NbWorkspace **computer, const char *name)
{
  nb_workspace_free (*computer);
  *computer = nb_test_start_computer (name);
  nb_workspace_get_classroom (*computer);
}

static gboolean
has_done (NbClassDesk *desk, const char *name, const char *step)
{
  const NbResultRow *row = nb_test_find_row (desk, name);

  return row != NULL && g_hash_table_contains (row->pupil->done, step);
}

static guint
count_rows (NbClassDesk *desk)
{
  return nb_class_desk_get_rows (desk)->len;
}

static void
list_tree (const char *path, GPtrArray *paths)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);

  if (listing == NULL)
    g_ptr_array_add (paths, g_strdup (path));
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      list_tree (child, paths);
    }
}

/* The paths under a folder of the test that end in @suffix. */
static GPtrArray *
find_files (const char *folder, const char *suffix)
{
  g_autofree char *root = nb_test_make_file (folder, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  list_tree (root, paths);
  for (guint i = paths->len; i-- > 0;)
    if (!g_str_has_suffix (paths->pdata[i], suffix))
      g_ptr_array_remove_index (paths, i);
  return paths;
}

static guint
count_files (const char *folder, const char *suffix)
{
  g_autoptr (GPtrArray) paths = find_files (folder, suffix);

  return paths->len;
}

static gboolean
any_file_says (const char *folder, const char *words)
{
  g_autoptr (GPtrArray) paths = find_files (folder, "");
  gboolean says = FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;

      says |=
          g_file_get_contents (paths->pdata[i], &text, NULL, NULL) && strstr (text, words) != NULL;
    }
  return says;
}

/* With NULL it deletes them. */
static void
spoil_files (const char *folder, const char *suffix, const char *text)
{
  g_autoptr (GPtrArray) paths = find_files (folder, suffix);

  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    g_assert_true (text != NULL ? g_file_set_contents (paths->pdata[i], text, -1, NULL)
                                : g_unlink (paths->pdata[i]) == 0);
}

/* Returns the code. */
static char *
work_as (Fixture *self, NbWorkspace *computer, const char *name, const char *step)
{
  char *code = nb_test_enrol (computer, self->folder, name);

  nb_logbook_mark_done (nb_test_get_logbook (computer), step);
  if (self->desk != NULL)
    NB_WAIT_UNTIL (has_done (self->desk, name, step));
  return code;
}

static NbChapter *
make_set (const char *id, const char *hint)
{
  g_autofree char *xml = g_strdup_printf (
      "<chapter id='%s'><title>Week</title><step id='a' kind='move' position='3'><hint>%s</hint></step></chapter>",
      id, hint);

  return nb_file_format_parse (&nb_chapter_file_format, xml, NULL);
}

static void
test_work_is_private_and_follows_the_code (Fixture *self, gconstpointer data)
{
  g_autofree char *code = work_as (self, self->one, "../Zoë <b>", "nim/secret-step");
  g_autofree char *typed = g_ascii_strdown (code, -1);

  g_assert_cmpstr (nb_test_find_row (self->desk, "../Zoë <b>")->card->code, ==, code);
  g_assert_true (nb_autosave_flush (nb_workspace_get_autosave (self->one)));
  for (guint i = 0; i < 2; i++)
    g_assert_false (any_file_says (i == 0 ? "class" : "one", "secret-step")
                    || any_file_says (i == 0 ? "class" : "one", code));

  g_assert_false (nb_test_sign_in (self->two, self->folder, "../Zoë <b>", "AAA-AAA"));
  g_assert_false (nb_test_sign_in (self->two, self->folder, "../Zoë <b>", ""));
  g_assert_true (
      nb_test_sign_in (self->two, self->folder, "../Zoë <b>", g_strdelimit (typed, "-", ' ')));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (self->two), "nim/secret-step"));
  nb_logbook_mark_done (nb_test_get_logbook (self->two), "nim/2");
  NB_WAIT_UNTIL (nb_logbook_is_done (nb_test_get_logbook (self->one), "nim/2")
                 && has_done (self->desk, "../Zoë <b>", "nim/2"));
  g_assert_cmpuint (count_rows (self->desk), ==, 1);
}

static void
test_namesakes_are_two_until_merged (Fixture *self, gconstpointer data)
{
  g_autofree char *other_folder = nb_test_make_class_folder ("other");
  g_autofree char *first = work_as (self, self->one, "Sam", "nim/1");
  g_autofree char *second = nb_test_enrol (self->two, self->folder, "Sam");
  g_autoptr (GPtrArray) rows = NULL;

  g_assert_false (nb_logbook_is_done (nb_test_get_logbook (self->two), "nim/1"));
  nb_logbook_mark_done (nb_test_get_logbook (self->two), "nim/2");
  g_free (nb_test_enrol (self->one, other_folder, "Sam"));
  g_assert_false (nb_logbook_is_done (nb_test_get_logbook (self->one), "nim/1"));
  NB_WAIT_UNTIL (count_rows (self->desk) == 2);

  rows = g_ptr_array_ref (nb_class_desk_get_rows (self->desk));
  nb_class_desk_merge (self->desk, ((NbResultRow *) rows->pdata[0])->card->id,
                       ((NbResultRow *) rows->pdata[1])->card->id);
  nb_class_desk_rename_pupil (self->desk, ((NbResultRow *) rows->pdata[1])->card->id, " Samira ");
  g_assert_cmpuint (count_rows (self->desk), ==, 1);
  NB_WAIT_UNTIL (has_done (self->desk, "Samira", "nim/1")
                 && has_done (self->desk, "Samira", "nim/2"));
  NB_WAIT_UNTIL (nb_logbook_is_done (nb_test_get_logbook (self->two), "nim/1"));
  g_assert_true (nb_test_sign_in (self->one, self->folder, "Samira", first));
  g_assert_true (nb_test_sign_in (self->one, self->folder, "Samira", second));
  g_assert_cmpstr (nb_classroom_get_pupil (nb_workspace_get_classroom (self->one)), ==, "Samira");
}

static void
test_a_damaged_file_is_handed_in_again (Fixture *self, gconstpointer data)
{
  g_free (work_as (self, self->one, "Ada", "nim/1"));
  NB_WAIT_UNTIL (count_files ("teacher", ".work") == 1
                 && any_file_says ("teacher", "nimbers-work"));
  nb_workspace_free (self->one);
  spoil_files ("class", ".work", "nimbers-work 1\nAAAA");
  restart (&self->teacher, "teacher");
  self->desk = nb_test_open_desk (self->teacher, self->folder);
  g_assert_nonnull (nb_test_find_row (self->desk, "Ada")->problem);

  self->one = nb_test_start_computer ("one");
  nb_workspace_get_classroom (self->one);
  NB_WAIT_UNTIL (nb_test_find_row (self->desk, "Ada")->problem == NULL
                 && has_done (self->desk, "Ada", "nim/1"));
}

static void
test_a_damaged_outbox_spoils_nothing (Fixture *self, gconstpointer data)
{
  g_autofree char *code = work_as (self, self->one, "Ada", "nim/1");

  restart (&self->teacher, "elsewhere");
  nb_workspace_free (self->one);
  spoil_files ("one", ".work", "nimbers-work 1\nAAAA");
  self->one = nb_test_start_computer ("one");
  g_assert_true (nb_test_sign_in (self->one, self->folder, "Ada", code));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (self->one), "nim/1"));
}

static void
test_deleted_files_come_back (Fixture *self, gconstpointer data)
{
  g_autofree char *code = work_as (self, self->one, "Ada", "nim/1");

  nb_class_desk_set_watched (self->desk, FALSE);
  spoil_files ("class", ".work", NULL);
  NB_WAIT_UNTIL (count_files ("class", ".work") > 0);

  /* Now only the teacher's computer has the work. */
  nb_classroom_leave (nb_workspace_get_classroom (self->one));
  NB_WAIT_UNTIL (count_files ("one", ".work") + count_files ("one", ".card")
                     + count_files ("one/classes", ".json")
                 == 0);
  nb_class_desk_set_watched (self->desk, TRUE);
  spoil_files ("class", "", NULL);
  NB_WAIT_UNTIL (count_files ("class", ".work") * count_files ("class", ".card")
                     * count_files ("class", NB_CHARTER_SUFFIX)
                 > 0);
  g_assert_true (nb_test_sign_in (self->two, self->folder, "Ada", code));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (self->two), "nim/1"));
}

static void
test_copies_and_capitals_make_no_second_pupil (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) paths = NULL;

  g_free (work_as (self, self->one, "Ada", "nim/1"));
  restart (&self->one, "elsewhere");
  paths = find_files ("class", "");
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *folder = g_path_get_dirname (paths->pdata[i]);
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      g_autofree char *capitals = g_ascii_strup (name, -1);
      g_autofree char *moved = g_build_filename (folder, capitals, NULL);
      g_autofree char *copy =
          g_strdup_printf ("%s/%.*s (conflicted copy 2026-12-01)%s", folder,
                           (int) strcspn (name, "."), name, strrchr (name, '.'));
      g_autofree char *text = nb_test_read_file (paths->pdata[i]);

      g_assert_no_errno (g_rename (paths->pdata[i], moved));
      g_assert_true (g_file_set_contents (copy, text, -1, NULL));
    }
  restart (&self->teacher, "second-teacher");
  self->desk = nb_test_open_desk (self->teacher, self->folder);
  g_assert_cmpuint (count_rows (self->desk), ==, 1);
  g_assert_true (has_done (self->desk, "Ada", "nim/1"));
  g_assert_null (nb_class_desk_describe_problem (self->desk));
}

static void
test_work_waits_for_a_folder_that_has_gone (Fixture *self, gconstpointer data)
{
  g_autofree char *code = work_as (self, self->one, "Ada", "nim/1");
  g_autofree char *away = nb_test_make_file ("away", NULL);

  restart (&self->teacher, "second-teacher");
  g_assert_no_errno (g_rename (self->folder, away));
  restart (&self->one, "one");
  g_assert_nonnull (nb_test_get_class (self->one));
  g_assert_cmpstr (nb_classroom_get_pupil (nb_workspace_get_classroom (self->one)), ==, "");
  g_assert_true (nb_test_sign_in (self->one, self->folder, "Ada", code));
  g_assert_cmpint (nb_membership_get_state (nb_test_get_class (self->one)), ==, NB_FOLDER_AWAY);
  nb_logbook_mark_done (nb_test_get_logbook (self->one), "nim/2");

  /* An empty mount point is not the class, so leaving clears nothing yet. */
  g_assert_no_errno (g_mkdir (self->folder, 0700));
  NB_WAIT_UNTIL (nb_membership_get_state (nb_test_get_class (self->one)) == NB_FOLDER_SPOILT);
  nb_classroom_leave (nb_workspace_get_classroom (self->one));
  restart (&self->one, "one");
  g_assert_null (nb_test_get_class (self->one));
  g_assert_no_errno (g_rmdir (self->folder));

  /* It comes back under another path, as a memory stick may. */
  nb_classroom_join (nb_workspace_get_classroom (self->one), away);
  self->desk = nb_test_open_desk (self->teacher, away);
  NB_WAIT_UNTIL (has_done (self->desk, "Ada", "nim/2") && count_files ("one", ".work") == 0);
}

static void
test_a_pupil_may_stay_signed_in (Fixture *self, gconstpointer data)
{
  g_free (work_as (self, self->one, "Ada", "nim/1"));
  nb_membership_enrol (nb_test_get_class (self->one), "Ben", TRUE);
  NB_WAIT_UNTIL (nb_membership_get_pupil (nb_test_get_class (self->one)) != NULL);
  nb_logbook_mark_done (nb_test_get_logbook (self->one), "nim/2");
  restart (&self->one, "one");
  NB_WAIT_UNTIL (nb_logbook_is_done (nb_test_get_logbook (self->one), "nim/2"));
  /* Each sign-in writes a file of its own, which replaces the earlier one. */
  NB_WAIT_UNTIL (count_files ("class", ".work") == 2 && has_done (self->desk, "Ben", "nim/2"));
}

static void
test_a_removed_pupil_stays_removed (Fixture *self, gconstpointer data)
{
  g_free (work_as (self, self->one, "Ada", "nim/1"));
  NB_WAIT_UNTIL (count_files ("one", ".work") == 1);
  nb_class_desk_set_removed (self->desk, nb_test_find_row (self->desk, "Ada")->card->id, TRUE);
  NB_WAIT_UNTIL (nb_membership_get_pupil (nb_test_get_class (self->one)) == NULL);
  NB_WAIT_UNTIL (count_files ("one", ".work") + count_files ("one", ".card")
                     + count_files ("teacher", ".work")
                 == 0);
  restart (&self->teacher, "second-teacher");
  g_assert_cmpuint (count_rows (nb_test_open_desk (self->teacher, self->folder)), ==, 0);
  g_assert_cmpuint (nb_membership_get_roster (nb_test_get_class (self->one))->len, ==, 0);
}

static gboolean
opens_with (NbClassDesk *desk, const char *password)
{
  nb_class_desk_lock (desk);
  nb_class_desk_unlock (desk, password, FALSE);
  NB_WAIT_UNTIL (!nb_class_desk_is_busy (desk, NULL));
  return nb_class_desk_get_state (desk) == NB_DESK_OPEN;
}

static void
test_only_the_teacher_opens_the_results (Fixture *self, gconstpointer data)
{
  NbClassDesk *curious;

  g_free (work_as (self, self->one, "Ada", "nim/1"));
  curious = nb_test_get_desk (self->two, self->folder);
  g_assert_false (opens_with (curious, "a wrong guess"));
  nb_class_desk_set_password (curious, "my own password");
  g_assert_false (nb_class_desk_is_busy (curious, NULL));
  g_assert_null (nb_class_desk_get_rows (curious));

  restart (&self->teacher, "teacher");
  self->desk = nb_test_get_desk (self->teacher, self->folder);
  g_assert_cmpint (nb_class_desk_get_state (self->desk), ==, NB_DESK_LOCKED);
  nb_class_desk_set_password (self->desk, "contraseña nueva");
  NB_WAIT_UNTIL (has_done (self->desk, "Ada", "nim/1")
                 && count_files ("class", NB_CHARTER_SUFFIX) == 1);
  restart (&self->two, "two");
  curious = nb_test_get_desk (self->two, self->folder);
  g_assert_false (opens_with (curious, NB_TEST_PASSWORD));
  g_assert_true (opens_with (curious, "contrasen\u0303a nueva "));

  g_assert_true (nb_class_desk_has_kept_key (self->desk));
  g_free (nb_test_enrol (self->teacher, self->folder, "Ben"));
  g_assert_cmpint (nb_class_desk_get_state (self->desk), ==, NB_DESK_LOCKED);
  g_assert_false (nb_class_desk_has_kept_key (self->desk));
}

static void
test_a_false_class_gets_no_work (Fixture *self, gconstpointer data)
{
  g_free (work_as (self, self->one, "Ada", "nim/1"));
  restart (&self->teacher, "elsewhere");
  spoil_files ("class", "", NULL);
  self->desk = nb_test_open_desk (self->two, self->folder);
  NB_WAIT_UNTIL (nb_membership_get_state (nb_test_get_class (self->one)) == NB_FOLDER_FOREIGN);
  g_assert_cmpuint (count_files ("class", ".card"), ==, 0);

  restart (&self->teacher, "teacher");
  self->desk = nb_test_open_desk (self->teacher, self->folder);
  NB_WAIT_UNTIL (has_done (self->desk, "Ada", "nim/1"));
  {
    g_autofree char *problem = nb_class_desk_describe_problem (self->desk);

    g_assert_nonnull (strstr (problem, "another class"));
  }
}

static void
copy_sample (const char *sample, const char *name)
{
  g_autofree char *text =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", sample, NULL));

  g_free (nb_test_make_file (name, text));
}

static void
test_setting_up_takes_in_what_was_there (Fixture *self, gconstpointer data)
{
  g_autoptr (NbPupil) released = nb_file_format_load (
      &nb_pupil_file_format, g_test_get_filename (G_TEST_DIST, "formats", "pupil-1.json", NULL),
      NULL);
  g_autofree char *capitals = g_utf8_strup (released->name, -1);
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  g_autofree char *code = NULL;
  g_autoptr (NbPupil) sealed = NULL;

  g_free (nb_test_make_class_folder ("class/results"));
  copy_sample ("pupil-1.json", "class/results/0123456789abcdef.json");
  copy_sample ("pupil-1.json", "class/results/0123456789abcdef (conflicted copy).json");
  copy_sample ("chapter-1.xml", "class/week.xml");
  g_free (nb_test_make_file (
      "class/results/ben.json",
      "{\"format\":\"nimbers-pupil\",\"version\":1,\"name\":\"Ben\",\"done\":[{\"id\":\"nim/3\"}]}"));
  g_free (nb_test_make_file ("class/results/cut.json", "{\"format\":"));

  code = work_as (self, self->one, capitals, "nim/before");
  g_free (work_as (self, self->two, "Cy", "nim/2"));
  g_assert_cmpuint (nb_membership_get_plan (nb_test_get_class (self->one))->len, ==,
                    lessons->len + 1);
  restart (&self->two, "two");

  self->desk = nb_test_open_desk (self->teacher, self->folder);
  NB_WAIT_UNTIL (has_done (self->desk, released->name, "nim/before")
                 && has_done (self->desk, "Cy", "nim/2") && has_done (self->desk, "Ben", "nim/3"));
  g_assert_cmpuint (count_rows (self->desk), ==, 3);
  sealed = nb_pupil_copy (nb_test_find_row (self->desk, released->name)->pupil);
  g_assert_false (nb_pupil_merge (sealed, NULL, released));
  NB_WAIT_UNTIL (count_files ("class", ".json") == 1 && count_files ("class", ".xml") == 0);
  NB_WAIT_UNTIL (count_files ("one", ".waiting") == 0 && !any_file_says ("one", code));
  g_assert_cmpuint (nb_membership_get_plan (nb_test_get_class (self->one))->len, ==,
                    lessons->len + 1);
  g_assert_cmpuint (nb_classroom_get_sets (nb_workspace_get_classroom (self->teacher))->len, ==, 1);
  g_assert_true (nb_test_sign_in (self->two, self->folder, "Ben",
                                  nb_test_find_row (self->desk, "Ben")->card->code));
  g_assert_true (nb_logbook_is_done (nb_test_get_logbook (self->two), "nim/3"));
}

static NbChapter *
get_assigned (NbWorkspace *computer, guint index)
{
  return g_array_index (nb_membership_get_plan (nb_test_get_class (computer)), NbAssignment, index)
      .chapter;
}

static const char *
get_hint (NbChapter *set)
{
  return nb_element_get_text (nb_chapter_get_exercise (set, 0).data, "hint");
}

static void
test_the_plan_follows_the_teacher (Fixture *self, gconstpointer data)
{
  NbClassroom *classroom = nb_workspace_get_classroom (self->teacher);
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  g_autoptr (NbChapter) set = make_set ("week", "Take them all");
  g_autoptr (NbChapter) edited = make_set ("week", "Leave nothing");
  g_autoptr (NbChapter) other = make_set ("other", "Look");
  g_autoptr (NbChapter) untouched = NULL;
  GArray *plan = nb_plan_new ();

  nb_plan_add (plan, nb_classroom_add_set (classroom, set), FALSE);
  nb_plan_add (plan, lessons->pdata[1], TRUE);
  nb_plan_add (plan, nb_classroom_add_set (classroom, other), TRUE);
  nb_class_desk_set_plan (self->desk, plan);
  g_free (work_as (self, self->one, "Ada", "nim/1"));
  NB_WAIT_UNTIL (nb_membership_get_plan (nb_test_get_class (self->one))->len == 3);
  g_assert_true (nb_chapter_equal (get_assigned (self->one, 1), lessons->pdata[1]));
  g_assert_false (nb_classroom_shows_answers (nb_workspace_get_classroom (self->one),
                                              get_assigned (self->one, 0)));
  g_assert_true (
      nb_classroom_shows_answers (nb_workspace_get_classroom (self->one), lessons->pdata[1]));
  g_assert_false (any_file_says ("class", "Take them all"));
  untouched = nb_chapter_ref (get_assigned (self->one, 2));

  /* The teacher's own computer needs no password for this. */
  nb_class_desk_lock (self->desk);
  nb_classroom_replace_set (classroom, set, edited);
  NB_WAIT_UNTIL (g_str_equal (get_hint (get_assigned (self->one, 0)), "Leave nothing"));
  g_assert_true (get_assigned (self->one, 2) == untouched);
}

static gboolean
share_results (NbChapter *a, NbChapter *b)
{
  g_autofree char *first = nb_exercise_get_id (nb_chapter_get_exercise (a, 0));
  g_autofree char *second = nb_exercise_get_id (nb_chapter_get_exercise (b, 0));

  return g_str_equal (first, second);
}

static void
test_a_changed_copy_of_a_set_has_its_own_results (Fixture *self, gconstpointer data)
{
  NbClassroom *classroom = nb_workspace_get_classroom (self->teacher);
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  g_autoptr (NbChapter) set = make_set ("week", "One");
  g_autoptr (NbChapter) copy = make_set ("week", "Two");
  g_autofree char *path = nb_test_make_file ("class/week.xml", NULL);
  g_autofree char *copy_path = nb_test_make_file ("class/week (copy).xml", NULL);

  nb_classroom_add_set (classroom, set);
  g_assert_false (share_results (set, nb_classroom_add_set (classroom, copy)));
  nb_classroom_add_set (classroom, copy);
  g_assert_true (nb_classroom_add_set (classroom, set) == set);
  g_assert_cmpuint (nb_classroom_get_sets (classroom)->len, ==, 2);

  g_assert_true (nb_set_write (set, path, NULL) && nb_set_write (copy, copy_path, NULL));
  g_free (nb_test_enrol (self->one, self->folder, "Ada"));
  g_assert_true (share_results (set, get_assigned (self->one, lessons->len)));
  g_assert_false (share_results (set, get_assigned (self->one, lessons->len + 1)));
}

/* Each pupil quits just after a visit has begun with less of their work, while a teacher reads. */
static void
test_quitting_in_mid_visit_hands_in_everything (Fixture *self, gconstpointer data)
{
  static const guint n_pupils = 8;

  for (guint i = 0; i < n_pupils; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", 12 - i);
      NbWorkspace *computer = nb_test_start_computer (name);

      g_free (nb_test_enrol (computer, self->folder, name));
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      nb_logbook_mark_done (nb_test_get_logbook (computer), "last");
      nb_workspace_free (computer);
    }
  for (guint i = 0; i < n_pupils; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", 5 + i);

      NB_WAIT_UNTIL (count_rows (self->desk) == n_pupils && has_done (self->desk, name, "last"));
      g_assert_cmpstr (((NbResultRow *) nb_class_desk_get_rows (self->desk)->pdata[i])->card->name,
                       ==, name);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*test) (Fixture *, gconstpointer);
    gboolean is_not_set_up;
  } tests[] = {
    { "/class/work-is-private-and-follows-the-code", test_work_is_private_and_follows_the_code },
    { "/class/namesakes-are-two-until-merged", test_namesakes_are_two_until_merged },
    { "/class/a-damaged-file-is-handed-in-again", test_a_damaged_file_is_handed_in_again },
    { "/class/a-damaged-outbox-spoils-nothing", test_a_damaged_outbox_spoils_nothing },
    { "/class/deleted-files-come-back", test_deleted_files_come_back },
    { "/class/copies-and-capitals-make-no-second-pupil",
      test_copies_and_capitals_make_no_second_pupil },
    { "/class/work-waits-for-a-folder-that-has-gone", test_work_waits_for_a_folder_that_has_gone },
    { "/class/a-pupil-may-stay-signed-in", test_a_pupil_may_stay_signed_in },
    { "/class/a-removed-pupil-stays-removed", test_a_removed_pupil_stays_removed },
    { "/class/only-the-teacher-opens-the-results", test_only_the_teacher_opens_the_results },
    { "/class/a-false-class-gets-no-work", test_a_false_class_gets_no_work },
    { "/class/setting-up-takes-in-what-was-there", test_setting_up_takes_in_what_was_there, TRUE },
    { "/class/the-plan-follows-the-teacher", test_the_plan_follows_the_teacher },
    { "/class/a-changed-copy-of-a-set-has-its-own-results",
      test_a_changed_copy_of_a_set_has_its_own_results, TRUE },
    { "/class/quitting-in-mid-visit-hands-in-everything",
      test_quitting_in_mid_visit_hands_in_everything },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL,
                tests[i].is_not_set_up ? set_up_computers : set_up_class, tests[i].test, tear_down);
  return g_test_run ();
}
