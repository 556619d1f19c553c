#include "study/pyranim/nb-states.h"

#include "games/nb-notation.h"
#include "games/pyranim/nb-pairing.h"
#include "games/pyranim/nb-pyranim.h"

#include <glib/gi18n.h>

enum
{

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
};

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

static guint64
measure (NbProbe *probe, gint64 argument, gconstpointer which)
{
  guint64 word = probe->position->terms[0].state, stacks[NB_MAX_TIERS];

  switch (GPOINTER_TO_UINT (which))
    {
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

static guint64
is_lost_in_misere (NbProbe *probe, gint64 argument, gconstpointer data)
{
  g_autoptr (NbPosition) position = nb_position_new (probe->position->terms, 1, TRUE, NULL);
  NbProbe misere = nb_probe_of (position, probe->valuer);

  return nb_quantity_is_lost (&misere, 0, NULL);
}

#define MEASURE(which) measure, GUINT_TO_POINTER (which)

const NbQuantity nb_state_quantities[] = {
  { { "nimber",
      N_ ("The size of the Nim heap that plays like the state. At 0, the player to move loses.") },
    nb_quantity_get_nimber },
  { { "misere_lost", N_ ("True if the player to move loses when the last chip loses."), TRUE },
    is_lost_in_misere },
  { { "chips", N_ ("How many chips there are in all.") }, MEASURE (CHIPS) },
  { { "base", N_ ("How many chips there are on tier 1, the lowest.") }, MEASURE (BASE) },
  { { "height", N_ ("The highest tier that has a chip.") }, MEASURE (HEIGHT) },
  { { "tier", N_ ("How many chips there are on tier t."), .takes_number = TRUE }, MEASURE (TIER) },
  { { "rows", N_ ("How many tiers have lost no chip.") }, MEASURE (ROWS) },
  { { "tiers", N_ ("The tiers of the full pyramid that the state is left from.") },
    MEASURE (TIERS) },
  { { "stacks", N_ ("How many separate stacks the chips form.") }, MEASURE (STACKS) },
  { { "moves", N_ ("How many chips can be taken now.") }, MEASURE (MOVES) },
  { { "summits", N_ ("The chips on odd tiers with no chip resting on them.") }, MEASURE (SUMMITS) },
  { { "broken", N_ ("The chips on even tiers that have no partner.") }, MEASURE (BROKEN) },
  { { "paired", N_ ("True if every chip on an even tier has its partner."), TRUE },
    MEASURE (PAIRED) },
  { { "symmetric", N_ ("True if a mirror down the middle of the pyramid changes nothing."), TRUE },
    MEASURE (SYMMETRIC) },
  { { NULL } },
};

/* A Catalan number. */
guint64
nb_count_states (guint tiers)
{
  guint64 count = 1;

  for (guint size = 1; size <= tiers; size++)
    count = count * (4 * size + 2) / (size + 2);
  return count;
}

NbRange *
nb_range_new_pyranim (guint tiers)
{
  return nb_range_new_states (&nb_pyranim_rules, nb_dyck_visit_states, tiers,
                              nb_count_states (tiers));
}

NbPosition *
nb_position_new_pyranim (guint64 word)
{
  return nb_position_new (&(NbTerm){ &nb_pyranim_rules, word }, 1, FALSE, NULL);
}

void
nb_cells_add_state (GArray *cells, guint64 word, char *text)
{
  NbCell cell = { text, .position = nb_position_new_pyranim (word) };

  g_array_append_val (cells, cell);
}

gboolean
nb_parse_state (const char *text, guint64 *word, GError **error)
{
  g_autoptr (NbPosition) position = nb_position_parse (text, error);

  if (position == NULL)
    return FALSE;
  *word = position->terms[0].state;
  return (position->n_terms == 1 && position->terms[0].rules == &nb_pyranim_rules)
         || nb_fail (error, NB_ERROR_PARSE,
                     _ ("Type one Pyranim state, such as UUDDUUUDDD or P4."));
}
