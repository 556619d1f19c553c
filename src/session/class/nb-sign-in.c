#include "session/class/nb-sign-in.h"

#include "session/class/nb-loose-files.h"
#include "session/class/nb-pupil-files.h"

typedef struct
{
  NbSignIn sign_in;
  void (*done) (gpointer owner, NbSignIn *result);
} Request;

static void
free_request (gpointer data)
{
  NbSignIn *self = data;

  g_free (self->folder);
  g_free (self->outbox);
  g_free (self->name);
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  g_free (self->code);
  g_clear_pointer (&self->card, nb_card_unref);
  g_clear_pointer (&self->pupil, nb_pupil_free);
  g_ptr_array_unref (self->earlier_files);
  g_clear_error (&self->error);
  g_free (self);
}

static void
take_earlier_work (NbSignIn *self)
{
  g_autoptr (NbLooseFiles) loose = nb_loose_files_new ();

  nb_loose_files_read_results (loose, self->folder);
  for (guint i = 0; i < loose->pupils->len && self->pupil == NULL; i++)
    if (nb_pupil_names_match (((NbPupil *) loose->pupils->pdata[i])->name, self->card->name))
      self->pupil = g_ptr_array_steal_index (loose->pupils, i);
  if (self->pupil == NULL)
    return;
  g_free (self->card->name);
  self->card->name = g_strdup (self->pupil->name);
  self->card->has_earlier_work = TRUE;
}

static void
open_a_card (NbSignIn *self)
{
  for (guint i = 0; i < self->cards->len && self->card == NULL; i++)
    {
      NbCard *card = self->cards->pdata[i];

      g_clear_error (&self->error);
      self->card = card->code != NULL ? nb_card_ref (card)
                                      : nb_card_open_by_code (card, self->code, &self->error);
    }
}

static void
gather_work (NbSignIn *self, const char *folder, GPtrArray *opened)
{
  g_autoptr (GHashTable) files = nb_pupil_files_list (folder);

  nb_pupil_files_read_work (folder, g_hash_table_lookup (files, self->card->id), self->card,
                            &self->pupil, opened, NULL);
}

static gpointer
sign_in (NbSolver *solver, gpointer data, NbEffort *effort)
{
  NbSignIn *self = data;
  g_autofree char *work_folder = g_build_filename (self->folder, NB_WORK_FOLDER, NULL);

  if (self->name != NULL)
    self->card = nb_card_new (self->name, &self->error);
  else
    open_a_card (self);
  if (self->card == NULL)
    return self;
  if (self->name != NULL && !self->is_set_up)
    take_earlier_work (self);
  gather_work (self, self->outbox, self->earlier_files);
  gather_work (self, work_folder, NULL);
  if (self->pupil == NULL)
    self->pupil = nb_pupil_new (self->card->name);
  return self;
}

static void
deliver (gpointer owner, gpointer request, gboolean finished)
{
  ((Request *) request)->done (owner, request);
}

NbJob *
nb_sign_in_start (NbSignIn request, void (*done) (gpointer owner, NbSignIn *result), gpointer owner)
{
  static const NbJobKind kind = { sign_in, deliver, free_request };

  request.earlier_files = g_ptr_array_new_with_free_func (g_free);
  return nb_worker_submit (NULL, &kind, g_memdup2 (&(Request){ request, done }, sizeof (Request)),
                           owner);
}
