/* Painting a board. A stroke that starts on a square erases, and any other adds squares. */

#include "games/cram/nb-cram.h"

/* By row and column. There is one more of each than a board can have. */
typedef struct
{
  gboolean has[NB_CRAM_MOST_SQUARES + 1][NB_CRAM_MOST_SQUARES + 1];
} Canvas;

static gboolean
find_square (const NbLayout *layout, NbPoint point, guint *row, guint *column)
{
  if (!nb_rect_contains ((NbRect){ layout->origin.x, layout->origin.y, layout->columns,
                                   nb_cram_count_laid_out_rows (layout) },
                         point.x, point.y))
    return FALSE;
  *column = (guint) (point.x - layout->origin.x);
  *row = (guint) (point.y - layout->origin.y);
  return TRUE;
}

static gboolean
is_on_board (const NbLayout *layout, guint row, guint column)
{
  const NbCramBoard *board = nb_cram_get_board (&layout->start);

  return row < board->rows && column < board->columns
         && layout->start.state >> (row * board->columns + column) & 1;
}

/* Marks the squares that the stroke goes over, and returns whether it erases them. */
static gboolean
follow (const NbLayout *layout, NbStroke stroke, Canvas *touched)
{
  guint row, column;

  for (guint i = 0; i < stroke.length; i++)
    {
      NbPoint from = stroke.points[i - (i > 0)];
      guint n_steps = 1 + (guint) (4 * nb_point_get_distance (from, stroke.points[i]));

      for (guint step = 1; step <= n_steps; step++)
        if (find_square (layout, nb_point_mix (from, stroke.points[i], (double) step / n_steps),
                         &row, &column))
          touched->has[row][column] = TRUE;
    }
  return stroke.tool == NB_TOOL_ERASE
         || (find_square (layout, stroke.points[0], &row, &column)
             && is_on_board (layout, row, column));
}

gboolean
nb_cram_draw (const NbLayout *layout, NbStroke stroke, NbTerm *term, GError **error)
{
  g_autofree Canvas *canvas = g_new0 (Canvas, 1);
  gboolean erases = follow (layout, stroke, canvas);
  guint rows = 1, columns = 1;

  for (guint row = 0; row < nb_cram_count_laid_out_rows (layout); row++)
    for (guint column = 0; column < layout->columns; column++)
      {
        gboolean *has = &canvas->has[row][column];

        *has = *has ? !erases : is_on_board (layout, row, column);
        rows = MAX (rows, *has * (row + 1));
        columns = MAX (columns, *has * (column + 1));
      }
  if (!nb_cram_make (term, nb_term_game (term), rows, columns, error))
    return FALSE;
  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      term->state ^= (guint64) !canvas->has[row][column] << (row * columns + column);
  return TRUE;
}

void
nb_cram_paint_stroke (const NbLayout *layout, NbStroke stroke, const NbBrush *brush)
{
  g_autofree Canvas *touched = g_new0 (Canvas, 1);
  gboolean erases = follow (layout, stroke, touched);

  for (guint row = 0; row < nb_cram_count_laid_out_rows (layout); row++)
    for (guint column = 0; column < layout->columns; column++)
      if (touched->has[row][column] && is_on_board (layout, row, column) == erases)
        nb_path_rounded (brush->cr,
                         nb_rect_scale ((NbRect){ layout->origin.x + column + 0.04,
                                                  layout->origin.y + row + 0.04, 0.92, 0.92 },
                                        brush->unit),
                         0.07 * brush->unit);
  nb_set_colour (brush->cr, erases ? brush->palette->error : brush->palette->accent, 0.4);
  cairo_fill (brush->cr);
}

char *
nb_cram_describe_spot (const NbLayout *layout, NbPoint point)
{
  guint row = 0, column = 0;

  find_square (layout, point, &row, &column);
  return g_strdup_printf (is_on_board (layout, row, column)
                              ? _ ("Row %u from the top, column %u: a square")
                              : _ ("Row %u from the top, column %u: empty"),
                          row + 1, column + 1);
}
