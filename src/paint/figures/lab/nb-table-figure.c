#include "paint/figures/lab/nb-lab-figures.h"

#include <math.h>

/* In em. */
#define ROW_HEIGHT 1.75
#define PADDING 1.1
#define TEXT_SIZE 0.92

typedef struct
{
  NbFigure figure;
  double *widths;
  double measured_em;
  gboolean is_heat_map;
} Table;

static const NbCell *
get_cell (const Table *self, guint index)
{
  return &g_array_index (self->figure.data->cells, NbCell, index);
}

/* Only the heading and the longest text of a column are measured. */
static double
measure_column (const Table *self, guint column)
{
  const NbTheme *theme = &self->figure.theme;
  const char *longest = "";

  for (guint i = column + self->figure.data->n_columns; i < self->figure.data->cells->len;
       i += self->figure.data->n_columns)
    if (strlen (get_cell (self, i)->text) >= strlen (longest))
      longest = get_cell (self, i)->text;
  return ceil (
      MAX (nb_label_measure (theme, (NbLabel){ get_cell (self, column)->text,
                                               .size = TEXT_SIZE * theme->em, .bold = TRUE })
               .width,
           nb_label_measure (theme,
                             (NbLabel){ longest, .size = TEXT_SIZE * theme->em, .bold = TRUE })
               .width)
      + PADDING * theme->em);
}

static void
arrange (NbFigure *figure)
{
  Table *self = (Table *) figure;
  guint columns = MAX (self->figure.data->n_columns, 1);
  NbRect place = { .height = round (ROW_HEIGHT * figure->theme.em) };

  for (guint column = 0; column < columns && self->measured_em != figure->theme.em; column++)
    self->widths[column] = MAX (measure_column (self, column), round (2.2 * figure->theme.em));
  self->measured_em = figure->theme.em;
  figure->least_width = 0;
  for (guint column = 0; column < columns; column++)
    figure->least_width += self->widths[column];
  for (guint i = columns; i < self->figure.data->cells->len; i++)
    {
      place.x = i % columns == 0 ? 0 : place.x + place.width;
      place.y += i % columns == 0 ? place.height : 0;
      place.width = self->widths[i % columns];
      nb_figure_add_spot (figure, place);
    }
  figure->width = figure->least_width;
  figure->height = place.y + place.height + 0.8 * figure->theme.em;
}

static void
paint_cell (const Table *self, cairo_t *cr, guint index, NbRect place)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  const NbCell *cell = get_cell (self, index);
  long row = lround (place.y / place.height);
  gboolean is_heading = row == 0 || place.x == 0;
  gboolean is_framed = cell->marked && nb_figure_shows (&self->figure, NB_MARK_FRAMES);
  NbAlign align = self->is_heat_map ? NB_ALIGN_CENTRE : NB_ALIGN_RIGHT;

  if (nb_figure_shows (&self->figure, NB_MARK_SHADING)
      && (cell->shade > 0 || (!self->is_heat_map && row % 2 == 1)))
    {
      nb_path_rounded (cr, nb_rect_grow (place, self->is_heat_map ? -1 : 0),
                       self->is_heat_map ? 3 : 0);
      nb_fill (cr, self->is_heat_map
                       ? nb_colour_mix (palette->card, palette->accent, 0.06 + 0.5 * cell->shade)
                       : nb_colour_mix (palette->card, palette->ink, 0.045));
    }

  if (is_framed)
    {
      nb_path_rounded (cr, nb_rect_grow (place, -1.5), 4);
      nb_stroke (cr, palette->error, 2.5);
    }

  nb_label_paint (
      cr, theme,
      align == NB_ALIGN_CENTRE ? place.x + place.width / 2
                               : place.x + place.width - PADDING * theme->em / 2,
      place.y + place.height / 2,
      (NbLabel){ cell->text, palette->ink, TEXT_SIZE * theme->em, is_heading || is_framed, align });
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Table *self = (const Table *) figure;
  NbRect heading = { .height = round (ROW_HEIGHT * figure->theme.em) };

  for (guint column = 0; column < self->figure.data->n_columns; column++)
    {
      heading.x += heading.width;
      heading.width = self->widths[column];
      paint_cell (self, cr, column, heading);
    }
  for (guint spot = 0; spot < figure->spots->len; spot++)
    paint_cell (self, cr, spot + self->figure.data->n_columns, nb_figure_get_spot (figure, spot));
}

static char *
describe (const NbFigure *figure, guint spot)
{
  const Table *self = (const Table *) figure;
  guint columns = self->figure.data->n_columns;
  const NbCell *cell = get_cell (self, spot + columns);

  return g_strdup_printf ("%s: %s, %s\n%s%s%s", get_cell (self, 0)->text,
                          get_cell (self, spot + columns - spot % columns)->text,
                          get_cell (self, spot % columns)->text, cell->text,
                          cell->marked ? "\n" : "", cell->marked ? _ ("An exception") : "");
}

static NbPosition *
get_position (const NbFigure *figure, guint spot)
{
  const Table *self = (const Table *) figure;
  NbPosition *position = get_cell (self, spot + self->figure.data->n_columns)->position;

  return position != NULL ? nb_position_ref (position) : NULL;
}

static void
clear (NbFigure *figure)
{
  g_free (((Table *) figure)->widths);
}

NbFigure *
nb_table_figure_new (NbDataTable *table)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear,
                                       .get_position = get_position };
  Table *self = nb_figure_new (&klass, sizeof *self,
                               g_strdup (_ ("A table. The arrow keys read its cells.")));

  self->widths = g_new0 (double, table->n_columns);
  self->figure.data = nb_data_table_ref (table);
  for (guint i = 0; i < table->cells->len; i++)
    {
      self->is_heat_map |= get_cell (self, i)->shade > 0;
      self->figure.offered |= NB_MARK_SHADING | (get_cell (self, i)->marked ? NB_MARK_FRAMES : 0);
    }
  return &self->figure;
}
