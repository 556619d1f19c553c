#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"

/* Keeps an analysis of the position that a view shows. It emits "changed" whenever the analysis
 * or the state changes. The analysis always belongs to the position that was set last. */
#define NB_TYPE_ANALYST (nb_analyst_get_type ())
G_DECLARE_FINAL_TYPE (NbAnalyst, nb_analyst, NB, ANALYST, GObject)

typedef enum
{
  NB_ANALYST_SOLVING,
  NB_ANALYST_STOPPED,
  NB_ANALYST_DONE, /* Solved, or given up for lack of memory. */
} NbAnalystState;

NbAnalyst *nb_analyst_new (NbWorker *worker);

/* Drops all work on the previous position, and starts on this one. */
void nb_analyst_set_position (NbAnalyst *self, NbPosition *position);
void nb_analyst_stop (NbAnalyst *self);

/* Starts again unless the position is solved. Work that was finished is not repeated. */
void nb_analyst_resume (NbAnalyst *self);

/* While paused it leaves the worker to others, and its state stays as it is. */
void nb_analyst_set_paused (NbAnalyst *self, gboolean paused);

/* NULL until a position is set. */
NbAnalysis *nb_analyst_get_analysis (NbAnalyst *self);
NbAnalystState nb_analyst_get_state (NbAnalyst *self);

/* A fraction, or -1 when the end is not in sight. */
double nb_analyst_get_progress (NbAnalyst *self);
