#include "paint/figures/nb-figure.h"

#include <math.h>

gpointer
nb_figure_new (const NbFigureClass *klass, gsize size, char *summary)
{
  NbFigure *self = g_atomic_rc_box_alloc0 (size);

  self->klass = klass;
  self->summary = summary;
  self->spots = g_array_new (FALSE, FALSE, sizeof (NbRect));
  return self;
}

NbFigure *
nb_figure_ref (NbFigure *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbFigure *self = data;

  if (self->klass->clear != NULL)
    self->klass->clear (self);
  g_clear_pointer (&self->data, nb_data_table_unref);
  g_array_unref (self->spots);
  g_free (self->summary);
}

void
nb_figure_unref (NbFigure *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
nb_figure_arrange (NbFigure *self, NbTheme theme, double width)
{
  self->theme = theme;
  self->width = width;
  g_array_set_size (self->spots, 0);
  self->klass->arrange (self);
}

int
nb_figure_find_spot (const NbFigure *self, double x, double y)
{
  for (guint i = 0; i < self->spots->len; i++)
    if (nb_rect_contains (nb_figure_get_spot (self, i), x, y))
      return (int) i;
  return NB_NO_SPOT;
}

int
nb_figure_find_neighbour (const NbFigure *self, guint spot, int dx, int dy)
{
  NbRect from = nb_figure_get_spot (self, spot);
  int closest = NB_NO_SPOT;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->spots->len; i++)
    {
      NbRect to = nb_figure_get_spot (self, i);
      double ahead = (to.x - from.x) * dx + (to.y - from.y) * dy;
      double aside = fabs ((to.x - from.x) * dy + (to.y - from.y) * dx);
      /* Up and down go to the very next row, however far aside it starts. */
      double distance = dy != 0 ? 1000 * ahead + aside : ahead + 1000 * aside;

      if (ahead > 0 && distance < least)
        {
          closest = (int) i;
          least = distance;
        }
    }
  return closest;
}

void
nb_figure_paint_pointed (const NbFigure *self, cairo_t *cr, guint spot)
{
  if (self->klass->paint_pointed != NULL)
    {
      self->klass->paint_pointed (self, cr, spot);
      return;
    }
  nb_path_rounded (cr, nb_rect_grow (nb_figure_get_spot (self, spot), -1), 0.5 * self->theme.em);
  nb_stroke (cr, NB_HIGHLIGHT, 2.5);
}

gboolean
nb_figure_reaches (const NbFigure *self, cairo_t *cr, guint spot)
{
  return nb_rect_meets (nb_rect_grow (nb_get_clip (cr), self->theme.em),
                        nb_figure_get_spot (self, spot));
}

void
nb_figure_flow (NbFigure *figure, guint count, guint columns, NbRect size)
{
  figure->height = 0;
  for (guint i = 0; i < count; i++)
    {
      guint row = i / columns;

      nb_figure_add_spot (
          figure, (NbRect){ i % columns * size.width, row * size.height, size.width, size.height });
      figure->height = (row + 1) * size.height;
    }
}
