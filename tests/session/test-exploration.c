#include "session/nb-exploration.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbExploration *exploration;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);

  fixture->worker = nb_worker_new (64 * NB_MIB);
  fixture->exploration = nb_exploration_new (fixture->worker);
  nb_exploration_set_up (fixture->exploration, position);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->exploration);
  nb_worker_free (fixture->worker);
}

static NbStep *
current (Fixture *fixture)
{
  return nb_exploration_get_current (fixture->exploration);
}

static const NbAnalysis *
wait_for_answer (Fixture *fixture)
{
  NbAnalyst *analyst = nb_exploration_get_analyst (fixture->exploration);

  NB_WAIT_UNTIL (nb_analyst_get_state (analyst) == NB_ANALYST_DONE);
  return nb_analyst_get_analysis (analyst);
}

static NbStep *
play (Fixture *fixture, guint term, const char *result)
{
  g_assert_true (nb_exploration_play (
      fixture->exploration, (NbMove){ term, nb_component_from_string (result).state }, NULL));
  return current (fixture);
}

static void
test_undo_rejoins_stacks (Fixture *fixture, gconstpointer data)
{
  const NbTermAnalysis *term;

  play (fixture, 0, "UUDUDD");
  term = &wait_for_answer (fixture)->terms[0];
  g_assert_true (term->n_parts == 2 && term->part_nimbers[0] == 1 && term->part_nimbers[1] == 1);

  nb_exploration_go_to (fixture->exploration, current (fixture)->parent);
  term = &wait_for_answer (fixture)->terms[0];
  g_assert_true (term->n_parts == 1 && term->part_nimbers[0] == 2);
}

static void
test_going_back_erases_nothing (Fixture *fixture, gconstpointer data)
{
  NbStep *start = current (fixture);
  NbStep *first = play (fixture, 0, "N1");
  NbStep *second;

  nb_exploration_go_to (fixture->exploration, start);
  second = play (fixture, 1, "N3");
  g_assert_true (start->first_child == first && first->next_sibling == second
                 && start->last_visited == second);

  nb_exploration_go_to (fixture->exploration, start);
  g_assert_true (play (fixture, 0, "N1") == first);
  nb_assert_position (start->parent->position, "N3 + N5 + J0110 + P4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/exploration/undo-rejoins-stacks", Fixture, "P2", set_up, test_undo_rejoins_stacks,
              tear_down);
  g_test_add ("/exploration/going-back-erases-nothing", Fixture, "3 5", set_up,
              test_going_back_erases_nothing, tear_down);
  return g_test_run ();
}
