#pragma once

#include "paint/table/nb-table.h"

#include <adwaita.h>

/* The table, with a bar of buttons below it where a game needs one. It shows a position and reports
 * what people do with it, and changes nothing by itself.
 *
 * "move" (const NbMove *): a legal move was made.
 * "preview" (const NbMove *): a legal move is pointed at, or with NULL no longer.
 * "turn": it shows another position.
 * "draft": disks were flipped towards a move, or flipped back.
 * "edit" (NbPosition *): the position was edited into this one.
 * "select" (guint): the site with that first term was clicked, reached with Tab, or chosen. */
#define NB_TYPE_BOARD (nb_board_get_type ())
G_DECLARE_FINAL_TYPE (NbBoard, nb_board, NB, BOARD, GtkWidget)

/* As nb_table_set_analysis (). A change of position is animated. */
void nb_board_set_analysis (NbBoard *self, NbAnalysis *analysis);
void nb_board_set_mode (NbBoard *self, NbMode mode);
void nb_board_set_reveal (NbBoard *self, NbReveal reveal);
/* Leaves out the buttons that a move can do without. */
void nb_board_set_compact (NbBoard *self, gboolean compact);

/* Makes the letter of that term stand out, or with NB_ALL_TERMS none. */
void nb_board_set_selected (NbBoard *self, guint term);

/* Marks an array of NbMove as pointing at them would, or with NULL none. It lasts until the next
 * call, or the next position. */
void nb_board_light_moves (NbBoard *self, const GArray *moves);
void nb_board_light_move (NbBoard *self, const NbMove *move);

/* The colour of lit moves from now on, or 0 for the accent colour. What a person points at always
 * has the accent colour. */
void nb_board_set_mover_colour (NbBoard *self, NbColour colour);

/* Hides the marks of the winning moves for a moment, without arranging the table anew. */
void nb_board_veil_wins (NbBoard *self, gboolean veiled);

/* Marks what @move changed, where @before is the position that it was made in. A NULL @before
 * removes the marks. */
void nb_board_trace (NbBoard *self, const NbPosition *before, NbMove move);

/* Marks a move that lost with a cross and one that wins with a tick, until the next position. With
 * NULL for both it marks none. A move in NB_ALL_TERMS is left out. */
void nb_board_compare (NbBoard *self, const NbMove *mistake, const NbMove *win);

/* Shows a sentence of @reason: its position, its moves and its cues. With a NULL @sentence it keeps
 * only the room for them, and with a NULL @reason not even that. */
void nb_board_tell (NbBoard *self, NbReason *reason, const NbSentence *sentence);

/* The same for the gist alone, where that has a picture. @reason may be NULL. */
static inline void
nb_board_tell_gist (NbBoard *self, NbReason *reason)
{
  const NbSentence *gist = reason != NULL ? nb_reason_get_sentence (reason, reason->gist) : NULL;
  gboolean has_picture = gist != NULL && (gist->cues->len > 0 || gist->line.stops != NULL);

  nb_board_tell (self, has_picture ? reason : NULL, has_picture ? gist : NULL);
}

/* A moment of confetti, unless animations are off. */
void nb_board_celebrate (NbBoard *self);

/* Picks out a step of the first term's path, counting from 1, or with 0 none. */
void nb_board_light_step (NbBoard *self, guint step);

/* Puts @news before the accessible name of the site in focus, which is what a screen reader speaks.
 */
void nb_board_announce (NbBoard *self, const char *news);

/* Drops the flips that are not confirmed yet. Returns whether there were any. */
gboolean nb_board_cancel_draft (NbBoard *self);

gboolean nb_board_has_draft (NbBoard *self);

const NbTable *nb_board_get_table (NbBoard *self);
