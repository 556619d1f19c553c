#pragma once

/* What the games share in which a heap is cut in two. The heap is drawn as a chain of chips, so
 * that it can part where it lies. The state is the number of chips. */

#include "draw/nb-art.h"
#include "games/common/nb-heap.h"

/* The move that cuts after that many chips. Any other move is a number of chips to take. */
static inline guint64
nb_chain_cut (guint64 before)
{
  return before << 32;
}

/* That cut of a heap of @size. The larger part comes first. */
NbOption nb_chain_part (guint64 size, guint64 before);

/* These fit the members of NbGame. The first allows any cut that is there. */
gboolean nb_chain_play_cut (const NbTerm *heap, guint64 move, NbOption *option, GError **error);
char *nb_chain_describe_move (const NbTerm *heap, guint offset, guint64 move);
void nb_chain_randomise (NbTerm *heap, guint size, GRand *rand);
extern const NbParameter nb_chain_parameters[];

/* In the first, a click on a chip cuts beside it. In the second it takes chips. In the third
 * any stretch is taken, by a cut at its start that has its length in the low bits. */
extern const NbArt nb_cut_chain_art, nb_take_or_cut_chain_art, nb_span_chain_art;
