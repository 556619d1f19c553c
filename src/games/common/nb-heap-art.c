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
get_chip (guint64 chips, guint place)
{
  return place < BREAK_PLACE ? place : chips - (N_BROKEN_PLACES - place);
}

static NbPiece
get_piece (guint64 chips, guint place)
{
  gboolean shown =
      is_broken (chips) ? place < CHIPS_BELOW_BREAK || place >= BREAK_PLACE : place < chips;

  if (!shown)
    return NB_NO_PIECE;
  return place == BREAK_PLACE ? NB_CHIP_BREAK : NB_CHIP + place % 2;
}

/* How many chips high the top of that place is. */
static guint
get_level (guint place)
{
  return place < BREAK_PLACE ? place + 1 : CHIPS_BELOW_BREAK + BREAK_LEVELS + place - BREAK_PLACE;
}

static void
lay_out (NbLayout *layout)
{
  guint64 chips = layout->start.state;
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

static NbRect
locate (const NbLayout *layout, guint place)
{
  return (NbRect){ GROUND_MARGIN,
                   layout->height - GROUND_MARGIN - get_level (place) * layout->pitch, CHIP_WIDTH,
                   (place == BREAK_PLACE ? BREAK_LEVELS : 1) * layout->pitch };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  NbPiece stuck = nb_term_can_move (remains->terms) ? 0 : NB_PIECE_COVERED;

  for (guint place = 0; place < layout->n_places; place++)
    {
      pieces[place] = get_piece (remains->terms[0].state, place);
      pieces[place] |= pieces[place] != NB_NO_PIECE ? stuck : 0;
    }
}

static void
paint_ground (const NbLayout *layout, const NbBrush *brush)
{
  double rx = layout->width / 2 * brush->unit, ry = 0.36 * rx;

  nb_path_arc (brush->cr, (NbPoint){ rx, layout->height * brush->unit - ry }, rx, ry, 0, 2 * G_PI);
  nb_brush_fill_ground (brush);
}

static gboolean
list_hidden_changes (const NbRemains *before, const NbRemains *after, GArray *changes)
{
  guint64 chips = before->terms[0].state;

  if (!is_broken (chips))
    return FALSE;
  for (guint place = 0; place < N_BROKEN_PLACES; place++)
    if (get_piece (chips, place) != NB_NO_PIECE && get_chip (chips, place) >= after->terms[0].state)
      g_array_append_vals (changes, &(NbChange){ place, get_piece (chips, place), NB_NO_PIECE }, 1);
  return TRUE;
}

/* A click takes that chip and all that are above it. */
static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  guint64 chips = remains->terms[0].state;

  return (NbMove){ 0, chips - get_chip (chips, places[0]) };
}

static NbMove
read_count (const NbRemains *remains, guint64 count)
{
  return (NbMove){ 0, count };
}

static void
edit (NbTerm *heap, guint place)
{
  guint64 chip = get_chip (heap->state, place);

  heap->state = chip < heap->state ? chip : chip + 1;
}

static char *
describe (const NbRemains *remains)
{
  return nb_describe_chips (remains->terms[0].state);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, guint place)
{
  return g_strdup_printf (_ ("Chip %" PRIu64 " from the bottom"),
                          get_chip (remains->terms[0].state, place) + 1);
}

static char *
describe_effect (const NbTerm *heap, guint64 count)
{
  return nb_describe_taking_chips (count);
}

/* The largest group is at the bottom. A chip is in that of the highest bit in which its number
 * differs from the heap's. */
static guint64
get_place_value (const NbLayout *layout, const NbRemains *remains, guint place)
{
  guint64 chips = remains->terms[0].state;

  if (!nb_term_theory (remains->terms)->is_nim_heap || is_broken (chips) || place >= chips)
    return 0;
  return (guint64) 1 << (g_bit_storage (chips ^ place) - 1);
}

#define HEAP_ART(chip_colour)                                                                      \
  {                                                                                                \
    .shape = &nb_stacked_chip, .colour = (chip_colour), .gesture = NB_GESTURE_CLICK,               \
    .lay_out = lay_out, .locate = locate, .fill = fill, .paint_ground = paint_ground,              \
    .read_gesture = read_gesture, .read_count = read_count, .edit = edit, .describe = describe,    \
    .describe_place = describe_place, .describe_effect = describe_effect,                          \
    .list_hidden_changes = list_hidden_changes, .get_place_value = get_place_value                 \
  }

const NbArt nb_yellow_heap_art = HEAP_ART (0xEDB621);
const NbArt nb_green_heap_art = HEAP_ART (0x43BA7C);
