#include "core/nb-nim-product.h"
#include "games/coin-rule/nb-coin-examples.h"
#include "games/coin-rule/nb-coin-moves.h"
#include "games/coin-rule/nb-coin-words.h"
#include "support/nb-test.h"

#define N_RANDOM_RULES 150
#define MOST_COINS 9
#define N_STATES (1U << MOST_COINS)

/* The places that a random rule may list, in the order of find_place (). */
static const char *const spellings[] = {
  "k", "j", "n-k", "n-1", "2k", "n/2", "j+k", "1", "n/(k-1)"
};

static int
find_place (guint spelling, int n, int j, int k)
{
  const int places[] = { k, j, n - k, n - 1, 2 * k, n / 2, j + k, 1, k > 1 ? n / (k - 1) : 0 };

  return places[spelling];
}

typedef struct
{
  guint n_others, others[3];
  gboolean ends_in_run; /* From its last other place to n. */
  gboolean has_condition;
} Clause;

static guint
list_places (const Clause *clause, int n, int j, int k)
{
  guint set = 0;

  for (guint i = 0; i <= clause->n_others - clause->ends_in_run; i++)
    {
      int first = i < clause->n_others ? find_place (clause->others[i], n, j, k) : n;
      int last = i == clause->n_others - clause->ends_in_run ? n : first;

      for (int place = first; place <= last; place++)
        {
          if (place < 1 || place > n || set >> (place - 1) & 1)
            return 0;
          set |= 1U << (place - 1);
        }
    }
  return set >> (n - 1) == 1 && (!clause->has_condition || (n + k) % 3 != 0) ? set : 0;
}

/* Writes a clause, and marks the sets of places that it allows. */
static void
draw_clause (GRand *rand, int length, GString *text, gboolean *is_allowed)
{
  Clause clause = { g_rand_int_range (rand, 0, 4) };

  clause.ends_in_run = clause.n_others > 0 && g_rand_int_range (rand, 0, 3) == 0;
  clause.has_condition = g_rand_int_range (rand, 0, 3) == 0;
  for (guint i = 0; i < clause.n_others; i++)
    {
      clause.others[i] = g_rand_int_range (rand, 0, G_N_ELEMENTS (spellings));
      g_string_append (text, spellings[clause.others[i]]);
      g_string_append (text, clause.ends_in_run && i + 1 == clause.n_others ? ".." : ",");
    }
  g_string_append (text, clause.has_condition ? "n if (n+k) mod 3 != 0" : "n");
  for (int n = 1; n <= length; n++)
    for (int choice = 0; choice < n * n; choice++)
      is_allowed[list_places (&clause, n, choice / n + 1, choice % n + 1)] = TRUE;
}

static void
draw_direction (GRand *rand, int length, GString *text, gboolean *is_allowed)
{
  for (int left = g_rand_int_range (rand, 1, 4); left > 0; left--)
    {
      draw_clause (rand, length, text, is_allowed);
      g_string_append (text, left > 1 ? "; " : "");
    }
}

/* Writes a term, and returns every set of coins that it could turn. */
static GArray *
draw_term (GRand *rand, int width, int height, GString *text)
{
  gboolean across[N_STATES] = { FALSE }, down[N_STATES] = { FALSE, height == 1 };
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (int i = 0; i < width * height; i++)
    g_string_append (text, i > 0 && i % width == 0 ? "/T" : "T");
  draw_direction (rand, width, g_string_append (text, ": "), across);
  if (height > 1)
    draw_direction (rand, height, g_string_append (text, " by "), down);
  g_string_append_c (text, ')');
  for (guint rows = 1; rows < 1U << height; rows++)
    for (guint columns = 1; down[rows] && columns < 1U << width; columns++)
      {
        guint coins = 0;

        for (int i = 0; i < width * height; i++)
          coins |= (rows >> i / width & columns >> i % width & 1) << i;
        if (across[columns])
          nb_append_state (coins, moves);
      }
  return moves;
}

static gboolean
collect (const NbOption *option, gpointer moves)
{
  return nb_append_state (option->move, moves);
}

static GArray *
list_moves (const NbTerm *term)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (guint64));

  nb_term_visit_moves (term, collect, moves);
  g_array_sort (moves, nb_compare_states);
  return moves;
}

static void
assert_moves (const NbTerm *term, GArray *expected)
{
  g_autoptr (GArray) moves = list_moves (term);

  g_array_sort (expected, nb_compare_states);
  g_assert_cmpmem (moves->data, moves->len * sizeof (guint64), expected->data,
                   expected->len * sizeof (guint64));
}

/* Every move lowers the state, so the values of all lower ones are enough. */
static void
check_state (NbTerm term, const GArray *all, guint *nimbers, gboolean *wins_misere, guint picks)
{
  g_autoptr (GArray) legal = g_array_new (FALSE, FALSE, sizeof (guint64));
  gboolean is_reached[N_STATES] = { FALSE }, is_move = FALSE;
  guint64 possible = 0;

  for (guint i = 0; i < all->len; i++)
    {
      guint64 coins = g_array_index (all, guint64, i);

      if ((term.state >> g_bit_nth_msf (coins, -1) & 1) == 0)
        continue;
      nb_append_state (coins, legal);
      is_reached[nimbers[term.state ^ coins]] = TRUE;
      wins_misere[term.state] |= !wins_misere[term.state ^ coins];
      possible |= (coins & picks) == picks ? coins : 0;
      is_move |= coins == picks;
    }
  wins_misere[term.state] |= legal->len == 0;
  while (is_reached[nimbers[term.state]])
    nimbers[term.state]++;
  assert_moves (&term, legal);
  g_assert_cmpuint (nb_coin_rule_get_nimber (&term), ==, nimbers[term.state]);
  g_assert_cmphex (nb_coin_rule_complete (&term, picks), ==, possible);
  g_assert_cmpint (nb_term_play (&term, picks, &(NbOption){ 0 }, NULL), ==, is_move);
}

static void
test_random_rules_match_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_RANDOM_RULES; i++)
    {
      int height = 1 + (int) i % 4, width = MOST_COINS / height, n_states = 1 << width * height;
      g_autoptr (GString) text = g_string_new ("Coins(");
      g_autoptr (GArray) all = draw_term (rand, width, height, text);
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) position = nb_position_parse (text->str, &error);
      g_autoptr (NbAnalysis) misere = NULL;
      g_autofree char *sample = NULL;
      guint nimbers[N_STATES] = { 0 };
      gboolean wins_misere[N_STATES] = { FALSE };
      NbTerm term;

      g_test_message ("%s", text->str);
      /* Such as "k,2k..n" may list places only where its run is empty. */
      if (position == NULL && strstr (error->message, "never turns n") != NULL)
        continue;
      g_assert_no_error (error);
      nb_assert_position (position, text->str);
      term = position->terms[0];
      for (term.state = 0; term.state < (guint) n_states; term.state++)
        check_state (term, all, nimbers, wins_misere,
                     g_rand_int (rand) & g_rand_int_range (rand, 0, n_states));
      term.state = g_rand_int_range (rand, 0, n_states);
      sample = nb_term_to_string (&term);
      g_string_printf (text, "misere %s", sample);
      misere = nb_test_judge (text->str);
      g_assert_cmpint (misere->outcome, ==, wins_misere[term.state] ? NB_OUTCOME_N : NB_OUTCOME_P);
    }
}

static void
test_built_in_games_can_be_retyped (void)
{
  static const char *const games[][2] = { { "Turtles", "n; k,n" },
                                          { "MockTurtles", "n; k,n; j,k,n" },
                                          { "Ruler", "k..n" } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 20 * G_N_ELEMENTS (games); i++)
    {
      g_autofree char *faces = g_strnfill (i < 6 ? 63 : g_rand_int_range (rand, 1, 20), 'T');
      g_autofree char *text = NULL;
      g_autoptr (NbPosition) both = NULL;
      g_autoptr (GArray) moves = NULL;

      for (char *face = faces; *face != '\0'; face++)
        *face = g_rand_boolean (rand) ? 'H' : 'T';
      text = g_strdup_printf ("%s(%s) + Coins(%s: %s)", games[i % 3][0], faces, faces,
                              games[i % 3][1]);
      both = nb_test_parse (text);
      moves = list_moves (&both->terms[0]);
      assert_moves (&both->terms[1], moves);
      g_assert_cmpuint (nb_coin_rule_get_nimber (&both->terms[1]), ==,
                        nb_term_theory (both->terms)->get_nimber (both->terms));
    }
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "twins hth", "Coins(HTH: k,n)" },
    { "Rugs (H T / T H)", "Coins(HT/TH: k..n by k..n)" },
    { "Twins(H), Twins TH + 2", "Coins(H: k,n) + Coins(TH: k,n) + N2" },
    { "coins( H,T : k , n ; 1 .. n ; )", "Coins(HT: k,n; 1..n)" },
    { "Coins(HT: n by n)", "Coins(HT: n by n)" },
    { "*6 ⊗ *21", "N104" },
    { "*1 + *2\\otimes*2 ⊗ N2 + 5", "N1 + N1 + N5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (cases[i][0]);

      nb_assert_position (position, cases[i][1]);
    }
  for (const NbCoinExample *example = nb_coin_examples; example->id != NULL; example++)
    {
      g_autofree char *text = g_strdup_printf ("Coins(%s: %s)", example->faces, example->rule);
      g_autoptr (NbPosition) position = nb_test_parse (example->word);
      g_autofree char *name = nb_coin_rule_name (position->terms[0].rules);

      nb_assert_position (position, text);
      g_assert_cmpstr (name, ==, example->name);
    }
}

#define SIXTEEN "HHHHHHHHHHHHHHHH"
#define SIXTY_FOUR SIXTEEN SIXTEEN SIXTEEN SIXTEEN

static void
test_mistakes_are_pointed_at (void)
{
  static const struct
  {
    const char *text;
    NbError code;
    guint place;
  } cases[] = {
    { "Coins(HX: n)", NB_ERROR_PARSE, 8 },
    { "Coins(HT)", NB_ERROR_PARSE, 9 },
    { "Coins(HT: )", NB_ERROR_PARSE, 11 },
    { "Coins(HT: k n)", NB_ERROR_PARSE, 13 },
    { "Coins(HT: n; n-1)", NB_ERROR_PARSE, 14 },
    { "Coins(HT/H: n by n)", NB_ERROR_PARSE, 10 },
    { "Coins(H/H: n)", NB_ERROR_PARSE, 13 },
    { "Coins(H: n by n by n)", NB_ERROR_PARSE, 17 },
    { "Coins(H: a,b,c,d,n)", NB_ERROR_LIMIT, 10 },
    { "Coins(" SIXTY_FOUR "H: n)", NB_ERROR_LIMIT, 71 },
    { "Coins(" SIXTY_FOUR ": n; i,j,k,n)", NB_ERROR_LIMIT, 76 },
    { "Coins(" SIXTY_FOUR ": j,k,n; j..k,n)", NB_ERROR_LIMIT, 80 },
    { "Twins(H/H)", NB_ERROR_PARSE, 7 },
    { "Twins 5", NB_ERROR_PARSE, 7 },
    { "*2 ⊗ J01", NB_ERROR_PARSE, 6 },
    { "*2147483648 ⊗ *4294967296", NB_ERROR_LIMIT, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].text);
      g_assert_null (nb_position_parse (cases[i].text, &error));
      g_assert_error (error, NB_ERROR, (int) cases[i].code);
      g_assert_cmpuint (nb_error_get_place (error), ==, cases[i].place);
    }
}

static void
test_usual_rules_are_read_back (void)
{
  static const char *const cases[][2] = {
    { "n", "Choose just one." },
    { "n,n-j", "Choose any 2." },
    { "j,k,n; k,n; n", "Choose at least 1 and at most 3." },
    { "k,n if n-k <= 3", "Choose 2 that are at most 3 places apart." },
    { "n-2..n", "Choose 3 neighbours." },
    { "n-k+1..n", "Choose one, or any run of neighbours." },
    { "k..n if n-k < 3", "Choose from 1 to 3 neighbours." },
    { "j,k,n if j+n = 2k", "Choose three that are evenly spaced." },
    { "1,n", "Choose those numbered “1,n”, where n is the last of them." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("Coins(HHHHHHHH: %s)", cases[i][0]);
      NbTerm term = nb_term_from_string (text);
      g_autofree char *words =
          nb_coin_rule_describe_line (nb_term_get_coin_rule (&term), NB_ACROSS);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

static void
test_resizing_keeps_the_faces (void)
{
  NbTerm term = nb_term_from_string ("Rugs(HTH/THH)");
  const NbParameter *parameters = nb_term_game (&term)->parameters;
  g_autofree char *text = NULL;

  g_assert_true (parameters[0].set (&term, 2, NULL) && parameters[1].set (&term, 3, NULL));
  g_assert_false (parameters[0].set (&term, 22, NULL));
  text = nb_term_to_string (&term);
  g_assert_cmpstr (text, ==, "Coins(HT/TH/TT: k..n by k..n)");
}

static void
test_nim_product_follows_its_definition (void)
{
  for (guint a = 0; a < 40; a++)
    for (guint b = 0; b < 40; b++)
      {
        gboolean is_reached[256] = { FALSE };
        guint mex = 0;

        for (guint i = 0; i < a * b; i++)
          is_reached[nb_nim_product (i / b, b) ^ nb_nim_product (a, i % b)
                     ^ nb_nim_product (i / b, i % b)] = TRUE;
        while (is_reached[mex])
          mex++;
        g_assert_cmpuint (nb_nim_product (a, b), ==, mex);
      }
  for (guint bits = 1; bits <= 32; bits *= 2)
    g_assert_cmpuint (nb_nim_product ((guint64) 1 << bits, (guint64) 1 << bits), ==,
                      (guint64) 3 << (bits - 1));
}

static void
test_nim_product_in_formulas (void)
{
  g_autofree NbFormula *formula =
      nb_formula_parse ("nimprod(a, b) = 1 + 6 ⊗ 21 - 1", nb_formula_letters, NULL);
  gint64 holds = FALSE;

  g_assert_true (nb_formula_evaluate (formula, (gint64[]){ 21, 6 }, &holds) && holds);
  g_assert_false (nb_formula_evaluate (formula, (gint64[]){ -1, 6 }, &holds));
  g_assert_false (nb_formula_evaluate (formula, (gint64[]){ 1LL << 31, 1LL << 32 }, &holds));
  g_assert_true (nb_formula_is_safe (formula, (NbInterval[]){ { 0, 1e9 }, { 0, 1e9 } }));
  g_assert_false (nb_formula_is_safe (formula, (NbInterval[]){ { -1, 9 }, { 0, 9 } }));
  g_assert_false (nb_formula_is_safe (formula, (NbInterval[]){ { 0, 3e9 }, { 0, 5e9 } }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coin-rules/random-rules-match-brute-force",
                   test_random_rules_match_brute_force);
  g_test_add_func ("/coin-rules/built-in-games-can-be-retyped", test_built_in_games_can_be_retyped);
  g_test_add_func ("/coin-rules/spellings", test_spellings);
  g_test_add_func ("/coin-rules/mistakes-are-pointed-at", test_mistakes_are_pointed_at);
  g_test_add_func ("/coin-rules/usual-rules-are-read-back", test_usual_rules_are_read_back);
  g_test_add_func ("/coin-rules/resizing-keeps-the-faces", test_resizing_keeps_the_faces);
  g_test_add_func ("/nim-product/follows-its-definition", test_nim_product_follows_its_definition);
  g_test_add_func ("/nim-product/in-formulas", test_nim_product_in_formulas);
  return g_test_run ();
}
