#include "session/learn/nb-classroom.h"

#include "core/nb-signals.h"
#include "session/learn/nb-kept-sets.h"
#include "session/learn/nb-learn-file.h"

struct _NbClassroom
{
  GObject parent_instance;
  NbAutosave *autosave;
  GHashTable *pupils; /* By name. */
  NbPupil *own_pupil; /* The one of them who works outside a class. */
  NbPupil *visitor;   /* Whoever works in a class without signing in. */
  NbLogbook *logbook;
  NbKeptSets *sets;
  NbClasses *classes;

  NbPupil
      *earlier_pupil; /* As they were before a reset or a removal, until anything else changes. */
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
is_blank (const NbPupil *pupil)
{
  return g_hash_table_size (pupil->done) + g_hash_table_size (pupil->work) == 0;
}

static void
keep_pupil (NbClassroom *self, const NbPupil *pupil)
{
  g_autofree char *name = nb_learn_file_name_pupil (pupil->name);

  nb_autosave_save (self->autosave, &nb_pupil_file_format, name, nb_pupil_copy (pupil));
}

static void
keep_present (NbClassroom *self)
{
  if (get_present (self) == self->own_pupil)
    keep_pupil (self, self->own_pupil);
  else if (get_present (self) != self->visitor)
    nb_membership_hand_in (nb_classroom_get_class (self));
}

static void
keep_who_is_here (NbClassroom *self)
{
  NbMembership *class = nb_classroom_get_class (self);

  nb_learn_file_keep (self->autosave, self->own_pupil->name,
                      class != NULL ? nb_membership_get_folder (class) : NULL);
}

static void
follow_class (NbClassroom *self)
{
  NbMembership *class = nb_classroom_get_class (self);
  NbPupil *pupil = class != NULL ? nb_membership_get_pupil (class) : self->own_pupil;

  nb_logbook_set_pupil (self->logbook, pupil != NULL ? pupil : self->visitor);
  announce_change (self);
}

/* Before classes had codes, a computer kept a class's work with its own pupils. Some of it may
 * never have been handed in. */
static void
take_up_earlier_work (NbClassroom *self)
{
  const char *folder = nb_membership_get_folder (nb_classroom_get_class (self));
  g_autoptr (GList) pupils = g_hash_table_get_values (self->pupils);

  for (GList *link = pupils; link != NULL; link = link->next)
    {
      NbPupil *earlier = link->data;

      if (g_strcmp0 (earlier->class_folder, folder) != 0
          || !nb_pupil_names_match (earlier->name, get_present (self)->name))
        continue;
      nb_pupil_merge (get_present (self), NULL, earlier);
      keep_present (self);
      g_clear_pointer (&earlier->class_folder, g_free);
      keep_pupil (self, earlier);
      announce_change (self);
    }
}

static void
on_set_found (NbClassroom *self, NbChapter *set)
{
  if (nb_chapters_find (nb_classroom_get_sets (self), set, NULL))
    return;
  nb_kept_sets_add (self->sets, set);
  announce_change (self);
}

static gboolean
show_sets_to (NbClassroom *self, NbClassDesk *desk)
{
  return nb_class_desk_follow_sets (desk, nb_classroom_get_sets (self));
}

static void
hand_out_edits (NbClassroom *self)
{
  const GPtrArray *desks = nb_classes_list_desks (self->classes);

  for (guint i = 0; i < desks->len; i++)
    if (!show_sets_to (self, desks->pdata[i]))
      g_signal_emit_by_name (self, "set-waits", desks->pdata[i]);
}

static void
load_pupils (NbClassroom *self)
{
  g_auto (GStrv) pupils = nb_autosave_list (self->autosave, NB_PUPILS_FOLDER, ".json");

  for (GStrv name = pupils; *name != NULL; name++)
    {
      NbPupil *pupil = nb_autosave_load (self->autosave, &nb_pupil_file_format, *name);

      /* A blank record is a removed pupil's. But the guest's may hold the place to go on at. */
      if (pupil != NULL && (!is_blank (pupil) || *pupil->name == '\0'))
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
  g_autofree char *class_folder = NULL;
  g_autofree char *present = nb_learn_file_open (autosave, &class_folder);

  self->autosave = autosave;
  find_or_add_pupil (self, "");
  load_pupils (self);
  self->own_pupil = find_or_add_pupil (self, present);
  self->sets = nb_kept_sets_load (autosave);
  self->classes = nb_classes_load (autosave);
  nb_signal_listen (self->classes, "changed", follow_class, self);
  nb_signal_listen (self->classes, "signed-in", take_up_earlier_work, self);
  nb_signal_listen (self->classes, "found-set", on_set_found, self);
  nb_signal_listen (self->classes, "wants-sets", show_sets_to, self);
  follow_class (self);
  if (class_folder != NULL)
    nb_classes_join (self->classes, class_folder);
  return self;
}

static int
compare_names (const void *a, const void *b)
{
  return nb_pupil_compare_names (*(char *const *) a, *(char *const *) b);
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
has_matching_name (gpointer name, gpointer pupil, gpointer typed)
{
  return nb_pupil_names_match (name, typed);
}

/* The exact name comes first, because the files may hold both an "Ada" and an "ada". */
static NbPupil *
find_or_add_typed_pupil (NbClassroom *self, const char *typed)
{
  g_autofree char *tidied = nb_pupil_tidy_name (typed);
  NbPupil *pupil = g_hash_table_lookup (self->pupils, typed);

  if (pupil == NULL)
    pupil = g_hash_table_find (self->pupils, has_matching_name, tidied);
  return pupil != NULL ? pupil : find_or_add_pupil (self, tidied);
}

void
nb_classroom_set_pupil (NbClassroom *self, const char *name)
{
  NbPupil *old = self->own_pupil;

  self->own_pupil = find_or_add_typed_pupil (self, name);
  keep_who_is_here (self);
  /* A name that was mistyped does not stay in the list. */
  if (old != self->own_pupil && *old->name != '\0' && is_blank (old))
    g_hash_table_steal (self->pupils, old->name);
  else
    old = NULL;
  follow_class (self);
  g_clear_pointer (&old, nb_pupil_free);
}

NbLogbook *
nb_classroom_get_logbook (NbClassroom *self)
{
  return self->logbook;
}

void
nb_classroom_join (NbClassroom *self, const char *folder)
{
  nb_classes_join (self->classes, folder);
  keep_who_is_here (self);
}

void
nb_classroom_leave (NbClassroom *self)
{
  nb_classes_leave (self->classes);
  keep_who_is_here (self);
}

NbMembership *
nb_classroom_get_class (NbClassroom *self)
{
  return nb_classes_get_current (self->classes);
}

NbClasses *
nb_classroom_get_classes (NbClassroom *self)
{
  return self->classes;
}

void
nb_classroom_reset_progress (NbClassroom *self)
{
  NbPupil *earlier = nb_pupil_copy (self->own_pupil);

  g_hash_table_remove_all (self->own_pupil->done);
  g_hash_table_remove_all (self->own_pupil->work);
  keep_pupil (self, self->own_pupil);
  announce_change (self);
  self->earlier_pupil = earlier;
}

void
nb_classroom_remove_pupil (NbClassroom *self)
{
  NbPupil *earlier;

  nb_classroom_reset_progress (self);
  earlier = g_steal_pointer (&self->earlier_pupil);
  nb_classroom_set_pupil (self, "");
  self->earlier_pupil = earlier;
}

const GPtrArray *
nb_classroom_get_sets (NbClassroom *self)
{
  return nb_kept_sets_list (self->sets);
}

GPtrArray *
nb_classroom_list_chapters (NbClassroom *self)
{
  NbMembership *class = nb_classroom_get_class (self);
  const GPtrArray *sets = nb_classroom_get_sets (self);
  GPtrArray *chapters;

  if (class != NULL)
    return nb_plan_list_chapters (nb_membership_get_plan (class));
  chapters = nb_chapters_load ();
  for (guint i = 0; i < sets->len; i++)
    g_ptr_array_add (chapters, nb_chapter_ref (sets->pdata[i]));
  return chapters;
}

NbExercise
nb_classroom_find_last_step (NbClassroom *self)
{
  g_autoptr (GPtrArray) chapters = nb_classroom_list_chapters (self);
  const char *id = nb_logbook_get_pupil (nb_classroom_get_logbook (self))->last_step;
  NbExercise last = { 0 };

  for (guint i = 0; id != NULL && i < chapters->len && last.chapter == NULL; i++)
    last = nb_chapter_find_exercise (chapters->pdata[i], id);
  if (last.chapter != NULL)
    nb_chapter_ref (last.chapter);
  return last;
}

gboolean
nb_classroom_shows_answers (NbClassroom *self, const NbChapter *chapter)
{
  NbMembership *class = nb_classroom_get_class (self);
  const NbAssignment *assignment =
      class != NULL ? nb_plan_find (nb_membership_get_plan (class), chapter) : NULL;

  return class == NULL || (assignment != NULL && assignment->shows_answers);
}

gboolean
nb_classroom_shows_all_answers (NbClassroom *self)
{
  g_autoptr (GPtrArray) chapters = nb_classroom_list_chapters (self);

  for (guint i = 0; i < chapters->len; i++)
    if (!nb_classroom_shows_answers (self, chapters->pdata[i]))
      return FALSE;
  return TRUE;
}

/* Returns @set. */
static NbChapter *
announce_set (NbClassroom *self, NbChapter *set)
{
  announce_change (self);
  hand_out_edits (self);
  return set;
}

NbChapter *
nb_classroom_add_set (NbClassroom *self, NbChapter *set)
{
  const GPtrArray *sets = nb_classroom_get_sets (self);
  gboolean is_kept = g_ptr_array_find_with_equal_func ((GPtrArray *) sets, set,
                                                       (GEqualFunc) nb_chapter_equal, NULL);
  g_autofree char *xml = nb_element_print (set->data);
  g_autoptr (NbChapter) distinct =
      is_kept ? nb_chapter_ref (set) : nb_set_tell_apart (set, sets, xml);

  return announce_set (self, nb_kept_sets_add (self->sets, distinct));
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
  hand_out_edits (self);
  return rest;
}

void
nb_classroom_bring_back (NbClassroom *self)
{
  nb_kept_sets_bring_back (self->sets);
  if (self->earlier_pupil != NULL)
    {
      self->own_pupil = find_or_add_pupil (self, self->earlier_pupil->name);
      nb_pupil_merge (self->own_pupil, NULL, self->earlier_pupil);
      keep_pupil (self, self->own_pupil);
      keep_who_is_here (self);
    }
  follow_class (self);
  hand_out_edits (self);
}

static void
nb_classroom_finalize (GObject *object)
{
  NbClassroom *self = NB_CLASSROOM (object);

  g_object_unref (self->classes);
  nb_pupil_free (self->visitor);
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
  nb_signal_new (klass, "set-waits", G_TYPE_POINTER);
}

static void
nb_classroom_init (NbClassroom *self)
{
  self->pupils = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, nb_pupil_free);
  self->visitor = nb_pupil_new ("");
  self->logbook = g_object_new (NB_TYPE_LOGBOOK, NULL);
  nb_signal_listen (self->logbook, "written", keep_present, self);
  nb_signal_listen (self->logbook, "done", announce_change, self);
}
