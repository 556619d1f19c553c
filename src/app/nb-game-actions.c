#include "app/nb-game-actions.h"

#include "app/learn/nb-learn-view.h"
#include "app/nb-file-chooser.h"
#include "app/nb-widgets.h"
#include "games/nb-notation.h"
#include "paint/print/nb-export.h"
#include "session/game/nb-opened-file.h"
#include "session/game/nb-saved-game.h"
#include "session/learn/nb-chapter.h"

typedef struct
{
  char *path;
  NbMoveTree *tree;
} Errand;

static NbExploration *
get_exploration (void)
{
  return nb_application_get_exploration (NB_APPLICATION_DEFAULT);
}

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->tree, nb_move_tree_free);
  g_free (errand->path);
  g_free (errand);
}

/* Takes over @tree. The app does not end before the errand has. */
static void
run_errand (NbWindow *window,
            const char *path,
            NbMoveTree *tree,
            GTaskThreadFunc work,
            GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, done, NULL);
  Errand errand = { g_strdup (path), tree };

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), free_errand);
  g_task_run_in_thread (task, work);
}

/* Returns the errand's path, or NULL if its window has been closed meanwhile. */
static const char *
end_errand (GObject *window, GAsyncResult *result)
{
  g_application_release (g_application_get_default ());
  return gtk_window_get_application (GTK_WINDOW (window)) != NULL
             ? ((Errand *) g_task_get_task_data (G_TASK (result)))->path
             : NULL;
}

static void
load_in_thread (GTask *task, gpointer window, gpointer errand, GCancellable *cancellable)
{
  GError *error = NULL;
  NbOpenedFile *opened = nb_opened_file_load (((Errand *) errand)->path, &error);

  if (opened != NULL)
    g_task_return_pointer (task, opened, (GDestroyNotify) nb_opened_file_free);
  else
    g_task_return_error (task, error);
}

static void
open_set (NbWindow *window, const char *path, GPtrArray *positions)
{
  g_autofree char *name = nb_set_name_from_path (path);
  g_autoptr (GError) error = NULL;
  NbChapter *set;

  if (positions->len > NB_MAX_SET_LENGTH)
    {
      nb_fail (&error, NB_ERROR_LIMIT, _ ("A challenge set holds at most 10000 positions."));
      nb_report_open_failure (window, path, error);
      return;
    }
  set =
      nb_classroom_add_set (nb_application_get_classroom (NB_APPLICATION_DEFAULT), name, positions);
  nb_learn_view_open (NB_LEARN_VIEW (nb_window_show_view (window, "learn")), set);
}

static void
on_loaded (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbOpenedFile) opened = g_task_propagate_pointer (G_TASK (result), &error);
  const char *path = end_errand (window, result);

  if (path == NULL)
    return;
  if (opened == NULL)
    {
      nb_report_open_failure (window, path, error);
      return;
    }
  if (opened->game == NULL)
    {
      open_set (NB_WINDOW (window), path, opened->positions);
      return;
    }
  nb_window_show_view (NB_WINDOW (window), "explore");
  nb_exploration_replace (get_exploration (), g_steal_pointer (&opened->game), path);
}

void
nb_window_open_file (NbWindow *window, const char *path)
{
  run_errand (window, path, NULL, load_in_thread, on_loaded);
}

static void
on_file_to_open (gpointer window, const char *path)
{
  nb_window_open_file (window, path);
}

static void
open_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_choose_file (widget, (NbFileRequest){ _ ("Open a Game or a Position List") }, on_file_to_open);
}

static void
open_earlier (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *folder =
      nb_autosave_get_path (nb_application_get_autosave (NB_APPLICATION_DEFAULT), NB_EARLIER_GAMES);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    nb_choose_file (widget, (NbFileRequest){ _ ("Earlier Games"), .folder = folder },
                    on_file_to_open);
  else
    nb_widget_toast (
        widget,
        _ ("There are no earlier games yet. A game is kept here when another takes its place."));
}

static void
save_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;

  if (nb_saved_game_write (errand->tree, errand->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);
  const char *path = end_errand (window, result);

  if (path == NULL)
    return;
  if (!saved)
    nb_exploration_set_path (get_exploration (), NULL);
  nb_report_saving (window, path, error);
}

static void
save_to (gpointer window, const char *path)
{
  run_errand (window, path, nb_move_tree_copy (nb_exploration_get_tree (get_exploration ())),
              save_in_thread, on_saved);
  nb_exploration_set_path (get_exploration (), path);
}

static void
save_as (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *path = nb_exploration_get_path (get_exploration ());
  /* Translators: the name of a new file. */
  g_autofree char *name = path != NULL ? g_filename_display_basename (path)
                                       : g_strconcat (_ ("Game"), NB_GAME_EXTENSION, NULL);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  nb_choose_file (widget, (NbFileRequest){ _ ("Save the Game"), name, folder }, save_to);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *path = nb_exploration_get_path (get_exploration ());

  if (path != NULL)
    save_to (widget, path);
  else
    save_as (widget, action, parameter);
}

static void
start_afresh (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_exploration_replace (
      get_exploration (),
      nb_move_tree_new (nb_exploration_get_current (get_exploration ())->position), NULL);
  nb_window_show_view (NB_WINDOW (widget), "explore");
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_exploration_bring_back (get_exploration ());
}

/* Says so when there is none. */
static const NbScene *
require_scene (gpointer window)
{
  NbBoard *board = nb_window_get_board (window);

  if (board == NULL)
    nb_widget_toast (window, _ ("No board is showing."));
  return board != NULL ? nb_board_get_scene (board) : NULL;
}

static void
export_to (gpointer window, const char *path)
{
  const NbScene *scene = require_scene (window);
  g_autoptr (GError) error = NULL;

  if (scene == NULL)
    return;
  nb_export_scene (path, scene, &error);
  nb_report_saving (window, path, error);
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name =
      g_strconcat (_ ("Board"), ".", g_variant_get_string (parameter, NULL), NULL);

  if (require_scene (widget) != NULL)
    nb_choose_file (widget, (NbFileRequest){ _ ("Export the Board"), name }, export_to);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbScene *scene = require_scene (widget);
  g_autofree char *text = scene != NULL ? nb_position_to_string (scene->analysis->position) : NULL;

  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  nb_widget_toast (widget, _ ("The position was copied."));
}

static void
collect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbScene *scene = require_scene (widget);
  guint count = scene != NULL
                    ? nb_classroom_collect (nb_application_get_classroom (NB_APPLICATION_DEFAULT),
                                            scene->analysis->position)
                          ->positions->len
                    : 0;
  g_autofree char *message =
      g_strdup_printf (NB_NGETTEXT ("My Challenges, in Learn, now has %u position.",
                                    "My Challenges, in Learn, now has %u positions.", count),
                       count);

  if (scene != NULL)
    nb_widget_toast (widget, message);
}

void
nb_window_open_text (NbWindow *window, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) position = nb_position_parse (text, &error);
  /* Translators: %s is a sentence that says what is wrong. */
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("That text is not a position. %s"), error->message)
                    : NULL;

  if (position == NULL)
    {
      nb_widget_toast (window, message);
      return;
    }
  nb_exploration_set_up (get_exploration (), position);
  nb_window_show_view (window, "explore");
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NbWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;
  if (text != NULL)
    nb_window_open_text (window, text);
  else
    nb_widget_toast (window, _ ("There is no text on the clipboard."));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  /* GTK 4.8 leaks when it is asked for what is not there. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, on_pasted, g_object_ref (widget));
  else
    nb_widget_toast (widget, _ ("There is no text on the clipboard."));
}

void
nb_game_actions_install (GtkWidgetClass *window_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType shift;
  } actions[] = {
    { "game.new", start_afresh, GDK_KEY_n },
    { "game.open", open_file, GDK_KEY_o },
    { "game.open-earlier", open_earlier },
    { "game.save", save, GDK_KEY_s },
    { "game.save-as", save_as, GDK_KEY_s, GDK_SHIFT_MASK },
    { "game.bring-back", bring_back },
    { "game.collect", collect, GDK_KEY_d },
    { "game.copy", copy, GDK_KEY_c },
    { "game.paste", paste, GDK_KEY_v },
  };

  gtk_widget_class_install_action (window_class, "game.export", "s", export);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (window_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (window_class, actions[i].key,
                                             GDK_CONTROL_MASK | actions[i].shift, actions[i].name,
                                             NULL);
    }
}
