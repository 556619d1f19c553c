#include "solver/nb-live-analysis.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbLiveAnalysis *live;
  NbPosition *position;
} Fixture;

static void
on_changed (NbLiveAnalysis *live, Fixture *fixture)
{
  g_assert_true (nb_live_analysis_get (live)->position == fixture->position);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->worker = nb_worker_new (2048 * NB_MIB);
  fixture->live = nb_live_analysis_new (fixture->worker);
  g_signal_connect (fixture->live, "changed", G_CALLBACK (on_changed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->live);
  nb_worker_free (fixture->worker);
  nb_position_unref (fixture->position);
}

static void
ask (Fixture *fixture, const char *text)
{
  g_clear_pointer (&fixture->position, nb_position_unref);
  fixture->position = nb_test_parse (text);
  nb_live_analysis_set_position (fixture->live, fixture->position);
}

static const NbAnalysis *
wait_for_answer (Fixture *fixture)
{
  NB_WAIT_UNTIL (nb_live_analysis_get_state (fixture->live) == NB_LIVE_ANALYSIS_DONE);
  return nb_live_analysis_get (fixture->live);
}

static void
test_cheap_terms_come_first (Fixture *fixture, gconstpointer data)
{
  const NbAnalysis *analysis;

  ask (fixture, "P18 + N3 + P4");
  NB_WAIT_UNTIL ((analysis = nb_live_analysis_get (fixture->live))->terms[2].nimber == 4);
  g_assert_cmpuint (analysis->terms[1].nimber, ==, 3);
  g_assert_cmpuint (analysis->terms[0].nimber, ==, NB_UNKNOWN);
  g_assert_cmpint (analysis->outcome, ==, NB_OUTCOME_UNKNOWN);
}

static void
test_old_answer_never_shows (Fixture *fixture, gconstpointer data)
{
  ask (fixture, "P18");
  g_usleep (20000);
  ask (fixture, "N5");
  g_usleep (20000); /* Its answer is now waiting to be delivered. */
  ask (fixture, "N1 + N2 + N3");
  g_assert_cmpint (wait_for_answer (fixture)->outcome, ==, NB_OUTCOME_P);
  g_assert_false (g_main_context_pending (NULL));
}

static void
test_stop_and_resume (Fixture *fixture, gconstpointer data)
{
  ask (fixture, "P12");
  nb_live_analysis_stop (fixture->live);
  g_assert_cmpint (nb_live_analysis_get_state (fixture->live), ==, NB_LIVE_ANALYSIS_STOPPED);
  g_assert_cmpint (nb_live_analysis_get (fixture->live)->outcome, ==, NB_OUTCOME_UNKNOWN);
  nb_live_analysis_resume (fixture->live);
  g_assert_cmpuint (wait_for_answer (fixture)->nimber, ==, 12);
}

static void
test_length_follows_the_verdict (Fixture *fixture, gconstpointer data)
{
  ask (fixture, "S12(square(k))");
  g_assert_cmpuint (nb_analysis_get_length (wait_for_answer (fixture)), ==, NB_UNKNOWN);
  nb_live_analysis_go_further (fixture->live);
  g_assert_cmpuint (nb_analysis_get_length (wait_for_answer (fixture)), ==, 12);

  ask (fixture, "MockTurtles(HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH)");
  NB_WAIT_UNTIL (nb_live_analysis_get (fixture->live)->outcome != NB_OUTCOME_UNKNOWN);
  g_assert_cmpint (nb_live_analysis_get_state (fixture->live), ==, NB_LIVE_ANALYSIS_SOLVING);
  ask (fixture, "S7(square(k)) + N2");
  g_assert_cmpuint (nb_analysis_get_length (wait_for_answer (fixture)), ==, 9);
}

static void
test_storm (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *text;
    NbOutcome outcome;
    guint64 nimber;
  } questions[] = {
    { "P12 + N12", NB_OUTCOME_P, 0 },
    { "P13", NB_OUTCOME_N, 1 },
    { "P14", NB_OUTCOME_N, 13 },
    { "P15 + P14", NB_OUTCOME_N, 12 },
    { "S1000000000000(1-4)", NB_OUTCOME_P, 0 },
    { "misere P9", NB_OUTCOME_N, NB_UNKNOWN },
    { "P30 + P28", NB_OUTCOME_UNKNOWN, NB_UNKNOWN },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < 300; round++)
    {
      int i = g_rand_int_range (rand, 0, G_N_ELEMENTS (questions));
      const NbAnalysis *answer;

      /* A job with no budget makes the solver forget, so that tables are built again. */
      if (g_rand_int_range (rand, 0, 3) == 0)
        {
          nb_worker_set_budget (fixture->worker, 0);
          ask (fixture, "N1");
          wait_for_answer (fixture);
          nb_worker_set_budget (fixture->worker, 64 * NB_MIB);
        }

      ask (fixture, questions[i].text);
      g_usleep (g_rand_int_range (rand, 0, 6000));
      if (g_rand_boolean (rand))
        g_main_context_iteration (NULL, FALSE);
      if (g_rand_boolean (rand))
        nb_live_analysis_stop (fixture->live);
      if (g_rand_int_range (rand, 0, 6) > 0)
        continue;

      nb_live_analysis_resume (fixture->live);
      answer = wait_for_answer (fixture);
      g_assert_cmpint (answer->outcome, ==, questions[i].outcome);
      g_assert_cmpuint (answer->nimber, ==, questions[i].nimber);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/worker/cheap-terms-come-first", Fixture, NULL, set_up, test_cheap_terms_come_first,
              tear_down);
  g_test_add ("/worker/old-answer-never-shows", Fixture, NULL, set_up, test_old_answer_never_shows,
              tear_down);
  g_test_add ("/worker/stop-and-resume", Fixture, NULL, set_up, test_stop_and_resume, tear_down);
  g_test_add ("/worker/length-follows-the-verdict", Fixture, NULL, set_up,
              test_length_follows_the_verdict, tear_down);
  g_test_add ("/worker/storm", Fixture, NULL, set_up, test_storm, tear_down);
  return g_test_run ();
}
