#pragma once

/* A match in words. The text is translated. */

#include "session/play/nb-play-file.h"

/* Whose turn it is, or who has won. */
const char *nb_match_describe_turn (NbMatch *match);

/* Who played what, or NULL for the start. */
char *nb_match_describe_step (NbMatch *match, const NbStep *step);

/* "Against Easy: won 2, lost 1", or NULL before the first result. */
char *nb_record_describe (NbRecord record);
