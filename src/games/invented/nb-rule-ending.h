#pragma once

#include "core/nb-term.h"

/* For NbGame.check (). It looks at a limited number of moves, and fails with a line of play if it
 * finds that a position comes back or that a number passes its limit. */
gboolean nb_rule_check_ending (const NbTerm *term, GError **error);
