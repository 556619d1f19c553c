#pragma once

/* The background job of the Patterns page: a suggestion, the chart, and the test of a claim. */

#include "study/patterns/nb-chart.h"
#include "study/patterns/nb-counterexamples.h"
#include "study/patterns/nb-suggestion.h"

typedef struct
{
  gboolean suggests, tries;
  NbChart *chart;
} NbSurveyOrder;

NbSurveyOrder *nb_survey_order_new (NbChart *chart, NbSurveyOrder wanted);
void nb_survey_order_free (NbSurveyOrder *self);

/* What is new since the last one. Any member may be NULL, and the chart may have more cells. */
typedef struct
{
  NbSuggestion *suggestion;
  NbClaimResult *trial;
  guint64 smallest[NB_MOST_LETTERS];
  char *fault;    /* Of a formula. */
  char *unsolved; /* Why some cells stay unknown. */
} NbSurvey;

/* The work of an NbJobKind, from an NbSurveyOrder to an NbSurvey. */
gpointer nb_survey_run (NbSolver *solver, gpointer input, NbEffort *effort);
void nb_survey_free (NbSurvey *self);
