/* Steps that rise to the right. Each has places for all the chips that can ever reach it. */

#include "draw/nb-layout.h"
#include "games/stairs/nb-stairs.h"

#include <glib/gi18n.h>

#define CHIP_WIDTH 1.1
#define TREAD 1.7
#define TREAD_DEPTH 0.5
#define RISE 0.5
#define FRONT 0.62
#define HEADROOM 0.75
#define FULL_THICKNESS 0.27
#define MOST_THICK_CHIPS 9
#define MOST_EASY_CHIPS 30
#define SPARE_PLACES 2
#define STONE 0xC8B79E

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
  layout->width = room.length * TREAD;
  layout->height = HEADROOM + top + FRONT;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  Spot spot = find_spot (&layout->start, layout->editing, place);

  return (NbRect){ spot.step * TREAD + 0.16,
                   layout->height - FRONT - spot.step * RISE - (spot.level + 1) * layout->pitch,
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

/* The face of that step, below its tread. */
static NbRect
locate_front (const NbLayout *layout, guint step, double unit)
{
  double height = FRONT - 0.08 + step * RISE;

  return (NbRect){ step * TREAD * unit, (layout->height - height) * unit, TREAD * unit,
                   height * unit };
}

static void
paint_number (const NbLayout *layout, const NbBrush *brush, guint step, NbColour colour)
{
  g_autofree char *text = g_strdup_printf ("%u", step + 1);

  if (brush->theme != NULL)
    nb_number_paint (brush->cr, brush->theme, (step + 0.42) * TREAD * brush->unit,
                     locate_front (layout, step, brush->unit).y + 0.27 * brush->unit, brush->unit,
                     (NbLabel){ text, colour, MAX (0.36 * brush->unit, NB_SMALLEST_TEXT), TRUE });
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  NbColour stone = brush->palette->monochrome ? brush->palette->ground
                                              : nb_colour_mix (brush->palette->table, STONE, 0.6);

  for (guint step = 0; step < layout->columns; step++)
    {
      NbRect front = locate_front (layout, step, brush->unit);

      cairo_rectangle (brush->cr, front.x, front.y - TREAD_DEPTH * brush->unit, front.width,
                       TREAD_DEPTH * brush->unit + 1);
      nb_fill (brush->cr, nb_colour_mix (stone, NB_WHITE, 0.25));
      cairo_rectangle (brush->cr, front.x, front.y, front.width + (step + 1 < layout->columns),
                       front.height);
      nb_fill (brush->cr, nb_colour_mix (stone, NB_BLACK, 0.1));
      paint_number (layout, brush, step, brush->palette->ink);
    }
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
      nb_path_circle (brush->cr, (step + 0.42) * TREAD * brush->unit,
                      locate_front (layout, step, brush->unit).y + 0.27 * brush->unit,
                      0.24 * brush->unit);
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

/* On the next step down, or from the lowest anywhere before the staircase. */
static gboolean
can_drop (const NbLayout *layout, NbPlace place, NbPoint point)
{
  guint step = find_spot (&layout->start, FALSE, place).step;

  return point.x < step * TREAD && (step == 0 || point.x >= (step - 1) * TREAD);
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
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .is_subject = is_subject,
  .paint_strategy = paint_strategy,
  .strategy_legend =
      N_ ("The marked steps of a staircase are Nim heaps. The others do not matter."),
};
