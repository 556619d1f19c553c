/* Other graphs like a given one: larger, smaller or random. */

#include "games/common/graph/nb-graph-families.h"
#include "games/common/graph/nb-graph-game.h"

/* The map goes this far beyond a named graph. */
#define MAP_REACH 8

/* NULL unless it is named with a number. */
static const NbFamily *
get_family (const NbTerm *term)
{
  const NbFamily *family =
      nb_graph_has_name (term) ? &nb_families[nb_term_get_graph (term)->family - 1] : NULL;

  return family != NULL && family->build != NULL ? family : NULL;
}

static guint64
get_size (const NbTerm *term)
{
  return get_family (term) != NULL
             ? nb_term_get_graph (term)->sizes[nb_family_find_size (get_family (term))]
             : 0;
}

/* Counters that lose their point go to the last one. */
static gboolean
set_size (NbTerm *term, guint64 size, GError **error)
{
  const NbGraph *graph = nb_term_get_graph (term);
  const NbFamily *family = get_family (term);
  g_autofree NbGraphDraft *draft = nb_graph_draft_new (nb_term_game (term), graph->kind);
  guint64 sizes[2] = { graph->sizes[0], graph->sizes[1] };

  if (family == NULL)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("Only a named graph, such as path(5), has a size."));
  sizes[nb_family_find_size (family)] = size;
  if (!nb_family_build (family, draft, sizes, error))
    return FALSE;
  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    draft->counters = nb_counters_unpack (term->state);
  for (guint i = 0; i < draft->counters.length; i++)
    draft->counters.points[i] = MIN (draft->counters.points[i], draft->graph.n_points - 1);
  return nb_graph_draft_finish (draft, term, error);
}

/* The map runs along the points that the last counter could be on, along the size of a named
 * graph, or else along how much of the graph is kept. */
static guint64
get_extent (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters;

  if (graph->kind != NB_GRAPH_OF_COUNTERS)
    return get_family (term) != NULL ? get_size (term)
                                     : (guint64) __builtin_popcountll (term->state);
  counters = nb_counters_unpack (term->state);
  return counters.length > 0 ? nb_graph_get_name (graph, counters.points[counters.length - 1]) : 0;
}

static gboolean
move_last_counter (NbTerm *term, guint64 name, GError **error)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);

  for (guint point = 0; point < graph->n_points && counters.length > 0; point++)
    if (nb_graph_get_name (graph, point) == name)
      {
        counters.points[counters.length - 1] = point;
        term->state = nb_counters_pack (counters);
        return TRUE;
      }
  return nb_fail (error, NB_ERROR_LIMIT, _ ("The graph has no point %" PRIu64 "."), name);
}

static gboolean
set_extent (NbTerm *term, guint64 extent, GError **error)
{
  const NbGraph *graph = nb_term_get_graph (term);

  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    return move_last_counter (term, extent, error);
  if (get_family (term) != NULL)
    return set_size (term, extent, error);
  /* The last point goes, or the last edge that holds nothing up. */
  for (guint64 last = nb_bit (63); (guint64) __builtin_popcountll (term->state) > extent;
       last = last >> 1 | last << 63)
    if (term->state & last
        && (graph->kind != NB_GRAPH_ON_GROUND
            || nb_graph_keep_grounded (graph, term->state ^ last) == (term->state ^ last)))
      term->state ^= last;
  return TRUE;
}

static guint64
get_most_extent (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);

  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    return graph->n_points > 0 ? nb_graph_get_name (graph, graph->n_points - 1) : 0;
  return get_family (term) != NULL ? MIN (get_size (term) + MAP_REACH, get_family (term)->most)
                                   : get_extent (term);
}

static guint64
get_least_extent (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);

  if (graph->kind == NB_GRAPH_OF_COUNTERS)
    return MIN (get_extent (term), nb_graph_get_name (graph, 0));
  return get_family (term) != NULL ? get_family (term)->least : 0;
}

static const char *
explain_extent (const NbTerm *term)
{
  if (nb_term_get_graph (term)->kind == NB_GRAPH_OF_COUNTERS)
    return _ ("The numbers say which point the last counter is on.");
  return get_family (term) == NULL ? _ ("Each smaller number takes one more piece off the drawing.")
                                   : NULL;
}

const NbParameter nb_graph_parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_size, set_size },
  { NULL, NB_PARAMETER_AXIS, get_extent, set_extent, get_most_extent, get_least_extent,
    .explain = explain_extent },
  { 0 },
};

static guint
pick_near (guint point, guint reach, GRand *rand)
{
  return point - 1 - g_rand_int_range (rand, 0, (int) MIN (point, reach));
}

/* Each point is joined to one or two of those just before it, so that few edges need to cross. */
static void
add_random_edges (NbGraphDraft *draft, guint size, GRand *rand)
{
  NbGraphKind kind = draft->graph.kind;
  gboolean counts_edges = kind == NB_GRAPH_ON_GROUND || kind == NB_GRAPH_OF_ARCS;

  nb_graph_draft_add_point (draft, 1, NULL);
  if (kind == NB_GRAPH_ON_GROUND)
    nb_graph_draft_add_edge (draft, (NbEdge){ { NB_GROUND, 0 } }, NULL);
  for (guint point = 1;
       (counts_edges ? draft->graph.n_edges : point) < size && point < NB_MOST_POINTS; point++)
    {
      gboolean is_rooted = kind == NB_GRAPH_ON_GROUND && g_rand_int_range (rand, 0, 5) == 0;

      nb_graph_draft_add_point (draft, point + 1, NULL);
      nb_graph_draft_add_edge (
          draft, (NbEdge){ { is_rooted ? NB_GROUND : pick_near (point, 3, rand), point } }, NULL);
      if (g_rand_int_range (rand, 0, kind == NB_GRAPH_OF_COUNTERS ? 1 : 3) == 0 && !is_rooted)
        nb_graph_draft_add_edge (draft,
                                 (NbEdge){ { pick_near (point + (kind == NB_GRAPH_ON_GROUND),
                                                        kind == NB_GRAPH_ON_GROUND ? 2 : 4, rand),
                                             point } },
                                 NULL);
    }
}

void
nb_graph_randomise (NbTerm *term, guint size, GRand *rand)
{
  g_autofree NbGraphDraft *draft =
      nb_graph_draft_new (nb_term_game (term), nb_term_get_graph (term)->kind);

  add_random_edges (draft, size, rand);
  for (guint i = 0; draft->graph.kind == NB_GRAPH_OF_COUNTERS && i < MIN (1 + size / 4, 4); i++)
    nb_graph_draft_add_counter (
        draft, i == 0 ? 0 : g_rand_int_range (rand, 0, (int) (size + 1) / 2), NULL);
  nb_graph_draft_finish (draft, term, NULL);
}
