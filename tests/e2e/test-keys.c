#include "support/nb-driver.h"
#include "support/nb-test.h"

/* Key codes, which name a key by its place. */
#define KEY_3 "12"
#define KEY_Z "52"

static void
set_layout (const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL) && status == 0);
}

static void
test_shortcuts_work_in_other_layouts (void)
{
  nb_driver_start ("N1");
  nb_driver_click_place ("N1", 0, 0);
  nb_driver_wait_for ("Game over");
  set_layout ("ru");
  nb_driver_send ("key ctrl+" KEY_Z);
  nb_driver_wait_for ("The next player wins");
  nb_driver_send ("key ctrl+shift+" KEY_Z);
  nb_driver_wait_for ("Game over");
  set_layout ("fr");
  nb_driver_send ("key alt+" KEY_3);
  nb_driver_wait_for ("Chapters");
  set_layout ("us");
  nb_driver_quit ();
}

static void
test_the_focus_returns_from_a_submenu (void)
{
  nb_driver_start ("N2");
  nb_driver_send (
      "key F10 sleep 0.5 key Up Up Up Up Up Up Up Right sleep 0.5 key Escape sleep 0.5 key alt+4");
  nb_driver_wait_for ("Test the claim");
  nb_driver_quit ();
}

static void
test_f2_opens_the_note_from_the_board (void)
{
  nb_driver_start ("N3");
  nb_driver_click_place ("N3", 0, 2);
  nb_driver_send ("key F2 sleep 0.5 key h i Return");
  nb_driver_wait_for ("Gave away the win · hi");
  nb_driver_quit ();
}

static void
test_a_name_with_a_dot_gets_the_extension (void)
{
  g_autofree char *path = nb_test_make_file ("sheet 3.2", NULL);

  nb_driver_start ("N4");
  nb_driver_send ("key ctrl+shift+s");
  nb_driver_wait_for ("Save the Game");
  nb_driver_send ("sleep 0.5 key ctrl+a type '%s'", path);
  nb_driver_send ("sleep 0.5 key Return");
  nb_driver_wait_for ("“sheet 3.2.nimbers” was saved.");
  /* GTK 4.8's file chooser leaks, which the leak checker would hold against a clean exit. */
  nb_driver_kill ();
}

static void
test_ends_while_the_print_dialog_is_open (void)
{
  nb_driver_start ("N5");
  nb_driver_send ("key alt+3");
  nb_driver_click ("Worksheet…");
  nb_driver_wait_for ("Answer Key");
  nb_driver_send ("sleep 0.5 key alt+p");
  nb_driver_wait_for ("Preview");
  nb_driver_terminate ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/shortcuts-work-in-other-layouts", test_shortcuts_work_in_other_layouts);
  g_test_add_func ("/e2e/the-focus-returns-from-a-submenu", test_the_focus_returns_from_a_submenu);
  g_test_add_func ("/e2e/f2-opens-the-note-from-the-board", test_f2_opens_the_note_from_the_board);
  g_test_add_func ("/e2e/a-name-with-a-dot-gets-the-extension",
                   test_a_name_with_a_dot_gets_the_extension);
  g_test_add_func ("/e2e/ends-while-the-print-dialog-is-open",
                   test_ends_while_the_print_dialog_is_open);
  return g_test_run ();
}
