#pragma once

/* What to play next. */

#include "session/play/nb-play.h"
#include "session/play/nb-presets.h"

typedef struct
{
  NbPreset *preset; /* NULL for none. */
  NbOpponent opponent;
} NbChallenge;

/* For the lowest medal that is missing, or else one that was won with help, or else gold. */
NbChallenge nb_path_find_challenge (NbPlay *play, NbPreset *preset);

/* After a win in the latest match: a higher medal of that game, or else the next game that still
 * has one to win. */
NbChallenge nb_path_find_next (NbPlay *play);

/* The first stage without a star, or else the first without all, or else NULL. */
const NbJourneyStage *nb_path_find_stage (NbPlay *play);

guint nb_path_count_stars (NbPlay *play);

/* The id of the lesson to offer after repeated losses, or NULL. */
const char *nb_path_find_chapter (NbPlay *play);
