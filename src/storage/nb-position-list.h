#pragma once

#include "games/nb-notation.h"

/* Reads one line of a position list. Returns NULL without an error for a blank line or a comment.
 * In a CSV file every comma outside quotes ends a cell, so "10,200" is two heaps. */
NbPosition *nb_position_list_parse_line (const char *line, gboolean is_csv, GError **error);

/* Reads a command-line argument. Returns NULL without an error when it names a file. */
NbPosition *nb_position_parse_argument (const char *argument, GError **error);
