#include "app/nb-window-private.h"

#include "app/explore/nb-explore-view.h"
#include "app/learn/nb-learn-view.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-shelf-dialog.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "paint/figures/nb-figures.h"
#include "paint/print/nb-export.h"
#include "session/game/nb-saved-game.h"
#include "session/learn/nb-chapter.h"
#include "session/nb-opened-file.h"

/* The preview is drawn on the main thread. */
#define MOST_PIECES_IN_A_FIGURE 1000

static NbExploration *
get_exploration (gpointer views)
{
  return nb_workspace_get_exploration (nb_views_get_workspace (views));
}

typedef struct
{
  NbMoveTree *game;
  NbChapter *set;
  char *notice; /* Of what was ignored. */
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_pointer (&opening->game, nb_move_tree_free);
  g_clear_pointer (&opening->set, nb_chapter_unref);
  g_free (opening->notice);
  g_free (opening);
}

static gboolean
load (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  g_autoptr (NbOpenedFile) opened = nb_opened_file_new (path, effort->cancellable, error);
  Opening *opening = data;

  if (opened != NULL && opened->game != NULL)
    opening->game = g_steal_pointer (&opened->game);
  else if (opened != NULL)
    opening->set = nb_opened_file_read_set (opened, path, NB_MAX_SET_LENGTH, error);
  if (*error == NULL && opened != NULL)
    opening->notice = nb_omissions_describe (opened->omissions, path);
  return *error == NULL;
}

/* The banner about the file before goes, since that may be this file before it was mended. */
static void
show_omissions (gpointer views, const char *notice)
{
  g_autoptr (GtkWidget) old = g_object_steal_data (views, "omissions");

  if (old != NULL && gtk_widget_get_parent (old) != NULL)
    nb_notices_remove (old);
  if (notice != NULL)
    g_object_set_data_full (views, "omissions",
                            g_object_ref (nb_notices_add_warning (views, notice, TRUE)),
                            g_object_unref);
}

static void
on_loaded (gpointer views, gpointer data, const char *path, const GError *error)
{
  Opening *opening = data;

  show_omissions (views, opening->notice);
  if (error != NULL)
    nb_report_open_failure (views, path, error);
  else if (opening->game != NULL)
    {
      nb_views_show (views, "explore");
      nb_exploration_replace (get_exploration (views), g_steal_pointer (&opening->game), path);
    }
  else
    {
      NbChapter *set = nb_classroom_add_set (
          nb_workspace_get_classroom (nb_views_get_workspace (views)), opening->set);

      nb_learn_view_open (NB_LEARN_VIEW (nb_views_show (views, "learn")), set);
    }
}

/* Whether the window is outside class mode. If it is not, this tells the user. */
static gboolean
is_free (NbViews *views)
{
  if (nb_views_are_for (views, NB_AUDIENCE_CLASS))
    nb_widget_toast (views, _ ("Nothing else can be opened during a class."));
  return !nb_views_are_for (views, NB_AUDIENCE_CLASS);
}

void
nb_views_open_file (NbViews *views, const char *path)
{
  static const NbErrandKind kind = { load, on_loaded, free_opening };

  if (is_free (views))
    nb_errand_run (views, &kind, g_new0 (Opening, 1), path, NULL);
}

static void
on_file_to_open (gpointer views, const char *path)
{
  nb_views_open_file (views, path);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  nb_choose_file (views, (NbFileRequest){ _ ("Open a Game, a Set or a Position List") },
                  on_file_to_open);
}

static void
on_earlier_game (gpointer views, const NbShelvedGame *game)
{
  nb_views_show (views, "explore");
  nb_exploration_replace (get_exploration (views), nb_move_tree_copy (game->tree), NULL);
}

static void
open_earlier (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  g_autofree char *folder = nb_autosave_get_path (
      nb_workspace_get_autosave (nb_views_get_workspace (views)), NB_EARLIER_GAMES);

  nb_shelf_dialog_show (
      views, folder,
      (NbShelfRequest){
          _ ("Earlier Games"),
          _ ("There are no earlier games yet. A game is kept here when another takes its place."),
          .explore = on_earlier_game });
}

static gboolean
write_tree (gpointer tree, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  return nb_saved_game_write (tree, path, error);
}

static void
on_saved (gpointer views, gpointer tree, const char *path, const GError *error)
{
  if (error != NULL)
    nb_exploration_set_path (get_exploration (views), NULL);
  nb_report_saving (views, path, error);
}

static void
save_to (gpointer views, const char *path)
{
  static const NbErrandKind kind = { write_tree, on_saved, (GDestroyNotify) nb_move_tree_free,
                                     .is_vital = TRUE };

  nb_errand_run (views, &kind,
                 nb_move_tree_copy (nb_exploration_get_tree (get_exploration (views))), path, NULL);
  nb_exploration_set_path (get_exploration (views), path);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  const char *path = nb_exploration_get_path (get_exploration (views));
  /* Translators: the name of a new file. */
  g_autofree char *name = path != NULL ? g_filename_display_basename (path)
                                       : g_strconcat (_ ("Game"), NB_GAME_EXTENSION, NULL);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  nb_choose_file (views, (NbFileRequest){ _ ("Save the Game"), name, folder }, save_to);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  const char *path = nb_exploration_get_path (get_exploration (views));

  if (path != NULL)
    save_to (views, path);
  else
    save_as (action, parameter, views);
}

static void
start_afresh (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  nb_exploration_replace (
      get_exploration (views),
      nb_move_tree_new (nb_exploration_get_current (get_exploration (views))->position), NULL);
  nb_views_show (NB_VIEWS (views), "explore");
}

static void
bring_back (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  nb_exploration_bring_back (get_exploration (views));
}

/* Returns the table that is showing. If there is none, this tells the user. */
static const NbTable *
require_table (gpointer views)
{
  NbBoard *board = nb_views_get_board (views);

  if (board == NULL)
    nb_widget_toast (views, _ ("No board is showing."));
  return board != NULL ? nb_board_get_table (board) : NULL;
}

typedef struct
{
  NbAnalysis *analysis;
  NbReveal reveal;
} Export;

static void
free_export (gpointer export)
{
  nb_analysis_unref (((Export *) export)->analysis);
  g_free (export);
}

static gboolean
write_picture (gpointer data, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  const Export *export = data;

  return nb_export_table (path, export->analysis, export->reveal, effort, error);
}

void
nb_views_export (NbViews *views, const char *path)
{
  static const NbErrandKind kind = { write_picture, NULL, free_export };
  const NbTable *table = require_table (views);

  if (table != NULL)
    nb_errand_run (
        views, &kind,
        g_memdup2 (&(Export){ nb_analysis_ref (table->analysis), table->reveal }, sizeof (Export)),
        path, NULL);
}

static void
export_to (gpointer views, const char *path)
{
  nb_views_export (views, path);
}

static void
export_board (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  g_autofree char *name =
      g_strconcat (_ ("Board"), ".", g_variant_get_string (parameter, NULL), NULL);

  if (require_table (views) != NULL)
    nb_choose_file (
        views,
        (NbFileRequest){ _ ("Export the Board"), name, .other_extensions = nb_picture_extensions },
        export_to);
}

static void
export_figure (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  const NbTable *table = require_table (views);
  g_autoptr (NbFigure) figure = NULL;
  g_autoptr (GError) error = NULL;

  if (table == NULL)
    return;
  if (!nb_table_check_size (table->analysis->position->start, MOST_PIECES_IN_A_FIGURE, &error))
    {
      nb_widget_toast (views, error->message);
      return;
    }
  figure = nb_board_figure_new (table->analysis->position, table->analysis);
  /* Outside Explore, an export must not give the answers away. */
  if (!NB_IS_EXPLORE_VIEW (nb_views_get_current (views)))
    figure->offered &= NB_MARK_CAPTIONS;
  nb_export_dialog_present (views, figure, _ ("Board"), figure->offered);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  const NbTable *table = require_table (views);
  g_autofree char *text = table != NULL ? nb_position_to_string (table->analysis->position) : NULL;

  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (views), text);
  nb_widget_toast (views, _ ("The position was copied."));
}

static void
collect (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  const NbTable *table = require_table (views);
  guint count =
      table != NULL ? nb_chapter_get_length (nb_classroom_collect (
          nb_workspace_get_classroom (nb_views_get_workspace (views)), table->analysis->position))
                    : 0;
  g_autofree char *message =
      g_strdup_printf (NB_NGETTEXT ("My Challenges, in Learn, now has %u position.",
                                    "My Challenges, in Learn, now has %u positions.", count),
                       count);

  if (table != NULL)
    nb_widget_toast (views, message);
}

void
nb_views_open_text (NbViews *views, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) position = nb_position_parse (text, &error);
  /* Translators: %s is a sentence that says what is wrong. */
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("That text is not a position. %s"), error->message)
                    : NULL;

  if (position == NULL)
    {
      nb_widget_toast (views, message);
      return;
    }
  if (!is_free (views))
    return;
  nb_exploration_set_up (get_exploration (views), position);
  nb_views_show (views, "explore");
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NbViews) views = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!nb_widget_is_in_open_window (views))
    return;
  if (text != NULL)
    nb_views_open_text (views, text);
  else
    nb_widget_toast (views, _ ("There is no text on the clipboard."));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer views)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (views);

  /* GTK 4.8 leaks when it is asked for what is not there. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, on_pasted, g_object_ref (views));
  else
    nb_widget_toast (views, _ ("There is no text on the clipboard."));
}

static const struct
{
  GActionEntry entry;
  guint key;
  GdkModifierType shift;
} actions[] = {
  { { "new", start_afresh }, GDK_KEY_n },
  { { "open", open_file }, GDK_KEY_o },
  { { "open-earlier", open_earlier } },
  { { "save", save }, GDK_KEY_s },
  { { "save-as", save_as }, GDK_KEY_s, GDK_SHIFT_MASK },
  { { "bring-back", bring_back } },
  { { "export", export_board, "s" } },
  { { "export-figure", export_figure } },
  { { "collect", collect }, GDK_KEY_d },
  { { "copy", copy }, GDK_KEY_c },
  { { "paste", paste }, GDK_KEY_v },
};

/* In class mode only the exports stay, since the other actions lead to Explore or to notation. */
static void
follow_audience (GActionMap *group, NbViews *views)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (group, actions[i].entry.name)),
        !nb_views_are_for (views, NB_AUDIENCE_CLASS)
            || g_str_has_prefix (actions[i].entry.name, "export"));
}

GSimpleActionGroup *
nb_game_actions_new (NbViews *views)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (group), &actions[i].entry, 1, views);
  nb_signal_listen (views, "audience-changed", follow_audience, group);
  return group;
}

void
nb_game_actions_add_bindings (GtkWidgetClass *window_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autofree char *name = g_strconcat ("game.", actions[i].entry.name, NULL);

      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (window_class, actions[i].key,
                                             GDK_CONTROL_MASK | actions[i].shift, name, NULL);
    }
}
