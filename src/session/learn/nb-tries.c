#include "session/learn/nb-tries.h"

#define TRY_FORMAT "(x&s&sb&s&s&s)"

guint
nb_tries_count (GVariant *tries)
{
  return tries != NULL ? g_variant_n_children (tries) : 0;
}

NbTry
nb_tries_get (GVariant *tries, guint index)
{
  NbTry try;

  g_variant_get_child (tries, index, TRY_FORMAT, &try.time, &try.slot, &try.kind, &try.is_wrong,
                       &try.position, &try.moves, &try.answer);
  return try;
}

static int
compare_tries (gconstpointer one, gconstpointer other)
{
  const NbTry *a = one, *b = other;

  return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : strcmp (a->slot, b->slot);
}

static void
append_all (GArray *list, GVariant *tries)
{
  for (guint i = 0; i < nb_tries_count (tries); i++)
    g_array_append_vals (list, (NbTry[]){ nb_tries_get (tries, i) }, 1);
}

/* Sorts @list, and keeps the latest try of each slot. */
static GVariant *
pack (GArray *list)
{
  g_autoptr (GHashTable) slots = g_hash_table_new (g_str_hash, g_str_equal);
  GVariantBuilder builder;

  g_array_sort (list, compare_tries);
  for (guint i = list->len; i-- > 0;)
    if (!g_hash_table_add (slots, (gpointer) g_array_index (list, NbTry, i).slot))
      g_array_remove_index (list, i);
  for (guint i = MAX (list->len, NB_MOST_TRIES) - NB_MOST_TRIES / 2; list->len > NB_MOST_TRIES;)
    if (!g_str_equal (g_array_index (list, NbTry, --i).slot, NB_TRY_WHY))
      g_array_remove_index (list, i);

  g_variant_builder_init (&builder, G_VARIANT_TYPE (NB_TRIES_TYPE));
  for (guint i = 0; i < list->len; i++)
    {
      NbTry try = g_array_index (list, NbTry, i);

      g_variant_builder_add (&builder, TRY_FORMAT, try.time, try.slot, try.kind, try.is_wrong,
                             try.position, try.moves, try.answer);
    }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

static gboolean
replace (GVariant **tries, GArray *list)
{
  g_autoptr (GVariant) old = *tries;

  *tries = pack (list);
  /* Once it is serialised its text stays where it is, and so can be lent. */
  g_variant_get_data (*tries);
  return old == NULL || !g_variant_equal (old, *tries);
}

void
nb_tries_add (GVariant **tries, NbTry try)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (NbTry));
  const char **texts[] = { &try.kind, &try.position, &try.moves, &try.answer };
  g_autofree char *own_slot = NULL;

  append_all (list, *tries);
  /* It comes last even if another computer's clock was ahead. */
  if (list->len > 0)
    try.time =
        MAX (try.time, MIN (g_array_index (list, NbTry, list->len - 1).time, G_MAXINT64 - 1) + 1);
  if (try.slot == NULL)
    try.slot = own_slot = g_strdup_printf ("%" G_GINT64_MODIFIER "x", try.time);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] == NULL)
      *texts[i] = "";
  replace (tries, g_array_append_val (list, try));
}

gboolean
nb_tries_merge (GVariant **tries, GVariant *more)
{
  g_autoptr (GArray) list = NULL;

  if (more == NULL || (*tries != NULL && g_variant_equal (*tries, more)))
    return FALSE;
  if (*tries == NULL)
    {
      *tries = g_variant_ref (more);
      return TRUE;
    }
  list = g_array_new (FALSE, FALSE, sizeof (NbTry));
  append_all (list, *tries);
  append_all (list, more);
  return replace (tries, list);
}
