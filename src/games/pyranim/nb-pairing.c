#include "games/pyranim/nb-pairing.h"

#include "core/nb-position.h"
#include "games/pyranim/nb-pyranim.h"

/* Tiers count from 0 here, so partners are on the odd ones, and summits on the even ones. */

#define EVEN_BITS 0x55555555u

typedef struct
{
  guint32 tiers[NB_MAX_TIERS + 2];
} Chips;

static Chips
list_chips (guint64 word)
{
  Chips chips = { 0 };
  int height = 0;

  for (guint x = 1; x < nb_dyck_length (word); x++)
    {
      height += word >> (x - 1) & 1 ? 1 : -1;
      for (int tier = height - 2; tier >= 0; tier -= 2)
        chips.tiers[tier] |= 1u << (x - tier - 2) / 2;
    }
  return chips;
}

static guint32
find_summits (const Chips *chips, guint tier)
{
  return tier % 2 == 0
             ? chips->tiers[tier] & ~(chips->tiers[tier + 1] | chips->tiers[tier + 1] << 1)
             : 0;
}

/* @lefts has a bit for each chip that would be the left one of a pair. */
static guint32
find_pairs (guint32 tier, guint32 lefts)
{
  return tier & tier >> 1 & lefts;
}

static guint32
find_broken (guint32 tier, guint32 lefts)
{
  return tier & ~(find_pairs (tier, lefts) | find_pairs (tier, lefts) << 1);
}

/* Whether the broken chips of the stack over @base are on one line, so that one move clears them.
 */
static gboolean
can_be_mended (const Chips *chips, guint32 base, guint32 lefts)
{
  guint32 expected = 0;
  gboolean began = FALSE;

  for (guint tier = 1; tier < NB_MAX_TIERS; tier += 2)
    {
      guint32 broken = find_broken (chips->tiers[tier] & base, lefts);

      if (began ? broken != 0 && broken != expected : (broken & (broken - 1)) != 0)
        return FALSE;
      began |= broken != 0;
      /* A line of left partners leans to the left, and one of right partners to the right. */
      expected = broken & lefts ? broken >> 2 : broken;
    }
  return TRUE;
}

static guint
rate (const Chips *chips, guint32 base, guint32 lefts)
{
  guint n_broken = 0;

  for (guint tier = 1; tier < NB_MAX_TIERS; tier += 2)
    n_broken += __builtin_popcount (find_broken (chips->tiers[tier] & base, lefts));
  return 2 * n_broken + (n_broken > 0 && !can_be_mended (chips, base, lefts));
}

NbPairing
nb_pairing_find (guint64 word)
{
  Chips chips = list_chips (word);
  NbPairing self = { 0 };

  /* Each run of chips on tier 1 is one stack, and all of its upper chips have their bits in it. */
  for (guint32 rest = chips.tiers[1]; rest != 0;)
    {
      guint32 base = rest & ~(rest + (rest & -rest));
      guint32 lefts =
          rate (&chips, base, ~EVEN_BITS) < rate (&chips, base, EVEN_BITS) ? ~EVEN_BITS : EVEN_BITS;

      for (guint tier = 1; tier < NB_MAX_TIERS; tier += 2)
        {
          self.pairs[tier] |= find_pairs (chips.tiers[tier] & base, lefts);
          self.broken[tier] |= find_broken (chips.tiers[tier] & base, lefts);
        }
      rest &= ~base;
    }
  for (guint tier = 0; tier < NB_MAX_TIERS; tier++)
    {
      self.summits[tier] = find_summits (&chips, tier);
      self.n_summits += __builtin_popcount (self.summits[tier]);
      self.n_pairs += __builtin_popcount (self.pairs[tier]);
      self.n_broken += __builtin_popcount (self.broken[tier]);
    }
  return self;
}

/* Pairs are counted only from each stack's left end, as the theorem states. */
const char *
nb_pyranim_prove_nimber (const NbTerm *stack, guint64 *nimber)
{
  Chips chips = list_chips (stack->state);
  guint32 broken = 0, parity = 0;

  for (guint tier = 0; chips.tiers[tier] != 0; tier++)
    {
      broken |= tier % 2 == 1 ? find_broken (chips.tiers[tier], EVEN_BITS) : 0;
      parity ^= find_summits (&chips, tier);
    }
  *nimber = __builtin_parity (parity);
  if (broken == 0)
    return _ (
        "By the pairing theorem, a stack whose chips all have their partners is ∗0 with an even number of summits, and ∗1 with an odd number.");
  *nimber += 2 * (guint64) __builtin_parity (chips.tiers[1]);
  if (chips.tiers[3] == 0)
    return _ (
        "The three-tier theorem gives the nimber of a stack up to three tiers high. Count 1 if the number of summits is odd. Add 2 if the number of chips on tier 2 is odd.");
  return NULL;
}

/* Of a whole sum. Another game that lasts one move counts as a lone chip, and a longer one as a
 * broken pair. */
static NbPairing
count_all (const NbPosition *position)
{
  NbPairing all = { 0 };

  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (term->rules == &nb_pyranim_rules)
      {
        NbPairing own = nb_pairing_find (term->state);

        all.n_pairs += own.n_pairs;
        all.n_broken += own.n_broken;
        all.n_summits += own.n_summits;
      }
    else
      {
        all.n_summits += nb_term_longest_game_up_to_two (term) == 1;
        all.n_broken += nb_term_longest_game_up_to_two (term) > 1;
      }
  return all;
}

static gboolean
is_lost (const NbPosition *position, NbPairing all)
{
  return all.n_broken == 0 && all.n_summits % 2 == (position->misere && all.n_pairs == 0);
}

const char *
nb_pyranim_prove_misere (const NbPosition *position, gboolean *next_player_wins)
{
  NbPairing all = count_all (position);

  *next_player_wins = !is_lost (position, all);
  return all.n_broken == 0 ? _ (
             "The pairing theorem holds in misère play too, for as long as a pair is left: whoever must move from whole pairs and an even number of summits loses.")
                           : NULL;
}

static gboolean
try_chip (const NbPosition *position, guint term, guint tier, guint chip, NbMove *move)
{
  NbMove tried = { term, nb_pyranim_move (tier, chip) };
  g_autoptr (NbPosition) after = nb_position_play (position, tried, NULL);

  if (after == NULL || !is_lost (after, count_all (after)))
    return FALSE;
  *move = tried;
  return TRUE;
}

/* The chip beneath a pair is under the left partner's right side, or the right partner's left. */
static gboolean
mend (const NbPosition *position, guint term, const NbPairing *pairing, NbMove *move)
{
  guint tier = 1, chip;

  while (pairing->broken[tier] == 0)
    tier += 2;
  chip = __builtin_ctz (pairing->broken[tier]);
  return try_chip (position, term, tier, chip, move)
         || try_chip (position, term, tier - 1, chip + (chip % 2 == 0), move)
         || try_chip (position, term, tier - 1, chip + (chip % 2 == 1), move);
}

static gboolean
take_summit (const NbPosition *position, guint term, const NbPairing *pairing, NbMove *move)
{
  guint tier = NB_MAX_TIERS - 1;

  while (pairing->summits[tier] == 0)
    tier--;
  return try_chip (position, term, tier, __builtin_ctz (pairing->summits[tier]), move);
}

static const char *
explain (const NbPosition *position, NbMove move, gboolean mends)
{
  g_autoptr (NbPosition) after = nb_position_play (position, move, NULL);

  if (after->misere && count_all (after).n_pairs == 0)
    return _ ("That leaves an odd number of lone chips, so your opponent gets the last one.");
  return mends ? _ (
             "Chips on even tiers go in pairs. That move clears all that have no partner (!). It leaves an even number of summits (▲): chips on odd tiers with nothing on them.")
               : _ (
                   "Each chip on an even tier has a partner, so take a summit (▲): a chip on an odd tier with nothing on it. That leaves an even number of summits.");
}

const char *
nb_pyranim_advise (const NbPosition *position, NbMove *move)
{
  gboolean is_broken = count_all (position).n_broken > 0;

  for (guint term = 0; term < position->n_terms; term++)
    {
      NbPairing own = position->terms[term].rules == &nb_pyranim_rules
                          ? nb_pairing_find (position->terms[term].state)
                          : (NbPairing){ 0 };

      if (is_broken ? own.n_broken > 0 && mend (position, term, &own, move)
                    : own.n_summits > 0 && take_summit (position, term, &own, move))
        return explain (position, *move, is_broken);
      if (own.n_broken > 0)
        break;
    }
  return NULL;
}

static guint64
count_summits (const NbTerm *term)
{
  return nb_pairing_find (term->state).n_summits;
}

static guint64
count_pairs (const NbTerm *term)
{
  return nb_pairing_find (term->state).n_pairs;
}

static guint64
count_broken (const NbTerm *term)
{
  return nb_pairing_find (term->state).n_broken;
}

const NbMeasure nb_pyranim_measures[] = {
  { "broken", N_ ("The chips on even tiers that have no partner."), count_broken },
  { "summits", N_ ("The chips on odd tiers with no chip resting on them."), count_summits },
  { "pairs", N_ ("The pairs of partners on even tiers."), count_pairs },
  { 0 },
};
