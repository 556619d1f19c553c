#include "app/play/nb-play-pages.h"

#include "app/stage/nb-hint-button.h"
#include "app/stage/nb-teller.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-puzzle.h"

#include <glib/gi18n.h>

struct _NbPuzzlePage
{
  NbStage parent_instance;

  GtkLabel *caption;
  NbHintButton *hints;
  GtkWidget *why_button, *retry_button, *next_button;

  NbPlay *play;
  NbPuzzle *puzzle;
  NbPuzzleSource source;
  /* For another try at @step of a finished match. It is NULL for a puzzle from @source. */
  NbMatch *match;
  const NbStep *step;
  gboolean scored; /* Only the first attempt counts for the streak. */
  gboolean was_answered;
};

G_DEFINE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB_TYPE_STAGE)

static void
show_caption (NbPuzzlePage *self)
{
  const NbAnalysis *question =
      self->puzzle != NULL ? nb_puzzle_get_state (self->puzzle)->question : NULL;

  g_autofree char *words = NULL;

  if (question != NULL)
    words = nb_puzzle_get_attempt (self->puzzle) != NULL
                ? nb_puzzle_explain (self->puzzle, nb_stage_get_reasons (self))
                : nb_words_for_rules (question->position);
  nb_hint_button_caption (self->hints, self->caption, words != NULL ? words : "");
}

static char *
describe_source (NbPuzzlePage *self)
{
  if (self->match != NULL)
    return g_strdup (_ ("Another Try"));
  if (self->source.kind == NB_PUZZLES_ENDLESS)
    return g_strdup_printf (_ ("Streak %u · Best %u"), nb_play_get_streak (self->play),
                            nb_play_get_best_streak (self->play));
  return nb_puzzle_source_get_title (self->source);
}

static void
show_buttons (NbPuzzlePage *self, const NbPuzzleState *state, gboolean answered)
{
  NbPuzzleSource next = self->source;
  const char *label =
      nb_puzzle_source_advance (&next, self->play) ? _ ("Next Puzzle") : _ ("More Puzzles");

  nb_hint_button_set_analysis (self->hints, answered ? NULL : state->question);
  gtk_widget_set_visible (GTK_WIDGET (self->hints), !answered);
  gtk_widget_set_visible (self->why_button, state->solved);
  gtk_widget_set_sensitive (
      self->why_button,
      state->solved && nb_puzzle_get_reason (self->puzzle, nb_stage_get_reasons (self)) != NULL);
  gtk_widget_set_visible (self->retry_button, answered && !state->solved);
  gtk_widget_set_visible (self->next_button, self->match == NULL ? answered : state->solved);
  nb_widget_set_css_class (self->next_button, "suggested-action", state->solved);
  nb_button_set_short_label (self->next_button,
                             self->match == NULL ? label : _ ("Play On From Here"));
  nb_stage_allow_taking_back (self, answered);
  if (answered && !self->was_answered)
    gtk_widget_grab_focus (state->solved ? self->next_button : self->retry_button);
  else if (!answered && state->question != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->was_answered = answered;
}

static void
update (NbPuzzlePage *self)
{
  const NbPuzzleState *state = nb_puzzle_get_state (self->puzzle);
  gboolean answered = nb_puzzle_get_attempt (self->puzzle) != NULL;
  g_autofree char *source = describe_source (self);
  const char *verdict = state->solved ? _ ("That wins!") : _ ("That loses");

  gtk_widget_set_child_visible (GTK_WIDGET (nb_stage_get_board (self)), state->question != NULL);
  if (answered)
    nb_stage_show_step (self, state->line->current, state->result, NB_MODE_WATCH);
  else if (state->question != NULL)
    nb_stage_show (self, state->question, NB_MODE_PLAY);
  nb_stage_set_status (
      self, answered ? verdict : (state->question != NULL ? _ ("Find a win") : _ ("Setting up…")),
      source, state->question == NULL);
  show_buttons (self, state, answered);
  show_caption (self);
}

static void
start (NbPuzzlePage *self, NbPlay *play, NbPuzzle *puzzle)
{
  g_clear_object (&self->puzzle);
  nb_hint_button_attach (self->hints, nb_stage_get_board (self), nb_play_get_worker (play),
                         nb_stage_get_reasons (self));
  self->play = play;
  self->puzzle = puzzle;
  self->scored = self->match != NULL || self->source.kind != NB_PUZZLES_ENDLESS;
  nb_signal_listen (puzzle, "changed", update, self);
  update (self);
}

void
nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, NbPuzzleSource source)
{
  g_clear_object (&self->match);
  self->source = source;
  start (self, play, nb_puzzle_new_from_source (nb_play_get_worker (play), source));
}

void
nb_puzzle_page_retry (NbPuzzlePage *self, NbPlay *play, NbMatch *match, const NbStep *step)
{
  g_set_object (&self->match, match);
  self->step = step;
  self->source = (NbPuzzleSource){ NB_PUZZLES_ENDLESS };
  start (self, play, nb_puzzle_new (nb_play_get_worker (play), step->position));
}

gboolean
nb_puzzle_page_is_retry (NbPuzzlePage *self)
{
  return self->match != NULL;
}

NbPuzzleKind
nb_puzzle_page_get_kind (NbPuzzlePage *self)
{
  return self->source.kind;
}

/* A move that was shown as a hint neither adds to the streak nor ends it. */
static void
on_move (NbStage *stage, NbMove move)
{
  NbPuzzlePage *self = NB_PUZZLE_PAGE (stage);
  const NbAnalysis *question = nb_puzzle_get_state (self->puzzle)->question;
  g_autofree char *id = nb_puzzle_source_get_id (self->source);
  gboolean wins =
      question != NULL && nb_analysis_get_outcome_after (question, move) == NB_OUTCOME_P;

  if (question == NULL)
    return;
  if (!self->scored && nb_hint_button_get_given (self->hints) != NB_HINT_MOVE)
    nb_play_score_puzzle (self->play, wins);
  if (wins && id != NULL)
    nb_play_mark_done (self->play, id);
  if (wins)
    nb_board_celebrate (nb_stage_get_board (self));
  self->scored = TRUE;
  nb_puzzle_attempt (self->puzzle, move);
}

static void
on_why (NbPuzzlePage *self)
{
  NbReasons reasons = nb_stage_get_reasons (self);

  nb_teller_open (nb_stage_get_board (self), nb_play_get_worker (self->play),
                  nb_puzzle_get_reason (self->puzzle, reasons), reasons);
}

static void
on_next (NbPuzzlePage *self)
{
  if (self->match != NULL)
    {
      nb_play_branch (self->play, self->match, self->step,
                      nb_puzzle_get_attempt (self->puzzle)->move);
      gtk_widget_activate_action (GTK_WIDGET (self), "play.resume", NULL);
    }
  else if (nb_puzzle_source_advance (&self->source, self->play))
    nb_puzzle_page_open (self, self->play, self->source);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "play.packs", NULL);
}

static void
take_back (NbStage *stage)
{
  nb_puzzle_retry (NB_PUZZLE_PAGE (stage)->puzzle);
}

static void
nb_puzzle_page_finalize (GObject *object)
{
  g_clear_object (&NB_PUZZLE_PAGE (object)->puzzle);
  g_clear_object (&NB_PUZZLE_PAGE (object)->match);
  G_OBJECT_CLASS (nb_puzzle_page_parent_class)->finalize (object);
}

static void
nb_puzzle_page_class_init (NbPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_puzzle_page_finalize;
  NB_STAGE_CLASS (klass)->move = on_move;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  g_type_ensure (NB_TYPE_HINT_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, hints);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, why_button);
  gtk_widget_class_bind_template_callback (widget_class, on_why);
  gtk_widget_class_bind_template_callback (widget_class, show_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
nb_puzzle_page_init (NbPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
