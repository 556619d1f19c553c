#include "session/learn/nb-classroom.h"

#include "core/nb-signals.h"
#include "session/learn/nb-kept-sets.h"
#include "session/learn/nb-learn-file.h"

struct _NbClassroom
{
  GObject parent_instance;
  NbAutosave *autosave;
  GHashTable *pupils; /* By name. */
  NbLogbook *logbook;
  NbKeptSets *sets;
  NbClassFolder *class_folder;

  NbPupil *earlier_pupil; /* As they were before a reset, until anything else changes. */
};

G_DEFINE_FINAL_TYPE (NbClassroom, nb_classroom, G_TYPE_OBJECT)

static NbPupil *
get_present (NbClassroom *self)
{
  return nb_logbook_get_pupil (self->logbook);
}

static void
announce_change (NbClassroom *self)
{
  g_clear_pointer (&self->earlier_pupil, nb_pupil_free);
  nb_kept_sets_forget_removal (self->sets);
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

static gboolean
is_in_class (NbClassroom *self, const NbPupil *pupil)
{
  return self->class_folder != NULL
         && g_strcmp0 (pupil->class_folder, nb_class_folder_get_path (self->class_folder)) == 0;
}

static void
keep_pupil (NbClassroom *self, const NbPupil *pupil)
{
  g_autofree char *name = nb_learn_file_name_pupil (pupil->name);

  nb_autosave_save (self->autosave, &nb_pupil_file_format, name, nb_pupil_copy (pupil));
  if (is_in_class (self, pupil))
    nb_class_folder_hand_in (self->class_folder, pupil);
}

static void
keep_present (NbClassroom *self)
{
  keep_pupil (self, get_present (self));
}

static gboolean
is_blank (const NbPupil *pupil)
{
  return g_hash_table_size (pupil->done) + g_hash_table_size (pupil->work) == 0;
}

static void
load_pupils (NbClassroom *self)
{
  g_auto (GStrv) pupils = nb_autosave_list (self->autosave, NB_PUPILS_FOLDER, ".json");

  for (GStrv name = pupils; *name != NULL; name++)
    {
      NbPupil *pupil = nb_autosave_load (self->autosave, &nb_pupil_file_format, *name);

      if (pupil != NULL && !is_blank (pupil))
        {
          NbPupil *known = find_or_add_pupil (self, pupil->name);

          nb_pupil_merge (known, NULL, pupil);
          g_free (known->class_folder);
          known->class_folder = g_strdup (pupil->class_folder);
        }
      g_clear_pointer (&pupil, nb_pupil_free);
    }
}

NbClassroom *
nb_classroom_new (NbAutosave *autosave)
{
  NbClassroom *self = g_object_new (NB_TYPE_CLASSROOM, NULL);
  g_autofree char *present = nb_learn_file_open (autosave);

  self->autosave = autosave;
  find_or_add_pupil (self, "");
  load_pupils (self);
  self->sets = nb_kept_sets_load (autosave);
  nb_logbook_set_pupil (self->logbook, find_or_add_pupil (self, present));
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
  return get_present (self)->name;
}

static gboolean
has_folded_name (gpointer name, gpointer pupil, gpointer wanted)
{
  g_autofree char *folded = nb_pupil_fold_name (name);

  return g_str_equal (folded, wanted);
}

/* The exact name comes first, because the files may hold both an "Ada" and an "ada". */
static NbPupil *
find_or_add_typed_pupil (NbClassroom *self, const char *typed)
{
  g_autofree char *tidied = g_strstrip (g_utf8_normalize (typed, -1, G_NORMALIZE_NFC));
  g_autofree char *folded = nb_pupil_fold_name (tidied);
  NbPupil *pupil = g_hash_table_lookup (self->pupils, typed);

  if (pupil == NULL)
    pupil = g_hash_table_find (self->pupils, has_folded_name, folded);
  return pupil != NULL ? pupil : find_or_add_pupil (self, tidied);
}

void
nb_classroom_set_pupil (NbClassroom *self, const char *name)
{
  NbPupil *old = get_present (self);

  nb_logbook_set_pupil (self->logbook, find_or_add_typed_pupil (self, name));
  /* A name that was mistyped does not stay in the list. */
  if (old != get_present (self) && *old->name != '\0' && is_blank (old))
    g_hash_table_remove (self->pupils, old->name);
  /* Whoever starts the app next must not carry on under the name of a pupil of the class. */
  if (self->class_folder == NULL)
    nb_learn_file_keep (self->autosave, get_present (self)->name);
  else if (*get_present (self)->name != '\0')
    {
      g_free (get_present (self)->class_folder);
      get_present (self)->class_folder = g_strdup (nb_class_folder_get_path (self->class_folder));
      keep_pupil (self, get_present (self));
    }
  announce_change (self);
}

NbLogbook *
nb_classroom_get_logbook (NbClassroom *self)
{
  return self->logbook;
}

static void
on_fetched (NbClassroom *self, const NbPupil *fetched)
{
  NbPupil *pupil = g_hash_table_lookup (self->pupils, fetched->name);

  if (pupil == NULL || !nb_pupil_merge (pupil, NULL, fetched))
    return;
  keep_pupil (self, pupil);
  announce_change (self);
}

/* Work that was done while the folder was away is handed in, whoever is at the computer now. */
void
nb_classroom_join (NbClassroom *self, const char *folder)
{
  g_autoptr (GList) pupils = g_hash_table_get_values (self->pupils);

  g_clear_object (&self->class_folder);
  nb_logbook_set_pupil (self->logbook, find_or_add_pupil (self, ""));
  nb_learn_file_keep (self->autosave, "");
  if (folder != NULL)
    {
      self->class_folder = nb_class_folder_new (folder, FALSE);
      nb_signal_listen (self->class_folder, "fetched", on_fetched, self);
      nb_signal_listen (self->class_folder, "changed", announce_change, self);
    }
  for (GList *pupil = pupils; pupil != NULL; pupil = pupil->next)
    if (is_in_class (self, pupil->data))
      nb_class_folder_hand_in (self->class_folder, pupil->data);
  announce_change (self);
}

NbClassFolder *
nb_classroom_get_class (NbClassroom *self)
{
  return self->class_folder;
}

void
nb_classroom_reset_progress (NbClassroom *self)
{
  NbPupil *earlier = nb_pupil_copy (get_present (self));

  g_hash_table_remove_all (get_present (self)->done);
  g_hash_table_remove_all (get_present (self)->work);
  keep_pupil (self, get_present (self));
  announce_change (self);
  self->earlier_pupil = earlier;
}

const GPtrArray *
nb_classroom_get_sets (NbClassroom *self)
{
  return self->class_folder != NULL ? nb_class_folder_get_sets (self->class_folder)
                                    : nb_kept_sets_list (self->sets);
}

gboolean
nb_classroom_shows_answers (NbClassroom *self, const NbChapter *chapter)
{
  return TRUE;
}

/* Returns @set. */
static NbChapter *
announce_set (NbClassroom *self, NbChapter *set)
{
  announce_change (self);
  return set;
}

NbChapter *
nb_classroom_add_set (NbClassroom *self, NbChapter *set)
{
  return announce_set (self, nb_kept_sets_add (self->sets, set));
}

NbChapter *
nb_classroom_replace_set (NbClassroom *self, NbChapter *old, NbChapter *set)
{
  return announce_set (self, nb_kept_sets_replace (self->sets, old, set));
}

NbChapter *
nb_classroom_collect (NbClassroom *self, NbPosition *position)
{
  return announce_set (self, nb_kept_sets_collect (self->sets, position));
}

NbChapter *
nb_classroom_remove (NbClassroom *self, NbChapter *set, guint first, guint count)
{
  NbChapter *rest = nb_kept_sets_remove (self->sets, set, first, count);

  /* Not announce_change (), which would forget this very removal. */
  g_clear_pointer (&self->earlier_pupil, nb_pupil_free);
  g_signal_emit_by_name (self, "changed");

  return rest;
}

void
nb_classroom_bring_back (NbClassroom *self)
{
  nb_kept_sets_bring_back (self->sets);
  if (self->earlier_pupil != NULL)
    {
      nb_pupil_merge (get_present (self), NULL, self->earlier_pupil);
      keep_pupil (self, get_present (self));
    }
  announce_change (self);
}

static void
nb_classroom_finalize (GObject *object)
{
  NbClassroom *self = NB_CLASSROOM (object);

  g_clear_object (&self->class_folder);
  g_clear_pointer (&self->earlier_pupil, nb_pupil_free);
  g_object_unref (self->logbook);
  g_hash_table_unref (self->pupils);
  nb_kept_sets_free (self->sets);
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
  self->logbook = g_object_new (NB_TYPE_LOGBOOK, NULL);
  nb_signal_listen (self->logbook, "written", keep_present, self);
  nb_signal_listen (self->logbook, "done", announce_change, self);
}
