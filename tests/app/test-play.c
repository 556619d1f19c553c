#include "app/nb-window.h"
#include "support/nb-widget-test.h"

static void
start (NbFixture *fixture, const char *position, const char *opponent, const char *starter)
{
  GSettings *settings = nb_application_get_settings (fixture->application);

  g_settings_set_string (settings, "opponent", opponent);
  g_settings_set_string (settings, "starter", starter);
  nb_window_open_text (NB_WINDOW (fixture->window), position);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "From Explore");
}

static void
test_hints_come_in_steps (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "3 4 5", "perfect", "winning-side");
  nb_fixture_wait_for_text (fixture, "Your turn");
  g_assert_cmpint (nb_fixture_get_table (fixture)->reveal, ==, NB_REVEAL_NOTHING);
  nb_fixture_press (fixture, "Hint");
  nb_fixture_wait_for_text (fixture, "You can win from here.");
  nb_fixture_press (fixture, "Show Where");
  nb_fixture_wait_for_text (fixture, "Heap A has a winning move.");
  nb_fixture_press (fixture, "Show the Move");
  nb_fixture_wait_for_text (fixture, "A: take 2");
  nb_fixture_click_place (fixture, 0, 1);
  g_assert_null (nb_fixture_find_text (fixture, "A: take 2"));
}

static void
test_review_lets_you_try_again (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "1 2", "perfect", "person");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_wait_for_text (fixture, "The computer wins");
  nb_fixture_wait_for_text (fixture, "Against Perfect: won 0, lost 1");
  nb_fixture_press (fixture, "Review");
  nb_fixture_press (fixture, "Try Again From Here");
  nb_fixture_wait_for_text (fixture, "Find a win");
  nb_fixture_click_place (fixture, 1, 0);
  nb_fixture_wait_for_text (fixture, "Your opponent would win with “A: take 1”.");
  nb_fixture_press (fixture, "Try Again");
  nb_fixture_click_place (fixture, 1, 1);
  nb_fixture_press (fixture, "Play On From Here");
  nb_fixture_wait_for_text (fixture, "Your turn");
  nb_fixture_press (fixture, "Open in Explore");
  nb_fixture_wait_for_text (fixture, "1. B: take 1");
}

static void
test_undo_clears_half_a_move (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "J11 J11", "perfect", "computer");
  nb_fixture_wait_for_text (fixture, "Your turn");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_press (fixture, "Undo");
  g_assert_false (nb_board_has_draft (nb_fixture_find (fixture, NB_TYPE_BOARD)));
  g_assert_cmpuint (nb_position_longest_game (nb_fixture_get_table (fixture)->analysis->position),
                    ==, 5);
  g_assert_nonnull (nb_fixture_find_text (fixture, "Your turn"));
}

static void
test_survives_a_restart (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "3 4", "friend", "person");
  nb_fixture_click_place (fixture, 0, 1);
  nb_fixture_restart (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_wait_for_text (fixture, "Player 2’s turn");
  nb_fixture_assert_board (fixture, "N1 + N4");
  nb_fixture_press (fixture, "New Game");
  nb_fixture_press (fixture, "Jim");
  nb_fixture_wait_for_text (fixture, "Your unfinished game was put away.");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "play.bring-back", NULL);
  nb_fixture_assert_board (fixture, "N1 + N4");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_assert_board (fixture, "N3 + N4");
}

static void
test_says_when_it_guesses (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "P30 + P28", "perfect", "computer");
  nb_fixture_wait_for_text (
      fixture, "This position is beyond the solver, so the computer is guessing for now.");
  nb_fixture_wait_for_text (fixture, "Your turn");
}

static void
test_hidden_work_does_not_block (NbFixture *fixture, gconstpointer data)
{
  nb_window_open_text (NB_WINDOW (fixture->window), "misere P17 + N2");
  nb_fixture_settle (fixture);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Puzzles");
  nb_fixture_wait_for_text (fixture, "Find a win");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/play/hints-come-in-steps", test_hints_come_in_steps);
  nb_widget_test_add ("/play/review-lets-you-try-again", test_review_lets_you_try_again);
  nb_widget_test_add ("/play/undo-clears-half-a-move", test_undo_clears_half_a_move);
  nb_widget_test_add ("/play/survives-a-restart", test_survives_a_restart);
  nb_widget_test_add ("/play/says-when-it-guesses", test_says_when_it_guesses);
  nb_widget_test_add ("/play/hidden-work-does-not-block", test_hidden_work_does_not_block);
  return g_test_run ();
}
