/* Sibert and Conway: a sum of Kayles rows has the same winner in misère play as in normal play,
 * unless its rows fit one of a few patterns. */

#include "core/nb-position.h"
#include "games/pins/nb-pins.h"

#define LONGEST_EXCEPTION 25
#define N_GROUPS 3
#define N_LENGTHS 3

typedef enum
{
  EVEN,
  ODD,
  ONE
} Amount;

/* So many rows, each of which has one of these lengths. */
typedef struct
{
  Amount amount;
  guint lengths[N_LENGTHS];
} Group;

/* A sum fits a pattern if it consists of exactly these groups. */
static const Group exceptions[][N_GROUPS] = {
  /* P in normal play. */
  { { EVEN, { 5 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { EVEN, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  /* N in normal play. */
  { { ODD, { 5 } }, { ODD, { 4, 1 } } },
  { { EVEN, { 5 } }, { ODD, { 4, 1 } } },
  { { ODD, { 9 } }, { EVEN, { 4, 1 } } },
  { { ONE, { 12 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { ODD, { 9 } }, { ODD, { 4, 1 } } },
};

/* @counts has the number of rows of each length. Empty rows are not among the @n_rows. */
static gboolean
fits (const Group pattern[N_GROUPS], const guint counts[LONGEST_EXCEPTION + 1], guint n_rows)
{
  for (const Group *group = pattern; group < pattern + N_GROUPS; group++)
    {
      guint count = 0;

      for (guint i = 0; i < N_LENGTHS && group->lengths[i] > 0; i++)
        count += counts[group->lengths[i]];
      if (group->amount == ONE ? count != 1 : count % 2 != (group->amount == ODD))
        return FALSE;
      n_rows -= count;
    }
  return n_rows == 0;
}

gboolean
nb_kayles_is_exception (const NbPosition *sum)
{
  guint counts[LONGEST_EXCEPTION + 1] = { 0 };

  for (guint i = 0; i < sum->n_terms; i++)
    {
      if (sum->terms[i].state > LONGEST_EXCEPTION)
        return FALSE;
      counts[sum->terms[i].state]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (fits (exceptions[i], counts, sum->n_terms - counts[0]))
      return TRUE;
  return FALSE;
}
