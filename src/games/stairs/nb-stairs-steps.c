/* How the chips on the steps are packed into a state. */

#include "games/stairs/nb-stairs.h"

/* A short staircase has a byte for each step. A taller one is kept as tallies. */
#define MOST_SHORT_STEPS 8
#define MOST_CHIPS 255

typedef struct
{
  NbRules rules;
  guint64 n_steps;
} Rules;

const char nb_stairs_too_large[] = N_ (
    "A staircase of 1 to 8 steps holds at most 255 chips. On a taller one, the chips and steps total at most 60.");

NbTallies
nb_stairs_get_steps (const NbTerm *stairs)
{
  NbTallies steps = { ((const Rules *) stairs->rules)->n_steps };

  if (steps.length > MOST_SHORT_STEPS)
    return nb_tallies_unpack (stairs->state);
  for (guint step = 0; step < steps.length; step++)
    steps.counts[step] = stairs->state >> 8 * step & 0xFF;
  return steps;
}

gboolean
nb_stairs_pack (const NbTallies *steps, guint64 *state)
{
  guint64 room = MOST_CHIPS, bytes = 0;

  if (steps->length > MOST_SHORT_STEPS)
    return steps->length <= NB_MOST_TALLIED && nb_tallies_pack (steps, state);
  for (guint step = 0; step < steps->length; room -= steps->counts[step++])
    {
      if (steps->counts[step] > room)
        return FALSE;
      bytes |= steps->counts[step] << 8 * step;
    }
  *state = bytes;
  return TRUE;
}

gboolean
nb_stairs_set_steps (NbTerm *stairs, const NbTallies *steps, GError **error)
{
  Rules rules = { { nb_term_game (stairs) }, steps->length };

  if (steps->length == 0 || !nb_stairs_pack (steps, &stairs->state))
    return nb_fail (error, NB_ERROR_LIMIT, "%s", _ (nb_stairs_too_large));
  stairs->rules = nb_rules_intern (&rules.rules, sizeof rules);
  return TRUE;
}

guint64
nb_stairs_get_most_on_lowest (const NbTerm *stairs)
{
  NbTallies steps = nb_stairs_get_steps (stairs);
  guint64 room = steps.length > MOST_SHORT_STEPS ? NB_MOST_TALLIED - steps.length : MOST_CHIPS;

  for (guint step = 1; step < steps.length; step++)
    room -= steps.counts[step];
  return room;
}
