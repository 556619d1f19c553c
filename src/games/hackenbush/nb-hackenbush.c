#include "games/hackenbush/nb-hackenbush.h"

#include "games/nim/nb-nim.h"

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  return nb_graph_parse (game, NB_GRAPH_ON_GROUND, scanner, term, error);
}

static gboolean
play (const NbTerm *term, guint64 move, NbOption *option, GError **error)
{
  const NbGraph *graph = nb_term_get_graph (term);
  guint edge = nb_graph_find_edge (graph, move);

  if (edge == G_MAXUINT || !nb_graph_has_edge (term, edge))
    return error != NULL
           && nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("The rules do not allow that move."));
  *option = nb_option_of (move, nb_graph_keep_grounded (graph, term->state ^ nb_bit (edge)));
  return TRUE;
}

static gboolean
visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  NbOption option;

  for (guint64 edges = term->state; edges != 0; edges &= edges - 1)
    if (play (term, nb_term_get_graph (term)->n_points + __builtin_ctzll (edges), &option, NULL)
        && !visit (&option, data))
      return FALSE;
  return TRUE;
}

static char *
describe_move (const NbTerm *term, guint offset, guint64 move)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbEdge edge = nb_graph_get_edge (graph, move);
  guint low = MIN (edge.ends[0], edge.ends[1]), high = MAX (edge.ends[0], edge.ends[1]);
  g_autofree char *name = nb_graph_name_edge (graph, nb_graph_find_edge (graph, move));

  if (low == NB_GROUND)
    return g_strdup (_ ("cut a loop on the ground"));
  if (high == NB_GROUND || high == low)
    return g_strdup_printf (high == low ? _ ("cut a loop at %u") : _ ("cut from the ground to %u"),
                            nb_graph_get_name (graph, low));
  /* Translators: a move. %s is two points, such as "1–2". */
  return g_strdup_printf (_ ("cut edge %s"), name);
}

/* A part whose edges follow each other in a line has the very moves of a Nim heap. */
static gboolean
is_stalk (const NbTerm *part)
{
  const NbGraph *graph = nb_term_get_graph (part);
  guint8 degrees[NB_GROUND + 1] = { [NB_GROUND] = 1 };

  for (guint i = 0; i < 2 * graph->n_edges; i++)
    if (nb_graph_has_edge (part, i / 2) && ++degrees[graph->edges[i / 2].ends[i % 2]] > 2)
      return FALSE;
  return TRUE;
}

static gboolean
visit_parts (const NbTerm *term, NbTermVisitor visit, gpointer data)
{
  for (guint64 left = term->state; left != 0;)
    {
      NbTerm part = { term->rules, nb_graph_take_part (nb_term_get_graph (term), &left) };

      if (is_stalk (&part))
        part = nb_nim_heap (__builtin_popcountll (part.state));
      if (!visit (&part, data))
        return FALSE;
    }
  return TRUE;
}

static guint
find_part (const NbTerm *term, guint64 move)
{
  guint index = 0;

  while (!(nb_graph_get_part (term, index) & nb_bit (move - nb_term_get_graph (term)->n_points)))
    index++;
  return index;
}

static guint64
get_nimber (const NbTerm *term)
{
  NbFusion fusion = nb_fusion_find (term);
  guint64 nimber = 0;

  for (guint part = 0; part < fusion.n_parts; part++)
    nimber ^= fusion.nimbers[NB_GROUND + part];
  return nimber;
}

static guint64
longest_game (const NbTerm *term)
{
  return __builtin_popcountll (term->state);
}

const NbGame nb_game_hackenbush = {
  .id = "hackenbush",
  .name = N_ ("Hackenbush"),
  .rule = N_ ("Cut any edge. All that no longer reaches the ground falls away."),
  .noun = N_ ("Drawing %s"),
  .examples = NB_EXAMPLES ("Hackenbush(0-1 1-2 1-3 3-3 0-4 4-5 0-4)"),
  .group = NB_GROUP_DRAWINGS,
  .names = NB_NAMES ({ "Hackenbush" }, { "Green Hackenbush" }),
  .parse = parse,
  .format = nb_graph_format,
  .visit_moves = visit_moves,
  .play = play,
  .forgets = TRUE,
  .describe_move = describe_move,
  .parameters = nb_graph_parameters,
  .randomise = nb_graph_randomise,
  .theory.visit_parts = visit_parts,
  .theory.find_part = find_part,
  .theory.get_nimber = get_nimber,
  .theory.longest_game = longest_game,
  .theory.explain = nb_hackenbush_explain,
  .theory.disguise = N_ (
      "Each figure plays like the one stalk that it folds into, and a stalk is a Nim heap with a chip for each edge."),
  .art = &nb_hackenbush_art,
};
