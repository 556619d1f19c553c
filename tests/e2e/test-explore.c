#include "support/nb-driver.h"

static void
test_wins_a_game_of_nim (void)
{
  static const struct
  {
    guint term, left;
    const char *name, *verdict;
  } moves[] = {
    { 2, 6, "Heap C, 6 chips, N6, nimber 6", "The previous player wins" },
    { 0, 0, "Heap A, 0 chips, N0, nimber 0", "The next player wins" },
    { 2, 5, "Heap C, 5 chips, N5, nimber 5", "The previous player wins" },
    { 1, 0, "Heap B, 0 chips, N0, nimber 0", "The next player wins" },
    { 2, 0, "Heap C, 0 chips, N0, nimber 0", "The first player has won." },
  };

  nb_driver_start ("3 5 8");
  nb_driver_wait_for ("Total ∗14 · 1 winning move");
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      nb_driver_click_place ("3 5 8", moves[i].term, moves[i].left);
      nb_driver_wait_for (moves[i].name);
      nb_driver_wait_for (moves[i].verdict);
    }
  nb_driver_quit ();
}

static void
test_moves_in_jim_and_pyranim (void)
{
  const char *start = "J0110 + P3";

  nb_driver_start (start);
  nb_driver_click_place (start, 0, 1);
  nb_driver_click_place (start, 0, 3);
  nb_driver_click ("Confirm");
  nb_driver_wait_for ("Row A, 4 disks, J0011, nimber 3");

  nb_driver_click_place (start, 1, 1); /* It is covered, so nothing happens. */
  nb_driver_click_place (start, 1, 0);
  nb_driver_wait_for ("Pyramid B, 3 chips, UDUUUDDD, nimber 2");
  nb_driver_send ("key ctrl+z");
  nb_driver_wait_for ("Pyramid B, 3 tiers, P3, nimber 1");
  nb_driver_quit ();
}

static void
test_steps_through_a_reason (void)
{
  nb_driver_start ("7 7 6");
  nb_driver_click ("Show Why");
  nb_driver_wait_for ("Why “C: take 6” wins");
  nb_driver_send ("key Right");
  nb_driver_wait_for ("Step 2 of 3");
  nb_driver_click ("Convince Me");
  nb_driver_wait_for ("Your try");
  nb_driver_send ("key Escape");
  nb_driver_wait_for ("The next player wins");
  nb_driver_quit ();
}

static void
test_drags_across_pins (void)
{
  nb_driver_start ("Kayles 7");
  nb_driver_drag_places ("Kayles 7", 0, 2, 1);
  nb_driver_wait_for ("Row A, 1 and 4 pins, O1(0.77) + O4(0.77), nimber 0");
  nb_driver_wait_for ("The previous player wins");
  nb_driver_quit ();
}

/* Nothing shows that a second click has been ignored, so one more move is made and counted. */
static void
test_a_double_click_is_one_move (void)
{
  nb_driver_start ("N20");
  nb_driver_double_click_place ("N20", 0, 19);
  nb_driver_double_click ("Take 2");
  nb_driver_click_place ("N20", 0, 10);
  nb_driver_wait_for ("3. Take 7");
  nb_driver_quit ();
}

static void
test_plays_on_a_large_board (void)
{
  const char *start = "Wythoff(60,90)";

  nb_driver_start (start);
  nb_driver_wait_for ("Total ∗24 · 2 winning moves");
  nb_driver_click_place (start, 0, nb_square (60, 37));
  nb_driver_wait_for ("Board A, queen at (60, 37), Wythoff(60,37), nimber 0");
  nb_driver_quit ();
}

/* Versions of GTK disagree by a few pixels on where the board is, so these squares are larger. */
static void
test_the_wheel_keeps_the_square_under_the_pointer (void)
{
  const char *start = "Wythoff(27,44)";

  nb_driver_start (start);
  nb_driver_wait_for ("The previous player wins");
  nb_driver_drag_places (start, 0, nb_square (20, 20), nb_square (27, 20));
  nb_driver_send ("click --repeat 4 4 sleep 0.5 click 1");
  nb_driver_wait_for ("1. Go to (27, 20)");
  nb_driver_quit ();
}

static void
test_carries_chips_down_a_staircase (void)
{
  nb_driver_start ("Stairs(1,1,3)");
  nb_driver_drag_places ("Stairs(1,1,3)", 0, 10, 5);
  nb_driver_wait_for ("Staircase A, 1, 3, 1 chips, Stairs(1,3,1), nimber 0");
  nb_driver_quit ();
}

static void
test_a_resting_pointer_lifts_nothing (void)
{
  const char *heap = "Heap B, 9 chips, N9, nimber 9";

  nb_driver_start ("N9");
  nb_driver_click ("Board");
  nb_driver_send ("mousemove_relative -- 0 -250 key ctrl+l sleep 0.3 type '9 9 9'");
  nb_driver_send ("key Return sleep 1");
  nb_driver_wait_for (heap);
  g_assert_false (nb_driver_description_has (heap, "Takes"));
  nb_driver_send ("mousemove_relative 0 2 sleep 1");
  g_assert_true (nb_driver_description_has (heap, "Takes"));
  nb_driver_quit ();
}

static void
test_quits_while_solving (void)
{
  nb_driver_start ("misere P16 + N2");
  nb_driver_wait_for ("Stop");
  nb_driver_quit ();
}

static void
test_resumes_after_being_killed (void)
{
  nb_driver_start ("N4 + N7");
  nb_driver_click_place ("N4 + N7", 1, 2);
  nb_driver_wait_for ("Heap B, 2 chips, N2, nimber 2");
  g_usleep (G_USEC_PER_SEC); /* All that is older than this is promised. */
  nb_driver_kill ();

  nb_driver_start (NULL);
  nb_driver_wait_for ("Heap B, 2 chips, N2, nimber 2");
  nb_driver_click ("Undo");
  nb_driver_wait_for ("Heap B, 7 chips, N7, nimber 7");
  nb_driver_quit ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/a-resting-pointer-lifts-nothing", test_a_resting_pointer_lifts_nothing);
  g_test_add_func ("/e2e/wins-a-game-of-nim", test_wins_a_game_of_nim);
  g_test_add_func ("/e2e/moves-in-jim-and-pyranim", test_moves_in_jim_and_pyranim);
  g_test_add_func ("/e2e/steps-through-a-reason", test_steps_through_a_reason);
  g_test_add_func ("/e2e/drags-across-pins", test_drags_across_pins);
  g_test_add_func ("/e2e/quits-while-solving", test_quits_while_solving);
  g_test_add_func ("/e2e/resumes-after-being-killed", test_resumes_after_being_killed);
  g_test_add_func ("/e2e/a-double-click-is-one-move", test_a_double_click_is_one_move);
  g_test_add_func ("/e2e/plays-on-a-large-board", test_plays_on_a_large_board);
  g_test_add_func ("/e2e/the-wheel-keeps-the-square-under-the-pointer",
                   test_the_wheel_keeps_the_square_under_the_pointer);
  g_test_add_func ("/e2e/carries-chips-down-a-staircase", test_carries_chips_down_a_staircase);
  return g_test_run ();
}
