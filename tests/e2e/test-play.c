#include "support/nb-driver.h"

static void
test_beats_the_computer (void)
{
  nb_driver_start ("1 1 3");
  nb_driver_set_reveal (NB_REVEAL_NOTHING);
  nb_driver_click ("Play");
  nb_driver_click ("From Explore");
  nb_driver_wait_for ("Your turn");
  nb_driver_click_place ("1 1 3", 2, 0);
  g_usleep (G_USEC_PER_SEC / 4);
  nb_driver_wait_for ("Your turn");
  nb_driver_click_place ("1 1 3", nb_driver_sees ("The computer played “A: take 1”.") ? 1 : 0, 0);
  nb_driver_wait_for ("Against Easy: won 1, lost 0");
  nb_driver_click ("Swap Sides");
  nb_driver_wait_for ("Your turn");
  nb_driver_quit ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/beats-the-computer", test_beats_the_computer);
  return g_test_run ();
}
