#pragma once

#include "paint/figures/nb-figure.h"
#include "session/game/nb-move-tree.h"

/* Who was winning after each move of the line from @start, whose steps have their outcomes.
 * Its spots are the plies. @names are those of the first and the second player. */
NbFigure *nb_review_figure_new (const NbStep *start, guint current, const char *const names[2]);
