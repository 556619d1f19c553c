/* The window's side of Invent a Game: where the dialog starts, and where its game goes. */

#include "app/invent/nb-invent-dialog.h"
#include "app/nb-window-private.h"
#include "core/nb-signals.h"
#include "session/invent/nb-invention.h"

static NbExploration *
get_exploration (NbViews *views)
{
  return nb_workspace_get_exploration (nb_views_get_workspace (views));
}

static gboolean
is_exploring (NbViews *views)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (
                        ADW_VIEW_STACK (adw_bin_get_child (ADW_BIN (views)))),
                    "explore")
         == 0;
}

/* The start of its first line. */
static char *
name_after_note (const char *note)
{
  g_autofree char *line = g_strndup (note, strcspn (note, "\n"));

  return g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), NB_LONGEST_GAME_NAME));
}

/* The name goes along as the note, unless that says more than a name. */
static void
on_explore (NbViews *views, NbPosition *position, NbInventDialog *dialog)
{
  g_autofree char *text = nb_position_to_string (position);
  g_autofree char *name = nb_invent_dialog_dup_name (dialog);
  g_autofree char *old_name = NULL;
  const NbStep *step;

  nb_views_open_text (views, text);
  step = nb_exploration_get_current (get_exploration (views));
  old_name = step->note != NULL ? name_after_note (step->note) : NULL;
  if (*name != '\0' && nb_position_equal (step->position, position)
      && g_strcmp0 (old_name, step->note) == 0)
    nb_exploration_set_note (get_exploration (views), name);
}

static void
on_keep (NbViews *views, NbPosition *position, NbInventDialog *dialog)
{
  g_autofree char *name = nb_invent_dialog_dup_name (dialog);
  const char *id = nb_my_games_keep (nb_workspace_get_my_games (nb_views_get_workspace (views)),
                                     g_object_get_data (G_OBJECT (dialog), "game"), name, position);

  gtk_widget_activate_action (GTK_WIDGET (views), "window.show-my-game", "s", id);
}

/* A long search in Explore would keep the dialog waiting for the worker. */
static void
share_worker (NbViews *views, GtkWidget *dialog)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (views)) && is_exploring (views))
    nb_live_analysis_set_paused (nb_exploration_get_live_analysis (get_exploration (views)),
                                 gtk_widget_get_mapped (dialog));
}

void
nb_views_invent (NbViews *views, const char *id)
{
  NbWorkspace *workspace = nb_views_get_workspace (views);
  const NbMyGame *game = nb_my_games_find (nb_workspace_get_my_games (workspace), id);
  const NbStep *step = nb_exploration_get_current (get_exploration (views));
  g_autofree char *name = game != NULL ? g_strdup (game->name) : NULL;
  g_autofree char *text = game != NULL ? g_strdup (game->start) : NULL;
  NbInventDialog *dialog;

  if (game == NULL && is_exploring (views) && nb_position_is_invention (step->position))
    {
      name = step->note != NULL ? name_after_note (step->note) : NULL;
      text = nb_position_to_string (step->position);
    }
  dialog =
      nb_invent_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (views))),
                            nb_workspace_get_worker (workspace), name != NULL ? name : "", text);
  g_object_set_data (G_OBJECT (dialog), "game", game != NULL ? (gpointer) game->id : NULL);
  nb_signal_listen (dialog, "explore", on_explore, views);
  nb_signal_listen (dialog, "keep", on_keep, views);
  g_signal_connect_object (dialog, "map", G_CALLBACK (share_worker), views,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (dialog, "unmap", G_CALLBACK (share_worker), views,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
nb_views_offer_inventing (NbViews *views)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (views))),
                                 "window.invent", !nb_views_are_for (views, NB_AUDIENCE_CLASS));
}
