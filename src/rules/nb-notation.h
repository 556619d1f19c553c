#pragma once

#include "rules/nb-position.h"

#define NB_MAX_POSITION_BYTES (64 * 1024)

/* Returns a new reference, or NULL with an error that says what is wrong and where.
 * The text is untrusted. */
NbPosition *nb_position_parse (const char *text, GError **error);

char *nb_position_to_string (const NbPosition *self);

/* The first term of @text, which is the program's own and so must be valid. */
NbComponent nb_component_from_string (const char *text);
