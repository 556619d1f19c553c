#pragma once

/* A chart as it is seen: what its cells show, how they are laid out, and where. */

#include "paint/figures/nb-figure.h"
#include "study/patterns/nb-chart.h"

typedef enum
{
  NB_SHOW_OUTCOMES,
  NB_SHOW_NIMBERS,
  NB_SHOW_GENUS,
} NbChartShow;

/* In pixels. Smaller cells have no text. */
#define NB_LEAST_LABELLED_CELL 22

typedef struct
{
  NbChart *chart;
  NbChartShow show;
  guint columns;  /* The chart's side, or the width at which a row is folded. */
  NbRect area;    /* For the cells. The axes lie left of it and below it. */
  NbPoint corner; /* The top left of all the cells, which may be out of sight. */
  double side;    /* Of one cell. */
} NbChartSight;

/* Columns from the left and rows from the top. The ends are one past the last. */
typedef struct
{
  guint left, top, right, bottom;
} NbChartBlock;

static inline guint
nb_chart_sight_count_rows (const NbChartSight *self)
{
  return (self->chart->length + self->columns - 1) / self->columns;
}

/* A second letter counts upwards, and a folded row reads like a page. It may be past the end. */
static inline guint
nb_chart_sight_get_cell (const NbChartSight *self, guint column, guint row)
{
  return (nb_chart_is_row (self->chart) ? row : self->chart->side - 1 - row) * self->columns
         + column;
}

NbChartBlock nb_chart_sight_get_block (const NbChartSight *self);
NbRect nb_chart_sight_locate (const NbChartSight *self, guint cell);

/* Or NB_NO_SPOT. */
int nb_chart_sight_find (const NbChartSight *self, double x, double y);

/* The room within @bounds that the axes leave for cells. */
NbRect nb_chart_sight_fit_area (const NbChartSight *self, const NbTheme *theme, NbRect bounds);

/* What a cell shows: "P", "3", "4¹⁴⁶" or "?". It is empty for no position. */
char *nb_chart_sight_write_cell (const NbChartSight *self, guint cell);

/* "a = 3, b = 5", and what is known of it in sentences. */
char *nb_chart_sight_name_cell (const NbChartSight *self, guint cell);
char *nb_chart_sight_describe_cell (const NbChartSight *self, guint cell);

/* @stamps is a table of strings to Cairo surfaces, in which it keeps the text that it has drawn.
 * With NULL the text stays text, and small charts are drawn as shapes. */
void nb_chart_sight_paint (const NbChartSight *self,
                           cairo_t *cr,
                           const NbTheme *theme,
                           GHashTable *stamps);

/* The cells that are in sight, for export. It has their table too, unless they are very many. */
NbFigure *nb_chart_figure_new (const NbChartSight *sight);
