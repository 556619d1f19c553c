#include "study/nb-recursion.h"

#define LARGEST_TAKE 4

typedef struct
{
  GArray *calls; /* Or NULL. */
  guint64 direct_answers;
} Run;

/* Win stops at the first option that is lost, and lose at the first that is not won. */
static gboolean
call (Run *run, NbCall self)
{
  guint index = run->calls != NULL ? run->calls->len : 0;

  if (run->calls != NULL)
    g_array_append_val (run->calls, self);
  if (self.chips < NB_DIRECT_BELOW)
    {
      run->direct_answers++;
      self.result = (self.chips != 1) == self.asks_win;
    }
  else
    {
      self.result = !self.asks_win;
      for (guint take = 1; take <= LARGEST_TAKE && self.result != self.asks_win; take++)
        self.result = call (run, (NbCall){ self.chips - take, !self.asks_win,
                                           .depth = self.depth + 1, .parent = index });
    }
  if (run->calls != NULL)
    g_array_index (run->calls, NbCall, index) = self;
  return self.result;
}

GArray *
nb_recursion_trace (guint chips)
{
  Run run = { g_array_new (FALSE, FALSE, sizeof (NbCall)) };

  call (&run, (NbCall){ chips, TRUE });
  return run.calls;
}

guint64
nb_recursion_count (guint chips)
{
  Run run = { 0 };

  call (&run, (NbCall){ chips, TRUE });
  return run.direct_answers;
}

guint64
nb_recursion_count_table (guint chips)
{
  g_autoptr (GByteArray) won = g_byte_array_new ();

  while (won->len <= chips)
    {
      guint8 wins = won->len == 0;

      for (guint take = 1; take <= MIN (LARGEST_TAKE, won->len); take++)
        wins |= !won->data[won->len - take];
      g_byte_array_append (won, &wins, 1);
    }
  return won->len;
}

guint64
nb_recursion_recurrence (guint chips)
{
  static const guint asked[] = { 4, 4, 1, 2, 3 };
  g_autofree guint64 *costs = g_new0 (guint64, chips + 1);

  for (guint n = 0; n <= chips; n++)
    {
      costs[n] = n < NB_DIRECT_BELOW;
      for (guint take = 1; n >= NB_DIRECT_BELOW && take <= asked[n % 5]; take++)
        costs[n] += costs[n - take];
    }
  return costs[chips];
}

guint64
nb_recursion_closed_form (guint chips)
{
  guint64 cost = 4 << (MAX (chips % 5, 1) - 1);

  for (guint m = 1; m < chips / 5; m++)
    cost *= 15;
  return cost;
}
