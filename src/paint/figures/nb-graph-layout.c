#include "paint/figures/nb-graph-layout.h"

#define NODE_ROOM 6.8
#define LANE_ROOM 0.7
#define MOST_LANES 400

/* Without lanes, edges swing out this far beside the nodes. */
#define SWING_ROOM NODE_ROOM

/* A node or a lane in one layer. */
typedef struct
{
  double *place;
  double room;
  double pull; /* Where the edges into it come from. */
  int side;    /* Among those with one pull. Nodes have 0. */
  guint order;
} Item;

static int
compare_items (gconstpointer a, gconstpointer b)
{
  const Item *left = a, *right = b;

  if (left->pull != right->pull)
    return left->pull > right->pull ? 1 : -1;
  return left->side != right->side ? left->side - right->side
                                   : (int) left->order - (int) right->order;
}

static guint
get_layer (const NbGameGraph *graph, guint node)
{
  return nb_game_graph_get_node (graph, node)->layer;
}

/* Of the edge, in the layer before @layer. */
static double
find_origin (const NbGraphLayout *self, const NbGameGraph *graph, guint index, guint layer)
{
  guint from = g_array_index (graph->edges, NbEdge, index).from;

  return self->lanes != NULL && get_layer (graph, from) + 1 < layer
             ? *nb_graph_layout_get_lane (self, index, layer - 1)
             : self->middles[from];
}

static GArray *
list_items (const NbGraphLayout *self, const NbGameGraph *graph, guint layer)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_autofree double *pulls = g_new0 (double, graph->nodes->len);
  g_autofree guint *n_parents = g_new0 (guint, graph->nodes->len);

  for (guint i = 0; i < graph->edges->len; i++)
    {
      NbEdge edge = g_array_index (graph->edges, NbEdge, i);
      guint start = get_layer (graph, edge.from), end = get_layer (graph, edge.to);

      if (end == layer)
        {
          pulls[edge.to] += find_origin (self, graph, i, layer);
          n_parents[edge.to]++;
        }
      else if (self->lanes != NULL && start < layer && layer < end)
        g_array_append_vals (items,
                             &(Item){ nb_graph_layout_get_lane (self, i, layer), LANE_ROOM,
                                      find_origin (self, graph, i, layer),
                                      (start % 2 == 1 ? -1 : 1) * (int) (end - start), i },
                             1);
    }
  for (guint node = 0; node < graph->nodes->len; node++)
    if (get_layer (graph, node) == layer)
      g_array_append_vals (items,
                           &(Item){ &self->middles[node], NODE_ROOM,
                                    pulls[node] / MAX (n_parents[node], 1), .order = node },
                           1);
  return items;
}

/* Orders a layer by where its edges come from, which keeps them from crossing much. Its nodes are
 * centred on 0. Returns how far it reaches from there. */
static double
place_layer (const NbGraphLayout *self, const NbGameGraph *graph, guint layer)
{
  g_autoptr (GArray) items = list_items (self, graph, layer);
  Item *first = (Item *) items->data, *end = first + items->len;
  double x = 0, total = 0;
  guint n_nodes = 0;

  g_array_sort (items, compare_items);
  for (Item *item = first; item < end; x += item++->room)
    {
      *item->place = x + item->room / 2;
      total += item->side == 0 ? *item->place : 0;
      n_nodes += item->side == 0;
    }
  total /= MAX (n_nodes, 1);
  for (Item *item = first; item < end; item++)
    *item->place -= total;
  return MAX (total, x - total);
}

NbGraphLayout
nb_graph_layout_make (const NbGameGraph *graph)
{
  NbGraphLayout self = { .middles = g_new0 (double, graph->nodes->len) };
  guint n_lanes = 0;
  double reach = 0;

  for (guint node = 0; node < graph->nodes->len; node++)
    self.n_layers = MAX (self.n_layers, get_layer (graph, node) + 1);
  for (const NbEdge *edge = (NbEdge *) graph->edges->data;
       edge < (NbEdge *) graph->edges->data + graph->edges->len; edge++)
    n_lanes += get_layer (graph, edge->to) - get_layer (graph, edge->from) - 1;
  if (n_lanes <= MOST_LANES)
    self.lanes = g_new0 (double, MAX (graph->edges->len * self.n_layers, 1));
  for (guint layer = 0; layer < self.n_layers; layer++)
    {
      double own = place_layer (&self, graph, layer);

      reach = MAX (reach, own);
    }
  reach += self.lanes != NULL ? LANE_ROOM : SWING_ROOM;
  self.width = 2 * reach;
  for (guint node = 0; node < graph->nodes->len; node++)
    self.middles[node] += reach;
  for (guint i = 0; self.lanes != NULL && i < graph->edges->len * self.n_layers; i++)
    self.lanes[i] += reach;
  return self;
}

void
nb_graph_layout_clear (NbGraphLayout *self)
{
  g_clear_pointer (&self->middles, g_free);
  g_clear_pointer (&self->lanes, g_free);
}
