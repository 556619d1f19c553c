/* Places count along each tier, from the base up. */

#include "draw/nb-pieces.h"
#include "games/pyranim/nb-pyranim.h"

#define TIER_HEIGHT 0.88
/* Below the base, for the nimbers of separate stacks. */
#define FOOT_HEIGHT 0.45

#define CHIP 1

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
  layout->width = tiers;
  layout->height = (tiers - 1) * TIER_HEIGHT + 1 + FOOT_HEIGHT;
}

static NbRect
locate (const NbLayout *layout, guint index)
{
  Place place = find_place (&layout->start, index);

  return (NbRect){ place.chip + place.tier / 2.0,
                   (nb_dyck_tiers (layout->start.state) - 1 - place.tier) * TIER_HEIGHT, 1, 1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  guint64 word = remains->terms[0].state;
  guint tiers = nb_dyck_tiers (word);

  for (guint tier = 0; tier < tiers; tier++)
    for (guint chip = 0; tier + chip < tiers; chip++, pieces++)
      if (nb_dyck_has_chip (word, tier, chip))
        *pieces = nb_dyck_is_covered (word, tier, chip) ? CHIP | NB_PIECE_COVERED : CHIP;
}

static NbMove
read_gesture (const NbRemains *remains, const guint *places, guint n_places)
{
  Place place = find_place (remains->terms, places[0]);

  return (NbMove){ 0, nb_pyranim_move (place.tier, place.chip) };
}

static void
edit (NbTerm *pyramid, guint index)
{
  Place place = find_place (pyramid, index);

  pyramid->state = nb_dyck_has_chip (pyramid->state, place.tier, place.chip)
                       ? nb_dyck_remove_chip (pyramid->state, place.tier, place.chip)
                       : nb_dyck_add_chip (pyramid->state, place.tier, place.chip);
}

static char *
describe (const NbRemains *remains)
{
  guint64 word = remains->terms[0].state;
  guint chips = nb_dyck_count_chips (word);

  return g_strdup_printf (
      NB_NGETTEXT ("%u chip on a base of %u", "%u chips on a base of %u", chips), chips,
      nb_dyck_tiers (word));
}

static char *
describe_place (const NbLayout *layout, guint index, NbPiece piece)
{
  Place place = find_place (&layout->start, index);

  return g_strdup_printf (_ ("Chip %u of tier %u"), place.chip + 1, place.tier + 1);
}

static char *
describe_effect (const NbTerm *pyramid, guint64 move)
{
  guint64 after = nb_dyck_remove_chip (pyramid->state, move >> 32, (guint32) move);

  return nb_describe_taking_chips (nb_dyck_count_chips (pyramid->state)
                                   - nb_dyck_count_chips (after));
}

/* A stack ends at each base chip that holds up nothing to its right. */
static double
locate_part (const NbLayout *layout, const NbTerm *pyramid, guint part)
{
  for (guint chip = 0, first = 0; chip < nb_dyck_tiers (pyramid->state); chip++)
    {
      if (nb_dyck_has_chip (pyramid->state, 1, chip))
        continue;
      if (nb_dyck_has_chip (pyramid->state, 0, chip) && part-- == 0)
        return (first + chip + 1) / 2.0;
      first = chip + 1;
    }
  g_return_val_if_reached (0);
}

/* The Dyck path. It passes through the centres of the places around each outer chip. */
static gboolean
locate_path (const NbLayout *layout, const NbTerm *pyramid, guint step, double *x, double *y)
{
  guint64 word = pyramid->state;

  if (step > nb_dyck_length (word))
    return FALSE;
  *x = (step - 1.0) / 2;
  *y = ((int) nb_dyck_tiers (word) - nb_dyck_height (word, step)) * TIER_HEIGHT + 0.5;
  return TRUE;
}

const NbArt nb_pyranim_art = {
  .gesture = NB_GESTURE_CLICK,
  .colour = 0xF8B0A0,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_piece = nb_chip_paint,
  .read_gesture = read_gesture,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .locate_part = locate_part,
  .locate_path = locate_path,
};
