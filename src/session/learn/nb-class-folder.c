#include "session/learn/nb-class-folder.h"

#include "core/nb-signals.h"
#include "session/learn/nb-set-file.h"
#include "solver/nb-worker.h"
#include "storage/nb-data-folder.h"
#include "storage/nb-whole-file.h"

#include <glib/gstdio.h>
#include <pthread.h>

#define RESULTS_FOLDER "results"
#define PAUSE_MILLISECONDS 1000
#define PATIENCE_AT_THE_END (2 * G_TIME_SPAN_SECOND)

/* One look at the folder. The lists are NULL where their files are as they were. */
typedef struct
{
  char *path;
  gboolean reads_results;
  GPtrArray *pupils;
  GPtrArray *fetched;
  char *sets_stamp, *results_stamp;
  GPtrArray *sets, *results;
  char *problem, *sets_problem;
  GAsyncQueue *ended;
} Visit;

struct _NbClassFolder
{
  GObject parent_instance;
  char *path;
  gboolean reads_results;
  GHashTable *pupils; /* By name. */
  char *sets_stamp, *results_stamp;
  GPtrArray *sets, *results;
  char *problem, *sets_problem;
  NbJob *job;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (NbClassFolder, nb_class_folder, G_TYPE_OBJECT)

/* The last visit may start while another runs. */
static pthread_mutex_t handing_in = PTHREAD_MUTEX_INITIALIZER;

static void start_visit (gpointer data);

static void
free_visit (gpointer data)
{
  Visit *visit = data;

  g_free (visit->path);
  g_ptr_array_unref (visit->pupils);
  g_ptr_array_unref (visit->fetched);
  g_clear_pointer (&visit->sets, g_ptr_array_unref);
  g_clear_pointer (&visit->results, g_ptr_array_unref);
  g_clear_pointer (&visit->ended, g_async_queue_unref);
  g_free (visit->sets_stamp);
  g_free (visit->results_stamp);
  g_free (visit->problem);
  g_free (visit->sets_problem);
  g_free (visit);
}

/* A pupil may work at two computers. Each adds its work to the file, so neither loses any. */
static gboolean
exchange (Visit *visit, NbPupil *pupil, GError **error)
{
  g_autofree char *folded = nb_pupil_fold_name (pupil->name);
  g_autofree char *name = nb_pupil_name_file (folded);
  g_autofree char *folder = g_build_filename (visit->path, RESULTS_FOLDER, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (NbPupil) filed = nb_file_format_load (&nb_pupil_file_format, path, &cause);
  gboolean exists = !nb_file_is_missing (cause);

  if (!exists)
    filed = nb_pupil_new (pupil->name);
  if (filed == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (nb_pupil_merge (pupil, NULL, filed))
    g_ptr_array_add (visit->fetched, nb_pupil_copy (pupil));
  if (!nb_pupil_merge (filed, NULL, pupil) && exists)
    return TRUE;
  g_mkdir (folder, 0777);
  return nb_file_format_save (&nb_pupil_file_format, filed, path, error);
}

/* The first file that cannot be read is a *@problem. */
static gpointer
read_file (const char *path,
           const NbFileFormat *format,
           NbOmissions *omissions,
           char **stamp,
           char **problem)
{
  g_autofree char *shown = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nb_file_read (path, NULL, &error);
  gpointer value = bytes != NULL ? nb_file_format_read (format, bytes, omissions, &error) : NULL;

  if (value == NULL && *problem == NULL)
    *problem = g_strdup_printf (_ ("“%s” could not be opened. %s"), shown, error->message);
  /* Without a stamp, the next visit reads it again. */
  if (nb_file_error_may_pass (error))
    g_clear_pointer (stamp, g_free);
  return value;
}

/* Returns NULL if the files still have *@stamp. What is ignored in them is a *@problem only for
 * the teacher, who can mend it, and only if all of them open. */
static GPtrArray *
read_files (const Visit *visit,
            const char *folder,
            const char *suffix,
            const NbFileFormat *format,
            char **stamp,
            char **problem)
{
  g_auto (GStrv) names = nb_folder_list (folder, suffix);
  g_autoptr (GString) now = g_string_new ("/");
  g_autoptr (GString) ignored = g_string_new (NULL);
  GPtrArray *values;

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      GStatBuf status = { 0 };

      g_stat (path, &status);
      g_string_append_printf (now, "%s %ld %ld.%ld/", *name, (long) status.st_size,
                              (long) status.st_mtim.tv_sec, (long) status.st_mtim.tv_nsec);
    }
  if (g_strcmp0 (now->str, *stamp) == 0)
    return NULL;
  g_free (*stamp);
  *stamp = g_strdup (now->str);
  values = g_ptr_array_new_with_free_func (format->free);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (NbOmissions) omissions = visit->reads_results ? nb_omissions_new () : NULL;
      gpointer value = **name != '.' ? read_file (path, format, omissions, stamp, problem) : NULL;
      g_autofree char *notice = omissions != NULL ? nb_omissions_describe (omissions, path) : NULL;

      if (value != NULL)
        g_ptr_array_add (values, value);
      if (notice != NULL)
        g_string_append_printf (ignored, "%s%s", ignored->len > 0 ? "\n" : "", notice);
    }
  if (*problem == NULL && ignored->len > 0)
    *problem = g_strdup (ignored->str);
  return values;
}

static int
compare_pupils (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(NbPupil *const *) a)->name, (*(NbPupil *const *) b)->name);
}

static gpointer
look (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Visit *visit = data;
  g_autofree char *results = g_build_filename (visit->path, RESULTS_FOLDER, NULL);
  gboolean is_there = g_file_test (visit->path, G_FILE_TEST_IS_DIR);

  if (!is_there)
    visit->problem = g_strdup (
        visit->reads_results
            ? _ ("The class folder cannot be reached.")
            : _ (
                "The class folder cannot be reached. Your work is kept on this computer until it is back."));
  for (guint i = 0; is_there && i < visit->pupils->len; i++)
    {
      g_autoptr (GError) error = NULL;

      pthread_mutex_lock (&handing_in);
      exchange (visit, visit->pupils->pdata[i], &error);
      pthread_mutex_unlock (&handing_in);
      if (error != NULL && visit->problem == NULL)
        /* Translators: %s is a sentence that says why. */
        visit->problem = g_strdup_printf (
            _ ("Your work is kept on this computer until it can be handed in. %s"), error->message);
    }
  if (visit->ended != NULL)
    g_async_queue_push (visit->ended, visit);
  if (is_there && visit->ended == NULL)
    visit->sets = read_files (visit, visit->path, NB_SET_EXTENSION, &nb_chapter_file_format,
                              &visit->sets_stamp, &visit->sets_problem);
  if (is_there && visit->reads_results)
    visit->results = read_files (visit, results, ".json", &nb_pupil_file_format,
                                 &visit->results_stamp, &visit->problem);
  if (visit->results != NULL)
    g_ptr_array_sort (visit->results, compare_pupils);
  return visit;
}

static void
swap (gpointer a, gpointer b)
{
  gpointer first = *(gpointer *) a;

  *(gpointer *) a = *(gpointer *) b;
  *(gpointer *) b = first;
}

static void
on_looked (gpointer owner, gpointer result, gboolean finished)
{
  Visit *visit = result;
  g_autoptr (NbClassFolder) self = g_object_ref (owner);
  gboolean changed;

  changed = visit->sets != NULL || visit->results != NULL
            || g_strcmp0 (visit->problem, self->problem) != 0;
  swap (&self->problem, &visit->problem);
  swap (&self->sets_stamp, &visit->sets_stamp);
  swap (&self->results_stamp, &visit->results_stamp);
  if (visit->sets != NULL)
    {
      swap (&self->sets, &visit->sets);
      swap (&self->sets_problem, &visit->sets_problem);
    }
  if (visit->results != NULL)
    swap (&self->results, &visit->results);
  self->timeout = g_timeout_add_once (PAUSE_MILLISECONDS, start_visit, self);
  for (guint i = 0; i < visit->fetched->len; i++)
    g_signal_emit_by_name (self, "fetched", visit->fetched->pdata[i]);
  if (changed)
    g_signal_emit_by_name (self, "changed");
}

static void
add_copy (gpointer name, gpointer pupil, gpointer copies)
{
  g_ptr_array_add (copies, nb_pupil_copy (pupil));
}

static void
run_visit (NbClassFolder *self, GAsyncQueue *ended)
{
  static const NbJobKind kind = { look, on_looked, free_visit };
  Visit visit = { g_strdup (self->path),
                  self->reads_results,
                  g_ptr_array_new_with_free_func (nb_pupil_free),
                  g_ptr_array_new_with_free_func (nb_pupil_free),
                  g_strdup (self->sets_stamp),
                  g_strdup (self->results_stamp),
                  .ended = ended };

  g_hash_table_foreach (self->pupils, add_copy, visit.pupils);
  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (NULL, &kind, g_memdup2 (&visit, sizeof visit), self);
}

static void
start_visit (gpointer data)
{
  NbClassFolder *self = data;

  self->timeout = 0;
  run_visit (self, NULL);
}

NbClassFolder *
nb_class_folder_new (const char *path, gboolean reads_results)
{
  NbClassFolder *self = g_object_new (NB_TYPE_CLASS_FOLDER, NULL);

  self->path = g_strdup (path);
  self->reads_results = reads_results;
  self->timeout = g_idle_add_once (start_visit, self);
  return self;
}

const char *
nb_class_folder_get_path (NbClassFolder *self)
{
  return self->path;
}

void
nb_class_folder_hand_in (NbClassFolder *self, const NbPupil *pupil)
{
  NbPupil *copy = nb_pupil_copy (pupil);

  g_hash_table_replace (self->pupils, copy->name, copy);
}

const GPtrArray *
nb_class_folder_get_sets (NbClassFolder *self)
{
  return self->sets;
}

const GPtrArray *
nb_class_folder_get_results (NbClassFolder *self)
{
  return self->results;
}

const char *
nb_class_folder_get_problem (NbClassFolder *self)
{
  return self->problem != NULL ? self->problem : self->sets_problem;
}

/* The last second's work is handed in too, unless the folder keeps us waiting. */
static void
nb_class_folder_finalize (GObject *object)
{
  NbClassFolder *self = NB_CLASS_FOLDER (object);
  g_autoptr (GAsyncQueue) ended = g_async_queue_new ();

  if (g_hash_table_size (self->pupils) > 0)
    {
      run_visit (self, g_async_queue_ref (ended));
      g_async_queue_timeout_pop (ended, PATIENCE_AT_THE_END);
    }
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_hash_table_unref (self->pupils);
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->results);
  g_free (self->sets_stamp);
  g_free (self->results_stamp);
  g_free (self->problem);
  g_free (self->sets_problem);
  g_free (self->path);
  G_OBJECT_CLASS (nb_class_folder_parent_class)->finalize (object);
}

static void
nb_class_folder_class_init (NbClassFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_class_folder_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "fetched", G_TYPE_POINTER);
}

static void
nb_class_folder_init (NbClassFolder *self)
{
  self->pupils = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, nb_pupil_free);
  self->sets = g_ptr_array_new ();
  self->results = g_ptr_array_new ();
}
