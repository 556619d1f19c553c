#include "storage/nb-autosave.h"
#include "core/nb-signals.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 400

typedef struct
{
  const NbFileFormat *format;
  char *path;
  gpointer value;
} Draft;

struct _NbAutosave
{
  GObject parent_instance;
  char *folder;
  GHashTable *waiting; /* The latest draft for each path. */
  GHashTable *spared;  /* The paths of unreadable files that could not be moved aside. */
  guint delay;
  GThreadPool *writer;
  GAsyncQueue *problems;

  gboolean failing; /* The writer's own, so that it complains once and not after every move. */
};

G_DEFINE_FINAL_TYPE (NbAutosave, nb_autosave, G_TYPE_OBJECT)

static void
free_draft (gpointer data)
{
  Draft *draft = data;

  draft->format->free (draft->value);
  g_free (draft->path);
  g_free (draft);
}

static void
announce_problem (gpointer self)
{
  g_signal_emit_by_name (self, "problem");
}

/* From any thread. */
static void
report (NbAutosave *self, char *problem)
{
  g_async_queue_push (self->problems, problem);
  g_idle_add_once (announce_problem, self);
}

char *
nb_autosave_take_problem (NbAutosave *self)
{
  return g_async_queue_try_pop (self->problems);
}

static void
write_draft (gpointer data, gpointer autosave)
{
  NbAutosave *self = autosave;
  Draft *draft = data;
  g_autofree char *folder = g_path_get_dirname (draft->path);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!nb_file_format_save (draft->format, draft->value, draft->path, &error) && !self->failing)
    /* Translators: a folder, then a sentence that says why. */
    report (self,
            g_strdup_printf (_ ("Your work cannot be kept in “%s”. %s"), shown, error->message));
  self->failing = error != NULL;
  free_draft (draft);
}

static gboolean
hand_to_writer (gpointer path, gpointer draft, gpointer writer)
{
  g_thread_pool_push (writer, draft, NULL);
  return TRUE;
}

static void
flush (gpointer data)
{
  NbAutosave *self = data;

  g_clear_handle_id (&self->delay, g_source_remove);
  g_hash_table_foreach_steal (self->waiting, hand_to_writer, self->writer);
}

char *
nb_autosave_get_path (NbAutosave *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

void
nb_autosave_save (NbAutosave *self, const NbFileFormat *format, const char *name, gpointer value)
{
  Draft *draft = g_new (Draft, 1);

  *draft = (Draft){ format, nb_autosave_get_path (self, name), value };
  if (g_hash_table_contains (self->spared, draft->path))
    {
      free_draft (draft);
      return;
    }
  g_hash_table_replace (self->waiting, draft->path, draft);
  if (self->delay == 0)
    self->delay = g_timeout_add_once (DELAY_MILLISECONDS, flush, self);
}

gpointer
nb_autosave_load (NbAutosave *self, const NbFileFormat *format, const char *name)
{
  g_autofree char *path = nb_autosave_get_path (self, name);
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;
  g_autoptr (GError) error = NULL;
  gpointer value =
      g_file_test (path, G_FILE_TEST_EXISTS) ? nb_file_format_load (format, path, &error) : NULL;
  gboolean moved;

  if (error == NULL)
    return value;
  aside = g_strdup_printf ("%s.unread-%" G_GINT64_FORMAT, path, g_get_real_time ());
  moved = g_rename (path, aside) == 0;
  shown = g_filename_display_name (moved ? aside : path);
  if (!moved)
    g_hash_table_add (self->spared, g_steal_pointer (&path));
  /* Translators: a sentence that says why, then a file. */
  report (self,
          g_strdup_printf (_ ("Your earlier work could not be opened. %s It is kept as “%s”."),
                           error->message, shown));
  return NULL;
}

static void
nb_autosave_finalize (GObject *object)
{
  NbAutosave *self = NB_AUTOSAVE (object);

  flush (self);
  g_thread_pool_free (self->writer, FALSE, TRUE);
  /* No window is left to show them. */
  for (char *problem; (problem = nb_autosave_take_problem (self)) != NULL; g_free (problem))
    g_printerr ("%s\n", problem);
  while (g_idle_remove_by_data (self))
    continue;
  g_async_queue_unref (self->problems);
  g_hash_table_unref (self->spared);
  g_hash_table_unref (self->waiting);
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
  self->waiting = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_draft);
  self->spared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->writer = g_thread_pool_new (write_draft, self, 1, FALSE, NULL);
  self->problems = g_async_queue_new ();
}

NbAutosave *
nb_autosave_new (const char *folder)
{
  NbAutosave *self = g_object_new (NB_TYPE_AUTOSAVE, NULL);

  self->folder = g_strdup (folder);
  return self;
}
