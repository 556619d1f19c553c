#include "app/play/nb-play-pages.h"

#include "app/play/nb-match-widgets.h"
#include "app/stage/nb-teller.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-hint.h"
#include "solver/nb-live-analysis.h"
#include "study/nb-sweep.h"

struct _NbReviewPage
{
  NbStage parent_instance;
  NbMatchMoves *moves;
  GtkLabel *verdict, *remedy, *reason;
  GtkWidget *why_button, *retry_button;
  GtkWidget *mistake_button;
  NbMatch *match;
  NbMoveTree *tree;
  guint n_plies;
  NbJob *sweeping;
  NbLiveAnalysis *live; /* Of the position that the move which shows was made in. */
};

G_DEFINE_FINAL_TYPE (NbReviewPage, nb_review_page, NB_TYPE_STAGE)

/* The computer's slips are listed too, but they are not the person's to learn from. */
static gboolean
is_own_mistake (NbReviewPage *self, const NbStep *step)
{
  return nb_step_gave_away_win (step) && nb_match_is_person (self->match, (step->ply + 1) % 2);
}

/* The next one after the current step, going round, or NULL. */
static NbStep *
find_mistake (NbReviewPage *self)
{
  const NbMoveTree *tree = self->tree;
  NbStep *step = tree->current;

  do
    step = step->first_child != NULL ? step->first_child : tree->root;
  while (step != tree->current && !is_own_mistake (self, step));
  return is_own_mistake (self, step) ? step : NULL;
}

static const char *
judge (NbReviewPage *self, const NbStep *step)
{

  if (step->outcome == NB_OUTCOME_UNKNOWN
      || (step->ply > 0 && step->parent->outcome == NB_OUTCOME_UNKNOWN))
    return _ ("The solver has not settled this move.");
  if (step->ply == 0)
    return step->outcome == NB_OUTCOME_N ? _ ("Whoever starts can force a win.")
                                         : _ ("Whoever goes second can force a win.");
  if (nb_step_gave_away_win (step))
    return is_own_mistake (self, step) ? _ ("✗ This move gave away the win.")
                                       : _ ("✗ The computer gave away the win here.");
  return step->outcome == NB_OUTCOME_P ? _ ("A winning move.") : _ ("No move would have won here.");
}

/* The move that was played and one that wins stand together on the table. */
static void
show_remedy (NbReviewPage *self, const NbAnalysis *analysis, const NbStep *step)
{
  gboolean is_known = nb_step_gave_away_win (step) && analysis->wins->len > 0;
  NbMove win = is_known ? nb_hint_get_win (analysis) : step->move;
  g_autofree char *move = is_known ? nb_words_for_move (analysis->position, win) : NULL;
  g_autofree char *remedy = is_known ? g_strdup_printf (_ ("✓ “%s” wins."), move) : NULL;
  NbReason *reason =
      is_known ? nb_analysis_get_reason (analysis, nb_stage_get_reasons (self)) : NULL;
  NbBoard *board = nb_stage_get_board (self);

  nb_board_tell_gist (board, reason);
  nb_board_light_move (board, step->ply > 0 && !is_known ? &step->move : NULL);
  nb_board_compare (board, is_known ? &step->move : NULL, &win);
  nb_label_show (self->remedy, remedy);
  nb_label_show (self->reason, reason != NULL && reason->kind != NB_REASON_REPLIES
                                   ? nb_reason_get_gist (reason)
                                   : NULL);
  gtk_widget_set_visible (self->why_button, reason != NULL);
}

static void
on_why (NbReviewPage *self)
{
  NbReasons reasons = nb_stage_get_reasons (self);

  nb_teller_open (nb_stage_get_board (self), nb_live_analysis_get_worker (self->live),
                  nb_analysis_get_reason (nb_live_analysis_get (self->live), reasons), reasons);
}

static void
update (NbReviewPage *self)
{
  const NbStep *step = self->tree->current;
  g_autofree char *move = nb_match_describe_step (self->match, step);
  g_autofree char *title =
      step->ply > 0 ? g_strdup_printf (_ ("Move %u"), step->ply) : g_strdup (_ ("The start"));

  nb_stage_show (self, nb_live_analysis_get (self->live), NB_MODE_WATCH);
  nb_stage_set_status (self, title, move, self->sweeping != NULL);
  show_remedy (self, nb_live_analysis_get (self->live), step);
  nb_label_show (self->verdict, judge (self, step));
  nb_widget_set_css_class (self->verdict, "error", nb_step_gave_away_win (step));
  gtk_widget_set_visible (self->retry_button, is_own_mistake (self, step));
  gtk_widget_set_sensitive (self->mistake_button, find_mistake (self) != NULL);
  nb_match_moves_show (self->moves, self->match, self->tree, TRUE);
  nb_view_set_history (NB_VIEW (self), step->parent != NULL, step->first_child != NULL);
  nb_widget_catch_focus (self);
}

/* Only a mistake needs the solver. */
static void
set_running (NbStage *stage, gboolean running)
{
  NbReviewPage *self = NB_REVIEW_PAGE (stage);

  if (self->live != NULL)
    nb_live_analysis_set_paused (self->live,
                                 !running || !nb_step_gave_away_win (self->tree->current));
}

static void
go_to (NbReviewPage *self, NbStep *step)
{
  nb_move_tree_go_to (self->tree, step);
  nb_live_analysis_set_position (self->live, (step->ply > 0 ? step->parent : step)->position);
  nb_stage_follow_visibility (self);
  update (self);
}

static void
on_next_mistake (NbReviewPage *self)
{
  go_to (self, find_mistake (self));
}

static void
on_choose (NbReviewPage *self, guint ply)
{
  NbStep *step = self->tree->root;

  while (ply-- > 0)
    step = step->first_child;
  go_to (self, step);
}

static void
undo (NbView *view)
{
  go_to (NB_REVIEW_PAGE (view), NB_REVIEW_PAGE (view)->tree->current->parent);
}

static void
redo (NbView *view)
{
  go_to (NB_REVIEW_PAGE (view), NB_REVIEW_PAGE (view)->tree->current->first_child);
}

static void
on_swept (gpointer owner, NbSweep *sweep)
{
  NbReviewPage *self = owner;
  NbStep *mistake = NULL;

  /* The outcomes run from the last position to the first, because endings are quickest to solve. */
  for (NbStep *step = self->tree->root; step->first_child != NULL;)
    {
      step->outcome = sweep->values[self->n_plies - step->ply].outcome;
      step = step->first_child;
      step->outcome = sweep->values[self->n_plies - step->ply].outcome;
      if (mistake == NULL && is_own_mistake (self, step))
        mistake = step;
    }
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  go_to (self, self->tree->current->ply == 0 && mistake != NULL ? mistake : self->tree->current);
}

void
nb_review_page_open (NbReviewPage *self, NbMatch *match, NbWorker *worker)
{
  GPtrArray *positions = nb_position_array_new ();

  g_clear_object (&self->live);
  self->live = nb_live_analysis_new (worker);
  nb_live_analysis_set_paused (self->live, TRUE);
  nb_signal_listen (self->live, "changed", update, self);
  g_set_object (&self->match, match);
  g_clear_pointer (&self->tree, nb_move_tree_free);
  self->tree = nb_move_tree_copy (nb_match_get_state (match)->tree);
  self->n_plies = self->tree->current->ply;
  for (NbStep *step = self->tree->current; positions->len <= self->n_plies; step = step->parent)
    g_ptr_array_add (positions, nb_position_ref (step->position));
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  self->sweeping = nb_sweep_start (worker, nb_range_new_list (positions), on_swept, self);
  go_to (self, self->tree->root);
  nb_stage_scroll_to_top (self);
}

NbMatch *
nb_review_page_get_match (NbReviewPage *self)
{
  return self->match;
}

const NbStep *
nb_review_page_get_step (NbReviewPage *self)
{
  return self->tree->current;
}

static void
nb_review_page_finalize (GObject *object)
{
  NbReviewPage *self = NB_REVIEW_PAGE (object);

  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  g_clear_pointer (&self->tree, nb_move_tree_free);
  g_clear_object (&self->live);
  g_clear_object (&self->match);
  G_OBJECT_CLASS (nb_review_page_parent_class)->finalize (object);
}

static void
nb_review_page_class_init (NbReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_review_page_finalize;
  NB_VIEW_CLASS (klass)->undo = undo;
  NB_VIEW_CLASS (klass)->redo = redo;
  NB_STAGE_CLASS (klass)->set_running = set_running;
  g_type_ensure (NB_TYPE_MATCH_MOVES);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, moves);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, remedy);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, reason);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, mistake_button);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, why_button);
  gtk_widget_class_bind_template_callback (widget_class, on_why);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_next_mistake);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "history.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_ALT_MASK, "history.redo",
                                       NULL);
}

static void
nb_review_page_init (NbReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
