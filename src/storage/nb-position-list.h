#pragma once

#include "games/nb-notation.h"

/* Reads one line of a position list. Returns NULL without an error for a blank line or a comment.
 */
NbPosition *nb_position_list_parse_line (const char *line, GError **error);

/* Reads a command-line argument. Returns NULL without an error when it names a file. */
NbPosition *nb_position_parse_argument (const char *argument, const char *folder, GError **error);
