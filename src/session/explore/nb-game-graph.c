#include "session/explore/nb-game-graph.h"

#include "solver/nb-judge.h"

#define MOST_NODES_OF_A_SUM 64
#define MOST_NODES 300
#define MOST_EDGES 2000
#define FIRST_MOVES_SHOWN 12

typedef struct
{
  NbGameGraph *graph;
  GHashTable *indices;
  guint from;
  guint most_nodes;
} Search;

static void
clear_node (gpointer node)
{
  nb_position_unref (((NbNode *) node)->position);
}

static guint
find_or_add (Search *search, NbPosition *position)
{
  GArray *nodes = search->graph->nodes;
  gpointer index;

  if (!g_hash_table_lookup_extended (search->indices, position, NULL, &index))
    {
      NbNode node = { nb_position_ref (position) };

      g_hash_table_insert (search->indices, position, GUINT_TO_POINTER (nodes->len));
      g_array_append_val (nodes, node);
      return nodes->len - 1;
    }
  return GPOINTER_TO_UINT (index);
}

static gboolean
add_edge (NbMove move, gpointer data)
{
  Search *search = data;
  NbGameGraph *graph = search->graph;
  g_autoptr (NbPosition) after =
      nb_position_play (nb_game_graph_get_node (graph, search->from)->position, move, NULL);
  NbEdge edge = { search->from, find_or_add (search, after) };

  /* Two moves may have one result, as at the ends of a row. */
  for (guint i = graph->edges->len;
       i-- > 0 && g_array_index (graph->edges, NbEdge, i).from == edge.from;)
    if (g_array_index (graph->edges, NbEdge, i).to == edge.to)
      return TRUE;
  g_array_append_val (graph->edges, edge);
  return graph->nodes->len <= search->most_nodes && graph->edges->len <= MOST_EDGES;
}

static guint
count_subject_terms (const NbGameGraph *self, guint node)
{
  guint n_terms = nb_game_graph_get_node (self, node)->position->n_terms;

  return self->term == NB_ALL_TERMS
             ? n_terms
             : 1 + n_terms - nb_game_graph_get_node (self, 0)->position->n_terms;
}

NbPosition *
nb_game_graph_get_subject (const NbGameGraph *self, guint node)
{
  NbPosition *position = nb_game_graph_get_node (self, node)->position;

  return self->term == NB_ALL_TERMS
             ? nb_position_ref (position)
             : nb_position_new (&position->terms[self->term], count_subject_terms (self, node),
                                FALSE, NULL);
}

static gboolean
add_edges (const NbGameGraph *self, Search *search)
{
  for (guint i = 0; i < count_subject_terms (self, search->from); i++)
    if (!nb_position_visit_moves (nb_game_graph_get_node (self, search->from)->position,
                                  self->term == NB_ALL_TERMS ? i : self->term + i, add_edge,
                                  search))
      return FALSE;
  return TRUE;
}

static guint64
get_subject_nimber (const NbGameGraph *self, guint node, const NbAnalysis *analysis)
{
  return self->term == NB_ALL_TERMS
             ? analysis->nimber
             : nb_analysis_get_nimber_of (analysis, self->term, count_subject_terms (self, node));
}

/* Adds level after level, and takes back the one that does not fit. */
static NbGameGraph *
lay_out_levels (NbPosition *position, guint term, guint most_nodes)
{
  NbGameGraph *self = g_atomic_rc_box_new0 (NbGameGraph);
  g_autoptr (GHashTable) indices =
      g_hash_table_new ((GHashFunc) nb_position_hash, (GEqualFunc) nb_position_equal);
  Search search = { self, indices, 0, most_nodes };

  *self = (NbGameGraph){ term, g_array_new (FALSE, FALSE, sizeof (NbNode)),
                         g_array_new (FALSE, FALSE, sizeof (NbEdge)) };
  g_array_set_clear_func (self->nodes, clear_node);
  for (find_or_add (&search, position); search.from < self->nodes->len; self->levels++)
    {
      guint n_nodes = self->nodes->len, n_edges = self->edges->len;

      for (; search.from < n_nodes; search.from++)
        if (!add_edges (self, &search))
          {
            self->extent = self->levels > 0 ? NB_GRAPH_SOME_LEVELS : NB_GRAPH_SOME_MOVES;
            g_array_set_size (self->nodes, self->levels > 0 ? n_nodes : FIRST_MOVES_SHOWN + 1);
            g_array_set_size (self->edges, self->levels > 0 ? n_edges : FIRST_MOVES_SHOWN);
            return self;
          }
    }
  return self;
}

static void
assign_layers (NbGameGraph *self)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint i = 0; i < self->edges->len; i++)
        {
          NbEdge edge = g_array_index (self->edges, NbEdge, i);
          guint below = nb_game_graph_get_node (self, edge.from)->layer + 1;
          NbNode *to = nb_game_graph_get_node (self, edge.to);

          changed |= to->layer < below;
          to->layer = MAX (to->layer, below);
        }
    }
}

NbGameGraph *
nb_game_graph_build (NbSolver *solver, NbPosition *position, guint term, NbEffort *effort)
{
  NbGameGraph *self = lay_out_levels (position, NB_ALL_TERMS, MOST_NODES_OF_A_SUM);
  gint64 deadline = nb_judge_get_deadline ();

  if (self->extent != NB_GRAPH_COMPLETE)
    {
      nb_game_graph_unref (self);
      self = lay_out_levels (position, term, MOST_NODES);
    }
  assign_layers (self);
  for (guint i = self->nodes->len; i-- > 0;)
    {
      NbNode *node = nb_game_graph_get_node (self, i);
      g_autoptr (NbAnalysis) analysis = nb_judge_by (solver, node->position, deadline, effort);

      node->outcome = analysis->outcome;
      node->nimber = get_subject_nimber (self, i, analysis);
    }
  return self;
}

NbGameGraph *
nb_game_graph_ref (NbGameGraph *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbGameGraph *self = data;

  g_array_unref (self->nodes);
  g_array_unref (self->edges);
}

void
nb_game_graph_unref (NbGameGraph *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

int
nb_game_graph_find (const NbGameGraph *self, const NbPosition *position)
{
  for (guint i = 0; i < self->nodes->len; i++)
    if (nb_position_equal (nb_game_graph_get_node (self, i)->position, position))
      return (int) i;
  return -1;
}

NbGameGraph *
nb_game_graph_copy_known (const NbGameGraph *self, const guint8 *known)
{
  NbGameGraph *copy = (NbGameGraph *) g_atomic_rc_box_dup (sizeof *self, self);

  copy->edges = g_array_ref (self->edges);
  copy->nodes = g_array_copy (self->nodes);
  g_array_set_clear_func (copy->nodes, clear_node);
  for (guint i = 0; i < copy->nodes->len; i++)
    {
      NbNode *node = nb_game_graph_get_node (copy, i);

      nb_position_ref (node->position);
      if (!known[i])
        *node = (NbNode){ node->position, NB_OUTCOME_UNKNOWN, NB_UNKNOWN, node->layer };
    }
  return copy;
}
