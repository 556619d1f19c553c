/* A row stands on a lane. A long row winds back and forth, so that neighbours stay side by side. */

#include "draw/nb-layout.h"
#include "games/pins/nb-pins.h"

#define PIN_PITCH 0.8
#define PIN_HEIGHT 1.85
#define HEADROOM 0.9
#define LANE_WIDTH 0.34
#define NAME_HEIGHT 0.6
#define NAMING_STEP 5
#define LINE_PITCH (HEADROOM + PIN_HEIGHT + LANE_WIDTH / 2 + NAME_HEIGHT)
#define END_MARGIN 0.2
#define TURN_MARGIN 0.75
#define TURN_RADIUS 0.5
#define LINK_SIZE 0.56
#define SPARE_PLACES 3
#define MOST_ROWS_LISTED 3
#define WOOD 0xDDB56E

#define PIN 1

static double
get_margin (const NbLayout *layout)
{
  return layout->winds ? TURN_MARGIN : END_MARGIN;
}

static guint
count_pin_places (const NbLayout *layout)
{
  return layout->n_places - layout->n_links;
}

static void
lay_out (NbLayout *layout)
{
  NbTerm longer = layout->start;
  guint lines;

  if (layout->editing)
    nb_term_resize (&longer, longer.state + SPARE_PLACES, NULL);
  layout->n_links = nb_pins_can_split (longer.rules) ? MAX (longer.state, 1) - 1 : 0;
  layout->n_places = MAX (longer.state, 1) + layout->n_links;
  lines = nb_layout_wind (layout, count_pin_places (layout), PIN_PITCH, TURN_MARGIN);
  layout->width = layout->columns * PIN_PITCH + 2 * get_margin (layout);
  layout->height = lines * LINE_PITCH;
}

static NbRect
locate_pin (const NbLayout *layout, NbPlace place)
{
  guint line = place / layout->columns, step = place % layout->columns;
  guint column = line % 2 == 0 ? step : layout->columns - 1 - step;

  return (NbRect){ get_margin (layout) + column * PIN_PITCH, line * LINE_PITCH + HEADROOM,
                   PIN_PITCH, PIN_HEIGHT };
}

/* A link joins the necks of two pins. */
static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  NbRect both;

  if (place < count_pin_places (layout))
    return locate_pin (layout, place);
  place -= count_pin_places (layout);
  both = nb_rect_unite (locate_pin (layout, place), locate_pin (layout, place + 1));
  return nb_rect_around (both.x + both.width / 2, both.y + both.height / 2 - 0.18 * PIN_HEIGHT,
                         LINK_SIZE, LINK_SIZE);
}

static NbPoint
locate_foot (const NbLayout *layout, NbPlace place)
{
  NbRect box = locate (layout, place);

  return (NbPoint){ box.x + box.width / 2, box.y + box.height };
}

/* Pins that no move takes are covered. */
static void
fill_row (const NbTerm *row, NbPiece *pieces)
{
  guint64 code = nb_pins_get_code (row->rules), length = row->state;

  memset (pieces, PIN | NB_PIECE_COVERED, length);
  for (guint take = 1; take <= MIN (length, NB_MAX_OCTAL_DIGITS); take++)
    {

      if (nb_octal_allows (code, take, take < length))
        {
          memset (pieces, PIN, take);
          memset (pieces + length - take, PIN, take);
        }
      if (nb_octal_allows (code, take, 2) && take + 2 <= length)
        memset (pieces + 1, PIN, length - 2);
    }
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint i = 0; i < remains->n_terms; i++)
    {
      fill_row (&remains->terms[i], pieces + remains->origins[i].offset);
      if (layout->n_links > 0 && remains->terms[i].state > 1)
        memset (pieces + count_pin_places (layout) + remains->origins[i].offset, NB_LINK,
                remains->terms[i].state - 1);
    }
}

static void
follow_turn (const NbLayout *layout, cairo_t *cr, guint line)
{
  double y = locate_foot (layout, line * layout->columns).y;
  double side = line % 2 == 0 ? 1 : -1;
  double x = layout->width / 2 + side * (layout->width / 2 - LANE_WIDTH / 2 - TURN_RADIUS);

  nb_path_arc (cr, (NbPoint){ x, y + TURN_RADIUS }, side * TURN_RADIUS, TURN_RADIUS, -G_PI_2, 0);
  nb_path_arc (cr, (NbPoint){ x, y + LINE_PITCH - TURN_RADIUS }, side * TURN_RADIUS, TURN_RADIUS, 0,
               G_PI_2);
}

/* Where the numbers are too long for a pin each, only every fifth is written. */
static void
name_pins (const NbLayout *layout, const NbBrush *brush)
{
  NbRect clip = nb_rect_grow (nb_rect_scale (nb_get_clip (brush->cr), 1 / brush->unit), 2);

  for (guint pin = 1; brush->theme != NULL && pin <= count_pin_places (layout); pin++)
    {
      NbPoint foot = locate_foot (layout, pin - 1);
      g_autofree char *name = g_strdup_printf ("%u", pin);
      gboolean is_tight = PIN_PITCH * brush->unit < 0.8 * NB_SMALLEST_TEXT * (double) strlen (name);

      if (nb_rect_contains (clip, foot.x, foot.y) && (!is_tight || pin % NAMING_STEP == 0))
        nb_brush_name_place (brush,
                             (NbPoint){ foot.x, foot.y + LANE_WIDTH / 2 + 0.6 * NAME_HEIGHT },
                             (is_tight ? 2 : 1) * PIN_PITCH, name);
    }
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  const NbPalette *palette = brush->palette;
  NbColour wood = palette->monochrome ? palette->ground : nb_colour_mix (palette->table, WOOD, 0.5);
  guint last_line = (count_pin_places (layout) - 1) / layout->columns;
  NbPoint start = locate_foot (layout, 0),
          end = locate_foot (layout, count_pin_places (layout) - 1);
  double overrun = PIN_PITCH / 2 + END_MARGIN - LANE_WIDTH / 2;
  cairo_t *cr = brush->cr;
  NbRect clip;

  name_pins (layout, brush);
  cairo_scale (cr, brush->unit, brush->unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, start.x - overrun, start.y);
  for (guint line = 0; line < last_line; line++)
    follow_turn (layout, cr, line);
  cairo_line_to (cr, end.x + (last_line % 2 == 0 ? overrun : -overrun), end.y);
  nb_stroke (cr, wood, LANE_WIDTH);

  clip = nb_rect_grow (nb_get_clip (cr), 1);
  for (guint place = 0; place < count_pin_places (layout) && brush->unit >= 24; place++)
    {
      NbPoint foot = locate_foot (layout, place);

      if (!nb_rect_contains (clip, foot.x, foot.y))
        continue;
      nb_path_arc (cr, foot, 0.27, 0.07, 0, 2 * G_PI);
      nb_fill (cr, nb_colour_mix (wood, NB_BLACK, 0.16));
    }
}

/* A click on a link parts the row there. In a drag it stands for the pin before it. */
static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint n_pins = MAX (remains->start->state, 1), from = places[0] % n_pins,
        to = places[n_places - 1] % n_pins;
  guint first = MIN (from, to), row = nb_remains_find_term (remains, first),
        before = first - remains->origins[row].offset;

  return (NbMove){ row, n_places == 1 && places[0] >= n_pins
                            ? nb_pins_move (before + 1, 0)
                            : nb_pins_move (before, MAX (from, to) - first + 1) };
}

/* The row ends before that pin, or grows up to that place. */
static void
edit (NbTerm *row, NbPlace place)
{
  row->state = place < row->state ? place : place + 1;
}

static char *
describe (const NbRemains *remains)
{
  guint rows[MOST_ROWS_LISTED], n_rows = 0, pins = 0;

  for (const NbTerm *row = remains->terms; row < remains->terms + remains->n_terms; row++)
    {
      pins += row->state;
      if (row->state > 0 && n_rows++ < MOST_ROWS_LISTED)
        rows[n_rows - 1] = row->state;
    }
  if (n_rows == 2)
    return g_strdup_printf (NB_NGETTEXT ("%u and %u pin", "%u and %u pins", pins), rows[0],
                            rows[1]);
  if (n_rows == 3)
    return g_strdup_printf (NB_NGETTEXT ("%u, %u and %u pin", "%u, %u and %u pins", pins), rows[0],
                            rows[1], rows[2]);
  if (n_rows > MOST_ROWS_LISTED)
    return g_strdup_printf (NB_NGETTEXT ("%u pin in %u rows", "%u pins in %u rows", pins), pins,
                            n_rows);
  return g_strdup_printf (NB_NGETTEXT ("%u pin", "%u pins", pins), pins);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (place < count_pin_places (layout) ? _ ("Pin %u")
                                                            : _ ("The link after pin %u"),
                          (guint) place % count_pin_places (layout) + 1);
}

static char *
describe_effect (const NbTerm *row, guint64 move)
{
  guint count = (guint32) move;

  if (count == 0)
    return g_strdup (_ ("Parts the row"));
  return g_strdup_printf (NB_NGETTEXT ("Takes %u pin", "Takes %u pins", count), count);
}

static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint part)
{
  guint first = remains->origins[term].offset, length = remains->terms[term].state;
  NbPoint left = locate_foot (layout, first + (length - 1) / 2);
  NbPoint right = locate_foot (layout, first + length / 2);

  return (NbPoint){ (left.x + right.x) / 2, left.y + LANE_WIDTH / 2 };
}

const NbArt nb_pins_art = {
  .shape = &nb_pin,
  .colour = 0xC01C28,
  .gesture = NB_GESTURE_SPAN,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .locate_part = locate_part,
};
