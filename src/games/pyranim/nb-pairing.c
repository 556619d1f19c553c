#include "games/pyranim/nb-pairing.h"

#include "core/nb-reason.h"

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
nb_pairing_prove_stack (guint64 stack, guint64 *nimber)
{
  Chips chips = list_chips (stack);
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

static gboolean
is_pyramid (const NbTerm *term)
{
  return nb_term_theory (term)->prove == nb_pairing_prove;
}

/* Of a whole sum. Another game that lasts one move counts as a lone chip, and a longer one as a
 * broken pair. */
static NbPairing
count_all (const NbTerm *terms, guint n_terms)
{
  NbPairing all = { 0 };

  for (const NbTerm *term = terms; term < terms + n_terms; term++)
    if (is_pyramid (term))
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
is_lost (NbPairing all, gboolean misere)
{
  return all.n_broken == 0 && all.n_summits % 2 == (misere && all.n_pairs == 0);
}

static void
prove_misere (const NbTerm *terms, guint n_terms, NbProof *proof)
{
  NbPairing all = count_all (terms, n_terms);

  if (all.n_broken > 0)
    return;
  proof->outcome = is_lost (all, TRUE) ? NB_OUTCOME_P : NB_OUTCOME_N;
  proof->theorem = _ (
      "The pairing theorem holds in misère play too, for as long as a pair is left: whoever must move from whole pairs and an even number of summits loses.");
}

/* The solver adds up the nimbers of stacks, so one stack is all that needs a proof. */
static void
prove_normal (const NbTerm *pyramid, NbProof *proof)
{
  guint64 stacks[NB_MAX_TIERS], nimber;

  if (nb_dyck_split (pyramid->state, stacks) != 1)
    return;
  proof->theorem = nb_pairing_prove_stack (stacks[0], &nimber);
  if (proof->theorem == NULL)
    return;
  proof->nimber = nimber;
  proof->outcome = nimber == 0 ? NB_OUTCOME_P : NB_OUTCOME_N;
}

void
nb_pairing_prove (const NbTerm *terms, guint n_terms, gboolean misere, NbProof *proof)
{
  if (misere)
    prove_misere (terms, n_terms, proof);
  else if (n_terms == 1)
    prove_normal (terms, proof);
}

static gboolean
try_chip (const NbPosition *position, guint term, guint tier, guint chip, NbMove *move)
{
  NbMove tried = { term, nb_pyranim_move (tier, chip) };
  g_autoptr (NbPosition) after = nb_position_play (position, tried, NULL);

  if (after == NULL || !is_lost (count_all (after->terms, after->n_terms), after->misere))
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

gboolean
nb_pairing_advise (const NbPosition *position, NbMove *move)
{
  gboolean is_broken = count_all (position->terms, position->n_terms).n_broken > 0;

  for (guint term = 0; term < position->n_terms; term++)
    {
      NbPairing own = is_pyramid (&position->terms[term])
                          ? nb_pairing_find (position->terms[term].state)
                          : (NbPairing){ 0 };

      if (own.n_broken > 0)
        return mend (position, term, &own, move);
      if (!is_broken && own.n_summits > 0 && take_summit (position, term, &own, move))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_lost_by_pairing (const NbPosition *position, gconstpointer data)
{
  return is_lost (count_all (position->terms, position->n_terms), position->misere);
}

static void
show_pairs (NbReason *reason)
{
  for (guint term = 0; term < reason->position->n_terms; term++)
    if (is_pyramid (&reason->position->terms[term]))
      nb_reason_cue (reason, (NbCue){ NB_CUE_STRATEGY, { term } });
}

static void
tell_move (NbReason *reason, NbPairing before, gboolean is_by_rule)
{
  if (is_by_rule && before.n_broken > 0)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("Find the lowest chip that has no partner (!). Take it, or a chip just under it, so that no such chip is left and the summits are even in number."));
      show_pairs (reason);
    }
  nb_reason_advise (
      reason,
      before.n_broken > 0
          ? _ ("“%s” clears every chip that has no partner, and leaves an even number of summits.")
          : _ ("“%s” keeps every pair whole, and leaves an even number of summits."),
      reason->move_words);
  show_pairs (reason);
}

gboolean
nb_pairing_explain (NbReason *reason, guint term, const GArray *wins)
{
  NbPairing before = count_all (reason->position->terms, reason->position->n_terms), after;
  NbMove move;
  gboolean is_by_rule = reason->lost == NULL && nb_pairing_advise (reason->position, &move);

  if (is_by_rule)
    nb_reason_set_move (reason, move);
  if (!nb_reason_find_move (reason, wins, is_lost_by_pairing, NULL))
    return FALSE;
  after = count_all (reason->lost->terms, reason->lost->n_terms);
  if (after.n_pairs == 0)
    return FALSE;
  nb_reason_say (
      reason, reason->position,
      before.n_summits > 0
          ? _ (
              "Count the tiers from the bottom. On the second, the fourth and so on, pair up the places from the left. On the other tiers, a chip with nothing on it is a summit (▲).")
          : _ (
              "Count the tiers from the bottom. On the second, the fourth and so on, pair up the places from the left. A chip on another tier with nothing on it is called a summit. There is none yet."));
  show_pairs (reason);
  if (nb_reason_has_move (reason))
    tell_move (reason, before, is_by_rule);
  else
    reason->gist = reason->sentences->len;
  if (after.n_summits == 0)
    nb_reason_say (
        reason, reason->lost,
        _ ("Every pair is whole and there is no summit, so the player to move loses. Answer each move by leaving whole pairs and an even number of summits."));
  else
    nb_reason_say (
        reason, reason->lost,
        NB_NGETTEXT (
            "Every pair is whole and there is %u summit (▲), so the player to move loses. Answer each move by leaving whole pairs and an even number of summits.",
            "Every pair is whole and there are %u summits (▲), so the player to move loses. Answer each move by leaving whole pairs and an even number of summits.",
            after.n_summits),
        after.n_summits);
  show_pairs (reason);
  if (!reason->position->misere)
    return TRUE;
  nb_reason_say (
      reason, reason->lost,
      _ ("When the last move loses, play like that while a pair is left. The move that clears the last pair must leave an odd number of lone chips."));
  show_pairs (reason);
  return TRUE;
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

const NbMeasure nb_pairing_measures[] = {
  { "broken", N_ ("The chips on even tiers that have no partner."), count_broken },
  { "summits", N_ ("The chips on odd tiers with no chip resting on them."), count_summits },
  { "pairs", N_ ("The pairs of partners on even tiers."), count_pairs },
  { 0 },
};
