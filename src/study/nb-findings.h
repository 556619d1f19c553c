#pragma once

/* What the Lab's studies hand over: tables, and positions with a few words each. */

#include "core/nb-position.h"

typedef struct
{
  char *text;
  double shade; /* From 0 to 1, for a heat map. */
  gboolean marked;
  NbPosition *position; /* Or NULL. */
} NbCell;

/* The first row holds the headings, and the first column names each row. */
typedef struct
{
  guint n_columns;
  GArray *cells;
  char *question; /* What it answers, or NULL. Exports have it below the table. */
} NbDataTable;

NbDataTable *nb_data_table_new (guint n_columns);

/* With the headings @corner, and the numbers from @first to @last. */
NbDataTable *nb_data_table_new_numbered (const char *corner, guint first, guint last);
NbDataTable *nb_data_table_ref (NbDataTable *self);
void nb_data_table_unref (NbDataTable *self);

/* Adds the next cell, which stays valid until another is added. */
NbCell *nb_data_table_add (NbDataTable *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes over @question. */
void nb_data_table_set_question (NbDataTable *self, char *question);

/* Marked cells are listed at the end, so that numbers stay numbers. */
char *nb_data_table_to_csv (const NbDataTable *self);

/* A "tabular" that needs no package. Marked cells are framed. */
char *nb_data_table_to_latex (const NbDataTable *self);

/* The positions of its first column, one on a line. NULL if there are none. */
char *nb_data_table_to_position_list (const NbDataTable *self);

/* An empty array of NbCell that owns them. */
GArray *nb_cells_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbDataTable, nb_data_table_unref)
