#include <gio/gio.h>

#include "support/nb-driver.h"

/* Each view gets a new start. One that has been left stays in the tree, which is slow to walk. */
static void
test_every_control_has_a_name (void)
{
  /* What to click or how to start, and what then appears. */
  static const char *const tour[][2] = {
    { "--view=explore", "Edit" },
    { "Edit", "Larger" },
    { "Map", "Map" },
    { "Graph", "Graph" },
    { "Rules and Terms", "Mex" },
    { "--view=play", "Level Them" },
    { "Free Play", "Choose a Game" },
    { "Small Pyranim", "Skip" },
    { "Skip", "Your turn" },
    { "Back", "Choose a Game" },
    { "Puzzles", "Endless Run" },
    { "Endless Run", "Find a win" },
    { "Back", "Endless Run" },
    { "Trophies", "Opponents" },
    { "--view=learn", "Chapters" },
    { "Why It Works", "What is the nim-sum?" },
    { "--view=lab", "Test the claim" },
    { "Dyck Words", "Mirror" },
    { "Isomorphism", "Classes" },
    { "Census", "Growth" },
    { "Conjectures", "✗ False" },
    { "Sequences", "Table" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tour); i++)
    {
      gboolean starts = g_str_has_prefix (tour[i][0], "--");

      if (starts && i > 0)
        nb_driver_terminate ();
      (starts ? nb_driver_start : nb_driver_click) (tour[i][0]);
      nb_driver_wait_for (tour[i][1]);
      /* The header bar alone has ten controls. */
      g_assert_cmpuint (nb_driver_check_names (), >, 10);
    }
  nb_driver_terminate ();
}

static void
test_keyboard_alone_finishes_a_lesson (void)
{
  nb_driver_start ("N1");
  nb_driver_send ("key alt+3");
  nb_driver_wait_for ("Chapters");
  nb_driver_send ("key Tab Tab Tab Tab Tab Tab Return");
  nb_driver_wait_for ("Your move");
  nb_driver_send ("sleep 0.5 key Tab Down Down Return");
  nb_driver_wait_for ("Well done!");
  nb_driver_send ("key Return sleep 0.5 key Return");
  nb_driver_wait_for ("Your turn");
  nb_driver_quit ();
}

static void
test_second_launch_loses_nothing (void)
{
  g_autoptr (GSubprocess) second = NULL;

  nb_driver_start ("N2 + N7");
  nb_driver_send ("key alt+4");
  nb_driver_wait_for ("Test the claim");
  second = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL,
                             g_test_get_filename (G_TEST_BUILT, "nimbers", NULL), "N9", NULL);
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  nb_driver_wait_for ("Heap A, 9 chips, N9, nimber 9");
  nb_driver_click ("Undo");
  nb_driver_wait_for ("Heap B, 7 chips, N7, nimber 7");
  nb_driver_quit ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  /* First, because a lesson that has been opened adds Continue to the order of tabs. */
  g_test_add_func ("/e2e/keyboard-alone-finishes-a-lesson", test_keyboard_alone_finishes_a_lesson);
  g_test_add_func ("/e2e/every-control-has-a-name", test_every_control_has_a_name);
  g_test_add_func ("/e2e/second-launch-loses-nothing", test_second_launch_loses_nothing);
  return g_test_run ();
}
