/* Reads a graph: a name, or edges and lone points; then counters after a colon; then places, as in
 * "1@40,20". An edge may have a bend, as in "1-2~4". */

#include "games/common/graph/nb-graph-families.h"
#include "games/common/graph/nb-graph-game.h"
#include "games/common/nb-rectangle.h"

#define LARGEST_BEND 999

typedef struct
{
  NbScanner *scanner;
  NbGraphDraft *draft;
  GError **error;
  guint start; /* Of the item that is being read. */
  gboolean is_at_counters;
  guint64 placed;
  guint n_feet;
  gint16 feet[2 * NB_MOST_TAKEN_EDGES];
} Reader;

/* Says where @cause lies, unless it is NULL, and frees it. */
static gboolean
check (Reader *self, GError **cause)
{
  g_autoptr (GError) failure = g_steal_pointer (cause);

  return failure == NULL
         || nb_scanner_fail (self->scanner, self->start, self->error, failure->code, "%s",
                             failure->message);
}

static gboolean
refuse_item (Reader *self)
{
  static const char *const examples[] = {
    [NB_GRAPH_ON_GROUND] = N_ (
        "Write the edges as in Hackenbush(0-1 1-2 2-2), where point 0 is the ground, or name a drawing such as flower, house or ladder(3)."),
    [NB_GRAPH_OF_COUNTERS] = N_ (
        "Write the arrows and then the points with a counter, as in Arrows(1>2 2>3: 1 2) or Arrows(nimble(5): 2 4)."),
  };
  NbGraphKind kind = self->draft->graph.kind;

  return nb_scanner_fail (
      self->scanner, self->scanner->at, self->error, NB_ERROR_PARSE, "%s",
      kind >= NB_GRAPH_ON_GROUND
          ? _ (examples[kind])
          : _ (
              "Number the points and list the edges in brackets, as in (1-2 2-3 4), or name a graph: path(5), cycle(5), complete(5), star(5), grid(3x4) or petersen(7,2)."));
}

static gboolean
read_number (Reader *self, guint64 *number)
{
  nb_scanner_take_spaces (self->scanner);
  return nb_scanner_is_digit (self->scanner, 0)
             ? nb_scanner_read_number (self->scanner, number, self->error)
             : refuse_item (self);
}

static gboolean
read_signed (Reader *self, guint limit, gint16 *result)
{
  int sign = nb_scanner_take (self->scanner, '-') ? -1 : 1;
  guint64 number = 0;

  if (!read_number (self, &number))
    return FALSE;
  *result = (gint16) (sign * (int) MIN (number, limit));
  return number <= limit
         || nb_scanner_fail (self->scanner, self->start, self->error, NB_ERROR_LIMIT,
                             _ ("That number can be at most %u."), limit);
}

static gboolean
find_point (Reader *self, guint64 name, guint *point)
{
  *point = nb_graph_draft_find_point (self->draft, name);
  return *point != NB_NO_POINT
         || nb_scanner_fail (self->scanner, self->start, self->error, NB_ERROR_PARSE,
                             _ ("The graph has no point %" PRIu64 "."), name);
}

/* The ground is placed once for each end that stands on it. */
static gboolean
read_place (Reader *self, guint64 name)
{
  NbVertex *points = self->draft->graph.points;
  guint point;

  self->draft->graph.is_placed = TRUE;
  self->draft->graph.family = 0;
  if (!find_point (self, name, &point))
    return FALSE;
  if (point >= NB_GROUND)
    return read_signed (self, NB_LARGEST_COORDINATE,
                        &self->feet[self->n_feet++ % G_N_ELEMENTS (self->feet)]);
  self->placed |= nb_bit (point);
  return read_signed (self, NB_LARGEST_COORDINATE, &points[point].x)
         && (nb_scanner_take (self->scanner, ',') || refuse_item (self))
         && read_signed (self, NB_LARGEST_COORDINATE, &points[point].y);
}

/* Returns 1 for an edge or an arrow, -1 for an arrow that points back, and 0 for neither. */
static int
take_join (Reader *self)
{
  NbScanner ahead = *self->scanner;
  int way;

  nb_scanner_take_spaces (&ahead);
  if (self->draft->graph.kind != NB_GRAPH_OF_COUNTERS)
    way = nb_scanner_take_word (&ahead, "--") || nb_scanner_take (&ahead, '-');
  else if (nb_scanner_take_word (&ahead, "<-") || nb_scanner_take_word (&ahead, "←")
           || nb_scanner_take (&ahead, '<'))
    way = -1;
  else
    way = nb_scanner_take_word (&ahead, "->") || nb_scanner_take (&ahead, NB_ARROW)
          || nb_scanner_take (&ahead, '>');
  if (way != 0)
    *self->scanner = ahead;
  return way;
}

/* A point, or a chain of edges such as "1-2-3". */
static gboolean
read_chain (Reader *self, guint64 name)
{
  GError *cause = NULL;
  guint from = nb_graph_draft_add_point (self->draft, name, &cause);

  self->draft->graph.family = 0;
  for (int way; cause == NULL && (way = take_join (self)) != 0;)
    {
      NbEdge edge = { 0 };

      if (!read_number (self, &name)
          || (nb_scanner_take (self->scanner, '~')
              && !read_signed (self, LARGEST_BEND, &edge.bend)))
        return FALSE;
      edge.ends[way < 0] = from;
      edge.ends[way > 0] = from = nb_graph_draft_add_point (self->draft, name, &cause);
      if (cause == NULL)
        nb_graph_draft_add_edge (self->draft, edge, &cause);
    }
  return check (self, &cause);
}

static gboolean
read_item (Reader *self)
{
  GError *cause = NULL;
  guint64 name = 0;
  guint point;

  self->start = self->scanner->at;
  if (!read_number (self, &name))
    return FALSE;
  if (nb_scanner_take (self->scanner, '@'))
    return read_place (self, name);
  if (!self->is_at_counters)
    return read_chain (self, name);
  if (!find_point (self, name, &point))
    return FALSE;
  nb_graph_draft_add_counter (self->draft, point, &cause);
  return check (self, &cause);
}

/* Up to a closing bracket or the end. */
static gboolean
read_items (Reader *self)
{
  for (;;)
    {
      nb_scanner_take_separator (self->scanner, ",;");
      if (self->draft->graph.kind == NB_GRAPH_OF_COUNTERS && nb_scanner_take (self->scanner, ':'))
        self->is_at_counters = TRUE;
      else if (nb_scanner_peek (self->scanner, 0) < 0x80
               && strchr (")]}+", (int) nb_scanner_peek (self->scanner, 0)) != NULL)
        return TRUE;
      else if (!read_item (self))
        return FALSE;
    }
}

static gboolean
read_named_drawing (Reader *self, const NbFamily *family)
{
  NbScanner *outer = self->scanner;
  g_auto (NbScanner) inner = { 0 };

  nb_scanner_init (&inner, family->drawing);
  self->scanner = &inner;
  read_items (self);
  self->scanner = outer;
  self->draft->graph.family = family - nb_families + 1;
  return TRUE;
}

static gboolean
read_sizes (Reader *self, const NbFamily *family, guint64 sizes[2])
{
  NbScanner *scanner = self->scanner;
  char closer;

  nb_scanner_take_spaces (scanner);
  if (nb_family_find_size (family) == 1 && nb_rectangle_is_next (*scanner))
    return nb_rectangle_read (scanner, &sizes[0], &sizes[1], self->error);
  closer = nb_scanner_open (scanner);
  for (guint i = 0; i < (*family->separator == '\0' ? 1 : 2); i++)
    {
      nb_scanner_take_separator (scanner, i > 0 ? ",;" : "");
      if (!read_number (self, &sizes[i]))
        return FALSE;
    }
  return closer == 0 || nb_scanner_close (scanner, closer, self->error);
}

static gboolean
read_family (Reader *self)
{
  guint64 sizes[2] = { 0 };
  GError *cause = NULL;

  self->start = self->scanner->at;
  for (const NbFamily *family = nb_families; family->name != NULL; family++)
    {
      if (!nb_family_suits (family, self->draft->graph.kind)
          || !nb_scanner_take_word (self->scanner, family->name))
        continue;
      if (family->drawing != NULL)
        return read_named_drawing (self, family);
      if (!read_sizes (self, family, sizes))
        return FALSE;
      nb_family_build (family, self->draft, sizes, &cause);
      return check (self, &cause);
    }
  return refuse_item (self);
}

static gboolean
finish_places (Reader *self)
{
  NbGraph *graph = &self->draft->graph;
  guint n_feet = 0;

  for (guint i = 0; graph->is_placed && i < 2 * graph->n_edges; i++)
    if (graph->edges[i / 2].ends[i % 2] == NB_GROUND)
      graph->edges[i / 2].feet[i % 2] = self->feet[n_feet++];
  return !graph->is_placed
         || (self->placed == nb_first_bits (graph->n_points) && n_feet == self->n_feet)
         || nb_scanner_fail (self->scanner, self->start, self->error, NB_ERROR_PARSE,
                             _ ("Say where every point stands, or leave all the places out."));
}

gboolean
nb_graph_parse (
    const NbGame *game, NbGraphKind kind, NbScanner *scanner, NbTerm *term, GError **error)
{
  g_autofree NbGraphDraft *draft = nb_graph_draft_new (game, kind);
  Reader self = { scanner, draft, error };
  guint start = scanner->at;
  GError *cause = NULL;
  char closer;

  nb_game_take_keyword (game, scanner);
  closer = nb_scanner_open (scanner);
  nb_scanner_take_spaces (scanner);
  if (((closer == 0 || nb_scanner_is_letter (scanner, 0)) && !read_family (&self))
      || (closer != 0 && !(read_items (&self) && nb_scanner_close (scanner, closer, error))))
    return FALSE;
  self.start = start;
  if (!finish_places (&self))
    return FALSE;
  if (draft->graph.family == 0)
    memset (draft->graph.sizes, 0, sizeof draft->graph.sizes);
  nb_graph_draft_finish (draft, term, &cause);
  return check (&self, &cause);
}
