#include "app/play/nb-home-pages.h"

#include "app/play/nb-my-game-menu.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-path.h"
#include "session/play/nb-presets.h"

#define MEDALS_HEIGHT 32
#define MOST_TILES_IN_A_LINE 5

typedef enum
{
  MODE_MEDALS,
  MODE_FRIEND,
  MODE_CUSTOM,
} Mode;

struct _NbGallery
{
  NbView parent_instance;
  GtkDropDown *opponent;
  GtkDropDown *starter;
  GtkDropDown *ending;
  GtkDropDown *size;
  GtkBox *groups;
  GtkWidget *options;

  GPtrArray *positions; /* That the tiles show. After the presets comes the one from Explore. */
  NbPlay *play;
  NbWorkspace *workspace;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (NbGallery, nb_gallery, NB_TYPE_VIEW)

static Mode
get_mode (NbGallery *self)
{
  return g_settings_get_enum (self->settings, "play-mode");
}

/* An opponent, or NB_N_OPPONENTS for a friend. */
static guint
get_opponent (NbGallery *self)
{
  return get_mode (self) == MODE_FRIEND ? NB_N_OPPONENTS
                                        : g_settings_get_enum (self->settings, "opponent");
}

static void
add_medals (NbGallery *self, GtkWidget *tile, NbPreset *preset, gboolean continues)
{
  GtkWidget *medals = nb_medal_row_new (self->play, preset, MEDALS_HEIGHT);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "hexpand", FALSE, NULL);
  g_autofree char *next = g_strdup_printf (
      _ ("Next: %s"), nb_opponent_get_name (nb_path_find_challenge (self->play, preset).opponent));
  g_autofree char *words = g_strjoin ("\n", nb_element_get_text (preset, "text"),
                                      gtk_widget_get_tooltip_text (medals), NULL);

  nb_widget_set_accessible_description (tile, words);
  gtk_box_append (GTK_BOX (row), medals);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", continues ? _ ("Continue") : next,
                                "ellipsize", PANGO_ELLIPSIZE_START, "hexpand", TRUE, "xalign", 1.0,
                                "margin-top", MEDALS_HEIGHT / 4, "css-classes",
                                (const char *[]){ "footnote", NULL }, NULL));
  nb_tile_append (tile, row);
}

static NbOccasion
get_occasion (NbGallery *self, NbPreset *preset)
{
  return (
      NbOccasion){ g_intern_string (preset != NULL ? nb_preset_get_id (preset) : NB_EXPLORED_ID),
                   .is_for_medal = get_mode (self) == MODE_MEDALS && preset != NULL };
}

/* The match that a tile continues, or NULL. One with other options is not what the tile offers. */
static NbMatchFile *
find_unfinished (NbGallery *self, NbPreset *preset, const NbPosition *start)
{
  NbOccasion occasion = get_occasion (self, preset);
  gboolean is_friendly = !occasion.is_for_medal && get_opponent (self) == NB_N_OPPONENTS;
  g_autoptr (NbMatchFile) match = nb_play_find_unfinished (self->play, &occasion, is_friendly);

  if (match == NULL || occasion.is_for_medal)
    return g_steal_pointer (&match);
  return (is_friendly || match->opponent == get_opponent (self))
                 && ((preset != NULL && !nb_preset_is_fixed (preset))
                     || nb_position_equal (match->tree->root->position, start))
             ? g_steal_pointer (&match)
             : NULL;
}

static char *
describe_record (NbGallery *self, NbPreset *preset)
{
  const char *id = preset != NULL ? nb_preset_get_id (preset) : NB_EXPLORED_ID;

  return get_opponent (self) < NB_N_OPPONENTS
             ? nb_record_describe (nb_play_get_record (self->play, id, get_opponent (self)))
             : NULL;
}

static GtkWidget *
add_tile (NbGallery *self, GtkFlowBox *tiles, guint index, GRand *rand)
{
  NbPreset *preset = nb_preset_get (index);
  gboolean is_for_medal = get_mode (self) == MODE_MEDALS && preset != NULL;
  NbSize size = is_for_medal ? NB_SIZE_STANDARD : g_settings_get_enum (self->settings, "size");
  g_autoptr (NbPosition) usual =
      preset != NULL ? nb_preset_get_position (preset, size, rand)
                     : nb_position_ref (
                         nb_exploration_get_current (nb_workspace_get_exploration (self->workspace))
                             ->position);
  NbPosition *position = nb_position_with_ending (
      usual, get_mode (self) == MODE_MEDALS ? NB_ENDING_USUAL
                                            : g_settings_get_enum (self->settings, "ending"));
  g_autoptr (NbMatchFile) unfinished = find_unfinished (self, preset, position);
  g_autofree char *footnote = is_for_medal ? NULL
                                           : (unfinished != NULL ? g_strdup (_ ("Continue"))
                                                                 : describe_record (self, preset));
  GtkWidget *tile =
      nb_tile_add (tiles, unfinished != NULL ? unfinished->tree->current->position : position,
                   preset != NULL ? nb_preset_get_title (preset, is_for_medal ? NB_N_SIZES : size)
                                  : _ ("From Explore"),
                   preset != NULL ? nb_element_get_text (preset, "text")
                                  : _ ("The position that is now on the board in Explore."),
                   footnote != NULL ? footnote : "");

  if (is_for_medal)
    add_medals (self, tile, preset, unfinished != NULL);
  else
    nb_tile_set_badge (tile, nb_words_for_goal (position), position->misere ? "misere" : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "games.start");
  if (preset != NULL && nb_preset_is_own (preset) && !nb_view_is_for (self, NB_AUDIENCE_CLASS))
    nb_tile_add_my_game_menu (tile, self->workspace, nb_preset_get_id (preset));
  self->positions->pdata[index] = position;
  return tile;
}

static void
list_games (NbGallery *self, const char *focused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  GtkFlowBox *first, *tiles;
  GtkWidget *tile;
  const char *group = NULL;
  guint n_presets = 0;

  while (nb_preset_get (n_presets) != NULL)
    n_presets++;
  g_ptr_array_set_size (self->positions, 0);
  g_ptr_array_set_size (self->positions,
                        (int) n_presets + !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  nb_widget_unparent_children (self->groups);
  first = tiles = nb_tiles_add_group (self->groups, _ ("Games"), FALSE, 2, MOST_TILES_IN_A_LINE);
  for (guint i = 0; i < self->positions->len; i++)
    {
      if (i < n_presets && g_strcmp0 (nb_preset_get_group (nb_preset_get (i)), group) != 0)
        {
          group = nb_preset_get_group (nb_preset_get (i));
          tiles = group != NULL
                      ? nb_tiles_add_group (self->groups, _ (group), TRUE, 2, MOST_TILES_IN_A_LINE)
                      : first;
        }
      tile = add_tile (self, i < n_presets ? tiles : first, i, rand);
      if (get_occasion (self, nb_preset_get (i)).game == focused)
        nb_widget_focus_when_placed (tile);
    }
}

void
nb_gallery_show (NbGallery *self, const char *focused)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  list_games (self, focused);
  gtk_widget_set_visible (self->options, get_mode (self) != MODE_MEDALS);
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), get_mode (self) == MODE_CUSTOM);
  gtk_widget_set_visible (GTK_WIDGET (self->starter), get_opponent (self) < NB_N_OPPONENTS);
}

static void
update (NbGallery *self)
{
  nb_gallery_show (self, NULL);
}

static void
on_setting_changed (NbGallery *self, const char *key)
{
  static const char *const options[] = {
    "play-mode", "opponent", "starter", "ending", "size", NULL
  };

  if (g_strv_contains (options, key))
    update (self);
}

/* Coming back from a match, it turns to that game's tile. */
static void
on_mapped (NbGallery *self)
{
  NbMatch *match = nb_play_get_match (self->play);

  nb_gallery_show (self, match != NULL ? nb_match_get_occasion (match)->game : NULL);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NbSeat seats[] = { NB_SEAT_WINNING, NB_SEAT_FIRST, NB_SEAT_SECOND };
  NbGallery *self = NB_GALLERY (widget);
  NbPreset *preset = nb_preset_get (g_variant_get_uint32 (parameter));
  NbPosition *position = self->positions->pdata[g_variant_get_uint32 (parameter)];
  NbOccasion occasion = get_occasion (self, preset);
  g_autoptr (NbMatchFile) unfinished = find_unfinished (self, preset, position);
  gboolean friendly = get_opponent (self) == NB_N_OPPONENTS;

  if (unfinished != NULL)
    nb_play_continue (self->play, &occasion, unfinished->seat == NB_SEAT_BOTH);
  else if (!nb_position_can_move (position))
    nb_widget_toast (widget, _ ("That position has no move left to play."));
  else if (occasion.is_for_medal)
    nb_play_start_for_medal (self->play, occasion.game,
                             nb_path_find_challenge (self->play, preset).opponent);
  else
    nb_play_start (self->play, occasion.game, position,
                   friendly ? NB_SEAT_BOTH : seats[g_settings_get_enum (self->settings, "starter")],
                   friendly ? NB_OPPONENT_NIMBOT : get_opponent (self));
}

static void
remove_game (GtkWidget *widget, const char *action, GVariant *id)
{
  nb_my_games_remove (nb_workspace_get_my_games (NB_GALLERY (widget)->workspace),
                      g_variant_get_string (id, NULL));
  nb_view_offer_undo (widget, _ ("The game was removed."), "games.restore");
}

static void
restore_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_my_games_restore (nb_workspace_get_my_games (NB_GALLERY (widget)->workspace));
}

static void
nb_gallery_finalize (GObject *object)
{
  g_ptr_array_unref (NB_GALLERY (object)->positions);
  G_OBJECT_CLASS (nb_gallery_parent_class)->finalize (object);
}

static void
nb_gallery_class_init (NbGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_gallery_finalize;
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbGallery, opponent);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, starter);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, ending);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, size);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, groups);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, options);
  gtk_widget_class_install_action (widget_class, "games.start", "u", start);
  gtk_widget_class_install_action (widget_class, "games.remove", "s", remove_game);
  gtk_widget_class_install_action (widget_class, "games.restore", NULL, restore_game);
}

static void
nb_gallery_init (NbGallery *self)
{
  self->positions = nb_position_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_gallery_attach (NbGallery *self, NbWorkspace *workspace, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) mode = g_settings_create_action (settings, "play-mode");

  g_action_map_add_action (G_ACTION_MAP (actions), mode);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "gallery", G_ACTION_GROUP (actions));
  self->play = nb_workspace_get_play (workspace);
  self->workspace = workspace;
  self->settings = settings;
  nb_drop_down_bind (self->opponent, self->settings, "opponent");
  nb_drop_down_bind (self->starter, self->settings, "starter");
  nb_drop_down_bind (self->ending, self->settings, "ending");
  nb_drop_down_bind (self->size, self->settings, "size");
  nb_signal_listen (self->settings, "changed", on_setting_changed, self);
  nb_signal_listen (nb_workspace_get_my_games (workspace), "changed", update, self);
  nb_widget_watch_mapped (self, G_CALLBACK (on_mapped));
}
