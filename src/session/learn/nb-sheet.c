#include "session/learn/nb-sheet.h"
#include "core/nb-words.h"
#include "session/learn/nb-goal.h"
#include "session/learn/nb-task-kind.h"

static void
clear_item (gpointer data)
{
  NbSheetItem *item = data;

  g_free (item->title);
  g_free (item->text);
  g_free (item->reason);
  g_ptr_array_unref (item->solutions);
}

static void
add_rules (NbSheet *self, const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    {
      g_autofree char *name = nb_words_for_game (term->rules);
      g_autofree char *rule = nb_words_for_rule (term->rules);
      g_autofree char *line = g_strdup_printf (C_ ("value", "%s: %s"), name, rule);

      if (strstr (self->rules->str, line) == NULL)
        g_string_append (g_string_append_c (self->rules, '\n'), line);
    }
}

static void
add_exercise (NbSheet *self, NbSolver *solver, NbExercise exercise, NbEffort *effort)
{
  const NbElement *question = nb_exercise_find_question (exercise, NB_NO_CASE);
  NbSheetItem item = { nb_exercise_get_title (exercise),
                       nb_element_to_markup (
                           question != NULL ? question : nb_element_find (exercise.data, "text")),
                       nb_element_join (exercise.data, "reason", " "),
                       g_ptr_array_new_with_free_func ((GDestroyNotify) nb_solution_unref) };
  guint dials[NB_N_DIALS];

  item.lists_wins = nb_task_kind_of (exercise) == &nb_kind_who_wins;
  item.asks_why = nb_exercise_has (exercise, "why");
  nb_exercise_get_dials (exercise, dials);
  for (guint i = 0; i < nb_exercise_count_cases (exercise); i++)
    {
      g_autoptr (NbPosition) position = nb_exercise_get_position (exercise, i, dials);

      add_rules (self, position);
      item.is_sketched = nb_task_kind_of (exercise) == &nb_kind_build
                         && nb_goal_is_about_length (exercise.data, position);
      /* Without a key, asking who wins needs no solving. */
      g_ptr_array_add (item.solutions,
                       self->style.has_key || nb_task_kind_of (exercise) != &nb_kind_who_wins
                           ? nb_solution_find (solver, exercise, position, effort)
                           : nb_solution_new_blank (position));
    }
  g_array_append_val (self->items, item);
}

static void
clear_exercise (gpointer exercise)
{
  nb_chapter_unref (((NbExercise *) exercise)->chapter);
}

GArray *
nb_sheet_list_exercises (NbChapter *set)
{
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (NbExercise));

  g_array_set_clear_func (exercises, clear_exercise);
  for (guint i = 0; i < (set != NULL ? 1 : lessons->len); i++)
    {
      NbChapter *chapter = set != NULL ? set : lessons->pdata[i];

      for (guint step = 0; step < nb_chapter_get_length (chapter); step++)
        {
          NbExercise exercise = nb_chapter_get_exercise (chapter, step);

          if (set != NULL || nb_exercise_has (exercise, "challenge"))
            {
              nb_chapter_ref (chapter);
              g_array_append_val (exercises, exercise);
            }
        }
    }
  return exercises;
}

NbSheet *
nb_sheet_new (NbSolver *solver, const GArray *exercises, NbSheetStyle style, NbEffort *effort)
{
  NbSheet *self = g_atomic_rc_box_new0 (NbSheet);
  const NbChapter *first = g_array_index (exercises, NbExercise, 0).chapter;
  gboolean has_one_chapter =
      first == g_array_index (exercises, NbExercise, exercises->len - 1).chapter;

  *self = (NbSheet){
    g_strdup (has_one_chapter ? nb_chapter_get_title (first) : _ ("Nim and Jim: The Challenges")),
    g_string_new (
        _ ("Two players take turns. Unless it says otherwise, whoever cannot move loses.")),
    g_array_new (FALSE, FALSE, sizeof (NbSheetItem)), style
  };
  g_array_set_clear_func (self->items, clear_item);
  for (guint i = 0;
       i < exercises->len && nb_effort_continue (effort, (double) i / exercises->len, NULL); i++)
    add_exercise (self, solver, g_array_index (exercises, NbExercise, i), effort);
  return self;
}

NbSheet *
nb_sheet_ref (NbSheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbSheet *self = data;

  g_free (self->title);
  g_string_free (self->rules, TRUE);
  g_array_unref (self->items);
}

void
nb_sheet_unref (NbSheet *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
nb_sheet_has_unsolved (const NbSheet *self)
{
  for (guint i = 0; self->style.has_key && i < self->items->len; i++)
    if (((NbSolution *) g_array_index (self->items, NbSheetItem, i).solutions->pdata[0])
            ->analysis->outcome
        == NB_OUTCOME_UNKNOWN)
      return TRUE;
  return FALSE;
}
