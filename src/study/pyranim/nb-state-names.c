#include "study/pyranim/nb-state-names.h"

#include "games/pyranim/nb-pairing.h"
#include "games/pyranim/nb-pyranim.h"

#include <glib/gi18n.h>

enum
{
  NIMBER = NB_STATE_NAME_NIMBER,
  CHIPS,
  BASE,
  HEIGHT,
  TIER,
  ROWS,
  TIERS,
  STACKS,
  MOVES,
  SUMMITS,
  BROKEN,
  PAIRED,
  SYMMETRIC,
  N_NAMES
};

const NbFormulaName nb_state_names[N_NAMES + 1] = {
  [NIMBER] = { "nimber",
               N_ ("The size of the Nim heap that plays like the state. At 0, the player to move loses.") },
  [CHIPS] = { "chips", N_ ("How many chips there are in all.") },
  [BASE] = { "base", N_ ("How many chips there are on tier 1, the lowest.") },
  [HEIGHT] = { "height", N_ ("The highest tier that has a chip.") },
  [TIER] = { "tier", N_ ("How many chips there are on tier t."), .takes_number = TRUE },
  [ROWS] = { "rows", N_ ("How many tiers have lost no chip.") },
  [TIERS] = { "tiers", N_ ("The tiers of the full pyramid that the state is left from.") },
  [STACKS] = { "stacks", N_ ("How many separate stacks the chips form.") },
  [MOVES] = { "moves", N_ ("How many chips can be taken now.") },
  [SUMMITS] = { "summits", N_ ("The chips on odd tiers with no chip resting on them.") },
  [BROKEN] = { "broken", N_ ("The chips on even tiers that have no partner.") },
  [PAIRED] = { "paired", N_ ("True if every chip on an even tier has its partner."), TRUE },
  [SYMMETRIC] = { "symmetric",
                  N_ ("True if a mirror down the middle of the pyramid changes nothing."), TRUE },
};

guint64
nb_probe_get_nimber (NbProbe *self)
{
  NbTerm state = nb_pyranim_term (self->word);

  if (self->nimber == NB_UNKNOWN && *self->error == NULL)
    nb_solver_find_nimber (self->solver, &state, &self->nimber, self->effort, self->error);
  return *self->error == NULL ? self->nimber : 0;
}

static guint
count_tier (guint64 word, gint64 tier)
{
  guint tiers = nb_dyck_tiers (word), chips = 0;

  for (gint64 chip = 0; tier >= 1 && chip <= tiers - tier; chip++)
    chips += nb_dyck_height (word, 2 * chip + tier + 1) > tier;
  return chips;
}

static guint
find_height (guint64 word)
{
  int highest = 0;

  for (guint64 peaks = word & ~(word >> 1); peaks != 0; peaks &= peaks - 1)
    highest = MAX (highest, nb_dyck_height (word, __builtin_ctzll (peaks) + 1));
  return highest - 1;
}

/* The rows are whole up to the outline's lowest dip. */
static guint
count_full_rows (guint64 word)
{
  int lowest = (int) nb_dyck_tiers (word);

  for (guint64 dips = ~word & word >> 1; dips != 0 && lowest > 0; dips &= dips - 1)
    lowest = MIN (lowest, nb_dyck_height (word, __builtin_ctzll (dips) + 1));
  return lowest;
}

static gboolean
count_option (guint64 option, gpointer count)
{
  ++*(guint *) count;
  return TRUE;
}

static guint
count_moves (guint64 word)
{
  guint count = 0;

  nb_dyck_visit_options (word, count_option, &count);
  return count;
}

gint64
nb_probe_look_up (guint name, gint64 argument, gpointer self)
{
  guint64 word = ((NbProbe *) self)->word, stacks[NB_MAX_TIERS];

  switch (name)
    {
    case NIMBER:
      return (gint64) nb_probe_get_nimber (self);
    case CHIPS:
      return nb_dyck_count_chips (word);
    case BASE:
      return count_tier (word, 1);
    case HEIGHT:
      return find_height (word);
    case TIER:
      return count_tier (word, argument);
    case ROWS:
      return count_full_rows (word);
    case TIERS:
      return nb_dyck_tiers (word);
    case STACKS:
      return nb_dyck_split (word, stacks);
    case MOVES:
      return count_moves (word);
    case SUMMITS:
      return nb_pairing_find (word).n_summits;
    case BROKEN:
      return nb_pairing_find (word).n_broken;
    case PAIRED:
      return nb_pairing_find (word).n_broken == 0;
    default:
      return word == nb_dyck_mirror (word);
    }
}
