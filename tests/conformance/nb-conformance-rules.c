/* Notation, moves and verdicts, against the oracle. */

#include "conformance/nb-conformance.h"
#include "solver/reason/nb-explain.h"
#include "support/nb-oracle.h"

#define N_RANDOM_TERMS NB_SAMPLE (40)
#define N_SUMS NB_SAMPLE (60)

static void
assert_round_trip (const NbPosition *position)
{
  g_autofree char *text = nb_position_to_string (position);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (NbPosition) read = nb_test_parse (text);
  g_autoptr (NbPosition) read_lower = nb_test_parse (lower);

  g_assert_true (nb_position_equal (read, position));
  g_assert_true (nb_position_equal (read_lower, position));
}

static void
test_notation (gconstpointer game)
{
  g_auto (GStrv) terms = nb_conformance_list_terms (game, N_RANDOM_TERMS);

  for (GStrv text = terms; *text != NULL; text++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (*text);
      g_autoptr (GArray) moves = nb_position_list_moves (position);

      g_assert_cmpstr (nb_term_game (&position->terms[0])->id, ==, ((const NbGame *) game)->id);
      nb_assert_position (position, *text);
      for (guint i = 0; i < moves->len; i++)
        {
          g_autoptr (NbPosition) after =
              nb_position_play (position, g_array_index (moves, NbMove, i), NULL);

          assert_round_trip (after);
        }
    }
}

typedef struct
{
  const NbPosition *position;
  GStrvBuilder *results;
  GArray *codes;
} Listing;

/* Visiting a move, playing it and finding it by its result must all agree. */
static gboolean
check_option (const NbOption *visited, gpointer data)
{
  Listing *listing = data;
  NbMove move = { 0, visited->move };
  g_autoptr (NbPosition) after = nb_position_play (listing->position, move, NULL);
  g_autoptr (GArray) found = nb_position_list_moves_to (listing->position, after);
  g_autofree char *text = nb_position_to_string (after);
  guint n_found = 0;

  g_assert_cmpuint (after->n_terms, ==, visited->n_terms);
  g_assert_true (after->n_terms == 1 || nb_term_game (&after->terms[0])->divides);
  for (guint i = 0; i < after->n_terms; i++)
    {
      g_assert_cmpuint (after->terms[i].state, ==, visited->states[i]);
      g_assert_cmpuint (after->origins[i].offset, ==, visited->offsets[i]);
    }
  for (guint i = 0; i < found->len; i++)
    n_found += nb_move_equal (g_array_index (found, NbMove, i), move);
  g_assert_cmpuint (n_found, ==, 1);
  g_strv_builder_add (listing->results, text);
  return nb_append_state (visited->move, listing->codes);
}

/* The neighbours of legal codes are the likeliest to be let through by mistake. */
static void
assert_refuses_other_codes (const NbPosition *position, GArray *codes)
{
  g_array_sort (codes, nb_compare_states);
  for (guint i = 0; i <= codes->len; i++)
    for (guint bit = 0; bit < 64; bit++)
      {
        NbMove move = { 0, (i < codes->len ? g_array_index (codes, guint64, i) : 0)
                               ^ (guint64) 1 << bit };
        g_autoptr (GError) error = NULL;

        if (g_array_binary_search (codes, &move.code, nb_compare_states, NULL))
          continue;
        g_assert_null (nb_position_play (position, move, &error));
        g_assert_error (error, NB_ERROR, NB_ERROR_ILLEGAL_MOVE);
      }
}

static void
test_moves (gconstpointer game)
{
  g_auto (GStrv) terms = nb_conformance_list_terms (game, N_RANDOM_TERMS);

  for (GStrv text = terms; *text != NULL; text++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (*text);
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (guint64));
      g_auto (GStrv) options = nb_oracle_list_options (*text);
      g_autofree char *expected = nb_test_join_sorted (options);
      guint64 longest = nb_position_longest_game (position);
      g_auto (GStrv) results = NULL;
      g_autofree char *found = NULL;

      nb_term_visit_moves (&position->terms[0], check_option,
                           &(Listing){ position, builder, codes });
      results = g_strv_builder_end (builder);
      found = nb_test_join_sorted (results);
      g_assert_cmpstr (found, ==, expected);
      g_assert_true (longest == NB_UNKNOWN || longest == nb_oracle_longest_game (*text));
      assert_refuses_other_codes (position, codes);
    }
}

static void
assert_verdicts (const char *text)
{
  g_autofree char *misere = g_strconcat ("misere ", text, NULL);

  nb_assert_matches_oracle (text);
  nb_assert_matches_oracle (misere);
}

static void
test_verdicts (gconstpointer game)
{
  g_auto (GStrv) terms = nb_conformance_list_terms (game, N_RANDOM_TERMS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (GStrv text = terms; *text != NULL; text++)
    assert_verdicts (*text);
  for (guint i = 0; i < N_SUMS; i++)
    {
      g_autofree char *other = nb_oracle_random_position (rand, 1);
      g_autofree char *sum = g_strjoin (" + ", terms[i % g_strv_length (terms)], other, NULL);

      assert_verdicts (sum);
    }
}

static void
assert_reason (NbSolver *solver, const char *text)
{
  g_autoptr (NbAnalysis) judged = nb_test_judge (text);
  g_autoptr (NbAnalysis) analysis = nb_explain (solver, judged, NB_REASON_ENDING, &(NbEffort){ 0 });

  for (NbReasons reasons = NB_REASONS_PLAIN; reasons <= NB_REASONS_THEORY; reasons++)
    {
      const NbReason *reason = nb_analysis_get_reason (analysis, reasons);
      g_autofree char *lost = NULL;

      g_assert_nonnull (reason);
      g_assert_cmpuint (reason->gist, <, reason->sentences->len);
      g_assert_cmpint (nb_reason_has_move (reason), ==, analysis->wins->len > 0);
      if (!nb_reason_has_move (reason))
        continue;
      lost = nb_position_to_string (reason->lost);
      g_assert_false (nb_oracle_next_player_wins (lost));
      g_assert_nonnull (strstr (nb_reason_get_gist (reason), reason->move_words));
    }
}

static void
test_reasons (gconstpointer game)
{
  g_auto (GStrv) terms = nb_conformance_list_terms (game, N_RANDOM_TERMS);
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (GStrv text = terms; *text != NULL; text++)
    {
      g_autofree char *misere = g_strconcat ("misere ", *text, NULL);

      assert_reason (solver, *text);
      assert_reason (solver, misere);
    }
}

void
nb_conformance_add_rules_tests (const NbGame *game)
{
  nb_conformance_add (game, "notation-round-trips", test_notation);
  nb_conformance_add (game, "moves-match-the-oracle", test_moves);
  nb_conformance_add (game, "verdicts-match-the-oracle", test_verdicts);
  nb_conformance_add (game, "every-verdict-has-a-reason", test_reasons);
}
