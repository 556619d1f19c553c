/* A heap is one stack. One that is too tall to draw shows its lowest chips, a break, and its
 * highest chips, which have places of their own. */

#include "games/common/nb-heap-art.h"

#include "core/nb-term.h"
#include "draw/nb-layout.h"

#define MOST_CHIPS_DRAWN 40
#define CHIPS_BELOW_BREAK 28
#define CHIPS_ABOVE_BREAK 8
#define BREAK_LEVELS 10
#define BREAK_PLACE MOST_CHIPS_DRAWN
#define N_BROKEN_PLACES (BREAK_PLACE + 1 + CHIPS_ABOVE_BREAK)

#define CHIP_WIDTH 1.25
#define GROUND_MARGIN 0.16
#define HALO_MARGIN 0.07
#define FULL_THICKNESS 0.32
/* Past this many chips, each adds only GROWTH to the height of the tallest stack. */
#define MOST_THICK_CHIPS 8
#define GROWTH 0.05
#define MOST_EASY_CHIPS 12
#define EDITING_STEP 4

static gboolean
is_broken (guint64 chips)
{
  return chips > MOST_CHIPS_DRAWN;
}

/* Counts from 0 at the bottom. The break stands for the highest chip that it hides. */
static guint64
get_chip (guint64 chips, NbPlace place)
{
  return place < BREAK_PLACE ? place : chips - (N_BROKEN_PLACES - place);
}

static NbPiece
get_piece (guint64 chips, NbPlace place)
{
  gboolean shown =
      is_broken (chips) ? place < CHIPS_BELOW_BREAK || place >= BREAK_PLACE : place < chips;

  if (!shown)
    return NB_NO_PIECE;
  return place == BREAK_PLACE ? NB_CHIP_BREAK : NB_CHIP + place % 2;
}

/* How many chips high the top of that place is. */
static guint
get_level (NbPlace place)
{
  return place < BREAK_PLACE ? place + 1 : CHIPS_BELOW_BREAK + BREAK_LEVELS + place - BREAK_PLACE;
}

void
nb_heap_art_lay_out (NbLayout *layout)
{
  guint64 chips = nb_term_get_size (&layout->start);
  guint64 room = layout->editing ? chips - chips % EDITING_STEP + EDITING_STEP : chips;
  guint tallest;

  layout->n_places = is_broken (chips) ? N_BROKEN_PLACES : CLAMP (room, 1, MOST_CHIPS_DRAWN);
  tallest = CLAMP (MAX (layout->most_places, layout->n_places), MOST_THICK_CHIPS, MOST_CHIPS_DRAWN);
  layout->pitch =
      (MOST_THICK_CHIPS * FULL_THICKNESS + (tallest - MOST_THICK_CHIPS) * GROWTH) / tallest;
  layout->is_fine = tallest > MOST_EASY_CHIPS;
  layout->width = CHIP_WIDTH + 2 * GROUND_MARGIN;
  layout->height = HALO_MARGIN + nb_stacked_chip.lift + NB_CHIP_TOP_HEIGHT * CHIP_WIDTH
                   + get_level (layout->n_places - 1) * layout->pitch + GROUND_MARGIN;
}

NbRect
nb_heap_art_locate (const NbLayout *layout, NbPlace place)
{
  return (NbRect){ GROUND_MARGIN,
                   layout->height - GROUND_MARGIN - get_level (place) * layout->pitch, CHIP_WIDTH,
                   (place == BREAK_PLACE ? BREAK_LEVELS : 1) * layout->pitch };
}

void
nb_heap_art_fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  NbPiece stuck = nb_term_can_move (remains->terms) ? 0 : NB_PIECE_COVERED;

  for (guint place = 0; place < layout->n_places; place++)
    {
      pieces[place] = get_piece (nb_term_get_size (remains->terms), place);
      pieces[place] |= pieces[place] != NB_NO_PIECE ? stuck : 0;
    }
}

void
nb_heap_art_paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  double rx = layout->width / 2 * brush->unit, ry = 0.36 * rx;

  nb_path_arc (brush->cr, (NbPoint){ rx, layout->height * brush->unit - ry }, rx, ry, 0, 2 * G_PI);
  nb_brush_fill_ground (brush);
}

/* A click takes that chip and all that are above it. */
NbMove
nb_heap_art_read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint64 chips = nb_term_get_size (remains->terms);

  return (NbMove){ 0, chips - get_chip (chips, places[0]) };
}

void
nb_heap_art_edit (NbTerm *heap, NbPlace place)
{
  guint64 chips = nb_term_get_size (heap), chip = get_chip (chips, place);

  nb_term_resize (heap, chip < chips ? chip : chip + 1, NULL);
}

char *
nb_heap_art_describe (const NbRemains *remains)
{
  return nb_describe_chips (nb_term_get_size (remains->terms));
}

char *
nb_heap_art_describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (_ ("Chip %" PRIu64 " from the bottom"),
                          get_chip (nb_term_get_size (remains->terms), place) + 1);
}

char *
nb_heap_art_describe_effect (const NbTerm *heap, guint64 count)
{
  return nb_describe_taking_chips (count);
}

/* The size of the group that a chip is in, with the largest group at the bottom. That is the
 * highest bit in which the chip's index differs from the heap's size. */
guint64
nb_heap_art_get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  guint64 chips = nb_term_get_size (remains->terms);

  if (!nb_term_is_nim_heap (remains->terms) || is_broken (chips) || place >= chips)
    return 0;
  return (guint64) 1 << (g_bit_storage (chips ^ place) - 1);
}

/* The break belongs to every stretch of which it hides a chip. */
gboolean
nb_heap_art_is_subject (const NbLayout *layout,
                        const NbRemains *remains,
                        NbSubject subject,
                        NbPlace place)
{
  guint64 highest = get_chip (nb_term_get_size (remains->terms), place);
  guint64 lowest = place == BREAK_PLACE ? CHIPS_BELOW_BREAK : highest;

  return !subject.is_stretch || (highest >= subject.first && lowest <= subject.last);
}

/* A chip is dull unless a click on it is a move. */
void
nb_heap_art_fill_by_moves (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  nb_heap_art_fill (layout, remains, pieces);
  for (NbPlace place = 0; place < layout->n_places; place++)
    if (pieces[place] != NB_NO_PIECE
        && !nb_term_play (remains->terms, nb_heap_art_read_gesture (remains, &place, 1).code,
                          &(NbOption){ 0 }, NULL))
      pieces[place] |= NB_PIECE_COVERED;
}

const NbArt nb_green_heap_art = { NB_HEAP_ART (0x43BA7C), .fill = nb_heap_art_fill,
                                  .describe = nb_heap_art_describe, .counts = NB_COUNTS_FIXED };
