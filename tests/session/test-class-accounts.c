/* One class folder, shared by several accounts with different umasks. Each person is a process of
 * their own. Only root can give them different user ids. */

#include "solver/nb-budget.h"
#include "support/nb-class-test.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <sys/prctl.h>
#include <unistd.h>

#define FIRST_UID 61000
#define N_PUPILS 3

static void
become (guint person, mode_t mask)
{
  umask (mask);
  if (getuid () != 0)
    return;
  g_assert_no_errno (setgroups (0, NULL));
  g_assert_no_errno (setgid (FIRST_UID + person));
  g_assert_no_errno (setuid (FIRST_UID + person));
  /* The leak checker has to attach to the process. */
  prctl (PR_SET_DUMPABLE, 1);
}

static guint
count_done (NbClassDesk *desk)
{
  const GPtrArray *rows = nb_class_desk_get_rows (desk);
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += g_hash_table_size (((NbResultRow *) rows->pdata[i])->pupil->done);
  return count;
}

/* Person 0 is the teacher, who waits for @steps steps to be done in all. */
static void
play_part (const char *root, guint person, mode_t mask, guint steps)
{
  g_autofree char *home = g_strdup_printf ("%s/home-%u", root, person);
  g_autofree char *folder = g_build_filename (root, "class", NULL);
  g_autofree char *name = g_strdup_printf ("Pupil %u", person);
  NbWorkspace *computer;

  become (person, mask);
  g_mkdir (folder, 0777);
  computer = nb_workspace_new (home, NB_MIB);
  if (person == 0)
    {
      NbClassDesk *desk = nb_test_open_desk (computer, folder);

      NB_WAIT_UNTIL (count_done (desk) == steps);
      g_assert_null (nb_class_desk_describe_problem (desk));
    }
  else
    {
      g_free (nb_test_enrol (computer, folder, name));
      g_assert_cmpint (nb_membership_get_state (nb_test_get_class (computer)), ==, NB_FOLDER_READY);
      nb_logbook_mark_done (nb_test_get_logbook (computer), "nim/1");
    }
  nb_workspace_free (computer);
}

static GSubprocess *
start_person (guint person, guint mask, guint steps)
{
  g_autofree char *part = g_strdup_printf ("%u %o %u", person, mask, steps);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", "--play", part,
                           nb_test_get_folder (), NULL);
}

static void
finish (GSubprocess *person)
{
  g_assert_true (g_subprocess_wait_check (person, NULL, NULL));
  g_object_unref (person);
}

/* The teacher makes the folder, unless it @is_open_to_all already. */
static void
run_class (guint teacher_mask, gboolean is_open_to_all)
{
  g_autofree char *folder = nb_test_make_file ("class", NULL);
  GSubprocess *pupils[N_PUPILS];

  if (getuid () != 0)
    g_test_message ("Not root, so all have one user id.");
  g_assert_no_errno (g_chmod (nb_test_get_folder (), 01777));
  if (is_open_to_all)
    g_assert_true (g_mkdir (folder, 0) == 0 && g_chmod (folder, 0777) == 0);
  finish (start_person (0, teacher_mask, 0));
  for (guint i = 0; i < N_PUPILS; i++)
    pupils[i] = start_person (i + 1, i % 2 ? 022 : 077, 0);
  for (guint i = 0; i < N_PUPILS; i++)
    finish (pupils[i]);
  finish (start_person (0, teacher_mask, N_PUPILS));
}

static void
test_all_hand_in_to_an_open_folder (void)
{
  run_class (022, TRUE);
}

static void
test_all_hand_in_to_the_folder_of_a_strict_teacher (void)
{
  run_class (077, FALSE);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--play"))
    {
      g_auto (GStrv) numbers = g_strsplit (argv[2], " ", 3);

      play_part (argv[3], strtoul (numbers[0], NULL, 10), strtoul (numbers[1], NULL, 8),
                 strtoul (numbers[2], NULL, 10));
      return 0;
    }
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/accounts/all-hand-in-to-an-open-folder", test_all_hand_in_to_an_open_folder);
  g_test_add_func ("/accounts/all-hand-in-to-the-folder-of-a-strict-teacher",
                   test_all_hand_in_to_the_folder_of_a_strict_teacher);
  return g_test_run ();
}
