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
  const NbRules *rules;
  guint64 code;
  GArray *nimbers; /* Of guint32, like the next two. */
  GArray *seen;    /* For each value, the last row that had it as an option. A power of two long. */
  GArray *rare_rows;
  guint32 mask;
  NbPeriod period;
} Octal;

static gboolean
is_rare (const Octal *self, guint32 value)
{
  return !__builtin_parity (value & self->mask);
}

static void
note_cheap_options (Octal *self, guint row)
{
  const guint32 *nimbers = (guint32 *) self->nimbers->data,
                *rare_rows = (guint32 *) self->rare_rows->data;
  guint32 *seen = (guint32 *) self->seen->data;

  for (guint take = 0; take <= MIN (row, NB_MAX_OCTAL_DIGITS); take++)
    {
      guint left = row - take;

      if (nb_octal_allows (self->code, take, left > 0))
        seen[nimbers[left]] = row;
      for (guint i = 0;
           nb_octal_allows (self->code, take, 2) && i < self->rare_rows->len && rare_rows[i] < left;
           i++)
        seen[nimbers[rare_rows[i]] ^ nimbers[left - rare_rows[i]]] = row;
    }
}

static guint32
find_nimber (Octal *self, guint row)
{
  const guint32 *nimbers = (guint32 *) self->nimbers->data;
  guint32 *seen = (guint32 *) self->seen->data;
  guint32 bound = 0, missing = 0, mex = 0;

  note_cheap_options (self, row);
  for (; bound < self->seen->len && (seen[bound] == row || is_rare (self, bound)); bound++)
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
  while (mex < self->seen->len && seen[mex] == row)
    mex++;
  return mex;
}

/* The Walsh transform of the counts of the values tells which mask leaves the fewest rare rows. */
static void
choose_mask (Octal *self)
{
  g_autofree int *excess = g_new0 (int, self->seen->len);
  const guint32 *nimbers = (guint32 *) self->nimbers->data;

  for (guint row = 0; row < self->nimbers->len; row++)
    excess[nimbers[row]]++;
  for (guint bit = 1; bit < self->seen->len; bit *= 2)
    for (guint i = 0; i < self->seen->len; i++)
      if (!(i & bit))
        {
          excess[i] += excess[i | bit];
          excess[i | bit] = excess[i] - 2 * excess[i | bit];
        }
  self->mask = 0;
  for (guint32 mask = 1; mask < self->seen->len; mask++)
    if (excess[mask] < excess[self->mask])
      self->mask = mask;
  g_array_set_size (self->rare_rows, 0);
  for (guint32 row = 1; row < self->nimbers->len; row++)
    if (is_rare (self, nimbers[row]))
      g_array_append_val (self->rare_rows, row);
}

static gboolean
solve (gpointer cache, guint64 length, NbEffort *effort, GError **error)
{
  Octal *self = cache;

  for (guint32 row = self->nimbers->len; row <= length && self->period.length == 0; row++)
    {
      guint32 nimber;

      if (row % ROWS_BETWEEN_POLLS == 0
          && !nb_effort_continue (effort, (double) row / length, error))
        return FALSE;
      nimber = find_nimber (self, row);
      g_array_append_val (self->nimbers, nimber);
      if (nimber == self->seen->len)
        g_array_set_size (self->seen, 2 * nimber);
      if (is_rare (self, nimber))
        g_array_append_val (self->rare_rows, row);
      if ((row & (row - 1)) == 0)
        {
          choose_mask (self);
          self->period = nb_period_find (self->rules, (guint32 *) self->nimbers->data, row + 1);
        }
    }
  return TRUE;
}

static gboolean
lookup (gpointer cache, guint64 length, guint64 *nimber)
{
  const Octal *self = cache;

  if (length >= self->nimbers->len && self->period.length == 0)
    return FALSE;
  *nimber = g_array_index (self->nimbers, guint32,
                           length < self->nimbers->len
                               ? length
                               : self->period.start
                                     + (length - self->period.start) % self->period.length);
  return TRUE;
}

static NbCost
estimate (gpointer cache, guint64 length)
{
  return (NbCost){ .work = (double) length * length / 2 };
}

static gpointer
new_cache (const NbRules *rules, NbBudget *budget)
{
  Octal *self = g_new (Octal, 1);
  *self = (Octal){ rules, nb_pins_get_code (rules), g_array_new (FALSE, TRUE, sizeof (guint32)),

                   g_array_new (FALSE, TRUE, sizeof (guint32)),
                   g_array_new (FALSE, TRUE, sizeof (guint32)) };
  g_array_set_size (self->nimbers, 1);
  g_array_set_size (self->seen, 2);
  return self;
}

static void
free_cache (gpointer cache)
{
  Octal *self = cache;

  g_array_unref (self->nimbers);
  g_array_unref (self->seen);
  g_array_unref (self->rare_rows);
  g_free (self);
}

const NbMethod nb_pins_method = { new_cache, free_cache, lookup, estimate, solve };
