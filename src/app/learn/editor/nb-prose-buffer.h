#pragma once

/* A teacher's words in a text view, with their emphasis showing. */

#include "storage/nb-element.h"

#include <gtk/gtk.h>

/* A paragraph for each child of @owner that has that name, or with NULL for its own words. @owner
 * may be NULL. */
void nb_prose_buffer_fill (GtkTextBuffer *buffer, const NbElement *owner, const char *child);

/* An array of NbProse: one for each paragraph, or else a single one with breaks between them. */
GPtrArray *nb_prose_buffer_read (GtkTextBuffer *buffer, gboolean by_paragraph);
