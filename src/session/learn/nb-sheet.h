#pragma once

/* The contents of a worksheet. */

#include "session/learn/nb-solution.h"

typedef struct
{
  char *title;
  const char *text;
  const char *reason;   /* Or NULL. */
  GPtrArray *solutions; /* One for each case. */
  gboolean is_sketched; /* Its position is only where building starts, or the corner of a grid. */
} NbSheetItem;

typedef struct
{
  char *title;
  GString *rules; /* Of the games in it, a line each. */
  GArray *items;
  gboolean has_key;
} NbSheet;

/* Of @set, or with NULL of the challenges among the lessons. On the solver's thread. */
NbSheet *nb_sheet_new (NbSolver *solver, NbChapter *set, gboolean has_key, NbEffort *effort);
NbSheet *nb_sheet_ref (NbSheet *self);
void nb_sheet_unref (NbSheet *self);

/* Whether the key would have a gap. */
gboolean nb_sheet_has_unsolved (const NbSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSheet, nb_sheet_unref)
