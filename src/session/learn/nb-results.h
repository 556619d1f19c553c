#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* A word or two, translated. */
const char *nb_result_describe (NbResult result);

/* A row for each pupil and each step of @chapter. No cell can be taken for a formula. */
char *nb_results_to_csv (const GPtrArray *pupils, NbChapter *chapter);
