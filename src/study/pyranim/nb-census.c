#include "study/pyranim/nb-census.h"

#include <math.h>

#include "games/pyranim/nb-dyck.h"
#include "study/pyranim/nb-classifier.h"

char *
nb_count_to_string (NbCount count)
{
  GString *digits = g_string_new (NULL);

  do
    g_string_prepend_c (digits, '0' + (int) (count % 10));
  while ((count /= 10) > 0);
  return g_string_free (digits, FALSE);
}

static guint
most_chips (guint tiers)
{
  return tiers * (tiers + 1) / 2;
}

static NbCensus *
census_new (guint tiers)
{
  NbCensus *self = g_atomic_rc_box_alloc0 (sizeof (NbCensus) + (tiers + 1) * sizeof (NbCensusRow));

  self->tiers = tiers;
  for (guint n = 0; n <= tiers; n++)
    self->rows[n] = (NbCensusRow){ .most_chips = most_chips (n),
                                   .by_chips = g_new0 (NbCount, most_chips (n) + 1) };
  return self;
}

NbCensus *
nb_census_ref (NbCensus *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbCensus *self = data;

  for (guint n = 0; n <= self->tiers; n++)
    g_free (self->rows[n].by_chips);
}

void
nb_census_unref (NbCensus *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static double
get_moment (const NbCensusRow *row, double centre, int power)
{
  double total = 0;

  for (guint k = 0; k <= row->most_chips; k++)
    total += (double) row->by_chips[k] * pow (k - centre, power);
  return total / (double) row->classes;
}

static void
summarise (NbCensusRow *row)
{
  for (guint k = 0; k <= row->most_chips; k++)
    {
      row->classes += row->by_chips[k];
      if (row->by_chips[k] > row->peak)
        {
          row->peak = row->by_chips[k];
          row->peak_at = k;
        }
    }
  row->mean = get_moment (row, 0, 1);
  row->variance = get_moment (row, row->mean, 2);
  row->skew = row->variance > 0 ? get_moment (row, row->mean, 3) / pow (row->variance, 1.5) : 0;
}

/* Fills in, for each base, the connected stacks up to mirror image. A stack's outline stays at
 * height 2 or more from x = 2 to twice its base, and has half its height in chips at each x. */
static void
count_stacks (NbCensus *stacks)
{
  guint tiers = stacks->tiers, width = most_chips (tiers) + 1;
  g_autofree NbCount *paths = g_new0 (NbCount, (tiers + 3) * width);

  paths[2 * width + 1] = 1;
  for (guint x = 2; x <= 2 * tiers; x++)
    for (guint height = 2 + x % 2; height <= MIN (x, 2 * tiers + 2 - x); height += 2)
      for (guint k = height / 2; k < width; k++)
        {
          NbCount *count = &paths[height * width + k];

          if (x > 2)
            *count = paths[(height - 1) * width + k - height / 2]
                     + paths[(height + 1) * width + k - height / 2];
          if (height == 2 && *count > 0)
            stacks->rows[x / 2].by_chips[k] += *count;
          /* The left half of a symmetric stack. */
          if (x <= tiers + 1 && *count > 0)
            stacks->rows[x - 1].by_chips[2 * k - height / 2] += *count;
        }
  for (guint base = 1; base <= tiers; base++)
    for (guint k = 0; k <= most_chips (base); k++)
      stacks->rows[base].by_chips[k] /= 2;
}

/* The Euler transform in two variables: the multisets of stacks whose bases total exactly n. */
static gboolean
count_multisets (NbCensus *multisets, const NbCensus *stacks, NbEffort *effort)
{
  g_autoptr (NbCensus) powers = census_new (stacks->tiers);

  for (guint base = 1; base <= stacks->tiers; base++)
    for (guint copies = 1; copies * base <= stacks->tiers; copies++)
      for (guint k = 0; k <= most_chips (base); k++)
        powers->rows[copies * base].by_chips[copies * k] += base * stacks->rows[base].by_chips[k];
  multisets->rows[0].by_chips[0] = 1;
  for (guint n = 1; n <= stacks->tiers; n++)
    {
      NbCount *total = multisets->rows[n].by_chips;

      if (!nb_effort_continue (effort, pow ((double) n / stacks->tiers, 6), NULL))
        return FALSE;
      for (guint i = 1; i <= n; i++)
        for (guint a = i; a <= most_chips (i); a++)
          for (guint b = n - i; b <= most_chips (n - i); b++)
            total[a + b] += powers->rows[i].by_chips[a] * multisets->rows[n - i].by_chips[b];
      for (guint k = 0; k <= most_chips (n); k++)
        total[k] /= n;
    }
  return TRUE;
}

static NbCount
binomial (guint n, guint k)
{
  NbCount result = 1;

  for (guint i = 1; i <= k; i++)
    result = result * (n - k + i) / i;
  return result;
}

NbCensus *
nb_census_count (guint tiers, NbEffort *effort)
{
  g_autoptr (NbCensus) stacks = census_new (tiers);
  g_autoptr (NbCensus) self = census_new (tiers);

  count_stacks (stacks);
  if (!count_multisets (self, stacks, effort))
    return NULL;
  for (guint n = 0; n <= tiers; n++)
    {
      NbCensusRow *row = &self->rows[n];

      for (guint k = 0; n > 0 && k <= most_chips (n - 1); k++)
        row->by_chips[k] += row[-1].by_chips[k];
      row->states = n > 0 ? row[-1].states * (4 * n + 2) / (n + 2) : 1;
      row->symmetric = binomial (n + 1, (n + 1) / 2);
      summarise (row);
    }
  return g_steal_pointer (&self);
}

typedef struct
{
  NbClassifier *classifier;
  NbCensusRow *row;
  GHashTable *met;
  NbEffort *effort;
  double progress;
} Tally;

static gboolean
tally_state (guint64 word, gpointer data)
{
  Tally *tally = data;

  tally->row->symmetric += word == nb_dyck_mirror (word);
  tally->row->by_chips[nb_dyck_count_chips (word)] += g_hash_table_add (
      tally->met, GUINT_TO_POINTER (nb_classifier_find_class (tally->classifier, word)));
  return ++tally->row->states % 256 != 0
         || nb_effort_continue (tally->effort, tally->progress, NULL);
}

NbCensus *
nb_census_count_by_definition (guint tiers, NbEffort *effort)
{
  g_autoptr (NbCensus) self = census_new (tiers);

  for (guint n = 0; n <= tiers; n++)
    {
      g_autoptr (NbClassifier) classifier = nb_classifier_new (effort);
      g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);

      if (!nb_dyck_visit_states (
              n, tally_state,
              &(Tally){ classifier, &self->rows[n], met, effort, pow (3.5, (int) (n - tiers) - 1) })
          || g_cancellable_is_cancelled (effort->cancellable))
        return NULL;
      summarise (&self->rows[n]);
    }
  return g_steal_pointer (&self);
}

static const char *
describe_method (const NbCensusRow *row, const NbCensusRow *checked)
{
  if (checked == NULL)
    return _ ("Generating function");
  return row->states == checked->states && row->symmetric == checked->symmetric
                 && memcmp (row->by_chips, checked->by_chips,
                            (row->most_chips + 1) * sizeof (NbCount))
                        == 0
             ? _ ("Definition agrees")
             : _ ("Definition disagrees");
}

NbDataTable *
nb_census_tabulate (const NbCensus *self, const NbCensus *checked)
{
  const char *headings[] = { _ ("Tiers n"),        _ ("States"),     _ ("Symmetric"),
                             _ ("Lower bound 2ⁿ"), _ ("Classes K"),  _ ("Upper bound"),
                             _ ("Peak M"),         _ ("At chips L"), _ ("Method") };
  NbDataTable *table = nb_data_table_new (G_N_ELEMENTS (headings));

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    nb_data_table_add (table, "%s", headings[i]);
  for (guint n = 1; n <= self->tiers; n++)
    {
      const NbCensusRow *row = &self->rows[n];
      const NbCount counts[] = { n,
                                 row->states,
                                 row->symmetric,
                                 (NbCount) 1 << n,
                                 row->classes,
                                 (row->states + row->symmetric) / 2,
                                 row->peak,
                                 row->peak_at };

      for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
        {
          g_autofree char *digits = nb_count_to_string (counts[i]);

          nb_data_table_add (table, "%s", digits);
        }
      nb_data_table_add (
          table, "%s",
          describe_method (row, checked != NULL && n <= checked->tiers ? &checked->rows[n] : NULL));
    }
  return table;
}

double
nb_census_bell (const NbCensus *self, guint tiers, double chips)
{
  const NbCensusRow *row = &self->rows[tiers];

  return (double) row->classes / (sqrt (G_PI) * tiers)
         * exp (-pow ((chips - row->mean) / tiers, 2));
}
