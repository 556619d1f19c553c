#pragma once

/* The layout and the ground of a game that is played on a board of squares. */

#include "draw/nb-art.h"

/* In pixels. A smaller square cannot be pointed at without zooming in. */
#define NB_POINTABLE_SQUARE 10

/* Makes @layout a board, with numbers along its left and lower edges. It keeps the zoom. */
void nb_chessboard_lay_out (NbLayout *layout, guint32 columns, guint32 rows);

/* For NbArt.locate (). */
NbRect nb_chessboard_locate (const NbLayout *layout, NbPlace square);

/* The box of a square on the brush's surface. */
NbRect nb_chessboard_locate_on (const NbLayout *layout, const NbBrush *brush, NbPlace square);

/* The squares that the brush can reach. */
NbSquares nb_chessboard_list_squares (const NbLayout *layout, const NbBrush *brush);

void nb_chessboard_paint (const NbLayout *layout, const NbBrush *brush);

/* For marks on a board, which is light in every theme. */
const NbPalette *nb_chessboard_get_palette (const NbPalette *around);

/* Keeps what is drawn next within the board, until the brush's state is restored. */
void nb_chessboard_clip (const NbLayout *layout, const NbBrush *brush);

/* A chequered flag on that square, which stays visible however small the square is. */
void nb_chessboard_paint_goal (const NbLayout *layout, const NbBrush *brush, NbPlace square);

/* For NbShape.bracket (), NbArt.describe_place () and NbArt.describe_effect (). */
NbPoint nb_chessboard_bracket (const NbBrush *brush, NbRun run, guint lane);
char *
nb_chessboard_describe_square (const NbLayout *layout, const NbRemains *remains, NbPlace place);
char *nb_chessboard_describe_step (const NbTerm *term, guint64 move);
