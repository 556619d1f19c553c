/* Reasons are claims, so they are held to the oracle. */

#include "core/nb-words.h"
#include "games/nb-games.h"
#include "solver/nb-claims.h"
#include "solver/reason/nb-explain.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

#define N_POSITIONS NB_SAMPLE (2000)
#define MOST_SENTENCES 16

static NbSolver *solver;
static guint n_games_checked;

static NbAnalysis *
explain (NbPosition *position)
{
  g_autoptr (NbAnalysis) judged = nb_judge (solver, position, &(NbEffort){ 0 });

  return nb_explain (solver, judged, NB_REASON_ENDING, &(NbEffort){ 0 });
}

static NbAnalysis *
explain_text (const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);

  return explain (position);
}

static void
check_try (const NbReason *reason, const NbSentence *sentence)
{
  g_autofree char *try = nb_words_for_move (reason->lost, sentence->last);
  g_autoptr (NbPosition) tried = nb_position_play (reason->lost, sentence->last, NULL);
  g_autoptr (NbPosition) answered = NULL;
  g_autofree char *answer = NULL;

  NB_ASSERT_CLAIM (reason, nb_position_equal (tried, sentence->position));
  NB_ASSERT_CLAIM (reason, strstr (sentence->text, try) != NULL);
  if (tried->misere && !nb_position_can_move (tried))
    return;
  answer = nb_words_for_move (tried, sentence->move);
  answered = nb_position_play (tried, sentence->move, NULL);
  NB_ASSERT_CLAIM (reason, strstr (sentence->text, answer) != NULL);
  NB_ASSERT_CLAIM (reason, nb_claims_is_lost (answered));
}

/* Where nothing is claimed about the pieces, there is nothing to mark. */
static gboolean
has_a_picture (const NbReason *reason, const NbSentence *sentence)
{
  return sentence->cues->len > 0 || sentence->line.stops != NULL || sentence->before != NULL
         || sentence->move.term != NB_ALL_TERMS || reason->kind == NB_REASON_REPLIES
         || !nb_position_can_move (reason->position);
}

static void
check_reason (const NbReason *reason)
{
  const NbPosition *position = reason->position;

  NB_ASSERT_CLAIM (reason, reason->gist < reason->sentences->len);
  NB_ASSERT_CLAIM (reason, reason->sentences->len <= MOST_SENTENCES);
  NB_ASSERT_CLAIM (reason,
                   nb_reason_has_move (reason)
                       == (!nb_claims_is_lost (position) && nb_position_can_move (position)));
  if (!nb_position_can_move (position))
    return;
  NB_ASSERT_CLAIM (reason, nb_claims_is_lost (reason->lost));
  NB_ASSERT_CLAIM (reason, strstr (nb_reason_get_gist (reason),
                                   nb_reason_has_move (reason) ? reason->move_words : "loses"));
  for (guint i = 0; i < reason->sentences->len; i++)
    {
      const NbSentence *sentence = nb_reason_get_sentence (reason, i);

      NB_ASSERT_CLAIM (reason, has_a_picture (reason, sentence));
      if (sentence->before == reason->lost && strstr (sentence->text, "all that is left") == NULL)
        check_try (reason, sentence);
    }
  nb_claims_check (reason);
}

/* Returns what the advised move leaves, or NULL. */
static NbPosition *
check_position (NbPosition *position, gboolean is_small)
{
  g_autoptr (NbAnalysis) analysis = explain (position);

  check_reason (analysis->reason);
  if (analysis->plain_reason != analysis->reason)
    check_reason (analysis->plain_reason);
  g_assert_cmpstr (analysis->plain_reason->move_words, ==, analysis->reason->move_words);
  if (is_small && nb_position_can_move (position))
    nb_claims_play_strategy (analysis->reason);
  return nb_reason_has_move (analysis->reason) ? nb_position_ref (analysis->reason->lost) : NULL;
}

static NbTerm
make_term (const NbGame *game, guint largest, GRand *rand)
{
  const char *const *samples = nb_oracle_get_samples (game->id);
  NbTerm term = nb_term_from_string (
      g_rand_boolean (rand) ? game->examples[0]
                            : samples[g_rand_int_range (rand, 0, g_strv_length ((GStrv) samples))]);

  nb_term_randomise (&term, g_rand_int_range (rand, 2, (int) largest + 1), rand);
  return term;
}

/* The oracle searches a misère sum as a whole, and so does playing a strategy out. */
static NbPosition *
make_position (const NbGame *game, gboolean is_small, GRand *rand)
{
  guint n_terms = g_rand_int_range (rand, 1, is_small ? 3 : 5);
  NbTerm terms[4];
  NbPosition *position;

  for (guint i = 0; i < n_terms; i++)
    terms[i] = make_term (game, is_small && n_terms > 1 ? 5 : 10, rand);
  if (n_terms > 1 && g_rand_int_range (rand, 0, 3) == 0)
    {
      g_autofree char *other = nb_oracle_random_position (rand, 1);

      terms[g_rand_int_range (rand, 0, (int) n_terms)] = nb_term_from_string (other);
    }
  position = nb_position_new (terms, n_terms, is_small && g_rand_boolean (rand), NULL);
  while (nb_position_can_move (position) && g_rand_int_range (rand, 0, 3) == 0)
    {
      g_autoptr (NbPosition) before = position;
      g_autoptr (GArray) moves = nb_position_list_moves (before);

      position = nb_position_play (
          before, g_array_index (moves, NbMove, g_rand_int_range (rand, 0, (int) moves->len)),
          NULL);
    }
  return position;
}

/* Lost positions are rare by chance, so what a win leaves is checked too. */
static void
test_game (gconstpointer game)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (27);

  for (guint i = 0; g_hash_table_size (seen) < N_POSITIONS; i++)
    {
      gboolean is_small = i % 3 != 0;
      g_autoptr (NbPosition) position = make_position (game, is_small, rand);
      g_autoptr (NbPosition) lost = NULL;

      if (!g_hash_table_add (seen, nb_position_to_string (position)))
        continue;
      lost = check_position (position, is_small);
      if (lost != NULL && g_hash_table_add (seen, nb_position_to_string (lost)))
        g_assert_null (check_position (lost, is_small));
    }
  n_games_checked++;
}

static void
check_text (const char *text, gboolean is_small)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbPosition) lost = check_position (position, is_small);

  if (lost != NULL)
    g_assert_null (check_position (lost, is_small));
}

/* Series of lone terms that are longer than the random ones, and sums that chance would miss. */
static void
test_larger_positions (void)
{
  static const struct
  {
    const char *start, *end;
    guint last;
  } series[] = {
    { "S", "(1-4)", 40 },       { "S", "(2,5,7)", 60 },
    { "S", "(2,4,7)", 60 },     { "S", "(3,7,8)", 60 },
    { "S", "(square(k))", 40 }, { "Wythoff(13,", ")", 25 },
    { "Fibonacci(", ")", 60 },  { "Kayles ", "", 12 },
    { "Kayles 1 4 ", "", 9 },   { "Kayles 5 ", "", 9 },
    { "Grundy(", ")", 14 },     { "N1 + N2 + N4 + N", "", 9 },
    { "Chomp(9,", ")", 9 },     { "P", "", 6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (series); i++)
    for (guint n = 2; n <= 2 * series[i].last + 1; n++)
      {
        g_autofree char *text = g_strdup_printf ("%s%s%u%s", n % 2 == 1 ? "misere " : "",
                                                 series[i].start, n / 2, series[i].end);

        check_text (text, TRUE);
      }
  check_text ("N40 + N23", FALSE);
  check_text ("N40 + N22 + N1", FALSE);
  check_text ("Ruler(HHHHHHHHHH) + N9", FALSE);
  check_text ("Chomp(2,2,2,2,2)", TRUE);
  check_text ("Chomp(4,4,4,4)", TRUE);
  check_text ("Cram(4x4)", TRUE);
  check_text ("Cram(3x4)", TRUE);
}

/* It says nothing when only some of the tests are run. */
static void
test_every_claim_was_met (void)
{
  if (nb_games[n_games_checked] != NULL)
    return;
  nb_claims_assert_all_checked ();
  nb_claims_assert_all_played ();
}

static void
test_the_simplest_is_given (void)
{
  static const struct
  {
    const char *position;
    NbReasonKind kind;
    guint n_sentences;
    const char *gist;
  } cases[] = {
    { "5", NB_REASON_ENDING, 1, "“Take 5” is the last move" },
    { "7 7 6", NB_REASON_COPY, 3, "“C: take 6”" },
    { "3 5 8", NB_REASON_NIM, 4, "“C: take 2” turns a heap of 8 into 6" },
    { "misere 2 3", NB_REASON_NIM, 3, "two equal heaps of 2" },
    { "S12(1-4)", NB_REASON_SAFE_SIZES, 3, "“Take 2” leaves 10" },
    { "Kayles 8", NB_REASON_COPY, 3, "“Knock down pins 4 and 5”" },
    { "misere Kayles 7", NB_REASON_STRATEGY, 4, "“Knock down pin 4”" },
    { "misere Kayles 3 5 7", NB_REASON_NIM, 5, "is no exception" },
    { "Grundy(13)", NB_REASON_NIM, 4, "“Cut 13 into 8 and 5” leaves two parts" },
    { "Turtles(THHTTH)", NB_REASON_NIM, 6, "“Turn turtles 1 and 6”" },
    { "P4", NB_REASON_STRATEGY, 4, "“Take the rightmost chip of the second tier up”" },
    { "P29", NB_REASON_STRATEGY, 3, "“Take the top chip”" },
    { "Fibonacci(20)", NB_REASON_STRATEGY, 3, "20 = 13 + 5 + 2" },
    { "Chomp(4,2,2)", NB_REASON_REPLIES, 9, "no short reason" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbAnalysis) analysis = explain_text (cases[i].position);
      const NbReason *reason = analysis->reason;

      NB_ASSERT_CLAIM (reason, reason->kind == cases[i].kind);
      NB_ASSERT_CLAIM (reason, strstr (nb_reason_get_gist (reason), cases[i].gist) != NULL);
      NB_ASSERT_CLAIM (reason, reason->sentences->len == cases[i].n_sentences);
    }
}

static void
test_an_example_of_copying_copies (void)
{
  for (guint chips = 2; chips < 20; chips++)
    {
      g_autofree char *text = g_strdup_printf ("Lasker(%u) + Lasker(%u)", chips, chips);
      g_autoptr (NbAnalysis) analysis = explain_text (text);
      const NbReason *reason = analysis->reason;
      const NbSentence *example = nb_reason_get_sentence (reason, reason->sentences->len - 1);
      g_autofree char *try = nb_words_for_action (example->before, example->last);
      g_autofree char *answer = nb_words_for_action (example->position, example->move);

      g_assert_cmpstr (answer, ==, try);
    }
}

static void
test_no_two_chips_have_one_name (void)
{
  g_auto (GStrv) states = nb_oracle_list_states (6);

  for (GStrv state = states; *state != NULL; state++)
    {
      g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (NbPosition) position = nb_test_parse (*state);
      g_autoptr (GArray) moves = nb_position_list_moves (position);

      for (guint i = 0; i < moves->len; i++)
        g_assert_true (g_hash_table_add (
            names, nb_words_for_move (position, g_array_index (moves, NbMove, i))));
    }
}

/* The oracle cannot follow, but a reason must still come, and name a move that the solver wins by.
 */
static void
test_the_largest_positions_have_reasons (void)
{
  static const char *const texts[] = {
    "2^62 3 5",
    "misere 2^62 3 5",
    "P30",
    "misere P30",
    "Wythoff(10^9,5000)",
    "misere Wythoff(10^9,10^9)",
    "Fibonacci(10000)",
    "Chomp(10x10)",
    "Kayles 1000 70",
    "misere Kayles 1000 70",
    "S1000000(1,3,4)",
    "Lasker(1000) + Grundy(300)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbAnalysis) analysis = explain_text (texts[i]);

      g_assert_nonnull (analysis->reason);
      NB_ASSERT_CLAIM (analysis->reason, analysis->reason->kind != NB_REASON_REPLIES);
      g_assert_cmpint (nb_reason_has_move (analysis->reason), ==,
                       analysis->outcome == NB_OUTCOME_N);
      if (nb_reason_has_move (analysis->reason))
        g_assert_cmpint (nb_analysis_get_outcome_after (analysis, analysis->reason->move), ==,
                         NB_OUTCOME_P);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  solver = nb_solver_new (64 * NB_MIB);
  g_test_add_func ("/reasons/the-simplest-is-given", test_the_simplest_is_given);
  g_test_add_func ("/reasons/an-example-of-copying-copies", test_an_example_of_copying_copies);
  g_test_add_func ("/reasons/no-two-chips-have-one-name", test_no_two_chips_have_one_name);
  g_test_add_func ("/reasons/the-largest-positions-have-reasons",
                   test_the_largest_positions_have_reasons);
  g_test_add_func ("/reasons/claims/larger-positions", test_larger_positions);
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/reasons/claims/", (*game)->id, NULL);

      g_test_add_data_func (path, *game, test_game);
    }
  g_test_add_func ("/reasons/claims/every-kind-was-met", test_every_claim_was_met);
  return g_test_run ();
}
