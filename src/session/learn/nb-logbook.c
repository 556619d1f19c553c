#include "session/learn/nb-logbook.h"

#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "games/nb-notation.h"

#define P_PREFIX "P:"

struct _NbLogbook
{
  GObject parent_instance;
  NbPupil *pupil;
};

G_DEFINE_FINAL_TYPE (NbLogbook, nb_logbook, G_TYPE_OBJECT)

void
nb_logbook_set_pupil (NbLogbook *self, NbPupil *pupil)
{
  self->pupil = pupil;
}

NbPupil *
nb_logbook_get_pupil (NbLogbook *self)
{
  return self->pupil;
}

gboolean
nb_logbook_is_done (NbLogbook *self, const char *id)
{
  return g_hash_table_contains (self->pupil->done, id);
}

gboolean
nb_logbook_has_passed (NbLogbook *self, NbExercise exercise)
{
  g_autofree char *id = nb_exercise_get_id (exercise);

  return nb_logbook_is_done (self, id);
}

void
nb_logbook_mark_done (NbLogbook *self, const char *id)
{
  if (!g_hash_table_add (self->pupil->done, g_strdup (id)))
    return;
  g_signal_emit_by_name (self, "written");
  g_signal_emit_by_name (self, "done");
}

NbResult
nb_logbook_get_result (NbLogbook *self, NbExercise exercise)
{
  g_autofree char *id = nb_exercise_get_id (exercise);

  return nb_pupil_get_result (self->pupil, id);
}

void
nb_logbook_record (NbLogbook *self, NbExercise exercise, NbDeed deed)
{
  g_autofree char *id = nb_exercise_get_id (exercise);
  NbWork *work = nb_pupil_get_work (self->pupil, id);

  work->attempts += deed == NB_DEED_ATTEMPT;
  work->hints += deed == NB_DEED_HINT;
  work->answers += deed == NB_DEED_ANSWER;
  work->helped |=
      (deed == NB_DEED_HINT || deed == NB_DEED_ANSWER) && !nb_logbook_is_done (self, id);
  work->time = g_get_real_time () / G_USEC_PER_SEC;
  g_signal_emit_by_name (self, "written");
}

void
nb_logbook_add_try (NbLogbook *self, NbExercise exercise, NbTry try)
{
  g_autofree char *id = nb_exercise_get_id (exercise);

  try.time = g_get_real_time ();
  nb_tries_add (&nb_pupil_get_work (self->pupil, id)->tries, try);
  nb_logbook_record (self, exercise, NB_DEED_PROGRESS);
}

void
nb_logbook_set_last_step (NbLogbook *self, NbExercise exercise)
{
  g_free (self->pupil->last_step);
  self->pupil->last_step = nb_exercise_get_id (exercise);
  self->pupil->last_time = MAX (g_get_real_time (), self->pupil->last_time);
  g_signal_emit_by_name (self, "written");
}

void
nb_logbook_note_p_position (NbLogbook *self, const NbPosition *position)
{
  g_autofree char *text = nb_position_to_string (position);
  g_autofree char *id = g_strconcat (P_PREFIX, text, NULL);

  nb_logbook_mark_done (self, id);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  guint64 lengths[] = { nb_position_longest_game (*(NbPosition *const *) a),
                        nb_position_longest_game (*(NbPosition *const *) b) };

  return nb_compare_states (&lengths[0], &lengths[1]);
}

GPtrArray *
nb_logbook_list_p_positions (NbLogbook *self)
{
  g_autoptr (GList) ids =
      g_list_sort (g_hash_table_get_keys (self->pupil->done), (GCompareFunc) strcmp);
  GPtrArray *positions = nb_position_array_new ();

  for (GList *id = ids; id != NULL; id = id->next)
    {
      NbPosition *position =
          g_str_has_prefix (id->data, P_PREFIX)
              ? nb_position_parse_saved ((char *) id->data + strlen (P_PREFIX), NULL)
              : NULL;

      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  g_ptr_array_sort (positions, compare_lengths);
  return positions;
}

static void
nb_logbook_class_init (NbLogbookClass *klass)
{
  nb_signal_new (klass, "written", G_TYPE_NONE);
  nb_signal_new (klass, "done", G_TYPE_NONE);
}

static void
nb_logbook_init (NbLogbook *self)
{
}

static gboolean
has_game_of (const NbPosition *like, const NbTerm *term)
{
  g_autofree char *game = nb_words_for_rule (term->rules);

  for (guint i = 0; i < like->n_terms; i++)
    {
      g_autofree char *own = nb_words_for_rule (like->terms[i].rules);

      if (g_str_equal (own, game))
        return TRUE;
    }
  return FALSE;
}

void
nb_positions_keep_like (GPtrArray *positions, const NbPosition *like)
{
  for (guint i = positions->len; i-- > 0;)
    {
      const NbPosition *position = positions->pdata[i];
      gboolean is_like = position->misere == like->misere;

      for (guint term = 0; is_like && term < position->n_terms; term++)
        is_like = has_game_of (like, &position->terms[term]);
      if (!is_like)
        g_ptr_array_remove_index (positions, i);
    }
}
