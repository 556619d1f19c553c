#include "games/common/nb-heap-art.h"

#include "draw/nb-pieces.h"

#define MOST_CHIPS_DRAWN 64
#define TALLEST_COLUMN 8

enum
{
  CHIP = 1,
  PILE
};

static gboolean
overflows (const NbTerm *heap)
{
  return heap->state > MOST_CHIPS_DRAWN;
}

static void
lay_out (NbLayout *layout)
{
  guint64 chips = layout->start.state;
  guint64 room = layout->editing ? chips - chips % TALLEST_COLUMN + TALLEST_COLUMN : chips;
  guint rows;

  layout->n_places = CLAMP (room, 1, MOST_CHIPS_DRAWN);
  layout->columns = (layout->n_places + TALLEST_COLUMN - 1) / TALLEST_COLUMN;
  rows = (layout->n_places + layout->columns - 1) / layout->columns;
  layout->width = layout->columns;
  layout->height = rows;
  layout->n_places += overflows (&layout->start);
}

/* Chips fill the rows from the bottom up. The pile has a place of its own, over theirs. */
static NbRect
locate (const NbLayout *layout, guint place)
{
  guint row = place / layout->columns;

  return place == MOST_CHIPS_DRAWN
             ? (NbRect){ 0, 0, layout->width, layout->height }
             : (NbRect){ place % layout->columns, layout->height - row - 1, 1, 1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  if (overflows (remains->terms))
    pieces[MOST_CHIPS_DRAWN] = PILE;
  else
    memset (pieces, CHIP, remains->terms[0].state);
}

static void
paint_piece (
    const NbLayout *layout, cairo_t *cr, const NbPalette *palette, NbPiece piece, NbRect box)
{
  if (piece == PILE)
    nb_piece_paint (cr, palette, NB_LOOK_PILE, nb_term_game (&layout->start)->art->colour,
                    box.x + box.width / 2, box.y + box.height / 2, box.width / 3);
  else if (piece == CHIP || !overflows (&layout->start))
    nb_chip_paint (layout, cr, palette, piece, box);
}

/* A click takes that chip and all that come after it. */
static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  return (NbMove){ 0, remains->terms[0].state - places[0] };
}

static NbMove
read_count (const NbRemains *remains, guint64 count)
{
  return (NbMove){ 0, count };
}

static void
edit (NbTerm *heap, guint place)
{
  heap->state = place < heap->state ? place : place + 1;
}

static char *
count_chips (guint64 chips)
{
  return g_strdup_printf (NB_NGETTEXT ("%" PRIu64 " chip", "%" PRIu64 " chips", chips), chips);
}

static char *
describe (const NbRemains *remains)
{
  return count_chips (remains->terms[0].state);
}

static char *
describe_place (const NbLayout *layout, guint place, NbPiece piece)
{
  return piece == PILE ? g_strdup (_ ("How many chips to take"))
                       : g_strdup_printf (_ ("Chip %u from the bottom"), place + 1);
}

static char *
describe_effect (const NbTerm *heap, guint64 count)
{
  return nb_describe_taking_chips (count);
}

#define HEAP_ART(chip_colour)                                                                      \
  {                                                                                                \
    .gesture = NB_GESTURE_CLICK, .colour = (chip_colour), .lay_out = lay_out, .locate = locate,    \
    .fill = fill, .paint_piece = paint_piece, .read_gesture = read_gesture,                        \
    .read_count = read_count, .overflows = overflows, .edit = edit, .describe = describe,          \
    .describe_place = describe_place, .describe_effect = describe_effect                           \
  }

const NbArt nb_yellow_heap_art = HEAP_ART (0xF8D568);
const NbArt nb_green_heap_art = HEAP_ART (0x97DDB5);
