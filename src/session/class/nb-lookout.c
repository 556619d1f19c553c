#include "session/class/nb-lookout.h"

#include "session/class/nb-loose-files.h"
#include "session/class/nb-pupil-files.h"
#include "session/class/nb-shared-files.h"
#include "session/learn/nb-set-file.h"

void
nb_lookout_free (gpointer lookout)
{
  NbLookout *self = lookout;

  g_clear_pointer (&self->signed_in, nb_card_unref);
  g_free (self->own_work);
  g_free (self->cards_stamp);
  g_free (self->work_stamp);
  g_free (self->sets_stamp);
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  g_clear_pointer (&self->work, nb_pupil_free);
  g_clear_pointer (&self->plan, g_array_unref);
  g_free (self);
}

static void
stamp_all (GString *stamp, const char *folder, const char *suffix)
{
  g_auto (GStrv) names = nb_shared_list (folder, suffix);

  for (GStrv name = names; *name != NULL; name++)
    nb_shared_stamp (stamp, folder, *name);
}

static void
add_cards (GPtrArray *cards, GHashTable *ids, const char *folder)
{
  g_autoptr (GHashTable) files = nb_pupil_files_list (folder);
  GHashTableIter pupils;
  gpointer id, names;

  for (g_hash_table_iter_init (&pupils, files); g_hash_table_iter_next (&pupils, &id, &names);)
    {
      NbCard *card = g_hash_table_contains (ids, id)
                         ? NULL
                         : nb_pupil_files_read_card (folder, names, id, NULL);

      if (card == NULL)
        continue;
      g_ptr_array_add (cards, card);
      g_hash_table_add (ids, card->id);
    }
}

static void
look_for_cards (NbLookout *self, const NbVisit *visit)
{
  gboolean reads_folder = self->wants_roster && visit->state == NB_FOLDER_READY;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) stamp = g_string_new (NULL);

  stamp_all (stamp, visit->outbox, NB_CARD_SUFFIX);
  stamp_all (stamp, visit->outbox, NB_WAITING_SUFFIX);
  if (reads_folder)
    stamp_all (stamp, visit->work_folder, NB_CARD_SUFFIX);
  if (!nb_stamp_renew (&self->cards_stamp, stamp))
    return;
  self->cards = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
  add_cards (self->cards, ids, visit->outbox);
  if (reads_folder)
    add_cards (self->cards, ids, visit->work_folder);
}

static void
look_for_work (NbLookout *self, const NbVisit *visit)
{
  g_autoptr (GHashTable) files = nb_pupil_files_list (visit->work_folder);
  GPtrArray *names = g_hash_table_lookup (files, self->signed_in->id);
  g_autoptr (GString) stamp = g_string_new (NULL);
  guint index;

  if (names != NULL
      && g_ptr_array_find_with_equal_func (names, self->own_work, g_str_equal, &index))
    g_ptr_array_remove_index (names, index);
  nb_pupil_files_stamp (stamp, visit->work_folder, names);
  if (nb_stamp_renew (&self->work_stamp, stamp))
    nb_pupil_files_read_work (visit->work_folder, names, self->signed_in, &self->work, NULL, NULL);
}

static void
look_for_sets (NbLookout *self, const NbVisit *visit)
{
  g_autoptr (NbLooseFiles) loose = nb_loose_files_new ();
  g_autoptr (GString) stamp = g_string_new (NULL);

  stamp_all (stamp, visit->folder, NB_SET_EXTENSION);
  if (!nb_stamp_renew (&self->sets_stamp, stamp))
    return;
  nb_loose_files_read_sets (loose, visit->folder);
  self->plan = nb_charter_read_plan (NULL);
  for (guint i = 0; i < loose->sets->len; i++)
    nb_plan_add (self->plan, loose->sets->pdata[i], TRUE);
}

void
nb_lookout_look (const NbVisit *visit, gpointer lookout)
{
  NbLookout *self = lookout;

  look_for_cards (self, visit);
  if (visit->state == NB_FOLDER_READY && self->signed_in != NULL)
    look_for_work (self, visit);
  if (visit->state == NB_FOLDER_NOT_SET_UP)
    look_for_sets (self, visit);
}
