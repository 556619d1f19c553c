#pragma once

/* A graph that is being typed or drawn. Its points are in any order until it is finished. */

#include "games/common/graph/nb-graph.h"

typedef struct
{
  NbCounters counters;
  NbGraph graph;
} NbGraphDraft;

/* Free these with g_free (). The second has what is left of @term, where it stands. */
NbGraphDraft *nb_graph_draft_new (const NbGame *game, NbGraphKind kind);
NbGraphDraft *nb_graph_draft_copy (const NbTerm *term);

/* Each returns its index, or NB_NO_POINT. The second adds the point if it is new. */
guint nb_graph_draft_find_point (const NbGraphDraft *self, guint64 name);
guint nb_graph_draft_add_point (NbGraphDraft *self, guint64 name, GError **error);

/* An edge that a plain graph has already is left out. */
gboolean nb_graph_draft_add_edge (NbGraphDraft *self, NbEdge edge, GError **error);
gboolean nb_graph_draft_add_counter (NbGraphDraft *self, guint point, GError **error);

/* With their edges and counters. */
void nb_graph_draft_remove_points (NbGraphDraft *self, guint64 points);
void nb_graph_draft_remove_edge (NbGraphDraft *self, guint edge);

/* Checks it, lays it out unless it is placed or has a family, and interns it. */
gboolean nb_graph_draft_finish (NbGraphDraft *self, NbTerm *term, GError **error);
