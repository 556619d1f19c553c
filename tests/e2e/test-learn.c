#include "support/nb-driver.h"

static void
test_does_a_challenge (void)
{
  nb_driver_start ("--view=learn");
  nb_driver_set_reveal (NB_REVEAL_NOTHING);

  nb_driver_click ("Nim");
  nb_driver_wait_for ("Your move");
  nb_driver_send ("key Page_Down Page_Down Page_Down");
  for (guint i = 0; i < 3; i++)
    {
      nb_driver_click ("The next player wins");
      nb_driver_wait_for ("Your turn");
      nb_driver_click_place ((const char *[]){ "N1", "N2", "N7" }[i], 0, 0);
      nb_driver_click (i < 2 ? "Next Position" : "Next Step");
    }
  nb_driver_click ("Back");
  nb_driver_wait_for ("1 of 9 steps done");
  nb_driver_quit ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/does-a-challenge", test_does_a_challenge);
  return g_test_run ();
}
