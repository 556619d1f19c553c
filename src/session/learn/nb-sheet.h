#pragma once

#include "session/learn/nb-beat.h"
#include "solver/nb-solver.h"

/* The contents of a worksheet. */

/* Something that the key says, with the picture that it is said of. */
typedef struct
{
  NbBeat beat;          /* Its markup may be NULL. */
  NbAnalysis *analysis; /* Of the position to draw, or NULL for words alone. */
} NbSheetScene;

typedef struct
{
  NbSolution *solution;
  char *question; /* Markup of its own, or NULL. */
  GArray *key;    /* Of NbSheetScene. Empty without a key. */
} NbSheetCase;

typedef struct
{
  char *title;
  char *text; /* Pango markup. */
  GArray *cases;
  NbReveal reveal;      /* The marks that go with the question. */
  guint n_given;        /* The cells of a grid that are filled in for the pupil. */
  const char *request;  /* What to write on its lines, or NULL. */
  gboolean is_sketched; /* Its position is only where building starts. */
  gboolean is_bare;     /* It has only words. */
  gboolean has_answer;
  gboolean plots_costs;
  gboolean starts_page; /* It may give away the answers before it. */
  GPtrArray *notes; /* The teacher's, for a chapter's first item: a heading and markup in turn. */
} NbSheetItem;

static inline const NbSheetCase *
nb_sheet_item_get_case (const NbSheetItem *self, guint index)
{
  return &g_array_index (self->cases, NbSheetCase, index);
}

typedef struct
{
  gboolean has_key;
  gboolean is_compact; /* In two columns if they fit, with no lines to write on. */
  gboolean has_notes;  /* The teacher's. They are part of the key. */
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
