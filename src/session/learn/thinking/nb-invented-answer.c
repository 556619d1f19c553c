#include "session/learn/thinking/nb-invented-answer.h"

#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-work-summary.h"

char *
nb_task_dup_invention (NbTask *self)
{
  NbExercise own = self->state.exercise;
  char *game = NULL;

  for (guint index = own.index + 1; game == NULL && index-- > 0;)
    {
      NbExercise exercise = nb_chapter_get_exercise (own.chapter, index);
      g_autofree char *answer = nb_pupil_dup_why (nb_logbook_get_pupil (self->logbook), exercise);

      game = nb_exercise_has (exercise, "invent") ? nb_why_find_invention (answer) : NULL;
    }
  return game;
}

char *
nb_task_dup_own_words (NbTask *self)
{
  g_autofree char *game = nb_task_dup_invention (self);
  g_autofree char *answer = g_strchomp (nb_task_dup_why (self));
  g_auto (GStrv) lines = g_strsplit (answer, "\n", -1);
  GString *words = g_string_new (NULL);

  for (GStrv line = lines; *line != NULL; line++)
    if (g_strcmp0 (*line, game) != 0)
      g_string_append_printf (words, "%s\n", *line);
  return g_string_free (words, FALSE);
}
