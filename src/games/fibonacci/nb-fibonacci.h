#pragma once

/* Fibonacci Nim: take at most twice what was last taken. The low half of the state is the heap. The
 * high half is 1 more than the most that may be taken, or 0 for all but one chip, as at the
 * opening. So the state of an opening is its size. */

#include "solver/nb-method.h"

extern const NbGame nb_game_fibonacci;
extern const NbMethod nb_fibonacci_method;

static inline guint
nb_fibonacci_get_size (guint64 state)
{
  return (guint32) state;
}

static inline guint
nb_fibonacci_get_limit (guint64 state)
{
  return (state >> 32 != 0 ? state >> 32 : MAX (state, 1)) - 1;
}
