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
