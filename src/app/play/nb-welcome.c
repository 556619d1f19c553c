#include "app/play/nb-welcome.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"
#include "session/play/nb-commentary.h"

#include <glib/gi18n.h>

#define START "N2 + N4"

struct _NbWelcome
{
  NbMatchStage parent_instance;

  GtkLabel *caption;
  GtkWidget *again_button, *play_button;

  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbWelcome, nb_welcome, NB_TYPE_MATCH_STAGE)

static void
update (NbMatchStage *stage, NbMatch *match)
{
  NbWelcome *self = NB_WELCOME (stage);
  gboolean is_over = nb_match_is_over (match), won = is_over && nb_match_get_winner (match) == 0;
  gboolean wins_now = won && !gtk_widget_has_css_class (self->play_button, "suggested-action");
  g_autofree char *turn = nb_match_describe_turn (match);
  gboolean is_first_move = nb_match_get_state (match)->tree->current->ply == 0;
  const char *progress =
      is_first_move ? _ ("Your turn. Take as many chips as you like, from one heap.") : turn;

  nb_label_show (self->caption,
                 won ? _ ("You win! What would you like to do next?")
                     : (is_over
                            ? _ ("The computer took the last chip, so it wins. Have another go!")
                            : progress));
  gtk_widget_set_visible (self->again_button, is_over && !won);
  nb_widget_set_css_class (self->play_button, "suggested-action", won);

  if (is_over)
    gtk_widget_grab_focus (won ? self->play_button : self->again_button);

  if (wins_now)
    nb_board_celebrate (nb_stage_get_board (self));
}

static void
start (NbWelcome *self)
{
  g_autoptr (NbPosition) position = nb_position_parse (START, NULL);
  g_autoptr (NbMatch) match =
      nb_match_new (self->worker, nb_move_tree_new (position), NB_SEAT_FIRST, NB_OPPONENT_NIBBLES);

  nb_match_stage_set_match (self, match);
}

static void
nb_welcome_class_init (NbWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_MATCH_STAGE_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWelcome, caption);
  gtk_widget_class_bind_template_child (widget_class, NbWelcome, again_button);
  gtk_widget_class_bind_template_child (widget_class, NbWelcome, play_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
nb_welcome_init (NbWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_stage_hide_status (self);
  nb_stage_set_prompt (self, _ ("Take the last chip to win"));
}

GtkWidget *
nb_welcome_new (NbWorker *worker)
{
  NbWelcome *self = g_object_new (NB_TYPE_WELCOME, NULL);

  self->worker = worker;
  start (self);

  return GTK_WIDGET (self);
}
