#include "paint/figures/lab/nb-lab-figures.h"

#include <math.h>

#include "paint/figures/nb-plot.h"

#define BELL_SAMPLES 161
#define RESCALED_REACH 6.0
#define N_COMPARED 3

typedef struct
{
  const NbCensus *census;
  guint tiers;
} Slice;

static double
get_states (guint n, gconstpointer census)
{
  return (double) ((const NbCensus *) census)->rows[n].states;
}

static double
get_catalan_estimate (guint n, gconstpointer unused)
{
  return pow (4, n + 1) / (pow (n + 1, 1.5) * sqrt (G_PI));
}

static double
get_classes (guint n, gconstpointer census)
{
  return (double) ((const NbCensus *) census)->rows[n].classes;
}

static double
get_peak (guint n, gconstpointer census)
{
  return (double) ((const NbCensus *) census)->rows[n].peak;
}

static double
get_symmetric (guint n, gconstpointer census)
{
  return (double) ((const NbCensus *) census)->rows[n].symmetric;
}

static double
get_lower_bound (guint n, gconstpointer unused)
{
  return pow (2, n);
}

static double
get_upper_bound (guint n, gconstpointer census)
{
  return (get_states (n, census) + get_symmetric (n, census)) / 2;
}

NbFigure *
nb_growth_plot_new (const NbCensus *census)
{
  static const struct
  {
    const char *name;
    NbPlotStyle style;

    double (*get_y) (guint n, gconstpointer census);
  } curves[] = {
    { N_ ("States"), NB_PLOT_LINE, get_states },
    { N_ ("Catalan estimate"), NB_PLOT_DASHES, get_catalan_estimate },
    { N_ ("Classes K"), NB_PLOT_LINE, get_classes },
    { N_ ("Peak M"), NB_PLOT_LINE, get_peak },
    { N_ ("Lower bound 2ⁿ"), NB_PLOT_DASHES, get_lower_bound },
    { N_ ("Symmetric"), NB_PLOT_LINE, get_symmetric },
    { N_ ("Upper bound"), NB_PLOT_DASHES, get_upper_bound },
  };
  NbFigure *plot = nb_plot_new (
      (NbPlotAxes){ _ ("The counts of the table above, by tiers, on a logarithmic scale."),
                    _ ("Tiers n"), _ ("Count"), .logarithmic = TRUE });
  for (guint i = 0; i < G_N_ELEMENTS (curves); i++)
    nb_plot_add_function (plot, _ (curves[i].name), curves[i].style, 1, census->tiers,
                          curves[i].get_y, census);
  return plot;
}

static double
get_count (guint chips, gconstpointer row)
{
  return (double) ((const NbCensusRow *) row)->by_chips[chips];
}

static double
get_bell (guint chips, gconstpointer slice)
{
  return nb_census_bell (((const Slice *) slice)->census, ((const Slice *) slice)->tiers, chips);
}

NbFigure *
nb_distribution_plot_new (const NbCensus *census, guint tiers)
{
  const NbCensusRow *row = &census->rows[tiers];
  g_autofree char *summary =
      g_strdup_printf (_ ("For n = %u the mean is %.2f, the variance %.2f and the skew %.3f."),
                       tiers, row->mean, row->variance, row->skew);
  NbFigure *plot = nb_plot_new ((NbPlotAxes){ summary, _ ("Chips k"), _ ("Classes") });

  nb_plot_add_function (plot, "M(n,k)", NB_PLOT_BARS, 0, row->most_chips, get_count, row);
  nb_plot_add_function (plot, _ ("Conjectured bell"), NB_PLOT_DASHES, 0, row->most_chips, get_bell,
                        &(Slice){ census, tiers });
  return plot;
}

static void
add_rescaled (NbFigure *plot, const NbCensus *census, guint tiers)
{
  const NbCensusRow *row = &census->rows[tiers];
  g_autofree NbPoint *points = g_new (NbPoint, row->most_chips + 1);
  g_autofree char *name = g_strdup_printf ("n = %u", tiers);
  guint count = 0;

  for (guint k = 0; k <= row->most_chips; k++)
    if (fabs (k - row->mean) <= RESCALED_REACH * tiers)
      points[count++] = (NbPoint){ (k - row->mean) / tiers,
                                   tiers * (double) row->by_chips[k] / (double) row->classes };
  nb_plot_add (plot, name, NB_PLOT_LINE, points, count);
}

NbFigure *
nb_rescaled_plot_new (const NbCensus *census, guint tiers)
{
  NbFigure *plot = nb_plot_new (
      (NbPlotAxes){ _ ("If the conjecture holds, these curves approach the dashed one as n grows."),
                    "x = (k − μ)/n", "n·M(n,k)/K(n)" });
  NbPoint bell[BELL_SAMPLES];

  for (guint i = 0; i < BELL_SAMPLES; i++)
    {
      double x = RESCALED_REACH * (2.0 * i / (BELL_SAMPLES - 1) - 1);

      bell[i] = (NbPoint){ x, exp (-x * x) / sqrt (G_PI) };
    }
  nb_plot_add (plot, _ ("Conjectured bell"), NB_PLOT_DASHES, bell, BELL_SAMPLES);
  add_rescaled (plot, census, tiers);
  for (guint i = 1, previous = 0; i <= N_COMPARED; previous = i++ * census->tiers / N_COMPARED)
    if (i * census->tiers / N_COMPARED != tiers && i * census->tiers / N_COMPARED != previous)
      add_rescaled (plot, census, i * census->tiers / N_COMPARED);
  return plot;
}

static double
get_nimber (guint size, gconstpointer sequence)
{
  return ((const NbSequence *) sequence)->nimbers[size];
}

static char *
describe_guess (const NbSequence *sequence)
{
  g_autofree char *pattern = nb_progression_describe (sequence->pattern, 0, TRUE);

  return sequence->pattern.length > 0
             ? g_strjoin (" ", pattern, _ ("That fits these values; not proved."), NULL)
             : g_strdup (_ ("No period shows in these values. There may still be one."));
}

NbFigure *
nb_sequence_plot_new (const NbSequence *sequence)
{
  g_autofree char *summary =
      sequence->period.length > 0
          ? g_strdup_printf (_ ("Proved: the least period is %u, and the least preperiod %u."),
                             sequence->period.length, sequence->period.start)
          : describe_guess (sequence);
  NbFigure *plot = nb_plot_new ((NbPlotAxes){ summary, _ ("Size"), _ ("Nimber") });

  nb_plot_add_function (plot, _ ("Nimber"), NB_PLOT_POINTS, 0, sequence->count - 1, get_nimber,
                        sequence);
  return plot;
}
