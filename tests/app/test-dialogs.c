/* A program of its own: with all the views as well, GLib outgrows its table of quarks and abandons
 * the old one, which LeakSanitizer reports. */

#include "app/learn/nb-handouts.h"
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

/* The print dialog may leave any paper in the settings, under the printer's own name for it. */
static void
test_offers_the_paper_that_was_kept (NbFixture *fixture, gconstpointer data)
{
  static const struct
  {
    double width, height; /* In millimetres. */
    guint index, n_offered;
  } cases[] = { { 148.2, 209.9, 1, 4 }, { 297, 420, 4, 5 } };
  g_autoptr (GSettings) settings = g_settings_new (NB_APP_ID);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GtkPaperSize) paper = gtk_paper_size_new_custom ("tray", "Tray 2", cases[i].width,
                                                                  cases[i].height, GTK_UNIT_MM);
      g_autoptr (GtkDropDown) papers = g_object_ref_sink (g_object_new (GTK_TYPE_DROP_DOWN, NULL));

      g_settings_set_value (settings, "paper", gtk_paper_size_to_gvariant (paper));
      nb_print_setup_offer_papers (settings, papers);
      g_assert_cmpuint (gtk_drop_down_get_selected (papers), ==, cases[i].index);
      g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (papers)), ==,
                        cases[i].n_offered);
      g_assert_cmpfloat_with_epsilon (nb_print_setup_get_paper (settings).width,
                                      cases[i].width / 25.4 * 72, 0.1);

      gtk_drop_down_set_selected (papers, 2);
      g_assert_cmpfloat_with_epsilon (nb_print_setup_get_paper (settings).height, 11 * 72, 0.1);
    }
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/dialogs/open", test_dialogs_open);
  nb_widget_test_add ("/dialogs/offers-the-paper-that-was-kept",
                      test_offers_the_paper_that_was_kept);
  return g_test_run ();
}
