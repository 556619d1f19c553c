#pragma once

#include "core/nb-position.h"

#define NB_MAX_POSITION_BYTES (64 * 1024)

/* Returns a new reference, or NULL with an error that says what is wrong and where.
 * The text is untrusted. */
NbPosition *nb_position_parse (const char *text, GError **error);

/* The same for a saved position, which editing may have made longer than can be typed. */
NbPosition *nb_position_parse_saved (const char *text, GError **error);

/* The first term of @text, which is the program's own and so must be valid. */
NbTerm nb_term_from_string (const char *text);

/* Reads what may stand in the brackets of a term: "1,2", "(1,2)" or "S(1,2)". The name of such a
 * game will do too. */
const NbRules *nb_rules_parse (const char *text, GError **error);
