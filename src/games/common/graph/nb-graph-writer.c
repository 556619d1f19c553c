#include "games/common/graph/nb-graph-families.h"
#include "games/common/graph/nb-graph-game.h"

static GString *
separate (GString *text)
{
  return text->str[text->len - 1] == '(' ? text : g_string_append_c (text, ' ');
}

static void
write_family (const NbGraph *graph, GString *text)
{
  const NbFamily *family = &nb_families[graph->family - 1];

  g_string_append (text, family->name);
  if (family->separator == NULL)
    return;
  g_string_append_printf (text, "(%u%s", graph->sizes[0], family->separator);
  if (*family->separator != '\0')
    g_string_append_printf (text, "%u", graph->sizes[1]);
  g_string_append_c (text, ')');
}

static void
write_items (const NbTerm *term, GString *text)
{
  const NbGraph *graph = nb_term_get_graph (term);
  guint64 lone = nb_graph_get_live_points (term);

  for (guint i = 0; i < graph->n_edges; i++)
    {
      NbEdge edge = graph->edges[i];

      if (!nb_graph_has_edge (term, i))
        continue;
      lone &= ~nb_edge_get_points (edge);
      g_string_append_printf (separate (text), "%u%c%u", nb_graph_get_name (graph, edge.ends[0]),
                              graph->kind == NB_GRAPH_OF_COUNTERS ? '>' : '-',
                              nb_graph_get_name (graph, edge.ends[1]));
      if (graph->is_placed && edge.bend != 0)
        g_string_append_printf (text, "~%d", edge.bend);
    }
  for (; lone != 0; lone &= lone - 1)
    g_string_append_printf (separate (text), "%u",
                            nb_graph_get_name (graph, __builtin_ctzll (lone)));
}

static void
write_places (const NbTerm *term, GString *text)
{
  const NbGraph *graph = nb_term_get_graph (term);

  g_string_append_c (text, ';');
  for (guint i = 0; i < 2 * graph->n_edges; i++)
    if (graph->edges[i / 2].ends[i % 2] == NB_GROUND && nb_graph_has_edge (term, i / 2))
      g_string_append_printf (text, " 0@%d", graph->edges[i / 2].feet[i % 2]);
  for (guint64 live = nb_graph_get_live_points (term); live != 0; live &= live - 1)
    {
      NbVertex point = graph->points[__builtin_ctzll (live)];

      g_string_append_printf (text, " %d@%d,%d", point.name, point.x, point.y);
    }
}

void
nb_graph_format (const NbTerm *term, GString *text)
{
  const NbGraph *graph = nb_term_get_graph (term);
  gboolean is_named = nb_graph_has_name (term);
  NbCounters counters =
      graph->kind == NB_GRAPH_OF_COUNTERS ? nb_counters_unpack (term->state) : (NbCounters){ 0 };

  for (const char *letter = nb_term_game (term)->names[0].word; *letter != '\0'; letter++)
    g_string_append_len (text, letter, *letter != ' ');
  g_string_append_c (text, '(');
  if (is_named)
    write_family (graph, text);
  else
    write_items (term, text);
  for (guint i = 0; i < counters.length; i++)
    g_string_append_printf (text, "%s %u", i == 0 ? ":" : "",
                            nb_graph_get_name (graph, counters.points[i]));
  if (!is_named && graph->is_placed && text->str[text->len - 1] != '(')
    write_places (term, text);
  g_string_append_c (text, ')');
}

char *
nb_graph_name_edge (const NbGraph *graph, guint edge)
{
  guint from = nb_graph_get_name (graph, graph->edges[edge].ends[0]),
        to = nb_graph_get_name (graph, graph->edges[edge].ends[1]);

  return graph->kind == NB_GRAPH_OF_COUNTERS
             ? g_strdup_printf ("%u→%u", from, to)
             : g_strdup_printf ("%u–%u", MIN (from, to), MAX (from, to));
}
