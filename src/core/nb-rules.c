/* The store of interned rules. */

#include "core/nb-game.h"

#include <pthread.h>

/* What GLib and malloc add to an entry, roughly, in bytes. */
#define OVERHEAD 100

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *known;     /* A set of GBytes. */
static GHashTable *nicknames; /* From text to NbRules. */
static guint64 memory;

static void
open_store (void)
{
  pthread_mutex_lock (&lock);
  if (known != NULL)
    return;
  known = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  nicknames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

const NbRules *
nb_rules_intern (const NbRules *rules, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (rules, size);
  GBytes *lasting;

  open_store ();
  lasting = g_hash_table_lookup (known, bytes);
  if (lasting == NULL)
    {
      lasting = g_steal_pointer (&bytes);
      g_hash_table_add (known, lasting);
      memory += size + OVERHEAD;
    }
  pthread_mutex_unlock (&lock);
  return g_bytes_get_data (lasting, NULL);
}

const NbRules *
nb_rules_remember (const char *nickname, const NbRules *rules)
{
  open_store ();
  if (rules != NULL && g_hash_table_insert (nicknames, g_strdup (nickname), (gpointer) rules))
    memory += strlen (nickname) + OVERHEAD;
  rules = g_hash_table_lookup (nicknames, nickname);
  pthread_mutex_unlock (&lock);
  return rules;
}

guint64
nb_rules_get_memory (void)
{
  guint64 bytes;

  open_store ();
  bytes = memory;
  pthread_mutex_unlock (&lock);
  return bytes;
}

void
nb_rules_forget_all (void)
{
  open_store ();
  g_hash_table_remove_all (nicknames);
  g_hash_table_remove_all (known);
  memory = 0;
  pthread_mutex_unlock (&lock);
}
