#pragma once

/* Helpers that lay out a term and list its pieces, through the NbArt of any game. */

#include "draw/nb-art.h"

/* As if the term were alone on a table of any width. */
NbLayout nb_layout_make (const NbTerm *start, gboolean editing);

/* The same for a site of @position that is played, in the game's traditional art if it has one. */
NbLayout nb_layout_make_for_play (const NbPosition *position, guint site);

static inline const NbArt *
nb_layout_get_art (const NbLayout *self)
{
  return self->art;
}

static inline gboolean
nb_layout_is_board (const NbLayout *self)
{
  return nb_layout_get_art (self)->fill == NULL;
}

/* One stack, whose size is its number of chips. Those of a tall one do not all have a place. */
static inline gboolean
nb_layout_is_stack (const NbLayout *self)
{
  return nb_layout_get_art (self)->counts != NB_COUNTS_NONE
         && nb_layout_get_art (self)->list_ways == NULL;
}

/* A Nim heap that is no stack is a row in binary, and such rows are compared place by place. Where
 * the table has no other game, they lie one above the other, lined up at the right. */
static inline gboolean
nb_layout_lines_up (const NbLayout *self)
{
  return nb_term_is_nim_heap (&self->start) && !nb_layout_is_stack (self);
}

/* The piece of a board. */
#define NB_TRAVELLER 1

/* The square on which it stands. */
NbPlace nb_remains_find_traveller (const NbRemains *self);

/* A new array with the piece in each place of that site, or for a board NULL. */
NbPiece *nb_layout_list_pieces (const NbLayout *self, const NbPosition *position, guint site);

/* How that site differs between two positions, as an array of NbChange in the order of places. On
 * a board the square that is reached comes first. */
GArray *nb_layout_list_changes (const NbLayout *self,
                                const NbPosition *before,
                                const NbPosition *after,
                                guint site);

/* For a row of @length pieces that are @pitch apart, with @margin at each end of a line.
 * Sets columns and winds, and returns the number of lines. */
guint nb_layout_wind (NbLayout *self, guint length, double pitch, double margin);

/* The ground for a row of disks whose lines all read from the left. A thread joins them. */
void nb_layout_paint_tray (const NbLayout *layout, const NbBrush *brush, double line_pitch);

/* For NbArt.describe () and describe_effect (). */
char *nb_describe_chips (guint64 count);
char *nb_describe_taking_chips (guint64 count);
