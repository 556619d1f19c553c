#include "solver/nb-period.h"

NbPeriod
nb_period_find (const NbRules *rules, const guint32 *nimbers, guint count)
{
  const NbTheory *theory = &rules->game->theory;

  for (guint length = 1; theory->count_values_to_prove != NULL && length < count; length++)
    {
      guint start = count - length;

      while (start > 0 && nimbers[start - 1] == nimbers[start - 1 + length])
        start--;
      if (count >= theory->count_values_to_prove (rules, start, length))
        return (NbPeriod){ length, start };
    }

  return (NbPeriod){ 0 };
}
