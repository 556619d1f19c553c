#include "support/nb-driver.h"

#include <glib/gstdio.h>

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

/* That gives it the focus, and does not open it. */
static void
press_first_card_and_release_off_it (void)
{
  nb_driver_send ("sleep 1 getactivewindow mousemove --window %%1 120 360 mousedown 1 sleep 0.2 "
                  "mousemove --window %%1 400 20 sleep 0.2 mouseup 1");
}

/* The cards are made anew after a chapter, so the one that Tab reached is gone. */
static void
test_keys_work_among_new_cards (void)
{
  nb_driver_start ("--view=learn");
  nb_driver_send ("getactivewindow windowsize --sync 800 500");
  nb_driver_wait_for ("Jim");
  press_first_card_and_release_off_it ();
  nb_driver_send ("key Tab Return");
  nb_driver_wait_for ("Your move");
  nb_driver_send ("key Escape");
  press_first_card_and_release_off_it ();
  nb_driver_send ("key Page_Down ctrl+space Right");
  nb_driver_send ("key --repeat 12 --delay 150 Page_Down sleep 1");

  /* This button was below the window's edge. */
  nb_driver_click ("New Set");
  nb_driver_wait_for ("Try It");
  nb_driver_quit ();
}

static void
open_worksheet_dialog (void)
{
  nb_driver_click ("Worksheet…");
  nb_driver_wait_for ("Answer Key");
  nb_driver_send ("sleep 0.5");
}

/* Waits for the PDF, and removes it afterwards. */
static void
assert_is_on_a5 (const char *path)
{
  g_autofree char *boxes = NULL;
  int status = -1;

  for (guint tries = 0; status != 0 && tries < 300; tries++)
    {
      g_usleep (200 * G_TIME_SPAN_MILLISECOND);
      g_clear_pointer (&boxes, g_free);
      g_assert_true (
          g_spawn_sync (NULL, (GStrv) NB_ARGUMENTS ("pdftotext", "-q", "-bbox", path, "-"), NULL,
                        G_SPAWN_SEARCH_PATH, NULL, NULL, &boxes, NULL, &status, NULL));
    }
  g_assert_true (g_regex_match_simple ("<page width=\"419\\S+ height=\"595", boxes, 0, 0));
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_the_paper_and_the_printer_are_remembered (void)
{
  g_autofree char *exported = nb_test_make_file ("exported.pdf", NULL);
  g_autofree char *printed = nb_test_make_file ("output.pdf", NULL);
  g_autofree char *folders = g_build_filename (g_get_user_config_dir (), "user-dirs.dirs", NULL);
  g_autofree char *documents =
      g_strdup_printf ("XDG_DOCUMENTS_DIR=\"%s\"\n", nb_test_get_folder ());

  /* That is where Print to File writes. */
  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  g_assert_true (g_file_set_contents (folders, documents, -1, NULL));

  nb_driver_start ("--view=learn");
  open_worksheet_dialog ();
  nb_driver_send ("key alt+a");
  nb_driver_wait_for ("US Letter");
  nb_driver_send ("sleep 0.5 key Down Return sleep 0.5 key alt+p");
  nb_driver_wait_for ("Preview");
  /* The only printer is at the top of the list. Its options show once it is chosen. */
  nb_driver_send ("sleep 1 getactivewindow mousemove --window %%1 100 97 click 1");
  nb_driver_wait_for ("PostScript");
  nb_driver_send ("sleep 0.5 key alt+p");
  assert_is_on_a5 (printed);
  /* GTK 4.8's dialogs leak, which the leak checker would hold against a clean exit. */
  nb_driver_kill ();

  nb_driver_start ("--view=learn");
  open_worksheet_dialog ();
  nb_driver_send ("key alt+p");
  nb_driver_wait_for ("PostScript");
  nb_driver_send ("sleep 1 key alt+p");
  assert_is_on_a5 (printed);

  nb_driver_send ("sleep 1");
  open_worksheet_dialog ();
  nb_driver_send ("key alt+e");
  nb_driver_wait_for ("Export the Worksheet");
  nb_driver_send ("sleep 0.5 key ctrl+a type '%s'", exported);
  nb_driver_send ("sleep 0.5 key Return");
  assert_is_on_a5 (exported);
  nb_driver_kill ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/does-a-challenge", test_does_a_challenge);
  g_test_add_func ("/e2e/the-paper-and-the-printer-are-remembered",
                   test_the_paper_and_the_printer_are_remembered);
  g_test_add_func ("/e2e/keys-work-among-new-cards", test_keys_work_among_new_cards);
  return g_test_run ();
}
