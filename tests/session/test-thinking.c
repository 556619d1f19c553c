#include "core/nb-words.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-sheet.h"
#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-class-answers.h"
#include "session/learn/thinking/nb-work-summary.h"
#include "solver/nb-budget.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbAutosave *autosave;
  NbClassroom *classroom;
  NbChapter *set;
  NbTask *task;
} Desk;

static NbChapter *
make_set (const char *step)
{
  g_autofree char *text =
      g_strdup_printf ("<chapter id='x' version='2'><title>X</title>%s</chapter>", step);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  NbChapter *set = nb_file_format_read (&nb_chapter_file_format, bytes, NULL, &error);

  g_assert_no_error (error);
  return set;
}

static NbExercise
get_exercise (const Desk *desk)
{
  return nb_chapter_get_exercise (desk->set, 0);
}

static Desk
open_desk (const char *step)
{
  Desk desk = { nb_worker_new (64 * NB_MIB), nb_autosave_new (nb_test_get_folder ()) };

  desk.classroom = nb_classroom_new (desk.autosave);
  desk.set = make_set (step);
  desk.task = nb_task_new (desk.worker, desk.classroom, get_exercise (&desk));
  nb_task_set_running (desk.task, TRUE);
  NB_WAIT_UNTIL (desk.task->state.solution != NULL);
  return desk;
}

static void
close_desk (Desk *desk)
{
  g_assert_finalize_object (desk->task);
  nb_chapter_unref (desk->set);
  g_assert_finalize_object (desk->classroom);
  g_assert_finalize_object (desk->autosave);
  nb_worker_free (desk->worker);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, close_desk)

static NbPupil *
get_pupil (const Desk *desk)
{
  return nb_logbook_get_pupil (nb_classroom_get_logbook (desk->classroom));
}

static GVariant *
get_tries (const Desk *desk)
{
  const NbWork *work = nb_pupil_find_work (get_pupil (desk), get_exercise (desk));

  return work != NULL ? work->tries : NULL;
}

/* @wanted is "kind|is_wrong|position|moves|answer". */
static void
assert_try (const Desk *desk, guint index, const char *wanted)
{
  NbTry try = nb_tries_get (get_tries (desk), index);
  g_autofree char *text = g_strdup_printf ("%s|%d|%s|%s|%s", try.kind, try.is_wrong, try.position,
                                           try.moves, try.answer);

  g_assert_cmpstr (text, ==, wanted);
}

static void
choose (const Desk *desk, guint index)
{
  nb_task_choose (desk->task, desk->task->state.offers[index].id);
}

static void
await_turn (NbMatch *match)
{
  nb_match_set_pause (match, 0);
  NB_WAIT_UNTIL (nb_match_is_over (match) || nb_match_awaits_person (match));
}

/* It does not wait for the position to be judged, as a quick pupil would not. */
static void
play (const Desk *desk, guint term, const char *result)
{
  NbMatch *match = desk->task->state.match;
  const NbPosition *position = match != NULL ? nb_match_get_state (match)->tree->current->position
                                             : nb_task_get_position (desk->task);

  nb_task_move (desk->task, nb_test_find_move (position, term, result));
  if (match != NULL)
    await_turn (match);
}

static void
test_a_game_is_one_try_as_it_goes_on (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='who-wins' position='N2 + N3'/>");
  g_autofree char *summary = NULL;

  choose (&desk, 1);
  await_turn (desk.task->state.match);
  choose (&desk, 0);
  choose (&desk, 0);
  g_assert_cmpuint (nb_tries_count (get_tries (&desk)), ==, 2);
  assert_try (&desk, 0, "winner|1|N2 + N3||P");
  assert_try (&desk, 1, "winner|0|N2 + N3||N");

  play (&desk, 1, "N1");
  assert_try (&desk, 2, "game|1|N2 + N3|1 N1\n?\n0 N1|first");
  nb_task_undo (desk.task);
  play (&desk, 0, "N0");
  assert_try (&desk, 2, "game|1|N2 + N3|1 N1\n?\n0 N1\n-\n-\n0 N0\n?\n1 N0|first lost");
  g_assert_cmpuint (nb_tries_count (get_tries (&desk)), ==, 3);
  summary = nb_pupil_summarise_mistakes (get_pupil (&desk), get_exercise (&desk));
  g_assert_cmpstr (
      summary, ==,
      "The previous player wins (2 chips + 3 chips); “B: take 2” gave the win away (2 chips + 3 chips)");
}

static void
test_the_last_move_of_a_misere_game_can_slip (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='play' position='misere N2'/>");

  g_assert_null (get_tries (&desk));
  play (&desk, 0, "N0");
  assert_try (&desk, 0, "game|1|misere N2|0 N0\n?|first lost");
}

/* The oracle says which of the pupil's moves gave a win away. */
static void
test_random_games_replay_with_their_slips (void)
{
  static const char *const positions[] = { "N3 + N4 + N5",   "K7 + N2", "misere N3 + N4",
                                           "J101 + S6(1-3)", "P4",      "Chomp(3,3,2)",
                                           "Wythoff(4,6)" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 3 * G_N_ELEMENTS (positions); i++)
    {
      g_autofree char *step =
          g_strdup_printf ("<step id='s%u' kind='who-wins' position='%s'/>", i, positions[i / 3]);
      g_auto (Desk) desk = open_desk (step);
      g_autoptr (NbAnswer) answer = NULL;
      const NbStep *played;
      NbMatch *match;
      guint scene;

      choose (&desk, i % 2);
      match = desk.task->state.match;
      for (await_turn (match); !nb_match_is_over (match); await_turn (match))
        {
          g_autoptr (GArray) moves =
              nb_position_list_moves (nb_match_get_state (match)->tree->current->position);

          nb_task_move (desk.task, g_array_index (moves, NbMove,
                                                  g_rand_int_range (rand, 0, (int) moves->len)));
        }
      answer = nb_answer_read (nb_tries_get (get_tries (&desk), 1), get_exercise (&desk));
      scene = answer->scenes->len;
      for (played = nb_match_get_state (match)->tree->current; played->ply > 0;
           played = played->parent)
        {
          g_autofree char *before = nb_position_to_string (played->parent->position);
          g_autofree char *after = nb_position_to_string (played->position);
          gboolean is_slip =
              nb_oracle_next_player_wins (before) && nb_oracle_next_player_wins (after);

          nb_assert_position (nb_answer_get_scene (answer, --scene)->position, after);
          g_assert_true (nb_move_equal (nb_answer_get_scene (answer, scene)->move, played->move));
          g_assert_cmpint (nb_answer_get_scene (answer, scene - 1)->kind == NB_SCENE_WRONG_MOVE, ==,
                           is_slip);
          scene -= is_slip;
        }
      g_assert_cmpuint (scene, ==, 1);
    }
}

static void
test_moves_and_claims_are_kept (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='all-wins' position='N1 + N2'/>");

  choose (&desk, 0);
  play (&desk, 0, "N0");
  play (&desk, 1, "N1");
  choose (&desk, 0);
  assert_try (&desk, 0, "all-found|1|N1 + N2||0");
  assert_try (&desk, 1, "move|1|N1 + N2|0 N0|");
  assert_try (&desk, 2, "move|0|N1 + N2|1 N1|");
  assert_try (&desk, 3, "all-found|0|N1 + N2||1");
}

static void
test_a_grid_keeps_its_wrong_cells_and_rules (void)
{
  g_auto (Desk) desk = open_desk (
      "<step id='a' kind='conjecture' position='N0 + N0' grid='N2 + N2' search='N5 + N5' own='2' builder='yes'>"
      "<rule claim='lost = (a = b)'>Equal</rule></step>");
  g_autoptr (NbAnswer) rule = NULL;
  NbGuess guess;

  choose (&desk, 1);
  choose (&desk, 1);
  assert_try (&desk, 0, "winner|1|N1 + N0||P");
  assert_try (&desk, 1, "grid|1||N0 + N0\nN2 + N2\nPn.......|");
  choose (&desk, 0);
  choose (&desk, 2);
  assert_try (&desk, 1, "grid|1||N0 + N0\nN2 + N2\nPnNNPNNNP|");
  g_assert_true (
      nb_guess_read (&guess, nb_task_get_state (desk.task)->solution->phrases, "total even"));
  nb_task_set_guess (desk.task, &guess);
  nb_task_test_guess (desk.task);
  assert_try (&desk, 2, "draft|0|||total even");
  assert_try (
      &desk, 3,
      "rule|1|N2 + N0|N0 + N0\nN2 + N2\nPNnNPNnNP|N\nlost = (even((size(1) + size(2) + size(3))))\ntotal even");
  rule = nb_answer_read (nb_tries_get (get_tries (&desk), 3), get_exercise (&desk));
  g_assert_cmpstr (rule->title, ==, "It is P exactly when the total is even.");
}

static void
test_an_unrecorded_task_keeps_nothing (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='who-wins' position='N2 + N3' why='yes'/>");

  nb_task_set_recording (desk.task, FALSE);
  choose (&desk, 0);
  play (&desk, 1, "N1");
  nb_task_set_why (desk.task, "Because");
  g_assert_null (nb_pupil_find_work (get_pupil (&desk), get_exercise (&desk)));
}

static void
test_why_outlasts_any_number_of_tries (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='nimber' position='N2' why='yes'/>");
  g_autofree char *why = NULL;

  for (guint i = 0; i < 3 * NB_MOST_TRIES; i++)
    {
      nb_task_enter_number (desk.task, "7");
      if (i == NB_MOST_TRIES)
        nb_task_set_why (desk.task, " Two\n<chips> ");
    }
  why = nb_task_dup_why (desk.task);
  g_assert_cmpstr (why, ==, " Two\n<chips> ");
  g_assert_cmpuint (nb_tries_count (get_tries (&desk)), ==, NB_MOST_TRIES);
}

static void
test_why_is_a_switch_of_the_step (void)
{
  g_auto (Desk) desk = open_desk ("<step id='a' kind='nimber' position='N2' why='no'/>");

  g_assert_false (nb_exercise_has (get_exercise (&desk), "why"));
}

/* The kind, whether it is wrong, the position, moves and answer, and then the title. */
static GPtrArray *
read_stored_tries (void)
{
  g_autofree char *text =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "tries-1.tsv", NULL));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strcompress (lines[i]);

      g_ptr_array_add (rows, g_strsplit (line, "\t", -1));
    }
  return rows;
}

static NbTry
make_try (char **row)
{
  return (NbTry){ 0, NULL, row[0], *row[1] == '1', row[2], row[3], row[4] };
}

/* The step has nothing to do with them, as if the teacher had changed it. */
static void
test_stored_tries_still_read (void)
{
  g_autoptr (NbChapter) set = make_set ("<step id='a' kind='nimber' position='J1'/>");
  g_autoptr (GPtrArray) rows = read_stored_tries ();

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (NbAnswer) answer =
          nb_answer_read (make_try (rows->pdata[i]), nb_chapter_get_exercise (set, 0));

      g_assert_nonnull (answer);
      g_assert_cmpstr (answer->title, ==, ((char **) rows->pdata[i])[5]);
    }
}

static void
test_nonsense_is_read_or_refused (void)
{
  static const char letters[] = "0123456789 .+-?\nNPnpK(),=";
  g_autoptr (NbChapter) set = make_set ("<step id='a' kind='nimber' position='J1'/>");
  g_autoptr (GPtrArray) rows = read_stored_tries ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_read = 0;

  for (guint i = 0; i < 10000; i++)
    {
      g_auto (GStrv) row = g_strdupv (rows->pdata[i % rows->len]);
      char **other = rows->pdata[g_rand_int_range (rand, 0, (int) rows->len)];
      char *field = row[g_rand_int_range (rand, 2, 5)];
      NbTry try = make_try (row);
      g_autoptr (NbAnswer) answer = NULL;

      if (*field != '\0')
        field[g_rand_int_range (rand, 0, (int) strlen (field))] =
            letters[g_rand_int_range (rand, 0, sizeof letters)];
      if (i % 3 == 0)
        try.kind = other[0];
      if (i % 5 == 0)
        try.moves = other[3];
      answer = nb_answer_read (try, nb_chapter_get_exercise (set, 0));
      n_read += answer != NULL;
      g_assert_true (answer == NULL
                     || (answer->title != NULL && answer->main_scene < answer->scenes->len));
    }
  g_assert_cmpuint (n_read, >, 1000);
  g_assert_cmpuint (n_read, <, 9000);
}

static void
test_the_commonest_mistake_comes_first (void)
{
  static const struct
  {
    guint pupil;
    NbTry try;
  } work[] = {
    { 0, { .kind = "why", .answer = "Copy" } },
    { 0, { 0, NULL, "move", FALSE, "N3 + N5", "1 N3" } },
    { 1, { 0, NULL, "move", FALSE, "N3 + N5", "1 N3" } },
    { 2, { 0, NULL, "move", FALSE, "N3 + N5", "1 N3" } },
    { 0, { 0, NULL, "no-move", TRUE, "N3 + N5" } },
    { 0, { 0, NULL, "no-move", TRUE, "N3 + N5" } },
    { 0, { 0, NULL, "no-move", TRUE, "N3 + N5" } },
    { 1, { 0, NULL, "game", TRUE, "N3 + N5", "1 N0\n?\n0 N0", "first lost" } },
    { 2, { 0, NULL, "game", TRUE, "N3 + N5", "1 N3\n-\n1 N0\n?", "first" } },
    { 3, { .kind = "of-a-later-release" } },
  };
  g_autoptr (NbChapter) set = make_set ("<step id='a' kind='move' position='N3 + N5'/>");
  g_autofree char *id = nb_exercise_get_id (nb_chapter_get_exercise (set, 0));
  g_autoptr (GPtrArray) pupils = g_ptr_array_new_with_free_func (nb_pupil_free);
  g_autoptr (NbClassAnswers) answers = NULL;
  g_autoptr (GString) listed = g_string_new (NULL);

  for (char name[] = "a"; *name < 'e'; ++*name)
    g_ptr_array_add (pupils, nb_pupil_new (name));
  for (guint i = 0; i < G_N_ELEMENTS (work); i++)
    nb_tries_add (&nb_pupil_get_work (pupils->pdata[work[i].pupil], id)->tries, work[i].try);
  answers = nb_class_answers_new (nb_chapter_get_exercise (set, 0), pupils, NULL);
  for (guint i = 0; i < answers->groups->len; i++)
    {
      const NbAnswerGroup *group = answers->groups->pdata[i];

      g_string_append_printf (listed, "%s ×%u; ", group->answer->title, group->names->len);
    }
  g_assert_cmpstr (
      listed->str, ==,
      "“B: take 5” gave the win away ×2; There is no such move ×1; B: take 2 ×3; Copy ×1; ");
  g_assert_cmpuint (answers->n_answered, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thinking/a-game-is-one-try-as-it-goes-on",
                   test_a_game_is_one_try_as_it_goes_on);
  g_test_add_func ("/thinking/the-last-move-of-a-misere-game-can-slip",
                   test_the_last_move_of_a_misere_game_can_slip);
  g_test_add_func ("/thinking/random-games-replay-with-their-slips",
                   test_random_games_replay_with_their_slips);
  g_test_add_func ("/thinking/moves-and-claims-are-kept", test_moves_and_claims_are_kept);
  g_test_add_func ("/thinking/a-grid-keeps-its-wrong-cells-and-rules",
                   test_a_grid_keeps_its_wrong_cells_and_rules);
  g_test_add_func ("/thinking/an-unrecorded-task-keeps-nothing",
                   test_an_unrecorded_task_keeps_nothing);
  g_test_add_func ("/thinking/why-outlasts-any-number-of-tries",
                   test_why_outlasts_any_number_of_tries);
  g_test_add_func ("/thinking/why-is-a-switch-of-the-step", test_why_is_a_switch_of_the_step);
  g_test_add_func ("/thinking/stored-tries-still-read", test_stored_tries_still_read);
  g_test_add_func ("/thinking/nonsense-is-read-or-refused", test_nonsense_is_read_or_refused);
  g_test_add_func ("/thinking/the-commonest-mistake-comes-first",
                   test_the_commonest_mistake_comes_first);
  return g_test_run ();
}
