#include "paint/figures/lab/nb-lab-figures.h"

#include <math.h>

#include "games/nb-notation.h"
#include "paint/table/nb-thumbnail.h"

/* In em. */
#define LEAST_TILE_WIDTH 8.5
#define TILE_HEIGHT 9
#define CAPTION_HEIGHT 2.6

typedef struct
{
  NbFigure figure;
  GArray *cells;
  guint first, count;
  gboolean paired;
} States;
static const NbCell *
get_cell (const NbFigure *figure, guint spot)
{
  return &g_array_index (((const States *) figure)->cells, NbCell,
                         ((const States *) figure)->first + spot);
}

static void
arrange (NbFigure *figure)
{
  const States *self = (const States *) figure;
  guint group = self->paired ? 2 : 1;
  guint columns =
      group * MAX (1, (guint) (figure->width / (group * LEAST_TILE_WIDTH * figure->theme.em)));

  nb_figure_flow (
      figure, self->count, columns,
      (NbRect){ 0, 0, floor (figure->width / columns), round (TILE_HEIGHT * figure->theme.em) });
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const NbTheme *theme = &figure->theme;
  gboolean paired = ((const States *) figure)->paired;

  for (guint spot = 0; spot < figure->spots->len; spot++)
    {
      NbRect tile = nb_figure_get_spot (figure, spot);
      NbRect picture = nb_rect_grow (tile, -0.8 * theme->em);

      if (!nb_figure_reaches (figure, cr, spot))
        continue;
      if (!paired || spot % 2 == 0)
        {
          nb_path_rounded (
              cr,
              nb_rect_grow ((NbRect){ tile.x, tile.y, (paired ? 2 : 1) * tile.width, tile.height },
                            -3.5),
              8);
          nb_stroke (cr, theme->palette->border, 1);
        }
      else
        nb_label_paint (cr, theme, tile.x, tile.y + 0.35 * tile.height,
                        (NbLabel){ "≃", theme->palette->accent, 1.4 * theme->em, TRUE });
      picture.height -=
          nb_figure_shows (figure, NB_MARK_CAPTIONS) ? (CAPTION_HEIGHT - 0.4) * theme->em : 0;
      nb_thumbnail_paint (cr, theme, get_cell (figure, spot)->position, picture, 1.6 * theme->em);
      if (nb_figure_shows (figure, NB_MARK_CAPTIONS))
        nb_label_paint (cr, theme, tile.x + tile.width / 2,
                        tile.y + tile.height - (CAPTION_HEIGHT / 2 + 0.4) * theme->em,
                        (NbLabel){ get_cell (figure, spot)->text, theme->palette->ink,
                                   0.9 * theme->em, .max_width = picture.width, .wrap = TRUE });
    }
}

static char *
describe (const NbFigure *figure, guint spot)
{
  g_autofree char *name = nb_position_to_string (get_cell (figure, spot)->position);

  return g_strjoin ("\n", name, get_cell (figure, spot)->text, NULL);
}

static NbPosition *
get_position (const NbFigure *figure, guint spot)
{
  return nb_position_ref (get_cell (figure, spot)->position);
}

static void
clear (NbFigure *figure)
{
  g_array_unref (((States *) figure)->cells);
}

NbFigure *
nb_states_figure_new (GArray *cells, guint first, guint count, gboolean paired)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear,
                                       .get_position = get_position };
  States *self = nb_figure_new (&klass, sizeof *self,
                                g_strdup (_ ("Pyranim states. Choose one to open it in Explore.")));

  self->cells = g_array_ref (cells);
  self->first = first;
  self->count = MIN (count, cells->len - first);
  self->paired = paired;
  self->figure.offered = NB_MARK_CAPTIONS;
  return &self->figure;
}
