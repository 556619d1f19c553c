#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"

/* Keeps an analysis of the position that a view shows. It emits "changed" whenever the analysis
 * or the state changes. The analysis always belongs to the position that was set last, and
 * a verdict comes with its reasons. */
#define NB_TYPE_LIVE_ANALYSIS (nb_live_analysis_get_type ())
G_DECLARE_FINAL_TYPE (NbLiveAnalysis, nb_live_analysis, NB, LIVE_ANALYSIS, GObject)

typedef enum
{
  NB_LIVE_ANALYSIS_SOLVING,
  NB_LIVE_ANALYSIS_STOPPED,
  NB_LIVE_ANALYSIS_DONE, /* Solved, or given up for lack of memory. */
} NbLiveAnalysisState;

NbLiveAnalysis *nb_live_analysis_new (NbWorker *worker);

/* From now on, each verdict is followed by side questions: the longest game, and in misère play
 * the genus. */
void nb_live_analysis_go_further (NbLiveAnalysis *self);

/* For the positions that are set from now on, as in nb_explain (). */
void nb_live_analysis_prefer (NbLiveAnalysis *self, NbReasonKind kind);

/* Drops all work on the previous position, and starts on this one. */
void nb_live_analysis_set_position (NbLiveAnalysis *self, NbPosition *position);
void nb_live_analysis_stop (NbLiveAnalysis *self);

/* Starts again unless the position is solved. Work that was finished is not repeated. */
void nb_live_analysis_resume (NbLiveAnalysis *self);

/* While paused it leaves the worker to others, and its state stays as it is. */
void nb_live_analysis_set_paused (NbLiveAnalysis *self, gboolean paused);

NbWorker *nb_live_analysis_get_worker (NbLiveAnalysis *self);
/* NULL until a position is set. */
NbAnalysis *nb_live_analysis_get (NbLiveAnalysis *self);
NbLiveAnalysisState nb_live_analysis_get_state (NbLiveAnalysis *self);

/* A fraction, or -1 when the end is not in sight. */
double nb_live_analysis_get_progress (NbLiveAnalysis *self);
