#include "app/nb-window.h"
#include "app/play/nb-play-pages.h"
#include "support/nb-widget-test.h"

static void
start (NbFixture *fixture, const char *position, const char *opponent, const char *starter)
{
  GSettings *settings = nb_application_get_settings (fixture->application);

  g_settings_set_string (settings, "opponent", opponent);
  g_settings_set_string (settings, "starter", starter);
  nb_window_open_text (NB_WINDOW (fixture->window), position);
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_press (fixture, "From Explore");
}

static void
test_hints_come_in_steps (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (NbReason) reason = nb_test_find_reason ("3 4 5");
  const char *hint = nb_reason_get_gist (reason);

  start (fixture, "3 4 5", "perfect", "winning-side");
  nb_fixture_wait_for_text (fixture, "Your turn");
  g_assert_cmpint (nb_fixture_get_table (fixture)->reveal, ==, NB_REVEAL_NOTHING);
  nb_fixture_press (fixture, "Hint");
  nb_fixture_wait_for_text (fixture, "You can win from here.");
  nb_fixture_press (fixture, "Show Where");
  nb_fixture_wait_for_text (fixture, "Heap A has a winning move.");
  nb_fixture_press (fixture, "Show the Move");
  nb_fixture_wait_for_text (fixture, hint);
  nb_fixture_press (fixture, "Show Why");
  nb_fixture_wait_for_text (fixture, nb_reason_get_sentence (reason, 0)->text);
  nb_fixture_press (fixture, "Back");
  nb_fixture_click_place (fixture, 0, 1);
  g_assert_null (nb_fixture_find_text (fixture, hint));
}

static void
test_review_lets_you_try_again (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "1 2", "perfect", "person");
  nb_fixture_click_place (fixture, 0, 0);

  nb_fixture_wait_for_text (fixture, "Nimbot wins!");
  nb_fixture_press (fixture, "Review");
  nb_fixture_wait_for_text (fixture, "✓ “B: take 1” wins.");
  g_assert_true (nb_fixture_get_table (fixture)->is_comparing);
  nb_fixture_press (fixture, "Try Again From Here");
  nb_fixture_wait_for_text (fixture, "Find a win");
  nb_fixture_click_place (fixture, 1, 0);
  nb_fixture_wait_for_text (fixture, "That loses");
  nb_fixture_press (fixture, "Try Again");
  nb_fixture_click_place (fixture, 1, 1);
  nb_fixture_wait_for_text (fixture, "Right! Play on");
  nb_fixture_click_place (fixture, nb_fixture_get_table (fixture)->shown->terms[0].state == 0, 0);
  nb_fixture_press (fixture, "Done");
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "play.explore", NULL);
  nb_fixture_wait_for_text (fixture, "1. A: take 1");
}

static void
test_review_passes_over_the_computers_mistakes (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (NbPosition) position = nb_test_parse ("N1 + N2");
  g_autoptr (NbMatch) match = NULL;
  NbMoveTree *tree = nb_move_tree_new (position);
  NbWorker *worker = nb_workspace_get_worker (nb_fixture_get_workspace (fixture));

  /* The computer takes the lone chip, and the person then takes only one of the two. */
  for (guint ply = 0; ply < 3; ply++)
    {
      NbMove move;

      g_assert_true (
          nb_position_find_move_to_nimber (tree->current->position, ply > 0, ply == 1, &move));
      nb_move_tree_play (tree, move, NULL);
    }
  match = nb_match_new (worker, tree, NB_SEAT_SECOND, NB_OPPONENT_NIBBLES);
  start (fixture, "1 2", "perfect", "person");
  nb_fixture_click_place (fixture, 0, 0);
  nb_fixture_press (fixture, "Review");
  nb_review_page_open (nb_fixture_find (fixture, NB_TYPE_REVIEW_PAGE), match, worker);

  nb_fixture_wait_for_text (fixture, "Move 2");
  nb_fixture_press (fixture, "Next Mistake");
  nb_fixture_wait_for_text (fixture, "Move 2");
  nb_fixture_press (fixture, "Previous Move");
  nb_fixture_wait_for_text (fixture, "✗ The computer gave away the win here.");
  g_assert_null (nb_fixture_find_text (fixture, "Try Again From Here"));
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
  nb_fixture_wait_for_text (fixture, "Player 1 played “A: take 2”.");
  nb_fixture_assert_board (fixture, "N1 + N4");
  nb_fixture_press (fixture, "Back");
  nb_fixture_press (fixture, "Jim");
  nb_fixture_press (fixture, "Skip");
  nb_fixture_press (fixture, "Back");
  nb_fixture_press (fixture, "From Explore");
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
  nb_fixture_press (fixture, "Endless Run");
  nb_fixture_wait_for_text (fixture, "Find a win");
}

static void
test_a_hint_goes_back_to_the_win (NbFixture *fixture, gconstpointer data)
{
  start (fixture, "3 4", "perfect", "person");
  nb_fixture_click_place (fixture, 0, 2);
  nb_fixture_press (fixture, "Hint");
  nb_fixture_press (fixture, "Go Back There");
  nb_fixture_assert_board (fixture, "N3 + N4");
  nb_fixture_press (fixture, "Redo");
  nb_fixture_assert_board (fixture, "N2 + N2");
}

static void
test_repeated_losses_lead_to_a_lesson (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (NbPosition) lost = nb_test_parse ("J1 + J1");

  start (fixture, "1", "perfect", "person");
  nb_play_start (nb_workspace_get_play (nb_fixture_get_workspace (fixture)), "jim", lost,
                 NB_SEAT_FIRST, NB_OPPONENT_NIBBLES);
  gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), "play.resume", NULL);
  for (guint i = 0; i < 2; i++)
    {
      nb_fixture_click_place (fixture, 0, 0);
      nb_fixture_press (fixture, "Confirm");
      nb_fixture_press (fixture, i == 0 ? "Play Again" : "Learn to Win");
    }
  nb_fixture_wait_for_text (fixture, "Flipping Disks");
}

static void
win (NbFixture *fixture)
{
  NbMatch *match = nb_play_get_match (nb_workspace_get_play (nb_fixture_get_workspace (fixture)));
  const NbMatchState *state = nb_match_get_state (match);

  nb_match_set_pause (match, 0);
  while (!nb_match_is_over (match))
    {
      NB_WAIT_UNTIL (nb_match_is_over (match) || (nb_match_awaits_person (match) && state->judged));
      if (!nb_match_is_over (match))
        nb_match_play (match, nb_analysis_get_win (state->analysis, 0));
    }
}

static void
test_a_stage_pays_off_and_leads_on (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Start");
  nb_fixture_press (fixture, "Skip");
  nb_fixture_wait_for_text (fixture, "Make the two heaps equal, and keep them equal.");
  win (fixture);
  nb_fixture_wait_for_text (fixture, "No help, and not one slip.");
  nb_fixture_press (fixture, "Next Stage");
  nb_fixture_wait_for_text (fixture, "Copycat");
  g_assert_null (nb_fixture_find_text (fixture, "You win!"));
  nb_fixture_press (fixture, "Back");
  nb_fixture_wait_for_text (fixture, "Stage 2: Copycat");
  nb_fixture_press (fixture, "Trophies");
  nb_fixture_wait_for_text (
      fixture, "Makes the smallest move that there is.\nAgainst Nibbles: won 1, lost 0");
}

static gboolean
has_focus_on (NbFixture *fixture, const char *tile)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (fixture->window));

  return GTK_IS_BUTTON (focus) && nb_widget_find_text (focus, tile) != NULL;
}

static void
test_the_gallery_comes_back_at_its_card (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  nb_fixture_press (fixture, "Kayles");
  nb_fixture_press (fixture, "Skip");
  nb_fixture_press (fixture, "Back");
  NB_WAIT_UNTIL (has_focus_on (fixture, "Kayles"));
  /* The arrows lead from one section into the next. */
  for (guint i = 0; i < 30 && !has_focus_on (fixture, "From Explore"); i++)
    gtk_widget_child_focus (fixture->window, GTK_DIR_UP);
  g_assert_true (has_focus_on (fixture, "From Explore"));
}

static void
test_a_pack_shows_its_puzzles (NbFixture *fixture, gconstpointer data)
{
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Puzzles");
  nb_fixture_press (fixture, "Nim");
  nb_fixture_press (fixture, "Puzzle 15");
  nb_fixture_wait_for_text (fixture, "Find a win");
  nb_fixture_assert_board (fixture, "N6 + N4 + N4 + N11");
}

static void
test_shelves_list_earlier_games (NbFixture *fixture, gconstpointer data)
{
  static const char *const actions[] = { "play.history", "game.open-earlier" };
  static const char *const titles[] = { "From Explore: you beat Nibbles", "1 chip" };

  start (fixture, "1", "easy", "person");
  nb_fixture_click_place (fixture, 0, 0);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GListModel *windows = gtk_window_get_toplevels ();
      g_autoptr (GtkWidget) dialog = NULL;

      nb_autosave_flush (nb_workspace_get_autosave (nb_fixture_get_workspace (fixture)));
      gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_BOARD), actions[i], NULL);
      dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
      while (nb_widget_find_text (dialog, titles[i]) == NULL)
        nb_window_settle (dialog);
      g_signal_emit_by_name (
          gtk_widget_get_parent (nb_widget_find_text (dialog, "Open in Explore")), "clicked");
      nb_fixture_wait_for_text (fixture, "The next player wins");
      nb_fixture_assert_board (fixture, "N1");
    }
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
  nb_widget_test_add ("/play/a-hint-goes-back-to-the-win", test_a_hint_goes_back_to_the_win);
  nb_widget_test_add ("/play/repeated-losses-lead-to-a-lesson",
                      test_repeated_losses_lead_to_a_lesson);
  nb_widget_test_add ("/play/shelves-list-earlier-games", test_shelves_list_earlier_games);
  nb_widget_test_add ("/play/review-passes-over-the-computers-mistakes",
                      test_review_passes_over_the_computers_mistakes);
  nb_widget_test_add ("/play/a-stage-pays-off-and-leads-on", test_a_stage_pays_off_and_leads_on);
  nb_widget_test_add ("/play/the-gallery-comes-back-at-its-card",
                      test_the_gallery_comes_back_at_its_card);
  nb_widget_test_add ("/play/a-pack-shows-its-puzzles", test_a_pack_shows_its_puzzles);
  return g_test_run ();
}
