#include "draw/nb-pieces.h"
#include "games/pins/nb-pins.h"

#include <math.h>

#define LONGEST_LINE 14
#define WRAPPED_LINE 10
#define LINE_HEIGHT 1.3

#define PIN 1

static void
lay_out (NbLayout *layout)
{
  guint lines;

  layout->n_places = MAX (layout->start.state, 1);
  layout->columns = layout->n_places <= LONGEST_LINE
                        ? layout->n_places
                        : MAX (WRAPPED_LINE, (guint) ceil (sqrt (layout->n_places) * LINE_HEIGHT));
  lines = (layout->n_places + layout->columns - 1) / layout->columns;
  layout->width = layout->columns;
  layout->height = (lines - 1) * LINE_HEIGHT + 1;
}

static NbRect
locate (const NbLayout *layout, guint place)
{
  guint line = place / layout->columns;

  return (NbRect){ place % layout->columns, line * LINE_HEIGHT, 1, 1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint i = 0; i < remains->n_terms; i++)
    memset (pieces + remains->origins[i].offset, PIN, remains->terms[i].state);
}

static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  guint row = nb_remains_find_term (remains, places[0]);

  return (NbMove){ row, nb_pins_move (places[0] - remains->origins[row].offset,
                                      places[n_places - 1] - places[0] + 1) };
}

/* The row ends before that pin, or grows up to that place. */
static void
edit (NbTerm *row, guint place)
{
  row->state = place < row->state ? place : place + 1;
}

static char *
describe (const NbRemains *remains)
{
  guint pins = 0;

  for (guint i = 0; i < remains->n_terms; i++)
    pins += remains->terms[i].state;
  return g_strdup_printf (NB_NGETTEXT ("%u pin", "%u pins", pins), pins);
}

static char *
describe_place (const NbLayout *layout, guint place, NbPiece piece)
{
  return g_strdup_printf (_ ("Pin %u"), place + 1);
}

static char *
describe_effect (const NbTerm *row, guint64 move)
{
  guint count = (guint32) move;

  return g_strdup_printf (NB_NGETTEXT ("Takes %u pin", "Takes %u pins", count), count);
}

const NbArt nb_pins_art = {
  .gesture = NB_GESTURE_SPAN,
  .colour = 0xB7CDF5,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_piece = nb_chip_paint,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
};
