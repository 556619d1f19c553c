/* Stress majorization: points are drawn about as far apart as they are in steps along edges. */

#include "games/common/graph/nb-graph-layout.h"

#define N_ROUNDS 120
#define MOST_POINTS_RETRIED 16
#define N_TRIES 6
/* In edges. */
#define LEAST_GAP 0.75

typedef struct
{
  guint n_points;
  guint8 points[NB_MOST_POINTS];
  guint8 steps[NB_MOST_POINTS][NB_MOST_POINTS];
} Part;

typedef struct
{
  NbPoint at[NB_MOST_POINTS];
} Places;

static void
count_steps (const NbGraph *graph, Part *part)
{
  for (guint i = 0; i < part->n_points; i++)
    for (guint64 seen = nb_bit (part->points[i]), rim = seen, steps = 1; rim != 0; steps++)
      {
        guint64 next = 0;

        for (; rim != 0; rim &= rim - 1)
          next |= graph->neighbours[__builtin_ctzll (rim)];
        rim = next & ~seen;
        seen |= rim;
        for (guint j = 0; j < part->n_points; j++)
          part->steps[i][j] += rim & nb_bit (part->points[j]) ? steps : 0;
      }
}

static void
relax_point (const Part *part, Places *places, guint i)
{
  NbPoint sum = { 0 }, own = places->at[i];
  double total = 0;

  for (guint j = 0; j < part->n_points; j++)
    {
      double steps = part->steps[i][j], weight = j != i ? 1 / (steps * steps) : 0;
      NbPoint way = { own.x - places->at[j].x, own.y - places->at[j].y };
      double stretch = steps / (sqrt (way.x * way.x + way.y * way.y) + 1e-9);

      sum.x += weight * (places->at[j].x + stretch * way.x);
      sum.y += weight * (places->at[j].y + stretch * way.y);
      total += weight;
    }
  places->at[i] = (NbPoint){ sum.x / total, sum.y / total };
}

/* The first try starts from the steps to two far points, and the others from anywhere. */
static Places
start (const Part *part, guint try, GRand *rand)
{
  guint far = 0, other = 0;
  Places places = { 0 };

  for (guint i = 0; i < part->n_points; i++)
    far = part->steps[0][i] > part->steps[0][far] ? i : far;
  for (guint i = 0; i < part->n_points; i++)
    if (MIN (part->steps[0][i], part->steps[far][i])
        > MIN (part->steps[0][other], part->steps[far][other]))
      other = i;
  for (guint i = 0; i < part->n_points; i++)
    {
      places.at[i].x = g_rand_double (rand) + (try == 0) * 2 * part->steps[far][i];
      places.at[i].y = g_rand_double (rand) + (try == 0) * 2 * part->steps[other][i];
    }
  return places;
}

static double
find_least_gap (const Part *part, const Places *places)
{
  double least = 1;

  for (guint i = 0; i < part->n_points; i++)
    for (guint j = 0; j < i; j++)
      least = MIN (least, nb_point_get_distance (places->at[i], places->at[j]));
  return least;
}

/* Lower is better. */
static double
measure_stress (const Part *part, const Places *places)
{
  double stress = 0;

  for (guint i = 0; i < part->n_points; i++)
    for (guint j = 0; j < i; j++)
      stress +=
          pow (nb_point_get_distance (places->at[i], places->at[j]) / part->steps[i][j] - 1, 2);
  return stress;
}

/* Turns it so that it is wider than it is tall. */
static void
lay_flat (const Part *part, Places *places)
{
  double xx = 0, xy = 0, angle;

  for (guint i = 0; i < part->n_points; i++)
    for (guint j = 0; j < i; j++)
      {
        NbPoint way = { places->at[i].x - places->at[j].x, places->at[i].y - places->at[j].y };

        xx += way.x * way.x - way.y * way.y;
        xy += 2 * way.x * way.y;
      }
  angle = atan2 (xy, xx) / 2;
  if ((places->at[0].x - places->at[part->n_points - 1].x) * cos (angle)
          + (places->at[0].y - places->at[part->n_points - 1].y) * sin (angle)
      > 0)
    angle += G_PI;
  for (NbPoint *at = places->at; at < places->at + part->n_points; at++)
    *at = (NbPoint){ at->x * cos (angle) + at->y * sin (angle),
                     at->y * cos (angle) - at->x * sin (angle) };
}

static Places
find_places (const Part *part)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double least = G_MAXDOUBLE;
  Places best = { 0 };

  for (guint try = 0; try < (part->n_points <= MOST_POINTS_RETRIED ? N_TRIES : 1); try++)
    {
      Places places = start (part, try, rand);

      for (guint step = 0; step < N_ROUNDS * MAX (part->n_points, 40); step++)
        relax_point (part, &places, step % part->n_points);
      if (measure_stress (part, &places) < least)
        {
          least = measure_stress (part, &places);
          best = places;
        }
    }
  lay_flat (part, &best);
  return best;
}

/* A graph so dense that its points would huddle goes on a circle. */
void
nb_graph_relax (const NbGraph *graph, guint64 points, NbPoint *result)
{
  Part part = { 0 };
  Places places = { 0 };
  double scale, radius;

  for (; points != 0; points &= points - 1)
    part.points[part.n_points++] = __builtin_ctzll (points);
  count_steps (graph, &part);
  if (part.n_points > 1)
    places = find_places (&part);
  scale = MAX (1, LEAST_GAP / find_least_gap (&part, &places));
  radius = MAX (1, LEAST_GAP * part.n_points / (2 * G_PI));
  for (guint i = 0; i < part.n_points; i++)
    {
      double angle = 2 * G_PI * i / part.n_points;
      NbPoint at = scale < 3 ? (NbPoint){ scale * places.at[i].x, scale * places.at[i].y }
                             : (NbPoint){ radius * sin (angle), radius * cos (angle) };

      result[part.points[i]] = (NbPoint){ NB_SPACING * at.x, NB_SPACING * at.y };
    }
}
