/* A bar's outline is a word of bits, with a one for each row, empty rows included. Words with
 * equally many ones are numbered in rising order, by binomial coefficients. A bite always leads
 * to a lower number. */

#include "games/chomp/nb-chomp.h"

#define BARS_BETWEEN_POLLS 1024
#define NANOSECONDS_PER_BAR 1000
#define MOST_SQUARES (NB_MOST_TALLIED * NB_MOST_TALLIED / 4)

typedef struct
{
  const NbRules *rules;
  NbBudget *budget;
  guint rows, columns;
  guint64 n_known, n_bars;
  guint16 *nimbers;
  guint64 seen[MOST_SQUARES
               + 1]; /* For each nimber, 1 more than the last bar that had it as an option. */
  guint64 choose[NB_MOST_TALLIED + 1][NB_MOST_TALLIED + 1];
} Table;

static guint
count_rows (guint64 state)
{
  return __builtin_popcountll (state);
}

static guint
count_columns (guint64 state)
{
  return g_bit_storage (state) - count_rows (state);
}

/* Empty rows are the lowest ones, and add nothing. */
static guint64
number_bar (const Table *self, guint64 state)
{
  guint empty = self->rows - count_rows (state);
  guint64 number = 0;

  for (guint ones = empty + 1; state != 0; state &= state - 1, ones++)
    number += self->choose[empty + __builtin_ctzll (state)][ones];
  return number;
}

static gboolean
mark_option (const NbOption *option, gpointer data)
{
  Table *self = data;

  self->seen[self->nimbers[number_bar (self, option->states[0])]] = self->n_known + 1;
  return TRUE;
}

/* The next larger number with as many ones. */
static guint64
advance (guint64 outline)
{
  guint64 carried = outline + (outline & -outline);

  return carried | (outline ^ carried) >> 2 >> __builtin_ctzll (outline);
}

static void
clear (Table *self)
{
  nb_budget_free (self->budget, g_steal_pointer (&self->nimbers), self->n_bars * sizeof (guint16));
  self->n_known = self->n_bars = self->rows = self->columns = 0;
  memset (self->seen, 0, sizeof self->seen);
}

static gboolean
solve (gpointer cache, guint64 state, NbEffort *effort, GError **error)
{
  Table *self = cache;
  guint64 n_bars = self->choose[g_bit_storage (state)][count_rows (state)];

  clear (self);
  if (!nb_budget_grow (self->budget, (gpointer *) &self->nimbers, 0, n_bars * sizeof (guint16),
                       effort, error))
    return FALSE;
  self->n_bars = n_bars;
  self->rows = count_rows (state);
  self->columns = count_columns (state);
  for (guint64 outline = ((guint64) 1 << self->rows) - 1; self->n_known < n_bars;
       outline = advance (outline))
    {
      guint16 mex = 0;

      if (self->n_known % BARS_BETWEEN_POLLS == 0
          && !nb_effort_continue (effort, (double) self->n_known / (double) n_bars, error))
        return FALSE;
      nb_game_chomp.visit_moves (&(NbTerm){ self->rules, outline >> __builtin_ctzll (~outline) },
                                 mark_option, self);
      while (self->seen[mex] == self->n_known + 1)
        mex++;
      self->nimbers[self->n_known++] = mex;
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 state, guint64 *nimber)
{
  const Table *self = cache;

  if (count_rows (state) > self->rows || count_columns (state) > self->columns
      || number_bar (self, state) >= self->n_known)
    return FALSE;
  *nimber = self->nimbers[number_bar (self, state)];
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 state)
{
  double n_bars =
      (double) ((const Table *) cache)->choose[g_bit_storage (state)][count_rows (state)];

  return (NbCost){ n_bars * NANOSECONDS_PER_BAR, n_bars * sizeof (guint16) };
}

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Table *self = g_new0 (Table, 1);

  self->rules = rules;
  self->budget = budget;
  for (guint n = 0; n <= NB_MOST_TALLIED; n++)
    for (guint k = 0; k <= n; k++)
      self->choose[n][k] = k == 0 ? 1 : self->choose[n - 1][k - 1] + self->choose[n - 1][k];
  return self;
}

static void
free_cache (gpointer cache)
{
  clear (cache);
  g_free (cache);
}

const NbMethod nb_chomp_method = { new_cache, free_cache, lookup, estimate, solve };
