#include "session/game/nb-telling.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbWorker *worker;

static NbTelling *
tell (const char *text)
{
  g_autoptr (NbReason) reason = nb_test_find_reason (text);

  return nb_telling_new (worker, reason, NB_REASONS_THEORY);
}

static void
try_and_be_answered (NbTelling *telling, NbMove move)
{
  const NbTellingState *state = nb_telling_get_state (telling);

  nb_telling_try (telling, move);
  NB_WAIT_UNTIL (state->phase != NB_TELLING_SEEKS_ANSWER);
  nb_telling_hurry (telling);
}

static void
test_a_copier_answers_by_copying (void)
{
  g_autoptr (NbTelling) telling = tell ("7 7 6");
  const NbTellingState *state = nb_telling_get_state (telling);

  nb_telling_convince (telling);
  nb_assert_position (state->position, "N7 + N7 + N0");
  g_assert_false (nb_telling_can_take_back (telling));
  try_and_be_answered (telling, nb_test_find_move (state->position, 1, "N3"));
  nb_assert_position (state->position, "N3 + N3 + N0");
  g_assert_cmpint (state->reason->kind, ==, NB_REASON_COPY);

  nb_telling_take_back (telling);
  nb_assert_position (state->position, "N7 + N7 + N0");
  try_and_be_answered (telling, nb_test_find_move (state->position, 0, "N0"));
  g_assert_cmpint (state->phase, ==, NB_TELLING_OVER);
}

static void
test_a_late_answer_is_dropped (void)
{
  g_autoptr (NbTelling) telling = tell ("1 2 3");
  const NbTellingState *state = nb_telling_get_state (telling);

  nb_telling_convince (telling);
  nb_telling_try (telling, nb_test_find_move (state->position, 2, "N1"));
  nb_telling_take_back (telling);
  try_and_be_answered (telling, nb_test_find_move (state->position, 0, "N0"));
  nb_assert_position (state->position, "N0 + N2 + N2");
}

static NbMove
pick_move (const NbPosition *position, GRand *rand)
{
  g_autoptr (GArray) moves = nb_position_list_moves (position);

  return g_array_index (moves, NbMove, g_rand_int_range (rand, 0, (int) moves->len));
}

static void
test_the_doubter_never_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (27);
  guint n_tries = 0;

  for (guint i = 0; i < 300; i++)
    {
      g_autofree char *terms = nb_oracle_random_position (rand, 2);
      g_autofree char *text = g_strconcat (i % 3 == 0 ? "misere " : "", terms, NULL);
      g_autoptr (NbTelling) telling = tell (text);
      const NbTellingState *state = nb_telling_get_state (telling);

      if (!nb_reason_can_convince (state->reason))
        continue;
      for (nb_telling_convince (telling); state->phase != NB_TELLING_OVER; n_tries++)
        {
          g_assert_cmpint (state->phase, ==, NB_TELLING_AWAITS_TRY);
          g_assert_cmpstr (state->words, !=, "");
          try_and_be_answered (telling, pick_move (state->position, rand));
        }
      /* The doubter is left without a move, or in misère play has had to make the last. */
      g_assert_true ((state->position == state->reason->lost) != state->position->misere);
    }
  g_assert_cmpuint (n_tries, >, 200);
}

int
main (int argc, char **argv)
{
  g_autoptr (NbWorker) shared = NULL;

  g_test_init (&argc, &argv, NULL);
  worker = shared = nb_worker_new (64 * NB_MIB);
  g_test_add_func ("/telling/a-copier-answers-by-copying", test_a_copier_answers_by_copying);
  g_test_add_func ("/telling/a-late-answer-is-dropped", test_a_late_answer_is_dropped);
  g_test_add_func ("/telling/the-doubter-never-wins", test_the_doubter_never_wins);
  return g_test_run ();
}
