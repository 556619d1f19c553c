#include "core/nb-words.h"
#include "paint/figures/nb-figures.h"
#include "session/learn/nb-task.h"

#include <math.h>

#define LINE_LENGTH 10
#define LONGEST_FOLDED_LINE 30

/* In em. */
#define LARGEST_CELL 3.4
#define LARGEST_CELL_OF_MANY 2.5
#define LABEL_HEIGHT 1.4
#define HEADING_SIZE 0.85
#define SMALLEST_CELL_OF_LAYERS 1.7
#define SMALLEST_CELL_OF_LINE 2.2
#define FOLDED_HEADING_SIZE 1.1

/* A wide panel is tall too, so a cell may always take this much of its width. */
#define LARGE_PANEL_SHARE 0.08

/* Of its cell. */
#define WIDEST_HEADING 0.8
#define LETTER_SIZE 0.45

typedef struct
{
  NbFigure figure;
  NbSweep *grid;
  GPtrArray *positions;
  guint columns;
  guint n_in_layer; /* A third term has a grid of its own for each of its sizes. */
  guint8 known[NB_MOST_CELLS];
  guint focus;
  gboolean nimbers;
  gboolean has_long_names; /* At the left of its rows. */
  double margin;
  double heading_size;
} Grid;

static const NbPosition *
get_position (const Grid *self, guint cell)
{
  return self->positions->pdata[cell];
}

static gboolean
is_line (const Grid *self)
{
  return self->columns == self->n_in_layer;
}

/* Whether the grid runs over the two axes of one term. It then starts at the lower left, like
 * that board. */
static gboolean
is_board (const Grid *self)
{
  return !is_line (self) && get_position (self, 0)->n_terms == 1;
}

static gboolean
has_layers (const Grid *self)
{
  return get_position (self, 0)->n_terms == 3;
}

/* Its axes are then the terms A and B of the table. */
static gboolean
has_letters (const Grid *self)
{
  return !is_line (self) && !is_board (self);
}

/* A Jim row is named by its disks, since its number would give the secret of binary away. */
static char *
name_term (const Grid *self, guint cell, guint index)
{
  const NbTerm *term = &get_position (self, cell)->terms[is_board (self) ? 0 : index];

  if (is_board (self))
    return g_strdup_printf ("%" PRIu64, nb_term_find_axis (term, index)->get (term));
  return nb_term_game (term)->spell != NULL
             ? nb_term_game (term)->spell (term)
             : g_strdup_printf ("%" PRIu64, nb_term_get_counter (term)->get (term));
}

/* Ten cells abreast would be too small to read from afar, or to touch. */
static gboolean
is_folded (const Grid *self)
{
  return is_line (self) && !self->figure.is_on_paper && self->positions->len <= LONGEST_FOLDED_LINE
         && self->figure.width < LINE_LENGTH * SMALLEST_CELL_OF_LINE * self->figure.theme.em;
}

/* Headings shrink to fit cells of @side, but only while they can be read. A grid makes no sense
 * without them, so they are never left out. */
static double
fit_headings (const Grid *self, double side)
{
  g_autofree char *last = name_term (self, self->columns - 1, 0);
  double size = (is_folded (self) ? FOLDED_HEADING_SIZE : HEADING_SIZE) * self->figure.theme.em;
  double width = nb_label_measure (&self->figure.theme, (NbLabel){ last, .size = size }).width;

  return MAX (NB_SMALLEST_TEXT, floor (MIN (round (size), size * WIDEST_HEADING * side / width)));
}

static void
arrange (NbFigure *figure)
{
  Grid *self = (Grid *) figure;
  double em = figure->theme.em;
  guint line_length = is_folded (self) ? LINE_LENGTH / 2 : LINE_LENGTH;
  guint columns = is_line (self) ? MIN (self->n_in_layer, line_length) : self->columns;
  guint rows = (self->n_in_layer + columns - 1) / columns;
  guint n_layers = self->positions->len / self->n_in_layer, abreast;
  double top = (has_letters (self) || has_layers (self) ? 2 : 1) * LABEL_HEIGHT * em;
  gboolean has_many_cells =
      is_folded (self) ? rows > 4 : rows > 6 || is_line (self) || n_layers > 1;
  double side, pitch, width, height;

  self->margin = is_line (self) ? 2 : (has_letters (self) && self->has_long_names ? 3.2 : 2.4) * em;
  abreast = (guint) CLAMP (figure->width / (self->margin + columns * SMALLEST_CELL_OF_LAYERS * em),
                           1, n_layers);
  abreast = (n_layers - 1) / ((n_layers - 1) / abreast + 1) + 1;
  side = floor (MIN ((figure->width / abreast - self->margin - 2) / columns,
                     MAX ((has_many_cells ? LARGEST_CELL_OF_MANY : LARGEST_CELL) * em,
                          figure->is_on_paper ? 0 : LARGE_PANEL_SHARE * figure->width)));
  self->heading_size = fit_headings (self, side);
  pitch = side + (is_line (self) ? LABEL_HEIGHT * em : 0);
  width = self->margin + columns * side + 2;
  height = rows * pitch + top - (is_line (self) ? LABEL_HEIGHT * em : 0) + 2;
  for (guint cell = 0; cell < self->positions->len; cell++)
    {
      guint layer = cell / self->n_in_layer, own = cell % self->n_in_layer;
      guint row = is_board (self) ? rows - 1 - own / columns : own / columns,
            band = layer / abreast;

      nb_figure_add_spot (figure,
                          (NbRect){ layer % abreast * width + self->margin + own % columns * side,
                                    band * height + top + row * pitch, side, side });
    }
  figure->height = height * ceil ((double) n_layers / abreast);
}

static char *
label_cell (const Grid *self, guint cell)
{
  if (!self->known[cell])
    return g_strdup ("");
  return self->nimbers ? nb_nimber_to_string (self->grid->values[cell].nimber)
                       : g_strdup (nb_outcome_to_string (self->grid->values[cell].outcome));
}

static void
paint_cell (const Grid *self, cairo_t *cr, guint cell)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  NbRect place = nb_figure_get_spot (&self->figure, cell);
  double x = place.x + place.width / 2, y = place.y + place.height / 2;
  gboolean is_p = self->known[cell] && self->grid->values[cell].outcome == NB_OUTCOME_P;
  g_autofree char *label = label_cell (self, cell);
  g_autofree char *across = name_term (self, cell, 0);
  g_autofree char *down = name_term (self, cell, !is_line (self));
  gboolean reached = self->focus < self->positions->len && !self->known[self->focus]
                     && nb_position_find_move (get_position (self, self->focus),
                                               get_position (self, cell), &(NbMove){ 0 });

  nb_path_rounded (cr, nb_rect_grow (place, -2), 0.15 * place.width);
  nb_set_colour (cr,
                 is_p ? palette->accent
                      : nb_colour_mix (palette->card, palette->ink, self->known[cell] ? 0.1 : 0),
                 1);
  cairo_fill_preserve (cr);
  if (cell == self->focus)
    nb_stroke (cr, palette->ink, 3);
  else
    nb_stroke (cr,
               reached ? NB_HIGHLIGHT
                       : nb_colour_mix (palette->border, palette->dim, self->known[cell] ? 0 : 0.6),
               reached ? 2.5 : 1);
  nb_number_paint (cr, theme, x, y, 0.85 * place.width,
                   (NbLabel){ label, is_p ? palette->card : palette->ink,
                              MAX (theme->em, LETTER_SIZE * place.width), is_p });
  if (is_board (self) ? cell + self->columns >= self->positions->len
                      : cell % self->n_in_layer < self->columns || is_line (self))
    nb_label_paint (cr, theme, x, place.y - LABEL_HEIGHT * theme->em / 2,
                    (NbLabel){ across, palette->ink, self->heading_size });
  if (!is_line (self)
      && nb_range_get_number (self->grid->range, cell, 0) == self->grid->range->axes[0].first)
    nb_label_paint (cr, theme, place.x - 0.3 * theme->em, y,
                    (NbLabel){ down, palette->ink, self->heading_size, .align = NB_ALIGN_RIGHT });
}

/* Of the layer that starts at @first. */
static void
paint_letters (const Grid *self, cairo_t *cr, guint first)
{
  const NbTheme *theme = &self->figure.theme;
  g_autofree char *across = nb_words_for_letter (0);
  g_autofree char *down = nb_words_for_letter (1);
  g_autofree char *third = nb_words_for_letter (2);
  g_autofree char *size = has_layers (self) ? name_term (self, first, 2) : NULL;
  g_autofree char *layer = g_strjoin (" = ", third, size, NULL);
  NbRect cells = nb_rect_unite (nb_figure_get_spot (&self->figure, first),
                                nb_figure_get_spot (&self->figure, first + self->n_in_layer - 1));
  NbPoint middle = nb_rect_get_middle (cells);
  double left = cells.x - self->margin + (has_layers (self) ? 0.4 * theme->em : 0);
  double top = cells.y - 1.5 * LABEL_HEIGHT * theme->em;

  nb_label_paint (cr, theme, middle.x, top, (NbLabel){ across, theme->palette->ink, .bold = TRUE });
  nb_label_paint (cr, theme, left, middle.y,
                  (NbLabel){ down, theme->palette->ink, .bold = TRUE, .align = NB_ALIGN_LEFT });
  if (has_layers (self))
    nb_label_paint (
        cr, theme, left, top,
        (NbLabel){ layer, theme->palette->accent, .bold = TRUE, .align = NB_ALIGN_LEFT });
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Grid *self = (const Grid *) figure;

  for (guint cell = 0; cell < figure->spots->len; cell++)
    paint_cell (self, cr, cell);
  for (guint cell = 0; has_letters (self) && cell < figure->spots->len; cell += self->n_in_layer)
    paint_letters (self, cr, cell);
}

static char *
describe (const NbFigure *figure, guint cell)
{
  const Grid *self = (const Grid *) figure;
  g_autofree char *across = name_term (self, cell, 0);
  g_autofree char *down = is_line (self) ? NULL : name_term (self, cell, 1);
  g_autofree char *layer = has_layers (self) ? name_term (self, cell, 2) : NULL;
  g_autofree char *name = g_strjoin (" | ", across, down, layer, NULL);
  g_autofree char *label = label_cell (self, cell);

  if (!self->known[cell])
    return g_strdup_printf ("%s\n%s", name, _ ("Not filled in yet"));
  return g_strdup_printf ("%s\n%s", name,
                          self->nimbers ? label
                                        : nb_outcome_describe (self->grid->values[cell].outcome));
}

static void
clear (NbFigure *figure)
{
  nb_sweep_unref (((Grid *) figure)->grid);
  g_ptr_array_unref (((Grid *) figure)->positions);
}

NbFigure *
nb_grid_figure_new (NbSweep *grid, const guint8 *known, guint focus, gboolean nimbers)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Grid *self = nb_figure_new (
      &klass, sizeof *self, g_strdup (_ ("A grid of results. Choose a cell to see its position.")));

  g_assert (grid->range->length <= NB_MOST_CELLS);
  self->grid = nb_sweep_ref (grid);
  self->positions = nb_position_array_new ();
  for (guint cell = 0; cell < grid->range->length; cell++)
    g_ptr_array_add (self->positions, nb_range_get_position (grid->range, cell));
  self->columns = grid->range->axes[0].length;
  self->n_in_layer = self->columns * (grid->range->n_axes > 1 ? grid->range->axes[1].length : 1);
  self->has_long_names =
      nb_term_game (&grid->range->base->terms[grid->range->base->n_terms > 1])->spell != NULL;
  self->focus = focus;
  self->nimbers = nimbers;
  self->figure.home = focus < grid->range->length ? (int) focus : 0;
  if (known != NULL)
    memcpy (self->known, known, grid->range->length);
  return &self->figure;
}
