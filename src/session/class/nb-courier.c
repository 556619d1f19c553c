#include "session/class/nb-courier.h"

#include "session/class/nb-card.h"
#include "session/class/nb-visit.h"
#include "solver/nb-worker.h"

#define SHORTEST_PAUSE (G_TIME_SPAN_SECOND / 2)
#define HURRIED_PAUSE G_TIME_SPAN_SECOND
#define IDLE_PAUSE (30 * G_TIME_SPAN_SECOND)
#define PATIENCE_AT_THE_END (2 * G_TIME_SPAN_SECOND)

/* A slow share is left alone for this many times as long as a visit took. */
#define REST_FACTOR 4

/* All that the thread touches. */
typedef struct
{
  const NbCourierKind *kind;
  NbVisit visit;
  NbVisitStamps stamps;
  GHashTable *fresh, *retired;
  gpointer errand; /* NULL on the last trip. */
  GAsyncQueue *has_written;
  guint n_changes;
  gint64 start;
} Trip;

struct _NbCourier
{
  const NbCourierKind *kind;
  gpointer owner;
  NbAutosave *autosave;
  char *outbox;
  NbVisit news;
  NbVisitStamps stamps; /* Lent to each trip. */
  GHashTable *fresh;    /* Counted strings, by name. */
  GHashTable *retired;
  char *charter_file; /* Of this run, or NULL. */
  guint n_changes;    /* A trip that set out before the latest one brings stale news. */
  gboolean is_hurried;
  gboolean is_wanted_now; /* Somebody is waiting for the next trip. */

  NbJob *job; /* Set while a trip is under way, like the next. */
  GAsyncQueue *has_written;
  guint timeout;
  gint64 rested; /* When it may next set out for a change. */
};

static gpointer
parse_text (GBytes *bytes, NbOmissions *omissions, GError **error)
{
  return g_strndup (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                    g_bytes_get_size (bytes));
}

static char *
print_text (gconstpointer text)
{
  return *(const char *) text != '\0' ? g_strdup (text) : NULL;
}

const NbFileFormat nb_text_file_format = { "text", 1, .free = g_free, .parse = parse_text,
                                           .print = print_text };

static GHashTable *
new_texts (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ref_string_release);
}

static void
copy_text (gpointer name, gpointer text, gpointer texts)
{
  g_hash_table_insert (texts, g_strdup (name), g_ref_string_acquire (text));
}

static GHashTable *
copy_texts (GHashTable *texts)
{
  GHashTable *copy = new_texts ();

  g_hash_table_foreach (texts, copy_text, copy);
  return copy;
}

static void
clear_stamps (NbVisitStamps *stamps)
{
  g_clear_pointer (&stamps->class_stamp, g_free);
  g_clear_pointer (&stamps->handed_in, g_hash_table_unref);
}

static void
free_trip (gpointer data)
{
  Trip *trip = data;

  nb_visit_clear (&trip->visit);
  clear_stamps (&trip->stamps);
  g_hash_table_unref (trip->fresh);
  g_hash_table_unref (trip->retired);
  g_clear_pointer (&trip->errand, trip->kind->free_errand);
  g_async_queue_unref (trip->has_written);
  g_free (trip);
}

static gpointer
travel (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Trip *trip = data;
  NbVisit *visit = &trip->visit;

  nb_visit_find_class (visit, &trip->stamps);
  nb_visit_list_own_files (visit, trip->fresh);
  visit->is_handed_in = *visit->own_files == NULL;
  if (visit->state == NB_FOLDER_READY
      || (trip->kind->is_for_teacher && visit->state != NB_FOLDER_AWAY
          && *visit->own_files != NULL))
    nb_visit_hand_in (visit, &trip->stamps, trip->fresh, trip->retired);
  /* The teacher's computer may just have brought the class back. */
  if (trip->kind->is_for_teacher)
    nb_visit_find_class (visit, &trip->stamps);
  g_async_queue_push (trip->has_written, trip->has_written);
  if (trip->errand != NULL)
    trip->kind->look (visit, trip->errand);
  return trip;
}

static void
keep (NbCourier *self, const char *name, const char *text, const char *replaces)
{
  g_autofree char *kept = g_build_filename (self->outbox, name, NULL);
  g_autofree char *source =
      replaces != NULL ? g_build_filename (self->outbox, replaces, NULL) : NULL;

  nb_autosave_move_out (self->autosave, &nb_text_file_format, kept, g_strdup (text), source);
}

static void
drop (NbCourier *self, const char *name)
{
  keep (self, name, "", NULL);
  g_hash_table_insert (self->fresh, g_strdup (name), g_ref_string_new (""));
}

static void
drop_retired (gpointer name, gpointer unused, gpointer data)
{
  NbCourier *self = data;

  if (!g_path_is_absolute (name))
    drop (self, name);
  g_hash_table_remove (self->retired, name);
}

static gboolean
differs (const NbVisit *a, const NbVisit *b)
{
  return a->state != b->state || a->charter != b->charter || g_strcmp0 (a->problem, b->problem) != 0
         || g_strcmp0 (a->stray, b->stray) != 0;
}

static void set_out (gpointer data);

static void
set_out_at (NbCourier *self, gint64 time)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout =
      g_timeout_add_once (MAX (0, time - g_get_monotonic_time ()) / 1000, set_out, self);
}

static void
on_returned (gpointer owner, gpointer result, gboolean finished)
{
  NbCourier *self = owner;
  Trip *trip = result;
  gint64 now = g_get_monotonic_time ();
  gint64 rest = CLAMP (REST_FACTOR * (now - trip->start), SHORTEST_PAUSE, IDLE_PAUSE);
  gboolean is_stale = trip->n_changes != self->n_changes, has_news;

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->has_written, g_async_queue_unref);
  self->rested = self->is_wanted_now ? now : now + rest;
  set_out_at (self, is_stale ? self->rested
                             : now + MAX (rest, self->is_hurried ? HURRIED_PAUSE : IDLE_PAUSE));
  self->stamps = trip->stamps;
  trip->stamps = (NbVisitStamps){ 0 };
  if (is_stale)
    {
      g_clear_pointer (&self->stamps.class_stamp, g_free);
      self->kind->report (self->owner, trip->errand, FALSE);
      return;
    }
  has_news = differs (&self->news, &trip->visit);
  nb_visit_clear (&self->news);
  self->news = nb_visit_copy (&trip->visit);
  if (trip->visit.is_handed_in)
    g_hash_table_foreach (trip->retired, drop_retired, self);
  self->kind->report (self->owner, trip->errand, has_news);
}

static void
start_trip (NbCourier *self, gpointer errand)
{
  static const NbJobKind kind = { travel, on_returned, free_trip };
  Trip trip = { self->kind,
                nb_visit_copy (&self->news),
                self->stamps,
                copy_texts (self->fresh),
                copy_texts (self->retired),
                errand,
                g_async_queue_new (),
                self->n_changes,
                g_get_monotonic_time () };

  if (trip.stamps.handed_in == NULL)
    trip.stamps.handed_in = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->stamps = (NbVisitStamps){ 0 };
  self->has_written = g_async_queue_ref (trip.has_written);
  self->job = nb_worker_submit (NULL, &kind, g_memdup2 (&trip, sizeof trip), self);
}

static void
set_out (gpointer data)
{
  NbCourier *self = data;

  self->timeout = 0;
  self->is_wanted_now = FALSE;
  start_trip (self, self->kind->prepare (self->owner));
}

static void
note_change (NbCourier *self)
{
  self->n_changes++;
  self->news.is_handed_in = FALSE;
  if (self->job == NULL)
    set_out_at (self, self->is_wanted_now ? 0 : self->rested);
}

NbCourier *
nb_courier_new (const NbCourierKind *kind,
                gpointer owner,
                NbAutosave *autosave,
                const char *outbox,
                const char *folder)
{
  NbCourier *self = g_new (NbCourier, 1);

  *self = (NbCourier){ kind,
                       owner,
                       autosave,
                       g_strdup (outbox),
                       { .outbox = nb_autosave_get_path (autosave, outbox),
                         .plan = nb_charter_read_plan (NULL),
                         .own_files = g_new0 (char *, 1) },
                       .fresh = new_texts (),
                       .retired = new_texts () };
  nb_courier_set_folder (self, folder);
  return self;
}

/* Returns FALSE if the trip is still writing by @deadline. */
static gboolean
end_trip (NbCourier *self, gint64 deadline)
{
  gboolean has_written =
      self->job == NULL
      || g_async_queue_timeout_pop (self->has_written, MAX (0, deadline - g_get_monotonic_time ()))
             != NULL;

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->has_written, g_async_queue_unref);
  return has_written;
}

void
nb_courier_free (NbCourier *self)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_AT_THE_END;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (end_trip (self, deadline) && !self->news.is_handed_in && g_hash_table_size (self->fresh) > 0)
    {
      start_trip (self, NULL);
      end_trip (self, deadline);
    }
  nb_visit_clear (&self->news);
  clear_stamps (&self->stamps);
  g_hash_table_unref (self->fresh);
  g_hash_table_unref (self->retired);
  g_free (self->charter_file);
  g_free (self->outbox);
  g_free (self);
}

const NbVisit *
nb_courier_get_news (NbCourier *self)
{
  return &self->news;
}

void
nb_courier_set_hurried (NbCourier *self, gboolean hurried)
{
  self->is_hurried = hurried;
  self->is_wanted_now |= hurried;
  if (hurried)
    note_change (self);
}

void
nb_courier_set_folder (NbCourier *self, const char *folder)
{
  g_free (self->news.folder);
  g_free (self->news.work_folder);
  self->news.folder = g_strdup (folder);
  self->news.work_folder = g_build_filename (folder, NB_WORK_FOLDER, NULL);
  note_change (self);
}

void
nb_courier_remember_class (NbCourier *self)
{
  if (self->news.charter != NULL && self->news.charter->text != NULL)
    keep (self, NB_KNOWN_CLASS, self->news.charter->text, NULL);
}

void
nb_courier_put (NbCourier *self, const char *name, char *text, const char *replaces)
{
  keep (self, name, text, replaces);
  g_hash_table_insert (self->fresh, g_strdup (name), g_ref_string_new (text));
  g_free (text);
  if (replaces != NULL)
    drop (self, replaces);
  note_change (self);
}

void
nb_courier_publish (NbCourier *self, NbCharter *charter, GArray *plan, const NbKey *secret)
{
  if (self->charter_file == NULL)
    {
      g_autofree char *writer = nb_random_text (NB_HEX_DIGITS, NB_WRITER_LENGTH);

      self->charter_file = g_strconcat (writer, NB_CHARTER_SUFFIX, NULL);
      for (GStrv name = self->news.own_files; *name != NULL; name++)
        if (g_str_has_suffix (*name, NB_CHARTER_SUFFIX))
          nb_courier_retire (self, *name);
    }
  g_clear_pointer (&self->news.charter, nb_charter_unref);
  g_array_unref (self->news.plan);
  self->news.charter = charter;
  self->news.plan = plan;
  nb_courier_put (self, self->charter_file, nb_charter_print (charter, secret), NULL);
}

void
nb_courier_retire (NbCourier *self, const char *name)
{
  g_hash_table_insert (self->retired, g_strdup (name), g_ref_string_new (""));
  note_change (self);
}

void
nb_courier_clear (NbCourier *self, const char *prefix)
{
  for (GStrv name = self->news.own_files; *name != NULL; name++)
    if (g_str_has_prefix (*name, prefix))
      drop (self, *name);
  if (*prefix == '\0')
    keep (self, NB_KNOWN_CLASS, "", NULL);
}
