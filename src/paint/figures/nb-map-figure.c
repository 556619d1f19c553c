#include "paint/figures/nb-figures.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include <math.h>

#define LINE_LENGTH 10
#define LARGEST_PLAIN_LABEL 99
#define SPARSE_STEP 5 /* Between the numbers on an axis whose cells are too small for one each. */

/* In em. */
#define LARGEST_CELL 3.4
#define AXIS_WIDTH 1.8
#define SMALLEST_NUMBERED_CELL 1.1

typedef struct
{
  NbFigure figure;
  NbSweep *sweep;
  const NbRange *map; /* The range of the sweep. */
  guint current;
} MapFigure;

static gboolean
is_relative (const NbAxis *axis)
{
  return axis->first + axis->length > LARGEST_PLAIN_LABEL + 1;
}

static void
arrange (NbFigure *figure)
{
  const NbRange *map = ((MapFigure *) figure)->map;
  gboolean is_line = map->n_axes == 1;
  guint columns = is_line ? MIN (map->length, LINE_LENGTH) : map->axes[0].length;
  guint rows = (map->length + columns - 1) / columns;
  double margin = is_line ? 0 : AXIS_WIDTH * figure->theme.em;
  double side = floor (MIN ((figure->width - margin) / (is_line ? columns : MAX (columns, rows)),
                            LARGEST_CELL * figure->theme.em));
  double pitch = is_line ? 1.25 * side : side;
  double left = round (margin + (figure->width - margin - columns * side) / 2);

  for (guint cell = 0; cell < map->length; cell++)
    {
      guint row = cell / columns;

      nb_figure_add_spot (figure,
                          (NbRect){ left + cell % columns * side,
                                    (is_line ? row : rows - 1 - row) * pitch + 2, side, side });
    }
  figure->height = rows * pitch + margin + 4;
}

/* Sizes too long for a cell are shown by their last two digits. */
static void
paint_size (const MapFigure *self, cairo_t *cr, guint cell, guint axis, NbRect place, NbLabel label)
{
  guint64 value = nb_range_get_number (self->map, cell, axis);
  g_autofree char *text = g_strdup_printf (is_relative (&self->map->axes[axis]) ? "%02u" : "%u",
                                           (guint) (value % (LARGEST_PLAIN_LABEL + 1)));

  label.text = text;
  nb_number_paint (cr, &self->figure.theme, place.x + place.width / 2, place.y + place.height / 2,
                   0.9 * place.width, label);
}

static void
paint_stop (const MapFigure *self, cairo_t *cr, guint cell, NbRect place)
{
  const NbPalette *palette = self->figure.theme.palette;
  NbOutcome outcome = self->sweep->values[cell].outcome;
  double middle = place.y + place.height / 2;

  nb_path_line (cr, place.x, middle, place.x + place.width, middle);
  nb_stroke (cr, palette->border, 2);
  nb_path_circle (cr, place.x + place.width / 2, middle, 0.41 * place.width);
  nb_set_colour (cr, outcome == NB_OUTCOME_P ? palette->accent : palette->card, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, outcome == NB_OUTCOME_P ? palette->accent : palette->border, 1);
  if (outcome == NB_OUTCOME_UNKNOWN)
    nb_label_paint (cr, &self->figure.theme, place.x + place.width / 2, middle,
                    (NbLabel){ "?", palette->dim });
  else
    paint_size (self, cr, cell, 0, place,
                (NbLabel){ .colour = outcome == NB_OUTCOME_P ? palette->card : palette->ink,
                           .bold = outcome == NB_OUTCOME_P });
}

static void
paint_cell (const MapFigure *self, cairo_t *cr, guint cell, NbRect place)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  const NbRange *map = self->map;
  NbOutcome outcome = self->sweep->values[cell].outcome;
  guint columns = MAX (map->axes[0].length, 1);
  gboolean is_marked = nb_figure_shows (&self->figure, NB_MARK_PRESENT);
  gboolean in_column = is_marked && cell % columns == self->current % columns,
           in_row = is_marked && cell / columns == self->current / columns;
  double margin = AXIS_WIDTH * theme->em;
  guint step = place.width < SMALLEST_NUMBERED_CELL * theme->em ? SPARSE_STEP : 1;

  nb_path_rounded (cr, nb_rect_grow (place, -1), 0.15 * place.width);
  nb_fill (cr, outcome == NB_OUTCOME_P ? palette->accent
                                       : nb_colour_mix (palette->card, palette->ink,
                                                        in_column || in_row ? 0.16 : 0.06));
  if (outcome != NB_OUTCOME_N)
    nb_label_paint (cr, theme, place.x + place.width / 2, place.y + place.height / 2,
                    (NbLabel){ nb_outcome_to_string (outcome),
                               outcome == NB_OUTCOME_P ? palette->card : palette->dim,
                               0.55 * place.width, outcome == NB_OUTCOME_P });
  if (cell < columns && cell % step == 0)
    paint_size (
        self, cr, cell, 0,
        (NbRect){ place.x - (step - 1) * place.width / 2, place.y + place.height,
                  step * place.width, margin },
        (NbLabel){ NULL, in_column ? palette->ink : palette->dim, 0.85 * theme->em, in_column });
  if (cell % columns == 0 && cell / columns % step == 0)
    paint_size (self, cr, cell, 1, (NbRect){ place.x - margin, place.y, margin, place.height },
                (NbLabel){ NULL, in_row ? palette->ink : palette->dim, 0.85 * theme->em, in_row });
}

static char *
name_axis (const MapFigure *self, guint axis)
{
  const NbAxis *axes = self->map->axes;

  return self->map->n_axes == 2 && axes[0].term == axes[1].term
             ? g_strdup (_ (axes[axis].parameter->name))
             : nb_words_for_term (self->map->base, axes[axis].term);
}

/* The terms that no axis changes, each with its size. */
static char *
list_fixed_terms (const MapFigure *self)
{
  GString *list = g_string_new (NULL);

  for (guint term = 0; term < self->map->base->n_terms; term++)
    if (term != self->map->axes[0].term && term != self->map->axes[self->map->n_axes - 1].term)
      {
        const NbPosition *position = self->map->base;
        g_autofree char *name = nb_words_for_term (position, term);
        g_autofree char *size = nb_words_for_remains (
            &(NbRemains){ &position->start->terms[position->origins[term].site], term, 1,
                          &position->terms[term], &position->origins[term] });

        g_string_append (list, list->len > 0 ? " · " : "");
        g_string_append_printf (list, C_ ("value", "%s: %s"), name, size);
      }
  return g_string_free (list, FALSE);
}

/* On screen, the controls around the map say this. */
static void
paint_titles (const MapFigure *self, cairo_t *cr)
{
  const NbTheme *theme = &self->figure.theme;
  NbRect cells = nb_rect_unite (nb_figure_get_spot (&self->figure, 0),
                                nb_figure_get_spot (&self->figure, self->map->length - 1));
  NbPoint middle = nb_rect_get_middle (cells);
  g_autofree char *across = name_axis (self, 0);
  g_autofree char *up = name_axis (self, self->map->n_axes - 1);
  g_autofree char *fixed = list_fixed_terms (self);

  nb_label_paint (cr, theme, middle.x, self->figure.height + 0.6 * theme->em,
                  (NbLabel){ across, theme->palette->ink });
  nb_label_paint (cr, theme, middle.x, self->figure.height + 2.2 * theme->em,
                  (NbLabel){ fixed, theme->palette->dim, .max_width = self->figure.width });
  if (self->map->n_axes == 1)
    return;
  cairo_save (cr);
  cairo_translate (cr, cells.x - (AXIS_WIDTH + 0.8) * theme->em, middle.y);
  cairo_rotate (cr, -G_PI / 2);
  nb_label_paint (cr, theme, 0, 0, (NbLabel){ up, theme->palette->ink });
  cairo_restore (cr);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const MapFigure *self = (const MapFigure *) figure;
  NbRect current = nb_figure_get_spot (figure, self->current);

  for (guint cell = 0; cell < self->map->length; cell++)
    (self->map->n_axes == 1 ? paint_stop : paint_cell) (self, cr, cell,
                                                        nb_figure_get_spot (figure, cell));
  if (figure->is_on_paper && nb_figure_shows (figure, NB_MARK_CAPTIONS))
    paint_titles (self, cr);
  if (!nb_figure_shows (figure, NB_MARK_PRESENT))
    return;
  nb_path_circle (cr, current.x + current.width / 2, current.y + current.height / 2,
                  0.47 * current.width);
  nb_stroke (cr, figure->theme.palette->ink, 3);
}

/* Numbers that make no position are named by themselves. */
static char *
name_cell (const MapFigure *self, guint cell)
{
  const NbAxis *axes = self->map->axes;
  g_auto (GStrv) names = g_new0 (char *, self->map->n_axes + 1);
  g_autoptr (NbPosition) position = nb_range_get_position (self->map, cell);

  for (guint axis = 0; axis < self->map->n_axes && (axis == 0 || axes[1].term != axes[0].term);
       axis++)
    if (position != NULL)
      {
        NbRemains remains =
            nb_position_get_remains (position, position->origins[axes[axis].term].site);

        names[axis] = nb_words_for_remains (&remains);
      }
    else
      names[axis] = g_strdup_printf ("%" PRIu64, nb_range_get_number (self->map, cell, axis));
  return g_strjoinv (" + ", names);
}

static char *
describe (const NbFigure *figure, guint cell)
{
  const MapFigure *self = (const MapFigure *) figure;
  g_autofree char *name = name_cell (self, cell);

  return g_strdup_printf ("%s\n%s", name, nb_outcome_describe (self->sweep->values[cell].outcome));
}

static void
clear (NbFigure *figure)
{
  nb_sweep_unref (((MapFigure *) figure)->sweep);
}

static char *
summarise (const MapFigure *self)
{
  g_autofree char *first = name_cell (self, 0);
  g_autofree char *last = name_cell (self, self->map->length - 1);
  GString *summary = g_string_new (NULL);

  g_string_printf (
      summary,
      _ ("From %s to %s. P-positions are filled in, and the present one is ringed. Click one to go there."),
      first, last);
  for (const NbAxis *axis = self->map->axes; axis < self->map->axes + self->map->n_axes; axis++)
    {
      const char *meaning = nb_axis_explain (axis, self->map->base);

      if (meaning != NULL && strstr (summary->str, meaning) == NULL)
        g_string_append (g_string_append_c (summary, ' '), meaning);
    }
  return g_string_free (summary, FALSE);
}

NbFigure *
nb_map_figure_new (NbSweep *sweep)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  MapFigure *self = nb_figure_new (&klass, sizeof *self, NULL);

  self->sweep = nb_sweep_ref (sweep);
  self->map = sweep->range;
  self->current = nb_range_find_base (sweep->range);
  self->figure.home = (int) self->current;
  self->figure.summary = summarise (self);
  self->figure.paper_width = 28;
  self->figure.offered = NB_MARK_CAPTIONS | NB_MARK_PRESENT;
  return &self->figure;
}
