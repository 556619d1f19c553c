/* A row lies in a tray. */

#include "draw/nb-layout.h"
#include "games/jim/nb-jim.h"

#define DISK_PITCH 1.04
#define TRAY_MARGIN 0.09
#define ROW_HEIGHT 1.3
#define LINE_PITCH 1.5
/* Beside the trays of a row that winds. */
#define THREAD_MARGIN 0.4

static guint64
get_bit (const NbTerm *row, NbPlace place)
{
  return (guint64) 1 << (nb_jim_get_length (row) - 1 - place);
}

/* A short row leaves the first slots of the longest one empty. */
static guint
get_slot (const NbLayout *layout, NbPlace place)
{
  return place + MAX (layout->most_places, layout->n_places) - layout->n_places;
}

static guint
get_line (const NbLayout *layout, NbPlace place)
{
  return get_slot (layout, place) / layout->columns - get_slot (layout, 0) / layout->columns;
}

static double
get_margin (const NbLayout *layout)
{
  return TRAY_MARGIN + (layout->winds ? THREAD_MARGIN : 0);
}

static void
lay_out (NbLayout *layout)
{
  layout->n_places = nb_jim_get_length (&layout->start);
  nb_layout_wind (layout, get_slot (layout, layout->n_places), DISK_PITCH,
                  TRAY_MARGIN + THREAD_MARGIN);
  layout->width = layout->columns * DISK_PITCH + 2 * get_margin (layout);
  layout->height = get_line (layout, layout->n_places - 1) * LINE_PITCH
                   + (layout->winds ? LINE_PITCH : ROW_HEIGHT);
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  return nb_rect_around (get_margin (layout)
                             + (get_slot (layout, place) % layout->columns + 0.5) * DISK_PITCH,
                         get_line (layout, place) * LINE_PITCH + ROW_HEIGHT / 2, 1, 1);
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint place = 0; place < layout->n_places; place++)
    pieces[place] =
        remains->terms[0].state & get_bit (remains->terms, place) ? NB_DISK_SOLID : NB_DISK_EMPTY;
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_layout_paint_tray (layout, brush, LINE_PITCH);
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  NbMove move = { 0 };

  for (guint i = 0; i < n_places; i++)
    move.code |= get_bit (remains->terms, places[i]);
  return move;
}

static void
edit (NbTerm *row, NbPlace place)
{
  row->state ^= get_bit (row, place);
}

static char *
describe (const NbRemains *remains)
{
  guint disks = nb_jim_get_length (remains->terms);

  return g_strdup_printf (NB_NGETTEXT ("%u disk", "%u disks", disks), disks);
}

static char *
describe_fully (const NbRemains *remains)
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
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (remains->terms[0].state & get_bit (remains->terms, place)
                              ? _ ("Disk %u, solid")
                              : _ ("Disk %u, empty"),
                          (guint) place + 1);
}

static char *
describe_effect (const NbTerm *row, guint64 move)
{
  int flips = __builtin_popcountll (move);

  return g_strdup_printf (NB_NGETTEXT ("Flips %d disk", "Flips %d disks", flips), flips);
}

static guint64
get_place_value (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return get_bit (&layout->start, place);
}

const NbArt nb_jim_art = {
  .shape = &nb_disk,
  .gesture = NB_GESTURE_PICKS,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_fully = describe_fully,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .get_place_value = get_place_value,
};
