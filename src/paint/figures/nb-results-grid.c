#include "paint/figures/nb-results-grid.h"

#include "session/learn/nb-results.h"

#include <math.h>

/* In em. */
#define NARROWEST_NAMES 7
#define WIDEST_NAMES 16
#define SLANTED_HEIGHT 7.5
#define LEVEL_HEIGHT 4.6
#define NARROWEST_LEVEL 5.2
#define TALLY_HEIGHT 0.9
#define SMALLEST_CELL 2.1
#define TALLEST_CELL 3.6
#define LEGEND_WIDTH 8.6

#define NAMES_SHARE 0.2
#define SIGN_SHARE 0.35 /* A sign's radius, of the size of a cell. */
#define N_RESULTS (NB_RESULT_ALONE + 1)
#define GREEN 0x1B8553
#define PALE_GREEN 0x8FD0AE

NbResultsGrid *
nb_results_grid_new (GPtrArray *rows, NbChapter *chapter)
{
  NbResultsGrid *self = g_new0 (NbResultsGrid, 1);

  self->rows = g_ptr_array_ref (rows);
  self->chapter = nb_chapter_ref (chapter);
  self->ids = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < nb_chapter_get_length (chapter); i++)
    g_ptr_array_add (self->ids, nb_exercise_get_id (nb_chapter_get_exercise (chapter, i)));
  return self;
}

void
nb_results_grid_free (NbResultsGrid *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->ids);
  nb_chapter_unref (self->chapter);
  g_free (self);
}

static const NbResultRow *
get_row (const NbResultsGrid *self, int row)
{
  return self->rows->pdata[row];
}

static NbResult
get_result (const NbResultsGrid *self, NbGridCell cell)
{
  return nb_pupil_get_result (get_row (self, cell.row)->pupil, self->ids->pdata[cell.column]);
}

void
nb_results_grid_arrange (NbResultsGrid *self, NbTheme theme, double width, double height)
{
  double em = theme.em;
  double left = round (CLAMP (NAMES_SHARE * width, NARROWEST_NAMES * em, WIDEST_NAMES * em));
  double top, overhang;

  self->slants = (width - left) / self->ids->len < NARROWEST_LEVEL * em;
  top = round (((self->slants ? SLANTED_HEIGHT : LEVEL_HEIGHT) + TALLY_HEIGHT) * em);
  overhang = self->slants ? round (0.7 * SLANTED_HEIGHT * em) : 0;
  self->theme = theme;
  self->area = (NbRect){ 0, 0, width, height };
  self->body = (NbRect){ left, top, MAX (width - left, 1), MAX (height - top, 1) };
  self->cell_width =
      floor (MAX ((self->body.width - overhang) / self->ids->len, SMALLEST_CELL * em));
  self->cell_height = floor (
      CLAMP (self->body.height / MAX (self->rows->len, 1), SMALLEST_CELL * em, TALLEST_CELL * em));
  self->extent.width = self->cell_width * self->ids->len + overhang;
  self->extent.height = self->cell_height * self->rows->len;
}

NbRect
nb_results_grid_locate (const NbResultsGrid *self, NbGridCell cell)
{
  double x = self->body.x - self->extent.x + cell.column * self->cell_width;

  if (cell.row == NB_HEADING_ROW)
    return (NbRect){ x, 0, self->cell_width, self->body.y };
  return (NbRect){ x, self->body.y - self->extent.y + cell.row * self->cell_height,
                   self->cell_width, self->cell_height };
}

/* How far right of its column a heading is at that height. */
static double
get_lean (const NbResultsGrid *self, double y)
{
  return self->slants ? MAX (self->body.y - TALLY_HEIGHT * self->theme.em - y, 0) : 0;
}

NbGridCell
nb_results_grid_find (const NbResultsGrid *self, double x, double y)
{
  NbGridCell cell = {
    y < self->body.y ? NB_HEADING_ROW
                     : (int) ((y - self->body.y + self->extent.y) / self->cell_height),
    (int) floor ((x - get_lean (self, y) - self->body.x + self->extent.x) / self->cell_width)
  };

  return x >= self->body.x && cell.column >= 0 && cell.column < (int) self->ids->len
                 && cell.row < (int) self->rows->len
             ? cell
             : NB_NO_CELL;
}

/* Each is a shape of its own, so that colour is not needed. */
static void
paint_sign (cairo_t *cr, const NbTheme *theme, NbPoint at, double radius, NbResult result)
{
  const NbPalette *palette = theme->palette;
  const struct
  {
    const char *text;
    NbColour ink, ground;
  } signs[] = {
    [NB_RESULT_NOT_TRIED] = { "", palette->dim, palette->dim },
    [NB_RESULT_STARTED] = { "…", palette->card, palette->accent },
    [NB_RESULT_STUCK] = { "!", NB_BLACK, NB_HIGHLIGHT },
    [NB_RESULT_HELPED] = { "✓", palette->ink, palette->ink },
    [NB_RESULT_ALONE] = { "✓", NB_WHITE, GREEN },
  };

  if (result == NB_RESULT_STUCK)
    nb_path_rounded (cr, nb_rect_around (at.x, at.y, 1.9 * radius, 1.9 * radius), radius / 4);
  else
    nb_path_circle (cr, at.x, at.y, result == NB_RESULT_NOT_TRIED ? 0.16 * radius : radius);
  if (result == NB_RESULT_HELPED)
    nb_stroke_dashed (cr, signs[result].ground, 1.5);
  else
    nb_fill (cr, signs[result].ground);
  nb_label_paint (cr, theme, at.x, at.y,
                  (NbLabel){ signs[result].text, signs[result].ink, 1.3 * radius, .bold = TRUE });
}

static cairo_surface_t *
stamp_sign (const NbResultsGrid *self, cairo_t *cr, int size, NbResult result)
{
  cairo_surface_t *stamp =
      cairo_surface_create_similar (cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, size, size);
  cairo_t *own = cairo_create (stamp);

  paint_sign (own, &self->theme, (NbPoint){ size / 2.0, size / 2.0 }, SIGN_SHARE * size, result);
  cairo_destroy (own);
  return stamp;
}

static void
clip_to (cairo_t *cr, NbRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
}

static void
paint_signs (const NbResultsGrid *self, cairo_t *cr, NbGridCell first, NbGridCell end)
{
  int size = (int) MIN (self->cell_width, self->cell_height);
  cairo_surface_t *stamps[N_RESULTS];

  for (NbResult result = 0; result < N_RESULTS; result++)
    stamps[result] = stamp_sign (self, cr, size, result);
  for (int row = first.row; row < end.row; row++)
    for (int column = first.column; column < end.column; column++)
      {
        NbGridCell cell = { row, column };
        NbPoint middle = nb_rect_get_middle (nb_results_grid_locate (self, cell));

        cairo_set_source_surface (cr, stamps[get_result (self, cell)],
                                  round (middle.x - size / 2.0), round (middle.y - size / 2.0));
        cairo_paint (cr);
      }
  for (NbResult result = 0; result < N_RESULTS; result++)
    cairo_surface_destroy (stamps[result]);
}

static void
paint_name (const NbResultsGrid *self, cairo_t *cr, int row)
{
  const NbTheme *theme = &self->theme;
  const NbResultRow *pupil = get_row (self, row);
  NbRect cell = nb_results_grid_locate (self, (NbGridCell){ row });
  g_autofree char *name =
      g_strconcat (pupil->problem != NULL ? "⚠ " : "", pupil->pupil->name, NULL);

  nb_path_rounded (cr, (NbRect){ 0, cell.y + 1, self->area.width, cell.height - 2 },
                   0.4 * theme->em);
  nb_fill (cr, theme->palette->card);
  nb_label_paint (cr, theme, 0.7 * theme->em, nb_rect_get_middle (cell).y,
                  (NbLabel){ name, theme->palette->ink, .align = NB_ALIGN_LEFT,
                             .max_width = self->body.x - theme->em });
}

static void
count_results (const NbResultsGrid *self, int column, guint counts[N_RESULTS])
{
  memset (counts, 0, N_RESULTS * sizeof *counts);
  for (int row = 0; row < (int) self->rows->len; row++)
    counts[get_result (self, (NbGridCell){ row, column })]++;
}

/* A bar under the heading shows how the whole class has fared. */
static void
paint_tally (const NbResultsGrid *self, cairo_t *cr, int column)
{
  const NbPalette *palette = self->theme.palette;
  const NbColour colours[N_RESULTS] = { palette->border, palette->accent, NB_HIGHLIGHT, PALE_GREEN,
                                        GREEN };
  NbRect cell = nb_results_grid_locate (self, (NbGridCell){ NB_HEADING_ROW, column });
  double em = self->theme.em, width = MIN (0.8 * cell.width, 8 * em);
  double x = nb_rect_get_middle (cell).x - width / 2;
  guint counts[N_RESULTS];

  count_results (self, column, counts);
  for (guint result = N_RESULTS; result-- > 0;)
    {
      double length = width * counts[result] / MAX (self->rows->len, 1);

      cairo_rectangle (cr, x, round (self->body.y - 0.7 * em), length, round (0.4 * em));
      nb_fill (cr, colours[result]);
      x += length;
    }
}

static void
paint_heading (const NbResultsGrid *self, cairo_t *cr, int column)
{
  const NbTheme *theme = &self->theme;
  NbRect cell = nb_results_grid_locate (self, (NbGridCell){ NB_HEADING_ROW, column });
  g_autofree char *title = nb_exercise_get_title (nb_chapter_get_exercise (self->chapter, column));
  NbLabel label = { title, theme->palette->ink, 0.9 * theme->em };
  double foot = self->body.y - (TALLY_HEIGHT + 0.2) * theme->em;

  cairo_save (cr);
  cairo_translate (cr, nb_rect_get_middle (cell).x, foot);
  if (self->slants)
    {
      cairo_rotate (cr, -G_PI / 4);
      label.align = NB_ALIGN_LEFT;
      label.max_width = G_SQRT2 * (foot - theme->em);
      nb_label_paint (cr, theme, 0.3 * theme->em, 0, label);
    }
  else
    {
      label.max_width = cell.width - 0.4 * theme->em;
      label.wrap = TRUE;
      label.wrap = nb_label_measure (theme, label).height <= foot;
      nb_label_paint (cr, theme, 0, -nb_label_measure (theme, label).height / 2, label);
    }
  cairo_restore (cr);
}

void
nb_results_grid_paint (const NbResultsGrid *self, cairo_t *cr)
{
  NbGridCell first = { (int) (self->extent.y / self->cell_height),
                       (int) (self->extent.x / self->cell_width) };
  NbGridCell end = {
    MIN (first.row + (int) (self->body.height / self->cell_height) + 2, (int) self->rows->len),
    MIN (first.column + (int) (self->body.width / self->cell_width) + 2, (int) self->ids->len)
  };

  cairo_save (cr);
  clip_to (cr, (NbRect){ self->body.x, 0, self->body.width, self->body.y });
  for (int column = first.column; column < end.column; column++)
    {
      paint_heading (self, cr, column);
      paint_tally (self, cr, column);
    }
  cairo_restore (cr);
  cairo_save (cr);
  clip_to (cr, (NbRect){ 0, self->body.y, self->area.width, self->body.height });
  for (int row = first.row; row < end.row; row++)
    paint_name (self, cr, row);
  clip_to (cr, self->body);
  paint_signs (self, cr, first, end);
  cairo_restore (cr);
}

void
nb_results_grid_paint_pointed (const NbResultsGrid *self, cairo_t *cr, NbGridCell cell)
{
  NbRect place = nb_results_grid_locate (self, cell);
  double top = cell.row == NB_HEADING_ROW ? 0 : self->body.y;

  cairo_save (cr);
  clip_to (cr, (NbRect){ self->body.x, top, self->body.width, self->area.height });
  if (cell.row == NB_HEADING_ROW)
    {
      double lean = get_lean (self, 0), bottom = self->body.y + self->extent.height;

      cairo_move_to (cr, place.x + lean, 0);
      cairo_rel_line_to (cr, -lean, lean);
      cairo_line_to (cr, place.x, bottom);
      cairo_rel_line_to (cr, place.width, 0);
      cairo_line_to (cr, place.x + place.width, lean);
      cairo_rel_line_to (cr, lean, -lean);
      nb_set_colour (cr, self->theme.palette->accent, 0.16);
      cairo_fill (cr);
    }
  else
    {
      nb_path_rounded (cr, nb_rect_grow (place, -1), 0.4 * self->theme.em);
      nb_stroke (cr, self->theme.palette->accent, 2);
    }
  cairo_restore (cr);
}

NbBubble
nb_results_grid_describe (const NbResultsGrid *self, NbGridCell cell)
{
  g_autofree char *title =
      nb_exercise_get_title (nb_chapter_get_exercise (self->chapter, cell.column));
  const NbWork *found;
  NbWork work;
  guint counts[N_RESULTS];

  if (cell.row == NB_HEADING_ROW)
    {
      count_results (self, cell.column, counts);
      /* Translators: a step, and three numbers of pupils. */
      return (NbBubble){ TRUE,
                         g_strdup_printf (_ ("%s. Solved alone: %u, helped: %u, stuck: %u."), title,
                                          counts[NB_RESULT_ALONE], counts[NB_RESULT_HELPED],
                                          counts[NB_RESULT_STUCK]),
                         g_strdup (_ ("Click to compare the answers.")) };
    }
  found =
      g_hash_table_lookup (get_row (self, cell.row)->pupil->work, self->ids->pdata[cell.column]);
  work = found != NULL ? *found : (NbWork){ 0 };
  return (NbBubble){ TRUE,
                     /* Translators: a pupil, a step, and a result such as "Stuck". */
                     g_strdup_printf (_ ("%s, %s: %s. Attempts: %u, hints: %u, answers shown: %u."),
                                      get_row (self, cell.row)->pupil->name, title,
                                      nb_result_describe (get_result (self, cell)), work.attempts,
                                      work.hints, work.answers),
                     nb_tries_count (work.tries) > 0 ? g_strdup (_ ("Click to replay it."))
                                                     : NULL };
}

static guint
count_legend_columns (const NbFigure *figure)
{
  return MAX (2, (guint) (figure->width / (LEGEND_WIDTH * figure->theme.em)));
}

static void
arrange_legend (NbFigure *figure)
{
  guint n_rows = NB_RESULT_ALONE / count_legend_columns (figure) + 1;

  figure->height = n_rows * 1.7 * figure->theme.em;
}

static void
paint_legend (const NbFigure *figure, cairo_t *cr)
{
  const NbTheme *theme = &figure->theme;

  for (guint i = 0; i < N_RESULTS; i++)
    {
      guint row = i / count_legend_columns (figure), column = i % count_legend_columns (figure);
      NbPoint at = { (1 + column * LEGEND_WIDTH) * theme->em, (row + 0.5) * 1.7 * theme->em };

      paint_sign (cr, theme, at, 0.62 * theme->em, NB_RESULT_ALONE - i);
      nb_label_paint (cr, theme, at.x + theme->em, at.y,
                      (NbLabel){ nb_result_describe (NB_RESULT_ALONE - i), theme->palette->ink,
                                 0.9 * theme->em, .align = NB_ALIGN_LEFT });
    }
}

NbFigure *
nb_results_legend_new (void)
{
  static const NbFigureClass klass = { arrange_legend, paint_legend };

  return nb_figure_new (&klass, sizeof (NbFigure), g_strdup (""));
}
