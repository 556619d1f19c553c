#pragma once

/* One heap of chips, for any game whose size is its number of chips, and whose moves are the
 * numbers that they take. */

#include "draw/nb-art.h"

extern const NbArt nb_green_heap_art;

/* The members of such an art, but for fill (), describe () and counts. */
#define NB_HEAP_ART(chip_colour)                                                                   \
  .shape = &nb_stacked_chip, .colour = (chip_colour), .gesture = NB_GESTURE_CLICK,                 \
  .lay_out = nb_heap_art_lay_out, .locate = nb_heap_art_locate,                                    \
  .paint_ground = nb_heap_art_paint_ground, .read_gesture = nb_heap_art_read_gesture,              \
  .edit = nb_heap_art_edit, .describe_place = nb_heap_art_describe_place,                          \
  .describe_effect = nb_heap_art_describe_effect, .get_place_value = nb_heap_art_get_place_value,  \
  .is_subject = nb_heap_art_is_subject

void nb_heap_art_lay_out (NbLayout *layout);
NbRect nb_heap_art_locate (const NbLayout *layout, NbPlace place);
void
nb_heap_art_paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush);
NbMove nb_heap_art_read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places);
void nb_heap_art_edit (NbTerm *heap, NbPlace place);
char *nb_heap_art_describe (const NbRemains *remains);
char *nb_heap_art_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place);
char *nb_heap_art_describe_effect (const NbTerm *heap, guint64 count);
guint64
nb_heap_art_get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place);
void nb_heap_art_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
void nb_heap_art_fill_by_moves (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces);
gboolean nb_heap_art_is_subject (const NbLayout *layout,
                                 const NbRemains *remains,
                                 NbSubject subject,
                                 NbPlace place);
