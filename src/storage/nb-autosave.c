#include "storage/nb-autosave.h"

#include "core/nb-base.h"
#include "core/nb-signals.h"
#include "storage/nb-kept-file.h"

#include <unistd.h>

/* Saves are written in rounds, one at a time. While one runs, its thread owns the entries' files
 * and all that is called "round" here. */

#define DELAY_MILLISECONDS 400
#define RETRY_MILLISECONDS 2000

typedef struct
{
  gpointer value;
  const char *source; /* Interned. */
} Draft;

typedef struct
{
  char *name;
  NbKeptFile file;
  Draft waiting;
  Draft in_round;
} Entry;

struct _NbAutosave
{
  GObject parent_instance;
  char *folder;
  char *desk;
  int desk_lock;
  GHashTable *entries; /* By name. */
  GAsyncQueue *notices;
  char *failure;
  guint delay;

  GThread *thread;
  GPtrArray *round;
  GError *round_error;
  gboolean is_tidy;
};

G_DEFINE_FINAL_TYPE (NbAutosave, nb_autosave, G_TYPE_OBJECT)

static void start_round (gpointer data);

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->waiting.value, entry->file.format->free);
  g_free (entry->file.path);
  g_clear_pointer (&entry->file.base, g_bytes_unref);
  g_free (entry->name);
  g_free (entry);
}

static gboolean
is_shared (const char *name)
{
  return g_str_has_suffix (name, ".json") || strchr (name, '/') != NULL;
}

char *
nb_autosave_get_path (NbAutosave *self, const char *name)
{
  return g_build_filename (is_shared (name) ? self->folder : self->desk, name, NULL);
}

static Entry *
get_entry (NbAutosave *self, const NbFileFormat *format, const char *name)
{
  Entry *entry = g_hash_table_lookup (self->entries, name);

  if (entry != NULL)
    return entry;
  entry = g_new (Entry, 1);
  *entry = (Entry){ g_strdup (name), { format, nb_autosave_get_path (self, name) } };
  g_hash_table_insert (self->entries, entry->name, entry);
  return entry;
}

static gboolean
holds_unsafe_work (NbAutosave *self, const Entry *source)
{
  for (guint i = 0; i < self->round->len; i++)
    {
      const Draft *draft = &((Entry *) self->round->pdata[i])->in_round;

      if (draft->value != NULL && g_strcmp0 (draft->source, source->name) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
write_entry (NbAutosave *self, Entry *entry)
{
  GError *error = NULL;
  char *notice = NULL;

  if (nb_kept_file_write (&entry->file, entry->in_round.value, &notice, &error))
    g_clear_pointer (&entry->in_round.value, entry->file.format->free);
  else
    {
      g_clear_error (&self->round_error);
      self->round_error = error;
    }
  if (notice != NULL)
    g_async_queue_push (self->notices, notice);
}

static void
write_round (NbAutosave *self)
{
  int lock = NB_NO_LOCK;

  if (!nb_data_folder_lock (self->folder, &lock, &self->round_error))
    return;
  if (!self->is_tidy)
    nb_data_folder_tidy (self->folder);
  self->is_tidy = TRUE;
  for (guint i = 0; i < self->round->len; i++)
    if (((Entry *) self->round->pdata[i])->in_round.source != NULL
        || !holds_unsafe_work (self, self->round->pdata[i]))
      write_entry (self, self->round->pdata[i]);
  if (lock != NB_NO_LOCK)
    close (lock);
}

/* A desk in a read-only folder could not be locked, so another copy of the app may have taken it
 * since. */
static void
secure_desk (NbAutosave *self)
{
  GHashTableIter entries;
  Entry *entry;

  g_free (self->desk);
  self->desk = nb_data_folder_claim_desk (self->folder, &self->desk_lock);
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, NULL, (gpointer *) &entry);)
    {
      g_free (entry->file.path);
      entry->file.path = nb_autosave_get_path (self, entry->name);
    }
}

static void
gather_round (NbAutosave *self)
{
  GHashTableIter entries;
  Entry *entry;

  g_clear_handle_id (&self->delay, g_source_remove);
  if (self->desk_lock == NB_NO_LOCK)
    secure_desk (self);
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, NULL, (gpointer *) &entry);)
    if (entry->waiting.value != NULL)
      {
        g_ptr_array_insert (self->round, entry->waiting.source != NULL ? 0 : -1, entry);
        entry->in_round = entry->waiting;
        entry->waiting = (Draft){ 0 };
      }
}

static gboolean
is_waiting (gpointer name, gpointer entry, gpointer data)
{
  return ((Entry *) entry)->waiting.value != NULL;
}

/* What was not written waits again, unless something newer does. */
static void
end_round (NbAutosave *self)
{
  g_autofree char *shown = g_filename_display_name (self->folder);

  for (guint i = 0; i < self->round->len; i++)
    {
      Entry *entry = self->round->pdata[i];

      if (entry->in_round.value != NULL && entry->waiting.source == NULL)
        entry->waiting.source = entry->in_round.source;
      if (entry->waiting.value == NULL)
        entry->waiting.value = g_steal_pointer (&entry->in_round.value);
      g_clear_pointer (&entry->in_round.value, entry->file.format->free);
    }
  g_ptr_array_set_size (self->round, 0);
  g_clear_pointer (&self->failure, g_free);
  if (self->round_error != NULL)
    /* Translators: a folder, then a sentence that says why. */
    self->failure = g_strdup_printf (_ ("Your work cannot be kept in “%s”. %s"), shown,
                                     self->round_error->message);
  g_clear_error (&self->round_error);
  if (g_hash_table_find (self->entries, is_waiting, NULL) != NULL)
    self->delay =
        g_timeout_add_once (self->failure != NULL ? RETRY_MILLISECONDS : 0, start_round, self);
}

static void
on_round_written (gpointer data)
{
  NbAutosave *self = data;

  g_thread_join (g_steal_pointer (&self->thread));
  end_round (self);
  g_signal_emit_by_name (self, "problem");
}

static gpointer
run_round (gpointer self)
{
  write_round (self);
  return GUINT_TO_POINTER (g_idle_add_once (on_round_written, self));
}

static void
start_round (gpointer data)
{
  NbAutosave *self = data;

  gather_round (self);
  self->thread = g_thread_new ("autosave", run_round, self);
}

static void
wait_for_round (NbAutosave *self)
{
  if (self->thread == NULL)
    return;
  g_source_remove (GPOINTER_TO_UINT (g_thread_join (g_steal_pointer (&self->thread))));
  end_round (self);
}

gboolean
nb_autosave_flush (NbAutosave *self)
{
  wait_for_round (self);
  gather_round (self);
  if (self->round->len > 0)
    write_round (self);
  end_round (self);
  return self->failure == NULL;
}

gboolean
nb_autosave_rescue (NbAutosave *self, const char *folder, GError **error)
{
  GHashTableIter entries;
  Entry *entry;

  wait_for_round (self);
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, NULL, (gpointer *) &entry);)
    {
      g_autofree char *path = g_build_filename (folder, entry->name, NULL);
      g_autofree char *parent = g_path_get_dirname (path);

      if (entry->waiting.value == NULL)
        continue;
      g_mkdir_with_parents (parent, 0700);
      if (!nb_file_format_save (entry->file.format, entry->waiting.value, path, error))
        return FALSE;
    }
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, NULL, (gpointer *) &entry);)
    g_clear_pointer (&entry->waiting.value, entry->file.format->free);
  return TRUE;
}

void
nb_autosave_move_out (NbAutosave *self,
                      const NbFileFormat *format,
                      const char *name,
                      gpointer value,
                      const char *source)
{
  Entry *entry = get_entry (self, format, name);

  g_clear_pointer (&entry->waiting.value, format->free);
  entry->waiting =
      (Draft){ value, source != NULL ? g_intern_string (source) : entry->waiting.source };
  if (self->delay == 0 && self->thread == NULL)
    self->delay = g_timeout_add_once (DELAY_MILLISECONDS, start_round, self);
}

void
nb_autosave_save (NbAutosave *self, const NbFileFormat *format, const char *name, gpointer value)
{
  nb_autosave_move_out (self, format, name, value, NULL);
}

gpointer
nb_autosave_load (NbAutosave *self, const NbFileFormat *format, const char *name)
{
  Entry *entry = get_entry (self, format, name);
  char *notice = NULL;
  gpointer value;

  if (g_ptr_array_find (self->round, entry, NULL))
    wait_for_round (self);
  if (entry->waiting.value != NULL)
    {
      g_autofree char *text = nb_file_format_print (format, entry->waiting.value);

      return text != NULL ? nb_file_format_parse (format, text, NULL) : NULL;
    }
  value = nb_kept_file_load (&entry->file, &notice);
  if (notice == NULL)
    return value;
  g_async_queue_push (self->notices, notice);
  g_signal_emit_by_name (self, "problem");
  return value;
}

GStrv
nb_autosave_list (NbAutosave *self, const char *folder, const char *suffix)
{
  g_autofree char *path = g_build_filename (self->folder, folder, NULL);
  g_autofree char *prefix = g_strconcat (folder, "/", NULL);
  g_auto (GStrv) written = nb_folder_list (path, suffix);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  GHashTableIter entries;
  Entry *entry;

  for (GStrv bare = written; *bare != NULL; bare++)
    {
      g_autofree char *name = g_strconcat (prefix, *bare, NULL);

      g_strv_builder_add (names, name);
    }
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, NULL, (gpointer *) &entry);)
    if ((entry->waiting.value != NULL || g_ptr_array_find (self->round, entry, NULL))
        && g_str_has_prefix (entry->name, prefix) && g_str_has_suffix (entry->name, suffix)
        && !g_strv_contains ((const char *const *) written, entry->name + strlen (prefix)))
      g_strv_builder_add (names, entry->name);
  return g_strv_builder_end (names);
}

const char *
nb_autosave_get_failure (NbAutosave *self)
{
  return self->failure;
}

char *
nb_autosave_take_notice (NbAutosave *self)
{
  return g_async_queue_try_pop (self->notices);
}

static void
nb_autosave_finalize (GObject *object)
{
  NbAutosave *self = NB_AUTOSAVE (object);

  /* No window is left to show it. */
  if (!nb_autosave_flush (self))
    g_printerr ("%s\n", self->failure);
  g_clear_handle_id (&self->delay, g_source_remove);
  if (self->desk_lock != NB_NO_LOCK)
    close (self->desk_lock);
  g_async_queue_unref (self->notices);
  g_ptr_array_unref (self->round);
  g_hash_table_unref (self->entries);
  g_free (self->failure);
  g_free (self->desk);
  g_free (self->folder);
  G_OBJECT_CLASS (nb_autosave_parent_class)->finalize (object);
}

static void
nb_autosave_class_init (NbAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_autosave_finalize;
  nb_signal_new (klass, "problem", G_TYPE_NONE);
}

static void
nb_autosave_init (NbAutosave *self)
{
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_entry);
  self->round = g_ptr_array_new ();
  self->notices = g_async_queue_new_full (g_free);
}

NbAutosave *
nb_autosave_new (const char *folder)
{
  NbAutosave *self = g_object_new (NB_TYPE_AUTOSAVE, NULL);

  self->folder = g_strdup (folder);
  secure_desk (self);
  /* The first round tidies up, even if there is nothing to write. */
  self->delay = g_timeout_add_once (DELAY_MILLISECONDS, start_round, self);
  return self;
}
