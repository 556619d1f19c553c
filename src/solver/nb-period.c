#include "solver/nb-period.h"

/* For each length, the index from which the values repeat with it. This is the Z algorithm, run
 * from the end, since trying each length in turn takes quadratic time. */
static guint *
find_starts (const guint32 *values, guint count)
{
  guint *reach = g_new0 (guint, count + 1);

  for (guint length = 1, best = 0, end = 0; length < count; length++)
    {
      reach[length] = length < end ? MIN (end - length, reach[length - best]) : 0;
      while (length + reach[length] < count
             && values[count - 1 - reach[length]] == values[count - 1 - length - reach[length]])
        reach[length]++;
      if (length + reach[length] > end)
        {
          best = length;
          end = length + reach[length];
        }
    }
  for (guint length = 1; length <= count; length++)
    reach[length] = count - length - reach[length];
  return reach;
}

NbPeriod
nb_period_find (const NbRules *rules, const guint32 *nimbers, guint count)
{
  const NbTheory *theory = &rules->game->theory;
  g_autofree guint *starts = find_starts (nimbers, count);

  for (guint length = 1; theory->count_values_to_prove != NULL && length < count; length++)
    if (count >= theory->count_values_to_prove (rules, starts[length], length))
      return (NbPeriod){ length, starts[length] };
  return (NbPeriod){ 0 };
}

NbProgression
nb_progression_find (const guint32 *values, guint count)
{
  g_autofree guint32 *steps = g_new0 (guint32, count + 1);
  g_autofree guint *starts = NULL;

  for (guint i = 1; i < count; i++)
    steps[i - 1] = values[i] - values[i - 1];
  starts = find_starts (steps, MAX (count, 1) - 1);
  for (guint length = 1; length <= count / 3; length++)
    {
      guint covered = count - starts[length];

      if (2 * covered >= count && covered >= 3 * length
          && values[count - 1] >= values[count - 1 - length])
        return (NbProgression){ length, starts[length],
                                values[count - 1] - values[count - 1 - length] };
    }
  return (NbProgression){ 0 };
}
