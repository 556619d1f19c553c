#include "session/class/nb-card.h"

/* Without the characters that look like others: 0, O, 1, I and L. */
#define CODE_ALPHABET "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
#define CODE_LENGTH 6
#define SALT_LENGTH 32

#define SECRETS_TYPE "(sxssb)"
#define WORK_HEADING "nimbers-work "
#define WORK_VERSION 1

static NbCard *
hold (NbCard card)
{
  return g_atomic_rc_box_dup (sizeof card, &card);
}

NbCard *
nb_card_copy (const NbCard *self)
{
  return hold ((NbCard){ g_strdup (self->id), g_strdup (self->name), g_strdup (self->salt),
                         self->time, g_strdup (self->sealed), g_strdup (self->code), self->key,
                         self->has_earlier_work });
}

NbCard *
nb_card_as_named (const NbCard *self, const NbCharter *charter)
{
  const char *name =
      nb_charter_get (charter, NB_CHARTER_PUPIL_NAME, nb_charter_find_pupil (charter, self->id));
  NbCard *copy = nb_card_copy (self);

  g_free (copy->name);
  copy->name = nb_pupil_tidy_name (name != NULL ? name : self->name);
  return copy;
}

NbCard *
nb_card_ref (NbCard *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbCard *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self->salt);
  g_free (self->sealed);
  g_free (self->code);
}

void
nb_card_unref (NbCard *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* In capitals and in two halves, however it was typed. */
static char *
tidy_code (const char *typed, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) code = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_c (code, g_ascii_toupper (*at));
  if (code->len != CODE_LENGTH)
    nb_fail (error, NB_ERROR_PARSE, _ ("A code has six letters and digits, such as K7M-4XP."));
  else if (strspn (code->str, CODE_ALPHABET) != CODE_LENGTH)
    nb_fail (error, NB_ERROR_PARSE,
             _ ("A code has no accents, and never has 0, O, 1, I or L. Look at it again."));
  else
    return g_strdup (g_string_insert_c (code, CODE_LENGTH / 2, '-')->str);
  return NULL;
}

NbCard *
nb_card_new (const char *name, GError **error)
{
  g_autofree char *letters = nb_random_text (CODE_ALPHABET, CODE_LENGTH);
  g_autoptr (NbCard) self = hold ((NbCard){ .name = nb_pupil_tidy_name (name),
                                            .salt = nb_random_text (NB_HEX_DIGITS, SALT_LENGTH),
                                            .time = g_get_real_time () / G_USEC_PER_SEC,
                                            .code = tidy_code (letters, NULL) });

  if (!nb_key_derive (&self->key, self->code, self->salt, error))
    return NULL;
  self->id = nb_key_get_name (&self->key);
  return g_steal_pointer (&self);
}

static gboolean
has_its_key (const NbCard *self)
{
  g_autofree char *id = nb_key_get_name (&self->key);

  return g_str_equal (id, self->id);
}

NbCard *
nb_card_open_by_code (const NbCard *self, const char *code, GError **error)
{
  g_autoptr (NbCard) opened = nb_card_copy (self);

  g_free (opened->code);
  opened->code = tidy_code (code, error);
  if (opened->code == NULL || !nb_key_derive (&opened->key, opened->code, self->salt, error))
    return NULL;
  if (has_its_key (opened))
    return g_steal_pointer (&opened);
  nb_fail (error, NB_ERROR_PARSE,
           _ ("That is not the code for this name. Your teacher can look yours up."));
  return NULL;
}

NbCard *
nb_card_open (const NbCard *self, const NbKey *secret)
{
  g_autoptr (GVariant) secrets =
      self->sealed != NULL ? nb_unseal_at (secret, self->sealed, SECRETS_TYPE) : NULL;
  g_autoptr (NbCard) opened = hold ((NbCard){ g_strdup (self->id), .salt = g_strdup (self->salt) });
  const char *key;

  if (secrets == NULL)
    return NULL;
  g_variant_get (secrets, "(sxs&sb)", &opened->name, &opened->time, &opened->code, &key,
                 &opened->has_earlier_work);
  return nb_key_read (&opened->key, key) && has_its_key (opened) ? g_steal_pointer (&opened) : NULL;
}

static gpointer
read_card (JsonObject *object, GError **error)
{
  g_autoptr (NbCard) self =
      hold ((NbCard){ g_strdup (nb_json_get_text (object, "id", error)),
                      g_strdup (nb_json_get_text (object, "name", error)),
                      g_strdup (nb_json_get_text (object, "salt", error)),
                      (gint64) nb_json_get_number (object, "time", G_MAXINT64, error) });

  if (json_object_has_member (object, "sealed"))
    self->sealed = g_strdup (nb_json_get_text (object, "sealed", error));
  else
    {
      self->code = g_strdup (nb_json_get_text (object, "code", error));
      self->has_earlier_work = nb_json_get_flag (object, "earlier", error);
      if (!nb_key_read (&self->key, nb_json_get_text (object, "key", error)) || !has_its_key (self))
        nb_json_reject ("key", error);
    }
  if (strlen (self->id) != NB_KEY_NAME_LENGTH
      || strspn (self->id, NB_HEX_DIGITS) != NB_KEY_NAME_LENGTH)
    nb_json_reject ("id", error);
  return *error == NULL ? g_steal_pointer (&self) : NULL;
}

static void
write_card (gconstpointer value, JsonBuilder *json)
{
  const NbCard *self = value;

  nb_json_add_text (json, "id", self->id);
  nb_json_add_text (json, "name", self->name);
  nb_json_add_text (json, "salt", self->salt);
  nb_json_add_number (json, "time", self->time);
  if (self->sealed != NULL)
    {
      nb_json_add_text (json, "sealed", self->sealed);
      return;
    }
  nb_json_add_text (json, "code", self->code);
  nb_json_take_text (json, "key", nb_key_to_text (&self->key));
  nb_json_add_flag (json, "earlier", self->has_earlier_work);
}

static const NbFileFormat format = { "nimbers-card", 1, read_card, write_card };

char *
nb_card_print (const NbCard *self, const NbCharter *charter)
{
  const char *address_text = nb_charter_get (charter, NB_CHARTER_ADDRESS, NULL);
  g_autofree char *key = nb_key_to_text (&self->key);
  g_autofree char *sealed = NULL;
  NbCard printed = *self;
  NbKey address = { 0 };

  if (address_text != NULL)
    nb_key_read (&address, address_text);
  if (charter != NULL)
    sealed = nb_seal_to (&address, g_variant_new (SECRETS_TYPE, self->name, self->time, self->code,
                                                  key, self->has_earlier_work));
  printed.sealed = sealed;
  return nb_file_format_print (&format, &printed);
}

NbCard *
nb_card_parse (const char *text, GError **error)
{
  return nb_file_format_parse (&format, text, error);
}

/* It is not JSON, which would take seconds to read for a large class. */
char *
nb_card_seal_work (const NbCard *self, const NbPupil *pupil)
{
  g_autofree char *sealed = nb_seal (&self->key, nb_pupil_pack (pupil));

  return g_strdup_printf (WORK_HEADING "%u\n%s\n", WORK_VERSION, sealed);
}

NbPupil *
nb_card_unseal_work (const NbCard *self, const char *text, GError **error)
{
  g_autoptr (GVariant) packed = NULL;
  char *sealed = NULL;
  guint64 version = g_str_has_prefix (text, WORK_HEADING)
                        ? g_ascii_strtoull (text + strlen (WORK_HEADING), &sealed, 10)
                        : 0;

  if (version == WORK_VERSION)
    packed = nb_unseal (&self->key, sealed, NB_PUPIL_TYPE);
  if (packed != NULL)
    return nb_pupil_unpack (packed);
  if (version > WORK_VERSION)
    nb_fail (error, NB_ERROR_NEWER, _ ("Some of this work was saved by a newer Nimbers."));
  else
    nb_fail (
        error, NB_ERROR_DAMAGED,
        _ ("A file of this work is damaged. The computer that wrote it hands it in again when Nimbers next runs there."));
  return NULL;
}

char *
nb_card_name_file (const NbCard *self, const char *suffix)
{
  g_autofree char *writer = nb_random_text (NB_HEX_DIGITS, NB_WRITER_LENGTH);

  return g_strconcat (self->id, "-", writer, suffix, NULL);
}

char *
nb_card_id_from_file (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return strspn (lower, NB_HEX_DIGITS) == NB_KEY_NAME_LENGTH ? g_strndup (lower, NB_KEY_NAME_LENGTH)
                                                             : NULL;
}

char *
nb_card_describe_joining (const NbCard *self)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (self->time);
  /* Translators: a format for strftime. */
  /* xgettext:no-c-format */
  char *text = time != NULL ? g_date_time_format (time, _ ("Joined on %-d %B %Y, at %H:%M")) : NULL;

  return text != NULL ? text : g_strdup ("");
}

int
nb_cards_compare (gconstpointer a, gconstpointer b)
{
  const NbCard *cards[] = { *(NbCard *const *) a, *(NbCard *const *) b };
  int order = nb_pupil_compare_names (cards[0]->name, cards[1]->name);

  if (order == 0)
    order = (cards[0]->time > cards[1]->time) - (cards[0]->time < cards[1]->time);
  return order != 0 ? order : strcmp (cards[0]->id, cards[1]->id);
}
