#pragma once

/* A gesture that is no move is given a code that says why, and which no move has. */

#include "games/invented/nb-rule-moves.h"

/* The one move whose first list fits @wanted, or else the one that leaves the free numbers as they
 * are, or else such a code. *@n_results becomes 0, 1, or 2 for more, and may be NULL. */
guint64 nb_rule_read_wish (const NbTerm *term, const NbNumbers *wanted, guint *n_results);

/* Fails with the reason in @code. */
gboolean nb_rule_refuse (const NbTerm *term, guint64 code, GError **error);
