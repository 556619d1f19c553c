#include "session/class/nb-class-desk-private.h"

#include "core/nb-signals.h"
#include "session/class/nb-loose-files.h"

#define KEY_SUFFIX ".key"
#define KEY_HEADING "nimbers-key 1\n"

typedef struct
{
  NbRegister *reg; /* NULL unless the work is to be read. */
  gboolean counts_loose;
  NbReading reading;
  guint n_loose;
} Errand;

G_DEFINE_FINAL_TYPE (NbClassDesk, nb_class_desk, G_TYPE_OBJECT)

static const NbCharter *
get_charter (NbClassDesk *self)
{
  return nb_class_desk_get_news (self)->charter;
}

static char *
name_key_file (const NbCharter *charter)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, charter->key, -1);

  return g_strdup_printf (NB_TAUGHT_FOLDER "/%.*s" KEY_SUFFIX, NB_KEY_NAME_LENGTH, hash);
}

void
nb_class_key_keep (NbAutosave *autosave, const NbCharter *charter, const NbKey *secret)
{
  g_autofree char *name = name_key_file (charter);
  g_autofree char *key = secret != NULL ? nb_key_to_text (secret) : NULL;

  nb_autosave_save (autosave, &nb_text_file_format, name,
                    key != NULL ? g_strconcat (KEY_HEADING, key, "\n", NULL) : g_strdup (""));
}

gboolean
nb_class_key_load (NbAutosave *autosave, const NbCharter *charter, NbKey *secret)
{
  g_autofree char *name = charter != NULL ? name_key_file (charter) : NULL;
  g_autofree char *text =
      name != NULL ? nb_autosave_load (autosave, &nb_text_file_format, name) : NULL;

  return text != NULL && g_str_has_prefix (text, KEY_HEADING)
         && nb_key_read (secret, text + strlen (KEY_HEADING))
         && nb_charter_has_secret (charter, secret);
}

void
nb_class_keys_forget (NbAutosave *autosave)
{
  g_auto (GStrv) names = nb_autosave_list (autosave, NB_TAUGHT_FOLDER, KEY_SUFFIX);

  for (GStrv name = names; *name != NULL; name++)
    nb_autosave_save (autosave, &nb_text_file_format, *name, g_strdup (""));
}

gboolean
nb_class_desk_has_kept_key (NbClassDesk *self)
{
  return nb_class_key_load (self->autosave, get_charter (self), &(NbKey){ 0 });
}

NbDeskState
nb_class_desk_get_state (NbClassDesk *self)
{
  NbFolderState state = nb_class_desk_get_news (self)->state;

  if (get_charter (self) != NULL)
    return self->reg != NULL ? NB_DESK_OPEN : NB_DESK_LOCKED;
  if (state == NB_FOLDER_UNSEEN)
    return NB_DESK_LOOKING;
  return state == NB_FOLDER_NOT_SET_UP ? NB_DESK_NOT_SET_UP : NB_DESK_UNUSABLE;
}

const char *
nb_class_desk_get_folder (NbClassDesk *self)
{
  return self->tie->folder;
}

char *
nb_class_desk_get_name (NbClassDesk *self)
{
  const char *name = nb_charter_get (get_charter (self), NB_CHARTER_NAME, NULL);

  return name != NULL ? g_strdup (name) : g_filename_display_basename (self->tie->folder);
}

char *
nb_class_desk_describe_problem (NbClassDesk *self)
{
  const NbVisit *news = nb_class_desk_get_news (self);

  if (news->problem != NULL)
    return g_strdup (news->problem);
  if (news->stray != NULL)
    return g_strdup_printf (
        _ ("“%s” in the folder belongs to another class. New computers cannot join until it is deleted."),
        news->stray);
  if (self->n_unknown == 0)
    return NULL;
  return g_strdup_printf (
      NB_NGETTEXT (
          "The files of %u pupil do not open. That pupil’s computer hands them in again when Nimbers next runs there.",
          "The files of %u pupils do not open. Their computers hand them in again when Nimbers next runs there.",
          self->n_unknown),
      self->n_unknown);
}

guint
nb_class_desk_count_loose_files (NbClassDesk *self)
{
  return self->n_loose;
}

gboolean
nb_class_desk_is_busy (NbClassDesk *self, double *progress)
{
  if (progress != NULL)
    *progress = self->job != NULL ? nb_job_get_progress (self->job) : -1;
  return self->job != NULL;
}

GPtrArray *
nb_class_desk_get_rows (NbClassDesk *self)
{
  return self->rows;
}

static void
list_rows (NbClassDesk *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  if (self->read_rows != NULL)
    self->rows = nb_result_rows_arrange (self->read_rows, get_charter (self));
}

void
nb_class_desk_decide (NbClassDesk *self, const char *key, const char *id, const char *value)
{
  NbCharter *charter = nb_charter_copy (get_charter (self));

  nb_charter_set (charter, key, id, value);
  nb_courier_publish (self->courier, charter, g_array_ref (nb_class_desk_get_news (self)->plan),
                      &self->secret);
  list_rows (self);
  g_signal_emit_by_name (self, "changed");
}

/* Each new file holds all that this computer's earlier ones did. */
void
nb_class_desk_put_pupil (NbClassDesk *self, const NbCard *card, const NbPupil *pupil)
{
  if (!g_hash_table_contains (self->own_work, card->id))
    {
      g_autofree char *card_file = nb_card_name_file (card, NB_CARD_SUFFIX);

      for (GStrv name = nb_class_desk_get_news (self)->own_files; *name != NULL; name++)
        if (g_str_has_prefix (*name, card->id))
          nb_courier_retire (self->courier, *name);
      nb_courier_put (self->courier, card_file, nb_card_print (card, get_charter (self)), NULL);
      g_hash_table_insert (self->own_work, g_strdup (card->id),
                           nb_card_name_file (card, NB_WORK_SUFFIX));
    }
  nb_courier_put (self->courier, g_hash_table_lookup (self->own_work, card->id),
                  nb_card_seal_work (card, pupil), NULL);
}

static void
decide_name (NbClassDesk *self, const char *key, const char *id, const char *typed)
{
  g_autofree char *name = nb_pupil_tidy_name (typed);

  if (*name != '\0')
    nb_class_desk_decide (self, key, id, name);
}

void
nb_class_desk_rename (NbClassDesk *self, const char *name)
{
  decide_name (self, NB_CHARTER_NAME, NULL, name);
}

void
nb_class_desk_rename_pupil (NbClassDesk *self, const char *id, const char *name)
{
  decide_name (self, NB_CHARTER_PUPIL_NAME, id, name);
}

void
nb_class_desk_set_removed (NbClassDesk *self, const char *id, gboolean removed)
{
  nb_class_desk_decide (self, NB_CHARTER_REMOVED, id, removed ? "yes" : NULL);
}

void
nb_class_desk_merge (NbClassDesk *self, const char *id, const char *into)
{
  g_autofree char *kept = g_strdup (into);
  const NbResultRow *whole = nb_result_rows_find (self->rows, kept);
  NbCharter *charter;

  if (whole == NULL || nb_result_rows_find (self->rows, id) == NULL || g_str_equal (id, kept))
    return;
  charter = nb_charter_copy (get_charter (self));
  nb_charter_set (charter, NB_CHARTER_SAME_AS, id, kept);
  nb_charter_set (charter, NB_CHARTER_PUPIL_NAME, kept, whole->card->name);
  nb_courier_publish (self->courier, charter, g_array_ref (nb_class_desk_get_news (self)->plan),
                      &self->secret);
  list_rows (self);
  for (guint i = 0; i < self->read_rows->len; i++)
    {
      const NbCard *card = ((NbResultRow *) self->read_rows->pdata[i])->card;

      if (g_str_equal (nb_charter_find_pupil (charter, card->id), kept))
        nb_class_desk_put_pupil (self, card, nb_result_rows_find (self->rows, kept)->pupil);
    }
  g_signal_emit_by_name (self, "changed");
}

/* A pupil may have taken up their earlier work before setting up took it in. The card that they
 * made is the older one. */
static void
merge_earlier_work (NbClassDesk *self)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_ref (self->rows);

  for (guint i = 1; i < rows->len; i++)
    {
      const NbCard *older = ((NbResultRow *) rows->pdata[i - 1])->card,
                   *newer = ((NbResultRow *) rows->pdata[i])->card;

      if (older->has_earlier_work && newer->has_earlier_work
          && g_str_equal (older->name, newer->name))
        nb_class_desk_merge (self, newer->id, older->id);
    }
}

const GArray *
nb_class_desk_get_plan (NbClassDesk *self)
{
  return nb_class_desk_get_news (self)->plan;
}

void
nb_class_desk_set_plan (NbClassDesk *self, GArray *plan)
{
  NbCharter *charter = nb_charter_copy (get_charter (self));

  nb_charter_set_plan (charter, plan);
  nb_courier_publish (self->courier, charter, plan, &self->secret);
  g_signal_emit_by_name (self, "plan-changed");
  g_signal_emit_by_name (self, "changed");
}

static char *
checksum_set (const NbChapter *set)
{
  g_autofree char *xml = nb_element_print (set->data);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, xml, -1);
}

/* The class may have a newer version from the teacher's other computer. So a set is handed out
 * again only if it has changed here. */
gboolean
nb_class_desk_follow_sets (NbClassDesk *self, const GPtrArray *sets)
{
  const GArray *old = nb_class_desk_get_plan (self);
  g_autoptr (GArray) plan = nb_plan_copy (old);
  gboolean is_edited = FALSE, is_noted = FALSE;

  for (guint i = 0; i < sets->len; i++)
    {
      NbAssignment *assignment = (NbAssignment *) nb_plan_find (plan, sets->pdata[i]);
      g_autofree char *id = nb_chapter_get_id (sets->pdata[i]);
      g_autofree char *checksum = assignment != NULL ? checksum_set (sets->pdata[i]) : NULL;
      const char *handed_out = g_hash_table_lookup (self->tie->handed_out, id);

      if (assignment == NULL || g_strcmp0 (handed_out, checksum) == 0)
        continue;
      if (handed_out != NULL && self->reg == NULL
          && !nb_class_key_load (self->autosave, get_charter (self), &self->secret))
        return FALSE;
      if (handed_out != NULL)
        {
          nb_chapter_unref (assignment->chapter);
          assignment->chapter = nb_chapter_ref (sets->pdata[i]);
          is_edited = TRUE;
        }
      g_hash_table_insert (self->tie->handed_out, g_steal_pointer (&id),
                           g_steal_pointer (&checksum));
      is_noted = TRUE;
    }
  if (is_noted)
    nb_tie_keep (self->tie, self->autosave);
  if (is_edited)
    nb_class_desk_set_plan (self, g_steal_pointer (&plan));
  return TRUE;
}

static gpointer
prepare (gpointer owner)
{
  NbClassDesk *self = owner;
  Errand errand = { self->is_watched && self->reg != NULL ? nb_register_ref (self->reg) : NULL,
                    self->is_watched };

  return g_memdup2 (&errand, sizeof errand);
}

static void
look (const NbVisit *visit, gpointer data)
{
  Errand *errand = data;

  if (errand->reg != NULL)
    errand->reading = nb_register_read (errand->reg, visit);
  if (errand->counts_loose)
    errand->n_loose = nb_loose_files_count (visit->folder);
}

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->reg, nb_register_unref);
  nb_reading_clear (&errand->reading);
  g_free (errand);
}

static void
clear_removed (NbClassDesk *self)
{
  const NbVisit *news = nb_class_desk_get_news (self);

  for (GStrv name = news->own_files; news->is_handed_in && *name != NULL; name++)
    {
      g_autofree char *id = nb_card_id_from_file (*name);

      if (id == NULL || !nb_charter_has_removed (news->charter, id))
        continue;
      nb_courier_clear (self->courier, id);
      g_hash_table_remove (self->own_work, id);
    }
}

static void
report (gpointer owner, gpointer data, gboolean has_news)
{
  g_autoptr (NbClassDesk) self = g_object_ref (owner);
  const Errand *errand = data;
  NbReading reading = errand->reg == self->reg ? errand->reading : (NbReading){ 0 };

  clear_removed (self);
  if (has_news)
    g_signal_emit_by_name (self, "plan-changed");
  if (has_news && self->reg != NULL)
    nb_courier_remember_class (self->courier);
  for (guint i = 0; reading.lost != NULL && i < reading.lost->len; i++)
    nb_class_desk_put_pupil (self, ((NbResultRow *) reading.lost->pdata[i])->card,
                             ((NbResultRow *) reading.lost->pdata[i])->pupil);
  if (!has_news && reading.rows == NULL && reading.n_unknown == self->n_unknown
      && errand->n_loose == self->n_loose)
    return;
  self->n_unknown = reading.n_unknown;
  self->n_loose = errand->n_loose;
  if (reading.rows != NULL)
    {
      g_clear_pointer (&self->read_rows, g_ptr_array_unref);
      self->read_rows = g_ptr_array_ref (reading.rows);
    }
  list_rows (self);
  if (reading.rows != NULL)
    merge_earlier_work (self);
  g_signal_emit_by_name (self, "changed");
}

void
nb_class_desk_set_watched (NbClassDesk *self, gboolean watched)
{
  self->is_watched = watched;
  nb_courier_set_hurried (self->courier, watched);
}

void
nb_class_desk_lock (NbClassDesk *self)
{
  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->reg, nb_register_unref);
  g_clear_pointer (&self->read_rows, g_ptr_array_unref);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  self->secret = (NbKey){ 0 };
  g_signal_emit_by_name (self, "changed");
}

static void
nb_class_desk_finalize (GObject *object)
{
  NbClassDesk *self = NB_CLASS_DESK (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  nb_courier_free (self->courier);
  g_clear_pointer (&self->reg, nb_register_unref);
  g_clear_pointer (&self->read_rows, g_ptr_array_unref);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_hash_table_unref (self->own_work);
  nb_tie_free (self->tie);
  G_OBJECT_CLASS (nb_class_desk_parent_class)->finalize (object);
}

static void
nb_class_desk_class_init (NbClassDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_class_desk_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "refused", G_TYPE_STRING);
  nb_signal_new (klass, "found-set", G_TYPE_POINTER);
  nb_signal_new (klass, "plan-changed", G_TYPE_NONE);
}

static void
nb_class_desk_init (NbClassDesk *self)
{
  self->own_work = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

NbClassDesk *
nb_class_desk_new (NbAutosave *autosave, NbTie *tie)
{
  static const NbCourierKind kind = { prepare, look, report, free_errand, .is_for_teacher = TRUE };
  NbClassDesk *self = g_object_new (NB_TYPE_CLASS_DESK, NULL);

  self->autosave = autosave;
  self->tie = tie;
  self->courier = nb_courier_new (&kind, self, autosave, tie->outbox, tie->folder);
  return self;
}
