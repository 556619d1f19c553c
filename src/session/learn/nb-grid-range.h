#pragma once

#include "study/nb-range.h"

#define NB_MOST_CELLS 256
#define NB_MOST_SEARCHED 4096

/* The positions of a lesson's grid, from @first to @last. It has an axis for each of up to three
 * terms, or else the one or two axes of its only term. Returns NULL if @last is NULL or is no
 * larger form of @first, if there are more than @most cells, or if any is no position. */
NbRange *nb_grid_range_new (const NbPosition *first, const NbPosition *last, guint most);

/* The smallest first cell for a grid that ends in @last, or NULL if none makes a grid. */
NbPosition *nb_grid_find_first (const NbPosition *last);

/* A position well beyond that grid, up to which rules can be tested. */
NbPosition *nb_grid_find_search (const NbPosition *first, const NbPosition *last);
