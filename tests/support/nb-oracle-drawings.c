/* Cram and the games on graphs, written from their rules and played on their notation. A graph is
 * a list of edges and lone points, without a name or places. */

#include "support/nb-oracle.h"

#include <stdlib.h>
#include <string.h>

#define MOST_NAMES 100
#define MOST_ITEMS 200

void
nb_oracle_add_cram_options (const char *term, GPtrArray *options)
{
  g_autoptr (GString) board = g_string_new (term);
  char *end;
  long rows = strtol (term + strlen ("Cram("), &end, 10);
  gsize below;

  if (rows > 0)
    {
      g_autofree char *row = g_strnfill (strtol (end + 1, NULL, 10), '.');

      g_string_assign (board, "Cram(");
      while (rows-- > 0)
        g_string_append_printf (board, "%s%c", row, rows > 0 ? '/' : ')');
    }
  below = strcspn (board->str + strlen ("Cram("), "/)") + 1;
  for (gsize i = 0; i < 2 * board->len; i++)
    {
      gsize one = i / 2, other = one + (i % 2 == 0 ? 1 : below);

      if (other < board->len && board->str[one] == '.' && board->str[other] == '.')
        {
          char *after = g_strdup (board->str);

          after[one] = after[other] = 'X';
          g_ptr_array_add (options, after);
        }
    }
}

typedef struct
{
  gboolean has_point[MOST_NAMES];
  int n_edges;
  int edges[MOST_ITEMS][2]; /* One that has gone has -1 for an end. */
} Graph;

static Graph
read_graph (const char *term)
{
  Graph graph = { 0 };

  for (char *at = strchr (term, '('); *at != ')' && *at != ':' && at[1] != ')';)
    {
      int from = (int) strtol (at + 1, &at, 10);

      graph.has_point[from] = TRUE;
      if (*at != '-' && *at != '>')
        continue;
      graph.edges[graph.n_edges][0] = from;
      graph.edges[graph.n_edges][1] = (int) strtol (at + 1, &at, 10);
      graph.has_point[graph.edges[graph.n_edges++][1]] = TRUE;
    }
  return graph;
}

static gboolean
touches (const Graph *graph, int edge, int point)
{
  return graph->edges[edge][0] >= 0
         && (graph->edges[edge][0] == point || graph->edges[edge][1] == point);
}

static int
count_edges_at (const Graph *graph, int point)
{
  int count = 0;

  for (int edge = 0; edge < graph->n_edges; edge++)
    count += touches (graph, edge, point);
  return count;
}

static void
take_point (Graph *graph, int point)
{
  graph->has_point[point] = FALSE;
  for (int edge = 0; edge < graph->n_edges; edge++)
    if (touches (graph, edge, point))
      graph->edges[edge][0] = -1;
}

static void
add_graph (GPtrArray *options, const char *term, const Graph *graph)
{
  GString *text = g_string_new_len (term, strchr (term, '(') + 1 - term);

  for (int edge = 0; edge < graph->n_edges; edge++)
    if (graph->edges[edge][0] >= 0)
      g_string_append_printf (text, "%d-%d ", graph->edges[edge][0], graph->edges[edge][1]);
  for (int point = 0; point < MOST_NAMES && *term != 'H'; point++)
    if (graph->has_point[point] && count_edges_at (graph, point) == 0)
      g_string_append_printf (text, "%d ", point);
  g_string_truncate (text, text->len - g_str_has_suffix (text->str, " "));
  g_ptr_array_add (options, g_string_free (g_string_append_c (text, ')'), FALSE));
}

void
nb_oracle_add_point_options (const char *term, GPtrArray *options)
{
  const Graph graph = read_graph (term);

  for (int point = 0; point < MOST_NAMES; point++)
    {
      Graph after;

      if (!graph.has_point[point] || (*term == 'G' && count_edges_at (&graph, point) == 0))
        continue;
      after = graph;
      take_point (&after, point);
      for (int edge = 0; edge < graph.n_edges && *term == 'N'; edge++)
        if (touches (&graph, edge, point))
          take_point (&after, graph.edges[edge][0] + graph.edges[edge][1] - point);
      add_graph (options, term, &after);
    }
}

static void
drop_what_is_loose (Graph *graph)
{
  gboolean is_held[MOST_NAMES] = { TRUE };

  for (int round = 0; round < graph->n_edges; round++)
    for (int edge = 0; edge < graph->n_edges; edge++)
      if (graph->edges[edge][0] >= 0
          && (is_held[graph->edges[edge][0]] || is_held[graph->edges[edge][1]]))
        is_held[graph->edges[edge][0]] = is_held[graph->edges[edge][1]] = TRUE;
  for (int point = 0; point < MOST_NAMES; point++)
    if (graph->has_point[point] && !is_held[point])
      take_point (graph, point);
}

void
nb_oracle_add_edge_options (const char *term, GPtrArray *options)
{
  const Graph graph = read_graph (term);

  for (int edge = 0; edge < graph.n_edges; edge++)
    {
      Graph after = graph;

      after.edges[edge][0] = -1;
      if (*term == 'H')
        drop_what_is_loose (&after);
      for (int side = 0; side < 2 && *term == 'A'; side++)
        take_point (&after, graph.edges[edge][side]);
      add_graph (options, term, &after);
    }
}

void
nb_oracle_add_arrows_options (const char *term, GPtrArray *options)
{
  const Graph graph = read_graph (term);
  char *colon = strchr (term, ':');
  int counters[MOST_NAMES] = { 0 };

  for (char *at = colon; at != NULL && *at != ')';)
    counters[strtol (at + 1, &at, 10)]++;
  for (int edge = 0; edge < graph.n_edges; edge++)
    {
      GString *text;

      if (counters[graph.edges[edge][0]] == 0)
        continue;
      text = g_string_new_len (term, colon + 1 - term);
      for (int point = 0; point < MOST_NAMES; point++)
        for (int left = counters[point] - (point == graph.edges[edge][0])
                        + (point == graph.edges[edge][1]);
             left > 0; left--)
          g_string_append_printf (text, " %d", point);
      g_ptr_array_add (options, g_string_free (g_string_append_c (text, ')'), FALSE));
    }
}
