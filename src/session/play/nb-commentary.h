#pragma once

/* A match in words. The text is translated. */

#include "session/play/nb-play-file.h"

/* Whose turn it is, or who has won. */
char *nb_match_describe_turn (NbMatch *match);

/* Who played what, or NULL for the start. */
char *nb_match_describe_step (NbMatch *match, const NbStep *step);

/* "Against Nibbles: won 2, lost 1", or NULL before the first result. */
char *nb_record_describe (NbRecord record);

/* "Bronze medal", which says if it was won with help. */
const char *nb_medal_describe (NbMetal metal, NbMedal medal);

/* What the opponent says just now, in quotation marks. NULL between friends. */
char *nb_match_quote (NbMatch *match);

/* That of its stage or its game. */
const char *nb_occasion_get_title (const NbOccasion *occasion);

/* The name of its game and the rule, in one line. */
char *nb_position_describe_rule (const NbPosition *position);

/* Of a finished match: "Nim: you beat Nibbles". */
char *nb_match_file_describe (const NbMatchFile *file);
