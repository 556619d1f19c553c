/* The cells are first painted pixel by pixel, which takes the same time however many there are.
 * Lines, text and marks go on top where there is room for them. */

#include "paint/figures/lab/nb-chart-sight.h"

#include <math.h>

#define N_SHADES 64
#define MOST_SHAPES 10000
#define MOST_STAMPS 4096
/* P-positions are enlarged in a picture of tiny cells, unless they are more than one in so many. */
#define SPARSENESS 50

/* In pixels. */
#define LEAST_RULED_CELL 7
#define LEAST_DOT 3
#define STRIPE_WIDTH 2

typedef struct
{
  const NbChartSight *sight;
  const NbTheme *theme;
  cairo_t *cr;
  GHashTable *stamps;
  NbChartBlock block;
  NbRect cells; /* Those that are in sight. */
  NbColour shades[N_SHADES], won, wild, unknown;
  guint64 scale; /* From a nimber to its shade, times 65,536. */
} Painter;

static void
mix_colours (Painter *self)
{
  const NbPalette *palette = self->theme->palette;

  for (guint i = 0; i < N_SHADES; i++)
    {
      double share = (double) i / (N_SHADES - 1);

      self->shades[i] =
          palette->monochrome
              ? nb_colour_mix (NB_WHITE, NB_BLACK,
                               self->sight->side < NB_LEAST_LABELLED_CELL ? 0.5 * share : 0)
              : nb_colour_mix (palette->card, nb_colour_mix (0xF6D32D, 0xE66100, share),
                               0.08 + 0.5 * share);
    }
  self->scale =
      (N_SHADES - 1) * 65536 / MAX (g_atomic_int_get (&self->sight->chart->largest_nimber), 3);
  self->won = palette->card;
  self->wild =
      palette->monochrome ? palette->ground : nb_colour_mix (palette->card, palette->odd, 0.4);
  self->unknown = nb_colour_mix (palette->card, palette->dim, 0.25);
}

static inline NbColour
get_colour (const Painter *self, guint cell)
{
  const NbChart *chart = self->sight->chart;
  NbCellFlags flags = cell < chart->length ? nb_chart_get_flags (chart, cell) : NB_CELL_ABSENT;
  NbChartShow show = self->sight->show;

  if (flags & NB_CELL_ABSENT)
    return self->theme->palette->backdrop;
  if (!(flags & (NB_CELL_LOST | NB_CELL_WON))
      || (show == NB_SHOW_NIMBERS && chart->values[cell].nimber == NB_UNKNOWN)
      || (show == NB_SHOW_GENUS && chart->values[cell].genus == NULL))
    return self->unknown;
  if (flags & NB_CELL_FAILS && self->sight->side < LEAST_RULED_CELL)
    return self->theme->palette->monochrome ? self->theme->palette->border
                                            : self->theme->palette->error;
  if (flags & NB_CELL_LOST)
    return self->theme->palette->accent;
  if (show == NB_SHOW_NIMBERS)
    return self->shades[MIN (MIN (chart->values[cell].nimber, G_MAXINT) * self->scale >> 16,
                             N_SHADES - 1)];
  return flags & NB_CELL_WILD ? self->wild : self->won;
}

static guint
find_line (double pixel, double corner, double side, guint first, guint end)
{
  return (guint) CLAMP (floor ((pixel - corner) / side), first, end - 1);
}

/* On paper there is one pixel for each cell. */
static void
paint_pixels (const Painter *self)
{
  const NbChartSight *sight = self->sight;
  double size = self->stamps != NULL ? 1 : sight->side;
  int width = (int) round (self->cells.width / size),
      height = (int) round (self->cells.height / size);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *line = (guint32 *) (gpointer) cairo_image_surface_get_data (image);
  g_autofree guint *columns = g_new (guint, width + 1);

  for (int x = 0; x < width; x++)
    columns[x] = find_line (self->cells.x + (x + 0.5) * size, sight->corner.x, sight->side,
                            self->block.left, self->block.right);
  for (int y = 0, last = -1; line != NULL && y < height; y++, line += width)
    {
      guint row = find_line (self->cells.y + (y + 0.5) * size, sight->corner.y, sight->side,
                             self->block.top, self->block.bottom);
      guint first = nb_chart_sight_get_cell (sight, 0, row);

      if ((int) row == last)
        memcpy (line, line - width, width * sizeof *line);
      for (int x = 0; x < width && (int) row != last; x++)
        {
          NbColour colour = get_colour (self, first + columns[x]);

          line[x] = (colour == self->unknown && x & STRIPE_WIDTH ? self->won : colour) | 0xFF000000;
        }
      last = (int) row;
    }
  cairo_surface_mark_dirty (image);
  cairo_save (self->cr);
  cairo_translate (self->cr, self->cells.x, self->cells.y);
  cairo_scale (self->cr, size, size);
  cairo_set_source_surface (self->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_NEAREST);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
  cairo_surface_destroy (image);
}

static void
add_rectangle (cairo_t *cr, NbRect box)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
}

/* Calls @paint for each cell in sight that has one of the @flags, or with 0 for each. */
static inline void
paint_each (const Painter *self, NbCellFlags flags, void (*paint) (const Painter *self, guint cell))
{
  const NbChart *chart = self->sight->chart;

  for (guint row = self->block.top; row < self->block.bottom; row++)
    for (guint cell = nb_chart_sight_get_cell (self->sight, self->block.left, row),
               end = MIN (cell + self->block.right - self->block.left, chart->length);
         cell < end; cell++)
      if (flags == 0 || nb_chart_get_flags (chart, cell) & flags)
        paint (self, cell);
}

static void
paint_shape (const Painter *self, guint cell)
{
  add_rectangle (self->cr, nb_chart_sight_locate (self->sight, cell));
  nb_fill (self->cr, get_colour (self, cell));
}

static void
add_dot (const Painter *self, guint cell)
{
  NbPoint middle = nb_rect_get_middle (nb_chart_sight_locate (self->sight, cell));

  cairo_rectangle (self->cr, floor (middle.x) - 1, floor (middle.y) - 1, LEAST_DOT, LEAST_DOT);
}

static void
add_cross (const Painter *self, guint cell)
{
  NbRect box = nb_rect_grow (nb_chart_sight_locate (self->sight, cell), -0.08 * self->sight->side);

  add_rectangle (self->cr, box);
  if (self->sight->side < NB_LEAST_LABELLED_CELL)
    nb_path_line (self->cr, box.x, box.y + box.height, box.x + box.width, box.y);
}

static void
paint_lines (const Painter *self)
{
  const NbChartSight *sight = self->sight;
  double width = self->stamps != NULL ? 1 : 0.5;

  for (guint column = self->block.left; column <= self->block.right; column++)
    {
      double x = sight->corner.x + column * sight->side;

      cairo_rectangle (self->cr, self->stamps != NULL ? round (x) : x, self->cells.y, width,
                       self->cells.height);
      nb_fill (self->cr, self->theme->palette->border);
    }
  for (guint row = self->block.top; row <= self->block.bottom; row++)
    {
      double y = sight->corner.y + row * sight->side;

      cairo_rectangle (self->cr, self->cells.x, self->stamps != NULL ? round (y) : y,
                       self->cells.width, width);
      nb_fill (self->cr, self->theme->palette->border);
    }
}

/* What cannot be made small enough must not look like an empty cell. */
static void
paint_label (cairo_t *cr, const NbTheme *theme, NbRect cell, NbLabel label)
{
  label.size *= MIN (1, 0.9 * cell.width / nb_label_measure (theme, label).width);
  if (label.size < NB_SMALLEST_TEXT - 1)
    label = (NbLabel){ "…", label.colour, 0.5 * cell.width };
  nb_label_paint (cr, theme, nb_rect_get_middle (cell).x, nb_rect_get_middle (cell).y, label);
}

/* Pango is too slow for thousands of numbers in each frame. */
static cairo_surface_t *
get_stamp (const Painter *self, NbLabel label, int side)
{
  char *key = g_strdup_printf ("%d %d %s", side, label.bold, label.text);
  cairo_surface_t *stamp = g_hash_table_lookup (self->stamps, key);
  double scale, unused;
  cairo_t *cr;

  if (stamp != NULL)
    {
      g_free (key);
      return stamp;
    }
  if (g_hash_table_size (self->stamps) >= MOST_STAMPS)
    g_hash_table_remove_all (self->stamps);
  cairo_surface_get_device_scale (cairo_get_target (self->cr), &scale, &unused);
  stamp = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) ceil (side * scale),
                                      (int) ceil (side * scale));
  cairo_surface_set_device_scale (stamp, scale, scale);
  cr = cairo_create (stamp);
  paint_label (cr, self->theme, (NbRect){ 0, 0, side, side }, label);
  cairo_destroy (cr);
  g_hash_table_insert (self->stamps, key, stamp);
  return stamp;
}

static void
paint_text (const Painter *self, guint cell)
{
  const NbPalette *palette = self->theme->palette;
  g_autofree char *text = nb_chart_sight_write_cell (self->sight, cell);
  NbPoint middle = nb_rect_get_middle (nb_chart_sight_locate (self->sight, cell));
  NbCellFlags flags = nb_chart_get_flags (self->sight->chart, cell);
  gboolean is_filled = get_colour (self, cell) == palette->accent;
  int side = (int) self->sight->side / 4 * 4 + 2;
  NbLabel label = { text,
                    is_filled ? palette->card
                              : (flags & NB_CELL_LEFT_OUT
                                     ? nb_colour_mix (palette->card, palette->dim, 0.6)
                                     : palette->ink),
                    MIN (0.52 * side, 1.5 * self->theme->em), is_filled };

  if (*text == '\0' || (self->sight->show == NB_SHOW_OUTCOMES && *text == 'N'))
    return;
  nb_set_colour (self->cr, label.colour, 1);
  if (self->stamps != NULL)
    cairo_mask_surface (self->cr, get_stamp (self, label, side), round (middle.x - side / 2.0),
                        round (middle.y - side / 2.0));
  else
    paint_label (self->cr, self->theme, nb_chart_sight_locate (self->sight, cell), label);
}

/* 1, 2, 5, 10, 20 and so on: the first that is @room wide. */
static guint
choose_step (double side, double room)
{
  guint step = 1;

  for (guint i = 0; step * side < room; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

static void
paint_tick (
    const Painter *self, double x, double y, const char *sign, guint64 number, NbAlign align)
{
  g_autofree char *text = g_strdup_printf ("%s%" PRIu64, sign, number);

  nb_label_paint (
      self->cr, self->theme, x, y,
      (NbLabel){ text, self->theme->palette->dim, 0.85 * self->theme->em, .align = align });
}

static void
paint_axes (const Painter *self)
{
  const NbChartSight *sight = self->sight;
  const NbInquiry *inquiry = sight->chart->inquiry;
  gboolean is_row = nb_chart_is_row (sight->chart);
  double em = self->theme->em, foot = self->cells.y + self->cells.height;
  guint64 first = inquiry->question->first, offset = is_row ? 0 : first;
  guint across = choose_step (
            sight->side, 0.55 * em * (1.6 + floor (log10 ((double) (offset + self->block.right))))),
        up = choose_step (sight->side, 1.3 * em);
  NbLabel name = { inquiry->template->letters[is_row ? 0 : 1], self->theme->palette->ink,
                   .bold = TRUE };

  for (guint column = self->block.left; column < self->block.right; column++)
    if ((offset + column) % across == 0
        && nb_rect_contains (self->cells, sight->corner.x + (column + 0.5) * sight->side,
                             self->cells.y))
      paint_tick (self, sight->corner.x + (column + 0.5) * sight->side, foot + 0.75 * em,
                  is_row ? "+" : "", offset + column, NB_ALIGN_CENTRE);
  for (guint row = self->block.top; row < self->block.bottom; row++)
    {
      guint count = nb_chart_sight_get_cell (sight, 0, row) / sight->columns;
      double y = sight->corner.y + (row + 0.5) * sight->side;

      if ((offset + count) % up == 0 && nb_rect_contains (self->cells, self->cells.x, y))
        paint_tick (self, self->cells.x - 0.35 * em, y, "",
                    first + (guint64) count * (is_row ? sight->columns : 1), NB_ALIGN_RIGHT);
    }
  nb_label_paint (self->cr, self->theme,
                  self->cells.x - nb_chart_sight_fit_area (sight, self->theme, (NbRect){ 0 }).x
                      + 0.7 * em,
                  nb_rect_get_middle (self->cells).y, name);
  name.text = is_row ? "" : inquiry->template->letters[0];
  nb_label_paint (self->cr, self->theme, nb_rect_get_middle (self->cells).x, foot + 1.9 * em, name);
}

static void
paint_marks (const Painter *self)
{
  const NbChartSight *sight = self->sight;
  const NbPalette *palette = self->theme->palette;

  if (sight->side >= LEAST_RULED_CELL)
    paint_lines (self);
  if (sight->side < LEAST_DOT
      && (guint) g_atomic_int_get (&sight->chart->n_lost) < sight->chart->length / SPARSENESS)
    paint_each (self, NB_CELL_LOST, add_dot);
  nb_fill (self->cr, palette->accent);
  if (sight->side >= NB_LEAST_LABELLED_CELL)
    paint_each (self, 0, paint_text);
  if (sight->chart->inquiry->claim != NULL && sight->side >= LEAST_RULED_CELL)
    paint_each (self, NB_CELL_FAILS, add_cross);
  nb_stroke (self->cr, palette->error, CLAMP (0.07 * sight->side, 1, 2.5));
}

void
nb_chart_sight_paint (const NbChartSight *self,
                      cairo_t *cr,
                      const NbTheme *theme,
                      GHashTable *stamps)
{
  NbRect all = { self->corner.x, self->corner.y, self->columns * self->side,
                 nb_chart_sight_count_rows (self) * self->side };
  Painter painter = { self,
                      theme,
                      cr,
                      stamps,
                      nb_chart_sight_get_block (self),
                      stamps != NULL ? nb_rect_intersect (all, self->area) : self->area };
  guint n_in_sight =
      (painter.block.right - painter.block.left) * (painter.block.bottom - painter.block.top);

  if (n_in_sight == 0)
    return;
  mix_colours (&painter);
  cairo_save (cr);
  add_rectangle (cr, nb_rect_grow (painter.cells, stamps == NULL));
  cairo_clip (cr);
  if (stamps == NULL && n_in_sight <= MOST_SHAPES)
    paint_each (&painter, 0, paint_shape);
  else
    paint_pixels (&painter);
  paint_marks (&painter);
  cairo_restore (cr);
  add_rectangle (cr, nb_rect_grow (painter.cells, 0.5));
  nb_stroke (cr, theme->palette->border, 1);
  paint_axes (&painter);
}
