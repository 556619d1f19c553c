#include "session/learn/nb-pupil.h"

#define HASH_DIGITS 16

typedef struct
{
  guint32 attempts, hints, answers, helped;
  gint64 time;
} PackedCounts;

static void
free_work (gpointer data)
{
  NbWork *work = data;

  g_clear_pointer (&work->tries, g_variant_unref);
  g_free (work);
}

NbPupil *
nb_pupil_new (const char *name)
{
  NbPupil self = { g_strdup (name), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_work) };

  return g_memdup2 (&self, sizeof self);
}

NbWork *
nb_pupil_get_work (NbPupil *self, const char *id)
{
  if (!g_hash_table_contains (self->work, id))
    g_hash_table_insert (self->work, g_strdup (id), g_new0 (NbWork, 1));
  return g_hash_table_lookup (self->work, id);
}

NbResult
nb_pupil_get_result (const NbPupil *self, const char *id)
{
  const NbWork *work = g_hash_table_lookup (self->work, id);

  if (g_hash_table_contains (self->done, id))
    return work != NULL && work->helped ? NB_RESULT_HELPED : NB_RESULT_ALONE;
  if (work == NULL)
    return NB_RESULT_NOT_TRIED;
  return work->attempts > 0 || work->helped ? NB_RESULT_STUCK : NB_RESULT_STARTED;
}

static gboolean
remove_what_is_lost (GHashTable *into, GHashTable *base, GHashTable *changed)
{
  gboolean removed = FALSE;
  GHashTableIter ids;
  gpointer id;

  for (g_hash_table_iter_init (&ids, base); g_hash_table_iter_next (&ids, &id, NULL);)
    removed |= !g_hash_table_contains (changed, id) && g_hash_table_remove (into, id);
  return removed;
}

static gboolean
has_same_counts (const NbWork *a, const NbWork *b)
{
  return a->attempts == b->attempts && a->hints == b->hints && a->answers == b->answers
         && a->helped == b->helped && a->time == b->time;
}

static gboolean
merge_work (NbPupil *self, const char *id, const NbWork *base, const NbWork *more)
{
  NbWork *work;
  NbWork old;

  if (base != NULL && has_same_counts (base, more)
      && (base->tries != NULL && more->tries != NULL ? g_variant_equal (base->tries, more->tries)
                                                     : base->tries == more->tries))
    return FALSE;
  work = nb_pupil_get_work (self, id);
  old = *work;
  *work = (NbWork){ MAX (old.attempts, more->attempts), MAX (old.hints, more->hints),
                    MAX (old.answers, more->answers),   old.helped || more->helped,
                    MAX (old.time, more->time),         old.tries };
  return nb_tries_merge (&work->tries, more->tries) || !has_same_counts (work, &old);
}

gboolean
nb_pupil_merge (NbPupil *self, const NbPupil *base, const NbPupil *changed)
{
  gboolean differs = FALSE;
  GHashTableIter ids;
  gpointer id, work;

  if (base != NULL)
    {
      differs |= remove_what_is_lost (self->done, base->done, changed->done);
      differs |= remove_what_is_lost (self->work, base->work, changed->work);
    }
  for (g_hash_table_iter_init (&ids, changed->done); g_hash_table_iter_next (&ids, &id, NULL);)
    if (base == NULL || !g_hash_table_contains (base->done, id))
      differs |= g_hash_table_add (self->done, g_strdup (id));
  for (g_hash_table_iter_init (&ids, changed->work); g_hash_table_iter_next (&ids, &id, &work);)
    differs |=
        merge_work (self, id, base != NULL ? g_hash_table_lookup (base->work, id) : NULL, work);
  if (changed->last_time > self->last_time)
    {
      g_free (self->last_step);
      self->last_step = g_strdup (changed->last_step);
      self->last_time = changed->last_time;
    }
  return differs;
}

NbPupil *
nb_pupil_copy (const NbPupil *self)
{
  NbPupil *copy = nb_pupil_new (self->name);

  nb_pupil_merge (copy, NULL, self);
  copy->class_folder = g_strdup (self->class_folder);
  return copy;
}

void
nb_pupil_free (gpointer data)
{
  NbPupil *self = data;

  g_hash_table_unref (self->done);
  g_hash_table_unref (self->work);
  g_free (self->last_step);
  g_free (self->class_folder);
  g_free (self->name);
  g_free (self);
}

GVariant *
nb_pupil_pack (const NbPupil *self)
{
  guint n_done, n_steps;
  g_autofree gpointer *done = g_hash_table_get_keys_as_array (self->done, &n_done);
  g_autofree gpointer *ids = g_hash_table_get_keys_as_array (self->work, &n_steps);
  g_autofree PackedCounts *counts = g_new (PackedCounts, n_steps);
  GVariantBuilder tries;

  g_variant_builder_init (&tries, G_VARIANT_TYPE ("a" NB_TRIES_TYPE));
  for (guint i = 0; i < n_steps; i++)
    {
      const NbWork *work = g_hash_table_lookup (self->work, ids[i]);

      counts[i] =
          (PackedCounts){ work->attempts, work->hints, work->answers, work->helped, work->time };
      g_variant_builder_add_value (
          &tries, work->tries != NULL ? work->tries : g_variant_new (NB_TRIES_TYPE, NULL));
    }
  return g_variant_new (
      "(ssx^as^as@*a" NB_TRIES_TYPE ")", self->name, self->last_step != NULL ? self->last_step : "",
      self->last_time, done, ids,
      g_variant_new_fixed_array (G_VARIANT_TYPE ("(uuuux)"), counts, n_steps, sizeof *counts),
      &tries);
}

NbPupil *
nb_pupil_unpack (GVariant *packed)
{
  g_autofree const char **done = NULL;
  g_autofree const char **ids = NULL;
  g_autoptr (GVariant) packed_counts = NULL;
  g_autoptr (GVariant) tries = NULL;
  const PackedCounts *counts;
  const char *name, *last_step;
  gint64 last_time;
  gsize n_steps;
  NbPupil *self;

  g_variant_get (packed, "(&s&sx^a&s^a&s**)", &name, &last_step, &last_time, &done, &ids,
                 &packed_counts, &tries);
  self = nb_pupil_new (name);
  self->last_step = *last_step != '\0' ? g_strdup (last_step) : NULL;
  self->last_time = last_time;
  for (const char **id = done; *id != NULL; id++)
    g_hash_table_add (self->done, g_strdup (*id));
  counts = g_variant_get_fixed_array (packed_counts, &n_steps, sizeof *counts);
  n_steps = MIN (n_steps, g_variant_n_children (tries));
  for (gsize i = 0; i < n_steps && ids[i] != NULL; i++)
    {
      NbWork work = {
        counts[i].attempts,    counts[i].hints, counts[i].answers,
        counts[i].helped != 0, counts[i].time,  g_variant_get_child_value (tries, i)
      };

      if (g_variant_get_size (work.tries) == 0)
        g_clear_pointer (&work.tries, g_variant_unref);
      g_hash_table_insert (self->work, g_strdup (ids[i]), g_memdup2 (&work, sizeof work));
    }
  return self;
}

static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_auto (GStrv) pieces = g_regex_split_simple (pattern, text, 0, 0);

  return g_strjoinv (replacement, pieces);
}

char *
nb_pupil_tidy_name (const char *typed)
{
  g_autofree char *composed = g_utf8_normalize (typed, -1, G_NORMALIZE_NFC);

  return g_strstrip (replace_all (composed, "[\\pZ\\p{Cc}\\x{200B}\\x{FEFF}]+", " "));
}

char *
nb_pupil_fold_name (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_autofree char *parted = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  /* An acute accent that is typed for an apostrophe comes apart into a space and the accent. */
  g_autofree char *bare = replace_all (parted, " \\x{301}|[\\x{300}-\\x{36F}'`‘’ʼ′.]", "");
  g_autofree char *dotted = replace_all (bare, "ı", "i");

  return g_strstrip (replace_all (dotted, "[\\pZ\\pC\\p{Pd}]+", " "));
}

gboolean
nb_pupil_names_match (const char *a, const char *b)
{
  g_autofree char *folded_a = nb_pupil_fold_name (a);
  g_autofree char *folded_b = nb_pupil_fold_name (b);

  return g_str_equal (folded_a, folded_b);
}

int
nb_pupil_compare_names (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);
  g_autofree char *key_a = g_utf8_collate_key_for_filename (folded_a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (folded_b, -1);

  return strcmp (key_a, key_b);
}

char *
nb_pupil_name_file (const char *name)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  return g_strdup_printf ("%.*s.json", HASH_DIGITS, hash);
}

static void
read_tries (NbWork *work, JsonArray *list, GError **error)
{
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *entry = json_array_get_object_element (list, i);

      nb_tries_add (&work->tries,
                    (NbTry){ (gint64) nb_json_get_number (entry, "time", G_MAXINT64, error),
                             nb_json_get_text (entry, "slot", error),
                             nb_json_get_text (entry, "kind", error),
                             nb_json_get_flag (entry, "wrong", error),
                             nb_json_get_text (entry, "position", error),
                             nb_json_get_text (entry, "moves", error),
                             nb_json_get_text (entry, "answer", error) });
    }
}

static void
read_work (NbPupil *self, JsonArray *list, GError **error)
{
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *entry = json_array_get_object_element (list, i);
      NbWork *work = nb_pupil_get_work (self, nb_json_get_text (entry, "id", error));

      *work = (NbWork){ nb_json_get_number (entry, "attempts", G_MAXINT, error),
                        nb_json_get_number (entry, "hints", G_MAXINT, error),
                        nb_json_get_number (entry, "answers", G_MAXINT, error),
                        (gboolean) nb_json_get_number (entry, "helped", 1, error),
                        (gint64) nb_json_get_number (entry, "time", G_MAXINT64, error),
                        work->tries };
      if (json_object_has_member (entry, "tries"))
        read_tries (work, nb_json_get_list (entry, "tries", error), error);
    }
}

static void
write_tries (GVariant *tries, JsonBuilder *json)
{
  nb_json_begin_list (json, "tries");
  for (guint i = 0; i < nb_tries_count (tries); i++)
    {
      NbTry try = nb_tries_get (tries, i);

      nb_json_add_number (json_builder_begin_object (json), "time", try.time);
      nb_json_add_text (json, "slot", try.slot);
      nb_json_add_text (json, "kind", try.kind);
      nb_json_add_flag (json, "wrong", try.is_wrong);
      nb_json_add_text (json, "position", try.position);
      nb_json_add_text (json, "moves", try.moves);
      nb_json_add_text (json, "answer", try.answer);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
write_work (gpointer id, gpointer data, gpointer json)
{
  const NbWork *work = data;

  nb_json_add_text (json_builder_begin_object (json), "id", id);
  nb_json_add_number (json, "attempts", work->attempts);
  nb_json_add_number (json, "hints", work->hints);
  nb_json_add_number (json, "answers", work->answers);
  nb_json_add_number (json, "helped", work->helped);
  nb_json_add_number (json, "time", work->time);
  if (work->tries != NULL)
    write_tries (work->tries, json);
  json_builder_end_object (json);
}

static gpointer
read_pupil (JsonObject *object, GError **error)
{
  NbPupil *self = nb_pupil_new (nb_json_get_text (object, "name", error));
  JsonArray *done = nb_json_get_list (object, "done", error);

  for (guint i = 0; done != NULL && i < json_array_get_length (done); i++)
    g_hash_table_add (self->done, g_strdup (nb_json_get_text (
                                      json_array_get_object_element (done, i), "id", error)));
  if (json_object_has_member (object, "work"))
    read_work (self, nb_json_get_list (object, "work", error), error);
  if (json_object_has_member (object, "last_step"))
    {
      self->last_step = g_strdup (nb_json_get_text (object, "last_step", error));
      self->last_time = (gint64) nb_json_get_number (object, "last_time", G_MAXINT64, error);
    }
  if (json_object_has_member (object, "class"))
    self->class_folder = g_strdup (nb_json_get_text (object, "class", error));
  if (*error != NULL)
    g_clear_pointer (&self, nb_pupil_free);
  return self;
}

static void
write_id (gpointer id, gpointer unused, gpointer json)
{
  nb_json_add_text (json_builder_begin_object (json), "id", id);
  json_builder_end_object (json);
}

static void
write_pupil (gconstpointer value, JsonBuilder *json)
{
  const NbPupil *self = value;

  nb_json_add_text (json, "name", self->name);
  nb_json_begin_list (json, "done");
  g_hash_table_foreach (self->done, write_id, json);
  nb_json_begin_list (json_builder_end_array (json), "work");
  g_hash_table_foreach (self->work, write_work, json);
  json_builder_end_array (json);
  if (self->last_step != NULL)
    {
      nb_json_add_text (json, "last_step", self->last_step);
      nb_json_add_number (json, "last_time", self->last_time);
    }
  if (self->class_folder != NULL)
    nb_json_add_text (json, "class", self->class_folder);
}

static void
merge_pupil (gpointer into, gconstpointer base, gconstpointer changed)
{
  NbPupil *self = into;
  const char *joined = ((const NbPupil *) changed)->class_folder;

  nb_pupil_merge (self, base, changed);
  if (g_strcmp0 (joined, base != NULL ? ((const NbPupil *) base)->class_folder : NULL) == 0)
    return;
  g_free (self->class_folder);
  self->class_folder = g_strdup (joined);
}

const NbFileFormat nb_pupil_file_format = { "nimbers-pupil", 2,          read_pupil, write_pupil,
                                            nb_pupil_free,   merge_pupil };
