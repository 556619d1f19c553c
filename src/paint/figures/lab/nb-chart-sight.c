#include "paint/figures/lab/nb-chart-sight.h"

#include "core/nb-words.h"

#include <math.h>

/* In em. */
#define DIGIT_WIDTH 0.56
#define AXIS_HEIGHT 2.7
#define NAME_WIDTH 1.5

static guint
count_cells (double length, double side, guint most, double (*to_whole) (double))
{
  return (guint) CLAMP (to_whole (length / side), 0, most);
}

NbChartBlock
nb_chart_sight_get_block (const NbChartSight *self)
{
  NbRect seen = nb_rect_shift (self->area, -self->corner.x, -self->corner.y);
  guint rows = nb_chart_sight_count_rows (self);

  return (NbChartBlock){ count_cells (seen.x + 0.01, self->side, self->columns, floor),
                         count_cells (seen.y + 0.01, self->side, rows, floor),
                         count_cells (seen.x + seen.width - 0.01, self->side, self->columns, ceil),
                         count_cells (seen.y + seen.height - 0.01, self->side, rows, ceil) };
}

NbRect
nb_chart_sight_locate (const NbChartSight *self, guint cell)
{
  guint row = nb_chart_is_row (self->chart) ? cell / self->columns
                                            : self->chart->side - 1 - cell / self->columns;

  return (NbRect){ self->corner.x + cell % self->columns * self->side,
                   self->corner.y + row * self->side, self->side, self->side };
}

int
nb_chart_sight_find (const NbChartSight *self, double x, double y)
{
  double column = floor ((x - self->corner.x) / self->side),
         row = floor ((y - self->corner.y) / self->side);
  guint cell;

  if (!nb_rect_contains (self->area, x, y) || column < 0 || column >= self->columns || row < 0
      || row >= nb_chart_sight_count_rows (self))
    return NB_NO_SPOT;
  cell = nb_chart_sight_get_cell (self, (guint) column, (guint) row);
  return cell < self->chart->length ? (int) cell : NB_NO_SPOT;
}

NbRect
nb_chart_sight_fit_area (const NbChartSight *self, const NbTheme *theme, NbRect bounds)
{
  double left = ceil (
      (NAME_WIDTH
       + DIGIT_WIDTH * (1.5 + floor (log10 ((double) self->chart->inquiry->question->size + 1))))
      * theme->em);

  return (NbRect){ bounds.x + left, bounds.y, MAX (bounds.width - left, 1),
                   MAX (bounds.height - ceil (AXIS_HEIGHT * theme->em), 1) };
}

char *
nb_chart_sight_write_cell (const NbChartSight *self, guint cell)
{
  NbCellFlags flags = nb_chart_get_flags (self->chart, cell);
  const NbCellValues *values = &self->chart->values[cell];

  if (flags & NB_CELL_ABSENT)
    return g_strdup ("");
  if (self->show == NB_SHOW_OUTCOMES && flags & (NB_CELL_LOST | NB_CELL_WON))
    return g_strdup (nb_outcome_to_string (flags & NB_CELL_LOST ? NB_OUTCOME_P : NB_OUTCOME_N));
  if (self->show == NB_SHOW_NIMBERS && flags & NB_CELL_DONE && values->nimber != NB_UNKNOWN)
    return g_strdup_printf ("%" PRIu64, values->nimber);
  return g_strdup (self->show == NB_SHOW_GENUS && flags & NB_CELL_DONE && values->genus != NULL
                       ? values->genus
                       : "?");
}

char *
nb_chart_sight_name_cell (const NbChartSight *self, guint cell)
{
  guint64 numbers[NB_MOST_LETTERS];

  nb_chart_get_numbers (self->chart, cell, numbers);
  return nb_template_name_numbers (self->chart->inquiry->template, numbers);
}

char *
nb_chart_sight_describe_cell (const NbChartSight *self, guint cell)
{
  NbCellFlags flags = nb_chart_get_flags (self->chart, cell);
  g_autofree char *text = nb_chart_sight_write_cell (self, cell);
  GString *words = g_string_new (NULL);

  if (flags & NB_CELL_ABSENT)
    g_string_append (words, _ ("That is no position."));
  else if (flags & (NB_CELL_LOST | NB_CELL_WON))
    g_string_append (words,
                     flags & NB_CELL_LOST ? _ ("Whoever moves loses.") : _ ("Whoever moves wins."));
  else
    g_string_append (words, _ ("This position is not solved."));
  if (self->show != NB_SHOW_OUTCOMES && *text != '\0' && *text != '?')
    g_string_append_printf (
        g_string_append_c (words, ' '),
        self->show == NB_SHOW_GENUS ? _ ("Its genus is %s.") : _ ("Its nimber is %s."), text);
  if (flags & NB_CELL_FAILS)
    g_string_append (g_string_append_c (words, ' '), _ ("The claim fails here."));
  return g_string_free (words, FALSE);
}
