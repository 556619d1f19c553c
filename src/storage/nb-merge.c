#include "storage/nb-merge.h"

#include "storage/nb-json.h"

static void
merge_objects (const NbFileFormat *format, JsonObject *base, JsonObject *mine, JsonObject *theirs);

static gboolean
is_number (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_INT64;
}

static void
append_member (JsonObject *object, const char *name, JsonNode *member, gpointer identity)
{
  g_autofree char *text = is_number (member) ? NULL : json_to_string (member, FALSE);

  if (text != NULL)
    g_string_append_printf (identity, "%s:%s,", name, text);
}

/* An element that is there several times counts as several. */
static char *
identify (JsonNode *element, GHashTable *earlier)
{
  GString *identity = g_string_new (NULL);
  guint count;

  if (JSON_NODE_HOLDS_OBJECT (element))
    json_object_foreach_member (json_node_get_object (element), append_member, identity);
  count = GPOINTER_TO_UINT (g_hash_table_lookup (earlier, identity->str));
  g_hash_table_insert (earlier, g_strdup (identity->str), GUINT_TO_POINTER (count + 1));
  g_string_append_printf (identity, "%u", count);
  return g_string_free (identity, FALSE);
}

typedef struct
{
  GPtrArray *identities;
  GHashTable *elements; /* By identity. */
} Index;

static Index
make_index (JsonArray *list)
{
  g_autoptr (GHashTable) earlier = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Index index = { g_ptr_array_new_with_free_func (g_free),
                  g_hash_table_new (g_str_hash, g_str_equal) };

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      g_ptr_array_add (index.identities, identify (json_array_get_element (list, i), earlier));
      g_hash_table_insert (index.elements, index.identities->pdata[i],
                           json_array_get_element (list, i));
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

static JsonObject *
as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static JsonArray *
as_list (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static JsonArray *
merge_lists (const NbFileFormat *format, JsonArray *base, JsonArray *mine, JsonArray *theirs)
{
  g_auto (Index) old = make_index (base);
  g_auto (Index) own = make_index (mine);
  g_auto (Index) other = make_index (theirs);
  JsonArray *merged = json_array_new ();

  for (guint i = 0; i < other.identities->len; i++)
    {
      JsonNode *was = g_hash_table_lookup (old.elements, other.identities->pdata[i]);
      JsonNode *is = g_hash_table_lookup (own.elements, other.identities->pdata[i]);
      JsonNode *element = json_array_get_element (theirs, i);

      if (as_object (is) != NULL && as_object (element) != NULL)
        merge_objects (format, as_object (was), as_object (is), as_object (element));
      if (is != NULL || was == NULL)
        json_array_add_element (merged, json_node_ref (element));
    }
  for (guint i = 0; i < own.identities->len; i++)
    if (!g_hash_table_contains (old.elements, own.identities->pdata[i])
        && !g_hash_table_contains (other.elements, own.identities->pdata[i]))
      json_array_add_element (merged, json_node_copy (json_array_get_element (mine, i)));
  return merged;
}

static void
merge_member (
    const NbFileFormat *format, const char *name, JsonNode *base, JsonNode *mine, JsonObject *into)
{
  JsonNode *theirs = json_object_get_member (into, name);

  if (base != NULL && json_node_equal (base, mine))
    return;
  if (as_object (mine) != NULL && as_object (theirs) != NULL)
    merge_objects (format, as_object (base), as_object (mine), as_object (theirs));
  else if (as_list (mine) != NULL && as_list (theirs) != NULL)
    json_object_set_array_member (
        into, name, merge_lists (format, as_list (base), as_list (mine), as_list (theirs)));
  else if (theirs != NULL && is_number (mine) && is_number (theirs) && format->merge_number != NULL)
    json_object_set_int_member (
        into, name,
        format->merge_number (name, base != NULL && is_number (base) ? json_node_get_int (base) : 0,
                              json_node_get_int (mine), json_node_get_int (theirs)));
  else
    json_object_set_member (into, name, json_node_copy (mine));
}

static void
merge_objects (const NbFileFormat *format, JsonObject *base, JsonObject *mine, JsonObject *theirs)
{
  g_autoptr (GList) old = base != NULL ? json_object_get_members (base) : NULL;
  g_autoptr (GList) own = json_object_get_members (mine);

  for (GList *name = old; name != NULL; name = name->next)
    if (!json_object_has_member (mine, name->data))
      json_object_remove_member (theirs, name->data);
  for (GList *name = own; name != NULL; name = name->next)
    merge_member (format, name->data,
                  base != NULL ? json_object_get_member (base, name->data) : NULL,
                  json_object_get_member (mine, name->data), theirs);
}

char *
nb_merge (const NbFileFormat *format, const char *base, const char *mine, const char *theirs)
{
  g_autoptr (JsonObject) old = base != NULL ? nb_json_parse (base, NULL) : NULL;
  g_autoptr (JsonObject) own = nb_json_parse (mine, NULL);
  g_autoptr (JsonObject) merged = nb_json_parse (theirs, NULL);
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), merged);
  g_autofree char *text = NULL;

  merge_objects (format, old, own, merged);
  text = json_to_string (root, TRUE);
  return g_strconcat (text, "\n", NULL);
}
