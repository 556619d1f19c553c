#include "app/play/nb-play-pages.h"

#include "app/play/nb-match-widgets.h"
#include "app/play/nb-payoff.h"
#include "app/stage/nb-hint-button.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-demo.h"
#include "session/play/nb-path.h"

#include <glib/gi18n.h>

struct _NbMatchPage
{
  NbMatchStage parent_instance;

  NbPlayerCard *left, *right;
  NbPayoff *payoff;
  GtkLabel *score, *caption, *idea, *rules;
  GtkWidget *demo_button, *explore_button, *history, *play_bar, *ending;
  GtkPopover *rules_popover, *moves_popover;
  GtkStack *bars;
  NbMatchMoves *moves;
  NbHintButton *hints;

  NbPlay *play;
  gboolean is_narrow, is_guessing;
};

G_DEFINE_FINAL_TYPE (NbMatchPage, nb_match_page, NB_TYPE_MATCH_STAGE)

static void
attach_hints (NbMatchPage *self)
{
  nb_hint_button_attach (self->hints, nb_stage_get_board (self),
                         self->play != NULL ? nb_play_get_worker (self->play) : NULL,
                         nb_stage_get_reasons (self));
}

static gboolean
has_person_won (NbMatch *match)
{
  return nb_match_is_over (match) && nb_match_is_person (match, nb_match_get_winner (match));
}

static const char *
explain_stars (const NbOccasion *occasion)
{
  if (occasion->helped)
    return occasion->slipped ? _ ("Win without help, and without a slip, for two more stars.")
                             : _ ("Win without a hint or undo for one more star.");
  return occasion->slipped ? _ (
             "For the third star, make a winning move at every turn. Review shows the one that you missed.")
                           : _ ("No help, and not one slip.");
}

static void
show_payoff (NbMatchPage *self, NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  const NbOccasion *occasion = &state->occasion;
  NbMedal medal = occasion->helped ? NB_MEDAL_HELPED : NB_MEDAL_ALONE;
  NbMetal metal = nb_opponent_get_metal (state->opponent);
  g_autofree char *title = nb_match_describe_turn (match);
  g_autofree char *record =
      nb_record_describe (nb_play_get_record (self->play, occasion->game, state->opponent));
  NbPrize prize = { .face = { TRUE, nb_match_get_chair (match, nb_match_get_winner (match)),
                              NB_MOOD_HAPPY } };
  const char *detail = state->seat != NB_SEAT_BOTH ? record : NULL;

  if (occasion->stage != NULL)
    {
      prize.stars = (NbStars){ NB_MOST_STARS, nb_occasion_count_stars (occasion) };
      detail = explain_stars (occasion);
    }
  else if (occasion->is_for_medal)
    {
      prize.medals = (NbMedals){ metal, 1, { medal } };
      detail = nb_medal_describe (metal, medal);
    }
  nb_payoff_show (self->payoff, nb_stage_get_board (self), prize, title, detail);
}

static char *
describe_news (NbMatchPage *self, NbMatch *match)
{
  const NbStep *step = nb_match_get_state (match)->tree->current;

  if (nb_match_is_over (match) && !has_person_won (match))
    return nb_match_describe_turn (match);
  /* A narrow header has no room for the rule. */
  if (self->is_narrow && !nb_match_can_undo (match))
    return nb_position_describe_rule (step->position);
  if (step->ply > 0)
    return nb_match_describe_step (match, step);
  return g_strdup (nb_match_awaits_person (match) ? _ ("Click on the board to move.") : "");
}

/* The second line under the table, or NULL. */
static const char *
find_idea (NbMatchPage *self, NbMatch *match)
{
  const NbJourneyStage *stage = nb_journey_find_stage (nb_match_get_occasion (match)->stage);

  if (nb_hint_button_get_given (self->hints) != NB_HINT_NONE)
    return NULL;
  if (self->is_guessing)
    return _ ("This position is beyond the solver, so the computer is guessing for now.");
  if (nb_match_is_over (match) && !has_person_won (match)
      && nb_path_find_chapter (self->play) != NULL)
    return _ ("There is a way to win this game, and Learn can show you.");
  /* A class is left to find the ideas for itself. */
  return stage != NULL && !nb_view_is_for (self, NB_AUDIENCE_CLASS) ? stage->idea : NULL;
}

static void
show_caption (NbMatchPage *self)
{
  NbMatch *match = nb_match_stage_get_match (self);
  g_autofree char *news = NULL;
  g_autofree char *remark = NULL;
  g_autofree char *text = NULL;

  if (match == NULL)
    return;
  news = describe_news (self, match);
  /* A narrow card has no room for what the opponent says. */
  remark = self->is_narrow && nb_match_can_undo (match) && find_idea (self, match) == NULL
               ? nb_match_quote (match)
               : NULL;
  text = g_strjoin ("\n", news, remark, NULL);
  nb_hint_button_caption (self->hints, self->caption, text);
  nb_label_show (self->idea, find_idea (self, match));
  nb_widget_set_css_class (self->caption, "heading",
                           nb_match_is_over (match) && !has_person_won (match));
}

static void
list_moves (NbMatchPage *self)
{
  NbMatch *match = nb_match_stage_get_match (self);

  if (gtk_widget_get_visible (GTK_WIDGET (self->moves_popover)))
    nb_match_moves_show (self->moves, match, nb_match_get_state (match)->tree, FALSE);
}

static void
show_players (NbMatchPage *self, NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  g_autofree char *score =
      g_strdup_printf ("%u – %u", state->occasion.score[0], state->occasion.score[1]);

  nb_player_card_show (self->left, match, 0);
  nb_player_card_show (self->right, match, 1);
  nb_label_show (self->score, score);
}

static void
show_ending (NbMatchPage *self, NbMatch *match)
{
  gboolean is_over = nb_match_is_over (match);
  gboolean ends_now = is_over && gtk_stack_get_visible_child (self->bars) != self->ending;

  if (is_over)
    nb_ending_bar_show (NB_ENDING_BAR (self->ending), self->play);
  gtk_stack_set_visible_child (self->bars, is_over ? self->ending : self->play_bar);
  if (ends_now)
    gtk_widget_grab_focus (self->ending);
  if (has_person_won (match))
    show_payoff (self, match);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->payoff), FALSE);
}

static void
update (NbMatchStage *stage, NbMatch *match)
{
  NbMatchPage *self = NB_MATCH_PAGE (stage);
  const NbMatchState *state = nb_match_get_state (match);
  g_autofree char *rule = nb_position_describe_rule (state->tree->root->position);

  nb_stage_set_title (self, nb_occasion_get_title (&state->occasion),
                      self->is_narrow ? NULL : rule);
  if (state->judged)
    self->is_guessing =
        state->analysis->outcome == NB_OUTCOME_UNKNOWN && state->seat != NB_SEAT_BOTH;

  nb_hint_button_follow_match (self->hints, match);
  show_players (self, match);
  show_caption (self);
  show_ending (self, match);
  list_moves (self);
}

void
nb_match_page_follow_play (NbMatchPage *self, NbPlay *play)
{
  NbMatch *match = nb_play_get_match (play);
  g_autofree char *rules = nb_words_for_rules (nb_match_get_state (match)->tree->root->position);

  self->play = play;
  attach_hints (self);

  nb_label_show (self->rules, rules);
  gtk_widget_set_visible (self->demo_button, nb_demo_find (play) != NULL);
  self->is_guessing = FALSE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hints),
                               nb_match_get_occasion (match)->is_for_medal
                                   ? _ ("A medal that is won with a hint is marked as such")
                                   : NULL);
  nb_match_stage_set_match (self, match);
}

static void
on_hint (NbMatchPage *self)
{
  nb_match_note_help (nb_match_stage_get_match (self));
}

static void
on_demo (NbMatchPage *self)
{
  gtk_popover_popdown (self->rules_popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "play.demo", NULL);
}

static void
on_new_game (NbMatchPage *self)
{
  gtk_popover_popdown (self->moves_popover);
  nb_play_rematch (self->play, FALSE);
}

static void
on_explore (NbMatchPage *self)
{
  gtk_popover_popdown (self->moves_popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "play.explore", NULL);
}

/* A narrow page drops its Undo and Redo, since the header bar has them too. */
static void
arrange (NbStage *stage, gboolean narrow)
{
  NbMatchPage *self = NB_MATCH_PAGE (stage);

  self->is_narrow = narrow;
  gtk_widget_set_visible (self->history, !narrow);
  nb_player_card_set_narrow (self->left, narrow);
  nb_player_card_set_narrow (self->right, narrow);
  nb_match_stage_update (self);
}

static void
follow_audience (NbView *view)
{
  NbMatchPage *self = NB_MATCH_PAGE (view);

  NB_VIEW_CLASS (nb_match_page_parent_class)->follow_audience (view);
  gtk_widget_set_visible (self->explore_button, !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  attach_hints (self);
  nb_match_stage_update (self);
}

static void
nb_match_page_class_init (NbMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;

  NB_MATCH_STAGE_CLASS (klass)->update = update;
  NB_STAGE_CLASS (klass)->arrange = arrange;
  g_type_ensure (NB_TYPE_ENDING_BAR);
  g_type_ensure (NB_TYPE_HINT_BUTTON);
  g_type_ensure (NB_TYPE_MATCH_MOVES);
  g_type_ensure (NB_TYPE_PAYOFF);
  g_type_ensure (NB_TYPE_PLAYER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/match-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, left);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, right);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, score);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, rules);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, demo_button);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, explore_button);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, history);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, play_bar);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, ending);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, rules_popover);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, moves_popover);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, bars);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, moves);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, hints);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, idea);
  gtk_widget_class_bind_template_child (widget_class, NbMatchPage, payoff);
  gtk_widget_class_bind_template_callback (widget_class, list_moves);
  gtk_widget_class_bind_template_callback (widget_class, show_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_new_game);
  gtk_widget_class_bind_template_callback (widget_class, on_demo);
  gtk_widget_class_bind_template_callback (widget_class, on_explore);
}

static void
nb_match_page_init (NbMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  attach_hints (self);
}
