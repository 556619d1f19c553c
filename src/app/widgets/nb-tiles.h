#pragma once

/* The large buttons of a gallery: a picture of a position over a few words. */

#include <gtk/gtk.h>

#include "core/nb-position.h"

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
