#pragma once

#include <glib.h>

static inline double
nb_bench_milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

/* Prints a figure. The benchmark fails, but goes on, if it is not below @target; 0 means none. */
static inline void
nb_bench_report (const char *what, double value, const char *unit, double target)
{
  if (target > 0)
    g_test_message ("%-58s %10.3f %s (target: under %g)", what, value, unit, target);
  else
    g_test_message ("%-58s %10.3f %s", what, value, unit);
  if (target > 0 && value >= target)
    g_test_fail ();
}

static gint64 nb_bench_woke_at;
static double nb_bench_longest_stall;

/* Whatever the main thread does between two polls is a stall. */
static inline int
nb_bench_poll (GPollFD *fds, guint n_fds, int timeout)
{
  double stall = nb_bench_milliseconds_since (nb_bench_woke_at);
  int result = g_poll (fds, n_fds, timeout);

  nb_bench_longest_stall = MAX (nb_bench_longest_stall, stall);
  nb_bench_woke_at = g_get_monotonic_time ();
  return result;
}

static inline void
nb_bench_watch_stalls (void)
{
  g_main_context_set_poll_func (NULL, nb_bench_poll);
  nb_bench_woke_at = g_get_monotonic_time ();
  nb_bench_longest_stall = 0;
}
