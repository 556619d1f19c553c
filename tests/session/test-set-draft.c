#include "session/learn/nb-set-draft.h"
#include "session/learn/nb-set-file.h"
#include "session/nb-opened-file.h"
#include "support/nb-school.h"

static NbSetDraft *
open_draft (School *school, NbExercise source)
{
  NbSetDraft *draft = nb_set_draft_new (school->classroom, school->worker);

  g_assert_true (nb_set_draft_open (draft, source, FALSE, NULL));
  return draft;
}

static const NbElement *
get_step (NbSetDraft *draft)
{
  return nb_set_draft_get_exercise (draft).data;
}

static const NbSolution *
solve (NbSetDraft *draft)
{
  NB_WAIT_UNTIL (nb_set_draft_get_solution (draft) != NULL);
  return nb_set_draft_get_solution (draft);
}

static void
type (NbSetDraft *draft, NbWordsOwner owner, const char *child, const char *text)
{
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_with_free_func (nb_prose_free);

  g_ptr_array_add (paragraphs, nb_prose_new (text));
  nb_set_draft_set_words (draft, owner, child, paragraphs);
}

/* Its file opens with nothing ignored, and is the same set. */
static void
assert_file_is_whole (NbSetDraft *draft)
{
  NbChapter *set = nb_set_draft_get_exercise (draft).chapter;
  g_autofree char *text = nb_file_format_print (&nb_chapter_file_format, set);
  g_autofree char *path = nb_test_make_file ("set.xml", text);
  g_autoptr (NbOpenedFile) opened = nb_opened_file_new (path, NULL, NULL);

  g_assert_nonnull (opened);
  g_assert_cmpuint (opened->omissions->len, ==, 0);
  g_assert_true (nb_chapter_equal (opened->set, set));
}

static void
test_any_kind_turns_into_any_other (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });
  const NbElement *from, *to;

  type (draft, NB_WORDS_OF_STEP, "hint", "Kept");
  for (guint i = 0; (from = nb_element_find_nth (nb_get_usual_steps (), "step", i)) != NULL; i++)
    for (guint k = 0; (to = nb_element_find_nth (nb_get_usual_steps (), "step", k)) != NULL; k++)
      {
        nb_set_draft_set_kind (draft, nb_element_get (from, "kind"));
        nb_set_draft_set_kind (draft, nb_element_get (to, "kind"));
        g_assert_cmpstr (nb_element_get (get_step (draft), "kind"), ==,
                         nb_element_get (to, "kind"));
        assert_file_is_whole (draft);
      }
  g_assert_cmpstr (nb_element_get_text (get_step (draft), "hint"), ==, "Kept");
}

static void
test_a_grid_is_made_from_its_last_cell (void)
{
  static const char *const corners[][2] = {
    { "N4 + N5", "N0 + N0" },           { "misere S12(1-4)", "misere S0(1-4)" },
    { "J111 + N7", "J000 + N0" },       { "N2 + N2 + N3", "N0 + N0 + N0" },
    { "Wythoff(5,4)", "Wythoff(0,0)" }, { "Cram(3x3)", "Cram(1x1)" },
  };
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });
  NbElement *step;

  nb_set_draft_set_kind (draft, "conjecture");
  for (guint i = G_N_ELEMENTS (corners); i-- > 0;)
    {
      g_assert_true (nb_set_draft_set_pattern (draft, corners[i][0]));
      g_assert_cmpstr (nb_element_get (get_step (draft), "position"), ==, corners[i][1]);
    }
  g_assert_false (nb_set_draft_set_pattern (draft, "N40 + N40"));
  g_assert_nonnull (nb_set_draft_get_problem (draft));
  step = nb_set_draft_copy_step (draft);
  nb_step_add_rule (step, "lost = (a = b or a = 9)", "Nearly");
  g_assert_true (nb_set_draft_commit (draft, step, nb_set_draft_get_picture (draft)));
  g_assert_cmpstr (solve (draft)->answer, ==,
                   "Nearly That rule fits best, but here is a counterexample: 9 chips + 0 chips.");
  assert_file_is_whole (draft);
}

static void
test_an_explanation_is_recorded_by_playing (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });
  NbElement *step = nb_set_draft_copy_step (draft);
  g_autoptr (NbTask) task = NULL;
  const NbTaskState *state;

  nb_element_set_mark (nb_step_insert_reason (step, 0), "mirror", TRUE);
  nb_set_draft_commit (draft, step, (NbStepPicture){ NB_PICTURE_REASON });
  nb_set_draft_play (draft, (NbMove){ 1, 1 });
  nb_set_draft_play (draft, (NbMove){ 0, 2 });
  type (draft, NB_WORDS_OF_PICTURE, NULL, "Then <this>");
  type (draft, NB_WORDS_OF_NOTES, "ask", "Why?");
  assert_file_is_whole (draft);

  task = nb_task_new (school.worker, school.classroom, nb_set_draft_keep (draft));
  state = nb_task_get_state (task);
  nb_task_set_running (task, TRUE);
  NB_WAIT_UNTIL (state->solution != NULL);
  for (guint i = 0; i < 3; i++)
    nb_task_explain (task);
  g_assert_cmpstr (state->beat->markup, ==, "Then &lt;this&gt;");
  nb_assert_position (state->line->current->parent->position, "N3 + N3");
  nb_assert_position (state->line->current->position, "N1 + N3");
  g_assert_cmpint (state->reveal, ==, NB_REVEAL_MIRROR);
}

static void
test_a_new_position_loses_nothing (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  NbExercise source = nb_chapter_find_exercise (chapters->pdata[3], "why-it-works/sum");
  g_autoptr (NbSetDraft) draft = open_draft (&school, source);
  g_autoptr (NbPosition) heaps = nb_test_parse ("2 6 9");

  g_assert_true (nb_set_draft_set_position (draft, heaps));
  g_assert_cmpstr (nb_element_get (get_step (draft), "position"), ==, "N{n} + N{m} + N{k}");
  g_assert_cmpuint (solve (draft)->number, ==, 2 ^ 6 ^ 9);
  g_assert_nonnull (nb_element_find (get_step (draft), "algebra"));
  g_assert_nonnull (
      nb_step_get_pattern (get_step (draft), (NbStepPicture){ NB_PICTURE_REASON, 1 }));
  nb_set_draft_undo (draft, FALSE);
  g_assert_cmpstr (nb_element_get (get_step (draft), "k"), ==, "12");
  nb_set_draft_undo (draft, TRUE);
  g_assert_cmpstr (nb_element_get (get_step (draft), "k"), ==, "9");
  g_assert_true (nb_set_draft_set_pattern (draft, "1 2"));
  g_assert_cmpstr (nb_element_get (get_step (draft), "id"), !=, "sum");
}

static void
test_an_introduction_keeps_the_usual_question (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });

  type (draft, NB_WORDS_OF_STEP, "text", "Two heaps.");
  g_assert_true (
      g_str_has_prefix (nb_exercise_get_question (nb_set_draft_get_exercise (draft)), "Who wins"));
}

static void
test_a_set_is_kept (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });
  NbChapter *set;

  type (draft, NB_WORDS_OF_SET, "title", "<Week> & \"1\"");
  type (draft, NB_WORDS_OF_NOTES, "mistake", "One");
  nb_set_draft_keep (draft);
  g_assert_true (nb_set_draft_add (draft, NULL));
  nb_set_draft_set_kind (draft, "slide");
  nb_set_draft_move (draft, -1);
  nb_set_draft_keep (draft);
  g_clear_object (&draft);
  close_school (&school);

  school = open_school ();
  g_assert_cmpuint (nb_classroom_get_sets (school.classroom)->len, ==, 1);
  set = nb_classroom_get_sets (school.classroom)->pdata[0];
  g_assert_cmpstr (nb_chapter_get_title (set), ==, "<Week> & \"1\"");
  g_assert_cmpstr (nb_element_get_text (nb_element_find (set->data, "notes"), "mistake"), ==,
                   "One");
  g_assert_cmpstr (nb_element_get (nb_chapter_get_exercise (set, 0).data, "kind"), ==, "slide");
}

static void
test_a_changed_task_cautions_about_its_words (void)
{
  g_auto (School) school = open_school ();
  g_autoptr (NbSetDraft) draft = open_draft (&school, (NbExercise){ 0 });

  nb_set_draft_set_pattern (draft, "3 5");
  g_assert_null (nb_set_draft_get_caution (draft));
  type (draft, NB_WORDS_OF_STEP, "hint", "Take 2.");
  nb_set_draft_set_pattern (draft, "3 6");
  g_assert_nonnull (nb_set_draft_get_caution (draft));
  nb_set_draft_undo (draft, FALSE);
  g_assert_null (nb_set_draft_get_caution (draft));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-draft/any-kind-turns-into-any-other", test_any_kind_turns_into_any_other);
  g_test_add_func ("/set-draft/a-grid-is-made-from-its-last-cell",
                   test_a_grid_is_made_from_its_last_cell);
  g_test_add_func ("/set-draft/an-explanation-is-recorded-by-playing",
                   test_an_explanation_is_recorded_by_playing);
  g_test_add_func ("/set-draft/a-new-position-loses-nothing", test_a_new_position_loses_nothing);
  g_test_add_func ("/set-draft/an-introduction-keeps-the-usual-question",
                   test_an_introduction_keeps_the_usual_question);
  g_test_add_func ("/set-draft/a-set-is-kept", test_a_set_is_kept);
  g_test_add_func ("/set-draft/a-changed-task-cautions-about-its-words",
                   test_a_changed_task_cautions_about_its_words);
  return g_test_run ();
}
