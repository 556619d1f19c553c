#include "games/graph-games/nb-graph-games.h"

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error)
{
  NbGraphKind kind = game == &nb_game_grim ? NB_GRAPH_OF_JOINED : NB_GRAPH_OF_POINTS;

  return nb_graph_parse (game, game == &nb_game_arc_kayles ? NB_GRAPH_OF_ARCS : kind, scanner, term,
                         error);
}

static gboolean
play (const NbTerm *term, guint64 move, NbOption *option, GError **error)
{
  guint64 taken = nb_graph_get_taken (nb_term_get_graph (term), term->state, move);

  if (taken == 0)
    return error != NULL
           && nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s",
                       nb_term_game (term) == &nb_game_grim
                           ? _ ("Only a point that still has an edge can be taken.")
                           : _ ("The rules do not allow that move."));
  *option = nb_option_of (move, term->state ^ taken);
  return TRUE;
}

static gboolean
visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  NbOption option;

  for (guint move = 0; move < nb_graph_count_move_codes (nb_term_get_graph (term)); move++)
    if (play (term, move, &option, NULL) && !visit (&option, data))
      return FALSE;
  return TRUE;
}

static char *
describe_move (const NbTerm *term, guint offset, guint64 move)
{
  const NbGraph *graph = nb_term_get_graph (term);
  g_autofree char *edge = NULL;

  if (graph->kind != NB_GRAPH_OF_ARCS)
    return g_strdup_printf (_ ("take point %u"), nb_graph_get_name (graph, move));
  edge = nb_graph_name_edge (graph, nb_graph_find_edge (graph, move));
  /* Translators: a move. %s is two points, such as "1–2". */
  return g_strdup_printf (_ ("take edge %s"), edge);
}

static gboolean
visit_parts (const NbTerm *term, NbTermVisitor visit, gpointer data)
{
  for (guint64 left = term->state, part;
       (part = nb_graph_take_part (nb_term_get_graph (term), &left)) != 0;)
    if (!visit (&(NbTerm){ term->rules, part }, data))
      return FALSE;
  return TRUE;
}

#define SHARED                                                                                     \
  .noun = N_ ("Graph %s"), .group = NB_GROUP_DRAWINGS, .parse = parse, .format = nb_graph_format,  \
  .visit_moves = visit_moves, .play = play, .forgets = TRUE, .describe_move = describe_move,       \
  .parameters = nb_graph_parameters, .randomise = nb_graph_randomise,                              \
  .theory.visit_parts = visit_parts, .theory.explain = nb_graph_explain_twins,                     \
  .theory.method = &nb_graph_games_method

const NbGame nb_game_node_kayles = {
  .id = "node-kayles",
  .name = N_ ("Node Kayles"),
  .rule = N_ ("Take a point, together with all the points that are joined to it."),
  .examples = NB_EXAMPLES ("NodeKayles(1-2 2-3 3-1 3-4 4-5 5-6 6-4 6-7)"),
  .names = NB_NAMES ({ "Node Kayles" }),
  .art = &nb_node_kayles_art,
  SHARED,
};

const NbGame nb_game_arc_kayles = {
  .id = "arc-kayles",
  .name = N_ ("Arc Kayles"),
  .rule = N_ ("Take an edge, together with both its ends and their other edges."),
  .examples = NB_EXAMPLES ("ArcKayles(1-2 2-3 3-4 4-1 3-5 4-5 5-6)"),
  .names = NB_NAMES ({ "Arc Kayles" }),
  .art = &nb_arc_kayles_art,
  SHARED,
};

const NbGame nb_game_grim = {
  .id = "grim",
  .name = N_ ("Grim"),
  .rule = N_ ("Take a point that still has an edge, together with its edges."),
  .examples = NB_EXAMPLES ("Grim(1-2 2-3 3-4 4-2 4-5 3-6)"),
  .names = NB_NAMES ({ "Grim" }),
  .art = &nb_grim_art,
  SHARED,
};
