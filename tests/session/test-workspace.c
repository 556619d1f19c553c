#include "session/learn/nb-learn-file.h"
#include "session/nb-my-games.h"
#include "session/nb-workspace.h"
#include "session/play/nb-presets.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

#include <glib/gstdio.h>

/* What the app keeps by itself: with two copies on one folder, on a folder that fails, and from
 * earlier releases. */

static NbWorkspace *
open_copy (void)
{
  return nb_workspace_new (nb_test_get_folder (), 16 * NB_MIB);
}

static void
install (const char *sample, const char *name)
{
  g_autofree char *text =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", sample, NULL));

  g_free (nb_test_make_file (name, text));
}

static guint
count_files (const char *folder)
{
  g_autofree char *path = nb_test_make_file (folder, NULL);
  g_auto (GStrv) names = nb_folder_list (path, "");

  return g_strv_length (names);
}

static void
set_up (NbWorkspace *copy, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);

  nb_exploration_set_up (nb_workspace_get_exploration (copy), position);
}

static void
assert_explores (NbWorkspace *copy, const char *text)
{
  nb_assert_position (nb_exploration_get_current (nb_workspace_get_exploration (copy))->position,
                      text);
}

static void
do_some_work (NbWorkspace *copy, const char *text)
{
  NbClassroom *classroom = nb_workspace_get_classroom (copy);
  NbPlay *play = nb_workspace_get_play (copy);
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  NbPosition *heap = nb_test_parse (text);
  g_autoptr (NbChapter) set = NULL;

  g_ptr_array_add (positions, heap);
  set = nb_chapter_new_list (text, positions);
  nb_classroom_add_set (classroom, set);
  nb_classroom_collect (classroom, heap);
  nb_logbook_mark_done (nb_classroom_get_logbook (classroom), text);
  nb_play_start (play, "nim", heap, NB_SEAT_FIRST, NB_OPPONENT_NIBBLES);
  nb_match_play (nb_play_get_match (play), (NbMove){ 0, heap->terms[0].state });
  set_up (copy, text);
  g_assert_true (nb_autosave_flush (nb_workspace_get_autosave (copy)));
}

static void
test_two_copies_keep_all_work (void)
{
  NbWorkspace *copies[] = { open_copy (), open_copy () }, *later;
  const char *const heaps[] = { "N1", "N2", "N3", "N4" };
  const GPtrArray *sets;

  for (guint i = 0; i < 2; i++)
    g_assert_true (nb_workspace_get_classroom (copies[i]) != NULL
                   && nb_workspace_get_play (copies[i]) != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (heaps); i++)
    do_some_work (copies[i % 2], heaps[i]);
  nb_workspace_free (copies[0]);
  nb_workspace_free (copies[1]);

  later = open_copy ();
  sets = nb_classroom_get_sets (nb_workspace_get_classroom (later));
  g_assert_cmpuint (sets->len, ==, 5);
  g_assert_cmpuint (nb_chapter_get_length (sets->pdata[4]), ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS (heaps); i++)
    g_assert_true (nb_logbook_is_done (
        nb_classroom_get_logbook (nb_workspace_get_classroom (later)), heaps[i]));
  g_assert_cmpuint (
      nb_play_get_record (nb_workspace_get_play (later), "nim", NB_OPPONENT_NIBBLES).wins, ==, 4);
  assert_explores (later, "N3");
  /* The second copy's tree and match. */
  NB_WAIT_UNTIL (count_files (NB_EARLIER_GAMES) == 2);
  nb_workspace_free (later);
}

static void
test_a_removal_is_not_undone_by_another_copy (void)
{
  NbWorkspace *first = open_copy (), *second;

  do_some_work (first, "N1");
  second = open_copy ();
  nb_workspace_get_classroom (second);
  nb_classroom_reset_progress (nb_workspace_get_classroom (first));
  nb_workspace_free (first);
  do_some_work (second, "N2");
  nb_workspace_free (second);
  first = open_copy ();
  g_assert_false (
      nb_logbook_is_done (nb_classroom_get_logbook (nb_workspace_get_classroom (first)), "N1"));
  g_assert_true (
      nb_logbook_is_done (nb_classroom_get_logbook (nb_workspace_get_classroom (first)), "N2"));
  nb_workspace_free (first);
}

/* A file in the place of a folder stops root as well. */
static void
test_nothing_is_replaced_before_it_is_safe (void)
{
  g_autofree char *obstacle = nb_test_make_file ("earlier", "");
  g_autofree char *kept = nb_test_make_file ("explore.nimbers", NULL);
  g_autoptr (NbPosition) fresh = nb_test_parse ("N9");
  g_autofree char *text = NULL;
  NbWorkspace *copy = open_copy ();
  NbAutosave *autosave = nb_workspace_get_autosave (copy);

  set_up (copy, "N77");
  g_assert_true (nb_autosave_flush (autosave));
  nb_exploration_replace (nb_workspace_get_exploration (copy), nb_move_tree_new (fresh), NULL);
  NB_WAIT_UNTIL (nb_autosave_get_failure (autosave) != NULL);
  text = nb_test_read_file (kept);
  g_assert_nonnull (strstr (text, "N77"));

  g_unlink (obstacle);
  NB_WAIT_UNTIL (nb_autosave_get_failure (autosave) == NULL);
  g_assert_cmpuint (count_files (NB_EARLIER_GAMES), ==, 1);
  nb_workspace_free (copy);
  copy = open_copy ();
  assert_explores (copy, "N9");
  nb_workspace_free (copy);
}

static void
test_work_is_rescued_elsewhere (void)
{
  G_GNUC_UNUSED g_autofree char *obstacle = nb_test_make_file ("pupils", "");
  g_autofree char *elsewhere = nb_test_make_file ("elsewhere", NULL);
  NbWorkspace *copy = open_copy ();

  nb_logbook_mark_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copy)), "nim/take");
  g_assert_false (nb_autosave_flush (nb_workspace_get_autosave (copy)));
  g_assert_true (nb_autosave_rescue (nb_workspace_get_autosave (copy), elsewhere, NULL));
  nb_workspace_free (copy);
  copy = nb_workspace_new (elsewhere, NB_MIB);
  g_assert_true (nb_logbook_is_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copy)),
                                     "nim/take"));
  nb_workspace_free (copy);
}

static void
test_temporary_files_are_cleared (void)
{
  g_autofree char *left = nb_test_make_file ("sets/a.json.Q1W2E3", "{");
  g_autofree char *unread = nb_test_make_file ("play.json.unread-1", "{");
  NbWorkspace *copy = open_copy ();

  NB_WAIT_UNTIL (!g_file_test (left, G_FILE_TEST_EXISTS));
  nb_workspace_free (copy);
  g_assert_true (g_file_test (unread, G_FILE_TEST_EXISTS));
}

/* A step from a list keeps its progress under the notation of its position. */
static void
assert_lists (NbChapter *set, const char *title, const char *const *positions)
{
  g_assert_cmpstr (nb_chapter_get_title (set), ==, title);
  g_assert_cmpstr (nb_chapter_get_text (set), ==, "A challenge set: who wins each position?");
  g_assert_cmpuint (nb_chapter_get_length (set), ==, g_strv_length ((GStrv) positions));
  for (guint i = 0; positions[i] != NULL; i++)
    {
      NbExercise exercise = nb_chapter_get_exercise (set, i);
      g_autoptr (NbPosition) position =
          nb_exercise_get_position (exercise, 0, (guint[NB_N_DIALS]){ 0 });
      g_autofree char *id = nb_exercise_get_id (exercise);

      nb_assert_position (position, positions[i]);
      g_assert_cmpstr (id, ==, positions[i]);
      g_assert_true (g_str_has_prefix (nb_exercise_get_question (exercise), "Who wins"));
      g_assert_cmpuint (nb_exercise_count_hints (exercise), ==, 2);
    }
}

static NbChapter *
get_set (NbWorkspace *copy, guint index)
{
  const GPtrArray *sets = nb_classroom_get_sets (nb_workspace_get_classroom (copy));

  g_assert_cmpuint (index, <, sets->len);
  return sets->pdata[index];
}

static void
assert_holds_the_samples (void)
{
  NbWorkspace *copy = open_copy ();
  NbClassroom *classroom = nb_workspace_get_classroom (copy);
  NbPlay *play = nb_workspace_get_play (copy);

  g_assert_cmpstr (nb_classroom_get_pupil (classroom), ==, "Ada");
  g_assert_true (nb_logbook_is_done (nb_classroom_get_logbook (classroom), "nim/take"));
  g_assert_cmpuint (nb_classroom_get_sets (classroom)->len, ==, 1);
  assert_lists (get_set (copy, 0), "My Challenges", NB_ARGUMENTS ("N3 + N5 + J0110 + P4"));
  g_assert_null (nb_autosave_take_notice (nb_workspace_get_autosave (copy)));
  g_assert_cmpuint (nb_play_get_record (play, "nim", NB_OPPONENT_NIBBLES).losses, ==, 1);
  g_assert_cmpstr (nb_match_get_occasion (nb_play_get_match (play))->game, ==, "marienbad");
  g_assert_cmpint (nb_match_get_state (nb_play_get_match (play))->seat, ==, NB_SEAT_SECOND);
  g_assert_cmpuint (nb_match_get_state (nb_play_get_match (play))->tree->current->ply, ==, 1);
  nb_workspace_free (copy);
}

static void
test_the_first_release_is_migrated (void)
{
  g_autofree char *obstacle = nb_test_make_file ("sets", "");

  install ("learn-1.json", "learn.json");
  install ("play-1.json", "play.json");
  /* While the migration cannot finish, when it does, and afterwards. */
  assert_holds_the_samples ();
  g_unlink (obstacle);
  assert_holds_the_samples ();
  g_assert_cmpuint (count_files ("sets"), ==, 1);
  assert_holds_the_samples ();
}

static void
test_separate_files_of_version_1_open (void)
{
  g_autofree char *name = nb_pupil_name_file ("Ada");
  g_autofree char *pupil = g_build_filename ("pupils", name, NULL);

  install ("pupil-1.json", pupil);
  install ("set-1.json", "sets/collected.json");
  install ("match-1.nimbers", "match.nimbers");
  install ("play-1.json", "play.json");
  g_free (nb_test_make_file (
      "learn.json",
      "{\"format\":\"nimbers-learn\",\"version\":1,\"pupil\":\"Ada\",\"pupils\":[],\"sets\":[]}"));
  assert_holds_the_samples ();
}

static void
test_the_files_of_this_release_open (void)
{
  g_autofree char *pupil = nb_learn_file_name_pupil ("Ada");

  install ("learn-2.json", "learn.json");
  install ("list-1.xml", "sets/collected.xml");
  install ("pupil-1.json", pupil);
  install ("play-1.json", "play.json");
  assert_holds_the_samples ();
}

static void
test_play_of_version_2_opens (void)
{
  NbWorkspace *copy;
  NbPlay *play;

  install ("play-2.json", "play.json");
  install ("match-1.nimbers", "match.nimbers");
  copy = open_copy ();
  play = nb_workspace_get_play (copy);
  g_assert_cmpuint (nb_play_get_stars (play, nb_journey_find_stage ("level")), ==, 2);
  g_assert_cmpuint (nb_play_sum_records (play, NB_OPPONENT_NIBBLES).wins, >, 0);
  g_assert_true (nb_play_continue (
      play, &(NbOccasion){ g_intern_string (NB_JOURNEY_ID), g_intern_string ("middle") }, FALSE));
  g_assert_null (nb_autosave_take_notice (nb_workspace_get_autosave (copy)));
  nb_workspace_free (copy);
}

static void
assert_holds_three_sets (NbWorkspace *copy)
{
  g_assert_cmpuint (nb_classroom_get_sets (nb_workspace_get_classroom (copy))->len, ==, 3);
  assert_lists (get_set (copy, 0), "<Week> & 1", NB_ARGUMENTS ("N1 + N2", "misere N3", "N1 + N2"));
  g_assert_false (nb_chapter_is_list (get_set (copy, 1)));
  assert_lists (get_set (copy, 2), "My Challenges", NB_ARGUMENTS ("N3 + N5 + J0110 + P4"));
}

static void
test_json_sets_become_steps (void)
{
  g_autofree char *old = nb_test_make_file (
      "sets/1.json", "{\"format\":\"nimbers-set\",\"version\":1,\"name\":\"<Week> & 1\","
                     "\"challenges\":[{\"position\":\"N1 + N2\"},{\"position\":\"misere N3\"},"
                     "{\"position\":\"N1 + N2\"}]}");
  g_autofree char *text = nb_test_read_file (old);
  NbWorkspace *copies[2];

  install ("chapter-1.xml", "sets/2.xml");
  install ("set-1.json", "sets/collected.json");
  /* Two copies convert them at once. */
  for (guint i = 0; i < 2; i++)
    assert_holds_three_sets (copies[i] = open_copy ());
  for (guint i = 0; i < 2; i++)
    nb_workspace_free (copies[i]);
  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));

  /* Once as they are now, and once as if a crash had left both forms. */
  for (guint i = 0; i < 2; i++)
    {
      if (i == 1)
        g_free (nb_test_make_file ("sets/1.json", text));
      assert_holds_three_sets (copies[0] = open_copy ());
      nb_workspace_free (copies[0]);
      g_assert_cmpuint (count_files ("sets"), ==, 3);
    }
}

/* As long as a list that is opened may be, in positions and in bytes. */
static void
test_the_longest_list_is_kept (void)
{
  g_autoptr (GString) text = g_string_new ("N1");
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  g_autoptr (NbPosition) position = NULL;
  g_autoptr (NbChapter) set = NULL;
  NbWorkspace *copy = open_copy ();

  while (text->len < 16 * NB_MIB / NB_MAX_SET_LENGTH - 22)
    g_string_append (text, " + N999999999999999999");
  position = nb_test_parse (text->str);
  while (positions->len < NB_MAX_SET_LENGTH)
    g_ptr_array_add (positions, nb_position_ref (position));
  set = nb_chapter_new_list ("Long", positions);
  nb_classroom_add_set (nb_workspace_get_classroom (copy), set);
  nb_workspace_free (copy);
  copy = open_copy ();
  g_assert_cmpuint (nb_chapter_get_length (get_set (copy, 0)), ==, NB_MAX_SET_LENGTH);
  nb_workspace_free (copy);
}

static void
collect (NbWorkspace *copy, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);

  nb_classroom_collect (nb_workspace_get_classroom (copy), position);
}

static void
save_question (NbWorkspace *copy, const char *name, guint tiers)
{
  NbQuestion *question = nb_question_new (name, "", "nimber <= 1", tiers);

  nb_questions_save (nb_workspace_get_questions (copy), question);
  nb_question_unref (question);
}

static void
test_lists_merge_what_each_copy_changed (void)
{
  NbWorkspace *first = open_copy (), *second;
  NbQuestions *questions = nb_workspace_get_questions (first);

  collect (first, "N1");
  save_question (first, "Removed", 3);
  save_question (first, "Deepened", 3);
  nb_play_score_puzzle (nb_workspace_get_play (first), TRUE);
  g_assert_true (nb_autosave_flush (nb_workspace_get_autosave (first)));
  second = open_copy ();
  collect (second, "N2");
  save_question (second, "Added", 5);
  nb_play_mark_done (nb_workspace_get_play (second), "second");

  nb_classroom_remove (nb_workspace_get_classroom (first), get_set (first, 0), 0, 1);
  nb_questions_remove (questions, nb_questions_find (questions, "Removed"));
  save_question (first, "Deepened", 4);
  nb_play_mark_done (nb_workspace_get_play (first), "first");
  nb_play_score_puzzle (nb_workspace_get_play (first), TRUE);
  nb_workspace_free (first);
  nb_workspace_free (second);

  first = open_copy ();
  questions = nb_workspace_get_questions (first);
  assert_lists (get_set (first, 0), "My Challenges", NB_ARGUMENTS ("N2"));
  g_assert_cmpuint (nb_questions_get_all (questions)->len, ==, 2);
  g_assert_cmpuint (nb_questions_find (questions, "Deepened")->size, ==, 4);
  g_assert_cmpuint (nb_questions_find (questions, "Added")->size, ==, 5);
  g_assert_true (nb_play_is_done (nb_workspace_get_play (first), "first")
                 && nb_play_is_done (nb_workspace_get_play (first), "second"));
  g_assert_cmpuint (nb_play_get_streak (nb_workspace_get_play (first)), ==, 2);
  nb_workspace_free (first);
}

/* A file whose writer waits to be let on, so that a test can act in the middle of a round. */
static struct
{
  int n_begun, n_allowed;
} gate;

static gpointer
read_count (JsonObject *object, GError **error)
{
  return GUINT_TO_POINTER (nb_json_get_number (object, "count", G_MAXINT, error));
}

static void
write_count (gconstpointer value, JsonBuilder *json)
{
  int turn = g_atomic_int_add (&gate.n_begun, 1);

  g_main_context_wakeup (NULL);
  while (turn >= g_atomic_int_get (&gate.n_allowed))
    g_usleep (100);
  /* The test's thread should get to its next call first. */
  g_usleep (5 * G_TIME_SPAN_MILLISECOND);
  nb_json_add_number (json, "count", GPOINTER_TO_UINT (value));
}

static void
free_count (gpointer value)
{
}

static const NbFileFormat count_format = { "count", 1, read_count, write_count, free_count };

static void
test_the_latest_save_wins_in_mid_write (void)
{
  g_autofree char *path = nb_test_make_file ("counts/a.json", NULL);

  for (guint round = 1; round <= 4; round++)
    {
      NbAutosave *autosave = nb_autosave_new (nb_test_get_folder ());
      gpointer latest = GUINT_TO_POINTER (100 + round);
      g_auto (GStrv) names = NULL;

      g_atomic_int_set (&gate.n_begun, 0);
      g_atomic_int_set (&gate.n_allowed, 0);
      nb_autosave_save (autosave, &count_format, "counts/a.json", GUINT_TO_POINTER (round));
      NB_WAIT_UNTIL (g_atomic_int_get (&gate.n_begun) == 1);
      nb_autosave_save (autosave, &count_format, "counts/a.json", latest);
      names = nb_autosave_list (autosave, "counts", ".json");
      g_assert_cmpstrv (names, NB_ARGUMENTS ("counts/a.json"));
      g_assert_null (nb_autosave_load (autosave, &count_format, "counts/b.json"));
      g_atomic_int_set (&gate.n_allowed, G_MAXINT);
      if (round == 1)
        g_assert_true (nb_autosave_load (autosave, &count_format, "counts/a.json") == latest);
      else if (round == 2)
        g_assert_true (nb_autosave_flush (autosave));
      else if (round == 3)
        NB_WAIT_UNTIL (nb_file_format_load (&count_format, path, NULL) == latest);
      g_assert_finalize_object (autosave);
      g_assert_true (nb_file_format_load (&count_format, path, NULL) == latest);
    }
}

static gboolean
on_tick (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* Copies work, and start and end, while each other's threads write the same files. */
static void
test_busy_copies_lose_nothing (void)
{
  enum
  {
    N_COPIES = 4,
    N_DEEDS = 300,
  };
  guint ticks = g_timeout_add (5, on_tick, NULL);
  NbWorkspace *copies[N_COPIES];

  for (guint i = 0; i < N_COPIES; i++)
    copies[i] = open_copy ();
  for (guint deed = 0; deed < N_DEEDS; deed++)
    {
      NbWorkspace *copy = copies[deed % N_COPIES];
      g_autofree char *text = g_strdup_printf ("N%u", deed + 1);

      collect (copy, text);
      nb_logbook_mark_done (nb_classroom_get_logbook (nb_workspace_get_classroom (copy)), text);
      nb_play_mark_done (nb_workspace_get_play (copy), text);
      g_main_context_iteration (NULL, TRUE);
      if (deed % N_COPIES < 2 && g_test_rand_int_range (0, 30) == 0)
        {
          nb_workspace_free (copy);
          copies[deed % N_COPIES] = open_copy ();
        }
    }
  g_source_remove (ticks);
  for (guint i = 0; i < N_COPIES; i++)
    nb_workspace_free (copies[i]);

  copies[0] = open_copy ();
  g_assert_cmpuint (nb_chapter_get_length (get_set (copies[0], 0)), ==, N_DEEDS);
  for (guint deed = 0; deed < N_DEEDS; deed++)
    {
      g_autofree char *text = g_strdup_printf ("N%u", deed + 1);

      g_assert_true (nb_play_is_done (nb_workspace_get_play (copies[0]), text));
      g_assert_true (nb_logbook_is_done (
          nb_classroom_get_logbook (nb_workspace_get_classroom (copies[0])), text));
    }
  nb_workspace_free (copies[0]);
}

static void
test_an_unknown_game_is_kept (void)
{
  g_autofree char *path = nb_test_make_file (
      "play.json",
      "{\"format\":\"nimbers-play\",\"version\":1,\"records\":[{\"game\":\"sprouts\",\"level\":\"easy\",\"wins\":7,\"losses\":0}],\"streak\":2,\"best_streak\":3,\"match\":{\"game\":\"sprouts\",\"seat\":\"first\",\"level\":\"easy\",\"counted\":false,\"steps\":[{\"position\":\"Sprouts(3)\"}],\"current\":0}}");
  g_autofree char *text = NULL;
  NbWorkspace *copy = open_copy ();

  g_assert_cmpuint (nb_play_get_best_streak (nb_workspace_get_play (copy)), ==, 3);
  do_some_work (copy, "N1");
  nb_workspace_free (copy);
  copy = open_copy ();
  g_assert_cmpuint (
      nb_play_get_record (nb_workspace_get_play (copy), "sprouts", NB_OPPONENT_NIBBLES).wins, ==,
      7);
  nb_workspace_free (copy);
  text = nb_test_read_file (path);
  g_assert_nonnull (strstr (text, "Sprouts(3)"));
}

static void
test_opens_questions_of_version_1 (void)
{
  NbWorkspace *workspace;
  const NbQuestion *question;

  install ("questions-1.json", "questions.json");
  workspace = open_copy ();
  question = nb_questions_find (nb_workspace_get_questions (workspace), "Mirror images");
  g_assert_cmpstr (question->where, ==, "symmetric and odd(base)");
  g_assert_cmpstr (question->claim, ==, "nimber <= 1");
  g_assert_cmpuint (question->size, ==, 10);
  nb_workspace_free (workspace);
}

static void
test_opens_questions_of_version_2 (void)
{
  NbWorkspace *workspace;
  const NbQuestion *question;

  install ("questions-2.json", "questions.json");
  workspace = open_copy ();
  question = nb_questions_get_all (nb_workspace_get_questions (workspace))->pdata[0];
  g_assert_cmpstr (question->template, ==, "Wythoff({a},{b})");
  g_assert_cmpstr (question->claim, ==, "nimber < a + b");
  g_assert_cmpuint (question->size, ==, 20);
  nb_workspace_free (workspace);
}

static void
test_editing_a_game_leaves_its_match (void)
{
  NbWorkspace *copy = open_copy ();
  g_autoptr (NbPosition) start = nb_test_parse ("Game(9: (n) -> (n-1); (n-3))");
  g_autoptr (NbPosition) edited = nb_test_parse ("Game(12: (n) -> (n-2))");
  const char *id = nb_my_games_keep (nb_workspace_get_my_games (copy), NULL, "<Hops>", start);

  nb_play_start (nb_workspace_get_play (copy), id, start, NB_SEAT_FIRST, NB_OPPONENT_NIBBLES);
  g_assert_true (nb_my_games_keep (nb_workspace_get_my_games (copy), id, "Skips", edited) == id);
  g_assert_true (nb_autosave_flush (nb_workspace_get_autosave (copy)));
  nb_workspace_free (copy);
  copy = open_copy ();
  g_assert_cmpstr (nb_my_games_find (nb_workspace_get_my_games (copy), id)->start, ==,
                   "Game(12: (n) -> (n-2))");
  g_assert_true (nb_position_equal (
      nb_match_get_state (nb_play_get_match (nb_workspace_get_play (copy)))->analysis->position,
      start));
  nb_workspace_free (copy);
}

static void
test_my_games_of_version_1 (void)
{
  static const char id[] = "own-game-888360df-175d-49dd-b95d-6b1329a4f248";
  NbWorkspace *copy;
  NbMyGames *games;

  install ("my-games-1.json", "games.json");
  copy = open_copy ();
  games = nb_workspace_get_my_games (copy);
  g_assert_cmpstr (nb_my_games_find (games, id)->name, ==, "Knight & <Rook>");
  g_assert_nonnull (nb_preset_find (id));
  nb_my_games_remove (games, id);
  g_assert_null (nb_preset_find (id));
  nb_my_games_restore (games);
  g_assert_cmpstr (nb_my_games_find (games, id)->start, ==,
                   "GameBoard(7,8: any (a) -> (a-k); any (a,b) -> (a-2,b-1))");
  nb_workspace_free (copy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workspace/two-copies-keep-all-work", test_two_copies_keep_all_work);
  g_test_add_func ("/workspace/a-removal-is-not-undone-by-another-copy",
                   test_a_removal_is_not_undone_by_another_copy);
  g_test_add_func ("/workspace/nothing-is-replaced-before-it-is-safe",
                   test_nothing_is_replaced_before_it_is_safe);
  g_test_add_func ("/workspace/work-is-rescued-elsewhere", test_work_is_rescued_elsewhere);
  g_test_add_func ("/workspace/temporary-files-are-cleared", test_temporary_files_are_cleared);
  g_test_add_func ("/workspace/the-first-release-is-migrated", test_the_first_release_is_migrated);
  g_test_add_func ("/workspace/separate-files-of-version-1-open",
                   test_separate_files_of_version_1_open);
  g_test_add_func ("/workspace/an-unknown-game-is-kept", test_an_unknown_game_is_kept);
  g_test_add_func ("/workspace/opens-questions-of-version-1", test_opens_questions_of_version_1);
  g_test_add_func ("/workspace/the-files-of-this-release-open",
                   test_the_files_of_this_release_open);
  g_test_add_func ("/workspace/json-sets-become-steps", test_json_sets_become_steps);
  g_test_add_func ("/workspace/the-longest-list-is-kept", test_the_longest_list_is_kept);
  g_test_add_func ("/workspace/lists-merge-what-each-copy-changed",
                   test_lists_merge_what_each_copy_changed);
  g_test_add_func ("/workspace/the-latest-save-wins-in-mid-write",
                   test_the_latest_save_wins_in_mid_write);
  g_test_add_func ("/workspace/busy-copies-lose-nothing", test_busy_copies_lose_nothing);
  g_test_add_func ("/workspace/editing-a-game-leaves-its-match",
                   test_editing_a_game_leaves_its_match);
  g_test_add_func ("/workspace/opens-questions-of-version-2", test_opens_questions_of_version_2);
  g_test_add_func ("/workspace/my-games-of-version-1", test_my_games_of_version_1);
  g_test_add_func ("/workspace/play-of-version-2-opens", test_play_of_version_2_opens);
  return g_test_run ();
}
