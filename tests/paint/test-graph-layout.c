#include "paint/figures/nb-graph-layout.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

#include <math.h>

/* Returns how many layers the edge skips. */
static guint
assert_passes_clear (const NbGameGraph *graph, const NbGraphLayout *layout, guint index)
{
  NbEdge edge = g_array_index (graph->edges, NbEdge, index);
  guint first = nb_game_graph_get_node (graph, edge.from)->layer + 1;
  guint end = nb_game_graph_get_node (graph, edge.to)->layer;

  for (guint layer = first; layer < end; layer++)
    {
      double lane = *nb_graph_layout_get_lane (layout, index, layer);

      g_assert_true (lane > 0 && lane < layout->width);
      for (guint node = 0; node < graph->nodes->len; node++)
        if (nb_game_graph_get_node (graph, node)->layer == layer)
          g_assert_cmpfloat (fabs (layout->middles[node] - lane), >, NB_NODE_WIDTH / 2);
    }
  return end - first;
}

static void
test_no_edge_passes_behind_a_node (void)
{
  static const char *const games[] = { "2 2", "1 2 3", "N9",         "S12(1,3,4)",
                                       "P3",  "2 3 4", "Chomp(3x3)", "Kayles 5" };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (games[i]);
      g_autoptr (NbGameGraph) graph =
          nb_game_graph_build (solver, position, NULL, &(NbEffort){ 0 });
      g_auto (NbGraphLayout) layout = nb_graph_layout_make (graph);
      guint n_skipped = 0;

      g_assert_nonnull (layout.lanes);
      for (guint edge = 0; edge < graph->edges->len; edge++)
        n_skipped += assert_passes_clear (graph, &layout, edge);
      g_assert_cmpuint (n_skipped, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-layout/no-edge-passes-behind-a-node", test_no_edge_passes_behind_a_node);
  return g_test_run ();
}
