#include "session/learn/thinking/nb-work-summary.h"

#include "session/learn/thinking/nb-answer.h"
#include "session/learn/thinking/nb-try-text.h"

#define MOST_MISTAKES_LISTED 20

const NbWork *
nb_pupil_find_work (const NbPupil *self, NbExercise exercise)
{
  g_autofree char *id = nb_exercise_get_id (exercise);

  return g_hash_table_lookup (self->work, id);
}

char *
nb_pupil_dup_why (const NbPupil *self, NbExercise exercise)
{
  const NbWork *work = nb_pupil_find_work (self, exercise);

  for (guint i = work != NULL ? nb_tries_count (work->tries) : 0; i-- > 0;)
    if (g_str_equal (nb_tries_get (work->tries, i).kind, NB_TRY_WHY))
      return nb_why_shorten (nb_tries_get (work->tries, i).answer);
  return g_strdup ("");
}

char *
nb_pupil_summarise_mistakes (const NbPupil *self, NbExercise exercise)
{
  const NbWork *work = nb_pupil_find_work (self, exercise);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; work != NULL && i < nb_tries_count (work->tries); i++)
    {
      NbTry try = nb_tries_get (work->tries, i);
      /* The wrong cells of a grid are tries of their own. */
      g_autoptr (NbAnswer) answer = try.is_wrong && !g_str_equal (try.kind, NB_TRY_GRID)
                                        ? nb_answer_read (try, exercise)
                                        : NULL;

      if (answer == NULL || !g_hash_table_add (seen, g_strdup (answer->key)))
        continue;
      g_string_append (text, text->len > 0 ? "; " : "");
      if (g_hash_table_size (seen) > MOST_MISTAKES_LISTED)
        {
          g_string_append (text, "…");
          break;
        }
      g_string_append (text, answer->title);
      if (answer->subject != NULL)
        g_string_append_printf (text, " (%s)", answer->subject);
    }
  return g_strdelimit (g_string_free (text, FALSE), "\n\r", ' ');
}
