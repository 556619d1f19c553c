/* The fusion principle and the colon principle, in one depth-first walk from the ground. */

#include "games/hackenbush/nb-hackenbush.h"

typedef struct
{
  const NbGraph *graph;
  guint64 unseen;
  guint8 depths[NB_GROUND + 1];
  NbFusion *fusion;
} Walk;

/* Returns the least depth that an edge from here or above goes back to. */
static guint
find_bridges (Walk *self, guint point, guint depth)
{
  guint least = depth;

  self->depths[point] = depth;
  for (guint i = 0; i < 2 * self->graph->n_edges; i++)
    {
      const guint8 *ends = self->graph->edges[i / 2].ends;
      guint other = ends[!(i % 2)], reached;

      if (ends[i % 2] != point || !(self->unseen & nb_bit (i / 2)))
        continue;
      self->unseen ^= nb_bit (i / 2);
      reached =
          self->depths[other] > 0 ? self->depths[other] : find_bridges (self, other, depth + 1);
      self->fusion->bridges |= reached > depth ? nb_bit (i / 2) : 0;
      least = MIN (least, reached);
    }
  return least;
}

static void
gather (Walk *self, guint point, guint hub)
{
  NbFusion *fusion = self->fusion;

  for (guint i = 0; i < 2 * self->graph->n_edges; i++)
    {
      const guint8 *ends = self->graph->edges[i / 2].ends;
      guint edge = i / 2, other = ends[!(i % 2)];
      gboolean is_bridge = (fusion->bridges & nb_bit (edge)) != 0;

      if (ends[i % 2] != point || !(self->unseen & nb_bit (edge)))
        continue;
      self->unseen ^= nb_bit (edge);
      fusion->below[edge] = hub;
      fusion->above[edge] = is_bridge ? other : hub;
      gather (self, other, fusion->above[edge]);
      if (is_bridge)
        fusion->order[fusion->n_hubs++] = other;
      fusion->nimbers[hub] ^= nb_fusion_get_stalk (fusion, edge);
    }
}

NbFusion
nb_fusion_find (const NbTerm *term)
{
  NbFusion self = { 0 };
  Walk walk = { nb_term_get_graph (term), term->state, .fusion = &self };

  find_bridges (&walk, NB_GROUND, 1);
  for (guint64 left = term->state; left != 0; self.n_parts++)
    {
      walk.unseen = nb_graph_take_part (walk.graph, &left);
      gather (&walk, NB_GROUND, NB_GROUND + self.n_parts);
      self.order[self.n_hubs++] = NB_GROUND + self.n_parts;
    }
  return self;
}

guint64
nb_fusion_get_branches (const NbFusion *self, const NbTerm *term, guint hub)
{
  guint64 branches = 0;

  for (guint64 edges = term->state; edges != 0; edges &= edges - 1)
    branches |= self->below[__builtin_ctzll (edges)] == hub ? edges & -edges : 0;
  return branches;
}
