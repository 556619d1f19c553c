#pragma once

#include "paint/figures/nb-figure.h"
#include "study/nb-nimber-sequence.h"
#include "study/pyranim/nb-census.h"

NbFigure *nb_growth_plot_new (const NbCensus *census);

/* How many isomorphism classes of @tiers tiers have each number of chips: M(n,k) against k. The
 * conjectured bell curve is drawn over the bars. */
NbFigure *nb_distribution_plot_new (const NbCensus *census, guint tiers);

/* The same on the scale of the conjecture, beside a few other n. */
NbFigure *nb_rescaled_plot_new (const NbCensus *census, guint tiers);

NbFigure *nb_sequence_plot_new (const NbSequence *sequence);
