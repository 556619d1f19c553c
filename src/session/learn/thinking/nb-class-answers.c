#include "session/learn/thinking/nb-class-answers.h"

#include "session/learn/thinking/nb-work-summary.h"

typedef struct
{
  NbExercise exercise;
  NbClassAnswers *answers;
  const NbClassAnswers *earlier;
  GHashTable *by_key; /* The groups. */
} Sorter;

static void
free_group (gpointer data)
{
  NbAnswerGroup *group = data;

  nb_answer_unref (group->answer);
  g_ptr_array_unref (group->names);
  g_free (group);
}

/* Many tries are alike to the letter, and need reading only once. */
static NbAnswer *
read_once (const Sorter *sorter, NbTry try, const char *text)
{
  NbAnswer *known = g_hash_table_lookup (sorter->answers->read, text);

  if (known == NULL && sorter->earlier != NULL)
    known = g_hash_table_lookup (sorter->earlier->read, text);
  return known != NULL ? nb_answer_ref (known) : nb_answer_read (try, sorter->exercise);
}

/* NULL for a try that cannot be shown. */
static NbAnswerGroup *
find_group (Sorter *sorter, NbTry try)
{
  g_autofree char *text = g_strjoin ("\t", try.is_wrong ? "wrong" : "", try.kind, try.position,
                                     try.moves, try.answer, NULL);
  g_autoptr (NbAnswer) answer = read_once (sorter, try, text);
  NbAnswerGroup *group;

  if (answer == NULL)
    return NULL;
  group = g_hash_table_lookup (sorter->by_key, answer->key);
  if (group == NULL)
    {
      group = g_new (NbAnswerGroup, 1);
      *group = (NbAnswerGroup){ nb_answer_ref (answer), g_ptr_array_new_with_free_func (g_free) };
      g_hash_table_insert (sorter->by_key, answer->key, group);
      g_ptr_array_add (sorter->answers->groups, group);
    }
  g_hash_table_insert (sorter->answers->read, g_steal_pointer (&text), group->answer);
  return group;
}

/* Returns whether the pupil has answered. */
static gboolean
add_pupil (Sorter *sorter, const NbPupil *pupil)
{
  const NbWork *work = nb_pupil_find_work (pupil, sorter->exercise);
  g_autoptr (GHashTable) joined = g_hash_table_new (NULL, NULL);

  for (guint i = 0; work != NULL && i < nb_tries_count (work->tries); i++)
    {
      NbAnswerGroup *group = find_group (sorter, nb_tries_get (work->tries, i));

      if (group != NULL && g_hash_table_add (joined, group))
        g_ptr_array_add (group->names, g_strdup (pupil->name));
    }
  return g_hash_table_size (joined) > 0;
}

static int
compare_groups (gconstpointer one, gconstpointer other)
{
  const NbAnswerGroup *a = *(NbAnswerGroup *const *) one, *b = *(NbAnswerGroup *const *) other;

  return a->answer->grade != b->answer->grade ? (int) a->answer->grade - (int) b->answer->grade
                                              : (int) b->names->len - (int) a->names->len;
}

NbClassAnswers *
nb_class_answers_new (NbExercise exercise, const GPtrArray *pupils, const NbClassAnswers *earlier)
{
  NbClassAnswers *self = g_new (NbClassAnswers, 1);
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);
  Sorter sorter = { exercise, self, earlier, by_key };

  *self = (NbClassAnswers){ g_ptr_array_new_with_free_func (free_group), pupils->len,
                            .read = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < pupils->len; i++)
    self->n_answered += add_pupil (&sorter, pupils->pdata[i]);
  g_ptr_array_sort (self->groups, compare_groups);
  return self;
}

void
nb_class_answers_free (NbClassAnswers *self)
{
  g_hash_table_unref (self->read);
  g_ptr_array_unref (self->groups);
  g_free (self);
}
