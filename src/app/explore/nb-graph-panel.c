#include "app/explore/nb-graph-panel.h"

#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/figures/nb-graph-figure.h"

struct _NbGraphPanel
{
  GtkBox parent_instance;
  NbFigureView *view;
  GtkLabel *caption;

  NbExploration *exploration;
  NbGameGraph *graph;
  NbJob *job;
};

G_DEFINE_FINAL_TYPE (NbGraphPanel, nb_graph_panel, GTK_TYPE_BOX)

typedef struct
{
  NbPosition *position;
  guint term;
} Question;

static void
free_question (gpointer question)
{
  nb_position_unref (((Question *) question)->position);
  g_free (question);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;

  return nb_game_graph_build (solver, question->position, question->term, effort);
}

static void
show_graph (NbGraphPanel *self, guint current)
{
  NbFigure *figure = self->graph != NULL ? nb_graph_figure_new (self->graph, current) : NULL;

  nb_figure_view_set_figure (self->view, figure);
  nb_label_show (self->caption, figure != NULL
                                    ? figure->summary
                                    : _ ("The graph follows once the position is solved."));
}

static void
deliver (gpointer owner, gpointer graph, gboolean finished)
{
  NbGraphPanel *self = owner;

  self->graph = nb_game_graph_ref (graph);
  show_graph (self, 0);
}

/* A whole graph stays in place while the game goes on within it. Returns the node, or -1. */
static int
find_in_shown_graph (NbGraphPanel *self, const Question *question)
{
  const NbGameGraph *graph = self->graph;
  int node = graph != NULL && (graph->term == NB_ALL_TERMS || graph->term == question->term)
                 ? nb_game_graph_find (graph, question->position)
                 : -1;

  if (node < 0 || (node > 0 && graph->extent != NB_GRAPH_COMPLETE))
    return -1;
  return nb_game_graph_get_node (graph, node)->outcome != NB_OUTCOME_UNKNOWN ? node : -1;
}

static void
update (NbGraphPanel *self)
{
  static const NbJobKind kind = { work, deliver, free_question,
                                  (GDestroyNotify) nb_game_graph_unref };
  Question question;
  int node;

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  question = (Question){ nb_exploration_get_current (self->exploration)->position,
                         nb_exploration_get_selected (self->exploration) };
  node = find_in_shown_graph (self, &question);
  if (node < 0)
    {
      g_clear_pointer (&self->graph, nb_game_graph_unref);
      nb_position_ref (question.position);
      self->job = nb_worker_submit (nb_exploration_get_worker (self->exploration), &kind,
                                    g_memdup2 (&question, sizeof question), self);
    }
  show_graph (self, MAX (node, 0));
}

static void
on_choose (NbGraphPanel *self, int node)
{
  g_autoptr (NbPosition) chosen =
      nb_position_ref (nb_game_graph_get_node (self->graph, node)->position);

  nb_exploration_reach (self->exploration, chosen);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (NB_GRAPH_PANEL (widget)->view), "figure.zoom",
                                      parameter);
}

static void
nb_graph_panel_finalize (GObject *object)
{
  NbGraphPanel *self = NB_GRAPH_PANEL (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->graph, nb_game_graph_unref);
  G_OBJECT_CLASS (nb_graph_panel_parent_class)->finalize (object);
}

static void
nb_graph_panel_class_init (NbGraphPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_graph_panel_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("explore/graph-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, view);
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, caption);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_install_action (widget_class, "graph.zoom", "i", zoom);
}

static void
nb_graph_panel_init (NbGraphPanel *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_graph_panel_set_exploration (NbGraphPanel *self, NbExploration *exploration)
{
  self->exploration = exploration;
  nb_signal_listen (nb_exploration_get_live_analysis (self->exploration), "changed", update, self);
  nb_signal_listen (self->exploration, "selected", update, self);
}
