/* Cram and the games on graphs. The conformance test holds small ones to the oracle. */

#include "games/common/graph/nb-graph-game.h"
#include "solver/nb-method.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static const char *const examples[] = { "Cram(2x2)",   "Hackenbush()", "NodeKayles()",
                                        "ArcKayles()", "Grim()",       "Arrows()" };

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "cram 4 × 5", "Cram(4x5)" },
    { "4x5 Cram + 3", "Cram(4x5) + N3" },
    { "Cram(4,5)", "Cram(4x5)" },
    { "Cram(.../...)", "Cram(2x3)" },
    { "Cram(..x / … / #..)", "Cram(..X/.../X..)" },
    { "Cram ..X/X.. xor 3", "Cram(..X/X..) + N3" },
    { "Node Kayles (1–2, 2 - 3, 2-1, 7)", "NodeKayles(1-2 2-3 7)" },
    { "grim(1-2-3-1)", "Grim(1-2 2-3 3-1)" },
    { "ArcKayles grid 3x4", "ArcKayles(grid(3x4))" },
    { "NodeKayles(Petersen(7, 2))", "NodeKayles(petersen(7,2))" },
    { "NodeKayles(path(3) 3-1)", "NodeKayles(1-2 2-3 3-1)" },
    { "Green Hackenbush(0-1, 1-2, 1-2, 2-2)", "Hackenbush(0-1 1-2 1-2 2-2)" },
    { "Arrows(1->2, 2 → 3, 3<1 : 2, 1, 1)", "Arrows(1>2 2>3 1>3: 1 1 2)" },
    { "Arrows(nimble(4): 4 2)", "Arrows(nimble(4): 2 4)" },
    { "Grim(2-1~-4; 2@30,10 1@10,10)", "Grim(2-1~-4; 1@10,10 2@30,10)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (cases[i][0]);

      nb_assert_position (position, cases[i][1]);
    }
}

static void
test_refusals_name_their_cause (void)
{
  static const char *const cases[][2] = {
    { "Cram(.../..)", "Row 2 has 2 squares" },
    { "Cram(.o./...)", "X for a covered square" },
    { "Cram(5x13)", "at most 64" },
    { "Cram(0x3)", "at least one row" },
    { "Cram(99999999999x99999999999)", "at most 64" },
    { "Hackenbush(0-1 2-3)", "2-3 does not reach the ground" },
    { "Hackenbush(0-1 5)", "Point 5 has no edge" },
    { "Hackenbush(ladder(22))", "from 1 to 21" },
    { "NodeKayles(1-1)", "joins 1 to itself" },
    { "NodeKayles(a-b)", "Number the points" },
    { "NodeKayles(grid(5x13))", "at most 64 points" },
    { "NodeKayles(1-2; 1@3,4)", "every point" },
    { "Grim(cycle(2))", "from 3 to 64" },
    { "Grim(petersen(5,5))", "k is from 1" },
    { "ArcKayles(complete(12))", "at most 64 edges" },
    { "Arrows(9>1 1>2 2>3 3>1: 9)", "1>2>3>1" },
    { "Arrows(4>4)", "4>4" },
    { "Arrows(1>2: 3)", "no point 3" },
    { "Arrows(1-2: 1)", "Write the arrows" },
    { "Arrows(1>2: 1 1 1 1 1 1 1 1 1 1 1)", "at most 10 counters" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_null (nb_position_parse (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

/* Any edges at all, and not only the tidy graphs that puzzles use. */
static char *
write_random_graph (const char *game, GRand *rand)
{
  gboolean is_grounded = *game == 'H', has_arrows = g_str_equal (game, "Arrows");
  GString *text = g_string_new (game);
  int n_points = g_rand_int_range (rand, 4, 9);

  g_string_append_c (text, '(');
  for (int point = 1; point < n_points; point++)
    for (int other = 0, needed = g_rand_int_range (rand, 0, point); other < point + is_grounded;
         other++)
      if (other == needed || g_rand_int_range (rand, 0, is_grounded ? 9 : 3) == 0)
        g_string_append_printf (text, "%d%c%d ", point, has_arrows ? '>' : '-', other);
  g_string_truncate (text, text->len - 1);
  if (has_arrows)
    g_string_append_printf (text, ": %d %d %d", n_points - 3, n_points - 2, n_points - 1);
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static void
assert_both_kinds_of_play (const char *text)
{
  g_autofree char *misere = g_strconcat ("misere ", text, NULL);

  nb_assert_matches_oracle (text);
  nb_assert_matches_oracle (misere);
}

static void
test_random_graphs_match_the_oracle (void)
{
  static const char *const games[] = { "Hackenbush", "NodeKayles", "ArcKayles", "Grim", "Arrows" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < NB_SAMPLE (40) * G_N_ELEMENTS (games); i++)
    {
      g_autofree char *text = write_random_graph (games[i % G_N_ELEMENTS (games)], rand);

      assert_both_kinds_of_play (text);
    }
}

static char *
write_random_board (guint rows, guint columns, guint one_hole_in, GRand *rand)
{
  GString *text = g_string_new ("Cram(X");

  for (guint square = 1; square < rows * columns; square++)
    g_string_append_printf (text, "%s%c", square % columns == 0 ? "/" : "",
                            g_rand_int_range (rand, 0, (int) one_hole_in) == 0 ? 'X' : '.');
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static void
test_random_boards_match_the_oracle (void)
{
  static const guint shapes[][2] = { { 4, 4 }, { 3, 5 }, { 2, 9 }, { 9, 2 }, { 1, 16 }, { 5, 4 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < NB_SAMPLE (60); i++)
    {
      g_autofree char *text = write_random_board (shapes[i % 6][0], shapes[i % 6][1], 5, rand);

      assert_both_kinds_of_play (text);
    }
}

static guint64
search_plainly (const NbTerm *term, NbBudget *budget, GHashTable *caches)
{
  g_autoptr (GArray) parts = nb_term_list_parts (term);
  guint64 sum = 0, nimber = 0;

  for (const NbTerm *part = (NbTerm *) parts->data; part < (NbTerm *) parts->data + parts->len;
       part++)
    {
      if (!g_hash_table_contains (caches, part->rules))
        g_hash_table_insert (caches, (gpointer) part->rules,
                             nb_cache_new (&nb_method_search, part->rules, budget));
      while (!nb_method_search.lookup (g_hash_table_lookup (caches, part->rules), part->state,
                                       &nimber))
        g_assert_true (nb_method_search.solve (g_hash_table_lookup (caches, part->rules),
                                               part->state, &(NbEffort){ 0 }, NULL));
      sum ^= nimber;
    }
  return sum;
}

/* These are large enough for the judge to test their moves and not value them, and for a second
 * thread to join in. */
static void
test_cutting_off_matches_the_plain_search (void)
{
  static const char *const texts[] = { "Cram(X..../...../...../...../....X)",
                                       "Cram(.........X/........../X........X) + N3",
                                       "Cram(4x5) + N1",
                                       "NodeKayles(grid(3x7)) + N2",
                                       "ArcKayles(petersen(9,2)) + N1",
                                       "Grim(grid(3x5)) + N2" };
  NbBudget budget = { 1024 * NB_MIB };
  g_autoptr (GHashTable) caches = g_hash_table_new_full (NULL, NULL, NULL, nb_cache_free);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });
      g_autoptr (NbAnalysis) valued =
          nb_judge_moves (solver, analysis, G_MAXINT64, &(NbEffort){ 0 });
      g_autoptr (GArray) moves = nb_position_list_moves (position);

      g_assert_true (nb_analysis_is_whole (analysis, TRUE));
      for (const NbMove *move = (NbMove *) moves->data; move < (NbMove *) moves->data + moves->len;
           move++)
        {
          g_autoptr (NbPosition) after = nb_position_play (position, *move, NULL);
          guint64 nimber = search_plainly (after->terms, &budget, caches)
                           ^ (after->n_terms > 1 ? after->terms[1].state : 0);

          g_assert_cmpint (nb_analysis_get_outcome_after (analysis, *move), ==,
                           nimber == 0 ? NB_OUTCOME_P : NB_OUTCOME_N);
          g_assert_cmpuint (nb_analysis_get_nimber_after (valued, *move), ==, nimber);
        }
    }
}

static void
keep_partial (gpointer analysis, gpointer partials)
{
  g_ptr_array_add (partials, analysis);
}

static void
test_answers_arrive_in_order (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse ("Cram(5x6)");
  g_autoptr (GPtrArray) partials =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nb_analysis_unref);
  g_autoptr (NbAnalysis) last =
      nb_judge (solver, position, &(NbEffort){ .on_partial = keep_partial, .data = partials });
  const NbAnalysis *first = partials->pdata[0];

  g_assert_cmpint (first->outcome, ==, NB_OUTCOME_N);
  g_assert_cmpuint (first->nimber, ==, NB_UNKNOWN);
  g_assert_true (first->may_lack_wins);
  for (guint i = 1; i < partials->len; i++)
    {
      const NbAnalysis *partial = partials->pdata[i];

      g_assert_true (partial->outcome == NB_OUTCOME_N && partial->may_lack_wins);
      g_assert_true (partial->nimber == NB_UNKNOWN || partial->nimber == 2);
    }
  g_assert_true (nb_analysis_is_whole (last, TRUE));
}

static void
test_an_even_side_tells_the_winner_at_once (void)
{
  static const char *const texts[] = { "Cram(8x8)", "Cram(7x8)" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });

      g_assert_cmpint (analysis->outcome, ==, i == 0 ? NB_OUTCOME_P : NB_OUTCOME_N);
      g_assert_cmpuint (analysis->wins->len, ==, i);
      g_assert_cmpint (analysis->may_lack_wins, ==, i == 1);
    }
}

static void
test_past_the_budget_is_unknown (void)
{
  static const char *const texts[] = { "Cram(7x9)", "Cram(5x7)", "NodeKayles(grid(7x8) 1-9)",
                                       "misere Cram(5x6)" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB / 8);
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });

      g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
      g_assert_nonnull (analysis->unsolved);
    }
}

static void
cancel_later (double fraction, gpointer data)
{
  static guint n_calls;

  if (++n_calls % 100 == 0)
    g_cancellable_cancel (data);
}

/* What a cancelled search leaves in the caches must be true. */
static void
test_cancelling_keeps_what_is_known (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  NbTerm board = nb_term_from_string ("Cram(5x6)");
  guint64 nimber = NB_UNKNOWN;
  guint n_rounds = 0;

  for (gboolean is_done = FALSE; !is_done; n_rounds++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      is_done = nb_solver_find_nimber (
          solver, &board, &nimber, &(NbEffort){ cancellable, cancel_later, .data = cancellable },
          NULL);
    }
  g_assert_cmpuint (n_rounds, >, 1);
  g_assert_cmpuint (nimber, ==, 2);
}

static void
assert_is_readable (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);
  g_autofree char *text = nb_term_to_string (term);

  g_test_message ("%s", text);
  for (guint point = 0; point < graph->n_points; point++)
    {
      NbPoint at = nb_graph_locate_point (graph, point);

      for (guint other = 0; other < point; other++)
        g_assert_cmpfloat (nb_point_get_distance (at, nb_graph_locate_point (graph, other)), >,
                           2 * nb_graph_get_radius (graph) + 0.1);
      for (guint edge = 0; edge < graph->n_edges; edge++)
        {
          NbCurve curve = nb_graph_get_curve (graph, graph->edges[edge]);

          if (!(nb_edge_get_points (graph->edges[edge]) & nb_bit (point)))
            g_assert_cmpfloat (nb_curve_get_distance (&curve, at), >, nb_graph_get_radius (graph));
        }
    }
}

/* No two points touch, and no edge runs through a point that is not its own. */
static void
test_graphs_are_laid_out_readably (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 1; i < G_N_ELEMENTS (examples); i++)
    {
      NbTerm term = nb_term_from_string (examples[i]);

      for (guint size = 2; size <= 24; size++)
        {
          nb_term_randomise (&term, size, rand);
          assert_is_readable (&term);
        }
      for (const NbSample *sample = nb_term_game (&term)->art->drawing->samples;
           sample->title != NULL; sample++)
        {
          term = nb_term_from_string (sample->term);
          assert_is_readable (&term);
        }
    }
}

/* Each answer that a reason of twins gives must leave twins again. */
static void
test_copying_wins (void)
{
  static const char *const texts[] = { "Cram(4x4)", "NodeKayles(cycle(10))", "ArcKayles(grid(2x4))",
                                       "Grim(cycle(6))" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);
      g_autoptr (NbReason) reason = nb_test_find_reason (texts[i]);
      g_autoptr (GArray) moves = nb_position_list_moves (position);

      g_assert_cmpint (reason->kind, ==, NB_REASON_STRATEGY);
      for (guint k = 0; k < moves->len; k++)
        {
          g_autoptr (NbPosition) tried =
              nb_position_play (position, g_array_index (moves, NbMove, k), NULL);
          g_autofree char *text = nb_position_to_string (tried);
          g_autoptr (NbReason) answer = nb_test_find_reason (text);
          g_autofree char *left = nb_position_to_string (answer->lost);

          g_assert_cmpint (answer->kind, <=, NB_REASON_STRATEGY);
          g_assert_false (nb_oracle_next_player_wins (left));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawings/spellings", test_spellings);
  g_test_add_func ("/drawings/refusals-name-their-cause", test_refusals_name_their_cause);
  g_test_add_func ("/drawings/random-graphs-match-the-oracle", test_random_graphs_match_the_oracle);
  g_test_add_func ("/drawings/random-boards-match-the-oracle", test_random_boards_match_the_oracle);
  g_test_add_func ("/drawings/cutting-off-matches-the-plain-search",
                   test_cutting_off_matches_the_plain_search);
  g_test_add_func ("/drawings/answers-arrive-in-order", test_answers_arrive_in_order);
  g_test_add_func ("/drawings/an-even-side-tells-the-winner-at-once",
                   test_an_even_side_tells_the_winner_at_once);
  g_test_add_func ("/drawings/past-the-budget-is-unknown", test_past_the_budget_is_unknown);
  g_test_add_func ("/drawings/cancelling-keeps-what-is-known", test_cancelling_keeps_what_is_known);
  g_test_add_func ("/drawings/graphs-are-laid-out-readably", test_graphs_are_laid_out_readably);
  g_test_add_func ("/drawings/copying-wins", test_copying_wins);
  return g_test_run ();
}
