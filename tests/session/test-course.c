#include "core/nb-words.h"
#include "session/learn/nb-notes.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-sheet.h"
#include "session/play/nb-presets.h"
#include "support/nb-school.h"

static NbTask *
open_task (School *school, NbExercise exercise)
{
  NbTask *task = nb_task_new (school->worker, school->classroom, exercise);

  nb_task_set_running (task, TRUE);
  nb_task_set_case (task, nb_exercise_count_cases (exercise) - 1);
  NB_WAIT_UNTIL (nb_task_get_state (task)->solution != NULL);
  return task;
}

static NbTask *
open_lesson (School *school, const char *id)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbExercise found = { 0 };

  for (guint i = 0; i < chapters->len && found.chapter == NULL; i++)
    found = nb_chapter_find_exercise (chapters->pdata[i], id);
  g_assert_nonnull (found.chapter);
  return open_task (school, found);
}

static NbTask *
open_step (School *school, const char *step)
{
  g_autofree char *text = g_strdup_printf ("<chapter id='x'><title>X</title>%s</chapter>", step);
  g_autoptr (NbChapter) set = nb_file_format_parse (&nb_chapter_file_format, text, NULL);

  return open_task (school, nb_chapter_get_exercise (set, 0));
}

static void
check_lesson (NbChapter *lesson)
{
  const NbElement *notes = nb_element_find (lesson->data, "notes");
  const NbNamed *phase = nb_phases;
  guint minutes = 0;

  for (guint i = 0; i < nb_chapter_get_length (lesson); i++)
    {
      const char *own = nb_element_get (nb_chapter_get_exercise (lesson, i).data, "phase");

      phase += i > 0 && !g_str_equal (own, phase->id);
      g_assert_cmpstr (own, ==, phase->id);
    }
  g_assert_cmpstr (phase->id, ==, "explain");
  for (const NbNamed *topic = nb_note_topics; topic->id != NULL; topic++)
    g_assert_nonnull (nb_element_find (notes, topic->id));
  for (guint i = 0; i < notes->children->len; i++)
    minutes += nb_element_get_number (nb_element_get_child (notes, i), "minutes", 0);
  g_assert_cmpuint (minutes, ==, 60);
}

static void
test_ten_lessons_go_through_every_phase_in_an_hour (void)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  guint n_lessons = 0;

  for (guint i = 0; i < chapters->len; i++)
    if (((NbChapter *) chapters->pdata[i])->strand == NB_STRAND_COURSE)
      {
        check_lesson (chapters->pdata[i]);
        n_lessons++;
      }
  g_assert_cmpuint (n_lessons, ==, 10);
}

/* Take-away games are one game, whatever may be taken. */
static gboolean
is_about (NbExercise exercise, const NbTerm *game)
{
  g_autoptr (NbPosition) position = nb_exercise_get_picture (exercise);
  gboolean is_by_rule = g_strcmp0 (nb_term_game (game)->group, NB_GROUP_INVENTED) == 0;

  for (guint i = 0; i < position->n_terms; i++)
    {
      g_autofree char *own = nb_words_for_game (position->terms[i].rules);
      g_autofree char *wanted = nb_words_for_game (game->rules);

      if (is_by_rule ? g_str_equal (own, wanted)
                     : nb_term_game (&position->terms[i]) == nb_term_game (game))
        return TRUE;
    }
  return FALSE;
}

static void
test_every_game_has_three_steps_and_its_chapter (void)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  NbPreset *preset;

  for (guint i = 0; (preset = nb_preset_get (i)) != NULL; i++)
    {
      g_autoptr (NbPosition) game = nb_preset_get_position (preset, NB_SIZE_STANDARD, rand);
      guint n_steps = 0, n_in_chapter = 0;

      for (guint c = 0; c < chapters->len; c++)
        for (guint k = 0; k < nb_chapter_get_length (chapters->pdata[c]); k++)
          if (is_about (nb_chapter_get_exercise (chapters->pdata[c], k), game->terms))
            {
              n_steps++;
              n_in_chapter +=
                  nb_chapter_answers_to (chapters->pdata[c], nb_element_get (preset, "chapter"));
            }
      if (nb_preset_is_fixed (preset) && (n_steps < 3 || n_in_chapter == 0))
        g_test_fail_printf ("%s has %u steps", nb_preset_get_id (preset), n_steps);
    }
}

static void
test_released_steps_keep_their_ids (void)
{
  static const char *const released[][2] = {
    { "nim", "take win 1 2 3 4 5 copy 6" },
    { "jim", "flip leftmost 1 2 3 4 copy 5" },
    { "nim-and-jim", "1 2 3 countdown three-heaps" },
    { "why-it-works", "sum identity zero choice win" },
    { "take-1-to-4", "rules line induction play calls costs" },
    { "nimbers", "cancel mex add win" },
    { "pyranim",
      "fall apart reply steal odd even pattern pairs mend summits answer fifteen unaided three-tiers" },
    { "more-games", "queen race nibble steal turtles stairs" },
  };
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  for (guint i = 0; i < G_N_ELEMENTS (released); i++)
    {
      g_auto (GStrv) steps = g_strsplit (released[i][1], " ", -1);

      for (GStrv step = steps; *step != NULL; step++)
        {
          g_autofree char *id = g_strjoin ("/", released[i][0], *step, NULL);
          guint n_found = 0;

          /* A class that was assigned the old chapter gets those that answer to it. */
          for (guint c = 0; c < chapters->len; c++)
            n_found += nb_chapter_answers_to (chapters->pdata[c], released[i][0])
                       && nb_chapter_find_exercise (chapters->pdata[c], id).chapter != NULL;
          g_assert_cmpuint (n_found, ==, 1);
        }
    }
}

/* 0 at the start, 1 with a move lit there and 2 once it is played, or -1 for another picture. */
static int
get_stage (const NbTaskState *state)
{
  const NbSentence *sentence = state->beat->sentence;
  const NbStep *step = state->line->current;

  if (state->line->root->position != state->solution->analysis->position)
    return -1;
  if (sentence != NULL)
    return sentence->move.term != NB_ALL_TERMS;
  return step->ply > 0 ? 2 : state->lit->len > 0;
}

static void
check_telling (NbTask *task)
{
  const NbTaskState *state = nb_task_get_state (task);
  g_autofree char *id = nb_exercise_get_id (state->exercise);
  int reached = 0;

  do
    {
      nb_task_explain (task);
      if (get_stage (state) >= 0 && get_stage (state) < reached)
        {
          g_test_message ("%s takes its move back at “%s”", id, state->beat->markup);
          g_test_fail ();
        }
      reached = MAX (reached, get_stage (state));
    }
  while (state->has_next_beat);
}

static void
test_an_answer_is_played_once (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  for (guint c = 0; c < chapters->len; c++)
    for (guint k = 0; k < nb_chapter_get_length (chapters->pdata[c]); k++)
      {
        g_autoptr (NbTask) task =
            open_task (&school, nb_chapter_get_exercise (chapters->pdata[c], k));

        check_telling (task);
      }
}

static const NbBeat *
tell_until (NbTask *task, const char *words)
{
  const NbTaskState *state = nb_task_get_state (task);

  do
    nb_task_explain (task);
  while (state->has_next_beat && strstr (state->beat->markup, words) == NULL);
  g_assert_nonnull (strstr (state->beat->markup, words));
  return state->beat;
}

static void
assert_numbers (const NbBeat *beat, const char *expected)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < beat->sentence->cues->len; i++)
    g_string_append_printf (numbers, "%" PRIu64 " ",
                            g_array_index (beat->sentence->cues, NbCue, i).number);
  g_assert_cmpstr (g_strchomp (numbers->str), ==, expected);
}

static void
test_what_is_spoken_of_is_drawn (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) line = open_lesson (&school, "take-1-to-4/line");
  g_autoptr (NbTask) rows = open_lesson (&school, "nim-and-jim/2");
  g_autoptr (NbTask) binary = open_lesson (&school, "nim-and-jim/3");
  g_autoptr (NbTask) queen = open_lesson (&school, "queen/golden");

  assert_numbers (tell_until (line, "Three fives"), "1 5 5 5");
  assert_numbers (tell_until (rows, "last 1, 2, 4 and 8"), "1 2 4 8");
  assert_numbers (tell_until (rows, "16 and 1"), "16 1 17");
  g_assert_cmpint (tell_until (binary, "in disguise")->reveal, ==, NB_REVEAL_GROUPS);
  g_assert_cmpint (tell_until (queen, "golden ratio")->reveal, ==, NB_REVEAL_STRATEGY);
}

static void
test_building_has_a_key_that_is_accepted (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) bar = open_step (&school, "<step id='a' kind='build' position='Chomp(5,2)'/>");
  g_autoptr (NbTask) large =
      open_step (&school, "<step id='b' kind='build' position='N1000 + N1'/>");
  g_autoptr (NbTask) none =
      open_step (&school, "<step id='c' kind='build' position='N2 + S5(1)'/>");
  const NbTaskState *state = nb_task_get_state (bar);

  g_assert_cmpstr (state->solution->answer, ==, "One answer is rows of 5, 4, from the bottom.");
  nb_task_edit (bar, state->solution->example);
  nb_task_choose (bar, state->offers[0].id);
  NB_WAIT_UNTIL (state->passed);
  nb_assert_position (nb_task_get_state (large)->solution->example, "N1000 + N1000");
  state = nb_task_get_state (none);
  g_assert_true (g_str_has_prefix (state->solution->answer, "It has no answer"));
  nb_task_choose (none, state->offers[1].id);
  g_assert_true (state->passed);
}

static void
test_a_wrong_bite_gives_nothing_away (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_step (&school, "<step id='a' kind='move' position='Chomp(3x3)'/>");
  const NbTaskState *state = nb_task_get_state (task);
  g_autoptr (NbPosition) start = nb_position_ref (state->solution->analysis->position);

  nb_task_move (task, nb_test_find_move (start, 0, "Chomp(3,3,2)"));
  NB_WAIT_UNTIL (g_str_has_prefix (state->message, "Your opponent"));
  g_assert_cmpuint (state->lit->len, ==, 0);
  nb_task_choose (task, state->offers[0].id);
  nb_task_move (task, nb_test_find_move (start, 0, "Chomp(3,3)"));
  NB_WAIT_UNTIL (g_str_has_prefix (state->message, "Your opponent"));
  g_assert_cmpuint (state->lit->len, ==, 1);
}

static void
test_a_grid_and_its_rule_outlast_the_app (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_lesson (&school, "nim/5");
  const NbTaskState *state = nb_task_get_state (task);
  g_autoptr (NbChapter) chapter = NULL;
  g_autofree char *phrases = NULL;
  NbExercise last;
  NbGuess guess;

  for (guint i = 0; !state->wants_conjecture; i++)
    nb_task_choose (task, state->offers[i % 3].id);
  g_assert_true (nb_guess_read (&guess, state->solution->phrases, "total multiple:7"));
  nb_task_set_guess (task, &guess);
  nb_logbook_set_last_step (nb_classroom_get_logbook (school.classroom), state->exercise);
  g_clear_object (&task);
  close_school (&school);

  school = open_school ();
  last = nb_classroom_find_last_step (school.classroom);
  chapter = last.chapter;
  task = open_task (&school, last);
  state = nb_task_get_state (task);
  g_assert_true (state->wants_conjecture);
  phrases = nb_guess_write (&state->guess, state->solution->phrases);
  g_assert_cmpstr (phrases, ==, "total multiple:7");
}

static void
test_a_list_of_p_positions_is_of_one_game (void)
{
  static const char *const found[] = { "2 2",     "misere 1", "Fibonacci(5)",
                                       "S4(1-3)", "S2(1)",    "J11 + N3" };
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  g_autoptr (NbPosition) table = nb_test_parse ("S9(1-3) + N5");

  for (guint i = 0; i < G_N_ELEMENTS (found); i++)
    g_ptr_array_add (positions, nb_test_parse (found[i]));
  nb_positions_keep_like (positions, table);
  g_assert_cmpuint (positions->len, ==, 2);
  nb_assert_position (positions->pdata[0], "N2 + N2");
  nb_assert_position (positions->pdata[1], "S4(1-3)");
}

static void
check_printed (const char *title, const char *markup, gboolean has_marks)
{
  static const char *const of_the_screen =
      "\\b(click|computer|drag|point at|button|outlined|ringed|lifted|confirm|solver|on the table)";

  if (markup != NULL
      && (g_regex_match_simple (of_the_screen, markup, G_REGEX_CASELESS, 0)
          || (!has_marks
              && g_regex_match_simple ("marked (here|square|step)|the bars|“!”|▲|shows its nimber",
                                       markup, G_REGEX_CASELESS, 0))))
    {
      g_test_message ("%s refers to what is not printed: %s", title, markup);
      g_test_fail ();
    }
}

/* The words of a scene without a picture are about the last one that has one. */
static void
check_key (const NbSheetItem *item, const GArray *key)
{
  const NbSheetScene *drawn = NULL;

  for (guint i = 0; i < key->len; i++)
    {
      const NbSheetScene *scene = &g_array_index (key, NbSheetScene, i);
      const NbBeat *beat = &scene->beat;
      g_autoptr (NbPosition) picture = beat->position != NULL ? nb_beat_get_picture (beat) : NULL;

      drawn = scene->analysis != NULL ? scene : drawn;
      check_printed (item->title, beat->markup,
                     drawn != NULL
                         ? drawn->beat.reveal != NB_REVEAL_NOTHING || drawn->beat.sentence != NULL
                         : item->reveal != NB_REVEAL_NOTHING);
      if (drawn == NULL || picture == NULL
          || (beat->sentence != NULL && beat->sentence->cues->len == 0))
        continue;
      g_assert_true (nb_position_equal (picture, drawn->analysis->position));
      g_assert_true (beat->reveal == drawn->beat.reveal && beat->sentence == drawn->beat.sentence);
    }
}

static void
test_paper_refers_only_to_what_is_printed (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();

  for (guint c = 0; c < chapters->len; c++)
    {
      g_autoptr (GArray) exercises = nb_sheet_list_exercises (chapters->pdata[c]);
      g_autoptr (NbSheet) sheet =
          nb_sheet_new (solver, exercises, (NbSheetStyle){ .has_key = TRUE }, &(NbEffort){ 0 });

      g_assert_false (nb_sheet_has_unsolved (sheet));
      for (guint i = 0; i < sheet->items->len; i++)
        {
          const NbSheetItem *item = &g_array_index (sheet->items, NbSheetItem, i);

          check_printed (item->title, item->text, item->reveal != NB_REVEAL_NOTHING);
          for (guint k = 0; k < item->cases->len; k++)
            check_key (item, nb_sheet_item_get_case (item, k)->key);
        }
    }
}

static void
test_a_step_that_was_only_opened_is_continued (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (NbChapter) found = NULL;
  NbExercise last;

  nb_logbook_set_last_step (nb_classroom_get_logbook (school.classroom),
                            nb_chapter_get_exercise (chapters->pdata[1], 2));
  close_school (&school);
  school = open_school ();
  last = nb_classroom_find_last_step (school.classroom);
  found = last.chapter;
  g_assert_nonnull (found);
  g_assert_cmpuint (last.index, ==, 2);
}

static void
test_recorded_dominoes_stay_and_name_themselves (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task =
      open_step (&school, "<step id='a' kind='slide' position='Cram(2x3)'>"
                          "<reason position='Cram(X../X..)' played='yes'>One</reason>"
                          "<reason position='Cram(XX./XX.)' played='yes'/></step>");

  tell_until (task, "b1");
  nb_assert_position (nb_task_get_state (task)->line->current->position, "Cram(XX./XX.)");
  nb_assert_position (nb_task_get_state (task)->line->current->position->start, "Cram(2x3)");
}

static void
test_no_lesson_denies_the_reason_that_it_gives (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbTask) task = open_lesson (&school, "rules/moore-equal");

  nb_task_set_case (task, 0);
  NB_WAIT_UNTIL (nb_task_get_state (task)->solution != NULL);
  g_assert_cmpint (nb_task_get_state (task)->solution->reason->kind, ==, NB_REASON_REPLIES);
  nb_task_explain (task);
  g_assert_false (nb_task_get_state (task)->has_next_beat);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/ten-lessons-go-through-every-phase-in-an-hour",
                   test_ten_lessons_go_through_every_phase_in_an_hour);
  g_test_add_func ("/course/every-game-has-three-steps-and-its-chapter",
                   test_every_game_has_three_steps_and_its_chapter);
  g_test_add_func ("/course/released-steps-keep-their-ids", test_released_steps_keep_their_ids);
  g_test_add_func ("/course/an-answer-is-played-once", test_an_answer_is_played_once);
  g_test_add_func ("/course/what-is-spoken-of-is-drawn", test_what_is_spoken_of_is_drawn);
  g_test_add_func ("/course/building-has-a-key-that-is-accepted",
                   test_building_has_a_key_that_is_accepted);
  g_test_add_func ("/course/a-wrong-bite-gives-nothing-away", test_a_wrong_bite_gives_nothing_away);
  g_test_add_func ("/course/a-grid-and-its-rule-outlast-the-app",
                   test_a_grid_and_its_rule_outlast_the_app);
  g_test_add_func ("/course/paper-refers-only-to-what-is-printed",
                   test_paper_refers_only_to_what_is_printed);
  g_test_add_func ("/course/a-list-of-p-positions-is-of-one-game",
                   test_a_list_of_p_positions_is_of_one_game);
  g_test_add_func ("/course/a-step-that-was-only-opened-is-continued",
                   test_a_step_that_was_only_opened_is_continued);
  g_test_add_func ("/course/recorded-dominoes-stay-and-name-themselves",
                   test_recorded_dominoes_stay_and_name_themselves);
  g_test_add_func ("/course/no-lesson-denies-the-reason-that-it-gives",
                   test_no_lesson_denies_the_reason_that_it_gives);
  return g_test_run ();
}
