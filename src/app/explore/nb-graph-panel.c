#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-block.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-steering.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "paint/figures/nb-figures.h"

struct _NbGraphPanel
{
  GtkBox parent_instance;
  NbFigureView *view;
  GtkScrolledWindow *scroller;
  NbFigureView *options_view;
  GtkLabel *caption;

  NbExploration *exploration;
  NbBoard *board;
  NbGameGraph *graph;
  NbJob *job;
};

G_DEFINE_FINAL_TYPE (NbGraphPanel, nb_graph_panel, GTK_TYPE_BOX)

typedef struct
{
  NbPosition *position;
  GArray *line;
} Question;

static void
free_question (gpointer question)
{
  nb_position_unref (((Question *) question)->position);
  g_clear_pointer (&((Question *) question)->line, g_array_unref);
  g_free (question);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;

  return nb_game_graph_build (solver, question->position, question->line, effort);
}

static void
show_graph (NbGraphPanel *self, guint current)
{
  NbGameGraph *graph = self->graph;
  NbFigure *whole = graph != NULL && graph->is_whole ? nb_graph_figure_new (graph, current) : NULL;
  NbFigure *options = graph != NULL && !graph->is_whole ? nb_options_figure_new (graph) : NULL;
  const NbFigure *shown = whole != NULL ? whole : options;

  nb_figure_view_set_figure (self->view, whole);
  nb_figure_view_set_figure (self->options_view, options);
  gtk_widget_set_visible (GTK_WIDGET (self->view), whole != NULL);
  nb_label_show (self->caption, shown != NULL
                                    ? shown->summary
                                    : _ ("The graph follows once the position is solved."));
  if (options != NULL)
    gtk_adjustment_set_value (
        gtk_scrolled_window_get_vadjustment (self->scroller),
        graph->n_unfolded > 1 ? nb_figure_get_spot (options, options->home - 2).y : 0);
}

static void
deliver (gpointer owner, gpointer graph, gboolean finished)
{
  NbGraphPanel *self = owner;
  G_GNUC_UNUSED g_autoptr (NbGameGraph) old = self->graph;

  self->graph = nb_game_graph_ref (graph);
  show_graph (self, 0);
}

static NbPosition *
get_position (NbGraphPanel *self)
{
  return nb_exploration_get_current (self->exploration)->position;
}

/* Takes over @line. */
static void
ask (NbGraphPanel *self, GArray *line)
{
  static const NbJobKind kind = { work, deliver, free_question,
                                  (GDestroyNotify) nb_game_graph_unref };
  Question question = { nb_position_ref (get_position (self)), line };

  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (nb_exploration_get_worker (self->exploration), &kind,
                                g_memdup2 (&question, sizeof question), self);
}

/* A whole graph stays in place while the game goes on within it. Returns the node, or -1. */
static int
find_in_shown_graph (NbGraphPanel *self)
{
  int node = self->graph != NULL && self->graph->is_whole
                 ? nb_game_graph_find (self->graph, get_position (self))
                 : -1;

  return node >= 0 && nb_game_graph_get_node (self->graph, node)->outcome != NB_OUTCOME_UNKNOWN
             ? node
             : -1;
}

/* Only the graph has the button that brings the table back. */
static void
give_room_back (NbGraphPanel *self)
{
  GtkWidget *panes = gtk_widget_get_ancestor (GTK_WIDGET (self), NB_TYPE_PANES);

  if (panes != NULL && nb_widget_is_in_open_window (self))
    g_object_set (panes, "filled", FALSE, NULL);
}

static void
update (NbGraphPanel *self)
{
  int node;

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      give_room_back (self);
      return;
    }
  node = find_in_shown_graph (self);
  if (node < 0)
    {
      g_clear_pointer (&self->graph, nb_game_graph_unref);
      ask (self, NULL);
    }
  show_graph (self, MAX (node, 0));
}

static void
on_node_chosen (NbGraphPanel *self, int node)
{
  g_autoptr (NbPosition) chosen = nb_game_graph_get_position_near (
      self->graph, node, nb_exploration_get_current (self->exploration));

  nb_exploration_reach (self->exploration, chosen);
}

static void
on_option_pointed (NbGraphPanel *self, int spot)
{
  const NbNode *node = spot != NB_NO_SPOT ? nb_game_graph_get_node (self->graph, spot / 2) : NULL;

  nb_board_light_move (self->board, node != NULL && node->layer == 1 ? &node->move : NULL);
}

static void
on_option_chosen (NbGraphPanel *self, int spot)
{
  g_autoptr (GArray) line = nb_game_graph_list_moves_to (self->graph, spot / 2);

  if (spot % 2 == 1
      && nb_position_can_move (nb_game_graph_get_node (self->graph, spot / 2)->position))
    ask (self, g_steal_pointer (&line));
  for (guint i = 0; line != NULL && i < line->len; i++)
    nb_exploration_play (self->exploration, g_array_index (line, NbMove, i), NULL);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (NB_GRAPH_PANEL (widget)->view), NB_ZOOM_ACTION,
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
export_graph (NbGraphPanel *self)
{
  nb_figure_view_export (gtk_widget_get_visible (GTK_WIDGET (self->view)) ? self->view
                                                                          : self->options_view);
}

static void
nb_graph_panel_class_init (NbGraphPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_graph_panel_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("explore/graph-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, view);
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, options_view);
  gtk_widget_class_bind_template_child (widget_class, NbGraphPanel, caption);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_option_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_option_chosen);
  gtk_widget_class_bind_template_callback (widget_class, export_graph);
  gtk_widget_class_install_action (widget_class, "graph.zoom", "i", zoom);
}

static void
nb_graph_panel_init (NbGraphPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_graph_panel_attach (NbGraphPanel *self, NbExploration *exploration, NbBoard *board)
{
  self->board = board;
  self->exploration = exploration;
  nb_signal_listen (nb_exploration_get_live_analysis (self->exploration), "changed", update, self);
}
