#include "session/class/nb-membership.h"

#include "core/nb-signals.h"
#include "session/class/nb-lookout.h"
#include "session/class/nb-sign-in.h"

struct _NbMembership
{
  GObject parent_instance;
  NbAutosave *autosave;
  NbTie *tie;
  NbCourier *courier;
  gboolean is_current;

  char *cards_stamp, *work_stamp, *sets_stamp;
  GPtrArray *cards;   /* As they are in their files. */
  GPtrArray *roster;  /* As the teacher has named, merged and removed them. */
  GArray *loose_plan; /* Or NULL. */

  NbJob *signing_in;
  gboolean stays;
  NbCard *card;
  NbPupil *pupil;
  char *work_file;
};

G_DEFINE_FINAL_TYPE (NbMembership, nb_membership, G_TYPE_OBJECT)

static const NbVisit *
get_news (NbMembership *self)
{
  return nb_courier_get_news (self->courier);
}

const char *
nb_membership_get_folder (NbMembership *self)
{
  return self->tie->folder;
}

NbFolderState
nb_membership_get_state (NbMembership *self)
{
  return get_news (self)->state;
}

const NbCharter *
nb_membership_get_charter (NbMembership *self)
{
  return get_news (self)->charter;
}

char *
nb_membership_get_name (NbMembership *self)
{
  const char *name = nb_charter_get (get_news (self)->charter, NB_CHARTER_NAME, NULL);

  return name != NULL ? g_strdup (name) : g_filename_display_basename (self->tie->folder);
}

char *
nb_membership_describe_problem (NbMembership *self)
{
  if (get_news (self)->state == NB_FOLDER_NOT_SET_UP)
    return g_strdup (_ (
        "Your teacher has not set up this class yet. Your work is kept on this computer, and handed in once that is done."));
  if (get_news (self)->problem == NULL)
    return NULL;
  /* Translators: %s is a sentence that says why. */
  return g_strdup_printf (_ ("Your work is kept on this computer until it can be handed in. %s"),
                          get_news (self)->problem);
}

const GArray *
nb_membership_get_plan (NbMembership *self)
{
  return get_news (self)->charter == NULL && self->loose_plan != NULL ? self->loose_plan
                                                                      : get_news (self)->plan;
}

const GPtrArray *
nb_membership_get_roster (NbMembership *self)
{
  return self->roster;
}

NbPupil *
nb_membership_get_pupil (NbMembership *self)
{
  return self->pupil;
}

const char *
nb_membership_get_code (NbMembership *self)
{
  return self->card != NULL ? self->card->code : NULL;
}

gboolean
nb_membership_is_signing_in (NbMembership *self)
{
  return self->signing_in != NULL;
}

void
nb_membership_hand_in (NbMembership *self)
{
  nb_courier_put (self->courier, self->work_file, nb_card_seal_work (self->card, self->pupil),
                  NULL);
}

/* Returns NULL if this computer has no such file. */
static const char *
find_own_file (NbMembership *self, const char *id, const char *suffix)
{
  for (GStrv name = get_news (self)->own_files; *name != NULL; name++)
    if (g_str_has_prefix (*name, id) && g_str_has_suffix (*name, suffix))
      return *name;
  return NULL;
}

/* Keeps an open card on this computer, sealed as soon as there is a class to seal it to. */
static void
keep_card (NbMembership *self, const NbCard *card)
{
  const NbCharter *charter = get_news (self)->charter;
  const char *suffix = charter != NULL ? NB_CARD_SUFFIX : NB_WAITING_SUFFIX;
  g_autofree char *name = nb_card_name_file (card, suffix);

  if (find_own_file (self, card->id, suffix) == NULL)
    nb_courier_put (self->courier, name, nb_card_print (card, charter),
                    find_own_file (self, card->id, NB_WAITING_SUFFIX));
}

static void
list_roster (NbMembership *self)
{
  const NbCharter *charter = get_news (self)->charter;

  g_ptr_array_set_size (self->roster, 0);
  for (guint i = 0; i < self->cards->len; i++)
    {
      const NbCard *card = self->cards->pdata[i];

      if (!nb_charter_has_removed (charter, card->id)
          && g_str_equal (nb_charter_find_pupil (charter, card->id), card->id))
        g_ptr_array_add (self->roster, nb_card_as_named (card, charter));
    }
  g_ptr_array_sort (self->roster, nb_cards_compare);
}

static void
follow_name (NbMembership *self)
{
  g_autoptr (NbCard) named = nb_card_as_named (self->card, get_news (self)->charter);

  g_free (self->pupil->name);
  self->pupil->name = g_strdup (named->name);
}

static void
set_staying_card (NbMembership *self, char *text)
{
  g_free (self->tie->card);
  self->tie->card = text;
  nb_tie_keep (self->tie, self->autosave);
}

static void
drop_pupil (NbMembership *self)
{
  /* Whoever borrows the record lets go of it during the signal. */
  G_GNUC_UNUSED g_autoptr (NbPupil) pupil = g_steal_pointer (&self->pupil);

  g_clear_pointer (&self->signing_in, nb_job_dismiss);
  g_clear_pointer (&self->card, nb_card_unref);
  g_clear_pointer (&self->work_file, g_free);
  g_clear_pointer (&self->work_stamp, g_free);
  nb_courier_set_hurried (self->courier, self->is_current);
  g_signal_emit_by_name (self, "changed");
}

void
nb_membership_sign_out (NbMembership *self)
{
  set_staying_card (self, NULL);
  drop_pupil (self);
}

/* Returns whether it did. */
static gboolean
turn_away_if_removed (NbMembership *self)
{
  if (!nb_charter_has_removed (get_news (self)->charter, self->card->id))
    return FALSE;
  nb_membership_sign_out (self);
  g_signal_emit_by_name (self, "refused", _ ("Your teacher has removed that name from the class."));
  return TRUE;
}

static void
on_signed_in (gpointer owner, NbSignIn *result)
{
  NbMembership *self = owner;

  g_clear_pointer (&self->signing_in, nb_job_dismiss);
  if (result->card == NULL)
    {
      g_signal_emit_by_name (self, "refused", result->error->message);
      return;
    }
  self->card = g_steal_pointer (&result->card);
  if (turn_away_if_removed (self))
    return;
  self->pupil = g_steal_pointer (&result->pupil);
  self->work_file = nb_card_name_file (self->card, NB_WORK_SUFFIX);
  follow_name (self);
  set_staying_card (self, self->stays ? nb_card_print (self->card, NULL) : NULL);
  keep_card (self, self->card);
  nb_membership_hand_in (self);
  for (guint i = 0; i < result->earlier_files->len; i++)
    nb_courier_retire (self->courier, result->earlier_files->pdata[i]);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "signed-in", result->name != NULL);
}

static void
start_signing_in (NbMembership *self, NbSignIn request, gboolean stays)
{
  request.folder = g_strdup (self->tie->folder);
  request.outbox = g_strdup (get_news (self)->outbox);
  request.is_set_up = get_news (self)->charter != NULL;
  if (self->pupil != NULL)
    drop_pupil (self);
  g_clear_pointer (&self->signing_in, nb_job_dismiss);
  self->stays = stays;
  self->signing_in = nb_sign_in_start (request, on_signed_in, self);
}

void
nb_membership_enrol (NbMembership *self, const char *name, gboolean stays)
{
  start_signing_in (self, (NbSignIn){ .name = g_strdup (name) }, stays);
}

/* A pupil who was merged from several may type the code of any, and namesakes may pick each other.
 */
static gboolean
could_be (NbMembership *self, const NbCard *other, const NbCard *picked)
{
  const NbCharter *charter = get_news (self)->charter;
  g_autoptr (NbCard) named = nb_card_as_named (other, charter);

  return g_str_equal (nb_charter_find_pupil (charter, other->id), picked->id)
         || (other->code == NULL && nb_pupil_names_match (named->name, picked->name));
}

void
nb_membership_sign_in (NbMembership *self, const NbCard *card, const char *code, gboolean stays)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);

  for (guint i = 0; i < self->cards->len; i++)
    if (could_be (self, self->cards->pdata[i], card))
      g_ptr_array_add (cards, nb_card_ref (self->cards->pdata[i]));
  if (cards->len == 0)
    g_ptr_array_add (cards, nb_card_copy (card));
  start_signing_in (self, (NbSignIn){ .cards = cards, .code = g_strdup (code != NULL ? code : "") },
                    stays);
}

static void
sign_in_whoever_stays (NbMembership *self)
{
  NbCard *card = self->tie->card != NULL && self->card == NULL && self->signing_in == NULL
                     ? nb_card_parse (self->tie->card, NULL)
                     : NULL;
  GPtrArray *cards;

  if (card == NULL)
    return;
  cards = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
  g_ptr_array_add (cards, card);
  start_signing_in (self, (NbSignIn){ .cards = cards, .code = g_strdup ("") }, TRUE);
}

static gpointer
prepare (gpointer owner)
{
  NbMembership *self = owner;
  NbLookout lookout = { self->is_current && self->card == NULL,
                        self->card != NULL ? nb_card_ref (self->card) : NULL,
                        g_strdup (self->work_file),
                        g_strdup (self->cards_stamp),
                        g_strdup (self->work_stamp),
                        g_strdup (self->sets_stamp) };

  return g_memdup2 (&lookout, sizeof lookout);
}

static void
take_stamp (char **stamp, char **found)
{
  g_free (*stamp);
  *stamp = g_steal_pointer (found);
}

/* Returns whether anything changed. */
static gboolean
take_findings (NbMembership *self, NbLookout *lookout)
{
  gboolean changed = lookout->cards != NULL || lookout->plan != NULL;

  take_stamp (&self->cards_stamp, &lookout->cards_stamp);
  take_stamp (&self->sets_stamp, &lookout->sets_stamp);
  if (lookout->cards != NULL)
    {
      g_ptr_array_unref (self->cards);
      self->cards = g_ptr_array_ref (lookout->cards);
    }
  if (lookout->plan != NULL)
    {
      nb_plan_reuse (lookout->plan, nb_membership_get_plan (self));
      g_clear_pointer (&self->loose_plan, g_array_unref);
      self->loose_plan = g_array_ref (lookout->plan);
    }
  if (self->card == NULL || lookout->signed_in != self->card)
    return changed;
  take_stamp (&self->work_stamp, &lookout->work_stamp);
  return (lookout->work != NULL && nb_pupil_merge (self->pupil, NULL, lookout->work)) || changed;
}

/* Seals the cards that have waited for a class, and clears the files of removed pupils. */
static void
tend_own_files (NbMembership *self)
{
  const NbVisit *news = get_news (self);

  for (guint i = 0; news->charter != NULL && i < self->cards->len; i++)
    {
      const NbCard *card = self->cards->pdata[i];

      if (card->code != NULL && find_own_file (self, card->id, NB_WAITING_SUFFIX) != NULL)
        keep_card (self, card);
      else if (news->is_handed_in && nb_charter_has_removed (news->charter, card->id))
        nb_courier_clear (self->courier, card->id);
    }
}

static void
report (gpointer owner, gpointer lookout, gboolean has_news)
{
  g_autoptr (NbMembership) self = g_object_ref (owner);
  gboolean changed = take_findings (self, lookout) || has_news;

  if (get_news (self)->state == NB_FOLDER_UNSEEN)
    return;
  if (self->tie->has_left && get_news (self)->is_handed_in)
    {
      nb_courier_clear (self->courier, "");
      nb_tie_forget (self->tie, self->autosave);
      g_signal_emit_by_name (self, "gone");
      return;
    }
  if (has_news)
    nb_courier_remember_class (self->courier);
  if (self->card != NULL && !turn_away_if_removed (self))
    follow_name (self);
  tend_own_files (self);
  if (self->is_current)
    sign_in_whoever_stays (self);
  if (!changed)
    return;
  list_roster (self);
  g_signal_emit_by_name (self, "changed");
}

void
nb_membership_set_current (NbMembership *self, gboolean current)
{
  self->is_current = current;
  self->tie->has_left &= !current;
  nb_tie_keep (self->tie, self->autosave);
  drop_pupil (self);
}

void
nb_membership_leave (NbMembership *self)
{
  self->is_current = FALSE;
  self->tie->has_left = TRUE;
  nb_membership_sign_out (self);
  nb_courier_set_folder (self->courier, self->tie->folder);
}

gboolean
nb_membership_has_left (NbMembership *self)
{
  return self->tie->has_left;
}

void
nb_membership_follow (NbMembership *self, const char *folder)
{
  g_free (self->tie->folder);
  self->tie->folder = g_strdup (folder);
  nb_membership_leave (self);
}

static void
nb_membership_finalize (GObject *object)
{
  NbMembership *self = NB_MEMBERSHIP (object);

  g_clear_pointer (&self->signing_in, nb_job_dismiss);
  nb_courier_free (self->courier);
  nb_tie_free (self->tie);
  g_free (self->cards_stamp);
  g_free (self->work_stamp);
  g_free (self->sets_stamp);
  g_ptr_array_unref (self->cards);
  g_ptr_array_unref (self->roster);
  g_clear_pointer (&self->loose_plan, g_array_unref);
  g_clear_pointer (&self->card, nb_card_unref);
  g_clear_pointer (&self->pupil, nb_pupil_free);
  g_free (self->work_file);
  G_OBJECT_CLASS (nb_membership_parent_class)->finalize (object);
}

static void
nb_membership_class_init (NbMembershipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_membership_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "signed-in", G_TYPE_BOOLEAN);
  nb_signal_new (klass, "refused", G_TYPE_STRING);
  nb_signal_new (klass, "gone", G_TYPE_NONE);
}

static void
nb_membership_init (NbMembership *self)
{
  self->cards = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
  self->roster = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
}

NbMembership *
nb_membership_new (NbAutosave *autosave, NbTie *tie)
{
  static const NbCourierKind kind = { prepare, nb_lookout_look, report, nb_lookout_free };
  NbMembership *self = g_object_new (NB_TYPE_MEMBERSHIP, NULL);

  self->autosave = autosave;
  self->tie = tie;
  self->courier = nb_courier_new (&kind, self, autosave, tie->outbox, tie->folder);
  return self;
}
