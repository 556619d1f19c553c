#include "session/class/nb-charter.h"

#include "session/learn/nb-set-file.h"

#define TABLE_TYPE "a{s(xs)}"

/* A line of the plan is one of these signs, and then an id. */
#define WITH_ANSWERS '+'
#define WITHOUT_ANSWERS '-'

typedef struct
{
  gint64 time;
  char value[];
} Entry;

static NbCharter *
new_empty (const char *key)
{
  NbCharter *self = g_atomic_rc_box_new (NbCharter);

  *self = (NbCharter){ g_strdup (key),
                       g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  return self;
}

NbCharter *
nb_charter_new (const NbKey *secret)
{
  NbKey public_key = nb_key_get_public (secret), address = nb_key_get_address (secret);
  g_autofree char *key = nb_key_to_text (&public_key);
  g_autofree char *address_text = nb_key_to_text (&address);
  NbCharter *self = new_empty (key);

  nb_charter_set (self, NB_CHARTER_ADDRESS, NULL, address_text);
  return self;
}

gboolean
nb_charter_has_secret (const NbCharter *self, const NbKey *secret)
{
  NbKey public_key = nb_key_get_public (secret);
  g_autofree char *key = nb_key_to_text (&public_key);

  return g_str_equal (key, self->key);
}

NbCharter *
nb_charter_copy (const NbCharter *self)
{
  NbCharter *copy = new_empty (self->key);

  nb_charter_merge (copy, self);
  return copy;
}

NbCharter *
nb_charter_ref (NbCharter *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbCharter *self = data;

  g_free (self->key);
  g_free (self->text);
  g_hash_table_unref (self->entries);
}

void
nb_charter_unref (NbCharter *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Returns whether it was newer than what was there. */
static gboolean
offer (NbCharter *self, const char *key, gint64 time, const char *value)
{
  const Entry *old = g_hash_table_lookup (self->entries, key);
  gsize size = strlen (value) + 1;
  Entry *entry;

  if (old != NULL && (old->time != time ? old->time > time : strcmp (old->value, value) >= 0))
    return FALSE;
  entry = g_malloc (sizeof *entry + size);
  entry->time = time;
  memcpy (entry->value, value, size);
  g_hash_table_insert (self->entries, g_strdup (key), entry);
  self->time = MAX (self->time, time);
  return TRUE;
}

const char *
nb_charter_get (const NbCharter *self, const char *key, const char *id)
{
  g_autofree char *whole = g_strconcat (key, id, NULL);
  const Entry *entry = self != NULL ? g_hash_table_lookup (self->entries, whole) : NULL;

  return entry != NULL && *entry->value != '\0' ? entry->value : NULL;
}

void
nb_charter_set (NbCharter *self, const char *key, const char *id, const char *value)
{
  g_autofree char *whole = g_strconcat (key, id, NULL);

  /* It comes last even if the clock of the teacher's other computer was ahead. */
  if (g_strcmp0 (nb_charter_get (self, key, id), value) != 0)
    offer (self, whole, MAX (g_get_real_time (), self->time + 1), value != NULL ? value : "");
}

gboolean
nb_charter_merge (NbCharter *self, const NbCharter *other)
{
  gboolean changed = FALSE;
  GHashTableIter entries;
  gpointer key, entry;

  if (other->time > self->time)
    {
      g_free (self->text);
      self->text = g_strdup (other->text);
    }
  for (g_hash_table_iter_init (&entries, other->entries);
       g_hash_table_iter_next (&entries, &key, &entry);)
    changed |= offer (self, key, ((Entry *) entry)->time, ((Entry *) entry)->value);
  return changed;
}

static gpointer
read_charter (JsonObject *object, GError **error)
{
  const char *key = nb_json_get_text (object, "key", error);
  const char *signed_text = nb_json_get_text (object, "signed", error);
  g_autoptr (GVariant) table = NULL;
  g_autofree char *tidy_key = NULL;
  const char *name, *value;
  GVariantIter entries;
  NbCharter *self;
  NbKey public_key;
  gint64 time;

  if (*error == NULL && nb_key_read (&public_key, key))
    table = nb_open_signed (&public_key, signed_text, TABLE_TYPE);
  if (table == NULL)
    {
      nb_json_reject ("signed", error);
      return NULL;
    }
  tidy_key = nb_key_to_text (&public_key);
  self = new_empty (tidy_key);
  for (g_variant_iter_init (&entries, table);
       g_variant_iter_next (&entries, "{&s(x&s)}", &name, &time, &value);)
    offer (self, name, MIN (time, G_MAXINT64 / 2), value);
  return self;
}

static void
write_charter (gconstpointer texts, JsonBuilder *json)
{
  nb_json_add_text (json, "key", ((const char *const *) texts)[0]);
  nb_json_add_text (json, "signed", ((const char *const *) texts)[1]);
}

static const NbFileFormat format = { "nimbers-class", 1, read_charter, write_charter };

NbCharter *
nb_charter_parse (const char *text, GError **error)
{
  NbCharter *self = nb_file_format_parse (&format, text, error);

  if (self != NULL)
    self->text = g_strdup (text);
  return self;
}

static void
add_entry (gpointer key, gpointer entry, gpointer table)
{
  g_variant_builder_add (table, "{s(xs)}", key, ((Entry *) entry)->time, ((Entry *) entry)->value);
}

char *
nb_charter_print (const NbCharter *self, const NbKey *secret)
{
  g_autofree char *signed_text = NULL;
  GVariantBuilder table;

  g_variant_builder_init (&table, G_VARIANT_TYPE (TABLE_TYPE));
  g_hash_table_foreach (self->entries, add_entry, &table);
  signed_text = nb_sign (secret, g_variant_builder_end (&table));
  return nb_file_format_print (&format, (const char *[]){ self->key, signed_text });
}

/* Two of the teacher's computers may have merged two pupils each into the other. Then the least id
 * of that circle stands for them all. */
const char *
nb_charter_find_pupil (const NbCharter *self, const char *id)
{
  const char *least = NULL;

  for (guint steps = 0, most = self != NULL ? g_hash_table_size (self->entries) : 0;
       steps <= 2 * most; steps++)
    {
      const char *next = nb_charter_get (self, NB_CHARTER_SAME_AS, id);

      if (next == NULL)
        return id;
      id = next;
      if (steps >= most && (least == NULL || strcmp (id, least) < 0))
        least = id;
    }
  return least;
}

gboolean
nb_charter_has_removed (const NbCharter *self, const char *id)
{
  return nb_charter_get (self, NB_CHARTER_REMOVED, nb_charter_find_pupil (self, id)) != NULL;
}

static void
clear_assignment (gpointer assignment)
{
  nb_chapter_unref (((NbAssignment *) assignment)->chapter);
}

GArray *
nb_plan_new (void)
{
  GArray *plan = g_array_new (FALSE, FALSE, sizeof (NbAssignment));

  g_array_set_clear_func (plan, clear_assignment);
  return plan;
}

void
nb_plan_add (GArray *plan, NbChapter *chapter, gboolean shows_answers)
{
  g_array_append_vals (plan, &(NbAssignment){ nb_chapter_ref (chapter), shows_answers }, 1);
}

GArray *
nb_plan_copy (const GArray *plan)
{
  GArray *copy = nb_plan_new ();

  for (guint i = 0; i < plan->len; i++)
    nb_plan_add (copy, g_array_index (plan, NbAssignment, i).chapter,
                 g_array_index (plan, NbAssignment, i).shows_answers);
  return copy;
}

GPtrArray *
nb_plan_list_chapters (const GArray *plan)
{
  GPtrArray *chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref);

  for (guint i = 0; i < plan->len; i++)
    g_ptr_array_add (chapters, nb_chapter_ref (g_array_index (plan, NbAssignment, i).chapter));
  return chapters;
}

const NbAssignment *
nb_plan_find (const GArray *plan, const NbChapter *chapter)
{
  g_autofree char *wanted = nb_chapter_get_id (chapter);

  for (guint i = 0; i < plan->len; i++)
    {
      g_autofree char *id = nb_chapter_get_id (g_array_index (plan, NbAssignment, i).chapter);

      if (g_str_equal (id, wanted))
        return &g_array_index (plan, NbAssignment, i);
    }
  return NULL;
}

void
nb_plan_reuse (GArray *plan, const GArray *earlier)
{
  for (guint i = 0; i < plan->len; i++)
    {
      NbAssignment *assignment = &g_array_index (plan, NbAssignment, i);
      const NbAssignment *old = nb_plan_find (earlier, assignment->chapter);

      if (old == NULL || !nb_chapter_equal (old->chapter, assignment->chapter))
        continue;
      nb_chapter_ref (old->chapter);
      nb_chapter_unref (assignment->chapter);
      assignment->chapter = old->chapter;
    }
}

/* A lesson whose steps have moved is assigned as the lessons that now have them. */
static void
assign (const NbCharter *self, GArray *plan, const GPtrArray *lessons, const char *line)
{
  g_autofree char *id = g_strcompress (line + 1);
  const char *xml = nb_charter_get (self, NB_CHARTER_SET, id);
  g_autoptr (NbChapter) set =
      xml != NULL ? nb_file_format_parse (&nb_kept_set_format, xml, NULL) : NULL;

  if (set != NULL)
    nb_plan_add (plan, set, *line == WITH_ANSWERS);
  for (guint i = 0; set == NULL && i < lessons->len; i++)
    if (nb_chapter_answers_to (lessons->pdata[i], id)
        && nb_plan_find (plan, lessons->pdata[i]) == NULL)
      nb_plan_add (plan, lessons->pdata[i], *line == WITH_ANSWERS);
}

GArray *
nb_charter_read_plan (const NbCharter *self)
{
  const char *text = nb_charter_get (self, NB_CHARTER_PLAN, NULL);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  GArray *plan = nb_plan_new ();

  for (guint i = 0; text == NULL && i < lessons->len; i++)
    nb_plan_add (plan, lessons->pdata[i], TRUE);
  for (GStrv line = lines; *line != NULL; line++)
    if (**line != '\0')
      assign (self, plan, lessons, *line);
  return plan;
}

void
nb_charter_set_plan (NbCharter *self, const GArray *plan)
{
  g_autoptr (GString) text = g_string_new ("\n");

  for (guint i = 0; i < plan->len; i++)
    {
      NbAssignment assignment = g_array_index (plan, NbAssignment, i);
      g_autofree char *id = nb_chapter_get_id (assignment.chapter);
      g_autofree char *escaped = g_strescape (id, NULL);
      g_autofree char *xml =
          assignment.chapter->is_own ? nb_element_print (assignment.chapter->data) : NULL;

      g_string_append_printf (text, "%c%s\n",
                              assignment.shows_answers ? WITH_ANSWERS : WITHOUT_ANSWERS, escaped);
      nb_charter_set (self, NB_CHARTER_SET, id, xml);
    }
  nb_charter_set (self, NB_CHARTER_PLAN, NULL, text->str);
}
