/* The words of a step: its own, or else the usual ones for its kind. */

#include "session/learn/nb-chapter.h"

char *
nb_exercise_get_title (NbExercise self)
{
  return nb_element_find (self.data, "title") == NULL
             ? g_strdup_printf (C_ ("lesson", "Step %u"), self.index + 1)
             : g_strdup (nb_element_get_text (self.data, "title"));
}

/* The usual words do not fit a step with a goal of its own. */
static const NbElement *
find_usual (NbExercise self, const char *child)
{
  const char *goal = nb_element_get (self.data, "goal");

  return self.chapter->is_own && (goal == NULL || g_str_equal (goal, "lost")) ? nb_element_find (
             nb_element_find_by_id (nb_get_usual_steps (), nb_element_get (self.data, "kind")),
             child)
                                                                              : NULL;
}

const NbElement *
nb_exercise_find_question (NbExercise self, guint case_index)
{
  const NbElement *own = nb_element_find_nth (self.data, "case", case_index);
  const NbElement *question = nb_element_find (self.data, "question");

  if (own != NULL && own->prose->text->len > 0)
    return own;
  return question != NULL ? question : find_usual (self, "question");
}

const NbElement *
nb_exercise_find_paper (NbExercise self)
{
  const NbElement *paper = nb_element_find (self.data, "paper");

  if (paper != NULL || nb_element_find (self.data, "question") != NULL
      || nb_element_find (self.data, "text") != NULL)
    return paper;
  return find_usual (self, "paper");
}

char *
nb_exercise_write_slide (NbExercise self)
{
  g_autofree char *heading = nb_element_to_markup (nb_exercise_find_question (self, NB_NO_CASE));
  g_autofree char *text = nb_element_to_markup (nb_element_find (self.data, "text"));
  g_autofree char *title = nb_exercise_get_title (self);

  if (heading == NULL)
    heading = g_markup_escape_text (title, -1);
  return g_strconcat ("<big><b>", heading, "</b></big>", text != NULL ? "\n\n" : NULL, text, NULL);
}

const char *
nb_exercise_get_question (NbExercise self)
{
  const NbElement *question = nb_exercise_find_question (self, NB_NO_CASE);

  return question != NULL ? nb_element_get_text (question, NULL) : NULL;
}

static const NbElement *
find_holder_of_hints (NbExercise self)
{
  return nb_chapter_is_list (self.chapter)
             ? nb_element_find_by_id (nb_get_usual_steps (), "who-wins")
             : self.data;
}

guint
nb_exercise_count_hints (NbExercise self)
{
  return nb_element_count (find_holder_of_hints (self), "hint");
}

const NbElement *
nb_exercise_get_hint (NbExercise self, guint index)
{
  return nb_element_find_nth (find_holder_of_hints (self), "hint", index);
}

const char *
nb_exercise_name_kind (NbExercise self)
{
  return nb_element_get_text (
      nb_element_find_by_id (nb_get_usual_steps (), nb_element_get (self.data, "kind")), "title");
}
