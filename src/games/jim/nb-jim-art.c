#include "draw/nb-pieces.h"
#include "games/jim/nb-jim.h"

#define LONGEST_LINE 12
#define WRAPPED_LINE 8
#define DISK_PITCH 1.12
/* A disk, with its place value and the ghost of a winning row below it. */
#define LINE_HEIGHT 1.9

enum
{
  EMPTY = 1,
  SOLID
};

static guint64
get_bit (const NbTerm *row, guint place)
{
  return (guint64) 1 << (nb_jim_get_length (row) - 1 - place);
}

static void
lay_out (NbLayout *layout)
{
  guint lines;

  layout->n_places = nb_jim_get_length (&layout->start);
  layout->columns = layout->n_places > LONGEST_LINE ? WRAPPED_LINE : layout->n_places;
  lines = (layout->n_places + layout->columns - 1) / layout->columns;
  layout->width = layout->columns * DISK_PITCH;
  layout->height = lines * LINE_HEIGHT;
}

static NbRect
locate (const NbLayout *layout, guint place)
{
  guint line = place / layout->columns;

  return nb_rect_around ((place % layout->columns + 0.5) * DISK_PITCH, line * LINE_HEIGHT + 0.5, 1,
                         1);
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint place = 0; place < layout->n_places; place++)
    pieces[place] = remains->terms[0].state & get_bit (remains->terms, place) ? SOLID : EMPTY;
}

static void
paint_piece (
    const NbLayout *layout, cairo_t *cr, const NbPalette *palette, NbPiece piece, NbRect box)
{
  nb_piece_paint (cr, palette, piece == SOLID ? NB_LOOK_SOLID_DISK : NB_LOOK_EMPTY_DISK, 0,
                  box.x + box.width / 2, box.y + box.height / 2, box.width);
}

static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  NbMove move = { 0 };

  for (guint i = 0; i < n_places; i++)
    move.code |= get_bit (remains->terms, places[i]);
  return move;
}

static void
edit (NbTerm *row, guint place)
{
  row->state ^= get_bit (row, place);
}

static char *
describe (const NbRemains *remains)
{
  const NbTerm *row = remains->terms;
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < nb_jim_get_length (row); place++)
    g_string_append (g_string_append (text, place > 0 ? ", " : ""),
                     row->state & get_bit (row, place) ? C_ ("disk", "solid")
                                                       : C_ ("disk", "empty"));
  return g_string_free (text, FALSE);
}

static char *
describe_place (const NbLayout *layout, guint place, NbPiece piece)
{
  return g_strdup_printf (piece == SOLID ? _ ("Disk %u, solid") : _ ("Disk %u, empty"), place + 1);
}

static char *
describe_effect (const NbTerm *row, guint64 move)
{
  int flips = __builtin_popcountll (move);

  return g_strdup_printf (NB_NGETTEXT ("Flips %d disk", "Flips %d disks", flips), flips);
}

static guint64
get_place_value (const NbLayout *layout, guint place)
{
  return get_bit (&layout->start, place);
}

const NbArt nb_jim_art = {
  .gesture = NB_GESTURE_PICKS,
  .lines_up = TRUE,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_piece = paint_piece,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .get_place_value = get_place_value,
};
