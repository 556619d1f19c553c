#include "app/play/nb-match-widgets.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "session/play/nb-path.h"

#include <glib/gi18n.h>

struct _NbEndingBar
{
  AdwBin parent_instance;

  GtkWidget *review, *other, *main;
};

G_DEFINE_FINAL_TYPE (NbEndingBar, nb_ending_bar, ADW_TYPE_BIN)

static void
offer (GtkWidget *button, const char *label, const char *action)
{
  nb_button_set_short_label (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_visible (button, TRUE);
}

/* NULL if nothing follows the latest match. */
static char *
name_next (NbPlay *play)
{
  const NbOccasion *occasion = nb_match_get_occasion (nb_play_get_match (play));
  const NbJourneyStage *stage = nb_journey_find_stage (occasion->stage);
  NbChallenge next = nb_path_find_next (play);

  if (stage != NULL)
    return g_strdup (nb_journey_get_stage (stage->index + 1) != NULL ? _ ("Next Stage") : NULL);
  if (next.preset == NULL)
    return NULL;
  /* Translators: %s is a character, or a game. */
  return g_strdup_printf (_ ("Next: %s"), next.preset == nb_preset_find (occasion->game)
                                              ? nb_opponent_get_name (next.opponent)
                                              : nb_preset_get_title (next.preset, NB_N_SIZES));
}

void
nb_ending_bar_show (NbEndingBar *self, NbPlay *play)
{
  NbMatch *match = nb_play_get_match (play);
  const NbMatchState *state = nb_match_get_state (match);
  gboolean is_friendly = state->seat == NB_SEAT_BOTH;
  gboolean won = !is_friendly && nb_match_is_person (match, nb_match_get_winner (match));
  g_autofree char *label = won ? name_next (play) : NULL;

  gtk_widget_set_visible (self->other, FALSE);
  offer (label != NULL ? self->other : self->main, _ ("Play Again"), "play.rematch");
  if (label != NULL)
    offer (self->main, label, "play.next");
  else if (!is_friendly && !won && nb_path_find_chapter (play) != NULL)
    offer (self->other, _ ("Learn to Win"), "play.learn");
  else if (!is_friendly && !state->occasion.is_for_medal && state->occasion.stage == NULL)
    offer (self->other, _ ("Swap Sides"), "play.swap");
}

static gboolean
nb_ending_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NB_ENDING_BAR (widget)->main);
}

static void
nb_ending_bar_class_init (NbEndingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nb_ending_bar_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/ending-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbEndingBar, review);
  gtk_widget_class_bind_template_child (widget_class, NbEndingBar, other);
  gtk_widget_class_bind_template_child (widget_class, NbEndingBar, main);
}

static void
nb_ending_bar_init (NbEndingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_button_set_short_label (self->review, _ ("Review"));
}
