#include "solver/nb-budget.h"
#include "support/nb-test.h"

#define N_NUMBERS 3
#define NO_VALUE G_MININT

/* Rules are drawn from parts that are written twice: as text, and in C. x is the letter of the
 * entry, and y the next one. */
typedef struct
{
  int x, y, j, k;
} Letters;

static const char *const results[] = { "X",       "X-k", "X-2k", "X-j",   "X-j-k",
                                       "X-k*Y",   "X/2", "k",    "X-k*k", "Y",
                                       "X mod k", "X/Y", "X+k",  "3-j",   "X-1" };

static int
work_out (guint result, Letters v)
{
  const int values[] = { v.x,
                         v.x - v.k,
                         v.x - 2 * v.k,
                         v.x - v.j,
                         v.x - v.j - v.k,
                         v.x - v.k * v.y,
                         v.x / 2,
                         v.k,
                         v.x - v.k * v.k,
                         v.y,
                         v.x % v.k,
                         v.y > 0 ? v.x / v.y : NO_VALUE,
                         v.x + v.k,
                         3 - v.j,
                         v.x - 1 };

  return values[result];
}

static const char *const conditions[] = { NULL,       "k <= Y",          "2k < X",
                                          "odd(k)",   "j < k and X > 0", "k = 1 or j = 2",
                                          "X/Y >= k", "k != j",          "1 < k <= 3",
                                          "j+k = X" };

static gboolean
holds (guint condition, Letters v)
{
  const gboolean values[] = { TRUE,
                              v.k <= v.y,
                              2 * v.k < v.x,
                              v.k % 2,
                              v.j < v.k && v.x > 0,
                              v.k == 1 || v.j == 2,
                              v.y > 0 && v.x / v.y >= v.k,
                              v.k != v.j,
                              v.k > 1 && v.k <= 3,
                              v.j + v.k == v.x };

  return values[condition];
}

typedef struct
{
  gboolean is_any;
  guint n_letters, n_lists, results[2][N_NUMBERS], condition;
} Clause;

typedef struct
{
  guint n_numbers, n_clauses;
  Clause clauses[3];
  GString *text;
} Rule;

static void
write_part (GString *text, const char *part, guint letter, guint n_letters)
{
  g_assert (n_letters > 0);
  for (; *part != '\0'; part++)
    g_string_append_c (
        text, *part == 'X' ? (char) ('a' + letter)
                           : (*part == 'Y' ? (char) ('a' + (letter + 1) % n_letters) : *part));
}

static void
draw_clause (Rule *rule, Clause *clause, GRand *rand)
{
  clause->is_any = g_rand_boolean (rand);
  clause->n_letters = clause->is_any ? (guint) g_rand_int_range (rand, 1, (int) rule->n_numbers + 1)
                                     : rule->n_numbers;
  clause->n_lists = 1 + (!clause->is_any && g_rand_int_range (rand, 0, 5) == 0);
  clause->condition =
      g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, G_N_ELEMENTS (conditions));
  g_string_append_printf (rule->text, "%s(%.*s) -> ", clause->is_any ? "any " : "",
                          2 * clause->n_letters - 1, "a,b,c");
  for (guint list = 0; list < clause->n_lists; list++)
    for (guint i = 0; i < clause->n_letters; i++)
      {
        clause->results[list][i] = g_rand_int_range (rand, 0, G_N_ELEMENTS (results));
        g_string_append (rule->text, i > 0 ? "," : (list > 0 ? " + (" : "("));
        write_part (rule->text, results[clause->results[list][i]], i, clause->n_letters);
        g_string_append (rule->text, i + 1 == clause->n_letters ? ")" : "");
      }
  if (clause->condition > 0)
    write_part (g_string_append (rule->text, " if "), conditions[clause->condition], 0,
                clause->n_letters);
}

static void
write_term (GString *text, const Rule *rule, const int *numbers)
{
  for (guint i = 0; i < rule->n_numbers; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "," : "Game(", numbers[i]);
  g_string_append_printf (text, ": %s)", rule->text->str);
}

/* An empty heap that is split off changes nothing, and the move may be listed without it. */
static char *
drop_empty_heap (char *text)
{
  char *empty = strstr (text, " + Game(0:");

  if (empty != NULL)
    *empty = '\0';
  return text;
}

static void
try_letters (const Rule *rule,
             const Clause *clause,
             const int *numbers,
             const guint *heaps,
             Letters v,
             GHashTable *options)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint list = 0; list < clause->n_lists; list++)
    {
      int after[N_NUMBERS];

      memcpy (after, numbers, sizeof after);
      for (guint i = clause->n_letters; i-- > 0;)
        {
          v.x = numbers[heaps[i]];
          v.y = numbers[heaps[(i + 1) % clause->n_letters]];
          if ((after[heaps[i]] = work_out (clause->results[list][i], v)) < 0)
            return;
        }
      if (clause->n_lists == 1 && memcmp (after, numbers, sizeof after) == 0)
        return;
      write_term (g_string_append (text, list > 0 ? " + " : ""), rule, after);
    }
  if (holds (clause->condition, v))
    g_hash_table_add (options, drop_empty_heap (g_strdup (text->str)));
}

static GHashTable *
list_by_brute_force (const Rule *rule, const int *numbers)
{
  static const guint orders[][N_NUMBERS] = { { 0, 1, 2 }, { 1, 0, 2 }, { 0, 2, 1 },
                                             { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  GHashTable *options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int most = numbers[0] + numbers[1] + numbers[2];

  for (const char *at = rule->text->str; *at != '\0'; at++)
    most = MAX (most, g_ascii_digit_value (*at));
  for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->n_clauses; clause++)
    for (guint order = 0; order < (clause->is_any ? ((guint[]){ 0, 1, 2, 6 })[rule->n_numbers] : 1);
         order++)
      for (int pair = 0; pair < most * most; pair++)
        try_letters (rule, clause, numbers, orders[order],
                     (Letters){ .j = 1 + pair / most, .k = 1 + pair % most }, options);
  return options;
}

static void
test_random_rules_give_the_oracles_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (29);
  guint n_moves = 0;

  for (guint round = 0; round < 3000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GString) term = g_string_new (NULL);
      Rule rule = { g_rand_int_range (rand, 1, N_NUMBERS + 1), g_rand_int_range (rand, 1, 4),
                    .text = text };
      g_autoptr (GHashTable) expected = NULL;
      g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (NbPosition) position = NULL;
      g_autoptr (GArray) moves = NULL;
      int numbers[N_NUMBERS] = { 0 };

      for (guint i = 0; i < rule.n_clauses; i++)
        {
          g_string_append (text, i > 0 ? "; " : "");
          draw_clause (&rule, &rule.clauses[i], rand);
        }
      for (guint i = 0; i < rule.n_numbers; i++)
        numbers[i] = g_rand_int_range (rand, i == 0, 7);
      write_term (term, &rule, numbers);
      position = nb_position_parse_saved (term->str, NULL);
      nb_assert_position (position, term->str);
      expected = list_by_brute_force (&rule, numbers);
      moves = nb_position_list_moves (position);
      for (guint i = 0; i < moves->len; i++)
        {
          g_autoptr (NbPosition) after =
              nb_position_play (position, g_array_index (moves, NbMove, i), NULL);
          char *written = drop_empty_heap (nb_position_to_string (after));

          if (!g_hash_table_contains (expected, written))
            g_error ("%s has no move to %s", term->str, written);
          g_hash_table_add (found, written);
        }
      if (g_hash_table_size (found) != g_hash_table_size (expected))
        g_error ("%s lacks a move", term->str);
      n_moves += moves->len;
    }
  g_assert_cmpuint (n_moves, >, 20000);
}

static void
test_built_in_games_retyped (void)
{
  static const char *const games[][2] = {
    { "Wythoff(A,B)", "Game(A,B: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))" },
    { "Wythoff(A,B)", "GameBoard(A,B: any (a) -> (a-k); (a,b) -> (a-k,b-k))" },
    { "Grundy(A) + NB", "Game(A: (n) -> (k) + (n-k) if 2k < n) + NB" },
    { "Fibonacci(A,B)", "Game(A,B: (n,m) -> (n-k,2k) if k <= m)" },
    { "Lasker(A) + NB", "Game(A: (n) -> (n-k); (k) + (n-k) if k < n) + NB" },
    { "OA(0.77) + NB", "Game(A: (n) -> (k-1) + (n-k); (k-1) + (n-k-1)) + NB" },
    { "NA + NB + N3", "Game(A,B,3: any (a) -> (a-k))" },
    { "SA(square(k)) + NB", "Game(A: (n) -> (n-k*k)) + NB" },
    { "Stairs(A,B,2)", "Game(A,B,2: (a,b,c) -> (a-k,b,c); (a+k,b-k,c); (a,b+k,c-k))" },
  };

  for (guint i = 0; i < 2 * 45 * G_N_ELEMENTS (games); i++)
    {
      g_autofree char *a = g_strdup_printf ("%u", i / 2 % 9 + 5),
                      *b = g_strdup_printf ("%u", i / 18 % 5);
      NbAnalysis *analyses[2];

      for (guint side = 0; side < 2; side++)
        {
          g_autoptr (GString) text = g_string_new (games[i / 90][side]);

          g_string_replace (text, "A", a, 0);
          g_string_replace (text, "Board", "board", 0);
          g_string_replace (text, "B", b, 0);
          analyses[side] = nb_test_judge (g_string_prepend (text, i % 2 ? "misere " : "")->str);
        }
      g_assert_cmpint (analyses[0]->outcome, !=, NB_OUTCOME_UNKNOWN);
      g_assert_cmpint (analyses[0]->outcome, ==, analyses[1]->outcome);
      g_assert_cmpuint (analyses[0]->nimber, ==, analyses[1]->nimber);
      nb_analysis_unref (analyses[0]);
      nb_analysis_unref (analyses[1]);
    }
}

/* By the theorems of Cole and Davie, of Moore, and the parity rule of Empty and Divide. */
static void
test_examples_obey_their_theorems (void)
{
  for (guint i = 0; i < 144; i++)
    {
      guint a = i / 12 + 1, b = i % 12 + 1, small = MIN (a, b), large = MAX (a, b);
      g_autofree char *euclid = g_strdup_printf ("Euclid(%u,%u)", a, b),
                      *divide = g_strdup_printf ("Empty and Divide %u %u", a, b);
      g_autofree char *moore = g_strdup_printf ("Moore’s Nim(%u,%u,5,3)", a, b);
      g_autoptr (NbAnalysis) first = nb_test_judge (euclid);
      g_autoptr (NbAnalysis) second = nb_test_judge (divide);
      g_autoptr (NbAnalysis) third = nb_test_judge (moore);
      gboolean is_balanced = TRUE;

      for (guint bit = 0; bit < 4; bit++)
        is_balanced &= ((a >> bit & 1) + (b >> bit & 1) + (5 >> bit & 1) + (3 >> bit & 1)) % 3 == 0;
      g_assert_cmpint (first->outcome == NB_OUTCOME_P, ==,
                       a != b && large * large < small * (small + large));
      g_assert_cmpint (second->outcome == NB_OUTCOME_P, ==, a % 2 && b % 2);
      g_assert_cmpint (third->outcome == NB_OUTCOME_P, ==, is_balanced);
    }
}

static void
test_spellings (void)
{
  static const char *const texts[] = { "game( 5 , 8 : (a, b) → (a-k, b) ; (a, b-k); )",
                                       "Game(5 8: a,b -> a-k,b; a,b-k)",
                                       "$Game(5,8: (a,b) \\to (a-k,b); (a,b-k))$" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);

      nb_assert_position (position, "Game(5,8: (a,b) -> (a-k,b); (a,b-k))");
    }
}

static void
test_mistakes_are_pointed_at (void)
{
  static const struct
  {
    const char *text, *words;
    guint place;
  } cases[] = {
    { "Game(5,8 (a,b) -> (a-k,b))", "a colon", 10 },
    { "Game(5,8: (a) -> (a-k))", "every number", 11 },
    { "Game(5,8: (a,a) -> (a-k,a))", "twice", 14 },
    { "Game(5,8: (a,b) -> (a-k))", "2 entries", 20 },
    { "Game(5,8: (a,b) -> (a-k,b,1))", "2 entries", 20 },
    { "Game(5,8: (a,b) -> (a-kb,b))", "k*b", 23 },
    { "Game(5: (n) -> (n-k) if k)", "Compare it", 25 },
    { "Game(5: (n) -> (n-k) when k < 3)", "clause ends", 22 },
    { "Game(5: (n) -> (n-h-i-j-k))", "three letters", 9 },
    { "Game(5: any (n) -> (k) + (n-k))", "two games", 26 },
    { "Game(10001: (n) -> (n-1))", "10,000", 6 },
    { "Game(1,1,1,1,256: any (n) -> (n-1))", "255", 6 },
    { "Game(3,4: (a,b) -> (b,a))", "(3,4) → (4,3) → (3,4)", 0 },
    { "Game(900,900: (a,b) -> (a-k,b); (a+1,b-1); (a-1,b+1))", "can come back", 0 },
    { "Game(3: (n) -> (n+1))", "→ (10001)", 0 },
    { "Game(3: (n) -> (k) + (n-k))", "can come back", 0 },
    { "Game(9000: (n) -> (n-1) if prime(i*j*k+n) and i*j = n*n*n)", "two million", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      if (nb_position_parse (cases[i].text, &error) != NULL)
        g_error ("%s was accepted", cases[i].text);
      if (strstr (error->message, cases[i].words) == NULL
          || nb_error_get_place (error) != cases[i].place)
        g_error ("%s: %s", cases[i].text, error->message);
    }
}

static void
test_the_solver_notices_what_typing_missed (void)
{
  static const char *const texts[] = { "Game(3,4: (a,b) -> (b,a); (a-k,b))",
                                       "Game(9999: (n) -> (n+2); (n-k))",
                                       "misere Game(3,4: (a,b) -> (b,a))" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (8 * NB_MIB);
      g_autoptr (NbPosition) position = nb_position_parse_saved (texts[i], NULL);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, &(NbEffort){ 0 });

      g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
      g_assert_true (position->misere || strstr (analysis->unsolved, "→") != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invented/spellings", test_spellings);
  g_test_add_func ("/invented/mistakes-are-pointed-at", test_mistakes_are_pointed_at);
  g_test_add_func ("/invented/random-rules-give-the-oracles-moves",
                   test_random_rules_give_the_oracles_moves);
  g_test_add_func ("/invented/built-in-games-retyped", test_built_in_games_retyped);
  g_test_add_func ("/invented/examples-obey-their-theorems", test_examples_obey_their_theorems);
  g_test_add_func ("/invented/the-solver-notices-what-typing-missed",
                   test_the_solver_notices_what_typing_missed);
  return g_test_run ();
}
