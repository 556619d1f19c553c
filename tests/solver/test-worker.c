#include "session/nb-analyst.h"
#include "support/nb-test.h"

#define SLOW_POSITION "P17 + N3 + P4"

typedef struct
{
  NbWorker *worker;
  NbAnalyst *analyst;
  NbPosition *position;
} Fixture;

static void
on_changed (NbAnalyst *analyst, Fixture *fixture)
{
  g_assert_true (nb_analyst_get_analysis (analyst)->position == fixture->position);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->worker = nb_worker_new (2048 * NB_MIB);
  fixture->analyst = nb_analyst_new (fixture->worker);
  g_signal_connect (fixture->analyst, "changed", G_CALLBACK (on_changed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->analyst);
  nb_worker_free (fixture->worker);
  nb_position_unref (fixture->position);
}

static void
ask (Fixture *fixture, const char *text)
{
  g_clear_pointer (&fixture->position, nb_position_unref);
  fixture->position = nb_test_parse (text);
  nb_analyst_set_position (fixture->analyst, fixture->position);
}

static const NbAnalysis *
wait_for_answer (Fixture *fixture)
{
  NB_WAIT_UNTIL (nb_analyst_get_state (fixture->analyst) == NB_ANALYST_DONE);
  return nb_analyst_get_analysis (fixture->analyst);
}

static void
test_cheap_terms_come_first (Fixture *fixture, gconstpointer data)
{
  const NbAnalysis *analysis;

  ask (fixture, SLOW_POSITION);
  NB_WAIT_UNTIL ((analysis = nb_analyst_get_analysis (fixture->analyst))->terms[2].nimber == 4);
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
  nb_analyst_stop (fixture->analyst);
  g_assert_cmpint (nb_analyst_get_state (fixture->analyst), ==, NB_ANALYST_STOPPED);
  g_assert_cmpint (nb_analyst_get_analysis (fixture->analyst)->outcome, ==, NB_OUTCOME_UNKNOWN);
  nb_analyst_resume (fixture->analyst);
  g_assert_cmpuint (wait_for_answer (fixture)->nimber, ==, 12);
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
  return g_test_run ();
}
