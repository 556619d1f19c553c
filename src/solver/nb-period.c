#include "solver/nb-period.h"

static guint
get_largest_take (const NbTerm *kind)
{
  guint n_runs;
  const NbRun *runs;

  if (kind->game->is_octal)
    return (g_bit_storage (kind->variant) - 1) / 3;
  runs = kind->game->get_takes (kind, &n_runs);
  return runs[n_runs - 1].last;
}

NbPeriod
nb_period_find (const NbTerm *kind, const guint32 *nimbers, guint count)
{
  guint largest = get_largest_take (kind);

  for (guint length = 1; length < count; length++)
    {
      guint start = count - length;

      while (start > 0 && nimbers[start - 1] == nimbers[start - 1 + length])
        start--;
      /* A take-away nimber depends only on the few before it. Octal games need Guy and Smith's
       * theorem. */
      if (count - length >= (kind->game->is_octal ? 2 * MAX (start, 1) + length : start) + largest)
        return (NbPeriod){ length, start };
    }

  return (NbPeriod){ 0 };
}
