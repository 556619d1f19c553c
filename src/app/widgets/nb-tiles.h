#pragma once

/* The large buttons of a gallery: a picture of a position over a few words. */

#include <gtk/gtk.h>

#include "core/nb-position.h"

/* For a flow box or a list box that only lays out buttons. Its own keys move a cursor, which stays
 * behind when a click moves the focus. Without them, keys start from the focus, and Page Down
 * scrolls the page. */
void nb_list_pass_keys_on (gpointer list);

/* Adds an empty box for tiles, under its name if it @has_heading. */
GtkFlowBox *nb_tiles_add_group (GtkBox *groups,
                                const char *name,
                                gboolean has_heading,
                                guint least_in_a_line,
                                guint most_in_a_line);

/* Adds one to @tiles and returns it. An empty @footnote is left out. */
GtkWidget *nb_tile_add (GtkFlowBox *tiles,
                        NbPosition *position,
                        const char *title,
                        const char *text,
                        const char *footnote);

/* A pill beside the title. @css_class may be NULL. */
void nb_tile_set_badge (GtkWidget *tile, const char *text, const char *css_class);

void nb_tiles_clear (GtkFlowBox *tiles);

/* Adds a row with a picture and a few words to @list. Returns its NbWrapBox for buttons. */
gpointer
nb_picture_row_add (GtkListBox *list, NbPosition *position, const char *title, const char *text);

/* Puts @widget at the foot of a tile. */
void nb_tile_append (GtkWidget *tile, GtkWidget *widget);
