#include "storage/nb-merge.h"

typedef struct
{
  GPtrArray *identities;
  GHashTable *elements; /* By identity. */
} Index;

static Index
make_index (const NbListRules *rules, const GPtrArray *list)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Index index = { g_ptr_array_new_with_free_func (g_free),
                  g_hash_table_new (g_str_hash, g_str_equal) };

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      char *identity = rules->identify (list->pdata[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, identity));

      g_ptr_array_add (index.identities, g_strdup_printf ("%u %s", count, identity));
      g_hash_table_insert (index.elements, index.identities->pdata[i], list->pdata[i]);
      g_hash_table_insert (counts, identity, GUINT_TO_POINTER (count + 1));
    }
  return index;
}

static void
clear_index (Index *index)
{
  g_hash_table_unref (index->elements);
  g_ptr_array_unref (index->identities);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Index, clear_index)

void
nb_merge_lists (const NbListRules *rules,
                GPtrArray *into,
                const GPtrArray *base,
                const GPtrArray *changed)
{
  g_auto (Index) before = make_index (rules, base);
  g_auto (Index) after = make_index (rules, changed);
  g_auto (Index) present = make_index (rules, into);

  for (guint i = into->len; i-- > 0;)
    {
      gconstpointer was = g_hash_table_lookup (before.elements, present.identities->pdata[i]);
      gconstpointer is = g_hash_table_lookup (after.elements, present.identities->pdata[i]);

      if (is == NULL && was != NULL)
        g_ptr_array_remove_index (into, i);
      else if (is != NULL && rules->merge != NULL)
        rules->merge (&into->pdata[i], was, is);
    }
  for (guint i = 0; i < changed->len; i++)
    if (!g_hash_table_contains (before.elements, after.identities->pdata[i])
        && !g_hash_table_contains (present.elements, after.identities->pdata[i]))
      g_ptr_array_add (into, rules->copy (changed->pdata[i]));
}
