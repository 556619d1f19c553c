#include "app/play/nb-match-widgets.h"

#include "app/stage/nb-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "paint/play/nb-face.h"
#include "paint/play/nb-haul.h"
#include "session/play/nb-commentary.h"

#include <glib/gi18n.h>

/* In em. */
#define FACE_SIZE 3
#define NARROW_FACE_SIZE 1.9

struct _NbPlayerCard
{
  GtkBox parent_instance;

  GtkDrawingArea *face, *haul;
  GtkLabel *name, *status;
  GtkEntry *name_entry;

  NbMatch *match;
  guint chair;
  gboolean is_narrow;
  NbPosition *counted; /* The position at which the taken pieces were last counted. */
  NbHaul taken;
};

G_DEFINE_FINAL_TYPE (NbPlayerCard, nb_player_card, GTK_TYPE_BOX)

static void
on_name_typed (NbPlayerCard *self)
{
  if (self->match != NULL)
    nb_match_name_friend (self->match, self->chair,
                          gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));
}

static void
on_name_entered (NbPlayerCard *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), NB_TYPE_VIEW));
}

static void
follow_match (NbPlayerCard *self, NbMatch *match, guint chair)
{
  const NbMatchState *state = nb_match_get_state (match);

  g_clear_object (&self->match);
  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), state->occasion.names[chair]);
  gtk_widget_set_visible (GTK_WIDGET (self->name_entry), state->seat == NB_SEAT_BOTH);
  g_clear_pointer (&self->counted, nb_position_unref);
  self->match = g_object_ref (match);
  self->chair = chair;
}

static NbMood
get_mood (NbMatch *match, guint side, gboolean is_to_move)
{
  if (nb_match_is_over (match))
    return nb_match_get_winner (match) == side ? NB_MOOD_HAPPY : NB_MOOD_SAD;
  return is_to_move && !nb_match_is_person (match, side) ? NB_MOOD_THINKING : NB_MOOD_CALM;
}

void
nb_player_card_show (NbPlayerCard *self, NbMatch *match, guint chair)
{
  const NbMatchState *state = nb_match_get_state (match);
  const NbStep *step = state->tree->current;
  guint side = nb_match_get_chair (match, 0) != chair;
  gboolean is_person = chair == 0 || state->seat == NB_SEAT_BOTH;
  gboolean is_to_move =
      !nb_match_is_over (match) && state->seat != NB_SEAT_WINNING && step->ply % 2 == side;
  NbFace face = { is_person, is_person ? chair : state->opponent,
                  get_mood (match, side, is_to_move) };
  g_autofree char *remark = nb_match_quote (match);
  g_autofree char *taken = NULL;

  if (match != self->match)
    follow_match (self, match, chair);
  if (self->counted != step->position)
    self->taken = nb_haul_count (step, side);
  nb_position_set (&self->counted, step->position);
  taken = nb_haul_describe (&self->taken);

  nb_drawing_area_show (self->face, nb_face_paint, &face, sizeof face);
  nb_drawing_area_show (self->haul, nb_haul_paint, &self->taken, sizeof self->taken);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->haul), step->ply > side ? taken : NULL);
  nb_label_show (self->name, state->seat != NB_SEAT_BOTH ? nb_match_name_side (match, side) : NULL);
  gtk_entry_set_placeholder_text (self->name_entry, nb_match_name_side (match, side));
  if (is_to_move)
    nb_label_show (self->status, is_person ? _ ("Your turn") : _ ("Thinking…"));
  else if (!is_person && !self->is_narrow)
    nb_label_show (self->status, remark);
  else
    nb_label_show (self->status, face.mood == NB_MOOD_HAPPY ? _ ("Winner!") : taken);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->face),
                               is_person ? NULL : nb_opponent_get_full_name (state->opponent));
  nb_widget_set_css_class (self, "to-move", is_to_move);
  nb_widget_set_css_class (self, "winner", face.mood == NB_MOOD_HAPPY);
}

void
nb_player_card_set_narrow (NbPlayerCard *self, gboolean narrow)
{
  int size =
      (int) ((narrow ? NARROW_FACE_SIZE : FACE_SIZE) * nb_widget_get_theme (GTK_WIDGET (self)).em);

  self->is_narrow = narrow;
  gtk_widget_set_visible (GTK_WIDGET (self->haul), !narrow);
  gtk_box_set_spacing (GTK_BOX (self), narrow ? 4 : 10);
  g_object_set (self->face, "content-width", size, "content-height", size, NULL);
}

static void
nb_player_card_finalize (GObject *object)
{
  g_clear_object (&NB_PLAYER_CARD (object)->match);
  g_clear_pointer (&NB_PLAYER_CARD (object)->counted, nb_position_unref);
  G_OBJECT_CLASS (nb_player_card_parent_class)->finalize (object);
}

static void
nb_player_card_class_init (NbPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_player_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/player-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPlayerCard, face);
  gtk_widget_class_bind_template_child (widget_class, NbPlayerCard, haul);
  gtk_widget_class_bind_template_child (widget_class, NbPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, NbPlayerCard, status);
  gtk_widget_class_bind_template_child (widget_class, NbPlayerCard, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
nb_player_card_init (NbPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
