#include "games/nb-games.h"
#include "session/nb-shelf.h"
#include "session/play/nb-daily.h"
#include "session/play/nb-demo.h"
#include "session/play/nb-path.h"
#include "session/play/nb-play.h"
#include "session/play/nb-puzzle.h"
#include "solver/nb-budget.h"
#include "storage/nb-xml.h"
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

  nb_play_start (session->play, "nim", position, seat, NB_OPPONENT_NIMBOT);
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
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_OPPONENT_NIMBOT).losses, ==, 1);
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_OPPONENT_NIMBOT).wins, ==, 0);

  match = start (&session, "misere 2", NB_SEAT_FIRST);
  nb_match_play (match, (NbMove){ 0, 1 });
  wait_for_turn (match);
  nb_match_play (start (&session, "2", NB_SEAT_BOTH), (NbMove){ 0, 2 });
  close_session (&session);
  session = open_session ();
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_OPPONENT_NIMBOT).wins, ==, 1);
  g_assert_cmpuint (nb_play_get_record (session.play, "nim", NB_OPPONENT_NIBBLES).wins, ==, 0);
}

static void
test_redo_and_going_back (void)
{
  g_auto (Session) session = open_session ();
  NbMatch *match = start (&session, "3 4 5", NB_SEAT_FIRST);
  g_autoptr (NbPosition) reached = NULL;

  nb_match_play (match, (NbMove){ 2, 1 });
  reached = nb_position_ref (wait_for_turn (match)->position);
  nb_match_undo (match);
  nb_match_redo (match);
  g_assert_true (nb_position_equal (nb_match_get_state (match)->tree->current->position, reached));
  g_assert_false (nb_match_can_redo (match));
  close_session (&session);
  session = open_session ();
  match = nb_play_get_match (session.play);
  nb_match_set_running (match, TRUE);
  NB_WAIT_UNTIL (nb_match_find_last_win (match) != NULL);
  nb_match_go_back (match);
  nb_assert_position (wait_for_turn (match)->position, "N3 + N4 + N5");
}

static void
play_to_win (NbMatch *match)
{
  nb_match_set_pause (match, 0);
  nb_match_set_running (match, TRUE);
  for (wait_for_turn (match); !nb_match_is_over (match); wait_for_turn (match))
    nb_match_play (match, nb_analysis_get_win (nb_match_get_state (match)->analysis, 0));
}

/* After the solver has picked the start. */
static NbMatch *
wait_for_match (Session *session)
{
  NbMatch *match;

  NB_WAIT_UNTIL ((match = nb_play_get_match (session->play)) != NULL && !nb_match_is_over (match));
  return match;
}

static void
win (Session *session, gboolean with_help)
{
  NbMatch *match = wait_for_match (session);

  if (with_help)
    nb_match_note_help (match);
  play_to_win (match);
}

static void
slip (NbMatch *match)
{
  const NbAnalysis *analysis;
  g_autoptr (GArray) moves = NULL;
  guint i = 0;

  nb_match_set_pause (match, 0);
  nb_match_set_running (match, TRUE);
  moves = nb_position_list_moves (wait_for_turn (match)->position);
  analysis = nb_match_get_state (match)->analysis;
  while (nb_analysis_get_outcome_after (analysis, g_array_index (moves, NbMove, i)) != NB_OUTCOME_N)
    i++;
  nb_match_play (match, g_array_index (moves, NbMove, i));
  wait_for_turn (match);
}

static NbPuzzle *
ask (Session *session, NbPuzzleSource source)
{
  NbPuzzle *puzzle = nb_puzzle_new_from_source (session->play, source);

  NB_WAIT_UNTIL (nb_puzzle_get_state (puzzle)->match != NULL);
  return puzzle;
}

static void
test_a_puzzle_is_played_out (void)
{
  g_auto (Session) session = open_session ();
  NbPuzzleSource today = nb_puzzle_source_for_today ();
  g_autoptr (NbPuzzle) puzzle = ask (&session, today);
  const NbPuzzleState *state = nb_puzzle_get_state (puzzle);
  g_autofree char *result = NULL;

  slip (state->match);
  g_assert_true (state->is_lost);
  nb_puzzle_retry (puzzle);
  g_assert_cmpuint (wait_for_turn (state->match)->ply, ==, 0);
  g_assert_false (state->is_lost || nb_puzzle_source_is_solved (session.play, today));
  play_to_win (state->match);
  g_assert_true (state->solved);
  g_assert_true (g_str_has_prefix (state->trail->str, "sr"));
  result = nb_daily_describe_result (session.play, today.number);
  g_assert_nonnull (strstr (result, "\n❌✅"));
}

static void
test_only_a_days_own_puzzle_makes_a_streak (void)
{
  g_auto (Session) session = open_session ();
  guint today = nb_puzzle_source_for_today ().number;
  g_autofree char *earlier = g_strdup_printf ("daily/%u", today - 1);

  nb_play_mark_done (session.play, earlier);
  g_assert_cmpuint (nb_daily_count_streak (session.play, today), ==, 1);
  g_assert_cmpuint (nb_daily_count_streak (session.play, today + 1), ==, 0);
  for (guint day = today - 2; day <= today; day += 2)
    {
      g_autoptr (NbPuzzle) puzzle = ask (&session, (NbPuzzleSource){ NB_PUZZLES_DAILY, day });

      play_to_win (nb_puzzle_get_state (puzzle)->match);
    }
  close_session (&session);
  session = open_session ();
  g_assert_true (nb_daily_find_feat (session.play, today - 2)->is_late);
  g_assert_cmpuint (nb_daily_count_streak (session.play, today), ==, 2);
}

static void
test_a_slip_ends_the_run (void)
{
  g_auto (Session) session = open_session ();

  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (NbPuzzle) puzzle = ask (&session, (NbPuzzleSource){ NB_PUZZLES_ENDLESS });

      if (i == 2)
        nb_puzzle_note_hint (puzzle);
      if (i == 3)
        slip (nb_puzzle_get_state (puzzle)->match);
      nb_puzzle_retry (puzzle);
      play_to_win (nb_puzzle_get_state (puzzle)->match);
      g_assert_cmpuint (nb_play_get_streak (session.play), ==, ((guint[]){ 1, 2, 2, 0 })[i]);
    }
}

static void
test_stars_are_earned_and_kept (void)
{
  g_auto (Session) session = open_session ();
  const NbJourneyStage *first = nb_path_find_stage (session.play);

  nb_play_start_stage (session.play, first);
  slip (wait_for_match (&session));
  nb_match_undo (nb_play_get_match (session.play));
  win (&session, FALSE);
  g_assert_cmpuint (nb_play_get_stars (session.play, first), ==, 1);
  g_assert_cmpuint (nb_path_find_stage (session.play)->index, ==, 1);
  for (guint i = 0; i < 3; i++)
    {
      nb_play_rematch (session.play, FALSE);
      win (&session, i != 1);
      g_assert_cmpuint (nb_play_get_stars (session.play, first), ==, i == 0 ? 2 : 3);
    }
  close_session (&session);
  session = open_session ();
  g_assert_cmpuint (nb_path_count_stars (session.play), ==, 3);
}

static void
test_each_game_keeps_its_match (void)
{
  static const char *const games[][3] = { { "nim", "3 4", "N2 + N4" },
                                          { "marienbad", "misere 5 7", "misere N4 + N7" },
                                          { "mixed", "9 8", "N8 + N8" } };
  g_auto (Session) session = open_session ();
  g_autofree char *folder = nb_play_get_history_folder (session.play);
  g_autoptr (GPtrArray) history = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (games[i][1]);

      nb_play_start (session.play, games[i][0], position, NB_SEAT_BOTH, NB_OPPONENT_NIMBOT);
      nb_match_play (nb_play_get_match (session.play), (NbMove){ 0, 1 });
    }
  for (guint i = 0; i < 2 * G_N_ELEMENTS (games); i++)
    {
      NbOccasion occasion = { g_intern_string (games[i / 2][0]) };

      close_session (&session);
      session = open_session ();
      g_assert_false (nb_play_continue (session.play, &occasion, FALSE));
      g_assert_true (nb_play_continue (session.play, &occasion, TRUE));
      nb_assert_position (
          nb_match_get_state (nb_play_get_match (session.play))->tree->current->position,
          games[i / 2][2]);
    }
  /* One that is given up for a new one goes into the history. */
  nb_play_rematch (session.play, FALSE);
  nb_autosave_flush (session.autosave);
  history = nb_shelf_read (folder, NULL, 10);
  g_assert_cmpuint (history->len, ==, 1);
}

static void
test_medals_lead_on_and_are_kept (void)
{
  g_auto (Session) session = open_session ();
  g_autofree char *folder = nb_play_get_history_folder (session.play);
  g_autoptr (GPtrArray) history = NULL;

  start (&session, "3 4 5", NB_SEAT_FIRST);
  win (&session, FALSE);
  for (NbMetal metal = NB_BRONZE; metal < NB_N_METALS; metal++)
    {
      NbOpponent opponent = nb_path_find_challenge (session.play, nb_preset_find ("nim")).opponent;

      g_assert_cmpint (nb_opponent_get_metal (opponent), ==, metal);
      nb_play_start_for_medal (session.play, "nim", opponent);
      win (&session, metal == NB_SILVER);
    }
  g_assert_true (nb_path_find_next (session.play).preset == nb_preset_find ("jim"));
  close_session (&session);
  session = open_session ();
  g_assert_cmpint (nb_play_get_record (session.play, "nim", NB_OPPONENT_HOOT).medal, ==,
                   NB_MEDAL_HELPED);
  g_assert_cmpint (nb_path_find_challenge (session.play, nb_preset_find ("nim")).opponent, ==,
                   NB_OPPONENT_TWOFOLD);
  history = nb_shelf_read (folder, NULL, 10);
  g_assert_cmpuint (history->len, ==, 4);
  g_assert_true (((NbShelvedGame *) history->pdata[1])->match->occasion.helped);
}

static void
test_released_wins_are_medals (void)
{
  G_GNUC_UNUSED g_autofree char *path = nb_test_make_file (
      "play.json",
      "{\"format\":\"nimbers-play\",\"version\":1,\"streak\":0,\"best_streak\":0,\"records\":["
      "{\"game\":\"jim\",\"level\":\"easy\",\"wins\":1,\"losses\":0},{\"game\":\"jim\",\"level\":\"clever\",\"wins\":0,\"losses\":2}]}");
  g_auto (Session) session = open_session ();

  g_assert_cmpint (nb_path_find_challenge (session.play, nb_preset_find ("jim")).opponent, ==,
                   NB_OPPONENT_HOOT);
}

static void
test_friends_keep_their_score_when_they_swap (void)
{
  g_auto (Session) session = open_session ();
  NbMatch *match = start (&session, "2", NB_SEAT_BOTH);

  nb_match_name_friend (match, 1, " <Zoë> ");
  nb_match_play (match, (NbMove){ 0, 2 });
  nb_play_rematch (session.play, FALSE);
  nb_match_play (nb_play_get_match (session.play), (NbMove){ 0, 2 });
  close_session (&session);
  session = open_session ();
  match = nb_play_get_match (session.play);
  g_assert_cmpstr (nb_match_name_side (match, nb_match_get_winner (match)), ==, "<Zoë>");
  g_assert_cmpmem (nb_match_get_occasion (match)->score, 2 * sizeof (guint), ((guint[]){ 1, 1 }),
                   2 * sizeof (guint));
}

static void
test_demonstrations_are_legal_and_won (void)
{
  const NbElement *demos = nb_builtin_xml_load ("demos.xml");

  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    g_assert_nonnull (nb_element_find_by_id (demos, (*game)->id));
  for (guint i = 0; nb_preset_get (i) != NULL; i++)
    g_assert_nonnull (nb_element_find_by_id (demos, nb_element_get (nb_preset_get (i), "demo")));
  for (guint i = 0; i < demos->children->len; i++)
    {
      const NbElement *script = nb_element_get_child (demos, i), *turn;
      g_autoptr (NbPosition) position = nb_element_get_position (script, "position");
      guint ply = 0;

      for (; nb_position_can_move (position); ply++)
        {
          g_autoptr (NbPosition) next = NULL;

          turn = nb_element_find_nth (script, "turn", ply / 2);
          g_assert_nonnull (turn);
          next = nb_element_get_position (turn, ply % 2 == 0 ? "to" : "reply");
          if (next == NULL || !nb_position_find_move (position, next, &(NbMove){ 0 }))
            g_error ("Move %u of “%s” is not legal", ply + 1, nb_element_get (script, "id"));
          nb_position_set (&position, next);
        }
      g_assert_cmpuint (ply % 2, ==, !position->misere);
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
  g_test_add_func ("/play/redo-and-going-back", test_redo_and_going_back);
  g_test_add_func ("/play/medals-lead-on-and-are-kept", test_medals_lead_on_and_are_kept);
  g_test_add_func ("/play/released-wins-are-medals", test_released_wins_are_medals);
  g_test_add_func ("/play/friends-keep-their-score-when-they-swap",
                   test_friends_keep_their_score_when_they_swap);
  g_test_add_func ("/play/demonstrations-are-legal-and-won", test_demonstrations_are_legal_and_won);
  g_test_add_func ("/play/a-puzzle-is-played-out", test_a_puzzle_is_played_out);
  g_test_add_func ("/play/only-a-days-own-puzzle-makes-a-streak",
                   test_only_a_days_own_puzzle_makes_a_streak);
  g_test_add_func ("/play/a-slip-ends-the-run", test_a_slip_ends_the_run);
  g_test_add_func ("/play/stars-are-earned-and-kept", test_stars_are_earned_and_kept);
  g_test_add_func ("/play/each-game-keeps-its-match", test_each_game_keeps_its_match);
  return g_test_run ();
}
