/* A bar of chocolate on its foil, with the poisoned square at the lower left. */

#include "core/nb-term.h"
#include "draw/nb-layout.h"
#include "games/chomp/nb-chomp.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 0.2
#define NAME_MARGIN 0.5
#define HEADROOM 0.12
#define POISON_COLOUR 0x57C765
#define TEETH_PER_SQUARE 3
/* How far the points between two tooth marks stand out from a square. */
#define TOOTH_DEPTH 0.2

enum
{
  CHOCOLATE = 1,
  POISON,
};

static void
outline (cairo_t *cr, NbRect box)
{
  nb_path_rounded (cr, nb_rect_grow (box, -0.02 * box.width), 0.08 * box.width);
}

static void
paint_skull (cairo_t *cr, NbPoint at, double size, NbColour bone, NbColour hollow)
{
  nb_path_circle (cr, at.x, at.y - 0.2 * size, size);
  nb_path_rounded (cr, nb_rect_around (at.x, at.y + 0.75 * size, 1.15 * size, 0.9 * size),
                   0.2 * size);
  nb_fill (cr, bone);
  for (int side = -1; side <= 1; side += 2)
    {
      nb_path_circle (cr, at.x + 0.42 * side * size, at.y - 0.12 * size, 0.28 * size);
      cairo_rectangle (cr, at.x + (0.2 * side - 0.05) * size, at.y + 0.75 * size, 0.1 * size,
                       0.45 * size);
    }
  nb_fill (cr, hollow);
}

static void
paint (const NbBrush *brush, NbPiece piece, NbRect box)
{
  NbBrush own = { brush->cr, brush->palette, piece == POISON ? POISON_COLOUR : brush->colour,
                  brush->unit };
  NbColour fill = nb_brush_get_fill (&own, piece);
  NbRect top = nb_rect_grow (box, -0.15 * box.width);

  outline (brush->cr, box);
  nb_set_colour (brush->cr, nb_colour_mix (fill, NB_BLACK, 0.14), 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, brush->palette->outlined ? NB_BLACK : nb_colour_mix (fill, NB_BLACK, 0.45),
             nb_brush_get_line_width (brush));
  nb_path_rounded (brush->cr, nb_rect_shift (top, -0.025 * box.width, -0.03 * box.width),
                   0.07 * box.width);
  nb_fill (brush->cr, nb_colour_mix (fill, NB_WHITE, 0.25));
  nb_path_rounded (brush->cr, top, 0.07 * box.width);
  nb_fill (brush->cr, fill);
  if (piece == POISON)
    paint_skull (brush->cr, nb_rect_get_middle (box), 0.22 * box.width, 0x1B2A1D, fill);
}

/* The two edges of the bite, which meet at its first square. */
static NbPoint
bracket (const NbBrush *brush, NbRun run, guint lane)
{
  NbRect bite = { 0 };

  for (guint i = 0; i < run.length; i++)
    bite = nb_rect_unite (bite, run.boxes[i]);

  nb_path_line (brush->cr, bite.x, bite.y, bite.x, bite.y + bite.height);
  cairo_line_to (brush->cr, bite.x + bite.width, bite.y + bite.height);
  return nb_rect_get_middle (run.boxes[0]);
}

/* A bite comes away in one piece. */
static NbPose
leave (NbRun run, guint index, double progress)
{
  return (NbPose){ .dx = 0.45 * progress,
                   .dy = -0.55 * progress,
                   .scale_x = 1,
                   .scale_y = 1,
                   .alpha = 1 - progress * progress };
}

static const NbShape square = {
  .paint = paint, .outline = outline, .lift = 0.16, .leave = leave, .bracket = bracket
};

static guint
count_columns (const NbTerm *start, gboolean editing)
{
  return nb_chomp_get_rows (start->state).counts[0] + editing;
}

static guint
count_rows (const NbLayout *layout)
{
  return nb_chomp_get_rows (layout->start.state).length + layout->editing;
}

static void
lay_out (NbLayout *layout)
{
  guint rows = count_rows (layout);

  layout->columns = count_columns (&layout->start, layout->editing);
  layout->n_places = rows * layout->columns;
  layout->width = NAME_MARGIN + layout->columns + MARGIN;
  layout->height = HEADROOM + MARGIN + rows + NAME_MARGIN;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  guint row = place / layout->columns;

  return (NbRect){ NAME_MARGIN + place % layout->columns, layout->height - NAME_MARGIN - 1 - row, 1,
                   1 };
}

static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  NbTallies rows = nb_chomp_get_rows (remains->terms[0].state);

  for (gsize row = 0; row < rows.length; row++)
    memset (pieces + row * layout->columns, CHOCOLATE, rows.counts[row]);
  pieces[0] = POISON;
}

/* What teeth leave along one side of a square, from the corner @from in the direction @along. It
 * stands out upwards or to the right. */
static void
path_tooth_marks (cairo_t *cr, NbPoint from, NbPoint along)
{
  const double width = 1.0 / TEETH_PER_SQUARE;
  cairo_matrix_t side = { along.x, along.y, along.y, -along.x, from.x, from.y };

  cairo_save (cr);
  cairo_transform (cr, &side);
  cairo_move_to (cr, 0, -0.1);
  for (guint tooth = 0; tooth < TEETH_PER_SQUARE; tooth++)
    nb_path_arc (cr, (NbPoint){ (tooth + 0.5) * width, TOOTH_DEPTH }, 0.47 * width,
                 (tooth % 2 == 0 ? 0.7 : 0.85) * TOOTH_DEPTH, G_PI, 2 * G_PI);
  cairo_line_to (cr, 1, -0.1);
  cairo_close_path (cr);
  cairo_restore (cr);
}

/* Tooth marks where a bite has met the bar, and a few crumbs where it was. */
static void
paint_bites (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  NbTallies whole = nb_chomp_get_rows (remains->start->state),
            rows = nb_chomp_get_rows (remains->terms[0].state);
  gboolean has_chocolate = nb_term_can_move (remains->terms);
  cairo_t *cr = brush->cr;

  cairo_scale (cr, brush->unit, brush->unit);
  for (guint row = 0; row < whole.length; row++)
    for (guint left = row < rows.length ? rows.counts[row] : 0, column = left;
         column < whole.counts[row]; column++)
      {
        NbRect box = locate (layout, row * layout->columns + column);
        guint scatter = 7 * row + 3 * column;

        if (has_chocolate && column == left && column > 0)
          path_tooth_marks (cr, (NbPoint){ box.x, box.y }, (NbPoint){ 0, 1 });
        if (has_chocolate && row > 0 && row <= rows.length && column < rows.counts[row - 1])
          path_tooth_marks (cr, (NbPoint){ box.x, box.y + 1 }, (NbPoint){ 1, 0 });
        for (guint crumb = 0; crumb < scatter % 3; crumb++)
          nb_path_circle (cr, box.x + 0.35 + 0.1 * ((scatter + 3 * crumb) % 5),
                          box.y + 0.2 + 0.13 * ((scatter + crumb) % 4), 0.035 - 0.012 * crumb);
      }
  nb_fill (cr,
           brush->palette->monochrome ? 0x9A9A9A : nb_colour_mix (brush->colour, NB_BLACK, 0.14));
}

/* The poison is served on a plate in the middle of the foil. */
static void
paint_forfeit (const NbLayout *layout, const NbBrush *brush, double progress)
{
  guint rows = count_rows (layout);
  NbRect home = nb_rect_scale (locate (layout, 0), brush->unit);
  NbPoint from = nb_rect_get_middle (home);
  NbPoint to = { home.x + layout->columns * home.width / 2,
                 home.y + (1 - rows / 2.0) * home.height };
  double share = progress * progress * (3 - 2 * progress);
  double radius = 0.47 * MIN (MIN (rows, layout->columns), 3.2) * brush->unit;
  double side = home.width + (1.05 * radius - home.width) * share;

  nb_path_circle (brush->cr, to.x, to.y, share * radius);
  nb_set_colour (brush->cr, 0xF6F5F4, 1);
  cairo_fill_preserve (brush->cr);
  nb_stroke (brush->cr, 0x9A9996, nb_brush_get_line_width (brush));
  nb_path_circle (brush->cr, to.x, to.y, 0.82 * share * radius);
  nb_stroke (brush->cr, 0xDEDDDA, nb_brush_get_line_width (brush));
  paint (brush, POISON,
         nb_rect_around (from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, side,
                         side));
  if (progress >= 1 && brush->theme != NULL && MIN (rows, layout->columns) > 1)
    nb_pill_paint (brush->cr, brush->theme, to.x, to.y + 0.8 * radius, 0x1B2A1D,
                   /* Translators: on the plate that holds the poisoned square. */
                   (NbLabel){ _ ("For the loser"), NB_WHITE,
                              CLAMP (0.15 * radius, NB_SMALLEST_TEXT, 1.6 * brush->theme->em),
                              TRUE });
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  nb_path_rounded (brush->cr,
                   (NbRect){ 0, HEADROOM * brush->unit, layout->width * brush->unit,
                             (layout->height - HEADROOM) * brush->unit },
                   MARGIN * brush->unit);
  nb_brush_fill_ground (brush);
  cairo_save (brush->cr);
  paint_bites (layout, remains, brush);
  cairo_restore (brush->cr);
  for (guint column = 0; column < layout->columns; column++)
    {
      g_autofree char *name = nb_name_column (column);

      nb_brush_name_place (
          brush, (NbPoint){ NAME_MARGIN + column + 0.5, layout->height - NAME_MARGIN / 2 }, 1,
          name);
    }
  for (guint row = 0, rows = count_rows (layout); row < rows; row++)
    {
      g_autofree char *name = g_strdup_printf ("%u", row + 1);

      nb_brush_name_place (brush,
                           (NbPoint){ NAME_MARGIN / 2, layout->height - NAME_MARGIN - row - 0.5 },
                           1.2 * NAME_MARGIN, name);
    }
}

/* A stretch is the block between two bites. */
static gboolean
is_subject (const NbLayout *layout, const NbRemains *remains, NbSubject subject, NbPlace place)
{
  guint row = place / layout->columns, column = place % layout->columns;

  return !subject.is_stretch
         || (row >= subject.first >> 32 && row <= subject.last >> 32
             && column >= (guint32) subject.first && column <= (guint32) subject.last);
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  guint columns = count_columns (remains->start, FALSE);

  return (NbMove){ 0, nb_chomp_bite (places[0] / columns, places[0] % columns) };
}

/* A square goes as in a bite, and comes with all that are below it and to its left. */
static void
edit (NbTerm *bar, NbPlace place)
{
  guint columns = count_columns (bar, TRUE), top = place / columns, column = place % columns;
  NbTallies rows = nb_chomp_get_rows (bar->state);
  NbOption option;

  if (nb_term_play (bar, nb_chomp_bite (top, column), &option, NULL))
    {
      bar->state = option.states[0];
      return;
    }
  rows.length = MAX (rows.length, top + 1);
  for (guint row = 0; row <= top; row++)
    rows.counts[row] = MAX (rows.counts[row], column + 1);
  nb_chomp_pack (&rows, &bar->state);
}

static char *
describe (const NbRemains *remains)
{
  guint squares = nb_term_longest_game (remains->terms) + 1;

  return g_strdup_printf (NB_NGETTEXT ("%u square", "%u squares", squares), squares);
}

static char *
describe_fully (const NbRemains *remains)
{
  NbTallies rows = nb_chomp_get_rows (remains->terms[0].state);
  g_autofree char *list = nb_tallies_join (&rows, ", ");

  /* Translators: %s lists numbers, such as "5, 5, 3". */
  return g_strdup_printf (_ ("rows of %s, from the bottom"), list);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  g_autofree char *column = nb_name_column (place % layout->columns);

  /* Translators: the letter of a column and the number of a row, as in "Square b2". */
  return g_strdup_printf (_ ("Square %s%u"), column, (guint) place / layout->columns + 1);
}

static char *
describe_effect (const NbTerm *bar, guint64 move)
{
  NbOption option = nb_option_of (move, bar->state);
  guint count;

  nb_term_play (bar, move, &option, NULL);
  count =
      nb_term_longest_game (bar) - nb_term_longest_game (&(NbTerm){ bar->rules, option.states[0] });
  return g_strdup_printf (NB_NGETTEXT ("Bites off %u square", "Bites off %u squares", count),
                          count);
}

const NbArt nb_chomp_art = {
  .shape = &square,
  .colour = 0x9A5F3A,
  .gesture = NB_GESTURE_CLICK,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .paint_forfeit = paint_forfeit,
  .edit = edit,
  .describe = describe,
  .describe_fully = describe_fully,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .is_subject = is_subject,
};
