#pragma once

/* Help with a position, a step at a time, for the player whose turn it is. */

#include "solver/nb-analysis.h"

typedef enum
{
  NB_HINT_NONE,
  NB_HINT_OUTCOME,
  NB_HINT_TERM, /* Like the next, it is about one winning move. */
  NB_HINT_MOVE,
} NbHint;

/* The winning move that hints are about: that of the reason, if it has one. There must be one. */
NbMove nb_hint_get_win (const NbAnalysis *analysis);

/* The step after @hint that has something to say, or NB_HINT_NONE. */
NbHint nb_hint_get_next (const NbAnalysis *analysis, NbHint hint);
char *nb_hint_describe (const NbAnalysis *analysis, NbHint hint);
