#include "session/explore/nb-game-graph.h"

#include "solver/nb-judge.h"

#define MOST_NODES 30
#define MOST_OPTIONS 60
/* Many moves may have one result, as in a sum of equal terms. */
#define MOST_MOVES_TRIED 2000

typedef struct
{
  NbGameGraph *graph;
  GHashTable *indices; /* By position, which in a whole graph is sorted. */
  guint from;
  guint most_nodes;
  guint n_tried;
} Search;

static void
clear_node (gpointer node)
{
  nb_position_unref (((NbNode *) node)->position);
}

static int
compare_terms (const void *a, const void *b)
{
  const NbTerm *left = a, *right = b;

  if (left->rules != right->rules)
    return (guintptr) left->rules < (guintptr) right->rules ? -1 : 1;
  return nb_compare_states (&left->state, &right->state);
}

static NbPosition *
sort_terms (const NbPosition *position)
{
  g_autofree NbTerm *terms = g_memdup2 (position->terms, position->n_terms * sizeof (NbTerm));

  qsort (terms, position->n_terms, sizeof (NbTerm), compare_terms);
  return nb_position_new (terms, position->n_terms, position->misere, NULL);
}

static gboolean
is_alike (const NbPosition *a, const NbPosition *b)
{
  g_autoptr (NbPosition) left = sort_terms (a);
  g_autoptr (NbPosition) right = sort_terms (b);

  return nb_position_equal (left, right);
}

static guint
find_or_add (Search *search, NbPosition *position, NbMove move)
{
  GArray *nodes = search->graph->nodes;
  g_autoptr (NbPosition) key =
      search->graph->is_whole ? sort_terms (position) : nb_position_ref (position);
  gpointer index;

  if (g_hash_table_lookup_extended (search->indices, key, NULL, &index))
    return GPOINTER_TO_UINT (index);
  g_hash_table_insert (search->indices, g_steal_pointer (&key), GUINT_TO_POINTER (nodes->len));
  g_array_append_vals (nodes, &(NbNode){ nb_position_ref (position), .move = move }, 1);
  return nodes->len - 1;
}

static gboolean
add_edge (NbMove move, gpointer data)
{
  Search *search = data;
  NbGameGraph *graph = search->graph;
  g_autoptr (NbPosition) after =
      nb_position_play (nb_game_graph_get_node (graph, search->from)->position, move, NULL);
  NbEdge edge = { search->from, find_or_add (search, after, move) };
  gboolean is_new = TRUE;

  /* Two moves may have one result, as at the ends of a row. */
  for (guint i = graph->edges->len;
       i-- > 0 && g_array_index (graph->edges, NbEdge, i).from == edge.from;)
    is_new &= g_array_index (graph->edges, NbEdge, i).to != edge.to;
  g_array_append_vals (graph->edges, &edge, is_new);
  return graph->nodes->len <= search->most_nodes && ++search->n_tried <= MOST_MOVES_TRIED;
}

static gboolean
add_edges (Search *search)
{
  return nb_position_visit_moves (nb_game_graph_get_node (search->graph, search->from)->position,
                                  NB_ALL_TERMS, add_edge, search);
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

static void
start_over (Search *search, NbPosition *position, guint most_nodes)
{
  g_array_set_size (search->graph->nodes, 0);
  g_array_set_size (search->graph->edges, 0);
  g_hash_table_remove_all (search->indices);
  *search = (Search){ search->graph, search->indices, 0, most_nodes };
  find_or_add (search, position, (NbMove){ 0 });
}

static gboolean
add_all (Search *search)
{
  for (; search->from < search->graph->nodes->len; search->from++)
    if (!add_edges (search))
      return FALSE;
  return TRUE;
}

/* The winning moves come first, so that they are never among those that are left out. */
static void
add_options (Search *search, const NbAnalysis *analysis)
{
  NbGameGraph *self = search->graph;
  gboolean has_room = TRUE;

  for (guint i = 0; has_room && i < analysis->wins->len; i++)
    has_room = add_edge (nb_analysis_get_win (analysis, i), search);
  self->has_more_options = !has_room || !add_edges (search);
  g_array_set_size (self->nodes, MIN (self->nodes->len, search->most_nodes));
  g_array_set_size (self->edges, self->nodes->len - 1);
  for (guint i = search->from + 1; i < self->nodes->len; i++)
    {
      NbNode *node = nb_game_graph_get_node (self, i);

      node->outcome = nb_analysis_get_outcome_after (analysis, node->move);
      node->nimber = nb_analysis_get_nimber_after (analysis, node->move);
    }
}

static NbAnalysis *
judge_node (NbNode *node, NbSolver *solver, gint64 deadline, NbEffort *effort)
{
  NbAnalysis *analysis = nb_judge_by (solver, node->position, deadline, effort);

  node->outcome = analysis->outcome;
  node->nimber = analysis->nimber;
  return analysis;
}

NbGameGraph *
nb_game_graph_build (NbSolver *solver, NbPosition *position, const GArray *line, NbEffort *effort)
{
  NbGameGraph *self = g_atomic_rc_box_new (NbGameGraph);
  g_autoptr (GHashTable) indices =
      g_hash_table_new_full ((GHashFunc) nb_position_hash, (GEqualFunc) nb_position_equal,
                             (GDestroyNotify) nb_position_unref, NULL);
  Search search = { self, indices };
  gint64 deadline = nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS);

  *self = (NbGameGraph){ g_array_new (FALSE, FALSE, sizeof (NbNode)),
                         g_array_new (FALSE, FALSE, sizeof (NbEdge)), .is_whole = TRUE };
  g_array_set_clear_func (self->nodes, clear_node);
  start_over (&search, position, MOST_NODES);
  self->is_whole = add_all (&search);
  if (!self->is_whole)
    {
      self->n_unfolded = line != NULL ? line->len : 0;
      start_over (&search, position, self->n_unfolded + 1 + MOST_OPTIONS);
      for (; search.from < self->n_unfolded; search.from++)
        add_edge (g_array_index (line, NbMove, search.from), &search);
    }
  for (guint i = self->nodes->len; i-- > 0;)
    {
      g_autoptr (NbAnalysis) analysis =
          judge_node (nb_game_graph_get_node (self, i), solver, deadline, effort);

      if (!self->is_whole && i == self->n_unfolded)
        add_options (&search, analysis);
    }
  assign_layers (self);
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
    if (is_alike (nb_game_graph_get_node (self, i)->position, position))
      return (int) i;
  return -1;
}

GArray *
nb_game_graph_list_moves_to (const NbGameGraph *self, guint node)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint i = 1; i <= node; i++)
    if (i <= self->n_unfolded || i == node)
      g_array_append_val (moves, nb_game_graph_get_node (self, i)->move);
  return moves;
}

NbPosition *
nb_game_graph_get_position_near (const NbGameGraph *self, guint node, const NbStep *step)
{
  NbPosition *wanted = nb_game_graph_get_node (self, node)->position;
  g_autoptr (GArray) moves = nb_position_list_moves (step->position);

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (step->position, g_array_index (moves, NbMove, i), NULL);

      if (is_alike (after, wanted))
        return g_steal_pointer (&after);
    }
  while (step->ply > 0 && !is_alike (step->position, wanted))
    step = step->parent;
  return nb_position_ref (is_alike (step->position, wanted) ? step->position : wanted);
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
