#include "solver/nb-budget.h"
#include "solver/nb-judge.h"
#include "study/nb-condition.h"
#include "study/pyranim/nb-states.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbAxis
get_axis (const NbPosition *position, guint term, guint length)
{
  return (NbAxis){ term, nb_term_find_axis (&position->terms[term], 0), 0, length };
}

static void
assert_oracle_agrees (const NbSweep *sweep)
{
  for (guint64 index = 0; index < sweep->range->length; index++)
    {
      g_autoptr (NbPosition) position = nb_range_get_position (sweep->range, index);
      g_autofree char *text = nb_position_to_string (position);

      g_assert_cmpint (sweep->values[index].outcome, ==,
                       nb_oracle_next_player_wins (text) ? NB_OUTCOME_N : NB_OUTCOME_P);
    }
}

static void
keep_sweep (gpointer delivered, NbSweep *sweep)
{
  g_ptr_array_add (delivered, nb_sweep_ref (sweep));
}

static void
test_map_agrees_with_the_oracle (void)
{
  g_autoptr (NbWorker) worker = nb_worker_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse ("misere S5(1,3) + P2 + J101");
  NbAxis axes[] = { get_axis (position, 2, 0), get_axis (position, 0, 0) };
  g_autoptr (NbPosition) ringed = NULL;
  g_autoptr (GPtrArray) delivered =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nb_sweep_unref);
  const NbSweep *map;
  NbJob *job =
      nb_sweep_start (worker, nb_range_new_around (position, axes, 2, 16), keep_sweep, delivered);

  NB_WAIT_UNTIL (delivered->len > 0);
  nb_job_dismiss (job);
  map = delivered->pdata[0];
  ringed = nb_range_get_position (map->range, nb_range_find_base (map->range));
  g_assert_true (nb_position_equal (ringed, position));
  g_assert_cmpuint (map->range->length, ==, 8 * 16);
  assert_oracle_agrees (map);
}

static void
test_three_axes_need_no_deadline (void)
{
  static const char *const texts[] = { "N1 + S1(1,3) + Kayles 1",
                                       "misere N1 + S1(1,3) + Kayles 1" };
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) base = nb_test_parse (texts[i]);
      NbAxis axes[] = { get_axis (base, 0, 3), get_axis (base, 1, 4), get_axis (base, 2, 5) };
      g_autoptr (NbRange) range = nb_range_new (base, axes, 3);
      g_auto (NbValuer) valuer = { solver, &(NbEffort){ 0 } };
      g_autoptr (NbSweep) sweep = nb_sweep_run (range, &valuer);

      g_assert_cmpuint (nb_range_get_number (range, 2 + 3 * (1 + 4 * 3), 2), ==, 3);
      assert_oracle_agrees (sweep);
    }
}

/* The rule divides by zero in a heap of 7, so only smaller heaps exist. */
static void
test_what_is_no_position_stays_unknown (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) base = nb_test_parse ("S3(k <= 7 / (7 - n))");
  NbAxis axis = get_axis (base, 0, 10);
  g_autoptr (NbRange) range = nb_range_new (base, &axis, 1);
  g_auto (NbValuer) valuer = { solver, &(NbEffort){ 0 } };
  g_autoptr (NbSweep) sweep = nb_sweep_run (range, &valuer);

  for (guint size = 0; size < 10; size++)
    {
      g_autoptr (NbPosition) position = nb_range_get_position (range, size);

      g_assert_cmpint (position == NULL, ==, size >= 7);
      g_assert_cmpint (sweep->values[size].outcome == NB_OUTCOME_UNKNOWN, ==, size >= 7);
    }
}

static void
test_out_of_reach_is_unknown_or_an_error (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  GPtrArray *positions = nb_position_array_new ();
  g_autoptr (NbRange) range = NULL;
  g_autoptr (NbSweep) sweep = NULL;
  g_auto (NbValuer) timed = { solver, &(NbEffort){ 0 }, nb_judge_get_deadline (60) };
  g_auto (NbValuer) patient = { solver, &(NbEffort){ 0 } };

  g_ptr_array_add (positions, nb_test_parse ("P24 + N2"));
  g_ptr_array_add (positions, nb_test_parse ("N2 + N1"));
  range = nb_range_new_list (positions);
  sweep = nb_sweep_run (range, &timed);
  g_assert_cmpint (sweep->values[0].outcome, ==, NB_OUTCOME_UNKNOWN);
  g_assert_cmpuint (sweep->values[1].nimber, ==, 3);
  g_assert_null (nb_sweep_run (range, &patient));
  g_assert_error (patient.error, NB_ERROR, NB_ERROR_UNSOLVED);
}

static void
cancel_half_way (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static gboolean
count_position (NbProbe *probe, guint64 index, gpointer count)
{
  return index == (*(guint64 *) count)++;
}

static void
test_states_are_counted_and_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (NbRange) states = nb_range_new_pyranim (11);
  g_auto (NbValuer) whole = { NULL, &(NbEffort){ 0 } };
  g_auto (NbValuer) half = { NULL,
                             &(NbEffort){ cancellable, cancel_half_way, .data = cancellable } };
  guint64 count = 0;

  g_assert_true (nb_sweep_visit (states, &whole, count_position, &count));
  g_assert_cmpuint (count, ==, 208012);
  g_assert_cmpuint (states->length, ==, count);
  count = 0;
  g_assert_false (nb_sweep_visit (states, &half, count_position, &count));
  g_assert_error (half.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (count > states->length / 2 && count < states->length);
}

static NbTruth
try_formula (const char *text, const char *formula)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (GArray) quantities = nb_position_list_quantities (position);
  g_autoptr (GError) error = NULL;
  g_autoptr (NbCondition) condition =
      nb_condition_parse (formula, (NbQuantity *) quantities->data, &error);
  g_auto (NbValuer) valuer = { solver, &(NbEffort){ 0 } };
  NbProbe probe = nb_probe_of (position, &valuer);
  NbTruth truth;

  g_assert_no_error (error);
  truth = nb_condition_test (condition, &probe, &error);
  g_assert_no_error (error);
  return truth;
}

static void
test_names_tell_of_the_position (void)
{
  static const char *const truths[][2] = {
    { "3 5 6", "a = 3 and b = 5 and c = 6 and terms = 3 and lost and nimber = 0 and length = 14" },
    { "J0101 + N5", "a = b and not alike and size(1) = 4 and size(2) = 5 and size(3) = 0" },
    { "J101 + J101", "alike and ones(a) = 2 and places(a) = 4" },
    { "misere 1 1", "not lost" },
    { "S6(prime(k))", "length = 3" },
    { "UUDUDD + 1 1 1 1 1 1 1 1", "h = 1 and chips = 2 and parts = 2 and pairs = 0 and paired" },
    { "P24", "chips = 300 or lost" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (truths); i++)
    g_assert_cmpint (try_formula (truths[i][0], truths[i][1]), ==, NB_TRUTH_TRUE);
  g_assert_cmpint (try_formula ("3 5", "lost"), ==, NB_TRUTH_FALSE);
  g_assert_cmpint (try_formula ("P24", "not lost"), ==, NB_TRUTH_UNKNOWN);
  g_assert_cmpint (try_formula ("P24", "1 / nimber = 0"), ==, NB_TRUTH_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/map-agrees-with-the-oracle", test_map_agrees_with_the_oracle);
  g_test_add_func ("/sweep/three-axes-need-no-deadline", test_three_axes_need_no_deadline);
  g_test_add_func ("/sweep/what-is-no-position-stays-unknown",
                   test_what_is_no_position_stays_unknown);
  g_test_add_func ("/sweep/out-of-reach-is-unknown-or-an-error",
                   test_out_of_reach_is_unknown_or_an_error);
  g_test_add_func ("/sweep/states-are-counted-and-can-be-cancelled",
                   test_states_are_counted_and_can_be_cancelled);
  g_test_add_func ("/sweep/names-tell-of-the-position", test_names_tell_of_the_position);
  return g_test_run ();
}
