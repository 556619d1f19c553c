#include "app/nb-application.h"

#include "app/nb-preferences.h"
#include "app/nb-window.h"
#include "rules/nb-notation.h"

#define EXIT_BAD_INPUT 2

struct _NbApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  NbWorker *worker;
  guint64 budget;
  NbExploration *exploration;
};

G_DEFINE_FINAL_TYPE (NbApplication, nb_application, ADW_TYPE_APPLICATION)

GSettings *
nb_application_get_settings (NbApplication *self)
{
  return self->settings;
}

NbWorker *
nb_application_get_worker (NbApplication *self)
{
  return self->worker;
}

NbExploration *
nb_application_get_exploration (NbApplication *self)
{
  return self->exploration;
}

guint64
nb_application_get_budget (NbApplication *self)
{
  return self->budget;
}

void
nb_application_set_budget (NbApplication *self, guint64 bytes)
{
  self->budget = bytes;
  nb_worker_set_budget (self->worker, bytes);
  g_signal_emit_by_name (self, "budget-changed");
}

static void
apply_budget_preference (NbApplication *self)
{
  guint mebibytes = g_settings_get_uint (self->settings, "memory-budget");

  nb_application_set_budget (self, mebibytes > 0 ? mebibytes * NB_MIB : nb_budget_get_default ());
}

/* A program that has not been installed finds its schema in the build tree. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = nb_find_in_build_tree ("data");
  g_autoptr (GSettingsSchemaSource) source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL)
                     : NULL;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, NB_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (NB_APP_ID);
}

static NbWindow *
present_window (NbApplication *self)
{
  GList *oldest = g_list_last (gtk_application_get_windows (GTK_APPLICATION (self)));
  NbWindow *window = oldest != NULL ? oldest->data : nb_window_new (self);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
explore (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NbApplication *self = data;
  g_autoptr (NbPosition) position =
      nb_position_parse (g_variant_get_string (parameter, NULL), NULL);

  if (position == NULL)
    return;
  nb_exploration_set_up (self->exploration, position);
  nb_window_show_view (present_window (self), "explore");
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      GTK_WINDOW (present_window (self)), "application-name", _ ("Nimbers"), "application-icon",
      NB_APP_ID, "version", NB_VERSION, "developer-name", _ ("The Nimbers developers"),
      "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Play and solve impartial games. Pyranim is a game by Yoav Binyamin and Evan Kniffen."),
      NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (
      g_object_new (NB_TYPE_PREFERENCES, "transient-for", present_window (self), NULL));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (self)) != NULL)
    gtk_window_destroy (windows->data);
}

static void
nb_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "explore", explore, "s" },
    { "about", show_about },
    { "preferences", show_preferences },
    { "quit", quit },
  };
  NbApplication *self = NB_APPLICATION (application);

  G_APPLICATION_CLASS (nb_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (NB_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", "<Control>w", NULL });

  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.preferences",
                                         (const char *[]){ "<Control>comma", NULL });

  self->settings = open_settings ();
  self->worker = nb_worker_new (0);
  g_signal_connect_object (self->settings, "changed::memory-budget",
                           G_CALLBACK (apply_budget_preference), self, G_CONNECT_SWAPPED);
  apply_budget_preference (self);
  self->exploration = nb_exploration_new (self->worker);
}

static void
nb_application_activate (GApplication *application)
{
  present_window (NB_APPLICATION (application));
}

/* Runs in the process that was launched, so that faults reach its terminal and exit status. */
static int
nb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **operands = NULL;
  g_autofree char *argument = NULL;
  g_autofree char *text = NULL;
  g_autoptr (NbPosition) position = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("nimbers %s\n", NB_VERSION);
      return EXIT_SUCCESS;
    }
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &operands))
    return -1;

  argument = g_strjoinv (" ", (GStrv) operands);
  position = nb_position_parse (argument, &error);
  if (position == NULL || !g_application_register (application, NULL, &error))
    {
      g_printerr ("nimbers: %s\n", error->message);
      return position == NULL ? EXIT_BAD_INPUT : EXIT_FAILURE;
    }

  text = nb_position_to_string (position);
  g_action_group_activate_action (G_ACTION_GROUP (application), "explore",
                                  g_variant_new_string (text));
  return -1;
}

static void
nb_application_shutdown (GApplication *application)
{
  NbApplication *self = NB_APPLICATION (application);

  g_clear_object (&self->exploration);
  g_clear_pointer (&self->worker, nb_worker_free);
  g_clear_object (&self->settings);
  G_APPLICATION_CLASS (nb_application_parent_class)->shutdown (application);
}

static void
nb_application_class_init (NbApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = nb_application_activate;
  application_class->handle_local_options = nb_application_handle_local_options;
  application_class->shutdown = nb_application_shutdown;
  application_class->startup = nb_application_startup;
  g_signal_new ("budget-changed", NB_TYPE_APPLICATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
nb_application_init (NbApplication *self)
{
  static const GOptionEntry options[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[POSITION]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("Play and solve impartial games. A position looks like “N3 + N5 + J0110 + P4”."));
}

NbApplication *
nb_application_new (void)
{
  return g_object_new (NB_TYPE_APPLICATION, "application-id", NB_APP_ID, NULL);
}
