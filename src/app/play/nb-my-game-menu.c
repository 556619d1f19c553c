#include "app/play/nb-my-game-menu.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "games/nb-notation.h"
#include "session/game/nb-saved-game.h"

#define NB_TYPE_MY_GAME_MENU (nb_my_game_menu_get_type ())
G_DECLARE_FINAL_TYPE (NbMyGameMenu, nb_my_game_menu, NB, MY_GAME_MENU, AdwBin)

struct _NbMyGameMenu
{
  AdwBin parent_instance;
  NbWorkspace *workspace;
  NbMyGame game;
};

G_DEFINE_FINAL_TYPE (NbMyGameMenu, nb_my_game_menu, ADW_TYPE_BIN)

/* Its name goes with it as a note. */
static NbMoveTree *
make_tree (NbMyGameMenu *self)
{
  g_autoptr (NbPosition) start = nb_position_parse_saved (self->game.start, NULL);
  NbMoveTree *tree = nb_move_tree_new (start);

  nb_step_set_note (tree->root, self->game.name);
  return tree;
}

static void
explore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbMyGameMenu *self = NB_MY_GAME_MENU (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  nb_exploration_replace (nb_workspace_get_exploration (self->workspace), make_tree (self), NULL);
  gtk_widget_activate_action (window, "window.show-view", "s", "explore");
  if (g_str_equal (action, "my-game.collect"))
    gtk_widget_activate_action (window, "game.collect", NULL);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), NB_MY_GAME_MENU (widget)->game.start);
  nb_widget_toast (widget, _ ("Game copied"));
}

static void
save_to (gpointer self, const char *path)
{
  g_autoptr (NbMoveTree) tree = make_tree (self);
  g_autoptr (GError) error = NULL;

  nb_file_format_save (&nb_game_file_format, tree, path, &error);
  nb_report_saving (self, path, error);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name =
      g_strconcat (NB_MY_GAME_MENU (widget)->game.name, NB_GAME_EXTENSION, NULL);

  nb_choose_file (widget, (NbFileRequest){ _ ("Save the Game"), g_strdelimit (name, "/", '-') },
                  save_to);
}

static void
append_for_game (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

void
nb_tile_add_my_game_menu (GtkWidget *tile, NbWorkspace *workspace, const char *id)
{
  NbMyGameMenu *self =
      g_object_new (NB_TYPE_MY_GAME_MENU, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  GtkWidget *cell = gtk_widget_get_parent (tile), *overlay = gtk_overlay_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = NULL;
  GtkWidget *button;

  self->workspace = workspace;
  self->game = *nb_my_games_find (nb_workspace_get_my_games (workspace), id);
  /* Translators: %s is the name of a game. */
  name = g_strdup_printf (_ ("More for %s"), self->game.name);
  append_for_game (menu, _ ("_Edit…"), "window.invent", id);
  g_menu_append (menu, _ ("Open in Explore"), "my-game.explore");
  g_menu_append (menu, _ ("Add to a Set"), "my-game.collect");
  g_menu_append (menu, _ ("Copy as Text"), "my-game.copy");
  g_menu_append (menu, _ ("Save as a File…"), "my-game.save");
  append_for_game (menu, _ ("Remove"), "games.remove", id);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                         menu, "tooltip-text", name, "css-classes",
                         (const char *[]){ "circular", "tile-menu", NULL }, NULL);
  nb_widget_set_accessible_name (button, name);
  adw_bin_set_child (ADW_BIN (self), button);
  g_object_ref (tile);
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (cell), overlay);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), tile);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self));
  g_object_unref (tile);
}

static void
nb_my_game_menu_class_init (NbMyGameMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "my-game.explore", NULL, explore);
  gtk_widget_class_install_action (widget_class, "my-game.collect", NULL, explore);
  gtk_widget_class_install_action (widget_class, "my-game.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "my-game.save", NULL, save);
}

static void
nb_my_game_menu_init (NbMyGameMenu *self)
{
}
