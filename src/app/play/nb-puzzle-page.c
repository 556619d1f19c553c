#include "app/play/nb-puzzle-page.h"

#include "app/stage/nb-hint-box.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "paint/figures/nb-nim-sum-figure.h"
#include "session/play/nb-puzzle.h"

struct _NbPuzzlePage
{
  NbStage parent_instance;
  GtkLabel *streak;
  GtkLabel *words;
  NbFigureView *table;
  NbHintBox *hints;
  GtkButton *next_button;
  GtkWidget *retry_button;

  const NbStep *step;
  NbPuzzle *puzzle;
  gboolean scored; /* Only the first attempt counts. */
  NbPlay *play;
};

G_DEFINE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB_TYPE_STAGE)

static void
show_question (NbPuzzlePage *self, const NbPuzzleState *state)
{
  g_autofree char *rules = nb_words_for_rules (state->question->position);

  nb_stage_show (self, state->question, NB_MODE_PLAY);
  nb_stage_set_status (self, _ ("Find a win"), _ ("Any winning move will do."), FALSE);
  nb_label_show (self->words, rules);
}

static void
show_answer (NbPuzzlePage *self, const NbPuzzleState *state)
{
  g_autofree char *explanation =
      nb_puzzle_explain (self->puzzle, !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  g_autofree char *move = nb_words_for_move (state->question->position, state->attempt);
  g_autofree char *played = g_strdup_printf (_ ("You played “%s”."), move);

  nb_stage_show (self, state->answer, NB_MODE_WATCH);
  nb_stage_trace (self, state->question->position, state->attempt);
  nb_stage_set_status (self, state->solved ? _ ("That wins!") : _ ("That loses"), played, FALSE);
  nb_label_show (self->words, explanation);
}

static void
update (NbPuzzlePage *self)
{
  const NbPuzzleState *state = nb_puzzle_get_state (self->puzzle);
  gboolean answered = state->answer != NULL;
  gboolean shows_table = state->solved && !nb_view_is_for (self, NB_AUDIENCE_CLASS)
                         && nb_reason_is_nim_sum (state->question, state->attempt);
  g_autofree char *streak =
      g_strdup_printf (_ ("Streak %u · Best %u"), nb_play_get_streak (self->play),
                       nb_play_get_best_streak (self->play));

  gtk_widget_set_child_visible (GTK_WIDGET (nb_stage_get_board (self)), state->question != NULL);
  if (state->question == NULL)
    nb_stage_set_status (self, _ ("Setting up…"), NULL, TRUE);
  else
    (answered ? show_answer : show_question) (self, state);
  nb_label_show (self->streak, self->step == NULL ? streak : _ ("Another Try"));
  nb_figure_view_set_figure (
      self->table, shows_table ? nb_nim_sum_figure_new (state->question, &state->attempt) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->table), shows_table);
  nb_hint_box_set_analysis (self->hints, answered ? NULL : state->question);
  gtk_widget_set_visible (GTK_WIDGET (self->hints), !answered);
  gtk_widget_set_visible (self->retry_button, answered && !state->solved);
  gtk_widget_set_visible (GTK_WIDGET (self->next_button),
                          self->step == NULL ? answered : state->solved);
  nb_widget_set_css_class (self->next_button, "suggested-action", state->solved);
  gtk_button_set_label (self->next_button,
                        self->step == NULL ? _ ("Next Puzzle") : _ ("Play On From Here"));
  nb_stage_allow_taking_back (self, answered);
  if (state->question != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (
        !answered ? GTK_WIDGET (self)
                  : (state->solved ? GTK_WIDGET (self->next_button) : self->retry_button));
}

void
nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, const NbStep *step)
{
  NbWorker *worker = nb_play_get_worker (play);

  self->play = play;
  nb_hint_box_attach (self->hints, nb_stage_get_board (self), nb_stage_get_reasons (self));
  g_clear_object (&self->puzzle);
  self->puzzle = step != NULL ? nb_puzzle_new (worker, step->position)
                              : nb_puzzle_new_random (worker, nb_play_get_streak (self->play));
  self->step = step;
  self->scored = step != NULL;
  nb_signal_listen (self->puzzle, "changed", update, self);
  update (self);
}

gboolean
nb_puzzle_page_is_retry (NbPuzzlePage *self)
{
  return self->step != NULL;
}

/* A move that was shown as a hint neither adds to the streak nor ends it. */
static void
on_move (NbPuzzlePage *self, const NbMove *move)
{
  const NbAnalysis *question = nb_puzzle_get_state (self->puzzle)->question;

  if (question == NULL)
    return;
  if (!self->scored && nb_hint_box_get_given (self->hints) != NB_HINT_MOVE)
    nb_play_score_puzzle (self->play,
                          nb_analysis_get_outcome_after (question, *move) == NB_OUTCOME_P);
  self->scored = TRUE;
  nb_puzzle_attempt (self->puzzle, *move);
}

static void
on_next (NbPuzzlePage *self)
{
  if (self->step == NULL)
    {
      nb_puzzle_page_open (self, self->play, NULL);
      return;
    }
  nb_play_branch (self->play, self->step, nb_puzzle_get_state (self->puzzle)->attempt);
  gtk_widget_activate_action (GTK_WIDGET (self), "play.resume", NULL);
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
  G_OBJECT_CLASS (nb_puzzle_page_parent_class)->finalize (object);
}

static void
nb_puzzle_page_class_init (NbPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_puzzle_page_finalize;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_HINT_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, streak);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, words);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, table);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, hints);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, NbPuzzlePage, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
nb_puzzle_page_init (NbPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  nb_signal_listen (nb_stage_get_board (self), "move", on_move, self);
}
