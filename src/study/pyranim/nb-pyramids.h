#pragma once

/* Tables of the nimbers of Pyranim stacks. */

#include "solver/nb-solver.h"
#include "study/nb-findings.h"

/* Counting every stack of a larger base would take minutes. */
#define NB_MAX_SPREAD_BASE 16

typedef struct
{
  NbDataTable *pyramids; /* With their winning moves. */
  NbDataTable *rows;     /* Base against full rows, with the exceptions marked. */
  NbDataTable *spread;   /* For each base, how many connected stacks have each nimber. */
  char *unsolved;        /* Why they stop short, or NULL. */
} NbPyramidSurvey;

/* NULL when cancelled. */
NbPyramidSurvey *nb_pyramid_survey_new (NbSolver *solver, guint tiers, NbEffort *effort);
void nb_pyramid_survey_free (NbPyramidSurvey *self);
