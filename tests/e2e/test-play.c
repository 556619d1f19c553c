#include "support/nb-driver.h"

#include "session/play/nb-play-file.h"
#include "support/nb-test.h"

/* The match as the app has saved it, once it is past @ply and not the computer's turn. */
static NbMatchFile *
wait_for_match (int ply)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "nimbers", "match.nimbers", NULL);

  for (;; g_usleep (G_USEC_PER_SEC / 10))
    {
      NbMatchFile *file = nb_file_format_load (&nb_match_file_format, path, NULL);

      if (file != NULL && (int) file->tree->current->ply > ply
          && (file->tree->current->ply % 2 == file->seat
              || !nb_position_can_move (file->tree->current->position)))
        return file;
      g_clear_pointer (&file, nb_match_file_format.free);
    }
}

static void
win_at_nim (void)
{
  NbMatchFile *file = wait_for_match (-1);
  g_autofree char *start = nb_position_to_string (file->tree->root->position);

  while (nb_position_can_move (file->tree->current->position))
    {
      g_autofree char *text = nb_position_to_string (file->tree->current->position);
      g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
      NbMove win;
      int ply = (int) file->tree->current->ply;

      g_assert_cmpuint (analysis->wins->len, >, 0);
      win = nb_analysis_get_win (analysis, 0);
      nb_match_file_format.free (file);
      nb_driver_click_place (start, win.term, analysis->position->terms[win.term].state - win.code);
      file = wait_for_match (ply);
    }
  nb_match_file_format.free (file);
}

static void
test_the_first_launch_leads_to_a_medal (void)
{
  nb_driver_start (NULL);
  nb_driver_set_reveal (NB_REVEAL_NOTHING);
  nb_driver_wait_for ("Take the last chip to win");
  nb_driver_click_place ("2 4", 0, 0);
  nb_driver_wait_for ("Try Again");
  nb_driver_click ("Games and puzzles");
  nb_driver_click ("Free Play");
  nb_driver_click ("Nim");
  nb_driver_wait_for ("How to Play Nim");
  nb_driver_click_place ("3 4", 1, 3);
  nb_driver_wait_for ("Move 2 of 3");
  nb_driver_click ("Skip");
  nb_driver_wait_for ("Your turn");
  nb_driver_quit ();
  nb_driver_start (NULL);
  nb_driver_wait_for ("Your turn");
  win_at_nim ();
  nb_driver_wait_for ("Bronze medal");
  nb_driver_wait_for ("Next: Hoot");
  nb_driver_send ("key Return");
  nb_driver_wait_for ("Hoot");

  nb_driver_quit ();
}

static void
test_a_loss_is_reviewed (void)
{
  nb_driver_start ("1 2");
  nb_driver_click ("Play");
  nb_driver_click ("Back");
  nb_driver_click ("From Explore");
  nb_driver_wait_for ("Your turn");
  nb_driver_click_place ("1 2", 0, 0);
  nb_driver_wait_for ("Play Again");
  nb_driver_click ("Review");
  nb_driver_wait_for ("✓ “B: take 1” wins.");
  nb_driver_click ("Try Again From Here");
  nb_driver_wait_for ("Find a win");
  nb_driver_click_place ("1 2", 1, 1);
  nb_driver_wait_for ("Right! Play on");
  nb_driver_quit ();
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/the-first-launch-leads-to-a-medal",
                   test_the_first_launch_leads_to_a_medal);
  g_test_add_func ("/e2e/a-loss-is-reviewed", test_a_loss_is_reviewed);
  return g_test_run ();
}
