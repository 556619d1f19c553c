/* Steps that rise to the right from a floor. Each has places for all the chips that can ever reach
 * it. */

#include "draw/nb-layout.h"
#include "games/stairs/nb-stairs.h"

#include <glib/gi18n.h>

#define CHIP_WIDTH 1.1
#define CHIP_INSET 0.42
#define TREAD 1.7
#define TREAD_DEPTH 0.5
#define RISE 0.72
#define SLANT 0.3 /* How far the back of a tread is seen to the right of its front. */
#define FLOOR 1.6 /* Its width, before the first step. */
#define FLOOR_THICKNESS 0.14
#define FRONT (FLOOR_THICKNESS + RISE + 0.06)
#define HEADROOM 0.75
#define FULL_THICKNESS 0.27
#define MOST_THICK_CHIPS 9
#define MOST_EASY_CHIPS 30
#define SPARE_PLACES 2
#define WOOD 0xD9A866
#define TILE 0x8FA3AD
/* The wood is light in every theme. */
#define NUMBER_COLOUR 0x3D2810

typedef struct
{
  guint step, level;
} Spot;

static NbTallies
count_places (const NbTerm *start, gboolean editing)
{
  NbTallies room = nb_stairs_get_steps (start);

  for (guint step = room.length; step-- > 0;)
    room.counts[step] +=
        editing ? SPARE_PLACES : (step + 1 < room.length ? room.counts[step + 1] : 0);
  room.counts[0] = MAX (room.counts[0], 1);
  return room;
}

static Spot
find_spot (const NbTerm *start, gboolean editing, NbPlace place)
{
  NbTallies room = count_places (start, editing);
  Spot spot = { 0, place };

  while (spot.level >= room.counts[spot.step])
    spot.level -= room.counts[spot.step++];
  return spot;
}

static void
lay_out (NbLayout *layout)
{
  NbTallies room = count_places (&layout->start, layout->editing);
  guint64 tallest = MOST_THICK_CHIPS;
  double top = 0;

  layout->columns = room.length;
  layout->n_places = 0;
  for (guint step = 0; step < room.length; step++)
    tallest = MAX (tallest, room.counts[step]);
  layout->pitch = FULL_THICKNESS * (2 + (double) MOST_THICK_CHIPS / (double) tallest) / 3
                  * MIN (1, MOST_EASY_CHIPS / (double) tallest);
  layout->is_fine = tallest > MOST_EASY_CHIPS;
  for (guint step = 0; step < room.length; step++)
    {
      layout->n_places += room.counts[step];
      top = MAX (top, step * RISE + (double) room.counts[step] * layout->pitch);
    }
  layout->width = FLOOR + room.length * TREAD + SLANT;
  layout->height = HEADROOM + top + FRONT;
}

/* The left end of a step's front. */
static double
get_edge (guint step)
{
  return FLOOR + step * TREAD;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  Spot spot = find_spot (&layout->start, layout->editing, place);

  return (NbRect){ get_edge (spot.step) + CHIP_INSET,
                   layout->height - FRONT - spot.step * RISE - (spot.level + 1) * layout->pitch,
                   CHIP_WIDTH, layout->pitch };
}

static NbRect
locate_exit (const NbLayout *layout, guint level)
{
  return (NbRect){ CHIP_INSET - 0.1, layout->height - FRONT + RISE - (level + 1) * layout->pitch,
                   CHIP_WIDTH, layout->pitch };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  NbTallies room = count_places (&layout->start, layout->editing),
            chips = nb_stairs_get_steps (remains->terms);

  for (guint step = 0; step < room.length; pieces += room.counts[step++])
    for (guint level = 0; level < chips.counts[step]; level++)
      pieces[level] = NB_CHIP + level % 2;
}

/* The front edge of that step's tread. */
static double
get_level (const NbLayout *layout, guint step)
{
  return layout->height - FLOOR_THICKNESS - (step + 1) * RISE;
}

static NbPoint
locate_number (const NbLayout *layout, guint step, double unit)
{
  return (NbPoint){ (get_edge (step) + TREAD / 2) * unit,
                    (get_level (layout, step) + 0.42) * unit };
}

static void
paint_number (const NbLayout *layout, const NbBrush *brush, guint step, NbColour colour)
{
  g_autofree char *text = g_strdup_printf ("%u", step + 1);
  NbPoint at = locate_number (layout, step, brush->unit);

  if (brush->theme != NULL)
    nb_number_paint (brush->cr, brush->theme, at.x, at.y, brush->unit,
                     (NbLabel){ text, colour, MAX (0.36 * brush->unit, NB_SMALLEST_TEXT), TRUE });
}

/* A face that runs back from the line between two points of the front. */
static void
path_receding (cairo_t *cr, NbPoint from, NbPoint to)
{
  nb_path_line (cr, from.x, from.y, to.x, to.y);
  cairo_line_to (cr, to.x + SLANT, to.y - TREAD_DEPTH);
  cairo_line_to (cr, from.x + SLANT, from.y - TREAD_DEPTH);
  cairo_close_path (cr);
}

static void
fill_face (const NbBrush *brush, NbColour material, NbColour light, double share)
{
  NbColour colour = brush->palette->monochrome ? brush->palette->ground : material;

  nb_set_colour (brush->cr, nb_colour_mix (colour, light, share), 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, brush->palette->outlined ? NB_BLACK : nb_colour_mix (colour, NB_BLACK, 0.4),
             nb_brush_get_line_width (brush) / brush->unit);
}

static void
paint_floor (const NbLayout *layout, const NbBrush *brush)
{
  const guint n_tiles = 3;
  double y = layout->height - FLOOR_THICKNESS, tile = (FLOOR + SLANT) / n_tiles;

  for (guint i = 0; i < n_tiles; i++)
    {
      path_receding (brush->cr, (NbPoint){ i * tile, y }, (NbPoint){ (i + 1) * tile, y });
      fill_face (brush, TILE, NB_WHITE, i % 2 == 0 ? 0.6 : 0.25);
    }
  cairo_rectangle (brush->cr, 0, y, get_edge (layout->columns), FLOOR_THICKNESS);
  fill_face (brush, TILE, NB_BLACK, 0.1);
}

/* From the floor up, so that each step hides a corner of the one before. */
static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  double foot = layout->height - FLOOR_THICKNESS, end = get_edge (layout->columns);
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_scale (cr, brush->unit, brush->unit);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_floor (layout, brush);
  for (guint step = 0; step < layout->columns; step++)
    {
      NbPoint nose = { get_edge (step), get_level (layout, step) };

      cairo_rectangle (cr, nose.x, nose.y, end - nose.x, RISE);
      fill_face (brush, WOOD, NB_WHITE, 0.08);
      path_receding (cr, nose, (NbPoint){ nose.x + TREAD, nose.y });
      fill_face (brush, WOOD, NB_WHITE, 0.5);
    }
  for (guint step = 0; step < layout->columns; step++)
    {
      cairo_rectangle (cr, get_edge (step) - 0.08, get_level (layout, step), TREAD + 0.08, 0.11);
      fill_face (brush, WOOD, NB_BLACK, 0.25);
    }
  path_receding (cr, (NbPoint){ end, foot + FLOOR_THICKNESS },
                 (NbPoint){ end, get_level (layout, layout->columns - 1) });
  fill_face (brush, WOOD, NB_BLACK, 0.22);
  cairo_restore (cr);
  for (guint step = 0; step < layout->columns; step++)
    paint_number (layout, brush, step, NUMBER_COLOUR);
}

/* A stretch runs over steps. */
static gboolean
is_subject (const NbLayout *layout, const NbRemains *remains, NbSubject subject, NbPlace place)
{
  guint step = find_spot (&layout->start, layout->editing, place).step;

  return !subject.is_stretch || (step >= subject.first && step <= subject.last);
}

/* Marks the odd steps, which are the only ones that decide who wins. */
static void
paint_strategy (const NbLayout *layout,
                const NbRemains *remains,
                const NbAim *aim,
                const NbBrush *brush)
{
  for (guint step = 0; step < layout->columns; step += 2)
    {
      NbPoint at = locate_number (layout, step, brush->unit);

      nb_path_circle (brush->cr, at.x, at.y, 0.26 * brush->unit);
      nb_fill (brush->cr, brush->palette->accent);
      paint_number (layout, brush, step, brush->palette->card);
    }
}

/* A click moves that chip and all that are above it. */
static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  Spot spot = find_spot (remains->start, FALSE, places[0]);

  return (
      NbMove){ 0, nb_counted_move (spot.step, nb_stairs_get_steps (remains->terms).counts[spot.step]
                                                  - spot.level) };
}

static GStrv
list_ways (const NbTerm *start)
{
  guint n_steps = nb_stairs_get_steps (start).length;
  GStrv ways = g_new0 (char *, n_steps + 1);

  for (guint step = 0; step < n_steps; step++)
    ways[step] = g_strdup_printf (_ ("From Step %u"), step + 1);
  return ways;
}

/* On the next step down, or from the lowest anywhere on the floor. */
static gboolean
can_drop (const NbLayout *layout, NbPlace place, NbPoint point)
{
  guint step = find_spot (&layout->start, FALSE, place).step;

  return point.x < get_edge (step) + SLANT / 2 && (step == 0 || point.x >= get_edge (step - 1));
}

static void
edit (NbTerm *stairs, NbPlace place)
{
  Spot spot = find_spot (stairs, TRUE, place);
  NbTallies chips = nb_stairs_get_steps (stairs);

  chips.counts[spot.step] = spot.level + (spot.level >= chips.counts[spot.step]);
  nb_stairs_set_steps (stairs, &chips, NULL);
}

static char *
describe (const NbRemains *remains)
{
  NbTallies chips = nb_stairs_get_steps (remains->terms);
  g_autofree char *list = nb_tallies_join (&chips, ", ");

  return g_strdup_printf (
      NB_NGETTEXT ("%s chip", "%s chips", chips.length > 1 ? 2 : chips.counts[0]), list);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  Spot spot = find_spot (&layout->start, layout->editing, place);

  return g_strdup_printf (_ ("Step %u, chip %u from the bottom"), spot.step + 1, spot.level + 1);
}

static char *
describe_effect (const NbTerm *stairs, guint64 move)
{
  guint count = (guint32) move;

  return move >> 32 == 0
             ? nb_describe_taking_chips (count)
             : g_strdup_printf (NB_NGETTEXT ("Moves %u chip down", "Moves %u chips down", count),
                                count);
}

const NbArt nb_stairs_art = {
  .shape = &nb_stacked_chip,
  .colour = 0xE8655A,
  .gesture = NB_GESTURE_CARRY,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .counts = NB_COUNTS_CHANGING,
  .list_ways = list_ways,
  .can_drop = can_drop,
  .locate_exit = locate_exit,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .is_subject = is_subject,
  .paint_strategy = paint_strategy,
  .strategy_legend =
      N_ ("The marked steps of a staircase are Nim heaps. The others do not matter."),
};
