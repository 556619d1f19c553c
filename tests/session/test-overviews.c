#include "games/nb-notation.h"
#include "session/explore/nb-game-graph.h"
#include "solver/nb-budget.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbGameGraph *
build_graph (const char *text, const GArray *line)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse (text);

  return nb_game_graph_build (solver, position, line, &(NbEffort){ 0 });
}

/* Positions that differ only in the order of their terms are one. */
static guint
count_unlike (GStrv positions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (GStrv text = positions; *text != NULL; text++)
    {
      g_auto (GStrv) words = g_strsplit (*text, " ", -1);

      g_hash_table_add (seen, nb_test_join_sorted (words));
    }
  return g_hash_table_size (seen);
}

static void
assert_node_follows_the_rules (const NbGameGraph *graph, guint index)
{
  const NbNode *node = nb_game_graph_get_node (graph, index);
  g_autofree char *text = nb_position_to_string (node->position);
  g_auto (GStrv) options = nb_oracle_list_options (text);
  guint n_edges = 0;

  g_assert_cmpint (node->outcome == NB_OUTCOME_N, ==, nb_oracle_next_player_wins (text));
  for (guint i = 0; i < graph->edges->len; i++)
    {
      NbEdge edge = g_array_index (graph->edges, NbEdge, i);

      n_edges += edge.from == index;
      g_assert_true (edge.from != index
                     || nb_game_graph_get_node (graph, edge.to)->layer > node->layer);
    }
  g_assert_cmpuint (n_edges, ==, count_unlike (options));
}

static void
test_small_graphs_are_whole (void)
{
  static const char *const positions[] = { "1 2 3", "misere P2 + J11", "P3", "S20(2,5)", "0" };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (NbGameGraph) graph = build_graph (positions[i], NULL);

      g_assert_true (graph->is_whole);
      for (guint node = 0; node < graph->nodes->len; node++)
        assert_node_follows_the_rules (graph, node);
    }
}

static void
test_large_graphs_unfold (void)
{
  g_autoptr (NbGameGraph) pyramid = build_graph ("N3 + P5", NULL);
  g_autoptr (GArray) line = nb_game_graph_list_moves_to (pyramid, 1);
  g_autoptr (NbGameGraph) unfolded = build_graph ("N3 + P5", line);
  g_autoptr (NbGameGraph) pile = build_graph ("N1000000000000", NULL);
  g_autoptr (NbGameGraph) hopeless = build_graph ("P30 + P28", NULL);

  g_assert_false (pyramid->is_whole || pyramid->has_more_options);
  assert_node_follows_the_rules (pyramid, 0);
  assert_node_follows_the_rules (unfolded, 1);
  g_assert_true (pile->has_more_options);
  g_assert_cmpint (nb_game_graph_get_node (pile, 1)->outcome, ==, NB_OUTCOME_P);
  g_assert_cmpint (nb_game_graph_get_node (hopeless, 0)->outcome, ==, NB_OUTCOME_UNKNOWN);
}

static void
test_longest_game_outgrows_64_bits (void)
{
  g_autoptr (NbPosition) position =
      nb_test_parse ("9223372036854775807 9223372036854775807 9223372036854775807 P2");
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);
  g_autofree char *moves = nb_analysis_describe_length (analysis);

  g_assert_cmpstr (moves, ==, "The game can last up to 27670116110564327424 more moves.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/overviews/small-graphs-are-whole", test_small_graphs_are_whole);
  g_test_add_func ("/overviews/large-graphs-unfold", test_large_graphs_unfold);
  g_test_add_func ("/overviews/longest-game-outgrows-64-bits", test_longest_game_outgrows_64_bits);
  return g_test_run ();
}
