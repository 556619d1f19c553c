#pragma once

#include "core/nb-base.h"
#include "core/nb-position.h"
#include "draw/nb-canvas.h"
#include "study/nb-findings.h"

/* A diagram, such as a plot or a game graph. Its spots are the numbered rectangles that the pointer
 * and the keyboard can reach. To show other data, make a new figure. */
typedef struct _NbFigure NbFigure;

#define NB_NO_SPOT (-1)

/* What can be left out of a figure for a paper. */
typedef enum
{
  NB_MARK_CAPTIONS = 1 << 0,
  NB_MARK_NIMBERS = 1 << 1,
  NB_MARK_WINS = 1 << 2,
  NB_MARK_VALUES = 1 << 3,
  NB_MARK_GROUPS = 1 << 4,
  NB_MARK_STRATEGY = 1 << 5,
  NB_MARK_PATHS = 1 << 6,
  NB_MARK_OUTCOMES = 1 << 7,
  NB_MARK_PRESENT = 1 << 8,
  NB_MARK_SHADING = 1 << 9,
  NB_MARK_FRAMES = 1 << 10,
  NB_MARK_LEGEND = 1 << 11,
  NB_MARK_COLOUR = 1 << 12, /* Every figure has it. Without it, it is line art for print. */
} NbMarks;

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

  NbDataTable *data; /* Its numbers, or NULL. It owns them. */
  NbMarks offered, hidden;
  gboolean is_on_paper; /* It leaves out what is there to be clicked. */
  double paper_width;   /* In em, or 0 for that of a page. */

  NbTheme theme;
  double width, height;
  double least_width; /* Set by arrange() if it cannot be narrower. */
  GArray *spots;      /* Of NbRect. */
};

/* Allocates @size zeroed bytes, and takes over @summary. */
gpointer nb_figure_new (const NbFigureClass *klass, gsize size, char *summary);
NbFigure *nb_figure_ref (NbFigure *self);
void nb_figure_unref (NbFigure *self);

void nb_figure_arrange (NbFigure *self, NbTheme theme, double width);

static inline gboolean
nb_figure_shows (const NbFigure *self, NbMarks mark)
{
  return (self->hidden & mark) == 0;
}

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

/* Whether painting can reach that spot, or a line around it. */
gboolean nb_figure_reaches (const NbFigure *self, cairo_t *cr, guint spot);

/* Adds @count spots of that size in rows, and sets the height. */
void nb_figure_flow (NbFigure *figure, guint count, guint columns, NbRect size);

/* Each returns NB_NO_SPOT when there is none. */
int nb_figure_find_spot (const NbFigure *self, double x, double y);
int nb_figure_find_neighbour (const NbFigure *self, guint spot, int dx, int dy);

void nb_figure_paint_pointed (const NbFigure *self, cairo_t *cr, guint spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbFigure, nb_figure_unref)
