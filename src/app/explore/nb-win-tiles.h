#pragma once

#include "solver/nb-analysis.h"

#include <gtk/gtk.h>

/* The winning moves as small pictures, a few at a time. It hides when there are none.
 *
 * "point" (const NbMove *): that one is pointed at, or with NULL none any more.
 * "choose" (const NbMove *): that one was clicked. */
#define NB_TYPE_WIN_TILES (nb_win_tiles_get_type ())
G_DECLARE_FINAL_TYPE (NbWinTiles, nb_win_tiles, NB, WIN_TILES, GtkBox)

/* @analysis may be NULL. */
void nb_win_tiles_set_analysis (NbWinTiles *self, NbAnalysis *analysis);
