#include "app/nb-window.h"
#include "support/nb-widget-test.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static void
test_remembers_size_and_view (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_shrink (fixture, 700, 500);
  nb_fixture_restart (fixture);
  g_assert_nonnull (nb_fixture_find_text (fixture, "Chapters"));
  g_assert_cmpint (gtk_widget_get_width (fixture->window), <=, 700);
}

static void
assert_controls_fit (GtkWidget *widget, GtkWidget *window)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, window, &bounds))
    return;
  if (GTK_IS_BUTTON (widget) || GTK_IS_LABEL (widget))
    {
      if (bounds.origin.x + bounds.size.width > 360)
        g_test_message ("“%s” in a %s is cut off",
                        GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "",
                        G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
      g_assert_cmpfloat (bounds.origin.x, >=, 0);
      g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_controls_fit (child, window);
}

static void
test_every_page_fits_a_phone (NbFixture *fixture, gconstpointer data)
{
  static const char *const tour[][2] = { { "Play", "Twin Hills" },
                                         { "Puzzles", "Daily Puzzle" },
                                         { "Trophies", "Opponents" },
                                         { "Free Play", "Marienbad" },
                                         { "Marienbad", "Skip" },
                                         { "Skip", "Your turn" },
                                         { "Learn", "Chapters" },
                                         { "Why It Works", "Check" },
                                         { "Lab", "Test the claim" },
                                         { "Dyck Words", "Mirror" },
                                         { "Isomorphism", "Classes" },
                                         { "Census", "Rescaled" },
                                         { "Conjectures", "Spread of Nimbers" },
                                         { "Sequences", "Table" },
                                         { "Explore", "Edit" } };

  nb_fixture_shrink (fixture, 360, 640);
  for (guint i = 0; i < G_N_ELEMENTS (tour); i++)
    {
      nb_fixture_settle (fixture);
      nb_fixture_press (fixture, tour[i][0]);
      nb_fixture_wait_for_text (fixture, tour[i][1]);
      nb_fixture_settle (fixture);
      assert_controls_fit (fixture->window, fixture->window);
    }
}

static void
test_opens_settings_of_version_1 (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *text =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "settings-1.ini", NULL));
  g_autofree char *path = nb_test_make_file ("settings.ini", text);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (NB_APP_ID, backend);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (file, "org/nimbers/Nimbers", NULL, NULL);
  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, *key);
      g_autofree char *saved = g_key_file_get_value (file, "org/nimbers/Nimbers", *key, NULL);
      g_autofree char *read = g_variant_print (value, TRUE);

      g_assert_cmpstr (read, ==, saved);
    }
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/window/remembers-size-and-view", test_remembers_size_and_view);
  nb_widget_test_add ("/window/every-page-fits-a-phone", test_every_page_fits_a_phone);
  nb_widget_test_add ("/window/opens-settings-of-version-1", test_opens_settings_of_version_1);
  return g_test_run ();
}
