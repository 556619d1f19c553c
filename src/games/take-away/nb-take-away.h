#pragma once

#include "core/nb-term.h"

#define NB_MAX_TAKE 1000

/* The numbers from first to last. */
typedef struct
{
  guint16 first;
  guint16 last;
} NbTakeRun;

/* The takes that are allowed, in ascending runs that do not touch. */
typedef struct
{
  NbRules rules;
  guint64 n_runs;
  NbTakeRun runs[];
} NbTakeSet;

extern const NbGame nb_game_take_away;

/* Nimbers by heap size, up to a proved period. */
extern const NbMethod nb_take_away_method;

static inline guint
nb_take_set_get_largest (const NbTakeSet *self)
{
  return self->runs[self->n_runs - 1].last;
}
