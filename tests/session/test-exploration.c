#include "session/explore/nb-exploration.h"
#include "session/explore/nb-move-rows.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbAutosave *autosave;
  NbExploration *exploration;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);

  fixture->worker = nb_worker_new (64 * NB_MIB);
  fixture->autosave = nb_autosave_new (nb_test_get_folder ());
  fixture->exploration = nb_exploration_new (fixture->worker, fixture->autosave);
  nb_exploration_set_up (fixture->exploration, position);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->exploration);
  g_assert_finalize_object (fixture->autosave);
  nb_worker_free (fixture->worker);
}

static NbStep *
current (Fixture *fixture)
{
  return nb_exploration_get_current (fixture->exploration);
}

static const NbAnalysis *
wait_for_answer (Fixture *fixture)
{
  NbLiveAnalysis *live = nb_exploration_get_live_analysis (fixture->exploration);

  NB_WAIT_UNTIL (nb_live_analysis_get_state (live) == NB_LIVE_ANALYSIS_DONE);
  return nb_live_analysis_get (live);
}

static NbStep *
play (Fixture *fixture, guint term, const char *result)
{
  g_assert_true (nb_exploration_play (
      fixture->exploration, nb_test_find_move (current (fixture)->position, term, result), NULL));
  return current (fixture);
}

static void
test_undo_rejoins_stacks (Fixture *fixture, gconstpointer data)
{
  const GArray *stacks;

  play (fixture, 0, "UUDUDD");
  stacks = wait_for_answer (fixture)->part_nimbers;
  g_assert_cmpmem (stacks->data, stacks->len * sizeof (guint64), ((guint64[]){ 1, 1 }),
                   2 * sizeof (guint64));

  nb_exploration_go_to (fixture->exploration, current (fixture)->parent);
  stacks = wait_for_answer (fixture)->part_nimbers;
  g_assert_cmpmem (stacks->data, stacks->len * sizeof (guint64), &(guint64){ 2 }, sizeof (guint64));
}

static void
test_going_back_erases_nothing (Fixture *fixture, gconstpointer data)
{
  NbStep *start = current (fixture);
  NbStep *first = play (fixture, 0, "N1");
  NbStep *second;

  nb_exploration_go_to (fixture->exploration, start);
  second = play (fixture, 1, "N3");
  g_assert_true (start->first_child == first && first->next_sibling == second
                 && start->last_visited == second);

  nb_exploration_go_to (fixture->exploration, start);
  g_assert_true (play (fixture, 0, "N1") == first);
  nb_assert_position (start->parent->position, "N3 + N5 + J0110 + P4");
}

/* @expected has a dot for each level of depth, and "; " between the rows. */
static void
assert_rows (Fixture *fixture, const char *expected)
{
  g_autoptr (GArray) rows = nb_move_tree_list_rows (nb_exploration_get_tree (fixture->exploration));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *row = nb_step_describe (g_array_index (rows, NbMoveRow, i).step);

      g_string_append_printf (text, "%s%.*s%s", i > 0 ? "; " : "",
                              (int) g_array_index (rows, NbMoveRow, i).depth, "....", row);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_variations_are_listed_and_deleted (Fixture *fixture, gconstpointer data)
{
  g_autoptr (NbPosition) other_game = nb_test_parse ("N9");
  NbStep *start = current (fixture);
  NbStep *first = play (fixture, 0, "N1");
  NbStep *second;

  play (fixture, 1, "N1");
  nb_exploration_go_to (fixture->exploration, start);
  second = play (fixture, 1, "N3");
  play (fixture, 0, "N0");
  nb_exploration_set_up (fixture->exploration, other_game);
  assert_rows (
      fixture,
      "3 chips + 5 chips; 1. A: take 2; .1. B: take 2; .2. A: take 3; 2. B: take 4; 9 chips");
  g_assert_true (nb_step_get_variation (first, FALSE) == second
                 && nb_step_get_variation (second, TRUE) == first);
  g_assert_null (nb_step_get_variation (first->first_child, TRUE));

  nb_exploration_go_to (fixture->exploration, second);
  nb_exploration_delete_branch (fixture->exploration);
  g_assert_true (current (fixture) == start);
  assert_rows (fixture, "3 chips + 5 chips; 1. A: take 2; 2. B: take 4; 9 chips");
  nb_exploration_bring_back (fixture->exploration);
  assert_rows (
      fixture,
      "3 chips + 5 chips; 1. A: take 2; .1. B: take 2; .2. A: take 3; 2. B: take 4; 9 chips");
  nb_assert_position (current (fixture)->position, "N3 + N3");
}

/* The moves are made faster than the solver answers, so it has to catch up. */
static void
test_marks_the_moves_that_gave_away_a_win (Fixture *fixture, gconstpointer data)
{
  NbStep *good = play (fixture, 1, "N3");
  NbStep *forced = play (fixture, 0, "N2");
  NbStep *bad = play (fixture, 1, "N1");

  g_assert_false (nb_step_gave_away_win (bad));
  NB_WAIT_UNTIL (good->outcome != NB_OUTCOME_UNKNOWN);
  g_assert_true (!nb_step_gave_away_win (good) && !nb_step_gave_away_win (forced)
                 && nb_step_gave_away_win (bad));
}

static void
test_reaches_by_move_by_going_back_or_by_setting_up (Fixture *fixture, gconstpointer data)
{
  static const char *const targets[] = { "3 2", "3 5", "7 7" };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (NbPosition) target = nb_test_parse (targets[i]);

      nb_exploration_reach (fixture->exploration, target);
    }
  assert_rows (fixture, "3 chips + 5 chips; 1. B: take 3; 7 chips + 7 chips");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/exploration/variations-are-listed-and-deleted", Fixture, "3 5", set_up,
              test_variations_are_listed_and_deleted, tear_down);
  g_test_add ("/exploration/marks-the-moves-that-gave-away-a-win", Fixture, "3 5", set_up,
              test_marks_the_moves_that_gave_away_a_win, tear_down);
  g_test_add ("/exploration/reaches-by-move-by-going-back-or-by-setting-up", Fixture, "3 5", set_up,
              test_reaches_by_move_by_going_back_or_by_setting_up, tear_down);
  g_test_add ("/exploration/undo-rejoins-stacks", Fixture, "P2", set_up, test_undo_rejoins_stacks,
              tear_down);
  g_test_add ("/exploration/going-back-erases-nothing", Fixture, "3 5", set_up,
              test_going_back_erases_nothing, tear_down);
  return g_test_run ();
}
