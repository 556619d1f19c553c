#include "bench/nb-bench.h"
#include "session/invent/nb-invention.h"
#include "study/nb-sweep.h"
#include "support/nb-test.h"

#define BUDGET (256 << 20)

static void
keep_sweep (gpointer slot, NbSweep *sweep)
{
  *(NbSweep **) slot = nb_sweep_ref (sweep);
}

/* From the text to the finished map, with a solver that has seen nothing. */
static void
time_map (const char *what, const char *text)
{
  g_autoptr (NbWorker) worker = nb_worker_new (BUDGET);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbSweep) map = NULL;
  NbJob *job = nb_sweep_start (worker, nb_invention_chart (position), keep_sweep, &map);

  NB_WAIT_UNTIL (map != NULL);
  nb_bench_report (what, nb_bench_milliseconds_since (start), "ms", 100);
  for (guint64 i = 0; i < map->range->length; i++)
    g_assert_cmpint (map->values[i].outcome, !=, NB_OUTCOME_UNKNOWN);
  nb_job_dismiss (job);
}

static void
bench_maps (void)
{
  time_map ("map of Wythoff as a rule", "Game(5,8: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))");
  time_map ("the same, misère", "misere Game(5,8: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))");
  time_map ("map of Euclid", "Euclid");
  time_map ("map of Empty and Divide", "Empty and Divide");
  time_map ("map of taking freely from two heaps", "Game(5,8: any (a,b) -> (a-j,b-k))");
  time_map ("map of moving chips on", "Game(5,8: any (a) -> (a-k); (a,b) -> (a-k,b+k))");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/invented-maps", bench_maps);
  return g_test_run ();
}
