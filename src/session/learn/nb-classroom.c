#include "session/learn/nb-classroom.h"

#include "core/nb-signals.h"
#include "session/learn/nb-learn-file.h"

#define STORED_NAME "learn.json"
#define PUPILS_FOLDER "pupils"
#define SETS_FOLDER "sets"
#define COLLECTED_NAME SETS_FOLDER "/collected.json"

struct _NbClassroom
{
  GObject parent_instance;
  NbAutosave *autosave;
  GHashTable *pupils; /* By name. */
  NbPupil *pupil;
  GPtrArray *sets;
  GPtrArray *set_files; /* The name of each. */

  /* As one of them was before a reset or a removal, until anything else changes. */
  NbPupil *earlier_pupil;
  NbChapter *earlier_set;
  char *earlier_set_file;
};

G_DEFINE_FINAL_TYPE (NbClassroom, nb_classroom, G_TYPE_OBJECT)

static void
forget_earlier (NbClassroom *self)
{
  g_clear_pointer (&self->earlier_pupil, nb_pupil_free);
  g_clear_pointer (&self->earlier_set, nb_chapter_unref);
  g_clear_pointer (&self->earlier_set_file, g_free);
}

static void
announce_change (NbClassroom *self)
{
  forget_earlier (self);
  g_signal_emit_by_name (self, "changed");
}

static NbPupil *
find_or_add_pupil (NbClassroom *self, const char *name)
{
  NbPupil *pupil = g_hash_table_lookup (self->pupils, name);

  if (pupil == NULL)
    {
      pupil = nb_pupil_new (name);
      g_hash_table_insert (self->pupils, pupil->name, pupil);
    }
  return pupil;
}

/* @source is as in nb_autosave_move_out(), or NULL. */
static void
keep_pupil (NbClassroom *self, const NbPupil *pupil, const char *source)
{
  g_autofree char *file = nb_pupil_name_file (pupil->name);
  g_autofree char *name = g_build_filename (PUPILS_FOLDER, file, NULL);

  nb_autosave_move_out (self->autosave, &nb_pupil_file_format, name, nb_pupil_copy (pupil), source);
}

/* Lists @set in the order of the files' names. An empty one only takes the old one away. */
static NbChapter *
list_set (NbClassroom *self, const char *file, NbChapter *set)
{
  g_autofree char *name = g_strdup (file);
  guint index = 0;

  while (index < self->sets->len && strcmp (self->set_files->pdata[index], name) < 0)
    index++;
  if (index < self->sets->len && g_str_equal (self->set_files->pdata[index], name))
    {
      g_ptr_array_remove_index (self->sets, index);
      g_ptr_array_remove_index (self->set_files, index);
    }
  if (set->positions->len == 0)
    return NULL;
  g_ptr_array_insert (self->sets, (int) index, nb_chapter_ref (set));
  g_ptr_array_insert (self->set_files, (int) index, g_steal_pointer (&name));
  return set;
}

static NbChapter *
keep_set (NbClassroom *self, const char *file, NbChapter *set, const char *source)
{
  nb_autosave_move_out (self->autosave, &nb_set_file_format, file, nb_chapter_ref (set), source);
  return list_set (self, file, set);
}

static void
load_pupils_and_sets (NbClassroom *self)
{
  g_auto (GStrv) pupils = nb_autosave_list (self->autosave, PUPILS_FOLDER);
  g_auto (GStrv) sets = nb_autosave_list (self->autosave, SETS_FOLDER);

  for (GStrv name = pupils; *name != NULL; name++)
    {
      NbPupil *pupil = nb_autosave_load (self->autosave, &nb_pupil_file_format, *name);

      if (pupil != NULL && g_hash_table_size (pupil->done) > 0)
        nb_pupil_add (find_or_add_pupil (self, pupil->name), pupil);
      g_clear_pointer (&pupil, nb_pupil_free);
    }
  for (GStrv name = sets; *name != NULL; name++)
    {
      g_autoptr (NbChapter) set = nb_autosave_load (self->autosave, &nb_set_file_format, *name);

      if (set != NULL)
        list_set (self, *name, set);
    }
}

static gpointer
ref_position (gconstpointer position, gpointer data)
{
  return nb_position_ref ((NbPosition *) position);
}

static NbChapter *
collect (NbClassroom *self, const GPtrArray *added, const char *source)
{
  guint index = 0;
  gboolean exists =
      g_ptr_array_find_with_equal_func (self->set_files, COLLECTED_NAME, g_str_equal, &index);
  g_autoptr (GPtrArray) positions =
      exists ? g_ptr_array_copy (((NbChapter *) self->sets->pdata[index])->positions, ref_position,
                                 NULL)
             : nb_position_array_new ();
  g_autoptr (NbChapter) set = NULL;
  guint old_length = positions->len;

  for (guint i = 0; i < added->len; i++)
    if (!g_ptr_array_find_with_equal_func (positions, added->pdata[i],
                                           (GEqualFunc) nb_position_equal, NULL))
      g_ptr_array_add (positions, nb_position_ref (added->pdata[i]));
  if (exists && positions->len == old_length)
    return self->sets->pdata[index];
  set = nb_chapter_new_set ("", positions);
  return keep_set (self, COLLECTED_NAME, set, source);
}

/* The names of the files follow from what is in them, so this can be done twice without harm. */
static void
migrate (NbClassroom *self, const NbLearnFile *file)
{
  for (guint i = 0; i < file->pupils->len; i++)
    {
      const NbPupil *old = file->pupils->pdata[i];

      nb_pupil_add (find_or_add_pupil (self, old->name), old);
      keep_pupil (self, find_or_add_pupil (self, old->name), STORED_NAME);
    }
  for (guint i = 0; i < file->sets->len; i++)
    {
      NbChapter *set = file->sets->pdata[i];
      g_autofree char *text = nb_file_format_print (&nb_set_file_format, set);
      g_autofree char *name =
          g_strdup_printf (SETS_FOLDER "/0-%05u-%08x.json", i, g_str_hash (text));

      if (*set->name == '\0')
        collect (self, set->positions, STORED_NAME);
      else
        keep_set (self, name, set, STORED_NAME);
    }
  nb_autosave_save (self->autosave, &nb_learn_file_format, STORED_NAME,
                    nb_learn_file_new (file->pupil));
}

NbClassroom *
nb_classroom_new (NbAutosave *autosave)
{
  NbClassroom *self = g_object_new (NB_TYPE_CLASSROOM, NULL);
  NbLearnFile *file = nb_autosave_load (autosave, &nb_learn_file_format, STORED_NAME);

  self->autosave = autosave;
  find_or_add_pupil (self, "");
  load_pupils_and_sets (self);
  self->pupil = find_or_add_pupil (self, file != NULL ? file->pupil : "");
  if (file != NULL && file->pupils->len + file->sets->len > 0)
    migrate (self, file);
  g_clear_pointer (&file, nb_learn_file_format.free);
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
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (self->pupils, &count);

  qsort (names, count, sizeof *names, compare_names);
  return g_strdupv ((GStrv) names);
}

const char *
nb_classroom_get_pupil (NbClassroom *self)
{
  return self->pupil->name;
}

void
nb_classroom_set_pupil (NbClassroom *self, const char *name)
{
  g_autofree char *tidied = g_strstrip (g_utf8_normalize (name, -1, G_NORMALIZE_NFC));
  NbPupil *old = self->pupil;

  self->pupil =
      find_or_add_pupil (self, g_hash_table_contains (self->pupils, name) ? name : tidied);
  /* A name that was mistyped does not stay in the list. */
  if (old != self->pupil && *old->name != '\0' && g_hash_table_size (old->done) == 0)
    g_hash_table_remove (self->pupils, old->name);
  nb_autosave_save (self->autosave, &nb_learn_file_format, STORED_NAME,
                    nb_learn_file_new (self->pupil->name));
  announce_change (self);
}

gboolean
nb_classroom_is_done (NbClassroom *self, const char *id)
{
  return g_hash_table_contains (self->pupil->done, id);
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
  if (!g_hash_table_add (self->pupil->done, g_strdup (id)))
    return;
  keep_pupil (self, self->pupil, NULL);
  announce_change (self);
}

void
nb_classroom_reset_progress (NbClassroom *self)
{
  NbPupil *earlier = nb_pupil_copy (self->pupil);

  g_hash_table_remove_all (self->pupil->done);
  keep_pupil (self, self->pupil, NULL);
  announce_change (self);
  self->earlier_pupil = earlier;
}

const GPtrArray *
nb_classroom_get_sets (NbClassroom *self)
{
  return self->sets;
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
  g_autoptr (NbChapter) set = nb_chapter_new_set (name, positions);
  g_autofree char *file = g_strdup_printf (SETS_FOLDER "/%" G_GINT64_FORMAT "-%08x.json",
                                           g_get_real_time (), g_random_int ());

  for (guint i = 0; i < self->sets->len; i++)
    if (g_str_equal (((NbChapter *) self->sets->pdata[i])->name, name)
        && holds (self->sets->pdata[i], positions))
      return self->sets->pdata[i];
  keep_set (self, file, set, NULL);
  announce_change (self);
  return set;
}

NbChapter *
nb_classroom_collect (NbClassroom *self, NbPosition *position)
{
  NbChapter *set = collect (self, &(GPtrArray){ (gpointer *) &position, 1 }, NULL);

  announce_change (self);
  return set;
}

NbChapter *
nb_classroom_remove (NbClassroom *self, NbChapter *set, guint first, guint count)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_copy (set->positions, ref_position, NULL);
  g_autoptr (NbChapter) rest =
      nb_chapter_new_set (set->name, g_ptr_array_remove_range (positions, first, count));
  NbChapter *listed;
  guint index;
  char *file;

  if (!g_ptr_array_find (self->sets, set, &index))
    return NULL;
  nb_chapter_ref (set);
  file = g_strdup (self->set_files->pdata[index]);
  listed = keep_set (self, file, rest, NULL);
  announce_change (self);
  self->earlier_set = set;
  self->earlier_set_file = file;
  return listed;
}

void
nb_classroom_bring_back (NbClassroom *self)
{
  if (self->earlier_set != NULL)
    keep_set (self, self->earlier_set_file, self->earlier_set, NULL);
  if (self->earlier_pupil != NULL)
    {
      nb_pupil_add (self->pupil, self->earlier_pupil);
      keep_pupil (self, self->pupil, NULL);
    }
  announce_change (self);
}

static void
nb_classroom_finalize (GObject *object)
{
  NbClassroom *self = NB_CLASSROOM (object);

  forget_earlier (self);
  g_hash_table_unref (self->pupils);
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->set_files);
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
  self->pupils = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, nb_pupil_free);
  self->sets = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref);
  self->set_files = g_ptr_array_new_with_free_func (g_free);
}
