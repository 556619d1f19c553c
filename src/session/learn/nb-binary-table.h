#pragma once

#include "core/nb-base.h"

#define NB_MOST_BINARY_ROWS 12

typedef struct
{
  char name[96];
  guint64 value;
  gboolean marked;
  gboolean hidden; /* Its value is being asked for. */
} NbBinaryRow;

/* Numbers in binary columns. The last row is the total. */
typedef struct
{
  NbBinaryRow rows[NB_MOST_BINARY_ROWS];
  guint n_rows;
  int marked_bit; /* Or -1. */
} NbBinaryTable;
