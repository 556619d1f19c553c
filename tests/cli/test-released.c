/* A program written against the first release must keep working. Later releases may add fields
 * and reword messages. */

#include "storage/nb-json.h"
#include "support/nb-test.h"

static void
assert_keeps (const char *input, const char *released_line, const char *line)
{
  g_autoptr (JsonObject) released = nb_json_parse (released_line, NULL);
  g_autoptr (JsonObject) printed = nb_json_parse (line, NULL);
  g_autoptr (GList) fields = json_object_get_members (released);

  /* What was beyond that release may have been solved since. */
  if (json_object_has_member (released, "unsolved"))
    return;
  if (json_object_has_member (released, "error"))
    {
      g_assert_true (json_object_has_member (printed, "error"));
      return;
    }
  for (GList *field = fields; field != NULL; field = field->next)
    if (!json_object_has_member (printed, field->data)
        || !json_node_equal (json_object_get_member (released, field->data),
                             json_object_get_member (printed, field->data)))
      g_error ("%s gave %s, and not %s", input, line, released_line);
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
