/* Builds the widget of every file in ui/, so that GTK checks each class, property, handler and
 * child that it names. */

#include "support/nb-widget-test.h"

/* G_TYPE_NONE for a file of plain objects. */
static GType
read_template_type (const char *path)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GRegex) regex = g_regex_new ("<template class=\"(\\w+)\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;
  GType type;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  if (!g_regex_match (regex, text, 0, &match))
    return G_TYPE_NONE;
  name = g_match_info_fetch (match, 1);
  type = gtk_builder_get_type_from_name (builder, name);
  if (type == G_TYPE_INVALID)
    g_error ("%s is a template for %s, which the app does not have", path, name);
  return type;
}

static void
test_template (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "ui", name, NULL);
  g_autofree char *resource = g_strconcat ("/org/nimbers/Nimbers/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkWidget) widget = NULL;
  GType type = read_template_type (path);

  g_resources_get_info (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, &error);
  g_assert_no_error (error);

  if (type == G_TYPE_NONE)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
      g_autoptr (GSList) objects = gtk_builder_get_objects (builder);

      for (GSList *object = objects; object != NULL; object = object->next)
        if (GTK_IS_WINDOW (object->data))
          gtk_window_destroy (object->data);
      return;
    }

  /* An abstract class's template is built as part of a subclass that adds nothing. */
  if (G_TYPE_IS_ABSTRACT (type))
    {
      g_autofree char *subclass = g_strconcat (g_type_name (type), "Plain", NULL);
      GTypeQuery query;

      g_type_query (type, &query);
      type = g_type_register_static_simple (type, subclass, query.class_size, NULL,
                                            query.instance_size, NULL, 0);
    }

  widget = g_object_ref_sink (g_object_new (type, NULL));
  if (GTK_IS_WINDOW (widget))
    gtk_window_destroy (GTK_WINDOW (widget));
}

/* Returns how many it added. @folder is within ui/, and empty or ends in a slash. */
static guint
add_tests (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "ui", folder, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *file; files != NULL && (file = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *name = g_strconcat (folder, file, NULL);
      g_autofree char *inner = g_strconcat (name, "/", NULL);
      g_autofree char *test = g_strconcat ("/templates/", name, NULL);

      if (g_str_has_suffix (name, ".ui"))
        g_test_add_data_func_full (test, g_strdup (name), test_template, g_free);
      count += g_str_has_suffix (name, ".ui") ? 1 : add_tests (inner);
    }
  return count;
}

int
main (int argc, char **argv)
{
  NbFixture fixture;
  guint count;
  int status;

  nb_widget_test_init (&argc, &argv);
  count = add_tests ("");
  g_assert_cmpuint (count, >, 30);

  nb_fixture_start (&fixture);
  status = g_test_run ();
  nb_fixture_stop (&fixture);
  return status;
}
