#include "app/play/nb-play-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "paint/play/nb-medals.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-path.h"
#include "session/play/nb-presets.h"
#include "session/play/nb-puzzle-source.h"

#define MEDALS_WIDTH 75
#define MEDALS_HEIGHT 32
#define TILE_SPACING 12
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
  GtkFlowBox *puzzles;
  GtkBox *groups;
  GtkWidget *resume_button;
  GtkWidget *options;
  GtkLabel *daily, *packs, *endless;

  GPtrArray *positions; /* That the tiles show. After the presets comes the one from Explore. */
  NbPlay *play;
  NbExploration *exploration;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (NbGallery, nb_gallery, NB_TYPE_VIEW)

static Mode
get_mode (NbGallery *self)
{
  return g_settings_get_enum (self->settings, "play-mode");
}

/* A opponent, or NB_N_OPPONENTS for a friend. */
static guint
get_opponent (NbGallery *self)
{
  return get_mode (self) == MODE_FRIEND ? NB_N_OPPONENTS
                                        : g_settings_get_enum (self->settings, "opponent");
}

static void
add_medals (NbGallery *self, GtkWidget *tile, NbPreset *preset)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MEDALS_WIDTH,
                                  "content-height", MEDALS_HEIGHT, "halign", GTK_ALIGN_START,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "hexpand", FALSE, NULL);
  g_autofree char *next = g_strdup_printf (
      _ ("Next: %s"), nb_opponent_get_name (nb_path_find_challenge (self->play, preset).opponent));
  g_autoptr (GString) words = g_string_new (NULL);
  NbMedals medals = { NB_OPPONENT_NIBBLES, NB_N_OPPONENTS };

  for (NbOpponent opponent = NB_OPPONENT_NIBBLES; opponent < NB_N_OPPONENTS; opponent++)
    {
      NbMedal medal = nb_play_get_record (self->play, nb_preset_get_id (preset), opponent).medal;
      g_autofree char *line = nb_medal_describe (opponent, medal);

      medals.medals[opponent] = medal;
      g_string_append_printf (words, "%s%s", level > 0 ? "\n" : "", line);
    }
  nb_drawing_area_show (area, nb_medals_paint, &medals, sizeof medals);
  gtk_widget_set_tooltip_text (area, words->str);
  nb_widget_set_accessible_description (
      tile,
      g_string_prepend (g_string_prepend_c (words, '\n'), nb_element_get_text (preset, "text"))
          ->str);
  gtk_box_append (GTK_BOX (row), area);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", next, "ellipsize", PANGO_ELLIPSIZE_END,
                                "hexpand", TRUE, "xalign", 1.0, "margin-top", MEDALS_HEIGHT / 4,
                                "css-classes", (const char *[]){ "footnote", NULL }, NULL));
  nb_tile_append (tile, row);
}

static char *
describe_record (NbGallery *self, NbPreset *preset)
{
  const char *id = preset != NULL ? nb_preset_get_id (preset) : NB_EXPLORED_ID;

  return get_opponent (self) < NB_N_OPPONENTS
             ? nb_record_describe (nb_play_get_record (self->play, id, get_opponent (self)))
             : NULL;
}

static void
add_tile (NbGallery *self, GtkFlowBox *tiles, guint index, GRand *rand)
{
  NbPreset *preset = nb_preset_get (index);
  gboolean is_for_medal = get_mode (self) == MODE_MEDALS && preset != NULL;
  NbSize size = is_for_medal ? NB_SIZE_STANDARD : g_settings_get_enum (self->settings, "size");
  g_autoptr (NbPosition) usual =
      preset != NULL ? nb_preset_get_position (preset, size, rand)
                     : nb_position_ref (nb_exploration_get_current (self->exploration)->position);
  NbPosition *position = nb_position_with_ending (
      usual, get_mode (self) == MODE_MEDALS ? NB_ENDING_USUAL
                                            : g_settings_get_enum (self->settings, "ending"));
  g_autofree char *footnote = is_for_medal ? NULL : describe_record (self, preset);
  GtkWidget *tile =
      nb_tile_add (tiles, position,
                   preset != NULL ? nb_preset_get_title (preset, is_for_medal ? NB_N_SIZES : size)
                                  : _ ("From Explore"),
                   preset != NULL ? nb_element_get_text (preset, "text")
                                  : _ ("The position that is now on the board in Explore."),
                   footnote != NULL ? footnote : "");

  if (is_for_medal)
    add_medals (self, tile, preset);
  else
    nb_tile_set_badge (tile, nb_words_for_goal (position), position->misere ? "misere" : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "games.start");
  self->positions->pdata[index] = position;
}

/* @heading may be NULL. */
static GtkFlowBox *
add_group (NbGallery *self, const char *heading)
{
  GtkWidget *tiles =
      g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE,
                    "row-spacing", TILE_SPACING, "column-spacing", TILE_SPACING,
                    "max-children-per-line", MOST_TILES_IN_A_LINE, NULL);

  gtk_widget_add_css_class (tiles, "tiles");
  nb_list_pass_keys_on (tiles);
  nb_widget_set_accessible_name (tiles, heading != NULL ? _ (heading) : _ ("Games"));
  if (heading != NULL)
    gtk_box_append (self->groups, nb_text_new (_ (heading), "title-4"));
  gtk_box_append (self->groups, tiles);
  return GTK_FLOW_BOX (tiles);
}

static void
list_games (NbGallery *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  GtkFlowBox *first, *tiles;
  const char *group = NULL;
  guint n_presets = 0;

  while (nb_preset_get (n_presets) != NULL)
    n_presets++;
  g_ptr_array_set_size (self->positions, 0);
  g_ptr_array_set_size (self->positions,
                        (int) n_presets + !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  nb_widget_unparent_children (self->groups);
  first = tiles = add_group (self, NULL);
  for (guint i = 0; i < self->positions->len; i++)
    {
      if (i < n_presets && g_strcmp0 (nb_preset_get_group (nb_preset_get (i)), group) != 0)
        tiles = add_group (self, group = nb_preset_get_group (nb_preset_get (i)));
      add_tile (self, i < n_presets ? tiles : first, i, rand);
    }
}

static void
show_puzzles (NbGallery *self)
{
  g_autofree char *today = nb_puzzle_source_get_id (nb_puzzle_source_for_today ());
  g_autofree char *streak =
      g_strdup_printf (_ ("Streak %u · Best %u"), nb_play_get_streak (self->play),
                       nb_play_get_best_streak (self->play));
  g_autofree char *progress = NULL;
  guint n_solved = 0, n_puzzles = 0;

  for (guint i = 0; nb_preset_get (i) != NULL; i++)
    for (NbSize grade = NB_SIZE_SMALL; grade < NB_N_SIZES && nb_preset_is_fixed (nb_preset_get (i));
         grade++)
      {
        n_solved += nb_pack_count_solved (self->play, nb_preset_get (i), grade);
        n_puzzles += NB_PACK_LENGTH;
      }
  progress = g_strdup_printf (NB_NGETTEXT ("%u of %u is solved", "%u of %u are solved", n_solved),
                              n_solved, n_puzzles);
  nb_label_show (self->daily, nb_play_is_done (self->play, today)
                                  ? _ ("✓ Solved. Come back tomorrow!")
                                  : _ ("Find today’s winning move"));
  nb_label_show (self->packs, progress);
  nb_label_show (self->endless, streak);
}

static void
update (NbGallery *self)
{
  NbMatch *match = nb_play_get_match (self->play);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  list_games (self);
  show_puzzles (self);
  gtk_widget_set_visible (self->resume_button, match != NULL && !nb_match_is_over (match));
  gtk_widget_set_visible (self->options, get_mode (self) != MODE_MEDALS);
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), get_mode (self) == MODE_CUSTOM);
  gtk_widget_set_visible (GTK_WIDGET (self->starter), get_opponent (self) < NB_N_OPPONENTS);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NbSeat seats[] = { NB_SEAT_WINNING, NB_SEAT_FIRST, NB_SEAT_SECOND };
  NbGallery *self = NB_GALLERY (widget);
  NbPreset *preset = nb_preset_get (g_variant_get_uint32 (parameter));
  NbPosition *position = self->positions->pdata[g_variant_get_uint32 (parameter)];
  const char *id = preset != NULL ? nb_preset_get_id (preset) : NB_EXPLORED_ID;
  gboolean friendly = get_opponent (self) == NB_N_OPPONENTS;
  NbMatch *old = nb_play_get_match (self->play);
  gboolean interrupts = old != NULL && !nb_match_is_over (old) && nb_match_can_undo (old);

  if (!nb_position_can_move (position))
    {
      nb_widget_toast (widget, _ ("That position has no move left to play."));
      return;
    }
  if (get_mode (self) == MODE_MEDALS && preset != NULL)
    nb_play_start_for_medal (self->play, id, nb_path_find_challenge (self->play, preset).opponent);
  else
    nb_play_start (self->play, id, position,
                   friendly ? NB_SEAT_BOTH : seats[g_settings_get_enum (self->settings, "starter")],
                   friendly ? NB_OPPONENT_NIMBOT : get_opponent (self));
  gtk_widget_activate_action (widget, "play.begin", NULL);
  if (interrupts)
    nb_view_offer_undo (gtk_widget_get_ancestor (gtk_widget_get_parent (widget), NB_TYPE_VIEW),
                        _ ("Your unfinished game was replaced by the new one."), "play.bring-back");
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
  gtk_widget_class_bind_template_child (widget_class, NbGallery, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, groups);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, resume_button);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, options);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, daily);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, packs);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, endless);
  gtk_widget_class_install_action (widget_class, "games.start", "u", start);
}

static void
nb_gallery_init (NbGallery *self)
{
  self->positions = nb_position_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_list_pass_keys_on (self->puzzles);
}

void
nb_gallery_attach (NbGallery *self, NbPlay *play, NbExploration *exploration, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) mode = g_settings_create_action (settings, "play-mode");

  g_action_map_add_action (G_ACTION_MAP (actions), mode);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "gallery", G_ACTION_GROUP (actions));
  self->play = play;
  self->exploration = exploration;
  self->settings = settings;
  nb_drop_down_bind (self->opponent, self->settings, "opponent");
  nb_drop_down_bind (self->starter, self->settings, "starter");
  nb_drop_down_bind (self->ending, self->settings, "ending");
  nb_drop_down_bind (self->size, self->settings, "size");
  nb_signal_listen (self->settings, "changed", update, self);
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}
