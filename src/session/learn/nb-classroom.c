#include "session/learn/nb-classroom.h"

#include "core/nb-signals.h"
#include "session/learn/nb-learn-file.h"
#include "solver/nb-survey.h"

#define STORED_NAME "learn.json"

struct _NbClassroom
{
  GObject parent_instance;
  NbAutosave *autosave;
  NbLearnFile *file;
  NbLearnFile *earlier; /* As it was before a reset or removal, until anything else changes. */
};

G_DEFINE_FINAL_TYPE (NbClassroom, nb_classroom, G_TYPE_OBJECT)

/* Takes over @earlier, which may be NULL. */
static void
keep (NbClassroom *self, NbLearnFile *earlier)
{
  g_clear_pointer (&self->earlier, nb_learn_file_format.free);
  self->earlier = earlier;
  nb_autosave_save (self->autosave, &nb_learn_file_format, STORED_NAME,
                    nb_learn_file_copy (self->file));
  g_signal_emit_by_name (self, "changed");
}

NbClassroom *
nb_classroom_new (NbAutosave *autosave)
{
  NbClassroom *self = g_object_new (NB_TYPE_CLASSROOM, NULL);
  NbLearnFile *file = nb_autosave_load (autosave, &nb_learn_file_format, STORED_NAME);

  self->autosave = autosave;
  self->file = file != NULL ? file : nb_learn_file_new ();
  return self;
}

static int
compare_names (const void *a, const void *b)
{
  return g_utf8_collate (*(char *const *) a, *(char *const *) b);
}

GStrv
nb_classroom_list_pupils (NbClassroom *self)
{
  guint count;
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (self->file->progress, &count);

  qsort (names, count, sizeof *names, compare_names);
  return g_strdupv ((GStrv) names);
}

const char *
nb_classroom_get_pupil (NbClassroom *self)
{
  return self->file->pupil;
}

static GHashTable *
get_progress (NbClassroom *self)
{
  return nb_learn_file_get_progress (self->file, self->file->pupil);
}

void
nb_classroom_set_pupil (NbClassroom *self, const char *name)
{
  g_autofree char *old = self->file->pupil;

  self->file->pupil = g_strstrip (g_strdup (name));
  /* A name that was mistyped does not stay in the list. */
  if (*old != '\0' && g_hash_table_size (nb_learn_file_get_progress (self->file, old)) == 0)
    g_hash_table_remove (self->file->progress, old);
  get_progress (self);
  keep (self, NULL);
}

gboolean
nb_classroom_is_done (NbClassroom *self, const char *id)
{
  return g_hash_table_contains (get_progress (self), id);
}

gboolean
nb_classroom_has_passed (NbClassroom *self, NbExercise exercise)
{
  g_autofree char *id = nb_exercise_get_id (exercise);

  return nb_classroom_is_done (self, id);
}

void
nb_classroom_mark_done (NbClassroom *self, const char *id)
{
  if (g_hash_table_add (get_progress (self), g_strdup (id)))
    keep (self, NULL);
}

void
nb_classroom_reset_progress (NbClassroom *self)
{
  NbLearnFile *earlier = nb_learn_file_copy (self->file);

  g_hash_table_remove_all (get_progress (self));
  keep (self, earlier);
}

const GPtrArray *
nb_classroom_get_sets (NbClassroom *self)
{
  return self->file->sets;
}

static gboolean
holds (const NbChapter *set, const GPtrArray *positions)
{
  for (guint i = 0; i < MIN (positions->len, set->positions->len); i++)
    if (!nb_position_equal (set->positions->pdata[i], positions->pdata[i]))
      return FALSE;
  return positions->len == set->positions->len;
}

NbChapter *
nb_classroom_add_set (NbClassroom *self, const char *name, GPtrArray *positions)
{
  GPtrArray *sets = self->file->sets;

  for (guint i = 0; i < sets->len; i++)
    if (g_str_equal (((NbChapter *) sets->pdata[i])->name, name)
        && holds (sets->pdata[i], positions))
      return sets->pdata[i];
  g_ptr_array_add (sets, nb_chapter_new_set (name, positions));
  keep (self, NULL);
  return sets->pdata[sets->len - 1];
}

static gpointer
ref_position (gconstpointer position, gpointer data)
{
  return nb_position_ref ((NbPosition *) position);
}

static NbChapter *
replace_positions (NbClassroom *self, guint index, GPtrArray *positions, NbLearnFile *earlier)
{
  g_autoptr (NbChapter) old = g_ptr_array_steal_index (self->file->sets, index);
  NbChapter *set = positions->len > 0 ? nb_chapter_new_set (old->name, positions) : NULL;

  if (set != NULL)
    g_ptr_array_insert (self->file->sets, (int) index, set);
  keep (self, earlier);
  return set;
}

NbChapter *
nb_classroom_collect (NbClassroom *self, NbPosition *position)
{
  GPtrArray *sets = self->file->sets;
  g_autoptr (GPtrArray) positions = NULL;
  guint index = 0;

  while (index < sets->len && *((NbChapter *) sets->pdata[index])->name != '\0')
    index++;
  if (index < sets->len
      && g_ptr_array_find_with_equal_func (((NbChapter *) sets->pdata[index])->positions, position,
                                           (GEqualFunc) nb_position_equal, NULL))
    return sets->pdata[index];
  positions = index < sets->len ? g_ptr_array_copy (((NbChapter *) sets->pdata[index])->positions,
                                                    ref_position, NULL)
                                : nb_position_array_new ();
  g_ptr_array_add (positions, nb_position_ref (position));
  return index < sets->len ? replace_positions (self, index, positions, NULL)
                           : nb_classroom_add_set (self, "", positions);
}

NbChapter *
nb_classroom_remove (NbClassroom *self, NbChapter *set, guint first, guint count)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_copy (set->positions, ref_position, NULL);
  guint index;

  return g_ptr_array_find (self->file->sets, set, &index)
             ? replace_positions (self, index, g_ptr_array_remove_range (positions, first, count),
                                  nb_learn_file_copy (self->file))
             : NULL;
}

void
nb_classroom_bring_back (NbClassroom *self)
{
  if (self->earlier == NULL)
    return;
  nb_learn_file_format.free (self->file);
  self->file = g_steal_pointer (&self->earlier);
  keep (self, NULL);
}

static void
nb_classroom_finalize (GObject *object)
{
  NbClassroom *self = NB_CLASSROOM (object);

  nb_learn_file_format.free (self->file);
  g_clear_pointer (&self->earlier, nb_learn_file_format.free);
  G_OBJECT_CLASS (nb_classroom_parent_class)->finalize (object);
}

static void
nb_classroom_class_init (NbClassroomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_classroom_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_classroom_init (NbClassroom *self)
{
}
