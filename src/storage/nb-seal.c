#include "storage/nb-seal.h"

#include "core/nb-base.h"

#include <sodium.h>

/* Files depend on all of these. The costs are libsodium's "interactive" ones. */
#define PASSES 2
#define MEMORY ((gsize) 64 * 1024 * 1024)
#define CONTEXT "nimbers1"

typedef enum
{
  USE_NAME = 1,
  USE_SEALING,
  USE_ADDRESS,
  USE_SIGNING,
} Use;

static void
start_sodium (void)
{
  if (sodium_init () < 0)
    g_error ("libsodium cannot start");
}

static NbKey
get_subkey (const NbKey *key, Use use)
{
  NbKey subkey;

  start_sodium ();
  crypto_kdf_derive_from_key (subkey.bytes, sizeof subkey, use, CONTEXT, key->bytes);
  return subkey;
}

NbKey
nb_key_new (void)
{
  NbKey self;

  start_sodium ();
  randombytes_buf (self.bytes, sizeof self);
  return self;
}

gboolean
nb_key_derive (NbKey *self, const char *password, const char *salt, GError **error)
{
  guint8 hashed[crypto_pwhash_SALTBYTES];

  start_sodium ();
  crypto_generichash (hashed, sizeof hashed, (const guint8 *) salt, strlen (salt), NULL, 0);
  return crypto_pwhash (self->bytes, sizeof *self, password, strlen (password), hashed, PASSES,
                        MEMORY, crypto_pwhash_ALG_ARGON2ID13)
             == 0
         || nb_fail (error, NB_ERROR_LIMIT, _ ("There is not enough free memory."));
}

char *
nb_key_to_text (const NbKey *self)
{
  return g_base64_encode (self->bytes, sizeof *self);
}

gboolean
nb_key_read (NbKey *self, const char *text)
{
  gsize size = 0;
  g_autofree guint8 *bytes = g_base64_decode (text, &size);

  if (size == sizeof *self)
    memcpy (self->bytes, bytes, size);
  return size == sizeof *self;
}

char *
nb_key_get_name (const NbKey *self)
{
  NbKey subkey = get_subkey (self, USE_NAME);

  return sodium_bin2hex (g_malloc (NB_KEY_NAME_LENGTH + 1), NB_KEY_NAME_LENGTH + 1, subkey.bytes,
                         NB_KEY_NAME_LENGTH / 2);
}

char *
nb_random_text (const char *alphabet, guint length)
{
  char *text = g_malloc0 (length + 1);

  start_sodium ();
  for (guint i = 0; i < length; i++)
    text[i] = alphabet[randombytes_uniform (strlen (alphabet))];
  return text;
}

/* Files are little-endian. Takes over @value. */
static GVariant *
swap_if_needed (GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_take_ref (value);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (held) : g_steal_pointer (&held);
}

/* Takes over @bytes, and returns them as a value if they were @opened. */
static GVariant *
read_value (guint8 *bytes, gsize size, const char *type, gboolean opened)
{
  g_autoptr (GBytes) held = g_bytes_new_take (bytes, size);

  return opened ? swap_if_needed (g_variant_new_from_bytes (G_VARIANT_TYPE (type), held, FALSE))
                : NULL;
}

char *
nb_seal (const NbKey *key, GVariant *value)
{
  g_autoptr (GVariant) plain = swap_if_needed (g_variant_ref_sink (value));
  NbKey subkey = get_subkey (key, USE_SEALING);
  gsize size = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + g_variant_get_size (plain);
  g_autofree guint8 *sealed = g_malloc (size);

  randombytes_buf (sealed, crypto_secretbox_NONCEBYTES);
  crypto_secretbox_easy (sealed + crypto_secretbox_NONCEBYTES, g_variant_get_data (plain),
                         g_variant_get_size (plain), sealed, subkey.bytes);
  return g_base64_encode (sealed, size);
}

GVariant *
nb_unseal (const NbKey *key, const char *text, const char *type)
{
  const gsize extra = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
  NbKey subkey = get_subkey (key, USE_SEALING);
  gsize size = 0;
  g_autofree guint8 *sealed = g_base64_decode (text, &size);
  guint8 *plain;

  if (size <= extra)
    return NULL;
  plain = g_malloc (size - extra);
  return read_value (plain, size - extra, type,
                     crypto_secretbox_open_easy (plain, sealed + crypto_secretbox_NONCEBYTES,
                                                 size - crypto_secretbox_NONCEBYTES, sealed,
                                                 subkey.bytes)
                         == 0);
}

NbKey
nb_key_get_address (const NbKey *secret)
{
  NbKey seed = get_subkey (secret, USE_ADDRESS), address, opener;

  crypto_box_seed_keypair (address.bytes, opener.bytes, seed.bytes);
  return address;
}

char *
nb_seal_to (const NbKey *address, GVariant *value)
{
  g_autoptr (GVariant) plain = swap_if_needed (g_variant_ref_sink (value));
  gsize size = crypto_box_SEALBYTES + g_variant_get_size (plain);
  g_autofree guint8 *sealed = g_malloc0 (size);

  start_sodium ();
  crypto_box_seal (sealed, g_variant_get_data (plain), g_variant_get_size (plain), address->bytes);
  return g_base64_encode (sealed, size);
}

GVariant *
nb_unseal_at (const NbKey *secret, const char *text, const char *type)
{
  NbKey seed = get_subkey (secret, USE_ADDRESS), address, opener;
  gsize size = 0;
  g_autofree guint8 *sealed = g_base64_decode (text, &size);
  guint8 *plain;

  if (size <= crypto_box_SEALBYTES)
    return NULL;
  plain = g_malloc (size - crypto_box_SEALBYTES);
  crypto_box_seed_keypair (address.bytes, opener.bytes, seed.bytes);
  return read_value (plain, size - crypto_box_SEALBYTES, type,
                     crypto_box_seal_open (plain, sealed, size, address.bytes, opener.bytes) == 0);
}

static NbKey
make_signer (const NbKey *secret, guint8 signer[crypto_sign_SECRETKEYBYTES])
{
  NbKey seed = get_subkey (secret, USE_SIGNING), public_key;

  crypto_sign_seed_keypair (public_key.bytes, signer, seed.bytes);
  return public_key;
}

NbKey
nb_key_get_public (const NbKey *secret)
{
  return make_signer (secret, (guint8[crypto_sign_SECRETKEYBYTES]){ 0 });
}

char *
nb_sign (const NbKey *secret, GVariant *value)
{
  g_autoptr (GVariant) plain = swap_if_needed (g_variant_ref_sink (value));
  gsize size = crypto_sign_BYTES + g_variant_get_size (plain);
  g_autofree guint8 *signed_bytes = g_malloc (size);
  guint8 signer[crypto_sign_SECRETKEYBYTES];
  NbKey public_key = make_signer (secret, signer);

  crypto_sign (signed_bytes, NULL, g_variant_get_data (plain), g_variant_get_size (plain), signer);
  return nb_seal (&public_key,
                  g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, signed_bytes, size, 1));
}

GVariant *
nb_open_signed (const NbKey *public_key, const char *text, const char *type)
{
  g_autoptr (GVariant) signed_bytes = nb_unseal (public_key, text, "ay");
  gsize size = signed_bytes != NULL ? g_variant_get_size (signed_bytes) : 0;
  guint8 *plain;

  if (size <= crypto_sign_BYTES)
    return NULL;
  plain = g_malloc (size);
  return read_value (
      plain, size - crypto_sign_BYTES, type,
      crypto_sign_open (plain, NULL, g_variant_get_data (signed_bytes), size, public_key->bytes)
          == 0);
}
