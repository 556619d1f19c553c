#pragma once

/* What the person has made of the daily puzzles. Days are Julian. */

#include "session/play/nb-play.h"

/* NULL if it is not solved. */
const NbFeat *nb_daily_find_feat (NbPlay *play, guint day);

/* The days in a row that were solved on the day, up to @today or else the day before. */
guint nb_daily_count_streak (NbPlay *play, guint today);

/* A few lines to paste to a friend, which give no move away. It must be solved. */
char *nb_daily_describe_result (NbPlay *play, guint day);
