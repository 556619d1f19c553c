#include "games/nb-games.h"
#include "games/nb-notation.h"
#include "session/play/nb-habits.h"
#include "session/play/nb-hint.h"
#include "session/play/nb-presets.h"
#include "session/play/nb-puzzle.h"
#include "solver/nb-budget.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbMove
answer (
    NbPosition *position, NbOpponent opponent, GRand *rand, const NbPosition *before, NbMove last)
{
  static NbSolver *solver;
  g_autoptr (NbAnalysis) analysis = NULL;

  solver = solver != NULL ? solver : nb_solver_new (64 * NB_MIB);
  analysis = nb_judge (solver, position, &(NbEffort){ 0 });
  return nb_opponent_choose (opponent,
                             &(NbTurn){ solver, &(NbEffort){ 0 }, rand, analysis, before, last });
}

static NbMove
choose (NbPosition *position, NbOpponent opponent, GRand *rand)
{
  return answer (position, opponent, rand, NULL, (NbMove){ 0 });
}

static char *
reply_to (const char *text, NbOpponent opponent, GRand *rand)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbPosition) after =
      nb_position_play (position, choose (position, opponent, rand), NULL);

  g_assert_nonnull (after);
  return nb_position_to_string (after);
}

static void
test_perfect_never_misses_a_win (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < NB_SAMPLE (300); i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 3);
      g_autofree char *after =
          nb_oracle_longest_game (text) > 0 ? reply_to (text, NB_OPPONENT_NIMBOT, rand) : NULL;

      if (after != NULL)
        g_assert_cmpint (nb_oracle_next_player_wins (after), !=, nb_oracle_next_player_wins (text));
    }
}

static void
test_perfect_varies_its_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 30; i++)
    g_hash_table_add (seen, reply_to ("3 5 7", NB_OPPONENT_NIMBOT, rand));
  g_assert_cmpuint (g_hash_table_size (seen), ==, 3);
}

static void
test_lost_computer_holds_on (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 20; i++)
    {
      g_autofree char *pair = reply_to ("5 5", NB_OPPONENT_NIMBOT, rand);
      g_autofree char *four = reply_to ("3 5 6 0", NB_OPPONENT_NIMBOT, rand);
      g_autoptr (NbAnalysis) replies = nb_test_judge (four);

      g_assert_true (g_strv_contains (NB_ARGUMENTS ("N4 + N5", "N5 + N4"), pair));
      g_assert_cmpuint (replies->wins->len, ==, 1);
      g_assert_cmpuint (nb_oracle_longest_game (four), ==, 13);
    }
}

static void
test_plays_beyond_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (NbOpponent opponent = 0; opponent < NB_N_OPPONENTS; opponent++)
    {
      g_free (reply_to ("P30 + N3", opponent, rand));
      g_free (reply_to (
          "N9223372036854775807 + N9223372036854775807 + N9223372036854775807 + N9223372036854775807",
          opponent, rand));
    }
}

/* Each plays both sides of each position. */
static guint
count_wins (NbOpponent stronger, NbOpponent weaker)
{
  static const char *const starts[] = { "3 4 5", "misere 1 3 5 7", "misere S21(1-4)",
                                        "J0011 J0101 J1000", "P5" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint wins = 0;

  for (guint game = 0; game < 400; game++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (starts[game % G_N_ELEMENTS (starts)]);
      gboolean stronger_moves = game % 2;

      for (; nb_position_can_move (position); stronger_moves = !stronger_moves)
        {
          g_autoptr (NbPosition) before = position;

          position = nb_position_play (
              before, choose (before, stronger_moves ? stronger : weaker, rand), NULL);
        }
      wins += stronger_moves == position->misere;
    }
  g_test_message ("%s against %s: %u of 400", nb_opponent_get_name (stronger),
                  nb_opponent_get_name (weaker), wins);
  return wins;
}

static void
test_levels_are_in_order (void)
{
  g_assert_cmpuint (count_wins (NB_OPPONENT_HOOT, NB_OPPONENT_NIBBLES), >, 300);
  g_assert_cmpuint (count_wins (NB_OPPONENT_NIMBOT, NB_OPPONENT_HOOT), >, 300);
  g_assert_cmpuint (count_wins (NB_OPPONENT_NIMBOT, NB_OPPONENT_NIBBLES), >, 370);
}

static void
test_each_has_its_habit (void)
{
  static const struct
  {
    NbOpponent opponent;
    const char *position, *reply;
  } cases[] = {
    { NB_OPPONENT_NIBBLES, "S20(1-4)", "S19(1-4)" },
    { NB_OPPONENT_GOBBLER, "S20(1-4)", "S16(1-4)" },
    { NB_OPPONENT_GOBBLER, "2 9 4", "N2 + N0 + N4" },
    { NB_OPPONENT_GOBBLER, "2 9", "N2 + N1" },
    { NB_OPPONENT_HOOT, "3 5", "N3 + N3" },
    { NB_OPPONENT_TWOFOLD, "20 31", "N20 + N20" },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  guint n_missed[NB_N_OPPONENTS] = { 0 };

  for (guint i = 0; i < 10 * G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *reply = reply_to (cases[i / 10].position, cases[i / 10].opponent, rand);
      g_autofree char *long_game = reply_to ("20 31", NB_OPPONENT_HOOT, rand);
      g_autofree char *three = reply_to ("3 5 8", NB_OPPONENT_TWOFOLD, rand);

      g_assert_cmpstr (reply, ==, cases[i / 10].reply);
      n_missed[NB_OPPONENT_HOOT] += !g_str_equal (long_game, "N20 + N20");
      n_missed[NB_OPPONENT_TWOFOLD] += !g_str_equal (three, "N3 + N5 + N6");
    }
  g_assert_cmpuint (n_missed[NB_OPPONENT_HOOT], >, 40);
  g_assert_cmpuint (n_missed[NB_OPPONENT_TWOFOLD], >, 40);
}

static void
test_echo_copies (void)
{
  static const char *const cases[][2] = { { "6 9 6", "N4 + N9 + N4" },
                                          { "6 9", "N4 + N7" },
                                          { "S20(1-4)", "S16(1-4)" } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) before = nb_test_parse (cases[i][0]);
      g_autoptr (NbPosition) now = nb_position_play (before, (NbMove){ 0, 2 }, NULL);
      g_autoptr (NbPosition) after = nb_position_play (
          now, answer (now, NB_OPPONENT_ECHO, rand, before, (NbMove){ 0, 2 }), NULL);

      nb_assert_position (after, cases[i][1]);
    }
}

/* By the oracle: whether the player to move can win with one move. */
static gboolean
can_win_at_once (const char *text)
{
  g_auto (GStrv) options = nb_oracle_list_options (text);
  gboolean misere = g_str_has_prefix (text, "misere");

  for (GStrv option = options; *option != NULL; option++)
    if (nb_oracle_longest_game (*option) == (guint) misere)
      return TRUE;
  return misere && *options == NULL;
}

static void
test_none_throws_a_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  guint n_close = 0;

  for (guint i = 0; i < 1200; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 2);
      g_auto (GStrv) options = nb_oracle_list_options (text);
      g_autofree char *after = *options != NULL ? reply_to (text, i % NB_N_OPPONENTS, rand) : NULL;
      guint n_safe = 0;

      for (GStrv option = options; *option != NULL; option++)
        n_safe += !can_win_at_once (*option);
      if (n_safe > 0 && can_win_at_once (after))
        g_test_fail_printf ("%s moves from %s to %s", nb_opponent_ids[i % NB_N_OPPONENTS], text,
                            after);
      n_close += n_safe > 0 && n_safe < g_strv_length (options);
    }
  g_assert_cmpuint (n_close, >, 200);
}

static void
test_puzzles_are_won_and_grow (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GHashTable) games = g_hash_table_new (NULL, NULL);
  guint64 lengths[3] = { 0 };
  guint n_games = 0;

  for (guint i = 0; i < 90; i++)
    {
      g_autoptr (NbAnalysis) puzzle = nb_puzzle_source_generate (
          (NbPuzzleSource){ NB_PUZZLES_ENDLESS, i % 3 * 6 }, solver, rand, &(NbEffort){ 0 });
      g_autofree char *text = nb_position_to_string (puzzle->position);
      g_autoptr (GArray) moves = nb_position_list_moves (puzzle->position);

      g_assert_true (i % 3 > 0 ? puzzle->wins->len > 0 : nb_oracle_next_player_wins (text));
      lengths[i % 3] += moves->len;
      g_hash_table_add (games, (gpointer) nb_term_game (&puzzle->position->terms[0]));
    }
  while (nb_games[n_games] != NULL)
    n_games++;
  g_assert_cmpuint (g_hash_table_size (games), ==, n_games);
  g_assert_cmpuint (lengths[0], <, lengths[1]);
  g_assert_cmpuint (lengths[1], <, lengths[2]);
}

static void
test_every_preset_can_be_played (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; nb_preset_get (i / NB_N_SIZES) != NULL; i++)
    {
      NbPreset *preset = nb_preset_get (i / NB_N_SIZES);
      g_autoptr (NbPosition) usual = nb_preset_get_position (preset, i % NB_N_SIZES, rand);
      g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      g_assert_true (nb_position_can_move (usual));
      for (guint draw = 0; draw < 40; draw++)
        {
          g_autoptr (NbPosition) fresh = nb_preset_draw_position (preset, i % NB_N_SIZES, rand);

          g_assert_true (nb_position_can_move (fresh) && fresh->misere == usual->misere);
          g_hash_table_add (starts, nb_position_to_string (fresh));
        }
      g_test_message ("%s, size %u", nb_preset_get_id (preset), i % NB_N_SIZES);
      g_assert_cmpuint (g_hash_table_size (starts), >=, 5);
    }
}

static void
test_hints_are_legal_moves (void)
{
  static const char *const cases[][2] = { { "S4(2,3)", "Take 3" },
                                          { "misere S23(1-4)", "Take 2" },
                                          { "P3", "Take the top chip" },
                                          { "3 4 5", "A: take 2" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbAnalysis) analysis = nb_test_judge (cases[i][0]);
      g_autofree char *hint = nb_hint_describe (analysis, NB_HINT_MOVE);

      g_assert_cmpstr (hint, ==, cases[i][1]);
    }
}

static NbAnalysis *
make_puzzle (NbSolver *solver, NbPuzzleSource source)
{
  return nb_puzzle_source_generate (source, solver, NULL, &(NbEffort){ 0 });
}

static void
test_packs_are_won_and_have_no_repeats (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; nb_preset_get (i / NB_N_SIZES) != NULL; i++)
    {
      NbPuzzleSource source = { NB_PUZZLES_PACK, 0, nb_preset_get (i / NB_N_SIZES),
                                i % NB_N_SIZES };
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (; nb_preset_is_fixed (source.preset) && source.number < NB_PACK_LENGTH; source.number++)
        {
          g_autoptr (NbAnalysis) puzzle = make_puzzle (solver, source);
          char *text = nb_position_to_string (puzzle->position);

          g_assert_true (source.grade > NB_SIZE_SMALL ? puzzle->wins->len > 0
                                                      : nb_oracle_next_player_wins (text));
          if (!g_hash_table_add (seen, text))
            g_test_fail_printf ("%s repeats in its pack of grade %u", text, source.grade);
        }
    }
}

/* Progress is kept by number, and everybody must get the same puzzle on a date. */
static void
test_seeded_puzzles_never_change (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < 7; i++)
    {
      g_autoptr (NbAnalysis) puzzle =
          make_puzzle (solver, i < 6 ? (NbPuzzleSource){ NB_PUZZLES_DAILY, 740000 + i }
                                     : (NbPuzzleSource){ NB_PUZZLES_PACK, 4, nb_preset_find ("nim"),
                                                         NB_SIZE_LARGE });
      g_autofree char *text = nb_position_to_string (puzzle->position);

      g_string_append_printf (all, "%s; ", text);
    }
  g_assert_cmpstr (
      all->str, ==,
      "UUUUDUUDDDDD; misere N5 + N7 + N6 + N7; N4 + J110 + S6(1-3) + UUUUDDDDUD; O6(0.77) + O7(0.77); "
      "N5 + N3 + N5; J010 + J111 + J001; N6 + N4 + N4 + N11; ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opponent/perfect-never-misses-a-win", test_perfect_never_misses_a_win);
  g_test_add_func ("/opponent/perfect-varies-its-wins", test_perfect_varies_its_wins);
  g_test_add_func ("/opponent/lost-computer-holds-on", test_lost_computer_holds_on);
  g_test_add_func ("/opponent/plays-beyond-the-solver", test_plays_beyond_the_solver);
  g_test_add_func ("/opponent/levels-are-in-order", test_levels_are_in_order);
  g_test_add_func ("/opponent/puzzles-are-won-and-grow", test_puzzles_are_won_and_grow);
  g_test_add_func ("/opponent/every-preset-can-be-played", test_every_preset_can_be_played);
  g_test_add_func ("/opponent/hints-are-legal-moves", test_hints_are_legal_moves);
  g_test_add_func ("/opponent/packs-are-won-and-have-no-repeats",
                   test_packs_are_won_and_have_no_repeats);
  g_test_add_func ("/opponent/seeded-puzzles-never-change", test_seeded_puzzles_never_change);
  g_test_add_func ("/opponent/each-has-its-habit", test_each_has_its_habit);
  g_test_add_func ("/opponent/echo-copies", test_echo_copies);
  g_test_add_func ("/opponent/none-throws-a-game", test_none_throws_a_game);
  return g_test_run ();
}
