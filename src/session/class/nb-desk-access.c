/* The desk's slow jobs: setting a class up, its password, and taking in loose files. */

#include "session/class/nb-class-desk-private.h"
#include "session/class/nb-loose-files.h"
#include "session/class/nb-shared-files.h"
#include "session/learn/nb-set-file.h"

#include <glib/gstdio.h>

#define SHORTEST_PASSWORD 8
#define SALT_LENGTH 32
#define ORIGINALS_FOLDER "originals"

typedef struct
{
  char *folder, *outbox;
  char *name;     /* Of a new class, or NULL. */
  char *password; /* Or NULL. */
  char *locked;   /* The secret under the password. If it is given, it is opened. */
  NbKey secret;
  gboolean keeps_key;

  gboolean takes_in;
  GPtrArray *known; /* The rows that the class has, or NULL. */
  NbLooseFiles *loose;
  GPtrArray *cards; /* One for each loose pupil. */
  GError *error;
} Request;

static void
free_request (gpointer data)
{
  Request *self = data;

  g_free (self->folder);
  g_free (self->outbox);
  g_free (self->name);
  g_free (self->password);
  g_free (self->locked);
  g_clear_pointer (&self->known, g_ptr_array_unref);
  nb_loose_files_free (self->loose);
  g_ptr_array_unref (self->cards);
  g_clear_error (&self->error);
  g_free (self);
}

/* A password is the same however a keyboard composes its accents, and with a stray space at an end.
 */
static char *
tidy_password (const char *typed)
{
  return g_strstrip (g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC));
}

gboolean
nb_password_check (const char *typed, GError **error)
{
  g_autofree char *password = tidy_password (typed);

  return g_utf8_strlen (password, -1) >= SHORTEST_PASSWORD
         || nb_fail (error, NB_ERROR_PARSE, _ ("A password needs at least eight characters."));
}

static gboolean
lock_secret (Request *self)
{
  g_autofree char *salt = nb_random_text (NB_HEX_DIGITS, SALT_LENGTH);
  g_autofree char *sealed = NULL;
  NbKey key;

  if (!nb_password_check (self->password, &self->error)
      || !nb_key_derive (&key, self->password, salt, &self->error))
    return FALSE;
  sealed = nb_seal (&key, g_variant_new_take_string (nb_key_to_text (&self->secret)));
  self->locked = g_strconcat (salt, " ", sealed, NULL);
  return TRUE;
}

static gboolean
unlock_secret (Request *self)
{
  g_autofree char *salt = g_strndup (self->locked, SALT_LENGTH);
  g_autoptr (GVariant) secret = NULL;
  NbKey key;

  if (!nb_key_derive (&key, self->password, salt, &self->error))
    return FALSE;
  secret = nb_unseal (&key, self->locked + strlen (salt), "s");
  return (secret != NULL && nb_key_read (&self->secret, g_variant_get_string (secret, NULL)))
         || nb_fail (&self->error, NB_ERROR_PARSE, _ ("That is not the password of this class."));
}

/* A folder that was made for the class under a strict umask would keep its pupils out. */
static gboolean
prepare_folder (Request *self)
{
  g_auto (GStrv) names = nb_shared_list (self->folder, "");
  g_autofree char *probe = g_build_filename (self->folder, ".nimbers-probe", NULL);
  g_autoptr (GError) cause = NULL;
  GStatBuf status;

  if (!nb_shared_write (self->folder, ".nimbers-probe", "", &cause))
    return nb_fail (&self->error, NB_ERROR_WRITE, _ ("The class folder cannot be written to. %s"),
                    cause->message);
  g_unlink (probe);
  if (*names == NULL && g_stat (self->folder, &status) == 0)
    g_chmod (self->folder, (int) (status.st_mode & 07777) | 0055);
  return TRUE;
}

/* Results that a computer with an earlier release hands in later go to the same pupil. */
static NbCard *
find_or_make_card (Request *self, NbPupil *pupil)
{
  NbCard *card;

  for (guint i = 0; self->known != NULL && i < self->known->len; i++)
    {
      const NbResultRow *row = self->known->pdata[i];

      if (!row->card->has_earlier_work || !g_str_equal (row->card->name, pupil->name))
        continue;
      nb_pupil_merge (pupil, NULL, row->pupil);
      return nb_card_ref (row->card);
    }
  card = nb_card_new (pupil->name, &self->error);
  if (card != NULL)
    card->has_earlier_work = TRUE;
  return card;
}

/* A set's file may hold more than the set, such as comments. */
static gboolean
keep_original (Request *self, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_build_filename (self->outbox, ORIGINALS_FOLDER, NULL);
  g_autoptr (GFile) original = g_file_new_for_path (path);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_file_copy (original, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &self->error);
}

static void
read_loose_files (Request *self, NbEffort *effort)
{
  nb_loose_files_read_sets (self->loose, self->folder);
  for (guint i = 0; i < self->loose->paths->len && self->error == NULL; i++)
    keep_original (self, self->loose->paths->pdata[i]);
  nb_loose_files_read_results (self->loose, self->folder);
  for (guint i = 0;
       i < self->loose->pupils->len && self->error == NULL
       && nb_effort_continue (effort, (double) i / self->loose->pupils->len, &self->error);
       i++)
    {
      NbCard *card = find_or_make_card (self, self->loose->pupils->pdata[i]);

      if (card != NULL)
        g_ptr_array_add (self->cards, card);
    }
}

static gpointer
work (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Request *self = data;

  if ((self->password == NULL || (self->locked != NULL ? unlock_secret (self) : lock_secret (self)))
      && (self->name == NULL || prepare_folder (self)) && self->takes_in)
    read_loose_files (self, effort);
  return self;
}

static void
take_in (NbClassDesk *self, const Request *request)
{
  GArray *plan = nb_plan_copy (nb_class_desk_get_plan (self));

  for (guint i = 0; i < request->cards->len; i++)
    nb_class_desk_put_pupil (self, request->cards->pdata[i], request->loose->pupils->pdata[i]);
  for (guint i = 0; i < request->loose->sets->len; i++)
    {
      NbChapter *set = request->loose->sets->pdata[i];
      NbAssignment *earlier = (NbAssignment *) nb_plan_find (plan, set);

      if (earlier == NULL)
        nb_plan_add (plan, set, TRUE);
      else
        {
          nb_chapter_unref (earlier->chapter);
          earlier->chapter = nb_chapter_ref (set);
        }
      g_signal_emit_by_name (self, "found-set", set);
    }
  for (guint i = 0; i < request->loose->paths->len; i++)
    nb_courier_retire (self->courier, request->loose->paths->pdata[i]);
  nb_class_desk_set_plan (self, plan);
}

static void
open_desk (NbClassDesk *self, const Request *request)
{
  const NbCharter *known = nb_class_desk_get_news (self)->charter;

  self->secret = request->secret;
  if (known == NULL
      || g_strcmp0 (nb_charter_get (known, NB_CHARTER_PASSWORD, NULL), request->locked) != 0)
    {
      NbCharter *charter = known != NULL ? nb_charter_copy (known) : nb_charter_new (&self->secret);

      nb_charter_set (charter, NB_CHARTER_PASSWORD, NULL, request->locked);
      if (request->name != NULL)
        nb_charter_set (charter, NB_CHARTER_NAME, NULL, request->name);
      nb_courier_publish (self->courier, charter, g_array_ref (nb_class_desk_get_news (self)->plan),
                          &self->secret);
    }
  if (self->reg == NULL)
    self->reg = nb_register_new (&self->secret);
  nb_class_key_keep (self->autosave, nb_class_desk_get_news (self)->charter,
                     request->keeps_key ? &self->secret : NULL);
  nb_courier_remember_class (self->courier);
  nb_tie_keep (self->tie, self->autosave);
  nb_class_desk_set_watched (self, self->is_watched);
  g_signal_emit_by_name (self, "plan-changed");
}

static void
finish (gpointer owner, gpointer result, gboolean finished)
{
  g_autoptr (NbClassDesk) self = g_object_ref (owner);
  Request *request = result;
  const NbCharter *charter = nb_class_desk_get_news (self)->charter;

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (request->error == NULL && charter != NULL
      && !nb_charter_has_secret (charter, &request->secret))
    nb_fail (&request->error, NB_ERROR_WRITE, _ ("The folder holds a class already."));
  if (request->error == NULL && request->password != NULL)
    open_desk (self, request);
  if (request->error == NULL && request->loose->paths->len > 0)
    take_in (self, request);
  g_signal_emit_by_name (self, "changed");
  if (request->error != NULL || request->loose->problems->len > 0)
    g_signal_emit_by_name (self, "refused",
                           request->error != NULL ? request->error->message
                                                  : request->loose->problems->str);
}

static void
start (NbClassDesk *self, Request request, const char *password)
{
  static const NbJobKind kind = { work, finish, free_request };

  request.folder = g_strdup (self->tie->folder);
  request.outbox = g_strdup (nb_class_desk_get_news (self)->outbox);
  request.password = password != NULL ? tidy_password (password) : NULL;
  request.loose = nb_loose_files_new ();
  request.cards = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (NULL, &kind, g_memdup2 (&request, sizeof request), self);
  g_signal_emit_by_name (self, "changed");
}

void
nb_class_desk_set_up (NbClassDesk *self,
                      const char *name,
                      const char *password,
                      gboolean is_own_computer)
{
  g_return_if_fail (nb_class_desk_get_state (self) == NB_DESK_NOT_SET_UP);
  start (self,
         (Request){ .name = nb_pupil_tidy_name (name),
                    .secret = nb_key_new (),
                    .keeps_key = is_own_computer,
                    .takes_in = TRUE },
         password);
}

void
nb_class_desk_unlock (NbClassDesk *self, const char *password, gboolean is_own_computer)
{
  const char *locked =
      nb_charter_get (nb_class_desk_get_news (self)->charter, NB_CHARTER_PASSWORD, NULL);

  start (
      self,
      (Request){ .locked = g_strdup (locked != NULL ? locked : ""), .keeps_key = is_own_computer },
      password);
}

void
nb_class_desk_set_password (NbClassDesk *self, const char *password)
{
  Request request = { .secret = self->secret };

  request.keeps_key =
      nb_class_key_load (self->autosave, nb_class_desk_get_news (self)->charter, &request.secret);
  if (request.keeps_key || self->reg != NULL)
    start (self, request, password);
  else
    g_signal_emit_by_name (self, "refused",
                           _ ("Only the teacher’s own computer can reset the password."));
}

void
nb_class_desk_take_in (NbClassDesk *self)
{
  g_return_if_fail (self->read_rows != NULL);
  start (self,
         (Request){
             .secret = self->secret, .takes_in = TRUE, .known = g_ptr_array_ref (self->read_rows) },
         NULL);
}
