/* Nimbers of octal games by length, with the sparse space method. In most of these games some mask
 * parts the values into common ones, with an odd number of bits under it, and a few rare ones. Two
 * common parts make a rare value, so all common options come from the few splits with a rare part.
 * The other splits are tried only until they have reached every rare value below that. */

#include "games/pins/nb-pins.h"
#include "solver/nb-method.h"
#include "solver/nb-period.h"

#define ROWS_BETWEEN_POLLS 256

typedef struct
{
  NbCache cache;
  guint64 code;
  NbBuffer nimbers; /* Of guint32, like the next two. */
  NbBuffer seen;    /* For each value, the last row that had it as an option. */
  NbBuffer rare_rows;
  guint32 n_rows, n_rare_rows;
  guint32 n_values; /* A power of two, above every nimber so far. */
  guint32 mask;
  NbPeriod period;
} Octal;

static gboolean
is_rare (const Octal *self, guint32 value)
{
  return !__builtin_parity (value & self->mask);
}

static void
note_if_rare (Octal *self, guint32 row)
{
  if (is_rare (self, ((const guint32 *) self->nimbers.items)[row]))
    ((guint32 *) self->rare_rows.items)[self->n_rare_rows++] = row;
}

static void
note_cheap_options (Octal *self, guint row)
{
  const guint32 *nimbers = self->nimbers.items, *rare_rows = self->rare_rows.items;
  guint32 *seen = self->seen.items;
  guint32 n_rare_rows = self->n_rare_rows;

  for (guint take = 0; take <= MIN (row, NB_MAX_OCTAL_DIGITS); take++)
    {
      guint left = row - take;

      if (nb_octal_allows (self->code, take, left > 0))
        seen[nimbers[left]] = row;
      for (guint i = 0;
           nb_octal_allows (self->code, take, 2) && i < n_rare_rows && rare_rows[i] < left; i++)
        seen[nimbers[rare_rows[i]] ^ nimbers[left - rare_rows[i]]] = row;
    }
}

static guint32
find_nimber (Octal *self, guint row)
{
  const guint32 *nimbers = self->nimbers.items;
  guint32 *seen = self->seen.items;
  guint32 bound = 0, missing = 0, mex = 0;

  note_cheap_options (self, row);
  for (; bound < self->n_values && (seen[bound] == row || is_rare (self, bound)); bound++)
    missing += seen[bound] != row;
  for (guint take = 0; take < MIN (row, NB_MAX_OCTAL_DIGITS + 1); take++)
    for (guint part = nb_octal_allows (self->code, take, 2) ? (row - take) / 2 : 0;
         part > 0 && missing > 0; part--)
      {
        guint32 value = nimbers[part] ^ nimbers[row - take - part];

        if (seen[value] != row)
          {
            missing -= value < bound;
            seen[value] = row;
          }
      }
  while (mex < self->n_values && seen[mex] == row)
    mex++;
  return mex;
}

/* The Walsh transform of the counts of the values tells which mask leaves the fewest rare rows. */
static void
choose_mask (Octal *self)
{
  g_autofree int *excess = g_new0 (int, self->n_values);
  const guint32 *nimbers = self->nimbers.items;

  for (guint row = 0; row < self->n_rows; row++)
    excess[nimbers[row]]++;
  for (guint bit = 1; bit < self->n_values; bit *= 2)
    for (guint i = 0; i < self->n_values; i++)
      if (!(i & bit))
        {
          excess[i] += excess[i | bit];
          excess[i | bit] = excess[i] - 2 * excess[i | bit];
        }
  self->mask = 0;
  for (guint32 mask = 1; mask < self->n_values; mask++)
    if (excess[mask] < excess[self->mask])
      self->mask = mask;
  self->n_rare_rows = 0;
  for (guint32 row = 1; row < self->n_rows; row++)
    note_if_rare (self, row);
}

/* For one more row, whose nimber may double the number of values. */
static gboolean
make_room (Octal *self, NbEffort *effort, GError **error)
{
  gsize bytes = (self->n_rows + 1) * sizeof (guint32);

  return nb_cache_reserve (&self->cache, &self->nimbers, bytes, effort, error)
         && nb_cache_reserve (&self->cache, &self->rare_rows, bytes, effort, error)
         && nb_cache_reserve (&self->cache, &self->seen,
                              (self->n_values + 1) * 2 * sizeof (guint32), effort, error);
}

static void
add_row (Octal *self)
{
  guint32 *nimbers = self->nimbers.items;
  guint32 row = self->n_rows++;

  nimbers[row] = row > 0 ? find_nimber (self, row) : 0;
  if (nimbers[row] == self->n_values)
    {
      self->n_values = MAX (2 * self->n_values, 2);
      memset (self->seen.items, 0, self->n_values * sizeof (guint32));
    }
  if (row == 0)
    return;
  note_if_rare (self, row);
  if ((row & (row - 1)) == 0)
    {
      choose_mask (self);
      self->period = nb_period_find (self->cache.rules, nimbers, self->n_rows);
    }
}

static gboolean
solve (gpointer cache, guint64 length, NbEffort *effort, GError **error)
{
  Octal *self = cache;

  while (self->n_rows <= length && self->period.length == 0)
    {
      if (((self->n_rows + 1) % ROWS_BETWEEN_POLLS == 0
           && !nb_effort_continue (effort, (double) self->n_rows / length, error))
          || !make_room (self, effort, error))
        return FALSE;
      add_row (self);
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 length, guint64 *nimber)
{
  const Octal *self = cache;

  if (length >= self->n_rows && self->period.length == 0)
    return FALSE;
  if (length >= self->n_rows)
    length = self->period.start + (length - self->period.start) % self->period.length;
  *nimber = ((const guint32 *) self->nimbers.items)[length];
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 length)
{
  return (NbCost){ .work = (double) length * length / 2 };
}

static void
init (gpointer cache)
{
  Octal *self = cache;

  self->code = nb_pins_get_code (self->cache.rules);
}

static gboolean
lookup_misere (gpointer cache, const NbPosition *sum, gboolean *next_player_wins)
{
  const Octal *self = cache;
  guint64 total = 0, nimber;

  for (guint i = 0; i < sum->n_terms; i++, total ^= nimber)
    if (self->code != NB_KAYLES || !lookup (cache, sum->terms[i].state, &nimber))
      return FALSE;
  *next_player_wins = (total != 0) != nb_kayles_is_exception (sum);
  return TRUE;
}

/* The nimbers of Kayles soon repeat, so no search is worth trying first. */
static NbCost
estimate_misere (gpointer cache, const NbPosition *sum)
{
  return (NbCost){ .bytes = ((const Octal *) cache)->code == NB_KAYLES ? 0 : G_MAXDOUBLE };
}

static gboolean
solve_misere (gpointer cache, const NbPosition *sum, NbEffort *effort, GError **error)
{
  return solve (cache, NB_MAX_PINS, effort, error);
}

const NbMethod nb_pins_method = {
  .cache_size = sizeof (Octal),
  .init = init,
  .lookup = lookup,
  .estimate = estimate,
  .solve = solve,
  .lookup_misere = lookup_misere,
  .estimate_misere = estimate_misere,
  .solve_misere = solve_misere,
};
