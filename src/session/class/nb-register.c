#include "session/class/nb-register.h"

#include "session/class/nb-pupil-files.h"
#include "session/class/nb-shared-files.h"
#include "storage/nb-whole-file.h"

#include <glib/gstdio.h>

#define COPIES_FOLDER "seen"

/* Copies are brought up to date a few at a time, and only once the table is showing. */
#define COPIES_PER_VISIT 30

typedef struct
{
  char *stamp;
  NbResultRow *row; /* NULL if no card opens. */
  gboolean is_copied;
} Entry;

struct _NbRegister
{
  NbKey secret;
  GHashTable *entries; /* By id. */
  gboolean has_read;
};

/* What one reading works with. */
typedef struct
{
  NbRegister *reg;
  const NbVisit *visit;
  char *copies_folder;
  GHashTable *files, *copies;
  guint n_copies_left;
  gboolean changed;
  GPtrArray *lost;
  guint half; /* Of the pupils. */
} Pass;

NbResultRow *
nb_result_row_new (NbResultRow row)
{
  return g_atomic_rc_box_dup (sizeof row, &row);
}

NbResultRow *
nb_result_row_ref (NbResultRow *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_row (gpointer data)
{
  NbResultRow *self = data;

  nb_card_unref (self->card);
  nb_pupil_free (self->pupil);
  g_free (self->problem);
}

void
nb_result_row_unref (NbResultRow *self)
{
  g_atomic_rc_box_release_full (self, clear_row);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return nb_cards_compare (&(*(NbResultRow *const *) a)->card, &(*(NbResultRow *const *) b)->card);
}

/* Takes over @whole, which may be NULL. */
static NbResultRow *
join_rows (NbResultRow *whole, NbResultRow *row, const NbCharter *charter)
{
  g_autoptr (NbResultRow) old = whole;
  gboolean leads =
      old == NULL || g_str_equal (nb_charter_find_pupil (charter, row->card->id), row->card->id);
  g_autoptr (NbCard) card = nb_card_as_named (leads ? row->card : old->card, charter);
  NbPupil *pupil;

  if (old == NULL && g_str_equal (card->name, row->card->name)
      && g_str_equal (card->name, row->pupil->name))
    return nb_result_row_ref (row);
  pupil = nb_pupil_new (card->name);
  nb_pupil_merge (pupil, NULL, row->pupil);
  if (old != NULL)
    nb_pupil_merge (pupil, NULL, old->pupil);
  return nb_result_row_new ((NbResultRow){
      g_steal_pointer (&card), pupil,
      g_strdup (old != NULL && old->problem != NULL ? old->problem : row->problem) });
}

static void
add_row (gpointer id, gpointer row, gpointer rows)
{
  g_ptr_array_add (rows, row);
}

static void
number_namesakes (GPtrArray *rows)
{
  for (guint i = 1, number = 1; i < rows->len; i++)
    {
      NbResultRow *row = rows->pdata[i];
      g_autofree char *name = NULL;
      NbPupil *pupil;

      number =
          nb_pupil_names_match (((NbResultRow *) rows->pdata[i - 1])->card->name, row->card->name)
              ? number + 1
              : 1;
      if (number == 1)
        continue;
      name = g_strdup_printf ("%s (%u)", row->card->name, number);
      pupil = nb_pupil_new (name);
      nb_pupil_merge (pupil, NULL, row->pupil);
      rows->pdata[i] = nb_result_row_new (
          (NbResultRow){ nb_card_ref (row->card), pupil, g_strdup (row->problem) });
      nb_result_row_unref (row);
    }
}

GPtrArray *
nb_result_rows_arrange (const GPtrArray *rows, const NbCharter *charter)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *arranged = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_result_row_unref);

  for (guint i = 0; i < rows->len; i++)
    {
      NbResultRow *row = rows->pdata[i];
      const char *id = nb_charter_find_pupil (charter, row->card->id);

      if (!nb_charter_has_removed (charter, id))
        g_hash_table_insert (by_id, (gpointer) id,
                             join_rows (g_hash_table_lookup (by_id, id), row, charter));
    }
  g_hash_table_foreach (by_id, add_row, arranged);
  g_ptr_array_sort (arranged, compare_rows);
  number_namesakes (arranged);
  return arranged;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->stamp);
  g_clear_pointer (&entry->row, nb_result_row_unref);
  g_free (entry);
}

GPtrArray *
nb_result_rows_list_pupils (const GPtrArray *rows)
{
  GPtrArray *pupils = g_ptr_array_sized_new (rows->len);

  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (pupils, ((NbResultRow *) rows->pdata[i])->pupil);
  return pupils;
}

NbResultRow *
nb_result_rows_find (const GPtrArray *rows, const char *id)
{
  for (guint i = 0; rows != NULL && i < rows->len; i++)
    if (g_strcmp0 (((NbResultRow *) rows->pdata[i])->card->id, id) == 0)
      return rows->pdata[i];
  return NULL;
}

NbRegister *
nb_register_new (const NbKey *secret)
{
  NbRegister self = { *secret,
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry) };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

NbRegister *
nb_register_ref (NbRegister *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_register (gpointer self)
{
  g_hash_table_unref (((NbRegister *) self)->entries);
}

void
nb_register_unref (NbRegister *self)
{
  g_atomic_rc_box_release_full (self, clear_register);
}

static void
set_row (Pass *pass, Entry *entry, NbResultRow row)
{
  g_clear_pointer (&entry->row, nb_result_row_unref);
  entry->row = nb_result_row_new (row);
  pass->changed = TRUE;
}

static void
write_copy (Pass *pass, const NbResultRow *row)
{
  g_autofree char *card = nb_card_print (row->card, pass->visit->charter);
  g_autofree char *work = nb_card_seal_work (row->card, row->pupil);
  g_autofree char *card_name = g_strconcat (row->card->id, NB_CARD_SUFFIX, NULL);
  g_autofree char *work_name = g_strconcat (row->card->id, NB_WORK_SUFFIX, NULL);

  g_mkdir_with_parents (pass->copies_folder, 0700);
  if (!g_hash_table_contains (pass->copies, row->card->id))
    nb_shared_write (pass->copies_folder, card_name, card, NULL);
  nb_shared_write (pass->copies_folder, work_name, work, NULL);
}

static void
note_loss (Pass *pass, Entry *entry)
{
  /* A damaged file will be handed in again by its own writer. */
  if (entry->row->problem == NULL && pass->visit->state == NB_FOLDER_READY)
    g_ptr_array_add (pass->lost, nb_result_row_ref (entry->row));
}

/* Gives the row and its copy each what only the other has. */
static void
compare_with_copy (Pass *pass, Entry *entry)
{
  const NbResultRow *row = entry->row;
  g_autoptr (NbPupil) copy = NULL;
  g_autoptr (NbPupil) both = nb_pupil_copy (row->pupil);

  nb_pupil_files_read_work (pass->copies_folder, g_hash_table_lookup (pass->copies, row->card->id),
                            row->card, &copy, NULL, NULL);
  if (copy != NULL && nb_pupil_merge (both, NULL, copy))
    {
      set_row (pass, entry,
               (NbResultRow){ nb_card_ref (row->card), g_steal_pointer (&both),
                              g_strdup (row->problem) });
      note_loss (pass, entry);
    }
  if (copy == NULL || nb_pupil_merge (copy, NULL, entry->row->pupil))
    write_copy (pass, entry->row);
  entry->is_copied = TRUE;
}

static void
read_pupil (Pass *pass, Entry *entry, const char *id)
{
  const GPtrArray *names = g_hash_table_lookup (pass->files, id);
  const char *folder = pass->visit->work_folder;
  NbCard *card = nb_pupil_files_read_card (folder, names, id, &pass->reg->secret);
  gboolean has_lost_card = card == NULL, has_lost_work;
  g_autoptr (GError) error = NULL;
  NbPupil *pupil = NULL;

  if (card == NULL)
    card = entry->row != NULL ? nb_card_ref (entry->row->card)
                              : nb_pupil_files_read_card (pass->copies_folder,
                                                          g_hash_table_lookup (pass->copies, id),
                                                          id, &pass->reg->secret);
  if (card == NULL)
    return;
  nb_pupil_files_read_work (folder, names, card, &pupil, NULL, &error);
  if (nb_file_error_may_pass (error))
    g_clear_pointer (&entry->stamp, g_free);
  entry->is_copied = FALSE;
  if (pupil == NULL)
    pupil = nb_pupil_new (card->name);
  has_lost_work = entry->row != NULL && nb_pupil_merge (pupil, NULL, entry->row->pupil);
  set_row (pass, entry,
           (NbResultRow){ card, pupil, error != NULL ? g_strdup (error->message) : NULL });
  if (has_lost_card || has_lost_work)
    note_loss (pass, entry);
  if (error != NULL || g_hash_table_size (pupil->work) + g_hash_table_size (pupil->done) == 0)
    compare_with_copy (pass, entry);
}

static void
remove_copy (Pass *pass, const char *id)
{
  const GPtrArray *names = g_hash_table_lookup (pass->copies, id);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (pass->copies_folder, names->pdata[i], NULL);

      g_unlink (path);
    }
}

static void
update_entry (gpointer id, gpointer value, gpointer data)
{
  Pass *pass = data;
  Entry *entry = value;
  g_autoptr (GString) stamp = g_string_new (pass->visit->state == NB_FOLDER_READY ? "" : "away/");

  if (g_str_hash (id) % 2 != pass->half)
    return;
  if (nb_charter_has_removed (pass->visit->charter, id))
    {
      remove_copy (pass, id);
      entry->is_copied = FALSE;
      return;
    }
  nb_pupil_files_stamp (stamp, pass->visit->work_folder, g_hash_table_lookup (pass->files, id));
  if (nb_stamp_renew (&entry->stamp, stamp))
    read_pupil (pass, entry, id);
  else if (entry->row != NULL && !entry->is_copied && pass->n_copies_left > 0)
    {
      pass->n_copies_left--;
      compare_with_copy (pass, entry);
    }
}

static gpointer
update_half (gpointer pass)
{
  g_hash_table_foreach (((Pass *) pass)->reg->entries, update_entry, pass);
  return NULL;
}

/* On two threads, since a large class takes about a second to unseal. */
static void
update_entries (Pass *pass)
{
  Pass other = *pass;
  GThread *thread;

  other.half = 1;
  other.lost = g_ptr_array_new ();
  thread = g_thread_try_new ("register", update_half, &other, NULL);
  update_half (pass);
  if (thread != NULL)
    g_thread_join (thread);
  else
    update_half (&other);
  pass->changed |= other.changed;
  g_ptr_array_extend_and_steal (pass->lost, other.lost);
}

static void
add_entry (gpointer id, gpointer names, gpointer entries)
{
  if (!g_hash_table_contains (entries, id))
    g_hash_table_insert (entries, g_strdup (id), g_new0 (Entry, 1));
}

NbReading
nb_register_read (NbRegister *self, const NbVisit *visit)
{
  g_autofree char *copies_folder = g_build_filename (visit->outbox, COPIES_FOLDER, NULL);
  g_autoptr (GHashTable) files = nb_pupil_files_list (visit->work_folder);
  g_autoptr (GHashTable) copies = nb_pupil_files_list (copies_folder);
  NbReading reading = { .lost =
                            g_ptr_array_new_with_free_func ((GDestroyNotify) nb_result_row_unref) };
  Pass pass = { self,        visit, copies_folder, files, copies, COPIES_PER_VISIT, !self->has_read,
                reading.lost };
  GHashTableIter entries;
  const char *id;
  Entry *entry;

  self->has_read = TRUE;
  g_hash_table_foreach (files, add_entry, self->entries);
  g_hash_table_foreach (copies, add_entry, self->entries);
  update_entries (&pass);
  if (pass.changed)
    reading.rows = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_result_row_unref);
  for (g_hash_table_iter_init (&entries, self->entries);
       g_hash_table_iter_next (&entries, (gpointer *) &id, (gpointer *) &entry);)
    if (entry->row == NULL)
      reading.n_unknown +=
          g_hash_table_contains (files, id) && !nb_charter_has_removed (visit->charter, id);
    else if (pass.changed)
      g_ptr_array_add (reading.rows, nb_result_row_ref (entry->row));
  return reading;
}

void
nb_reading_clear (NbReading *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->lost, g_ptr_array_unref);
}
