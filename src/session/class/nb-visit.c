#include "session/class/nb-visit.h"

#include "session/class/nb-card.h"
#include "session/class/nb-shared-files.h"
#include "storage/nb-whole-file.h"

#include <errno.h>
#include <glib/gstdio.h>

NbVisit
nb_visit_copy (const NbVisit *self)
{
  return (NbVisit){ g_strdup (self->folder),
                    g_strdup (self->work_folder),
                    g_strdup (self->outbox),
                    self->state,
                    self->charter != NULL ? nb_charter_ref (self->charter) : NULL,
                    g_array_ref (self->plan),
                    g_strdup (self->problem),
                    g_strdup (self->stray),
                    g_strdupv (self->own_files),
                    self->is_handed_in };
}

void
nb_visit_clear (NbVisit *self)
{
  g_free (self->folder);
  g_free (self->work_folder);
  g_free (self->outbox);
  g_clear_pointer (&self->charter, nb_charter_unref);
  g_array_unref (self->plan);
  g_free (self->problem);
  g_free (self->stray);
  g_strfreev (self->own_files);
}

static void
conclude (NbVisit *self, NbFolderState state, const char *problem)
{
  self->state = state;
  g_free (self->problem);
  self->problem = g_strdup (problem);
}

static NbCharter *
load_charter (const char *folder, const char *name, GError **error)
{
  g_autofree char *text = nb_shared_read (folder, name, error);

  return text != NULL ? nb_charter_parse (text, error) : NULL;
}

/* Returns FALSE if @found is of another class. */
static gboolean
learn (NbVisit *self, const NbCharter *found)
{
  g_autoptr (NbCharter) merged = nb_charter_copy (self->charter != NULL ? self->charter : found);
  g_autoptr (GArray) earlier = NULL;

  if (!g_str_equal (merged->key, found->key))
    return FALSE;
  if (!nb_charter_merge (merged, found) && self->charter != NULL)
    return TRUE;
  g_clear_pointer (&self->charter, nb_charter_unref);
  self->charter = g_steal_pointer (&merged);
  earlier = self->plan;
  self->plan = nb_charter_read_plan (self->charter);
  nb_plan_reuse (self->plan, earlier);
  return TRUE;
}

static void
recall_class (NbVisit *self)
{
  g_auto (GStrv) names = nb_shared_list (self->outbox, "");

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbCharter) known =
          g_str_equal (*name, NB_KNOWN_CLASS) || g_str_has_suffix (*name, NB_CHARTER_SUFFIX)
              ? load_charter (self->outbox, *name, NULL)
              : NULL;

      if (known != NULL)
        learn (self, known);
    }
}

static gboolean
has_cards (const NbVisit *self)
{
  g_auto (GStrv) cards = nb_shared_list (self->work_folder, NB_CARD_SUFFIX);

  return *cards != NULL;
}

static void
judge (NbVisit *self, gboolean is_there, const GError *error)
{
  if (is_there)
    conclude (self, NB_FOLDER_READY, NULL);
  else if (g_error_matches (error, NB_ERROR, NB_ERROR_NEWER))
    conclude (self, NB_FOLDER_SPOILT, _ ("The class was set up by a newer Nimbers."));
  else if (self->stray != NULL && self->charter != NULL)
    conclude (self, NB_FOLDER_FOREIGN, _ ("The folder now holds another class."));
  else if (self->stray != NULL)
    conclude (
        self, NB_FOLDER_SPOILT,
        _ ("The folder holds two classes. Its teacher can see which file does not belong there."));
  else if (self->charter != NULL || error != NULL || has_cards (self))
    conclude (
        self, NB_FOLDER_SPOILT,
        _ ("The class’s own file is missing or damaged. It comes back when the teacher starts Nimbers."));
  else
    conclude (self, NB_FOLDER_NOT_SET_UP, NULL);
}

/* Returns FALSE if a file could not be read for now. */
static gboolean
read_classes (NbVisit *self, GStrv names)
{
  g_autoptr (GError) first_error = NULL;
  NbVisit unchanged = nb_visit_copy (self);
  gboolean is_there = FALSE;

  g_clear_pointer (&self->stray, g_free);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbCharter) found =
          load_charter (self->folder, *name, first_error == NULL ? &first_error : NULL);

      if (found != NULL && learn (self, found))
        is_there = TRUE;
      else if (found != NULL && self->stray == NULL)
        self->stray = g_filename_display_name (*name);
    }
  /* A newcomer cannot tell which of two classes is the true one. */
  if (unchanged.charter == NULL && self->stray != NULL)
    {
      g_clear_pointer (&self->charter, nb_charter_unref);
      g_array_unref (self->plan);
      self->plan = g_array_ref (unchanged.plan);
      is_there = FALSE;
    }
  nb_visit_clear (&unchanged);
  judge (self, is_there, first_error);
  return !nb_file_error_may_pass (first_error);
}

void
nb_visit_find_class (NbVisit *self, NbVisitStamps *stamps)
{
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);
  g_auto (GStrv) names = nb_shared_list (self->folder, NB_CHARTER_SUFFIX);
  g_autoptr (GString) stamp = g_string_new (NULL);

  if (self->state == NB_FOLDER_UNSEEN)
    recall_class (self);
  for (GStrv name = names; *name != NULL; name++)
    nb_shared_stamp (stamp, self->folder, *name);
  if (listing == NULL)
    conclude (self, NB_FOLDER_AWAY, _ ("The class folder cannot be reached."));
  if (listing == NULL
      || (nb_stamp_renew (&stamps->class_stamp, stamp) && !read_classes (self, names)))
    g_clear_pointer (&stamps->class_stamp, g_free);
}

/* Where a file of the outbox goes, or NULL if it stays. */
static const char *
find_destination (const NbVisit *self, const char *name)
{
  if (g_str_has_suffix (name, NB_CARD_SUFFIX) || g_str_has_suffix (name, NB_WORK_SUFFIX))
    return self->work_folder;
  return g_str_has_suffix (name, NB_CHARTER_SUFFIX) ? self->folder : NULL;
}

void
nb_visit_list_own_files (NbVisit *self, GHashTable *fresh)
{
  g_auto (GStrv) kept = nb_shared_list (self->outbox, "");
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  GHashTableIter texts;
  const char *name, *text;

  for (GStrv old = kept; *old != NULL; old++)
    if (!g_hash_table_contains (fresh, *old)
        && (find_destination (self, *old) != NULL || g_str_has_suffix (*old, NB_WAITING_SUFFIX)))
      g_strv_builder_add (names, *old);
  for (g_hash_table_iter_init (&texts, fresh);
       g_hash_table_iter_next (&texts, (gpointer *) &name, (gpointer *) &text);)
    if (*text != '\0')
      g_strv_builder_add (names, name);
  g_strfreev (self->own_files);
  self->own_files = g_strv_builder_end (names);
}

static char *
stamp_both (const NbVisit *self, const char *name, const char *fresh)
{
  GString *stamp = g_string_new (NULL);

  if (fresh != NULL)
    g_string_append_printf (stamp, "%zu %u/", strlen (fresh), g_str_hash (fresh));
  else
    nb_shared_stamp (stamp, self->outbox, name);
  nb_shared_stamp (stamp, find_destination (self, name), name);
  return g_string_free (stamp, FALSE);
}

static gboolean
hand_in_file (
    const NbVisit *self, GHashTable *handed_in, const char *name, const char *fresh, GError **error)
{
  g_autofree char *stamp = stamp_both (self, name, fresh);
  g_autofree char *mine = NULL;
  g_autofree char *theirs = NULL;

  if (g_strcmp0 (stamp, g_hash_table_lookup (handed_in, name)) == 0)
    return TRUE;
  mine = fresh != NULL ? g_strdup (fresh) : nb_shared_read (self->outbox, name, error);
  if (mine == NULL)
    return FALSE;
  theirs = nb_shared_read (find_destination (self, name), name, NULL);
  /* A file of the outbox that was cut short must not replace a whole one. What is written here is
   * read back by the next visit. */
  if (g_strcmp0 (mine, theirs) != 0 && (theirs == NULL || g_str_has_suffix (mine, "\n")))
    return nb_shared_write (find_destination (self, name), name, mine, error);
  g_hash_table_insert (handed_in, g_strdup (name), g_steal_pointer (&stamp));
  return TRUE;
}

static void
remove_retired (gpointer name, gpointer unused, gpointer data)
{
  NbVisit *self = data;
  gboolean is_own = !g_path_is_absolute (name);
  g_autofree char *path =
      is_own ? g_build_filename (find_destination (self, name), name, NULL) : g_strdup (name);
  g_autofree char *shown = g_filename_display_basename (path);

  if (g_unlink (path) != 0 && errno != ENOENT && !is_own && self->problem == NULL)
    self->problem = g_strdup_printf (
        _ ("“%s” was taken in, but cannot be removed. Pupils can read it until it is deleted."),
        shown);
}

void
nb_visit_hand_in (NbVisit *self, NbVisitStamps *stamps, GHashTable *fresh, GHashTable *retired)
{
  g_autoptr (GError) error = NULL;

  nb_shared_make_folder (self->work_folder);
  self->is_handed_in = TRUE;
  for (GStrv name = self->own_files; *name != NULL; name++)
    if (!g_hash_table_contains (retired, *name))
      self->is_handed_in &=
          find_destination (self, *name) != NULL
          && hand_in_file (self, stamps->handed_in, *name, g_hash_table_lookup (fresh, *name),
                           error == NULL ? &error : NULL);
  if (self->state == NB_FOLDER_READY)
    g_clear_pointer (&self->problem, g_free);
  if (error != NULL && self->problem == NULL)
    /* Translators: %s is a sentence that says why. */
    self->problem =
        g_strdup_printf (_ ("The class folder cannot be written to. %s"), error->message);
  if (self->is_handed_in)
    g_hash_table_foreach (retired, remove_retired, self);
}
