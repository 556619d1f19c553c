#include "games/nb-notation.h"
#include "games/pins/nb-pins.h"
#include "session/explore/nb-game-graph.h"
#include "session/game/nb-saved-game.h"
#include "solver/nb-budget.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static void
test_agrees_with_the_oracle (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 400; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("%sO%d(0.%d%d%d)", i % 2 ? "misere " : "",
                           g_rand_int_range (rand, 0, 11), g_rand_int_range (rand, 0, 8),
                           g_rand_int_range (rand, 0, 8), g_rand_int_range (rand, 1, 8));
      g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
      g_autoptr (GArray) moves = nb_position_list_moves (analysis->position);
      g_auto (GStrv) options = nb_oracle_list_options (text);

      g_assert_cmpint (analysis->outcome == NB_OUTCOME_N, ==, nb_oracle_next_player_wins (text));
      g_assert_cmpuint (analysis->terms[0].nimber, ==, nb_oracle_nimber (text));
      g_assert_cmpuint (nb_position_longest_game (analysis->position), ==,
                        nb_oracle_longest_game (text));
      g_assert_cmpuint (moves->len, ==, g_strv_length (options));
      for (guint k = 0; k < moves->len; k++)
        {
          g_autoptr (NbPosition) after =
              nb_position_play (analysis->position, g_array_index (moves, NbMove, k), NULL);
          g_autofree char *written = nb_position_to_string (after);

          g_assert_true (g_strv_contains ((const char **) options, written));
          g_assert_true (nb_position_find_move (analysis->position, after, &(NbMove){ 0 }));
        }
    }
}

static void
test_misere_kayles_is_as_published (void)
{
  for (guint pins = 1; pins <= 20; pins++)
    {
      g_autofree char *text = g_strdup_printf ("Kayles %u misère", pins);
      g_autoptr (NbAnalysis) analysis = nb_test_judge (text);

      g_assert_cmpint (analysis->outcome == NB_OUTCOME_P, ==,
                       pins == 1 || pins == 4 || pins == 9 || pins == 12 || pins == 20);
    }
}

static void
test_each_end_is_a_move (void)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("O3(.770) + N2");
  g_autoptr (NbPosition) after =
      nb_position_play (analysis->position, (NbMove){ 0, nb_pins_move (0, 1) }, NULL);
  g_autofree char *wins = nb_test_list_wins (analysis);

  nb_assert_position (after, "O2(0.77) + N2");
  g_assert_cmpuint (after->origins[0].offset, ==, 1);
  g_assert_cmpstr (wins, ==, "O2(0.77) + N2; O2(0.77) + N2");
}

static void
test_rows_keep_their_place_in_a_saved_game (void)
{
  g_autoptr (NbPosition) start = nb_test_parse ("N1 + Kayles 9");
  g_autoptr (NbMoveTree) tree = nb_move_tree_new (start);
  g_autoptr (NbMoveTree) read = NULL;
  g_autofree char *text = NULL;

  nb_move_tree_play (tree, (NbMove){ 1, nb_pins_move (0, 1) }, NULL);
  nb_move_tree_play (tree, (NbMove){ 1, nb_pins_move (2, 2) }, NULL);
  nb_move_tree_play (tree, (NbMove){ 2, nb_pins_move (0, 1) }, NULL);
  text = nb_file_format_print (&nb_game_file_format, tree);
  read = nb_file_format_parse (&nb_game_file_format, text, NULL);

  nb_assert_position (read->current->position, "N1 + O2(0.77) + O3(0.77)");
  g_assert_cmpmem (read->current->position->origins, 3 * sizeof (NbOrigin),
                   ((NbOrigin[]){ { 0, 0 }, { 1, 1 }, { 1, 6 } }), 3 * sizeof (NbOrigin));
}

static void
test_keeps_its_limits (void)
{
  static const char *const refused[] = { "O10001(0.77)", "O3(0.777777777)", "O3(0.8)",
                                         "O3",           "O3(1.7)",         "K10001" };
  g_autoptr (GString) text = g_string_new ("O5(0.77)");
  g_autoptr (NbPosition) full = NULL;
  g_autoptr (NbPosition) after = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (nb_position_parse (refused[i], NULL));
  for (guint i = 1; i < NB_MAX_TERMS; i++)
    g_string_append (text, " + N1");
  full = nb_test_parse (text->str);
  after = nb_position_play (full, (NbMove){ 0, nb_pins_move (2, 1) }, NULL);
  g_assert_cmpuint (after->n_terms, ==, NB_MAX_TERMS + 1);
  nb_position_unref (nb_test_parse (g_string_prepend (text, "O1(0.77) + ")->str));
  g_assert_null (nb_position_parse (g_string_prepend (text, "O1(0.7) + ")->str, NULL));
}

static void
test_divided_rows_are_saved_and_graphed (void)
{
  g_autoptr (NbPosition) start = nb_test_parse ("N40 + O4(0.77) + N1");
  g_autoptr (NbMoveTree) tree = nb_move_tree_new (start);
  g_autoptr (NbMoveTree) read = NULL;
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (NbGameGraph) graph = nb_game_graph_build (solver, start, NULL, &(NbEffort){ 0 });
  g_autofree char *text = NULL;

  nb_move_tree_play (tree, (NbMove){ 1, nb_pins_move (2, 1) }, NULL);
  text = nb_file_format_print (&nb_game_file_format, tree);
  read = nb_file_format_parse (&nb_game_file_format, text, NULL);
  nb_assert_position (read->current->position, "N40 + O2(0.77) + O1(0.77) + N1");
  for (guint node = 0; node < graph->nodes->len; node++)
    {

      g_autofree char *name =
          nb_position_to_string (nb_game_graph_get_node (graph, node)->position);

      g_assert_cmpuint (nb_game_graph_get_node (graph, node)->nimber, ==, nb_oracle_nimber (name));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pins/agrees-with-the-oracle", test_agrees_with_the_oracle);
  g_test_add_func ("/pins/misere-kayles-is-as-published", test_misere_kayles_is_as_published);
  g_test_add_func ("/pins/each-end-is-a-move", test_each_end_is_a_move);
  g_test_add_func ("/pins/rows-keep-their-place-in-a-saved-game",
                   test_rows_keep_their_place_in_a_saved_game);
  g_test_add_func ("/pins/keeps-its-limits", test_keeps_its_limits);
  g_test_add_func ("/pins/divided-rows-are-saved-and-graphed",
                   test_divided_rows_are_saved_and_graphed);
  return g_test_run ();
}
