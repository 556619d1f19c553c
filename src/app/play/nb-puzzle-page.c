#include "app/play/nb-play-pages.h"

#include "app/play/nb-payoff.h"
#include "app/stage/nb-hint-button.h"
#include "app/stage/nb-teller.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-daily.h"
#include "session/play/nb-puzzle.h"

struct _NbPuzzlePage
{
  NbMatchStage parent_instance;

  GtkLabel *caption;
  NbHintButton *hints;
  NbPayoff *payoff;
  GtkWidget *sound_button, *why_button, *copy_button, *retry_button, *next_button;

  NbPlay *play;
  NbPuzzle *puzzle;
  NbPuzzleSource source;
  gboolean is_retry; /* It has no source. */
};

G_DEFINE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB_TYPE_MATCH_STAGE)

static gboolean
is_of_kind (NbPuzzlePage *self, NbPuzzleKind kind)
{
  return !self->is_retry && self->source.kind == kind;
}

/* The person's last move before the game was lost. */
static const NbStep *
find_slip (const NbStep *step)
{
  const NbStep *slip = step;

  for (; step->ply > 0; step = step->parent)
    slip = step->ply % 2 == 1 && step->outcome == NB_OUTCOME_N ? step : slip;
  return slip;
}

static char *
describe_moves (const NbPuzzleState *state)
{
  const NbStep *step = nb_match_get_state (state->match)->tree->current, *slip = find_slip (step);
  g_autofree char *rule = nb_position_describe_rule (step->position->start);
  g_autofree char *last = nb_match_describe_step (state->match, step);
  g_autofree char *move =
      state->is_lost ? nb_words_for_move (slip->parent->position, slip->move) : NULL;
  /* Translators: %s is a move, such as "B: take 3". */
  g_autofree char *verdict =
      state->is_lost ? g_strdup_printf (_ ("✗ “%s” gives the win away."), move) : NULL;

  return g_strjoin ("\n", state->is_lost ? verdict : rule,
                    step != slip || !state->is_lost ? last : NULL, NULL);
}

static void
show_caption (NbPuzzlePage *self)
{
  const NbPuzzleState *state = self->puzzle != NULL ? nb_puzzle_get_state (self->puzzle) : NULL;
  g_autofree char *words = state != NULL && state->match != NULL ? describe_moves (state) : NULL;

  nb_hint_button_caption (self->hints, self->caption, words != NULL ? words : "");
  nb_widget_set_css_class (self->caption, "error", state != NULL && state->is_lost);
  nb_widget_set_css_class (self->caption, "heading", state != NULL && state->is_lost);
}

static char *
describe_source (NbPuzzlePage *self)
{
  if (is_of_kind (self, NB_PUZZLES_ENDLESS))
    return g_strdup_printf (_ ("Streak %u · Best %u"), nb_play_get_streak (self->play),
                            nb_play_get_best_streak (self->play));
  return self->is_retry ? g_strdup (_ ("Another Try")) : nb_puzzle_source_get_title (self->source);
}

static const char *
describe_progress (const NbPuzzleState *state)
{
  guint ply = nb_match_get_state (state->match)->tree->current->ply;

  if (state->solved || state->is_lost)
    return state->solved ? _ ("Solved!") : _ ("That loses");
  if (ply == 0)
    return _ ("Find a win");
  return ply % 2 == 0 ? _ ("Right! Play on") : _ ("Thinking…");
}

static NbReason *
get_reason (NbPuzzlePage *self)
{
  const NbAnalysis *question = nb_puzzle_get_state (self->puzzle)->question;

  return question != NULL ? nb_analysis_get_reason (question, nb_stage_get_reasons (self)) : NULL;
}

static void
show_buttons (NbPuzzlePage *self, const NbPuzzleState *state)
{
  NbPuzzleSource next = self->source;
  gboolean goes_on = !self->is_retry && nb_puzzle_source_advance (&next, self->play);
  GtkWidget *main = state->solved ? self->next_button : self->retry_button;
  gboolean is_news = (state->solved || state->is_lost) && !gtk_widget_get_visible (main);

  gtk_widget_set_visible (GTK_WIDGET (self->hints), !state->solved && !state->is_lost);
  gtk_widget_set_visible (self->why_button, state->solved && get_reason (self) != NULL);
  gtk_widget_set_visible (self->copy_button, state->solved && is_of_kind (self, NB_PUZZLES_DAILY));
  gtk_widget_set_visible (self->sound_button, !state->solved);
  gtk_widget_set_visible (self->retry_button, state->is_lost);
  gtk_widget_set_visible (self->next_button,
                          state->solved
                              || (state->is_lost && is_of_kind (self, NB_PUZZLES_ENDLESS)));
  nb_widget_set_css_class (self->next_button, "suggested-action", state->solved);
  nb_button_set_short_label (self->next_button, goes_on ? _ ("Next Puzzle") : _ ("Done"));
  if (is_news)
    gtk_widget_grab_focus (main);
}

static char *
describe_reward (NbPuzzlePage *self)
{
  guint days = nb_daily_count_streak (self->play, nb_puzzle_source_for_today ().number);
  guint n_solved = is_of_kind (self, NB_PUZZLES_PACK)
                       ? nb_preset_count_solved (self->play, self->source.preset)
                       : 0;

  if (n_solved > 0)
    return g_strdup_printf (NB_NGETTEXT ("%u of %u is solved", "%u of %u are solved", n_solved),
                            n_solved, NB_PUZZLES_OF_A_GAME);
  if (is_of_kind (self, NB_PUZZLES_DAILY) && days > 1
      && self->source.number == nb_puzzle_source_for_today ().number)
    return g_strdup_printf (
        NB_NGETTEXT ("That is %u day in a row.", "That is %u days in a row.", days), days);
  return describe_source (self);
}

static void
update (NbMatchStage *stage, NbMatch *match)
{
  NbPuzzlePage *self = NB_PUZZLE_PAGE (stage);
  const NbPuzzleState *state = nb_puzzle_get_state (self->puzzle);
  g_autofree char *source = describe_source (self);
  g_autofree char *reward = state->solved ? describe_reward (self) : NULL;

  nb_hint_button_follow_match (self->hints, match);
  nb_stage_set_status (self, describe_progress (state), source, FALSE);
  show_buttons (self, state);
  show_caption (self);
  if (state->solved)
    nb_payoff_show (self->payoff, nb_stage_get_board (self), (NbPrize){ .stars = { 1, 1 } },
                    _ ("Solved!"), reward);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->payoff), FALSE);
}

/* Once there is a match, the stage follows that. */
static void
follow_puzzle (NbPuzzlePage *self)
{
  const NbPuzzleState *state = nb_puzzle_get_state (self->puzzle);
  g_autofree char *source = describe_source (self);

  gtk_widget_set_child_visible (GTK_WIDGET (nb_stage_get_board (self)), state->match != NULL);
  if (state->match != nb_match_stage_get_match (self))
    {
      nb_match_stage_set_match (self, state->match);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  if (state->match != NULL)
    return;
  nb_stage_set_status (self, _ ("Setting up…"), source, TRUE);
  show_buttons (self, state);
  show_caption (self);
}

static void
start (NbPuzzlePage *self, NbPlay *play, NbPuzzle *puzzle)
{
  g_clear_object (&self->puzzle);
  self->play = play;
  self->puzzle = puzzle;
  nb_hint_button_attach (self->hints, nb_stage_get_board (self), nb_play_get_worker (play),
                         nb_stage_get_reasons (self));
  gtk_widget_set_visible (GTK_WIDGET (self->payoff), FALSE);
  nb_signal_listen (puzzle, "changed", follow_puzzle, self);
  follow_puzzle (self);
}

void
nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, NbPuzzleSource source)
{
  /* A daily puzzle that was left goes on where it was. */
  if (source.kind == NB_PUZZLES_DAILY && is_of_kind (self, NB_PUZZLES_DAILY)
      && source.number == self->source.number && !nb_puzzle_get_state (self->puzzle)->solved)
    return;
  self->source = source;
  self->is_retry = FALSE;
  start (self, play, nb_puzzle_new_from_source (play, source));
}

void
nb_puzzle_page_retry (NbPuzzlePage *self, NbPlay *play, NbPosition *position)
{
  self->is_retry = TRUE;
  start (self, play, nb_puzzle_new (play, position));
}

const NbPuzzleSource *
nb_puzzle_page_get_source (NbPuzzlePage *self)
{
  return self->is_retry ? NULL : &self->source;
}

static void
on_hint (NbPuzzlePage *self)
{
  if (nb_hint_button_get_given (self->hints) == NB_HINT_MOVE)
    nb_puzzle_note_hint (self->puzzle);
}

static void
on_why (NbPuzzlePage *self)
{
  nb_teller_open (nb_stage_get_board (self), nb_play_get_worker (self->play), get_reason (self),
                  nb_stage_get_reasons (self));
}

static void
on_copy (NbPuzzlePage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.copy-result", "u", self->source.number);
}

static void
on_retry (NbPuzzlePage *self)
{
  nb_puzzle_retry (self->puzzle);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_next (NbPuzzlePage *self)
{
  if (!self->is_retry && nb_puzzle_source_advance (&self->source, self->play))
    nb_puzzle_page_open (self, self->play, self->source);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "view.back", NULL);
}

static void
nb_puzzle_page_finalize (GObject *object)
{
  g_clear_object (&NB_PUZZLE_PAGE (object)->puzzle);
  G_OBJECT_CLASS (nb_puzzle_page_parent_class)->finalize (object);
}

static void
nb_puzzle_page_class_init (NbPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_puzzle_page_finalize;
  NB_MATCH_STAGE_CLASS (klass)->update = update;
  g_type_ensure (NB_TYPE_HINT_BUTTON);
  g_type_ensure (NB_TYPE_PAYOFF);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, hints);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, payoff);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, sound_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, why_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, show_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_why);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
nb_puzzle_page_init (NbPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_button_set_short_label (self->copy_button, _ ("Copy Result"));
}
