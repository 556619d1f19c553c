#include "session/play/nb-contest.h"
#include "session/play/nb-journey.h"
#include "session/play/nb-presets.h"
#include "support/nb-test.h"

#define N_DRAWS 6

/* It is measured anew, so now and then chance makes a start look short. */
static void
assert_makes_contests (const char *name, const char *pattern, NbOpponent opponent)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_real = 0;

  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (NbPosition) position = nb_contest_fill (pattern, rand);

      g_assert_nonnull (position);
    }
  for (guint i = 0; i < N_DRAWS; i++)
    {
      g_autoptr (NbPosition) start =
          nb_contest_draw (solver, pattern, opponent, rand, &(NbEffort){ 0 });

      n_real +=
          nb_contest_is_real (nb_contest_measure (solver, start, opponent, rand, &(NbEffort){ 0 }));
    }
  if (2 * n_real < N_DRAWS)
    {
      g_test_message ("%s against %s: %u of %u are contests", name, nb_opponent_ids[opponent],
                      n_real, N_DRAWS);
      g_test_fail ();
    }
}

static void
test_every_stage_is_a_contest (void)
{
  g_assert_cmpuint (nb_journey_count_stages (), ==, 72);
  for (guint i = 0; i < nb_journey_count_stages (); i++)
    {
      const NbJourneyStage *stage = nb_journey_get_stage (i);

      g_assert_true (nb_journey_find_stage (stage->id) == stage);
      assert_makes_contests (stage->id, stage->contest, stage->opponent);
    }
}

static void
test_every_medal_is_a_contest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; nb_preset_get (i / NB_N_OPPONENTS) != NULL; i++)
    {
      NbPreset *preset = nb_preset_get (i / NB_N_OPPONENTS);
      NbOpponent opponent = i % NB_N_OPPONENTS;
      g_autofree char *pattern =
          nb_preset_get_contest (preset, (NbSize) nb_opponent_get_metal (opponent), rand);

      if (nb_preset_suits (preset, opponent))
        assert_makes_contests (nb_preset_get_id (preset), pattern, opponent);
    }
}

static void
test_classics_are_played_as_on_their_cards (void)
{
  for (NbSize size = NB_SIZE_SMALL; size < NB_N_SIZES; size++)
    {
      g_autofree char *twenty_one =
          nb_preset_get_contest (nb_preset_find ("twenty-one"), size, NULL);
      g_autofree char *marienbad = nb_preset_get_contest (nb_preset_find ("marienbad"), size, NULL);

      g_assert_nonnull (strstr (twenty_one, "S21(1-4)"));
      g_assert_true (g_str_has_suffix (marienbad, "N1 + N3 + N5 + N7"));
    }
}

static void
test_a_short_game_is_no_contest (void)
{
  static const char *const texts[] = { "9", "3 1", "1 1 1 1 1 1 1" };
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (texts[i]);

      g_assert_false (nb_contest_is_real (
          nb_contest_measure (solver, position, NB_OPPONENT_NIBBLES, rand, &(NbEffort){ 0 })));
    }
}

static void
test_patterns_are_filled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (NbPosition) position = nb_contest_fill ("N{a=3-900} + N{7-7} + N{a} + J{1:3}", rand);

  g_assert_cmpuint (position->terms[0].state, ==, position->terms[2].state);
  g_assert_cmpuint (position->terms[0].state, >=, 3);
  g_assert_cmpuint (position->terms[1].state, ==, 7);
  g_assert_cmpuint (position->terms[3].state, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journey/patterns-are-filled", test_patterns_are_filled);
  g_test_add_func ("/journey/a-short-game-is-no-contest", test_a_short_game_is_no_contest);
  g_test_add_func ("/journey/classics-are-played-as-on-their-cards",
                   test_classics_are_played_as_on_their_cards);
  g_test_add_func ("/journey/every-stage-is-a-contest", test_every_stage_is_a_contest);
  g_test_add_func ("/journey/every-medal-is-a-contest", test_every_medal_is_a_contest);
  return g_test_run ();
}
