#pragma once

/* The Lab's tables, galleries and plots. */

#include "paint/figures/nb-figure.h"
#include "study/nb-findings.h"
#include "study/nb-nimber-sequence.h"
#include "study/pyranim/nb-census.h"

/* Its spots are the cells below the headings. Marked cells are bold and framed. */
NbFigure *nb_table_figure_new (NbDataTable *table);

/* Small pictures of @count NbCell from @first on, each over its text. With @paired they are joined
 * two by two. */
NbFigure *nb_states_figure_new (GArray *cells, guint first, guint count, gboolean paired);

/* The letters of a Dyck word, which are its spots. */
NbFigure *nb_word_figure_new (guint64 word);

NbFigure *nb_growth_plot_new (const NbCensus *census);

/* How many isomorphism classes of @tiers tiers have each number of chips: M(n,k) against k. The
 * conjectured bell curve is drawn over the bars. */
NbFigure *nb_distribution_plot_new (const NbCensus *census, guint tiers);

/* The same on the scale of the conjecture, beside a few other n. */
NbFigure *nb_rescaled_plot_new (const NbCensus *census, guint tiers);

NbFigure *nb_sequence_plot_new (const NbSequence *sequence);
