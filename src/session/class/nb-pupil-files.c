#include "session/class/nb-pupil-files.h"

#include "session/class/nb-shared-files.h"
#include "storage/nb-whole-file.h"

static gboolean
is_card (const char *name)
{
  return nb_path_has_extension (name, NB_CARD_SUFFIX)
         || nb_path_has_extension (name, NB_WAITING_SUFFIX);
}

GHashTable *
nb_pupil_files_list (const char *folder)
{
  GHashTable *files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_auto (GStrv) names = nb_shared_list (folder, "");

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *id = nb_card_id_from_file (*name);

      if (id == NULL || !(is_card (*name) || nb_path_has_extension (*name, NB_WORK_SUFFIX)))
        continue;
      if (!g_hash_table_contains (files, id))
        g_hash_table_insert (files, g_strdup (id), g_ptr_array_new_with_free_func (g_free));
      g_ptr_array_add (g_hash_table_lookup (files, id), g_strdup (*name));
    }
  return files;
}

void
nb_pupil_files_stamp (GString *stamp, const char *folder, const GPtrArray *names)
{
  for (guint i = 0; names != NULL && i < names->len; i++)
    nb_shared_stamp (stamp, folder, names->pdata[i]);
}

NbCard *
nb_pupil_files_read_card (const char *folder,
                          const GPtrArray *names,
                          const char *id,
                          const NbKey *secret)
{
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *text =
          is_card (names->pdata[i]) ? nb_shared_read (folder, names->pdata[i], NULL) : NULL;
      g_autoptr (NbCard) card = text != NULL ? nb_card_parse (text, NULL) : NULL;
      NbCard *found;

      if (card == NULL || !g_str_equal (card->id, id))
        continue;
      found = secret != NULL ? nb_card_open (card, secret) : g_steal_pointer (&card);
      if (found != NULL)
        return found;
    }
  return NULL;
}

void
nb_pupil_files_read_work (const char *folder,
                          const GPtrArray *names,
                          const NbCard *card,
                          NbPupil **pupil,
                          GPtrArray *opened,
                          GError **error)
{
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autoptr (GError) cause = NULL;
      g_autofree char *text =
          is_card (names->pdata[i]) ? NULL : nb_shared_read (folder, names->pdata[i], &cause);
      g_autoptr (NbPupil) work = text != NULL ? nb_card_unseal_work (card, text, &cause) : NULL;

      /* Its writer may have put a newer file in its place just now. */
      if (cause != NULL && !nb_file_is_missing (cause) && error != NULL && *error == NULL)
        *error = g_steal_pointer (&cause);
      if (work != NULL && opened != NULL)
        g_ptr_array_add (opened, g_strdup (names->pdata[i]));
      if (work != NULL && *pupil != NULL)
        nb_pupil_merge (*pupil, NULL, work);
      else if (work != NULL)
        *pupil = g_steal_pointer (&work);
    }
}
