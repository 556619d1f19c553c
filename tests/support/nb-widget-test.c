#include "support/nb-widget-test.h"

#include "app/board/nb-site-widget-private.h"
#include "app/explore/nb-explore-panels.h"

void
nb_widget_test_init (int *argc, char ***argv)
{
  /* The tests empty the app's folder, which must not be a person's real one. */
  if (g_getenv ("NIMBERS_PRIVATE_DESKTOP") == NULL)
    g_error ("Run this test through build-aux/private-desktop.");
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (argc, argv, NULL);
  nb_init_locale ();
  adw_init ();
}

void
nb_fixture_start (NbFixture *fixture)
{
  fixture->application = nb_application_new ();
  g_application_set_default (G_APPLICATION (fixture->application));
  g_application_set_flags (G_APPLICATION (fixture->application),
                           g_application_get_flags (G_APPLICATION (fixture->application))
                               | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (fixture->application), NULL, NULL));
  g_application_activate (G_APPLICATION (fixture->application));
  fixture->window = gtk_application_get_windows (GTK_APPLICATION (fixture->application))->data;
  nb_fixture_settle (fixture);
}

static int
exit_at_once (void)
{
  return EXIT_SUCCESS;
}

void
nb_fixture_stop (NbFixture *fixture)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->window), (gpointer *) &fixture->window);
  gtk_window_close (GTK_WINDOW (fixture->window));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (fixture->window);
  /* Only running an application shuts it down. */
  g_signal_connect (fixture->application, "handle-local-options", G_CALLBACK (exit_at_once), NULL);
  g_application_run (G_APPLICATION (fixture->application), 1,
                     (char *[]){ (char *) "nimbers", NULL });
  g_assert_finalize_object (fixture->application);
}

void
nb_fixture_restart (NbFixture *fixture)
{
  nb_fixture_stop (fixture);
  nb_fixture_start (fixture);
}

static void
set_up (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "nimbers", NULL);

  g_autoptr (GSettings) settings = g_settings_new (NB_APP_ID);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), NB_APP_ID, TRUE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (GStrv key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
  g_settings_set_string (settings, "view", "explore");
  nb_test_remove_tree (store);
  nb_fixture_start (fixture);
}

static void
tear_down (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_stop (fixture);
}

void
nb_widget_test_add (const char *path, void (*test) (NbFixture *fixture, gconstpointer data))
{
  g_test_add (path, NbFixture, NULL, set_up, test, tear_down);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
  return ++*(guint *) frames < 2;
}

void
nb_window_settle (GtkWidget *window)
{
  guint frames = 0;

  gtk_widget_add_tick_callback (window, count_frame, &frames, NULL);
  NB_WAIT_UNTIL (frames == 2);
}

void
nb_fixture_settle (NbFixture *fixture)
{
  nb_window_settle (fixture->window);
}

void
nb_fixture_shrink (NbFixture *fixture, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), width, height);
  while (gtk_widget_get_width (fixture->window) > width)
    nb_fixture_settle (fixture);
  nb_fixture_settle (fixture);
}

static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : gtk_widget_get_tooltip_text (widget);
}

static GtkWidget *
find (GtkWidget *widget, GType type, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (text == NULL ? G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
                   : g_strcmp0 (get_text (widget), text) == 0)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, type, text);
  return found;
}

gpointer
nb_widget_find (GtkWidget *widget, GType type)
{
  return find (widget, type, NULL);
}

gpointer
nb_fixture_find (NbFixture *fixture, GType type)
{
  GtkWidget *found = find (fixture->window, type, NULL);

  g_assert_nonnull (found);
  return found;
}

GtkWidget *
nb_widget_find_text (GtkWidget *widget, const char *text)
{
  return find (widget, G_TYPE_NONE, text);
}

GtkWidget *
nb_fixture_find_text (NbFixture *fixture, const char *text)
{
  return find (fixture->window, G_TYPE_NONE, text);
}

void
nb_fixture_wait_for_text (NbFixture *fixture, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;

  while (nb_fixture_find_text (fixture, text) == NULL)
    {
      if (g_get_monotonic_time () > deadline)
        g_error ("“%s” never appeared", text);
      nb_fixture_settle (fixture);
    }
}

void
nb_fixture_press (NbFixture *fixture, const char *text)
{
  GtkWidget *button;

  nb_fixture_wait_for_text (fixture, text);
  button = gtk_widget_get_ancestor (nb_fixture_find_text (fixture, text), GTK_TYPE_BUTTON);
  NB_WAIT_UNTIL (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
  nb_fixture_settle (fixture);
}

const NbTable *
nb_fixture_get_table (NbFixture *fixture)
{
  return nb_board_get_table (nb_fixture_find (fixture, NB_TYPE_BOARD));
}

gpointer
nb_widget_get_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

void
nb_widget_click (GtkWidget *widget, NbPoint point)
{
  g_signal_emit_by_name (nb_widget_get_controller (widget, GTK_TYPE_GESTURE_CLICK), "released", 1,
                         point.x, point.y);
}

void
nb_widget_drag (GtkWidget *widget, NbPoint from, NbPoint to)
{
  gpointer drag = nb_widget_get_controller (widget, GTK_TYPE_GESTURE_DRAG);

  g_signal_emit_by_name (drag, "drag-begin", from.x, from.y);
  g_signal_emit_by_name (drag, "drag-update", to.x - from.x, to.y - from.y);
  g_signal_emit_by_name (drag, "drag-end", to.x - from.x, to.y - from.y);
}

void
nb_widget_press_key (GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  gboolean handled;

  g_signal_emit_by_name (nb_widget_get_controller (widget, GTK_TYPE_EVENT_CONTROLLER_KEY),
                         "key-pressed", key, 0, modifiers, &handled);
}

GtkWidget *
nb_widget_find_site (GtkWidget *widget, guint site)
{
  return GTK_WIDGET (
      nb_table_view_get_site (NB_TABLE_VIEW (find (widget, NB_TYPE_TABLE_VIEW, NULL)), site));
}

NbPoint
nb_site_widget_locate (GtkWidget *site, NbPlace place)
{
  const NbSite *shown = NB_SITE_WIDGET (site)->site;

  return nb_rect_get_middle (
      nb_rect_shift (nb_site_locate (shown, place), -shown->bounds.x, -shown->bounds.y));
}

static GtkWidget *
focus_site (NbFixture *fixture, guint site)
{
  GtkWidget *widget;

  nb_fixture_settle (fixture);
  widget = nb_widget_find_site (fixture->window, site);
  gtk_widget_grab_focus (widget);
  return widget;
}

void
nb_fixture_click_place (NbFixture *fixture, guint site, NbPlace place)
{
  GtkWidget *widget = focus_site (fixture, site);

  nb_widget_click (widget, nb_site_widget_locate (widget, place));
}

void
nb_fixture_point_at_place (NbFixture *fixture, guint site, NbPlace place)
{
  gpointer motion =
      nb_widget_get_controller (focus_site (fixture, site), GTK_TYPE_EVENT_CONTROLLER_MOTION);
  NbPoint point = nb_site_widget_locate (nb_widget_find_site (fixture->window, site), place);

  g_signal_emit_by_name (motion, "motion", point.x, point.y);
}

void
nb_fixture_press_key (NbFixture *fixture, guint site, guint key)
{
  nb_widget_press_key (focus_site (fixture, site), key, 0);
}

void
nb_fixture_assert_board (NbFixture *fixture, const char *position)
{
  nb_assert_position (nb_fixture_get_table (fixture)->analysis->position, position);
}

void
nb_fixture_type (NbFixture *fixture, const char *text, gboolean enters)
{
  GtkWidget *field = gtk_window_get_focus (GTK_WINDOW (fixture->window));

  gtk_editable_set_text (GTK_EDITABLE (field), text);
  if (enters)
    g_signal_emit_by_name (field, "activate");
  nb_fixture_settle (fixture);
}

void
nb_fixture_answer (NbFixture *fixture, const char *text, const char *button)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (nb_test_get_last_window ());

  nb_window_settle (dialog);
  if (text != NULL)
    gtk_editable_set_text (
        GTK_EDITABLE (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (dialog))), text);
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (nb_widget_find_text (dialog, button), GTK_TYPE_BUTTON), "clicked");
  nb_fixture_settle (fixture);
}

void
nb_fixture_enter (NbFixture *fixture, const char *text)
{
  GtkWidget *entry = find (nb_fixture_find (fixture, NB_TYPE_POSITION_BAR), GTK_TYPE_ENTRY, NULL);

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

NbWorkspace *
nb_fixture_get_workspace (NbFixture *fixture)
{
  return nb_application_get_workspace (fixture->application);
}

GtkWidget *
nb_test_get_last_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) last =
      g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  return last;
}
