#include "games/nb-notation.h"
#include "session/explore/nb-edit.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-sheet.h"
#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-answer.h"
#include "session/learn/thinking/nb-work-summary.h"
#include "solver/nb-budget.h"
#include "storage/nb-xml.h"
#include "study/nb-recursion.h"
#include "support/nb-oracle.h"
#include "support/nb-school.h"
#include "support/nb-test.h"

static NbMove
find_move_to (NbTask *task, guint64 nimber)
{
  NbMove move;

  g_assert_true (nb_position_find_move_to_nimber (nb_task_get_position (task), 0, nimber, &move));
  return move;
}

static void
test_answers_match_the_published_table (void)
{
  static const char *const table[][4] = {
    { "Nim 1", "previous" },
    { "Nim 2", "next", "next", "next" },
    { "Nim 3", "previous", "previous" },
    { "Nim 4", "next", "next" },
    { "Nim 5", "heaps are equal" },
    { "Nim 6", "next player wins, with “C: take 2”" },
    { "Jim 1", "previous", "next" },
    { "Jim 2", "last 4 moves" },
    { "Jim 3", "previous", "next" },
    { "Jim 4", "the rows match" },
    { "Jim 5", "next player wins, with “C: change to ○●●○”" },
    { "Nim and Jim 1", "last 17 moves" },
    { "Nim and Jim 2", "is ●○○○●." },
    { "Nim and Jim 3", "worth 1, 2, 4, 8" },
  };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GArray) exercises = nb_sheet_list_exercises (NULL);
  g_autoptr (NbSheet) sheet =
      nb_sheet_new (solver, exercises, (NbSheetStyle){ .has_key = TRUE }, &(NbEffort){ 0 });

  g_assert_cmpuint (sheet->items->len, ==, G_N_ELEMENTS (table));
  for (guint i = 0; i < sheet->items->len; i++)
    {
      const NbSheetItem *item = &g_array_index (sheet->items, NbSheetItem, i);

      g_assert_cmpstr (item->title + strlen ("Challenge "), ==, table[i][0]);
      for (guint k = 0; k < 3 && table[i][k + 1] != NULL; k++)
        {
          const char *answer = nb_sheet_item_get_case (item, k)->solution->answer;
          const char *found = strstr (answer, table[i][k + 1]);

          g_assert_nonnull (found);
          g_assert_true (!g_str_has_prefix (answer, "The ") || strstr (answer, "player") == NULL
                         || found == answer + 4);
        }
    }
}

static const NbTaskState *
settle (NbTask *task)
{
  const NbTaskState *state = nb_task_get_state (task);

  NB_WAIT_UNTIL (state->solution != NULL);
  if (state->match != NULL)
    nb_match_set_pause (state->match, 0);
  NB_WAIT_UNTIL (state->match != NULL ? nb_match_is_over (state->match)
                                            || (nb_match_awaits_person (state->match)
                                                && nb_match_get_state (state->match)->judged)
                                      : state->analysis->outcome != NB_OUTCOME_UNKNOWN);
  return state;
}

static void
enter (NbTask *task, guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" PRIu64, number);

  nb_task_enter_number (task, text);
}

static void
choose (NbTask *task, guint index)
{
  nb_task_choose (task, nb_task_get_state (task)->offers[index].id);
  settle (task);
}

/* A legal move that is among @moves, or that is not. */
static NbMove
find_move (const NbPosition *position, const GArray *moves, gboolean among)
{
  g_autoptr (GArray) legal = nb_position_list_moves (position);

  for (guint i = 0; i < legal->len; i++)
    {
      NbMove move = g_array_index (legal, NbMove, i);
      gboolean found = FALSE;

      for (guint k = 0; k < moves->len; k++)
        found |= g_array_index (moves, NbMove, k).term == move.term
                 && g_array_index (moves, NbMove, k).code == move.code;
      if (found == among)
        return move;
    }
  return g_array_index (legal, NbMove, 0);
}

static void
play_match (NbTask *task, gboolean well)
{
  for (const NbTaskState *state = settle (task);
       state->match != NULL && !nb_match_is_over (state->match); settle (task))
    {
      const NbAnalysis *analysis = nb_match_get_state (state->match)->analysis;

      nb_task_move (task, find_move (analysis->position, analysis->wins, well));
    }
}

static gboolean
is_won (const NbPosition *position)
{
  g_autofree char *text = nb_test_write_plainly (position);

  return nb_oracle_next_player_wins (text);
}

static void
test_guess (NbTask *task, const char *phrases)
{
  NbGuess guess;

  g_assert_true (nb_guess_read (&guess, task->state.solution->phrases, phrases));
  nb_task_set_guess (task, &guess);
  nb_task_test_guess (task);
}

static const char *
find_right_guess (NbExercise exercise)
{
  static const char *const guesses[][2] = {
    { "nim/5", "a equals b" },
    { "jim/4", "columns even" },
    { "nim-and-jim/3", "worth-a:1:2:4:8:16 equals b" },
    { "nim-and-jim/three-rule", "groups:1:2:8:4 even" },
    { "take-1-to-4/line", "a past:1:5" },
    { "take-1-to-4/gaps", "a multiple:7 or a past:2:7" },
    { "queen/formula", "smaller fraction:8:5 difference" },
    { "fibonacci/starts", "a list:1:1" },
    { "copying/one-row", "a is:0" },
    { "chomp/two-rows", "second exceeds:1 a" },
    { "disguises/stairs-heap", "a equals b" },
    { "nimbers/which-heap", "rest-a:4 equals b" },
    { "misere/two-heaps", "a equals b and a above:1 or total is:1" },
    { "pyranim/pattern", "nimber is:1 if-odd nimber equals a" },
    { "own-game/divide-rule", "a odd and second odd" },
    { NULL },
  };
  g_autofree char *id = nb_exercise_get_id (exercise);
  guint index = 0;

  while (guesses[index][0] != NULL && !g_str_equal (guesses[index][0], id))
    index++;
  g_assert_nonnull (guesses[index][1]);
  return guesses[index][1];
}

static void
do_conjecture (NbTask *task, gboolean well)
{
  const NbTaskState *state = settle (task);

  while (!state->passed
         && memchr (state->exhibit.filling.known, FALSE, state->exhibit.filling.n_cells) != NULL)
    {
      choose (task, is_won (nb_task_get_position (task)) == well ? 0 : 1);
      if (!well)
        return;
    }
  if (state->wants_conjecture)
    {
      /* The phrases that the builder starts with give nothing away. */
      nb_task_test_guess (task);
      g_assert_cmpint (state->tone, ==, NB_TONE_WRONG);
      if (well)
        test_guess (task, find_right_guess (state->exercise));
    }
  g_assert_cmpint (state->passed, ==, well);
}

static void
do_bouton (NbTask *task, gboolean well)
{
  const NbTaskState *state = settle (task);
  const char *part = nb_element_get (state->exercise.data, "part");
  guint64 sum = state->solution->analysis->nimber;

  if (state->mode == NB_MODE_PLAY)
    {
      nb_task_move (task, (NbMove){ 0, 1 });
      sum = settle (task)->analysis->nimber;
    }

  if (!g_str_equal (part, "choice"))
    {
      enter (task, sum + !well);
      return;
    }
  enter (task, ((guint64) 1 << (g_bit_storage (sum) - 1)) + !well);
  if (!well)
    return;
  choose (task, 1);
  g_assert_cmpint (state->tone, ==, NB_TONE_WRONG);
  choose (task, 0);
  enter (task, state->dials[0] ^ sum);
}

static void
do_longest (NbTask *task, gboolean well)
{
  const NbTaskState *state = settle (task);

  enter (task, state->solution->number);
  while (nb_position_can_move (nb_task_get_position (task)))
    nb_task_move (task,
                  find_move_to (task, well ? nb_task_get_position (task)->terms[0].state - 1 : 0));
}

static void
do_case (NbTask *task, gboolean well)
{
  const NbTaskState *state = settle (task);
  const NbSolution *solution = state->solution;
  const NbTaskKind *kind = task->kind;

  if (kind == &nb_kind_play && state->match == NULL)
    choose (task, 0);
  if (kind == &nb_kind_who_wins)
    choose (task, is_won (solution->analysis->position) == well ? 0 : 1);
  if (kind == &nb_kind_who_wins || kind == &nb_kind_play)
    play_match (task, well);
  else if (kind == &nb_kind_move)
    nb_task_move (task, find_move (solution->analysis->position, solution->moves, well));
  else if (kind == &nb_kind_all_wins)
    {
      for (guint i = 0; well && i < solution->moves->len; i++)
        nb_task_move (task, g_array_index (solution->moves, NbMove, i));
      choose (task, 0);
    }
  else if (kind == &nb_kind_build)
    {
      nb_task_edit (task, well ? solution->example : solution->analysis->position);
      choose (task, 0);
    }
  else if (kind == &nb_kind_longest)
    do_longest (task, well);
  else if (kind == &nb_kind_conjecture)
    do_conjecture (task, well);
  else if (kind == &nb_kind_bouton)
    do_bouton (task, well);
  else if (kind == &nb_kind_label)
    do
      {
        g_autofree char *text = nb_position_to_string (nb_task_get_position (task));

        enter (task, nb_oracle_nimber (text) + !well);
      }
    while (well && !state->passed);
  else
    {
      if (kind == &nb_kind_calls)
        choose (task, 1);
      enter (task, solution->number + !well);
    }
}

/* Every try that was kept must be readable. */
static guint
count_tries (NbTask *task, gboolean wrong)
{
  const NbWork *work =
      nb_pupil_find_work (nb_logbook_get_pupil (task->logbook), task->state.exercise);
  guint count = 0;

  for (guint i = 0; work != NULL && i < nb_tries_count (work->tries); i++)
    {
      g_autoptr (NbAnswer) answer =
          nb_answer_read (nb_tries_get (work->tries, i), task->state.exercise);

      if (g_str_equal (nb_tries_get (work->tries, i).kind, NB_TRY_DRAFT))
        continue;
      g_assert_nonnull (answer);
      count += answer->grade == (wrong ? NB_GRADE_WRONG : NB_GRADE_RIGHT);
    }
  return count;
}

static void
check_marking (NbTask *task)
{
  NbExercise exercise = task->state.exercise;
  gboolean is_guided = nb_exercise_has (exercise, "guided");

  for (guint c = 0; c < nb_exercise_count_cases (exercise); c++)
    {
      guint n_wrong = count_tries (task, TRUE), n_right = count_tries (task, FALSE);

      nb_task_set_case (task, c);
      do_case (task, FALSE);
      g_assert_cmpint (count_tries (task, TRUE) > n_wrong, !=, is_guided);
      g_assert_cmpint (task->state.tone, ==, is_guided ? NB_TONE_PLAIN : NB_TONE_WRONG);
      g_assert_false (nb_logbook_has_passed (task->logbook, exercise));
      nb_task_set_case (task, c);
      do_case (task, TRUE);
      g_assert_true (count_tries (task, FALSE) > n_right || task->kind == &nb_kind_conjecture);
      g_assert_cmpint (task->state.tone, ==, NB_TONE_RIGHT);
    }
}

static void
check_open_question (NbTask *task)
{
  guint hand_in = nb_exercise_has (settle (task)->exercise, "invent") ? 1 : 0;

  nb_task_set_why (task, " ");
  choose (task, hand_in);
  g_assert_false (nb_logbook_has_passed (task->logbook, task->state.exercise));
  nb_task_set_why (task, "Because");
  choose (task, hand_in);
}

static void
test_every_step_takes_only_right_answers (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  for (guint i = 0; i < chapters->len; i++)
    for (guint k = 0; k < nb_chapter_get_length (chapters->pdata[i]); k++)
      {
        NbExercise exercise = nb_chapter_get_exercise (chapters->pdata[i], k);
        g_autoptr (NbTask) task = nb_task_new (school.worker, school.classroom, exercise);
        g_autofree char *id = nb_exercise_get_id (exercise);

        g_test_message ("%s", id);
        nb_task_set_running (task, TRUE);
        if (task->kind == &nb_kind_open)
          check_open_question (task);
        else if (task->kind != &nb_kind_slide)
          check_marking (task);
        NB_WAIT_UNTIL (task->state.solution != NULL);
        g_assert_true (nb_logbook_has_passed (task->logbook, exercise));
        nb_task_set_case (task, nb_exercise_count_cases (exercise) - 1);
        NB_WAIT_UNTIL (task->state.solution != NULL);
        do
          {
            nb_task_explain (task);
            g_assert_nonnull (task->state.beat->markup);
            g_test_message ("    %s", task->state.beat->markup);
          }
        while (task->state.has_next_beat);
      }
}

static NbExercise
find_step (NbChapter *chapter, const char *id)
{
  guint index = 0;

  while (!g_str_equal (nb_element_get (nb_chapter_get_exercise (chapter, index).data, "id"), id))
    index++;
  return nb_chapter_get_exercise (chapter, index);
}

static void
test_unfinished_search_confirms_no_rule (void)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbChapter *pyranim = chapters->pdata[12];
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB / 2);
  g_autoptr (NbPosition) position = nb_test_parse ("P1");
  g_autoptr (NbSolution) solution =
      nb_solution_find (solver, find_step (pyranim, "pattern"), position, &(NbEffort){ 0 });

  g_assert_cmpint (solution->analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
}

static void
assert_keeps_the_secret (const NbElement *element)
{
  g_assert_false (g_regex_match_simple ("binary|nim-sum|nimber|xor|1, 2, 4",
                                        element->prose->text->str, G_REGEX_CASELESS, 0));
  g_assert_cmpint (nb_element_get_reveal (element) & (NB_REVEAL_NIMBERS | NB_REVEAL_GROUPS), ==, 0);
  g_assert_null (nb_element_get (element, "theory"));
  for (guint i = 0; i < element->children->len; i++)
    assert_keeps_the_secret (nb_element_get_child (element, i));
}

static void
test_early_chapters_keep_the_secret (void)
{
  assert_keeps_the_secret (nb_builtin_xml_load ("lessons/nim.xml"));
  assert_keeps_the_secret (nb_builtin_xml_load ("lessons/jim.xml"));
}

static void
test_recursion_costs_the_published_counts (void)
{
  static const guint64 counts[] = { 4, 7, 7, 14, 28, 56, 105, 105, 210, 420, 840, 1575 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (GArray) calls = nb_recursion_trace (5 + i);

      g_assert_cmpuint (nb_recursion_count (5 + i), ==, counts[i]);
      g_assert_cmpuint (nb_recursion_recurrence (5 + i), ==, counts[i]);
      g_assert_cmpint (g_array_index (calls, NbCall, 0).result, ==, (5 + i) % 5 != 1);
    }
  g_assert_cmpuint (nb_recursion_closed_form (6), ==, 4);
  g_assert_cmpuint (nb_recursion_closed_form (14), ==, 480);
}

static void
test_pupils_keep_their_own_progress (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbPosition) position = nb_test_parse ("misere 1 2");
  g_autoptr (NbPosition) other = nb_test_parse ("1 2");

  nb_classroom_set_pupil (school.classroom, " Zoë <\"&> ");
  nb_logbook_mark_done (nb_classroom_get_logbook (school.classroom), "nim/1");
  nb_classroom_collect (school.classroom, other);
  nb_classroom_collect (school.classroom, position);
  nb_classroom_remove (school.classroom, nb_classroom_collect (school.classroom, position), 0, 2);
  nb_classroom_bring_back (school.classroom);
  nb_classroom_set_pupil (school.classroom, "");
  close_school (&school);
  school = open_school ();
  g_assert_false (nb_logbook_is_done (nb_classroom_get_logbook (school.classroom), "nim/1"));
  nb_classroom_set_pupil (school.classroom, "Zoë <\"&>");
  g_assert_true (nb_logbook_is_done (nb_classroom_get_logbook (school.classroom), "nim/1"));
  nb_classroom_reset_progress (school.classroom);
  g_assert_false (nb_logbook_is_done (nb_classroom_get_logbook (school.classroom), "nim/1"));
  g_assert_cmpuint (nb_chapter_get_length (nb_classroom_get_sets (school.classroom)->pdata[0]), ==,
                    2);
}

static NbTask *
open_step (School *school, guint chapter, const char *id)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbTask *task =
      nb_task_new (school->worker, school->classroom, find_step (chapters->pdata[chapter], id));

  nb_task_set_running (task, TRUE);
  settle (task);
  return task;
}

static void
test_dials_keep_to_the_question (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, 0, "4");

  nb_task_set_case (task, 1);
  for (guint value = 16; value != G_MAXUINT; value--)
    for (guint dial = 0; dial < 2; dial++)
      {
        nb_task_turn_dial (task, dial, value);
        g_assert_cmpuint (task->state.dials[0], !=, task->state.dials[1]);
      }
}

static void
test_a_dial_stops_short_of_no_position (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbChapter) set = nb_file_format_parse (
      &nb_chapter_file_format,
      "<chapter id='x'><title>X</title>"
      "<step id='a' kind='move' position='Chomp({n},{m})' n='3' m='2' from='1' to='5'/></chapter>",
      NULL);
  g_autoptr (NbTask) task =
      nb_task_new (school.worker, school.classroom, nb_chapter_get_exercise (set, 0));

  nb_task_turn_dial (task, 1, 3);
  nb_task_turn_dial (task, 1, 4);
  nb_assert_position (nb_task_get_position (task), "Chomp(3,3)");
}

static void
test_a_shown_answer_counts_as_help (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) helped = open_step (&school, 0, "1");
  g_autoptr (NbTask) alone = open_step (&school, 1, "flip");

  do_case (alone, FALSE);
  g_assert_cmpint (
      nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), alone->state.exercise),
      ==, NB_RESULT_STUCK);
  nb_task_set_case (alone, 0);
  do_case (alone, TRUE);
  g_assert_cmpint (
      nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), alone->state.exercise),
      ==, NB_RESULT_ALONE);
  nb_task_explain (helped);
  g_assert_cmpstr (helped->state.status, ==, "The answer");
  g_assert_cmpuint (helped->state.n_offers, ==, 1);
  choose (helped, 0);
  do_case (helped, TRUE);
  g_assert_cmpint (
      nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), helped->state.exercise),
      ==, NB_RESULT_HELPED);
}

static void
test_a_step_goes_on_where_it_was_left (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, 0, "2");
  g_autoptr (NbTask) later = NULL;

  do_case (task, TRUE);
  g_assert_null (strstr (task->state.message, "proved"));
  choose (task, 0);
  do_case (task, TRUE);
  later = open_step (&school, 0, "2");
  g_assert_cmpuint (later->state.case_index, ==, 2);
}

static void
test_winning_does_not_give_copying_away (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, 0, "win");

  do
    {
      nb_task_explain (task);
      g_assert_false (
          g_regex_match_simple ("copy|match|equal|reply", task->state.beat->markup, 0, 0));
      g_assert_cmpint (task->state.reveal, ==, NB_REVEAL_NOTHING);
    }
  while (task->state.has_next_beat);
}

static void
test_a_conjecture_gets_the_smallest_counterexample (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, 0, "5");

  /* The first offer is N and the second P. Only the right one of them is taken. */
  for (guint i = 0; !task->state.wants_conjecture; i++)
    nb_task_choose (task, task->state.offers[i % 3].id);
  test_guess (task, "total even");
  g_assert_cmpuint (nb_position_longest_game (nb_task_get_position (task)), ==, 2);
  g_assert_true (is_won (nb_task_get_position (task)));
  test_guess (task, "difference is:0 or total is:9");
  g_assert_cmpuint (nb_position_longest_game (nb_task_get_position (task)), ==, 9);
  g_assert_false (task->state.passed);
  nb_task_set_guess (task, &task->state.guess);
  g_assert_null (task->state.message);
  test_guess (task, "a equals b");
  g_assert_true (task->state.passed);
}

static void
test_the_scratch_table_fills_the_notebook (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, 0, "6");
  g_autoptr (NbTask) scratch =
      nb_task_new_scratch (school.worker, school.classroom, task->state.exercise);
  g_autoptr (NbPosition) built = nb_test_parse ("1 2 3");
  g_autoptr (GPtrArray) found = NULL;

  nb_task_set_running (scratch, TRUE);
  settle (scratch);
  nb_task_edit (scratch, built);
  settle (scratch);
  choose (scratch, 1);
  play_match (scratch, TRUE);
  found = nb_logbook_list_p_positions (nb_classroom_get_logbook (school.classroom));
  g_assert_cmpuint (found->len, ==, 1);
  nb_assert_position (found->pdata[0], "N1 + N2 + N3");
  g_assert_cmpint (
      nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), task->state.exercise), ==,
      NB_RESULT_NOT_TRIED);
}

static void
test_the_key_gives_the_reason_for_a_loss (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  g_autoptr (NbChapter) set = NULL;
  g_autoptr (NbSolution) solution = NULL;

  g_ptr_array_add (positions, nb_test_parse ("1 2 3"));
  set = nb_chapter_new_list ("Key", positions);
  solution = nb_solution_find (solver, nb_chapter_get_exercise (set, 0), positions->pdata[0],
                               &(NbEffort){ 0 });
  g_assert_true (solution->reason->lost == solution->analysis->position);
  /* The set does not allow theory. */
  g_assert_cmpint (solution->reason->kind, ==, NB_REASON_REPLIES);
}

static char *
describe_scene (NbTask *task)
{
  const NbTaskState *state = settle (task);
  g_autofree char *position = nb_position_to_string (nb_task_get_position (task));

  return g_strdup_printf (
      "%s: %s, %s, %d %u %d", position, state->match == NULL ? state->status : "",
      state->beat != NULL && state->beat->markup != NULL ? state->beat->markup : "", state->reveal,
      state->lit->len, state->has_next_beat);
}

static void
test_going_back_retraces_every_explanation (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  for (guint i = 0; i < chapters->len; i++)
    for (guint k = 0; k < nb_chapter_get_length (chapters->pdata[i]); k++)
      {
        NbExercise exercise = nb_chapter_get_exercise (chapters->pdata[i], k);
        g_autoptr (NbTask) task = nb_task_new (school.worker, school.classroom, exercise);
        g_autoptr (GPtrArray) scenes = g_ptr_array_new_with_free_func (g_free);

        nb_task_set_running (task, TRUE);
        nb_task_set_case (task, nb_exercise_count_cases (exercise) - 1);
        do
          {
            g_ptr_array_add (scenes, describe_scene (task));
            nb_task_explain (task);
          }
        while (task->state.has_next_beat);
        for (guint n = scenes->len; n-- > 0;)
          {
            g_autofree char *scene = NULL;

            nb_task_explain_less (task);
            scene = describe_scene (task);
            g_assert_cmpstr (scene, ==, scenes->pdata[n]);
          }
        g_assert_false (nb_task_can_explain_less (task));
      }
}

static void
test_right_work_that_is_unfinished_is_started (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbExercise three_cases = nb_chapter_get_exercise (chapters->pdata[0], 3);
  g_autoptr (NbTask) task = nb_task_new (school.worker, school.classroom, three_cases);

  nb_task_set_running (task, TRUE);
  g_assert_cmpint (nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), three_cases),
                   ==, NB_RESULT_NOT_TRIED);
  do_case (task, TRUE);
  g_assert_cmpint (nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), three_cases),
                   ==, NB_RESULT_STARTED);
  nb_task_set_case (task, 1);
  do_case (task, FALSE);
  g_assert_cmpint (nb_logbook_get_result (nb_classroom_get_logbook (school.classroom), three_cases),
                   ==, NB_RESULT_STUCK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/answers-match-the-published-table",
                   test_answers_match_the_published_table);
  g_test_add_func ("/lessons/every-step-takes-only-right-answers",
                   test_every_step_takes_only_right_answers);
  g_test_add_func ("/lessons/unfinished-search-confirms-no-rule",
                   test_unfinished_search_confirms_no_rule);
  g_test_add_func ("/lessons/early-chapters-keep-the-secret", test_early_chapters_keep_the_secret);
  g_test_add_func ("/lessons/recursion-costs-the-published-counts",
                   test_recursion_costs_the_published_counts);
  g_test_add_func ("/lessons/pupils-keep-their-own-progress", test_pupils_keep_their_own_progress);
  g_test_add_func ("/lessons/dials-keep-to-the-question", test_dials_keep_to_the_question);
  g_test_add_func ("/lessons/a-shown-answer-counts-as-help", test_a_shown_answer_counts_as_help);
  g_test_add_func ("/lessons/a-step-goes-on-where-it-was-left",
                   test_a_step_goes_on_where_it_was_left);
  g_test_add_func ("/lessons/winning-does-not-give-copying-away",
                   test_winning_does_not_give_copying_away);
  g_test_add_func ("/lessons/a-conjecture-gets-the-smallest-counterexample",
                   test_a_conjecture_gets_the_smallest_counterexample);
  g_test_add_func ("/lessons/the-scratch-table-fills-the-notebook",
                   test_the_scratch_table_fills_the_notebook);
  g_test_add_func ("/lessons/the-key-gives-the-reason-for-a-loss",
                   test_the_key_gives_the_reason_for_a_loss);
  g_test_add_func ("/lessons/going-back-retraces-every-explanation",
                   test_going_back_retraces_every_explanation);
  g_test_add_func ("/lessons/right-work-that-is-unfinished-is-started",
                   test_right_work_that_is_unfinished_is_started);
  g_test_add_func ("/lessons/a-dial-stops-short-of-no-position",
                   test_a_dial_stops_short_of_no_position);
  return g_test_run ();
}
