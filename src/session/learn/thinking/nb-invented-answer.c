#include "session/learn/thinking/nb-invented-answer.h"

#include "games/nb-notation.h"
#include "session/invent/nb-invention.h"
#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-work-summary.h"

static gboolean
is_game (const char *line)
{
  g_autoptr (NbPosition) position = nb_position_parse (line, NULL);

  return position != NULL && nb_position_is_invention (position);
}

char *
nb_task_dup_invention (NbTask *self)
{
  NbExercise own = self->state.exercise;

  for (guint index = own.index + 1; index-- > 0;)
    {
      NbExercise exercise = nb_chapter_get_exercise (own.chapter, index);
      g_autofree char *answer = nb_pupil_dup_why (nb_logbook_get_pupil (self->logbook), exercise);
      g_auto (GStrv) lines = g_strsplit (answer, "\n", -1);

      for (GStrv line = lines; nb_exercise_has (exercise, "invent") && *line != NULL; line++)
        if (is_game (*line))
          return g_strdup (*line);
    }
  return NULL;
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
