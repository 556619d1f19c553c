#pragma once

/* The stages of data/journey.xml, in lands. They last for ever, like their translated texts. */

#include "session/play/nb-opponent.h"
#include "storage/nb-element.h"

/* What its matches are recorded under, in place of a preset. */
#define NB_JOURNEY_ID "journey"
#define NB_MOST_STARS 3

typedef struct
{
  const char *id, *title, *idea, *contest;
  NbOpponent opponent;
  guint index, land;
  NbPosition *picture; /* One of its starts. */
} NbJourneyStage;

/* Each returns NULL if there is none. */
const NbJourneyStage *nb_journey_get_stage (guint index);
const NbJourneyStage *nb_journey_find_stage (const char *id);
const char *nb_journey_get_land (guint index);

guint nb_journey_count_stages (void);
