#pragma once

#include "paint/figures/nb-figure.h"
#include "session/explore/nb-map.h"

/* A number line or a grid with the P-positions marked. Its spots are the cells of @map, which is
 * around @position. */
NbFigure *nb_map_figure_new (const NbMap *map, NbPosition *position);
