#pragma once

/* Graphs that have a name, such as "grid(3x4)" or "flower". */

#include "games/common/graph/nb-graph-draft.h"

typedef struct
{
  const char *name;
  NbGraphKind kind; /* NB_GRAPH_OF_POINTS stands for all plain graphs. */
  /* What stands between its two numbers, "" if it has one, or NULL if it has none. */
  const char *separator;
  guint least, most; /* Of the number that counts as its size. */
  void (*build) (NbGraphDraft *draft, const guint *sizes, GError **error);
  const char *drawing; /* In place of build (): its notation. */
} NbFamily;

/* It ends with one that has no name. NbGraph.family counts from 1. */
extern const NbFamily nb_families[];

static inline gboolean
nb_family_suits (const NbFamily *self, NbGraphKind kind)
{
  return self->kind == (kind < NB_GRAPH_ON_GROUND ? NB_GRAPH_OF_POINTS : kind);
}

/* Which of its numbers that is. */
static inline guint
nb_family_find_size (const NbFamily *self)
{
  return g_strcmp0 (self->separator, "x") == 0;
}

/* For one that has build (). */
gboolean
nb_family_build (const NbFamily *self, NbGraphDraft *draft, const guint64 sizes[2], GError **error);
