#include "games/common/graph/nb-graph-families.h"

#include "games/common/graph/nb-graph-layout.h"

#define LONGEST_LINE 8
#define RUNG 12

/* Like join (), it does nothing after an error. */
static void
add (NbGraphDraft *draft, guint name, double x, double y, GError **error)
{
  guint point = *error == NULL ? nb_graph_draft_add_point (draft, name, error) : NB_NO_POINT;

  if (point != NB_NO_POINT)
    draft->graph.points[point] =
        (NbVertex){ (gint16) name, (gint16) round (x), (gint16) round (y) };
}

/* An edge from the ground stands straight up. */
static void
join (NbGraphDraft *draft, guint from, guint to, double bend, GError **error)
{
  NbEdge edge = { { nb_graph_draft_find_point (draft, from),
                    nb_graph_draft_find_point (draft, to) },
                  .bend = (gint16) bend };

  if (*error != NULL)
    return;
  if (edge.ends[0] == NB_GROUND)
    edge.feet[0] = draft->graph.points[edge.ends[1]].x;
  nb_graph_draft_add_edge (draft, edge, error);
}

static double
get_radius (guint count)
{
  return MAX (0.85 * NB_SPACING / (2 * sin (G_PI / MAX (count, 2))), 0.75 * NB_SPACING);
}

static void
add_ring (NbGraphDraft *draft, guint first, guint count, double radius, GError **error)
{
  for (guint i = 0; i < count; i++)
    add (draft, first + i, radius * sin (2 * G_PI * i / count), radius * cos (2 * G_PI * i / count),
         error);
}

/* A long one winds to and fro. */
static void
build_path (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  guint n_lines = (sizes[0] + LONGEST_LINE - 1) / LONGEST_LINE,
        length = (sizes[0] + n_lines - 1) / n_lines;

  for (guint i = 0; i < sizes[0]; i++)
    {
      guint line = i / length;

      add (draft, i + 1, NB_SPACING * (line % 2 == 0 ? i % length : length - 1 - i % length),
           -(double) line * NB_SPACING, error);
      if (i > 0)
        join (draft, i, i + 1, 0, error);
    }
}

static void
build_cycle (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  add_ring (draft, 1, sizes[0], get_radius (sizes[0]), error);
  for (guint i = 1; i <= sizes[0]; i++)
    join (draft, i, i % sizes[0] + 1, 0, error);
}

static void
build_complete (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  add_ring (draft, 1, sizes[0], get_radius (sizes[0]) * (sizes[0] <= 12 ? 1.4 : 1), error);
  for (guint i = 1; i <= sizes[0]; i++)
    for (guint j = i + 1; j <= sizes[0]; j++)
      join (draft, i, j, 0, error);
}

static void
build_star (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  add (draft, 1, 0, 0, error);
  add_ring (draft, 2, sizes[0], MAX (0.8 * get_radius (sizes[0]), NB_SPACING + 2), error);
  for (guint i = 0; i < sizes[0]; i++)
    join (draft, 1, i + 2, 0, error);
}

static void
build_grid (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  guint columns = sizes[1];

  if (sizes[0] == 0)
    nb_fail (error, NB_ERROR_LIMIT, _ ("A grid has at least one row."));
  for (guint i = 0; i < sizes[0] * columns; i++)
    {
      guint row = i / columns;

      add (draft, i + 1, NB_SPACING * (i % columns), -(double) row * NB_SPACING, error);
      if (i % columns > 0)
        join (draft, i, i + 1, 0, error);
      if (row > 0)
        join (draft, i + 1 - columns, i + 1, 0, error);
    }
}

static void
build_petersen (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  guint count = sizes[0];
  double radius = MAX (get_radius (count) * 1.15, NB_SPACING);
  /* A chord that skips few points would graze them. */
  double bend = MAX (0, 7 - radius * (1 - cos (2 * G_PI * sizes[1] / count / 2)));

  if (sizes[1] == 0 || sizes[1] >= count)
    nb_fail (error, NB_ERROR_LIMIT, _ ("In petersen(n,k), k is from 1 to n − 1."));
  add_ring (draft, 1, count, radius + NB_SPACING, error);
  add_ring (draft, count + 1, count, radius, error);
  for (guint i = 0; i < count; i++)
    {
      join (draft, i + 1, (i + 1) % count + 1, 0, error);
      join (draft, i + 1, count + i + 1, 0, error);
      join (draft, count + i + 1, count + (i + sizes[1]) % count + 1,
            sizes[1] == 1 || sizes[1] == count - 1 ? 0 : (2 * sizes[1] < count ? -bend : bend),
            error);
    }
}

/* Arrows over an even number of squares arch above the strip, and the others below it. */
static void
build_nimble (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  for (guint i = 0; i <= sizes[0]; i++)
    {
      add (draft, i, (NB_SPACING + 2) * i, 0, error);
      for (guint j = 0; j < i; j++)
        join (draft, i, j,
              i - j == 1 ? 0 : ((i - j) % 2 == 0 ? -1 : 1) * (1 + 6.5 * pow (i - j, 0.75)), error);
    }
}

static void
build_stalk (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  for (guint i = 1; i <= sizes[0]; i++)
    {
      add (draft, i, 0, RUNG * i, error);
      join (draft, i - 1, i, i % 2 == 0 ? 1 : -1, error);
    }
}

static void
build_ladder (NbGraphDraft *draft, const guint *sizes, GError **error)
{
  for (guint i = 1; i <= 2 * sizes[0]; i++)
    {
      guint rung = (i + 1) / 2;

      add (draft, i, i % 2 == 0 ? NB_SPACING : 0, RUNG * rung, error);
      join (draft, MAX (i, 2) - 2, i, 0, error);
      if (i % 2 == 0)
        join (draft, i - 1, i, 0, error);
    }
}

const NbFamily nb_families[] = {
  { "path", NB_GRAPH_OF_POINTS, "", 1, 64, build_path },
  { "cycle", NB_GRAPH_OF_POINTS, "", 3, 64, build_cycle },
  { "complete", NB_GRAPH_OF_POINTS, "", 1, 64, build_complete },
  { "star", NB_GRAPH_OF_POINTS, "", 1, 63, build_star },
  { "grid", NB_GRAPH_OF_POINTS, "x", 1, 64, build_grid },
  { "petersen", NB_GRAPH_OF_POINTS, ",", 3, 32, build_petersen },
  { "nimble", NB_GRAPH_OF_COUNTERS, "", 1, 63, build_nimble },
  { "stalk", NB_GRAPH_ON_GROUND, "", 1, 64, build_stalk },
  { "ladder", NB_GRAPH_ON_GROUND, "", 1, 21, build_ladder },
  { "flower", NB_GRAPH_ON_GROUND,
    .drawing =
        "0-1~1 1-1~20 1-2~-1 2-2~160 2-3~1 3-3~90 3-3~18 3-3~162 3-3~306 3-3~234; 0@60 1@60,12 2@60,25 3@60,52" },
  { "tree", NB_GRAPH_ON_GROUND,
    .drawing =
        "0-1~1 1-2~-2 1-3~2 2-4~-1 2-5~1 3-6~-1 3-7~2 5-8~1 7-9~-1 7-10~1 4-4~235 6-6~90; 0@60 1@60,17 2@46,31 3@74,30 4@30,41 5@48,47 6@68,44 7@87,40 8@42,61 9@87,55 10@101,46" },
  { "house", NB_GRAPH_ON_GROUND,
    .drawing =
        "0-1 1-2 2-3 3-4 4-0 1-4 3-5 5-6~3 6-7~-3 0-8 8-9~5 9-0; 0@36 0@84 0@53 0@67 1@36,30 2@60,52 3@72,41 4@84,30 5@72,55 6@81,64 7@94,68 8@53,14 9@67,14" },
  { "dog", NB_GRAPH_ON_GROUND,
    .drawing =
        "0-1~1 0-1~-1 1-2~5 1-2~-4 2-0~1 2-0~-1 1-3~4 2-4 4-5~5 4-5~-5 4-4~150; 0@32 0@46 0@66 0@80 1@40,21 2@72,21 3@25,36 4@80,37 5@101,37" },
  { "umbrella", NB_GRAPH_ON_GROUND,
    .drawing =
        "0-1 0-1 1-2 2-3~2 2-4 4-4~95 2-5~-2 5-6 6-7~3 6-8~-3 7-9~7 9-8~7 6-9; 0@42 0@60 1@51,17 2@51,33 3@36,24 4@51,44 5@74,35 6@74,60 7@50,62 8@98,62 9@74,78" },
  { NULL },
};

gboolean
nb_family_build (const NbFamily *self, NbGraphDraft *draft, const guint64 sizes[2], GError **error)
{
  guint64 size = sizes[nb_family_find_size (self)];
  GError *failure = NULL;

  if (size < self->least || size > self->most)
    /* Translators: %s is the name of a graph in the notation, such as "cycle". */
    return nb_fail (error, NB_ERROR_LIMIT, _ ("The size of “%s” is from %u to %u."), self->name,
                    self->least, self->most);
  draft->graph.family = self - nb_families + 1;
  for (guint i = 0; i < G_N_ELEMENTS (draft->graph.sizes); i++)
    draft->graph.sizes[i] = MIN (sizes[i], NB_MOST_POINTS + 1);
  self->build (draft, draft->graph.sizes, &failure);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
