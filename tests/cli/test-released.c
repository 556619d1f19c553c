/* A program written against the first release must keep working. Later releases may add fields
 * and reword messages. */

#include "storage/nb-json.h"
#include "support/nb-test.h"

/* What that release left null may have been solved since. All that it knew must stay. */
static gboolean
fills_in (JsonNode *released, JsonNode *printed)
{
  if (printed == NULL || JSON_NODE_HOLDS_NULL (released))
    return printed != NULL;
  if (JSON_NODE_HOLDS_ARRAY (released) && JSON_NODE_HOLDS_ARRAY (printed))
    {
      JsonArray *old = json_node_get_array (released), *new = json_node_get_array (printed);
      gboolean fills = json_array_get_length (old) == json_array_get_length (new);

      for (guint i = 0; fills && i < json_array_get_length (old); i++)
        fills = fills_in (json_array_get_element (old, i), json_array_get_element (new, i));
      return fills;
    }
  if (JSON_NODE_HOLDS_OBJECT (released) && JSON_NODE_HOLDS_OBJECT (printed))
    {
      JsonObject *old = json_node_get_object (released), *new = json_node_get_object (printed);
      g_autoptr (GList) fields = json_object_get_members (old);
      gboolean fills = TRUE;

      for (GList *field = fields; fills && field != NULL; field = field->next)
        fills = fills_in (json_object_get_member (old, field->data),
                          json_object_get_member (new, field->data));
      return fills;
    }
  return json_node_equal (released, printed);
}

static void
assert_keeps (const char *input, const char *released_line, const char *line)
{
  g_autoptr (JsonObject) released = nb_json_parse (released_line, NULL);
  g_autoptr (JsonObject) printed = nb_json_parse (line, NULL);
  g_autoptr (GList) fields = json_object_get_members (released);
  gboolean was_unsolved = json_object_has_member (released, "unsolved");

  if (json_object_has_member (released, "error"))
    {
      g_assert_true (json_object_has_member (printed, "error"));
      return;
    }
  g_assert_cmpint (json_object_has_member (printed, "unsolved"), ==,
                   json_object_get_null_member (printed, "winning_moves"));
  for (GList *field = fields; field != NULL; field = field->next)
    {
      JsonNode *old = json_object_get_member (released, field->data);
      JsonNode *new = json_object_get_member (printed, field->data);

      if (!g_str_equal (field->data, "unsolved")
          && !(was_unsolved ? fills_in (old, new) : new != NULL &&json_node_equal (old, new)))
        g_error ("%s gave %s, and not %s", input, line, released_line);
    }
}

static void
test_solve_prints_the_same (void)
{
  g_autoptr (GPtrArray) rows = nb_test_read_table ("released.tsv");
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GBytes) input = NULL;
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (list, "%s\n", ((GStrv) rows->pdata[i])[0]);
  input = g_bytes_new (list->str, list->len);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "--memory", "32"), input, &output, &errors), ==, 2);

  lines = g_strsplit (g_strchomp (output), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    assert_keeps (((GStrv) rows->pdata[i])[0], ((GStrv) rows->pdata[i])[1], lines[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/released/solve-prints-the-same", test_solve_prints_the_same);
  return g_test_run ();
}
