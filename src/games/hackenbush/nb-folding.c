/* The scenes of the reason. Each moves every edge from one pose to the next. */

#include "games/hackenbush/nb-hackenbush.h"

#define LOOP_SIZE 0.95
#define EDGE_LENGTH 0.95
#define LINE_WIDTH 0.15
#define KNOT_RADIUS 0.13

typedef struct
{
  NbCurve curves[NB_MOST_TAKEN_EDGES];
  guint64 shown;
} Pose;

typedef struct
{
  guint length;
  guint8 edges[NB_MOST_TAKEN_EDGES]; /* From the bottom. */
} Stalk;

typedef struct
{
  const NbLayout *layout;
  const NbTerm *term;
  NbFusion fusion;
  Stalk stalks[NB_MOST_HUBS];
  Pose pose;
} Folding;

/* Between its outer feet, unless something else stands there too. */
NbPoint
nb_hackenbush_locate_foot (const NbLayout *layout, guint64 edges)
{
  const NbGraph *graph = nb_term_get_graph (&layout->start);
  double left = G_MAXDOUBLE, right = -G_MAXDOUBLE;
  gboolean is_shared = FALSE;

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < 2 * graph->n_edges; i++)
      {
        double x = nb_graph_locate_end (graph, graph->edges[i / 2], i % 2).x;

        if (graph->edges[i / 2].ends[i % 2] != NB_GROUND)
          continue;
        if (edges & nb_bit (i / 2))
          {
            left = MIN (left, x);
            right = MAX (right, x);
          }
        else
          is_shared |= pass == 1 && x > left && x < right;
      }
  return nb_graph_to_layout (layout, (NbPoint){ is_shared ? left : (left + right) / 2, 0 });
}

static NbPoint
locate_hub (const Folding *self, guint hub)
{
  return hub >= NB_GROUND
             ? nb_hackenbush_locate_foot (self->layout,
                                          nb_graph_get_part (self->term, hub - NB_GROUND))
             : nb_graph_to_layout (self->layout,
                                   nb_graph_locate_point (nb_term_get_graph (self->term), hub));
}

/* A bridge runs upwards from here on, however it was drawn. */
static void
stand_as_drawn (Folding *self)
{
  const NbGraph *graph = nb_term_get_graph (self->term);

  self->pose.shown = self->term->state;
  for (guint edge = 0; edge < graph->n_edges; edge++)
    {
      NbCurve drawn = nb_line_transform ((NbLine){ nb_graph_get_curve (graph, graph->edges[edge]) },
                                         1, self->layout->origin)
                          .curve;
      gboolean runs_down = self->fusion.bridges & nb_bit (edge)
                           && graph->edges[edge].ends[0] == self->fusion.above[edge];

      self->pose.curves[edge] =
          runs_down ? (NbCurve){ { drawn.at[3], drawn.at[2], drawn.at[1], drawn.at[0] } } : drawn;
    }
}

/* The loops of a hub spread like a fan. */
static double
find_angle (const Folding *self, guint edge)
{
  guint hub = self->fusion.below[edge];
  guint64 loops = nb_fusion_get_branches (&self->fusion, self->term, hub) & ~self->fusion.bridges;
  double count = __builtin_popcountll (loops),
         rank = __builtin_popcountll (loops & nb_first_bits (edge));
  double spread = fmin (62 * (count - 1), hub >= NB_GROUND ? 140 : 290);

  return count > 1 ? 90 + spread * (0.5 - rank / (count - 1)) : 90;
}

static int
count_loops (const Folding *self, guint edge)
{
  return __builtin_popcountll (
      nb_fusion_get_branches (&self->fusion, self->term, self->fusion.below[edge])
      & ~self->fusion.bridges);
}

/* The more there are, the longer and slimmer, so that they can be counted. */
static NbCurve
make_petal (NbPoint at, double angle, int count)
{
  NbCurve petal = nb_curve_loop (at, angle, LOOP_SIZE * fmin (1 + 0.14 * MAX (count - 2, 0), 1.9));
  NbPoint left = petal.at[1], right = petal.at[2];
  double narrowing = 0.5 - 0.5 * fmin (1, 2.2 / count);

  petal.at[1] = nb_point_mix (left, right, narrowing);
  petal.at[2] = nb_point_mix (right, left, narrowing);
  return petal;
}

static void
fuse (Folding *self, gboolean opens_loops)
{
  const NbGraph *graph = nb_term_get_graph (self->term);

  for (guint64 edges = self->term->state; edges != 0; edges &= edges - 1)
    {
      guint edge = __builtin_ctzll (edges);
      NbCurve *curve = &self->pose.curves[edge];
      NbPoint from = locate_hub (self, self->fusion.below[edge]);
      gboolean stays = nb_edge_is_loop (graph->edges[edge])
                       && graph->edges[edge].ends[0] == self->fusion.below[edge]
                       && count_loops (self, edge) == 1;
      double angle = stays ? graph->edges[edge].bend : find_angle (self, edge);

      if (self->fusion.bridges & nb_bit (edge))
        *curve = nb_point_get_distance (from, curve->at[0]) > 0.01
                     ? nb_curve_between (from, curve->at[3], 0)
                     : *curve;
      else if (opens_loops)
        *curve = nb_curve_between (from,
                                   (NbPoint){ from.x + EDGE_LENGTH * cos (angle * G_PI / 180),
                                              from.y - EDGE_LENGTH * sin (angle * G_PI / 180) },
                                   0);
      else
        *curve = make_petal (from, angle, count_loops (self, edge));
    }
}

static NbCurve
make_step (NbPoint foot, double length, guint rank)
{
  return nb_curve_between ((NbPoint){ foot.x, foot.y - rank * length },
                           (NbPoint){ foot.x, foot.y - (rank + 1) * length }, 0);
}

/* The branches of @hub slide onto one stalk. The edges that it does not need fade on the way. A
 * lone branch stays as it is unless it @straightens. */
static void
fold (Folding *self, guint hub, gboolean straightens)
{
  guint64 branches = nb_fusion_get_branches (&self->fusion, self->term, hub);
  gboolean moves = straightens || __builtin_popcountll (branches) > 1;
  guint wanted = self->fusion.nimbers[hub];
  NbPoint foot = locate_hub (self, hub);
  double length = fmin (EDGE_LENGTH, (foot.y - 0.45) / MAX (wanted, 1));
  Stalk *stalk = &self->stalks[hub];

  stalk->length = 0;
  for (; branches != 0; branches &= branches - 1)
    {
      guint first = __builtin_ctzll (branches);

      for (guint rank = 0; rank < nb_fusion_get_stalk (&self->fusion, first); rank++)
        {
          guint edge = rank == 0 ? first : self->stalks[self->fusion.above[first]].edges[rank - 1];

          if (moves)
            self->pose.curves[edge] =
                make_step (foot, length, stalk->length < wanted ? stalk->length : rank);
          if (stalk->length < wanted)
            stalk->edges[stalk->length++] = edge;
          else
            self->pose.shown &= ~nb_bit (edge);
        }
    }
}

/* Folds the hubs from @first up to @end, or only until @most of them have had several branches.
 * Returns where it stopped. */
static guint
fold_hubs (Folding *self, guint first, guint end, guint most)
{
  for (; first < end && most > 0; first++)
    {
      fold (self, self->fusion.order[first], FALSE);
      most -= __builtin_popcountll (
                  nb_fusion_get_branches (&self->fusion, self->term, self->fusion.order[first]))
              > 1;
    }
  return first;
}

/* Returns the pose that @scene starts from, and leaves the one that it ends in. */
static Pose
play_scene (Folding *self, guint64 scene)
{
  guint n_hubs = self->fusion.n_hubs, next;
  Pose before;

  stand_as_drawn (self);
  before = self->pose;
  if (scene == NB_SCENE_CYCLES)
    return before;
  fuse (self, FALSE);
  if (scene == NB_SCENE_FUSE)
    return before;
  before = self->pose;
  fuse (self, TRUE);
  if (scene == NB_SCENE_OPEN_LOOPS)
    return before;
  next = fold_hubs (self, 0, scene == NB_SCENE_STALKS ? n_hubs : scene - NB_SCENE_FOLD,
                    NB_MOST_FOLDS_TOLD);
  before = self->pose;
  fold_hubs (self, next, scene == NB_SCENE_STALKS ? n_hubs : next + 1, n_hubs);
  for (guint part = 0; scene == NB_SCENE_STALKS && part < self->fusion.n_parts; part++)
    fold (self, NB_GROUND + part, TRUE);
  return before;
}

static void
paint_edge (const NbBrush *brush, NbCurve curve, double alpha)
{
  NbLine line = nb_line_transform ((NbLine){ curve, LINE_WIDTH }, brush->unit, (NbPoint){ 0 });
  double size = 2 * KNOT_RADIUS * brush->unit;

  if (alpha <= 0)
    return;
  if (alpha < 1)
    cairo_push_group (brush->cr);
  nb_line_paint (&line, brush, NB_GRAPH_EDGE);
  for (guint end = 0; end <= 3; end += 3)
    nb_knot.paint (brush, NB_GRAPH_POINT,
                   nb_rect_around (line.curve.at[end].x, line.curve.at[end].y, size, size));
  if (alpha >= 1)
    return;
  cairo_pop_group_to_source (brush->cr);
  cairo_paint_with_alpha (brush->cr, alpha);
}

static void
paint_length (const Folding *self, const NbBrush *brush, guint hub)
{
  NbPoint at = locate_hub (self, hub);
  g_autofree char *text = g_strdup_printf ("%u", self->fusion.nimbers[hub]);

  if (brush->theme != NULL)
    nb_pill_paint (brush->cr, brush->theme, (at.x + 0.55) * brush->unit,
                   (at.y - 0.35) * brush->unit, brush->palette->odd,
                   (NbLabel){ text, brush->palette->card,
                              MAX (0.34 * brush->unit, NB_SMALLEST_TEXT + 2), TRUE });
}

/* The drawing itself shows faintly behind. What moves in this scene is in another colour. */
void
nb_hackenbush_paint_scene (const NbLayout *layout,
                           const NbRemains *remains,
                           const NbBrush *brush,
                           guint64 scene,
                           double progress)
{
  g_autofree Folding *self = g_new0 (Folding, 1);
  NbBrush stressed = *brush;
  Pose before;

  self->layout = layout;
  self->term = remains->terms;
  self->fusion = nb_fusion_find (self->term);
  before = play_scene (self, scene);
  stressed.colour = NB_HIGHLIGHT;
  cairo_rectangle (brush->cr, 0, 0, layout->width * brush->unit, layout->origin.y * brush->unit);
  nb_set_colour (brush->cr, brush->palette->table, 0.8);
  cairo_fill (brush->cr);
  for (guint64 edges = before.shown; edges != 0; edges &= edges - 1)
    {
      const NbCurve *from = &before.curves[__builtin_ctzll (edges)],
                    *to = &self->pose.curves[__builtin_ctzll (edges)];
      gboolean stays = (self->pose.shown & edges & -edges) != 0;
      gboolean moves = !stays || nb_point_get_distance (from->at[2], to->at[2]) > 0.01;

      paint_edge ((scene < NB_SCENE_STALKS ? !(self->fusion.bridges & edges & -edges)
                                           : moves && scene != NB_SCENE_STALKS)
                      ? &stressed
                      : brush,
                  nb_curve_mix (from, to, progress), stays ? 1 : 1 - progress * progress);
    }
  if (scene >= NB_SCENE_FOLD && progress > 0.7)
    paint_length (self, brush, self->fusion.order[scene - NB_SCENE_FOLD]);
  for (guint part = 0; scene == NB_SCENE_STALKS && progress > 0.7 && part < self->fusion.n_parts;
       part++)
    paint_length (self, brush, NB_GROUND + part);
}
