#pragma once

/* The values of a template's positions along its first one or two letters. One thread fills it
 * while others read it. */

#include "study/patterns/nb-inquiry.h"

#define NB_WIDEST_CHART 1001
#define NB_LONGEST_CHART 1000001

typedef enum
{
  NB_CELL_DONE = 1 << 0,
  NB_CELL_ABSENT = 1 << 1, /* The numbers make no position. */
  NB_CELL_LOST = 1 << 2,
  NB_CELL_WON = 1 << 3,
  NB_CELL_LEFT_OUT = 1 << 4, /* By "where". */
  NB_CELL_FAILS = 1 << 5,    /* It is a counterexample. */
  NB_CELL_WILD = 1 << 6,     /* No position of Nim has its genus. */
} NbCellFlags;

/* What a cell holds once it is done. */
typedef struct
{
  guint64 nimber;
  const char *genus; /* Or NULL. */
  guint hash;        /* Of its position. */
} NbCellValues;

/* Cells count along the first letter, and then along the second. */
typedef struct
{
  NbInquiry *inquiry;
  guint64 slice; /* The value of a third letter. */
  gboolean has_genus;
  guint side, length;
  guint8 *flags;
  NbCellValues *values;
  GStringChunk *genera; /* Their texts. Only the thread that fills the chart adds to it. */
  guint n_lost;         /* These two are atomic. */
  guint largest_nimber;
} NbChart;

/* An empty one. Fails with NB_ERROR_LIMIT if it would be too large. */
NbChart *nb_chart_new (NbInquiry *inquiry, guint64 slice, gboolean has_genus, GError **error);
NbChart *nb_chart_ref (NbChart *self);
void nb_chart_unref (NbChart *self);

static inline gboolean
nb_chart_is_row (const NbChart *self)
{
  return self->inquiry->template->n_letters < 2;
}

static inline NbCellFlags
nb_chart_get_flags (const NbChart *self, guint cell)
{
  return __atomic_load_n (&self->flags[cell], __ATOMIC_ACQUIRE);
}

void nb_chart_get_numbers (const NbChart *self, guint cell, guint64 *numbers);
guint nb_chart_find_cell (const NbChart *self, const guint64 *numbers);

/* NULL for a cell that is no position. */
NbPosition *nb_chart_get_position (const NbChart *self, guint cell);

/* Fills the cells that are not done, in growing squares. Now and then it calls @tell with the
 * valuer's effort. Returns FALSE with the valuer's error set. */
gboolean nb_chart_fill (NbChart *self, NbValuer *valuer, void (*tell) (NbEffort *effort));

/* The cells that are done and one move from @cell, as an array of guint. */
GArray *nb_chart_list_options (const NbChart *self, guint cell, NbEffort *effort);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbChart, nb_chart_unref)
