#pragma once

/* The round picture of a stage of the Journey, with its opponent and its stars. */

#include "session/play/nb-journey.h"

typedef struct
{
  const NbJourneyStage *stage;
  guint stars;
  gboolean is_next;
} NbWaypoint;

/* The circle is as wide as @bounds, and the stars stand under it. */
#define NB_WAYPOINT_ASPECT 1.2

void nb_waypoint_paint (gconstpointer waypoint, cairo_t *cr, const NbTheme *theme, NbRect bounds);

NbColour nb_land_get_colour (guint land);
