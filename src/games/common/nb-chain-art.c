/* Chips with a link between each two. A chain that is too long for one line winds back and
 * forth. */

#include "core/nb-term.h"
#include "draw/nb-layout.h"
#include "games/common/nb-chain.h"

#include <glib/gi18n.h>

#define PITCH 1.44
#define LINE_PITCH 1.5
#define LINK_SIZE 0.56
#define MARGIN 0.28
#define SPARE_PLACES 3
#define MOST_HEAPS_LISTED 5

static guint
count_chip_places (const NbLayout *layout)
{
  return layout->n_places - layout->n_links;
}

static void
lay_out (NbLayout *layout)
{
  guint chips =
      CLAMP (layout->start.state + (layout->editing ? SPARE_PLACES : 0), 1, NB_MAX_SMALL_HEAP);
  guint lines = nb_layout_wind (layout, chips, PITCH, 0);

  layout->n_links = chips - 1;
  layout->n_places = chips + layout->n_links;
  layout->width = layout->columns * PITCH;
  layout->height = lines * LINE_PITCH + 2 * MARGIN;
}

static NbPoint
locate_chip (const NbLayout *layout, guint chip)
{
  guint line = chip / layout->columns, step = chip % layout->columns;

  return (NbPoint){ ((line % 2 == 0 ? step : layout->columns - 1 - step) + 0.5) * PITCH,
                    MARGIN + (line + 0.5) * LINE_PITCH };
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  gboolean is_link = place >= count_chip_places (layout);
  guint chip = is_link ? place - count_chip_places (layout) : place;
  NbPoint from = locate_chip (layout, chip), to = locate_chip (layout, chip + is_link);
  double size = is_link ? LINK_SIZE : 1;

  return nb_rect_around ((from.x + to.x) / 2, (from.y + to.y) / 2, size, size);
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  for (guint i = 0; i < remains->n_terms; i++)
    {
      const NbTerm *heap = &remains->terms[i];
      NbPiece *first = pieces + remains->origins[i].offset;

      if (remains->origins[i].offset + heap->state > count_chip_places (layout))
        continue;
      memset (first, NB_CHIP | (nb_term_can_move (heap) ? 0 : NB_PIECE_COVERED), heap->state);
      for (guint before = 1; before < heap->state; before++)
        first[count_chip_places (layout) + before - 1] =
            NB_LINK
            | (nb_term_play (heap, nb_chain_cut (before), &(NbOption){ 0 }, NULL)
                   ? 0
                   : NB_PIECE_COVERED);
    }
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  cairo_scale (brush->cr, brush->unit, brush->unit);
  cairo_set_line_cap (brush->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (brush->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_move_to (brush->cr, locate_chip (layout, 0).x, locate_chip (layout, 0).y);
  for (guint chip = 0; chip < count_chip_places (layout); chip++)
    if (chip % layout->columns == 0 || (chip + 1) % layout->columns == 0
        || chip + 1 == count_chip_places (layout))
      cairo_line_to (brush->cr, locate_chip (layout, chip).x, locate_chip (layout, chip).y);
  nb_stroke (brush->cr, brush->palette->ground, 1.22);
}

/* The heap of the chip at @place, or of the one before that link. Sets how many chips come first.
 */
static guint
find_heap (const NbRemains *remains, guint place, guint64 *before)
{
  guint chip = place < remains->start->state ? place : place - remains->start->state;
  guint index = remains->n_terms - 1;

  while (index > 0 && chip - remains->origins[index].offset >= remains->terms[index].state)
    index--;
  *before = chip - remains->origins[index].offset;
  return index;
}

static NbMove
read_cut (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint64 before;
  guint heap = find_heap (remains, places[0], &before);

  return (NbMove){ heap, nb_chain_cut (MIN (before + 1, remains->terms[heap].state - 1)) };
}

/* A click on a chip takes it and the rest of its heap. */
static NbMove
read_take_or_cut (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint64 before;
  guint heap = find_heap (remains, places[0], &before);

  return places[0] < remains->start->state ? (NbMove){ heap, remains->terms[heap].state - before }
                                           : read_cut (remains, places, n_places);
}

/* A link is cut, and a stretch of chips is taken. Where only its mirror image is allowed, that is.
 */
static NbMove
read_span (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint64 chips = remains->start->state, before, last, count, mirrored;
  guint heap = find_heap (remains, places[0], &before);
  const NbTerm *term = &remains->terms[heap];

  if (find_heap (remains, places[n_places - 1], &last) != heap)
    return (NbMove){ heap, G_MAXUINT64 };
  count = places[0] < chips ? MAX (before, last) - MIN (before, last) + 1 : 0;
  before = places[0] < chips ? MIN (before, last) : before + 1;
  mirrored = nb_chain_cut (term->state - before - count) | count;
  return (NbMove){ heap, !nb_term_play (term, nb_chain_cut (before) | count, &(NbOption){ 0 }, NULL)
                                 && nb_term_play (term, mirrored, &(NbOption){ 0 }, NULL)
                             ? mirrored
                             : nb_chain_cut (before) | count };
}

static void
edit (NbTerm *heap, NbPlace place)
{
  heap->state = place < heap->state ? place : place + 1;
}

static int
compare_offsets (gconstpointer a, gconstpointer b, gpointer origins)
{
  return (int) ((NbOrigin *) origins)[*(const guint *) a].offset
         - (int) ((NbOrigin *) origins)[*(const guint *) b].offset;
}

/* From the left, as they lie. */
static char *
describe (const NbRemains *remains)
{
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) sizes = g_string_new (NULL);
  guint chips = 0;

  for (guint i = 0; i < remains->n_terms; i++)
    {
      chips += remains->terms[i].state;
      g_array_append_vals (heaps, &i, remains->terms[i].state > 0);
    }
  if (heaps->len <= 1)
    return nb_describe_chips (chips);
  if (heaps->len > MOST_HEAPS_LISTED)
    return g_strdup_printf (NB_NGETTEXT ("%u heap", "%u heaps", heaps->len), heaps->len);
  g_array_sort_with_data (heaps, compare_offsets, (gpointer) remains->origins);
  for (guint i = 0; i < heaps->len; i++)
    g_string_append_printf (sizes, "%s%" PRIu64, i > 0 ? ", " : "",
                            remains->terms[g_array_index (heaps, guint, i)].state);
  /* Translators: %s lists the sizes of heaps, such as "4, 2, 1". */
  return g_strdup_printf (NB_NGETTEXT ("%s chip", "%s chips", chips), sizes->str);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return place < count_chip_places (layout)
             ? g_strdup_printf (_ ("Chip %u"), (guint) place + 1)
             : g_strdup_printf (_ ("The link after chip %u"),
                                (guint) place - count_chip_places (layout) + 1);
}

static char *
describe_effect (const NbTerm *heap, guint64 move)
{
  guint before = move >> 32;

  return (guint32) move > 0
             ? nb_describe_taking_chips ((guint32) move)
             : g_strdup_printf (_ ("Cuts it into %u and %u"), before, (guint) heap->state - before);
}

static NbPoint
locate_part (const NbLayout *layout, const NbRemains *remains, guint term, guint part)
{
  NbPoint middle = locate_chip (layout, remains->origins[term].offset
                                            + (MAX (remains->terms[term].state, 1) - 1) / 2);

  return (NbPoint){ middle.x, middle.y + 0.72 };
}

#define CHAIN_ART                                                                                  \
  .shape = &nb_loose_chip, .lay_out = lay_out, .locate = locate, .fill = fill,                     \
  .paint_ground = paint_ground, .edit = edit, .describe = describe,                                \
  .describe_place = describe_place, .describe_effect = describe_effect, .locate_part = locate_part

const NbArt nb_cut_chain_art = { CHAIN_ART, .colour = 0x4FA3E8, .read_gesture = read_cut };
const NbArt nb_take_or_cut_chain_art = { CHAIN_ART, .colour = 0xB679D8,
                                         .read_gesture = read_take_or_cut };
const NbArt nb_span_chain_art = { CHAIN_ART, .colour = 0x6C7FE8, .gesture = NB_GESTURE_SPAN,
                                  .read_gesture = read_span };
