#include "app/play/nb-match-page.h"

#include "app/stage/nb-hint-box.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"

struct _NbMatchPage
{
  NbStage parent_instance;
  GtkLabel *players;
  GtkLabel *rules;
  GtkLabel *guess_note;
  NbHintBox *hints;
  GtkWidget *ending;
  GtkImage *emblem;
  GtkLabel *result;
  GtkLabel *record;
  GtkWidget *rematch_button;
  GtkWidget *swap_button;

  NbMatch *match;
  NbPlay *play;
};

G_DEFINE_FINAL_TYPE (NbMatchPage, nb_match_page, NB_TYPE_STAGE)

static void
show_ending (NbMatchPage *self)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  guint winner = nb_match_get_winner (self->match);
  gboolean won = nb_match_is_person (self->match, winner);
  gboolean friendly = state->seat == NB_SEAT_BOTH;
  g_autofree char *record = friendly ? NULL
                                     : nb_record_describe (nb_play_get_record (
                                         self->play, nb_play_get_game (self->play), state->level));
  g_autofree char *result = friendly ? g_strdup_printf (_ ("Well played, Player %u!"), winner + 1)
                                     : g_strdup (won ? _ ("Well played!") : _ ("Not this time"));

  gtk_image_set_from_icon_name (self->emblem, won ? "starred-symbolic" : "computer-symbolic");
  nb_widget_set_css_class (self->emblem, "won", won);
  nb_label_show (self->result, result);
  nb_label_show (self->record, record);
  gtk_widget_set_visible (self->swap_button, !friendly);
}

static void
update (NbMatchPage *self)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  gboolean over = nb_match_is_over (self->match);
  gboolean ends_now = over && !gtk_widget_get_visible (self->ending);

  nb_stage_show_match (self, self->match);
  nb_hint_box_follow_match (self->hints, self->match);
  if (state->judged)
    nb_label_show (
        self->guess_note,
        state->analysis->outcome == NB_OUTCOME_UNKNOWN && state->seat != NB_SEAT_BOTH
            ? _ ("This position is beyond the solver, so the computer is guessing for now.")
            : NULL);
  if (over)
    show_ending (self);
  gtk_widget_set_visible (self->ending, over);
  if (ends_now)
    {
      nb_stage_scroll_to_top (self);
      gtk_widget_grab_focus (self->rematch_button);
    }
  else
    nb_widget_catch_focus (self);
  nb_stage_allow_taking_back (self, nb_match_can_undo (self->match));
}

static void
follow_visibility (NbMatchPage *self)
{
  if (self->match != NULL)
    nb_match_set_running (self->match, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

void
nb_match_page_follow_play (NbMatchPage *self, NbPlay *play)
{
  NbMatch *match = nb_play_get_match (play);
  const NbMatchState *state = nb_match_get_state (match);
  g_autofree char *rules = nb_words_for_rules (state->tree->root->position);
  g_autofree char *players =
      state->seat == NB_SEAT_BOTH
          ? g_strdup (_ ("Two Players"))
          : g_strdup_printf (_ ("You Against %s"), nb_level_get_name (state->level));

  self->play = play;
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_set_object (&self->match, match);
  nb_signal_listen (match, "changed", update, self);
  nb_label_show (self->players, players);
  nb_label_show (self->rules, rules);
  nb_label_show (self->guess_note, NULL);
  update (self);
  follow_visibility (self);
}

static void
on_move (NbMatchPage *self, const NbMove *move)
{
  nb_match_play (self->match, *move);
}

static void
take_back (NbStage *stage)
{
  nb_match_undo (NB_MATCH_PAGE (stage)->match);
}

static void
follow_audience (NbView *view)
{
  NbMatchPage *self = NB_MATCH_PAGE (view);

  NB_VIEW_CLASS (nb_match_page_parent_class)->follow_audience (view);
  nb_hint_box_set_analysis (self->hints, NULL);
  nb_hint_box_attach (self->hints, nb_stage_get_board (self), nb_stage_get_reasons (self));
  if (self->match != NULL)
    update (self);
}

static void
nb_match_page_finalize (GObject *object)
{
  g_clear_object (&NB_MATCH_PAGE (object)->match);
  G_OBJECT_CLASS (nb_match_page_parent_class)->finalize (object);
}

static void
nb_match_page_class_init (NbMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_match_page_finalize;
  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  g_type_ensure (NB_TYPE_HINT_BOX);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/match-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, players);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, rules);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, guess_note);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, hints);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, ending);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, result);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, record);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, swap_button);
}

static void
nb_match_page_init (NbMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_hint_box_attach (self->hints, nb_stage_get_board (self), NB_REASONS_PLAIN);

  nb_signal_listen (nb_stage_get_board (self), "move", on_move, self);

  nb_widget_watch_mapped (self, G_CALLBACK (follow_visibility));
}
