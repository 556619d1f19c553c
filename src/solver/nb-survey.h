#pragma once

#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"

/* Finds who wins each of many positions, as far as that is quick. */

/* Gets an NbOutcome for each position, on the main thread. */
typedef void (*NbSurveyDone) (gpointer owner, const NbOutcome *outcomes);

/* Takes over @positions, and works through them from the first. */
NbJob *nb_survey_start (NbWorker *worker, GPtrArray *positions, NbSurveyDone done, gpointer owner);
