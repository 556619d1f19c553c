#pragma once

#include "core/nb-base.h"
#include "core/nb-position.h"
#include "draw/nb-canvas.h"

/* A diagram with spots that can be pointed at. To change what it says, make a new one. */
typedef struct _NbFigure NbFigure;

#define NB_NO_SPOT (-1)

typedef struct
{
  /* Adds the spots, and sets the height that it needs for its width. If it pans, it sets both. */
  void (*arrange) (NbFigure *self);
  void (*paint) (const NbFigure *self, cairo_t *cr);

  /* Needed if it has spots. The text is translated and newly allocated. */
  char *(*describe) (const NbFigure *self, guint spot);

  /* Optional, in place of a frame around the spot. */
  void (*paint_pointed) (const NbFigure *self, cairo_t *cr, guint spot);

  void (*clear) (NbFigure *self);
  gboolean pans;

  /* Optional: the position that a spot stands for, or NULL. Returns a new reference. */
  NbPosition *(*get_position) (const NbFigure *self, guint spot);
} NbFigureClass;

/* Each kind of figure starts with this. */
struct _NbFigure
{
  const NbFigureClass *klass;
  char *summary; /* All that it shows, in words, for a screen reader. */
  int home;      /* The spot where the keyboard starts. */

  NbTheme theme;
  double width, height;
  double least_width; /* Set by arrange() if it cannot be narrower. */
  GArray *spots;      /* Of NbRect. */
};

/* Allocates @size zeroed bytes, and takes over @summary. */
gpointer nb_figure_new (const NbFigureClass *klass, gsize size, char *summary);
void nb_figure_free (NbFigure *self);

void nb_figure_arrange (NbFigure *self, NbTheme theme, double width);

static inline void
nb_figure_add_spot (NbFigure *self, NbRect bounds)
{
  g_array_append_val (self->spots, bounds);
}

static inline NbRect
nb_figure_get_spot (const NbFigure *self, guint spot)
{
  return g_array_index (self->spots, NbRect, spot);
}

/* Adds @count spots of that size in rows, and sets the height. */
void nb_figure_flow (NbFigure *figure, guint count, guint columns, NbRect size);

/* Each returns NB_NO_SPOT when there is none. */
int nb_figure_find_spot (const NbFigure *self, double x, double y);
int nb_figure_find_neighbour (const NbFigure *self, guint spot, int dx, int dy);

void nb_figure_paint_pointed (const NbFigure *self, cairo_t *cr, guint spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbFigure, nb_figure_free)
