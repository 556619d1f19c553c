#pragma once

/* Which medal to play for next. */

#include "session/play/nb-play.h"
#include "session/play/nb-presets.h"

typedef struct
{
  NbPreset *preset; /* NULL for none. */
  NbLevel level;
} NbChallenge;

/* The lowest level that has no medal yet, or else one that was won with help, or else the top. */
NbChallenge nb_path_find_challenge (NbPlay *play, NbPreset *preset);

/* After a win in the latest match: a higher level of that game, or else the next game that still
 * has a medal to win. */
NbChallenge nb_path_find_next (NbPlay *play);

/* The id of the lesson to offer after repeated losses, or NULL. */
const char *nb_path_find_chapter (NbPlay *play);
