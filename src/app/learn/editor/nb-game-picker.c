#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "session/play/nb-presets.h"

#define WIDTH 860
#define HEIGHT 640
#define MOST_IN_A_LINE 5

typedef struct
{
  gpointer owner;
  void (*chosen) (gpointer owner, const NbPosition *position);
  NbPosition *position;
} Choice;

static void
free_choice (gpointer choice, GClosure *closure)
{
  nb_position_unref (((Choice *) choice)->position);
  g_free (choice);
}

static void
on_clicked (GtkWidget *tile, const Choice *choice)
{
  choice->chosen (choice->owner, choice->position);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (tile)));
}

static void
add_games (GtkFlowBox *tiles, Choice choice)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  NbPreset *preset;

  for (guint i = 0; (preset = nb_preset_get (i)) != NULL; i++)
    {
      GtkWidget *tile;

      if (!nb_preset_is_fixed (preset))
        continue;
      choice.position = nb_preset_get_position (preset, NB_SIZE_STANDARD, rand);
      tile = nb_tile_add (tiles, choice.position, nb_preset_get_title (preset, NB_N_SIZES), "", "");
      gtk_widget_set_tooltip_text (tile, nb_element_get_text (preset, "text"));
      g_signal_connect_data (tile, "clicked", G_CALLBACK (on_clicked),
                             g_memdup2 (&choice, sizeof choice), free_choice, 0);
    }
}

void
nb_game_picker_show (gpointer owner, void (*chosen) (gpointer owner, const NbPosition *position))
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (owner));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *groups = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *dialog = g_object_new (
      ADW_TYPE_WINDOW, "title", _ ("Choose a Game"), "modal", TRUE, "destroy-with-parent", TRUE,
      "transient-for", window, "default-width", MIN (WIDTH, gtk_widget_get_width (window)),
      "default-height", MIN (HEIGHT, gtk_widget_get_height (window)), "content", content, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_widget_add_css_class (groups, "sections");
  add_games (nb_tiles_add_group (GTK_BOX (groups), _ ("Choose a Game"), FALSE, 2, MOST_IN_A_LINE),
             (Choice){ owner, chosen });
  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (
      GTK_BOX (content),
      g_object_new (
          GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child",
          g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", groups, NULL), NULL));
  gtk_window_present (GTK_WINDOW (dialog));
}
