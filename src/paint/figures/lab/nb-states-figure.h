#pragma once

#include "paint/figures/nb-figure.h"
#include "study/nb-findings.h"

/* Small pictures of @count NbCell from @first on, each over its text. With @paired they are joined
 * two by two. */
NbFigure *nb_states_figure_new (GArray *cells, guint first, guint count, gboolean paired);
