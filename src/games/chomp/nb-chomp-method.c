/* A bar's outline is a word of bits, with a one for each row, empty rows included. Words with
 * equally many ones are numbered in rising order, by binomial coefficients. A bite always leads
 * to a lower number. */

#include "games/chomp/nb-chomp.h"

#define BARS_BETWEEN_POLLS 1024
#define NANOSECONDS_PER_BAR 1000
#define MOST_SQUARES (NB_MOST_TALLIED * NB_MOST_TALLIED / 4)

/* The bars that fit in one rectangle. */
typedef struct
{
  guint rows, columns;
  guint64 n_known, n_bars;
  guint64 outline; /* Of the first bar that is not known. */
  guint16 *nimbers;
} Table;

typedef struct
{
  NbCache cache;
  /* The finished ones, by their rows. A long bar and a square one each need their own. */
  Table tables[NB_MOST_TALLIED + 1];
  Table begun; /* Kept after a cancellation, so that playing on does not lose the work. */
  /* For each nimber, 1 more than the last bar that had it as an option. */
  guint64 seen[MOST_SQUARES + 1];
  guint64 choose[NB_MOST_TALLIED + 1][NB_MOST_TALLIED + 1];
} Cache;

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
number_bar (const Cache *self, const Table *table, guint64 state)
{
  guint empty = table->rows - count_rows (state);
  guint64 number = 0;

  for (guint ones = empty + 1; state != 0; state &= state - 1, ones++)
    number += self->choose[empty + __builtin_ctzll (state)][ones];
  return number;
}

static gboolean
mark_option (const NbOption *option, gpointer data)
{
  Cache *self = data;
  const Table *table = &self->begun;

  self->seen[table->nimbers[number_bar (self, table, option->states[0])]] = table->n_known + 1;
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
empty (Cache *self, Table *table)
{
  nb_budget_free (self->cache.budget, table->nimbers, table->n_bars * sizeof (guint16));
  *table = (Table){ 0 };
}

static guint64
count_bars (const Cache *self, guint64 state)
{
  return self->choose[g_bit_storage (state)][count_rows (state)];
}

static gboolean
has_begun (const Cache *self, guint64 state)
{
  return self->begun.rows == count_rows (state) && self->begun.columns == count_columns (state);
}

static gboolean
begin (Cache *self, guint64 state, NbEffort *effort, GError **error)
{
  Table table = { count_rows (state), count_columns (state), .n_bars = count_bars (self, state),
                  .outline = ((guint64) 1 << count_rows (state)) - 1 };

  empty (self, &self->begun);
  if (!nb_budget_grow (self->cache.budget, (gpointer *) &table.nimbers, 0,
                       table.n_bars * sizeof (guint16), effort, error))
    return FALSE;
  memset (self->seen, 0, sizeof self->seen);
  self->begun = table;
  return TRUE;
}

/* The new table takes the place of those that fit inside it. */
static void
finish (Cache *self)
{
  for (guint rows = 1; rows <= self->begun.rows; rows++)
    if (self->tables[rows].columns <= self->begun.columns)
      empty (self, &self->tables[rows]);
  self->tables[self->begun.rows] = self->begun;
  self->begun = (Table){ 0 };
}

static gboolean
lookup_in (const Cache *self, const Table *table, guint64 state, guint64 *nimber)
{
  if (count_rows (state) > table->rows || count_columns (state) > table->columns
      || number_bar (self, table, state) >= table->n_known)
    return FALSE;
  *nimber = table->nimbers[number_bar (self, table, state)];
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 state, guint64 *nimber)
{
  const Cache *self = cache;

  for (guint rows = count_rows (state); rows <= NB_MOST_TALLIED; rows++)
    if (lookup_in (self, &self->tables[rows], state, nimber))
      return TRUE;
  return lookup_in (self, &self->begun, state, nimber);
}

static gboolean
solve (gpointer cache, guint64 state, NbEffort *effort, GError **error)
{
  Cache *self = cache;
  Table *table = &self->begun;

  if (lookup (self, state, &(guint64){ 0 }))
    return TRUE;
  if (!has_begun (self, state) && !begin (self, state, effort, error))
    return FALSE;
  for (; table->n_known < table->n_bars; table->outline = advance (table->outline))
    {
      NbTerm bar = { self->cache.rules, table->outline >> __builtin_ctzll (~table->outline) };
      guint16 mex = 0;

      if (table->n_known % BARS_BETWEEN_POLLS == 0
          && !nb_effort_continue (effort, (double) table->n_known / (double) table->n_bars, error))
        return FALSE;
      nb_term_visit_moves (&bar, mark_option, self);
      while (self->seen[mex] == table->n_known + 1)
        mex++;
      table->nimbers[table->n_known++] = mex;
    }
  finish (self);
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 state)
{
  const Cache *self = cache;
  double n_bars = (double) count_bars (self, state);
  double n_known = has_begun (self, state) ? (double) self->begun.n_known : 0;

  return (NbCost){ (n_bars - n_known) * NANOSECONDS_PER_BAR, n_bars * sizeof (guint16) };
}

static void
init (gpointer cache)
{
  Cache *self = cache;

  for (guint n = 0; n <= NB_MOST_TALLIED; n++)
    for (guint k = 0; k <= n; k++)
      self->choose[n][k] = k == 0 ? 1 : self->choose[n - 1][k - 1] + self->choose[n - 1][k];
}

static void
clear (gpointer cache)
{
  Cache *self = cache;

  for (guint rows = 0; rows <= NB_MOST_TALLIED; rows++)
    empty (self, &self->tables[rows]);
  empty (self, &self->begun);
}

const NbMethod nb_chomp_method = {
  .cache_size = sizeof (Cache),
  .init = init,
  .clear = clear,
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
};
