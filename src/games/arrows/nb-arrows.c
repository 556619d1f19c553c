#include "games/arrows/nb-arrows.h"

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  return nb_graph_parse (game, NB_GRAPH_OF_COUNTERS, scanner, term, error);
}

static gboolean
play (const NbTerm *term, guint64 move, NbOption *option, GError **error)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);
  guint edge = nb_graph_find_edge (graph, move);

  for (guint i = 0; edge != G_MAXUINT && i < counters.length; i++)
    if (counters.points[i] == graph->edges[edge].ends[0])
      {
        counters.points[i] = graph->edges[edge].ends[1];
        *option = nb_option_of (move, nb_counters_pack (counters));
        return TRUE;
      }
  return error != NULL
         && nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                     _ ("Drag a counter along one arrow, or click that arrow."));
}

static gboolean
visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbOption option;

  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (play (term, graph->n_points + edge, &option, NULL) && !visit (&option, data))
      return FALSE;
  return TRUE;
}

static char *
describe_move (const NbTerm *term, guint offset, guint64 move)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbEdge edge = nb_graph_get_edge (graph, move);

  /* Translators: a move, between two points. */
  return g_strdup_printf (_ ("slide from %u to %u"), nb_graph_get_name (graph, edge.ends[0]),
                          nb_graph_get_name (graph, edge.ends[1]));
}

static gboolean
visit_parts (const NbTerm *term, NbTermVisitor visit, gpointer data)
{
  NbCounters counters = nb_counters_unpack (term->state);

  for (guint i = 0; i < counters.length; i++)
    if (!visit (
            &(NbTerm){ term->rules, nb_counters_pack ((NbCounters){ 1, { counters.points[i] } }) },
            data))
      return FALSE;
  return TRUE;
}

static void
visit_heaps (const NbTerm *term, NbHeapVisitor visit, gpointer data)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);

  for (guint point = 0; point < graph->n_points; point++)
    for (guint level = 0;
         graph->neighbours[point] != 0 && level < nb_counters_count_on (&counters, point); level++)
      visit (nb_graph_get_counter_place (graph, point, level), graph->nimbers[point], data);
}

static guint64
get_nimber (const NbTerm *term)
{
  NbCounters counters = nb_counters_unpack (term->state);
  guint64 nimber = 0;

  for (guint i = 0; i < counters.length; i++)
    nimber ^= nb_term_get_graph (term)->nimbers[counters.points[i]];
  return nimber;
}

static guint64
longest_game (const NbTerm *term)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);
  guint8 order[NB_MOST_POINTS], lengths[NB_MOST_POINTS] = { 0 };
  guint64 total = 0;

  for (guint i = 0, count = nb_graph_order_backwards (graph, order); i < count; i++)
    {
      for (guint64 next = graph->neighbours[order[i]]; next != 0; next &= next - 1)
        lengths[order[i]] = MAX (lengths[order[i]], lengths[__builtin_ctzll (next)] + 1);
      total += (guint64) lengths[order[i]] * nb_counters_count_on (&counters, order[i]);
    }
  return total;
}

const NbGame nb_game_arrows = {
  .id = "arrows",
  .name = N_ ("Arrows"),
  .rule = N_ ("Slide one counter along an arrow. Counters may share a point."),
  .noun = N_ ("Graph %s"),
  .examples = NB_EXAMPLES ("Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1 2)"),
  .group = NB_GROUP_DRAWINGS,
  .names = NB_NAMES ({ "Arrows" }),
  .parse = parse,
  .format = nb_graph_format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = nb_graph_parameters,
  .randomise = nb_graph_randomise,
  .theory.visit_parts = visit_parts,
  .theory.visit_heaps = visit_heaps,
  .theory.get_nimber = get_nimber,
  .theory.longest_game = longest_game,
  .theory.explain = nb_arrows_explain,
  .theory.disguise = N_ (
      "Each point is worth the smallest number that its arrows do not reach. A counter plays like a Nim heap of that size."),
  .art = &nb_arrows_art,
};
