#pragma once

#include "games/nb-notation.h"
#include "storage/nb-omissions.h"

#include <gio/gio.h>

/* A text with a position on each line, or a spreadsheet with one in each row. */
typedef struct _NbPositionList NbPositionList;

/* In CSV every separator ends a cell, so "10,200" is two heaps. @omissions may be NULL. */
NbPositionList *nb_position_list_new (GBytes *bytes, gboolean is_csv, NbOmissions *omissions);

/* It reads no further than the position that is asked for. */
NbPositionList *nb_position_list_new_for_stream (GInputStream *stream, NbOmissions *omissions);
void nb_position_list_free (NbPositionList *self);

/* Returns NULL without an error at the end. After an error it goes on with the next line. */
NbPosition *nb_position_list_next (NbPositionList *self, GError **error);

/* Where the latest position or error is, from 1. */
guint64 nb_position_list_get_line_number (const NbPositionList *self);

/* Reads a command-line argument. Returns NULL without an error when it names a file. */
NbPosition *nb_position_parse_argument (const char *argument, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbPositionList, nb_position_list_free)
