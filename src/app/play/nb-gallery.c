#include "app/play/nb-gallery.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-toast.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-presets.h"

struct _NbGallery
{
  NbView parent_instance;
  GtkDropDown *opponent;
  GtkDropDown *starter;
  GtkDropDown *ending;
  GtkDropDown *size;
  GtkFlowBox *tiles;
  GtkWidget *resume_button;
  GArray *presets;
  NbPlay *play;
  NbExploration *exploration;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (NbGallery, nb_gallery, NB_TYPE_VIEW)

/* A level, or NB_N_LEVELS for a friend. */
static guint
get_opponent (NbGallery *self)
{
  return g_settings_get_enum (self->settings, "opponent");
}

static void
add_preset (NbGallery *self, guint index)
{
  const NbPreset *preset = &g_array_index (self->presets, NbPreset, index);
  g_autofree char *record =
      get_opponent (self) < NB_N_LEVELS
          ? nb_record_describe (nb_play_get_record (self->play, preset->id, get_opponent (self)))
          : NULL;
  GtkWidget *tile = nb_tile_add (self->tiles, preset->position, preset->title, preset->rule,
                                 record != NULL ? record : "");

  nb_tile_set_badge (tile, nb_words_for_goal (preset->position),
                     preset->position->misere ? "misere" : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "gallery.start");
}

static void
update (NbGallery *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  NbMatch *match = nb_play_get_match (self->play);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->presets, g_array_unref);
  self->presets = nb_presets_list (g_settings_get_enum (self->settings, "size"),
                                   g_settings_get_enum (self->settings, "ending"),
                                   nb_exploration_get_current (self->exploration)->position, rand);
  nb_tiles_clear (self->tiles);
  /* The last one comes from Explore. */
  for (guint i = 0; i < self->presets->len - nb_view_is_for (self, NB_AUDIENCE_CLASS); i++)
    add_preset (self, i);

  gtk_widget_set_visible (self->resume_button, match != NULL && !nb_match_is_over (match));
  gtk_widget_set_sensitive (GTK_WIDGET (self->starter), get_opponent (self) < NB_N_LEVELS);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NbSeat seats[] = { NB_SEAT_WINNING, NB_SEAT_FIRST, NB_SEAT_SECOND };
  NbGallery *self = NB_GALLERY (widget);
  const NbPreset *preset =
      &g_array_index (self->presets, NbPreset, g_variant_get_uint32 (parameter));
  gboolean friendly = get_opponent (self) == NB_N_LEVELS;
  NbMatch *old = nb_play_get_match (self->play);
  gboolean interrupts = old != NULL && !nb_match_is_over (old) && nb_match_can_undo (old);

  if (!nb_position_can_move (preset->position))
    {
      nb_widget_toast (widget, _ ("That position has no move left to play."));
      return;
    }
  nb_play_start (self->play, preset->id, preset->position,
                 friendly ? NB_SEAT_BOTH : seats[g_settings_get_enum (self->settings, "starter")],
                 friendly ? NB_LEVEL_PERFECT : get_opponent (self));
  gtk_widget_activate_action (widget, "play.resume", NULL);
  if (interrupts)
    nb_view_offer_undo (gtk_widget_get_ancestor (gtk_widget_get_parent (widget), NB_TYPE_VIEW),
                        _ ("Your unfinished game was put away."), "play.bring-back");
}

static void
nb_gallery_finalize (GObject *object)
{
  g_clear_pointer (&NB_GALLERY (object)->presets, g_array_unref);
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
  gtk_widget_class_bind_template_child (widget_class, NbGallery, tiles);
  gtk_widget_class_bind_template_child (widget_class, NbGallery, resume_button);
  gtk_widget_class_install_action (widget_class, "gallery.start", "u", start);
}

static void
nb_gallery_init (NbGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_gallery_attach (NbGallery *self, NbPlay *play, NbExploration *exploration, GSettings *settings)
{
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
