#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-solution.h"
#include "solver/nb-solver.h"

/* The contents of a worksheet. */

typedef struct
{
  char *title;
  char *text;           /* Pango markup, like the reason. */
  char *reason;         /* Or NULL. */
  GPtrArray *solutions; /* One for each case. */
  gboolean is_sketched; /* Its position is only where building starts, or the corner of a grid. */
  gboolean lists_wins;
  gboolean asks_why;
} NbSheetItem;

typedef struct
{
  gboolean has_key;
  gboolean is_compact; /* In two columns if they fit, with no lines to write on. */
} NbSheetStyle;

typedef struct
{
  char *title;
  GString *rules; /* Of the games in it, a line each. */
  GArray *items;
  NbSheetStyle style;
} NbSheet;

/* What can go on a sheet: every step of @set, or with NULL the challenges among the lessons. An
 * array of NbExercise that keeps their chapters alive. */
GArray *nb_sheet_list_exercises (NbChapter *set);

/* Of some of those, and at least one. On the solver's thread. */
NbSheet *
nb_sheet_new (NbSolver *solver, const GArray *exercises, NbSheetStyle style, NbEffort *effort);
NbSheet *nb_sheet_ref (NbSheet *self);
void nb_sheet_unref (NbSheet *self);

/* Whether the key would have a gap. */
gboolean nb_sheet_has_unsolved (const NbSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSheet, nb_sheet_unref)
