#pragma once

/* Pyranim's states as the Lab handles them: as a range, in formulas and in tables. */

#include "study/nb-findings.h"
#include "study/nb-sweep.h"

/* How many states can be left from a pyramid of that many tiers, and all of them as a range. */
guint64 nb_count_states (guint tiers);
NbRange *nb_range_new_pyranim (guint tiers);

/* What a formula about a state can name: its nimber, and then its measures. */
extern const NbQuantity nb_state_quantities[];
#define nb_state_measures (nb_state_quantities + 2)

/* Adds a Pyranim state, and takes over @text. */
void nb_cells_add_state (GArray *cells, guint64 word, char *text);

NbPosition *nb_position_new_pyranim (guint64 word);

/* Reads a Pyranim state, in any notation. */
gboolean nb_parse_state (const char *text, guint64 *word, GError **error);
