#pragma once

/* A match in words. The text is translated. */

#include "session/play/nb-play-file.h"

/* Whose turn it is, or who has won. */
char *nb_match_describe_turn (NbMatch *match);

/* Who played what, or NULL for the start. */
char *nb_match_describe_step (NbMatch *match, const NbStep *step);

/* "Against Easy: won 2, lost 1", or NULL before the first result. */
char *nb_record_describe (NbRecord record);

/* "Medal for beating Easy", which says if it was won with help. */
char *nb_medal_describe (NbLevel level, NbMedal medal);

/* Of a finished match: "Nim: you beat Easy". */
char *nb_match_file_describe (const NbMatchFile *file);
