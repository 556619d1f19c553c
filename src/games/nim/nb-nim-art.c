/* Nim has yellow chips. Misère Nim is the game of Marienbad, which is played with matches. Those of
 * a heap lie one above the other in an open box. */

#include "games/nim/nb-nim-art.h"

#include "games/common/nb-heap-art.h"

#include <glib/gi18n.h>

#define MOST_MATCHES 16
#define MATCH_LENGTH 1.4
#define MATCH_PITCH 0.32
#define BOX_MARGIN 0.17
#define LIFT 0.14
#define WOOD 0xF0CE8E
#define PHOSPHORUS 0xD8302F

static double
get_thickness (NbRect box)
{
  return MIN (0.075 * box.width, 0.55 * box.height);
}

static void
outline (cairo_t *cr, NbRect box)
{
  double thickness = get_thickness (box), y = box.y + box.height / 2;
  double neck = box.x + 0.84 * box.width, head = box.x + box.width - neck;

  nb_path_line (cr, neck, y + thickness / 2, box.x, y + thickness / 2);
  cairo_line_to (cr, box.x, y - thickness / 2);
  nb_path_arc (cr, (NbPoint){ neck + 0.45 * head, y }, 0.55 * head, 0.88 * thickness, 0.6 - G_PI,
               G_PI - 0.6);
  cairo_close_path (cr);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  cairo_t *cr = brush->cr;

  outline (cr, box);
  nb_fill (cr, nb_brush_get_fill (brush, NB_CHIP));
  cairo_save (cr);
  cairo_rectangle (cr, box.x + 0.84 * box.width, box.y, box.width, box.height);
  cairo_clip (cr);
  outline (cr, box);
  nb_fill (cr, brush->palette->monochrome ? NB_BLACK : PHOSPHORUS);
  cairo_restore (cr);
  outline (cr, box);
  nb_stroke (cr, nb_brush_get_edge (brush, NB_CHIP), 0.8 * nb_brush_get_line_width (brush));
}

static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  return nb_shape_bracket_pile (brush, nb_rect_unite (run.boxes[0], run.boxes[run.length - 1]),
                                lane);
}

static const NbShape match = {
  .paint = paint,
  .outline = outline,
  .is_piled = TRUE,
  .lift = LIFT,
  .leave = nb_shape_leap,
  .bracket = bracket,
  .n_lanes = 2,
};

static void
lay_out (NbLayout *layout)
{
  layout->n_places = MAX (layout->start.state, 1);
  layout->width = MATCH_LENGTH + 2 * BOX_MARGIN;
  layout->height = LIFT + layout->n_places * MATCH_PITCH + 2 * BOX_MARGIN;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  return (NbRect){ BOX_MARGIN, layout->height - BOX_MARGIN - (double) (place + 1) * MATCH_PITCH,
                   MATCH_LENGTH, MATCH_PITCH };
}

static void
paint_box (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  const NbPalette *palette = brush->palette;
  NbRect box =
      nb_rect_scale ((NbRect){ 0, LIFT, layout->width, layout->height - LIFT }, brush->unit);

  nb_path_rounded (brush->cr, nb_rect_grow (box, -0.04 * brush->unit), 0.06 * brush->unit);
  nb_set_colour (brush->cr, palette->ground, 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr,
             palette->monochrome ? palette->border
                                 : nb_colour_mix (palette->ground, palette->dim, 0.45),
             0.05 * brush->unit);
}

static char *
describe (const NbRemains *remains)
{
  guint count = remains->terms[0].state;

  return g_strdup_printf (NB_NGETTEXT ("%u match", "%u matches", count), count);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  return g_strdup_printf (_ ("Match %u from the bottom"), (guint) place + 1);
}

static char *
describe_effect (const NbTerm *heap, guint64 count)
{
  return g_strdup_printf (NB_NGETTEXT ("Takes %u match", "Takes %u matches", count), (guint) count);
}

static const NbArt matches_art = {
  .shape = &match,
  .colour = WOOD,
  .gesture = NB_GESTURE_CLICK,
  .lay_out = lay_out,
  .locate = locate,
  .fill = nb_heap_art_fill,
  .paint_ground = paint_box,
  .read_gesture = nb_heap_art_read_gesture,
  .counts = NB_COUNTS_FIXED,
  .edit = nb_heap_art_edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .get_place_value = nb_heap_art_get_place_value,
  .is_subject = nb_heap_art_is_subject,
};

static const NbArt *
find_traditional (const NbPosition *start)
{
  for (guint i = 0; i < start->n_terms; i++)
    if (start->terms[i].state > MOST_MATCHES)
      return NULL;
  return start->misere ? &matches_art : NULL;
}

const NbArt nb_nim_art = { NB_HEAP_ART (0xEDB621), .find_traditional = find_traditional,
                           .fill = nb_heap_art_fill, .describe = nb_heap_art_describe,
                           .counts = NB_COUNTS_FIXED };
