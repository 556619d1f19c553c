#pragma once

/* Secrets, by libsodium's high-level calls. What is sealed is a GVariant, and the result is text.
 * A floating value is taken over. Each function that opens returns NULL if the key is wrong or the
 * text was changed. Any thread may call these. */

#include <glib.h>

typedef struct
{
  guint8 bytes[32];
} NbKey;

NbKey nb_key_new (void);

/* Slow on purpose, so keep it off the main thread. @salt is any text. */
gboolean nb_key_derive (NbKey *self, const char *password, const char *salt, GError **error);

char *nb_key_to_text (const NbKey *self);
gboolean nb_key_read (NbKey *self, const char *text);

/* A name in hexadecimal digits, which only this key has and which does not give it away. */
#define NB_KEY_NAME_LENGTH 24
char *nb_key_get_name (const NbKey *self);

/* @length characters of @alphabet, drawn securely. */
#define NB_HEX_DIGITS "0123456789abcdef"
char *nb_random_text (const char *alphabet, guint length);

/* For all who have the key. */
char *nb_seal (const NbKey *key, GVariant *value);
GVariant *nb_unseal (const NbKey *key, const char *text, const char *type);

/* Anyone can seal to the address of a secret key, and only that key opens it. */
NbKey nb_key_get_address (const NbKey *secret);
char *nb_seal_to (const NbKey *address, GVariant *value);
GVariant *nb_unseal_at (const NbKey *secret, const char *text, const char *type);

/* Only the secret key can sign. Whoever has its public key can check that, and read the value,
 * which is not plain text. */
NbKey nb_key_get_public (const NbKey *secret);
char *nb_sign (const NbKey *secret, GVariant *value);
GVariant *nb_open_signed (const NbKey *public_key, const char *text, const char *type);
