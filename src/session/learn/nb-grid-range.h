#pragma once

#include "study/nb-range.h"

#define NB_MOST_CELLS 256

/* The positions of a lesson's grid, from @first to @last. It runs across the first term, and up the
 * last term or the second axis of the only one. Returns NULL if @last is NULL or is no larger form
 * of @first, if there are more than @most cells, or if any is no position. */
NbRange *nb_grid_range_new (const NbPosition *first, const NbPosition *last, guint most);
