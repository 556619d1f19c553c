#include "session/game/nb-saved-game.h"
#include "storage/nb-autosave.h"
#include "storage/nb-whole-file.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define HEAD "{\"format\":\"nimbers-game\",\"version\":1,"
#define NOBODY 65534

/* These take the place of the C library's, to act like a network share. */
ssize_t read_from_share (int file, void *bytes, size_t size) __asm__("read");
int lock_on_share (int file, int operation) __asm__("flock");

static guint n_stale_reads;

ssize_t
read_from_share (int file, void *bytes, size_t size)
{
  struct stat status;

  if (n_stale_reads == 0 || fstat (file, &status) != 0 || !S_ISREG (status.st_mode)
      || status.st_size == 0)
    return syscall (SYS_read, file, bytes, size);
  n_stale_reads--;
  errno = ESTALE;
  return -1;
}

int
lock_on_share (int file, int operation)
{
  int result = (int) syscall (SYS_flock, file, operation);

  if (result != 0 && errno == EWOULDBLOCK)
    errno = EACCES;
  return result;
}

static const char *
get_sample_path (void)
{
  return g_test_get_filename (G_TEST_DIST, "formats", "game-1.nimbers", NULL);
}

static NbMoveTree *
load_sample (void)
{
  NbMoveTree *tree = nb_file_format_load (&nb_game_file_format, get_sample_path (), NULL);

  g_assert_nonnull (tree);
  return tree;
}

static void
test_version_1_opens_whole (void)
{
  g_autoptr (NbMoveTree) tree = load_sample ();
  const NbStep *first = tree->root->first_child;

  nb_assert_position (tree->root->position, "N3 + N5 + J0110 + P4");
  nb_assert_position (first->position, "N3 + N5 + J0110 + UUDUUUDDDD");
  nb_assert_position (first->first_child->position, "misere S21(1-4)");
  g_assert_cmpuint (first->first_child->ply, ==, 0);
  g_assert_true (tree->current == first->next_sibling && tree->root->last_visited == tree->current);
  nb_assert_position (tree->current->position, "N3 + N1 + J0110 + P4");
  g_assert_cmpstr (tree->current->note, ==, "A <good> \"move\"");
}

static gboolean
keep_some_move (NbMove move, gpointer chosen)
{
  *(NbMove *) chosen = move;
  return g_test_rand_bit ();
}

static void
assert_same_trees (const NbMoveTree *a, const NbMoveTree *b)
{
  const NbStep *x = a->root, *y = b->root;

  for (; x != NULL && y != NULL; x = nb_step_walk (x, a->root), y = nb_step_walk (y, b->root))
    {
      g_assert_true (nb_position_equal (x->position, y->position) && x->ply == y->ply);
      g_assert_true ((x->first_child == NULL) == (y->first_child == NULL)
                     && (x->next_sibling == NULL) == (y->next_sibling == NULL));
      g_assert_true ((x == a->current) == (y == b->current));
      g_assert_true (x->parent == NULL
                     || (x->parent->last_visited == x) == (y->parent->last_visited == y));
      g_assert_cmpstr (x->note, ==, y->note);
    }
  g_assert_true (x == NULL && y == NULL);
}

static void
test_any_tree_survives (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (NbMoveTree) tree = load_sample ();
  g_autoptr (NbMoveTree) copy = NULL;
  g_autoptr (NbMoveTree) loaded = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < 3000; i++)
    {
      g_autofree char *random = nb_oracle_random_position (rand, 4);
      g_autoptr (NbPosition) position = nb_test_parse (random);
      int choice = g_rand_int_range (rand, 0, 12);
      NbMove move;

      if (choice < 4 && tree->current->parent != NULL)
        nb_move_tree_go_to (tree, tree->current->parent);
      else if (choice == 4)
        nb_step_set_note (tree->current, (char[]){ '"', (char) g_rand_int_range (rand, 1, 128),
                                                   '\\', '\xC3', '\xA8', 0 });
      else if (choice == 5 && tree->current->parent != NULL)
        nb_move_tree_delete_current (tree);
      else if (choice == 6 || !nb_position_can_move (tree->current->position))
        nb_move_tree_set_up (tree, position);
      else
        {
          nb_position_visit_moves (tree->current->position, NB_ALL_TERMS, keep_some_move, &move);
          g_assert_true (nb_move_tree_play (tree, move, NULL));
        }
    }
  copy = nb_move_tree_copy (tree);
  text = nb_file_format_print (&nb_game_file_format, copy);
  loaded = nb_file_format_parse (&nb_game_file_format, text, NULL);
  assert_same_trees (tree, loaded);
}

static void
assert_refused (const char *text, NbError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nb_file_format_parse (&nb_game_file_format, text, &error));
  g_assert_error (error, NB_ERROR, (int) code);
  if (strstr (error->message, cause) == NULL)
    g_error ("%s gave: %s", text, error->message);
}

static void
test_refusals_name_the_cause (void)
{
  g_autofree char *whole = g_strchomp (nb_test_read_file (get_sample_path ()));
  g_autofree char *deep = g_strnfill (100000, '[');

  assert_refused ("", NB_ERROR_DAMAGED, "empty");
  assert_refused ("{\"format\":\"nimbers-game\",\"version\":2}", NB_ERROR_NEWER, "version 2");
  assert_refused ("{\"name\":1}", NB_ERROR_DAMAGED, "another kind");
  assert_refused (HEAD "\n\"steps\" 3}", NB_ERROR_DAMAGED, "line 2");
  assert_refused (HEAD "\"steps\":[{\"position\":\"1\",\"note\":\"\\ud800\"}],\"current\":0}",
                  NB_ERROR_DAMAGED, "JSON");
  assert_refused (HEAD "\"steps\":[{\"position\":\"1\"}],\"current\":1}", NB_ERROR_DAMAGED,
                  "current");
  assert_refused (HEAD "\"steps\":[{\"position\":\"Q\"}],\"current\":0}", NB_ERROR_DAMAGED, "“Q”");
  assert_refused (
      HEAD "\"steps\":[{\"position\":\"1\"},{\"parent\":1,\"position\":\"2\"}],\"current\":0}",
      NB_ERROR_DAMAGED, "parent");
  assert_refused (
      HEAD
      "\"steps\":[{\"position\":\"1\"},{\"parent\":0,\"term\":0,\"becomes\":\"J0\"}],\"current\":0}",
      NB_ERROR_DAMAGED, "legal move");
  deep[0] = '{';
  assert_refused (deep, NB_ERROR_DAMAGED, "JSON");
  for (gsize length = strlen (whole) - 1; length > 0; length--)
    {
      whole[length] = '\0';
      assert_refused (whole, NB_ERROR_DAMAGED, "cut short");
    }
}

static void
assert_write_fails (const char *path, const char *cause)
{
  g_autoptr (NbMoveTree) tree = load_sample ();
  g_autofree char *before = nb_test_read_file (path);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit old, small;
  uid_t user = geteuid ();

  /* A limit on the size of files stands in for a full disk, and nobody for a user who is not root.
   */
  getrlimit (RLIMIT_FSIZE, &old);
  small = (struct rlimit){ 100, old.rlim_max };
  signal (SIGXFSZ, SIG_IGN);
  if (cause == NULL)
    setrlimit (RLIMIT_FSIZE, &small);
  else if (user == 0 && g_str_equal (cause, "read-only"))
    g_assert_cmpint (seteuid (NOBODY), ==, 0);
  nb_saved_game_write (tree, path, &error);
  g_assert_true (seteuid (user) == 0 && setrlimit (RLIMIT_FSIZE, &old) == 0);

  g_assert_error (error, NB_ERROR, NB_ERROR_WRITE);
  g_assert_true (cause == NULL || strstr (error->message, cause) != NULL);
  after = nb_test_read_file (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_failures_leave_the_old_file (void)
{
  g_autofree char *good = nb_test_make_file ("games/good.nimbers", HEAD
                                             "\"steps\":[{\"position\":\"1\"}],\"current\":0}");
  g_autofree char *newer =
      nb_test_make_file ("newer.nimbers", "{\"format\":\"nimbers-game\",\"version\":9}");
  g_autofree char *folder = g_path_get_dirname (good);

  assert_write_fails (newer, "newer");
  assert_write_fails (good, NULL);
  g_chmod (folder, 0555);
  assert_write_fails (good, "read-only");
  g_chmod (folder, 0755);
}

static void
test_saving_keeps_the_mode (void)
{
  g_autofree char *path = nb_test_make_file ("shared.nimbers", "");
  g_autoptr (NbMoveTree) tree = load_sample ();
  GStatBuf status;

  umask (022);
  g_chmod (path, 0664);
  g_assert_true (nb_saved_game_write (tree, path, NULL));
  g_stat (path, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
}

static void
test_store_moves_an_unreadable_file_aside (void)
{
  g_autofree char *path = nb_test_make_file ("store/game", "{\"format\":");
  g_autofree char *folder = g_path_get_dirname (path);
  NbAutosave *autosave = nb_autosave_new (folder);
  g_autoptr (NbMoveTree) saved = NULL;
  g_autofree char *problem = NULL;
  g_autofree char *kept = NULL;

  g_assert_null (nb_autosave_load (autosave, &nb_game_file_format, "game"));
  problem = nb_autosave_take_notice (autosave);
  nb_autosave_save (autosave, &nb_game_file_format, "game", load_sample ());
  g_assert_finalize_object (autosave);

  *strstr (problem, "”") = '\0';
  kept = nb_test_read_file (strstr (problem, folder));
  g_assert_cmpstr (kept, ==, "{\"format\":");
  saved = nb_file_format_load (&nb_game_file_format, path, NULL);
  g_assert_nonnull (saved);
}

static void
test_a_passing_error_is_no_damage (void)
{
  g_autofree char *text = nb_test_read_file (get_sample_path ());
  g_autofree char *path = nb_test_make_file ("store/game", text);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (NbAutosave) autosave = nb_autosave_new (folder);
  g_autoptr (NbMoveTree) loaded = NULL;

  n_stale_reads = 1;
  loaded = nb_autosave_load (autosave, &nb_game_file_format, "game");
  g_assert_cmpuint (n_stale_reads, ==, 0);
  g_assert_nonnull (loaded);
  g_assert_null (nb_autosave_take_notice (autosave));
}

static void
test_a_file_out_of_reach_is_not_lost (void)
{
  g_autofree char *text = nb_test_read_file (get_sample_path ());
  g_autofree char *path = nb_test_make_file ("store/game", text);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (NbAutosave) autosave = nb_autosave_new (folder);
  g_autoptr (NbPosition) heap = nb_test_parse ("1");
  g_autofree char *notice = NULL;
  g_autofree char *kept = NULL;

  n_stale_reads = G_MAXUINT;
  g_assert_null (nb_autosave_load (autosave, &nb_game_file_format, "game"));
  g_free (nb_autosave_take_notice (autosave));
  nb_autosave_save (autosave, &nb_game_file_format, "game", nb_move_tree_new (heap));
  g_assert_false (nb_autosave_flush (autosave));
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

  n_stale_reads = 0;
  g_assert_true (nb_autosave_flush (autosave));
  notice = nb_autosave_take_notice (autosave);
  *strstr (notice, "”") = '\0';
  kept = nb_test_read_file (strstr (notice, folder));
  g_assert_cmpstr (kept, ==, text);
}

static void
test_a_lock_on_a_share_is_held (void)
{
  g_autoptr (NbAutosave) first = nb_autosave_new (nb_test_get_folder ());
  g_autoptr (NbAutosave) second = nb_autosave_new (nb_test_get_folder ());
  g_autofree char *first_path = nb_autosave_get_path (first, "game");
  g_autofree char *second_path = nb_autosave_get_path (second, "game");

  g_assert_cmpstr (first_path, !=, second_path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved-game/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/saved-game/any-tree-survives", test_any_tree_survives);
  g_test_add_func ("/saved-game/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/saved-game/failures-leave-the-old-file", test_failures_leave_the_old_file);
  g_test_add_func ("/saved-game/store-moves-an-unreadable-file-aside",
                   test_store_moves_an_unreadable_file_aside);
  g_test_add_func ("/saved-game/saving-keeps-the-mode", test_saving_keeps_the_mode);
  g_test_add_func ("/saved-game/a-passing-error-is-no-damage", test_a_passing_error_is_no_damage);
  g_test_add_func ("/saved-game/a-file-out-of-reach-is-not-lost",
                   test_a_file_out_of_reach_is_not_lost);
  g_test_add_func ("/saved-game/a-lock-on-a-share-is-held", test_a_lock_on_a_share_is_held);
  return g_test_run ();
}
