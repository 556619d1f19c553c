/* A program of its own: with all the views as well, GLib outgrows its table of quarks and abandons
 * the old one, which LeakSanitizer reports. */

#include "support/nb-widget-test.h"

static void
test_dialogs_open (NbFixture *fixture, gconstpointer data)
{
  static const char *const actions[] = { "window.help", "window.shortcuts", "app.preferences",
                                         "app.about" };
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkWindow) dialog = NULL;

      gtk_widget_activate_action (fixture->window, actions[i], NULL);
      nb_fixture_settle (fixture);
      dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
      g_assert_true (gtk_window_get_transient_for (dialog) == GTK_WINDOW (fixture->window));
      gtk_window_destroy (dialog);
    }
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/dialogs/open", test_dialogs_open);
  return g_test_run ();
}
