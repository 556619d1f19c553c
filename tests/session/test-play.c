#include "session/play/nb-play.h"
#include "session/play/nb-puzzle.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbAutosave *autosave;
  NbPlay *play;
} Session;
static Session
open_session (void)
{
  Session session = { nb_worker_new (64 * NB_MIB), nb_autosave_new (nb_test_get_folder ()) };

  session.play = nb_play_new (session.worker, session.autosave);
  return session;
}

static void
close_session (Session *session)
{
  g_assert_finalize_object (session->play);
  g_assert_finalize_object (session->autosave);
  nb_worker_free (session->worker);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, close_session)

static NbMatch *
start (Session *session, const char *text, NbSeat seat)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  NbMatch *match;

  nb_play_start (session->play, "nim", position, seat, NB_LEVEL_PERFECT);
  match = nb_play_get_match (session->play);
  nb_match_set_pause (match, 0);
  nb_match_set_running (match, TRUE);
  return match;
}

static const NbStep *
wait_for_turn (NbMatch *match)
{
  NB_WAIT_UNTIL (nb_match_is_over (match)
                 || (nb_match_awaits_person (match) && nb_match_get_state (match)->judged));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return nb_match_get_state (match)->tree->current;
}

static void
test_person_gets_the_winning_side (void)
{
  g_auto (Session) session = open_session ();

  g_assert_cmpuint (wait_for_turn (start (&session, "3 4 5", NB_SEAT_WINNING))->ply, ==, 0);
  g_assert_cmpuint (wait_for_turn (start (&session, "misere 1 3 5 7", NB_SEAT_WINNING))->ply, ==,
                    1);
  g_assert_cmpuint (wait_for_turn (start (&session, "misere S21(1-4)", NB_SEAT_WINNING))->ply, ==,
                    1);
}

static void
test_no_move_lands_in_the_next_game (void)
{
  g_auto (Session) session = open_session ();
  NbMatch *match = start (&session, "3 4 5", NB_SEAT_SECOND);

  NB_WAIT_UNTIL (nb_match_get_state (match)->announced);
  match = start (&session, "3 4 5", NB_SEAT_FIRST);
  g_assert_null (wait_for_turn (match)->parent);
}

static void
test_undo_returns_to_own_turn (void)
{
  g_auto (Session) session = open_session ();
  NbMatch *match = start (&session, "3 4 5", NB_SEAT_SECOND);

  wait_for_turn (match);
  g_assert_false (nb_match_can_undo (match));
  nb_match_undo (match);
  nb_assert_position (wait_for_turn (match)->position, "N1 + N4 + N5");

  nb_match_play (match, (NbMove){ 2, 2 });
  g_assert_cmpuint (wait_for_turn (match)->ply, ==, 3);
  nb_match_undo (match);
  nb_assert_position (wait_for_turn (match)->position, "N1 + N4 + N5");

  nb_match_play (match, (NbMove){ 2, 2 });
  nb_match_play (match, (NbMove){ 1, 4 });
  NB_WAIT_UNTIL (nb_match_get_state (match)->announced);
  nb_match_undo (match);
  nb_assert_position (wait_for_turn (match)->position, "N1 + N4 + N5");
  g_assert_cmpint (nb_match_get_state (match)->seat, ==, NB_SEAT_SECOND);
}

static void
test_results_count_once (void)
{
  g_auto (Session) session = open_session ();
  NbMatch *match = start (&session, "2", NB_SEAT_FIRST);

  nb_match_play (match, (NbMove){ 0, 1 });
  wait_for_turn (match);
  nb_match_undo (match);
  nb_match_play (match, (NbMove){ 0, 2 });
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_LEVEL_PERFECT).losses, ==, 1);
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_LEVEL_PERFECT).wins, ==, 0);

  match = start (&session, "misere 2", NB_SEAT_FIRST);
  nb_match_play (match, (NbMove){ 0, 1 });
  wait_for_turn (match);
  nb_match_play (start (&session, "2", NB_SEAT_BOTH), (NbMove){ 0, 2 });
  close_session (&session);
  session = open_session ();
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_LEVEL_PERFECT).wins, ==, 1);
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_LEVEL_EASY).wins, ==, 0);
}

static void
test_puzzle_accepts_every_win (void)
{
  g_auto (Session) session = open_session ();
  g_autoptr (NbPosition) position = nb_test_parse ("3 5 7");
  g_autoptr (NbPuzzle) puzzle = nb_puzzle_new (session.worker, position);
  g_autoptr (GArray) moves = nb_position_list_moves (position);

  NB_WAIT_UNTIL (nb_puzzle_get_state (puzzle)->question != NULL);
  for (guint i = 0; i < moves->len; i++)
    {
      NbMove move = g_array_index (moves, NbMove, i);

      nb_puzzle_attempt (puzzle, move);
      g_assert_cmpint (nb_puzzle_get_state (puzzle)->solved, ==, move.code == 1);
      nb_puzzle_retry (puzzle);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/person-gets-the-winning-side", test_person_gets_the_winning_side);
  g_test_add_func ("/play/no-move-lands-in-the-next-game", test_no_move_lands_in_the_next_game);
  g_test_add_func ("/play/undo-returns-to-own-turn", test_undo_returns_to_own_turn);
  g_test_add_func ("/play/results-count-once", test_results_count_once);
  g_test_add_func ("/play/puzzle-accepts-every-win", test_puzzle_accepts_every_win);
  return g_test_run ();
}
