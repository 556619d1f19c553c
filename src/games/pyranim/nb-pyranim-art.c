/* Places count along each tier, from the base up. */

#include "draw/nb-layout.h"
#include "games/pyranim/nb-pairing.h"
#include "games/pyranim/nb-pyranim.h"

#define TIER_HEIGHT 0.866
#define MARGIN 0.2
#define SHELF_HEIGHT 0.2
/* Chips are light in every theme. */
#define MARK_COLOUR 0x241F31
#define BROKEN_COLOUR 0xA51D2D

typedef struct
{
  guint tier, chip;
} Place;

static Place
find_place (const NbTerm *pyramid, guint index)
{
  Place place = { 0, index };

  for (guint width = nb_dyck_tiers (pyramid->state); place.chip >= width; place.chip -= width--)
    place.tier++;
  return place;
}

static void
lay_out (NbLayout *layout)
{
  guint tiers = nb_dyck_tiers (layout->start.state);

  layout->n_places = tiers * (tiers + 1) / 2;
  layout->width = tiers + 2 * MARGIN;
  layout->height = MARGIN + (tiers - 1) * TIER_HEIGHT + 1 + SHELF_HEIGHT;
}

static NbRect
locate (const NbLayout *layout, NbPlace index)
{
  Place place = find_place (&layout->start, index);

  return (NbRect){ MARGIN + place.chip + place.tier / 2.0,
                   MARGIN + (nb_dyck_tiers (layout->start.state) - 1 - place.tier) * TIER_HEIGHT, 1,
                   1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  guint64 word = remains->terms[0].state;
  guint tiers = nb_dyck_tiers (word);

  for (guint tier = 0; tier < tiers; tier++)
    for (guint chip = 0; tier + chip < tiers; chip++, pieces++)
      if (nb_dyck_has_chip (word, tier, chip))
        *pieces = nb_dyck_is_covered (word, tier, chip) ? NB_CHIP | NB_PIECE_COVERED : NB_CHIP;
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  double height = (SHELF_HEIGHT + 0.02) * brush->unit;

  nb_path_rounded (
      brush->cr,
      (NbRect){ 0, layout->height * brush->unit - height, layout->width * brush->unit, height },
      height);
  nb_brush_fill_ground (brush);
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  Place place = find_place (remains->terms, places[0]);

  return (NbMove){ 0, nb_pyranim_move (place.tier, place.chip) };
}

static void
edit (NbTerm *pyramid, NbPlace index)
{
  Place place = find_place (pyramid, index);

  pyramid->state = nb_dyck_has_chip (pyramid->state, place.tier, place.chip)
                       ? nb_dyck_remove_chip (pyramid->state, place.tier, place.chip)
                       : nb_dyck_add_chip (pyramid->state, place.tier, place.chip);
}

static char *
describe (const NbRemains *remains)
{
  guint chips = nb_dyck_count_chips (remains->terms[0].state);
  guint tiers = nb_dyck_tiers (remains->terms[0].state);

  return chips == tiers * (tiers + 1) / 2 && tiers > 1
             ? g_strdup_printf (NB_NGETTEXT ("%u tier", "%u tiers", tiers), tiers)
             : nb_describe_chips (chips);
}

static char *
describe_fully (const NbRemains *remains)
{
  guint64 word = remains->terms[0].state;
  guint chips = nb_dyck_count_chips (word);

  return g_strdup_printf (
      NB_NGETTEXT ("%u chip on a base of %u", "%u chips on a base of %u", chips), chips,
      nb_dyck_tiers (word));
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace index)
{
  Place place = find_place (&layout->start, index);

  return g_strdup_printf (_ ("Place %u of tier %u from the bottom"), place.chip + 1,
                          place.tier + 1);
}

static char *
describe_effect (const NbTerm *pyramid, guint64 move)
{
  guint64 after = nb_dyck_remove_chip (pyramid->state, move >> 32, (guint32) move);

  return nb_describe_taking_chips (nb_dyck_count_chips (pyramid->state)
                                   - nb_dyck_count_chips (after));
}

/* A stack ends at each base chip that holds up nothing to its right. */
static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint part)
{
  const NbTerm *pyramid = &remains->terms[term];

  for (guint chip = 0, first = 0; chip < nb_dyck_tiers (pyramid->state); chip++)
    {
      if (nb_dyck_has_chip (pyramid->state, 1, chip))
        continue;
      if (nb_dyck_has_chip (pyramid->state, 0, chip) && part-- == 0)
        return (NbPoint){ MARGIN + (first + chip + 1) / 2.0, layout->height };
      first = chip + 1;
    }
  g_return_val_if_reached ((NbPoint){ 0 });
}

/* The Dyck path. It passes through the centres of the places around each outer chip. */
static gboolean
locate_path (const NbLayout *layout, const NbTerm *pyramid, guint step, NbPoint *point)
{
  guint64 word = pyramid->state;

  if (step > nb_dyck_length (word))
    return FALSE;
  point->x = MARGIN + (step - 1.0) / 2;
  point->y =
      MARGIN + ((int) nb_dyck_tiers (word) - nb_dyck_height (word, step)) * TIER_HEIGHT + 0.5;
  return TRUE;
}

static void
paint_broken (cairo_t *cr, NbPoint at)
{
  nb_path_line (cr, at.x, at.y - 0.2, at.x, at.y + 0.04);
  nb_path_line (cr, at.x, at.y + 0.21, at.x, at.y + 0.21);
  nb_stroke (cr, BROKEN_COLOUR, 0.12);
}

static void
paint_summit (cairo_t *cr, NbPoint at)
{
  nb_path_line (cr, at.x, at.y - 0.22, at.x + 0.2, at.y + 0.14);
  cairo_line_to (cr, at.x - 0.2, at.y + 0.14);
  nb_fill (cr, MARK_COLOUR);
}

/* A chip is in the same stack as the base chip at its lower left. */
static gboolean
is_subject (const NbLayout *layout, const NbRemains *remains, NbSubject subject, NbPlace index)
{
  guint64 word = remains->terms[0].state;
  guint stack = 0, own = find_place (&layout->start, index).chip;

  for (guint chip = 0; chip < own; chip++)
    stack += nb_dyck_has_chip (word, 0, chip) && !nb_dyck_has_chip (word, 1, chip);
  return stack == subject.part;
}

static void
paint_strategy (const NbLayout *layout,
                const NbRemains *remains,
                const NbAim *aim,
                const NbBrush *brush)
{
  NbPairing pairing = nb_pairing_find (remains->terms[0].state);
  cairo_t *cr = brush->cr;

  cairo_scale (cr, brush->unit, brush->unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint index = 0; index < layout->n_places; index++)
    {
      Place place = find_place (&layout->start, index);
      NbPoint at = nb_rect_get_middle (locate (layout, index));

      if (pairing.broken[place.tier] >> place.chip & 1)
        paint_broken (cr, at);
      if (pairing.summits[place.tier] >> place.chip & 1)
        paint_summit (cr, at);
      if (pairing.pairs[place.tier] >> place.chip & 1)
        {
          nb_path_line (cr, at.x, at.y, at.x + 1, at.y);
          nb_stroke (cr, MARK_COLOUR, 0.16);
        }
    }
}

const NbArt nb_pyranim_art = {
  .shape = &nb_round_chip,
  .colour = 0xF59C88,
  .gesture = NB_GESTURE_CLICK,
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
  .locate_part = locate_part,
  .is_subject = is_subject,
  .paint_strategy = paint_strategy,
  .strategy_legend = N_ (
      "A bar joins two partners on an even tier, and “!” marks a chip that has none. Pairs are counted from whichever end leaves fewer chips alone. A summit (▲) is a chip on an odd tier with nothing on it."),
  .locate_path = locate_path,
};
