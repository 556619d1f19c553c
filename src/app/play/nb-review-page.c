#include "app/play/nb-review-page.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "paint/figures/nb-review-figure.h"
#include "session/play/nb-commentary.h"
#include "solver/nb-survey.h"

struct _NbReviewPage
{
  NbStage parent_instance;
  NbFigureView *chart;
  GtkLabel *caption;
  GtkLabel *verdict;
  GtkWidget *retry_button;
  GtkWidget *mistake_button;
  NbMatch *match;
  NbMoveTree *tree;
  guint n_plies;
  NbJob *survey;
};

G_DEFINE_FINAL_TYPE (NbReviewPage, nb_review_page, NB_TYPE_STAGE)

/* The next one after the current step, going round, or NULL. */
static NbStep *
find_mistake (const NbMoveTree *tree)
{
  NbStep *step = tree->current;

  do
    step = step->first_child != NULL ? step->first_child : tree->root;
  while (step != tree->current && !nb_step_gave_away_win (step));
  return nb_step_gave_away_win (step) ? step : NULL;
}

static const char *
judge (const NbMoveTree *tree)
{
  const NbStep *step = tree->current;

  if (step->outcome == NB_OUTCOME_UNKNOWN
      || (step->ply > 0 && step->parent->outcome == NB_OUTCOME_UNKNOWN))
    return _ ("The solver has not settled this move.");
  if (step->ply == 0)
    return step->outcome == NB_OUTCOME_N ? _ ("Whoever starts can force a win.")
                                         : _ ("Whoever goes second can force a win.");
  if (nb_step_gave_away_win (step))
    return _ ("This move gave away the win.");
  return step->outcome == NB_OUTCOME_P ? _ ("A winning move.") : _ ("No move would have won here.");
}

static void
update (NbReviewPage *self)
{
  const NbStep *step = self->tree->current;
  const char *names[] = { nb_match_name_side (self->match, 0),
                          nb_match_name_side (self->match, 1) };
  g_autoptr (NbAnalysis) blank = nb_analysis_new ((step->ply > 0 ? step->parent : step)->position);
  g_autofree char *move = nb_match_describe_step (self->match, step);
  g_autofree char *title =
      step->ply > 0 ? g_strdup_printf (_ ("Move %u"), step->ply) : g_strdup (_ ("The start"));
  NbFigure *figure = nb_review_figure_new (self->tree->root, step->ply, names);

  nb_stage_show (self, blank, NB_MODE_WATCH);
  nb_board_light_move (nb_stage_get_board (self), step->ply > 0 ? &step->move : NULL);
  nb_stage_set_status (self, title, move, self->survey != NULL);
  nb_label_show (self->caption, figure->summary);
  nb_figure_view_set_figure (self->chart, figure);
  nb_label_show (self->verdict, judge (self->tree));
  nb_widget_set_css_class (self->verdict, "error", nb_step_gave_away_win (step));
  gtk_widget_set_visible (self->retry_button, nb_step_gave_away_win (step));
  gtk_widget_set_sensitive (self->mistake_button, find_mistake (self->tree) != NULL);
  nb_view_set_history (NB_VIEW (self), step->parent != NULL, step->first_child != NULL);
  nb_widget_catch_focus (self);
}

static void
go_to (NbReviewPage *self, NbStep *step)
{
  nb_move_tree_go_to (self->tree, step);
  update (self);
}

static void
on_next_mistake (NbReviewPage *self)
{
  go_to (self, find_mistake (self->tree));
}

static void
on_choose (NbReviewPage *self, int ply)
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
on_surveyed (gpointer owner, const NbOutcome *outcomes)
{
  NbReviewPage *self = owner;
  NbStep *mistake = NULL;

  /* They were asked for from the end, where solving is quickest. */
  for (NbStep *step = self->tree->root; step->first_child != NULL;)
    {
      step->outcome = outcomes[self->n_plies - step->ply];
      step = step->first_child;
      step->outcome = outcomes[self->n_plies - step->ply];
      if (mistake == NULL && nb_step_gave_away_win (step)
          && nb_match_is_person (self->match, (step->ply + 1) % 2))
        mistake = step;
    }
  g_clear_pointer (&self->survey, nb_job_dismiss);
  go_to (self, self->tree->current->ply == 0 && mistake != NULL ? mistake : self->tree->current);
}

void
nb_review_page_open (NbReviewPage *self, NbPlay *play)
{
  NbMatch *match = nb_play_get_match (play);
  GPtrArray *positions = nb_position_array_new ();

  g_set_object (&self->match, match);
  g_clear_pointer (&self->tree, nb_move_tree_free);
  self->tree = nb_move_tree_copy (nb_match_get_state (match)->tree);
  self->n_plies = self->tree->current->ply;
  for (NbStep *step = self->tree->current; positions->len <= self->n_plies; step = step->parent)
    g_ptr_array_add (positions, nb_position_ref (step->position));
  g_clear_pointer (&self->survey, nb_job_dismiss);
  self->survey = nb_survey_start (nb_play_get_worker (play), positions, on_surveyed, self);
  go_to (self, self->tree->root);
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

  g_clear_pointer (&self->survey, nb_job_dismiss);
  g_clear_pointer (&self->tree, nb_move_tree_free);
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
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, chart);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, NbReviewPage, mistake_button);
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
