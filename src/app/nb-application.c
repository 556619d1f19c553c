#include "app/nb-application.h"

#include "app/nb-settings.h"
#include "app/nb-window.h"
#include "games/nb-notation.h"
#include "storage/nb-position-list.h"

#include "storage/nb-whole-file.h"
#include <glib-unix.h>

#define EXIT_BAD_INPUT 2

struct _NbApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  NbWorkspace *workspace;
  guint stop_signals[2];
};

G_DEFINE_FINAL_TYPE (NbApplication, nb_application, ADW_TYPE_APPLICATION)

GSettings *
nb_application_get_settings (NbApplication *self)
{
  return self->settings;
}

NbWorkspace *
nb_application_get_workspace (NbApplication *self)
{
  return self->workspace;
}

static guint64
read_budget_preference (NbApplication *self)
{
  guint mebibytes = g_settings_get_uint (self->settings, "memory-budget");

  return mebibytes > 0 ? mebibytes * NB_MIB : nb_budget_get_default ();
}

static void
apply_budget_preference (NbApplication *self)
{
  nb_workspace_set_budget (self->workspace, read_budget_preference (self));
}

static NbWindow *
present_window (NbApplication *self)
{
  GList *oldest = g_list_last (gtk_application_get_windows (GTK_APPLICATION (self)));
  NbWindow *window = oldest != NULL
                         ? oldest->data
                         : nb_window_new (GTK_APPLICATION (self), self->workspace, self->settings);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
explore (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  nb_window_open_text (present_window (data), g_variant_get_string (parameter, NULL));
}

static void
open_uri (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (parameter, NULL), NULL, NULL);

  if (path != NULL)
    nb_window_open_file (present_window (data), path);
}

static void
join_class (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (parameter, NULL), NULL, NULL);

  if (path != NULL)
    nb_window_join_class (present_window (data), path);
}

static gboolean
is_view (const char *name)
{
  return g_strv_contains ((const char *[]){ "explore", "play", "learn", "lab", NULL }, name);
}

static void
show_view (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (is_view (g_variant_get_string (parameter, NULL)))
    nb_window_show_view (present_window (data), g_variant_get_string (parameter, NULL));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      GTK_WINDOW (present_window (self)), "application-name", _ ("Nimbers"), "application-icon",
      NB_APP_ID, "version", NB_VERSION, "developer-name", _ ("The Nimbers developers"),
      /* Translators: say here if the translation was made by a machine. */
      "translator-credits", _ ("translator-credits"), "license-type", GTK_LICENSE_MIT_X11,
      "comments",
      _ ("Play and solve impartial games. Pyranim is a game by Yoav Binyamin and Evan Kniffen."),
      NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NbApplication *self = data;

  gtk_window_present (
      nb_preferences_new (GTK_WINDOW (present_window (self)), self->settings,
                          nb_worker_get_budget (nb_workspace_get_worker (self->workspace))));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GList *oldest = g_list_last (gtk_application_get_windows (self));

  if (oldest != NULL)
    gtk_window_close (oldest->data);
}

/* Quitting properly also saves the changes that the autosave has not written yet. */
static gboolean
on_stop_signal (gpointer self)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (self)) != NULL)
    gtk_window_destroy (windows->data);
  return G_SOURCE_CONTINUE;
}

static void
nb_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "explore", explore, "s" },         { "open", open_uri, "s" },
    { "join-class", join_class, "s" },   { "about", show_about },
    { "preferences", show_preferences }, { "quit", quit },
    { "show-view", show_view, "s" },
  };
  NbApplication *self = NB_APPLICATION (application);

  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "nimbers", NULL);

  G_APPLICATION_CLASS (nb_application_parent_class)->startup (application);
  nb_localise_library ("gtk40");
  nb_localise_library ("libadwaita");
  gtk_window_set_default_icon_name (NB_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", "<Control>w", NULL });

  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.preferences",
                                         (const char *[]){ "<Control>comma", NULL });

  self->settings = nb_settings_open ();

  g_signal_connect_object (self->settings, "changed::memory-budget",
                           G_CALLBACK (apply_budget_preference), self, G_CONNECT_SWAPPED);
  self->workspace = nb_workspace_new (folder, read_budget_preference (self));
  self->stop_signals[0] = g_unix_signal_add (SIGINT, on_stop_signal, self);
  self->stop_signals[1] = g_unix_signal_add (SIGTERM, on_stop_signal, self);
}

static void
nb_application_activate (GApplication *application)
{
  present_window (NB_APPLICATION (application));
}

/* Finds the action that opens @argument. A file is only checked for being there. */
static GVariant *
read_argument (const char *argument, const char **action, GError **error)
{
  g_autoptr (NbPosition) position = nb_position_parse_argument (argument, error);
  g_autofree char *path = nb_path_from_argument (argument);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) readable =
      position == NULL && *error == NULL ? nb_file_open (path, error) : NULL;

  *action = position != NULL ? "explore" : "open";
  if (position != NULL)
    return g_variant_new_take_string (nb_position_to_string (position));
  return readable != NULL ? g_variant_new_take_string (g_file_get_uri (file)) : NULL;
}

/* A class folder that cannot be reached now is not an error. The work is handed in later. */
static GVariant *
read_class_folder (const char *argument, GError **error)
{
  g_autofree char *path = nb_path_from_argument (argument);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (*argument != '\0' && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_variant_new_take_string (g_file_get_uri (folder));
  nb_fail (error, NB_ERROR_PARSE, _ ("--class needs a folder."));
  return NULL;
}

/* Finds the action that the command line asks for. Returns NULL if there is none, or for a fault.
 */
static GVariant *
read_request (GVariantDict *options, const char **action, GError **error)
{
  g_autofree const char **operands = NULL;
  g_autofree char *argument =
      g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &operands)
          ? g_strjoinv (" ", (GStrv) operands)
          : NULL;
  const char *folder;

  *action = "join-class";
  if (!g_variant_dict_lookup (options, "class", "^&ay", &folder))
    return argument != NULL ? read_argument (argument, action, error) : NULL;
  if (argument == NULL)
    return read_class_folder (folder, error);
  nb_fail (error, NB_ERROR_PARSE, _ ("--class cannot go with a position or a file."));
  return NULL;
}

/* Runs in the process that was launched, so that faults reach its terminal and exit status. */
static int
nb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *action, *view = NULL;
  GVariant *target = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("nimbers %s\n", NB_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "view", "&s", &view) && !is_view (view))
    nb_fail (&error, NB_ERROR_PARSE, _ ("--view takes explore, play, learn or lab."));
  else
    target = read_request (options, &action, &error);
  if (error == NULL && (target != NULL || view != NULL)
      && g_application_register (application, NULL, &error))
    {
      if (target != NULL)
        g_action_group_activate_action (G_ACTION_GROUP (application), action, target);
      if (view != NULL)
        g_action_group_activate_action (G_ACTION_GROUP (application), "show-view",
                                        g_variant_new_string (view));
    }
  if (error == NULL)
    return -1;
  g_printerr ("nimbers: %s\n", error->message);
  return target == NULL ? EXIT_BAD_INPUT : EXIT_FAILURE;
}

static void
nb_application_shutdown (GApplication *application)
{
  NbApplication *self = NB_APPLICATION (application);

  for (guint i = 0; i < G_N_ELEMENTS (self->stop_signals); i++)
    g_clear_handle_id (&self->stop_signals[i], g_source_remove);
  g_clear_pointer (&self->workspace, nb_workspace_free);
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
}

static void
nb_application_init (NbApplication *self)
{
  static const GOptionEntry options[] = {
    { "class", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      N_ ("Work as a pupil of the class that shares this folder"), N_ ("FOLDER") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { "view", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open explore, play, learn or lab"),
      N_ ("VIEW") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[POSITION | FILE]") },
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
