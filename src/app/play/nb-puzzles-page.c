#include "app/play/nb-home-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "session/play/nb-puzzle-source.h"

#define MOST_TILES_IN_A_LINE 5

struct _NbPuzzlesPage
{
  AdwBin parent_instance;

  NbDailyCard *daily;
  GtkBox *groups;
  NbPlay *play;
  NbPreset *opened;
};

G_DEFINE_FINAL_TYPE (NbPuzzlesPage, nb_puzzles_page, ADW_TYPE_BIN)

static void
add_endless_run (NbPuzzlesPage *self, GtkFlowBox *tiles)
{
  g_autoptr (NbPosition) picture =
      nb_preset_get_position (nb_preset_find ("mixed"), NB_SIZE_LARGE, NULL);
  g_autofree char *streak =
      g_strdup_printf (_ ("Streak %u · Best %u"), nb_play_get_streak (self->play),
                       nb_play_get_best_streak (self->play));

  gtk_actionable_set_action_name (
      GTK_ACTIONABLE (
          nb_tile_add (tiles, picture, _ ("Endless Run"), _ ("They grow until you slip."), streak)),
      "play.puzzles");
}

static void
open_pack (GtkWidget *widget, const char *action, GVariant *game)
{
  NB_PUZZLES_PAGE (widget)->opened = nb_preset_find (g_variant_get_string (game, NULL));
  gtk_widget_activate_action_variant (widget, "play.pack", game);
}

static void
add_pack (NbPuzzlesPage *self, GtkFlowBox *tiles, NbPreset *preset)
{
  g_autoptr (NbPosition) picture = nb_preset_get_position (preset, NB_SIZE_STANDARD, NULL);
  guint n_solved = nb_preset_count_solved (self->play, preset);
  g_autofree char *progress =
      g_strdup_printf (NB_NGETTEXT ("%u of %u is solved", "%u of %u are solved", n_solved),
                       n_solved, NB_PUZZLES_OF_A_GAME);
  GtkWidget *tile =
      nb_tile_add (tiles, picture, nb_preset_get_title (preset, NB_N_SIZES), progress, "");

  nb_tile_append (tile, g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                      (double) n_solved / NB_PUZZLES_OF_A_GAME, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", nb_preset_get_id (preset));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "puzzles.open");
  if (preset == self->opened)
    nb_widget_focus_when_placed (tile);
}

static void
update (NbPuzzlesPage *self)
{
  GtkFlowBox *tiles;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nb_daily_card_show (self->daily, self->play);
  nb_widget_unparent_children (self->groups);
  tiles = nb_tiles_add_group (self->groups, _ ("More Puzzles"), TRUE, 2, MOST_TILES_IN_A_LINE);
  add_endless_run (self, tiles);
  for (guint i = 0; nb_preset_get (i) != NULL; i++)
    if (nb_preset_is_fixed (nb_preset_get (i)))
      add_pack (self, tiles, nb_preset_get (i));
  self->opened = NULL;
}

void
nb_puzzles_page_attach (NbPuzzlesPage *self, NbPlay *play)
{
  self->play = play;
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}

static void
nb_puzzles_page_class_init (NbPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_DAILY_CARD);
  gtk_widget_class_install_action (widget_class, "puzzles.open", "s", open_pack);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/puzzles-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlesPage, daily);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlesPage, groups);
}

static void
nb_puzzles_page_init (NbPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
