/* Each part plays like a Nim heap, and Nim is won by pairing off equal heaps, or else groups of 1,
 * 2, 4 and so on. */

#include "solver/reason/nb-explain-private.h"

#include "core/nb-words.h"
#include "solver/nb-misere.h"
#include "solver/reason/nb-heaps.h"

#define MOST_GROUPS_LISTED 4
#define MOST_WINS_TRIED 20

typedef struct
{
  NbReason *reason;
  const GArray *heaps; /* Of the position. */
  const GArray *left;  /* Of the lost position. */
  gboolean is_disguised;
} Story;

static void
show_twins (NbReason *reason, const GArray *heaps)
{
  gboolean is_paired[NB_MOST_HEAPS_SHOWN] = { FALSE };

  nb_heaps_show (reason, heaps, NB_CUE_NIM_HEAP);
  for (guint i = 0; i < heaps->len && heaps->len <= NB_MOST_HEAPS_SHOWN; i++)
    for (guint twin = i + 1; twin < heaps->len && !is_paired[i]; twin++)
      {
        NbHeap one = nb_heaps_get (heaps, i), other = nb_heaps_get (heaps, twin);

        if (one.chips == 0 || one.chips != other.chips)
          continue;
        is_paired[i] = is_paired[twin] = TRUE;
        nb_reason_cue (reason, (NbCue){ NB_CUE_PAIR, one.subject, other.subject });
      }
}

/* Prefers a win that makes a heap smaller, as in Nim, and then one that leaves equal heaps. It is
 * in NB_ALL_TERMS if none can be told. */
static NbMove
choose_move (const NbCase *self, const GArray *heaps)
{
  NbMove chosen = { NB_ALL_TERMS };
  guint best = 0;

  for (guint i = 0; i < MIN (self->analysis->different_wins->len, MOST_WINS_TRIED); i++)
    {
      NbMove win = nb_analysis_get_different_win (self->analysis, i);
      g_autoptr (NbPosition) after = nb_position_play (self->reason->position, win, NULL);
      g_autoptr (GArray) left = nb_heaps_list (self->solver, after);
      guint64 changed;
      guint merit;

      if (left == NULL)
        continue;
      changed = nb_heaps_find_changed (self->reason->position, win, heaps, left).chips;
      merit = 1 + 2 * ((changed ^ nb_heaps_add (heaps) ^ nb_heaps_add (left)) < changed)
              + nb_heaps_are_twins (left);
      chosen = merit > best ? win : chosen;
      best = MAX (best, merit);
    }
  return chosen;
}

static void
tell_heaps (const Story *self)
{
  NbReason *reason = self->reason;
  g_autofree char *sizes = nb_heaps_name (self->heaps);

  if (sizes == NULL)
    nb_reason_say (reason, reason->position,
                   NB_NGETTEXT ("So this is Nim with %u heap.", "So this is Nim with %u heaps.",
                                self->heaps->len),
                   self->heaps->len);
  else
    nb_reason_say (reason, reason->position,
                   /* Translators: %s is a list such as "3, 5 and 8". */
                   _ ("So this is Nim with heaps of %s."), sizes);
  nb_heaps_show (reason, self->heaps, NB_CUE_NIM_HEAP);
}

static void
advise_emptying (const Story *self)
{
  NbReason *reason = self->reason;

  if (nb_reason_has_move (reason))
    nb_reason_advise (reason, _ ("“%s” leaves a position that plays like Nim with no chips left."),
                      reason->move_words);
  else
    nb_reason_advise (reason,
                      _ ("This plays like Nim with no chips left, so the player to move loses."));
  nb_heaps_show (reason, self->heaps, NB_CUE_GROUP);
}

static void
advise_twins (const Story *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) sizes = nb_heaps_list_sizes (self->left);

  if (!nb_reason_has_move (reason))
    nb_reason_advise (
        reason,
        self->is_disguised
            ? _ ("The parts play like pairs of equal Nim heaps, so the player to move loses.")
            : _ ("The heaps are equal in pairs, so the player to move loses."));
  else if (sizes->len > 2)
    nb_reason_advise (reason,
                      self->is_disguised
                          ? _ ("“%s” leaves parts that play like pairs of equal Nim heaps.")
                          : _ ("“%s” leaves heaps that are equal in pairs."),
                      reason->move_words);
  else
    nb_reason_advise (reason,
                      self->is_disguised ? _ (
                          "“%s” leaves two parts that each play like a Nim heap of %" PRIu64 ".")
                                         : _ ("“%s” leaves two equal heaps of %" PRIu64 "."),
                      reason->move_words, g_array_index (sizes, guint64, 0));
  nb_heaps_show (reason, self->heaps, self->heaps->len > 1 ? NB_CUE_NIM_HEAP : NB_CUE_GROUP);
}

static void
tell_odd_groups (const Story *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) odd = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *sizes = NULL;

  for (guint64 group = (guint64) 1 << 62; group > 0; group /= 2)
    g_array_append_vals (odd, &group, (nb_heaps_add (self->heaps) & group) != 0);
  sizes = nb_words_for_numbers (odd);
  if (odd->len <= MOST_GROUPS_LISTED)
    nb_reason_say (
        reason, reason->position,
        /* Translators: %s is a number, or a list such as "4, 2 and 1". */
        _ ("Split each heap into groups of 1, 2, 4, 8 and so on, the largest first. The groups of %s do not pair off."),
        sizes);
  else
    nb_reason_say (
        reason, reason->position,
        _ ("Split each heap into groups of 1, 2, 4, 8 and so on, the largest first. The largest that do not pair off are those of %" PRIu64
           "."),
        g_array_index (odd, guint64, 0));
  nb_heaps_show (reason, self->heaps, NB_CUE_GROUPS);
}

static void
show_change (const Story *self, NbHeap changed)
{
  nb_heaps_show (self->reason, self->heaps, NB_CUE_GROUPS);
  nb_reason_cue (self->reason,
                 (NbCue){ NB_CUE_GROUP, changed.subject, .number = NB_UNKNOWN, .stressed = TRUE });
}

static void
advise_groups (const Story *self)
{
  NbReason *reason = self->reason;
  guint64 sum = nb_heaps_add (self->heaps), goal;
  NbHeap changed;

  if (!nb_reason_has_move (reason))
    {
      nb_reason_advise (
          reason,
          _ ("Split each heap into groups of 1, 2, 4, 8 and so on, the largest first. Every group has a twin, so the player to move loses."));
      nb_heaps_show (reason, self->heaps, NB_CUE_GROUPS);
      return;
    }
  changed = nb_heaps_find_changed (reason->position, reason->move, self->heaps, self->left);
  goal = changed.chips ^ sum;
  if (self->heaps->len > 1)
    tell_odd_groups (self);
  if (self->heaps->len > 1 && goal < changed.chips)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("Pick a heap with a group of %" PRIu64
             ", the largest that does not pair off. For each size that does not, take that group out of it, or put one in if it has none. So %" PRIu64
             " becomes %" PRIu64 "."),
          (guint64) 1 << (g_bit_storage (sum) - 1), changed.chips, goal);
      show_change (self, changed);
    }
  nb_reason_advise (reason,
                    self->is_disguised
                        ? _ ("“%s” is like turning a Nim heap of %" PRIu64 " into %" PRIu64
                             ". That will pair off all the groups of 1, 2, 4 and so on.")
                        : _ ("“%s” turns a heap of %" PRIu64 " into %" PRIu64
                             ". That will pair off all the groups of 1, 2, 4 and so on."),
                    reason->move_words, changed.chips, goal);
  show_change (self, changed);
}

/* Why the nim-sum of what is left is 0, in the simplest way. */
static void
advise (const Story *self)
{
  if (nb_heaps_get_largest (self->left) == 0)
    advise_emptying (self);
  else if (nb_heaps_are_twins (self->left))
    advise_twins (self);
  else
    advise_groups (self);
}

/* Shows where the move's new heaps come from, before they are paired off. */
static void
tell_what_is_left (const NbCase *self, const GArray *left)
{
  NbReason *reason = self->reason;
  g_autofree char *sizes = nb_heaps_name (left);

  if (sizes == NULL || !nb_reason_has_move (reason)
      || !nb_term_game (&reason->position->terms[reason->move.term])->divides)
    return;
  /* Translators: %s is a number, or a list such as "3, 5 and 8". */
  nb_reason_say (reason, reason->lost,
                 ngettext ("What is left plays like a Nim heap of %s.",
                           "The parts that are left play like Nim heaps of %s.", left->len),
                 sizes);
  nb_show_nimbers (self, reason->move.term);
  nb_heaps_show (reason, left, NB_CUE_GROUP);
}

static void
tell_how_to_go_on (const Story *self)
{
  NbReason *reason = self->reason;

  if (nb_heaps_get_largest (self->left) == 0)
    {
      nb_reason_say (
          reason, reason->lost,
          _ ("Any move from here is like adding a heap, and some answer cancels it again."));
      nb_heaps_show (reason, self->left, NB_CUE_GROUP);
    }
  else if (nb_heaps_are_twins (self->left))
    {
      nb_reason_say (
          reason, reason->lost,
          _ ("Equal heaps cancel. Any move from here upsets that, and some answer restores it."));
      show_twins (reason, self->left);
    }
  else
    {
      nb_reason_say (
          reason, reason->lost,
          _ ("From here any move leaves a group without a twin, and some answer pairs them all off again."));
      nb_heaps_show (reason, self->left, NB_CUE_GROUPS);
    }
}

static void
tell_tame_rule (NbReason *reason, NbPosition *position, const GArray *heaps)
{
  nb_reason_say (
      reason, position,
      _ ("When the last move loses, play as if it won until your move would leave no heap above 1. Then leave an odd number of ones."));
  nb_heaps_show (reason, heaps, NB_CUE_NIM_HEAP);
}

static void
tell_ones (const Story *self)
{
  NbReason *reason = self->reason;

  tell_tame_rule (reason, reason->position, self->heaps);
  if (nb_reason_has_move (reason))
    {
      nb_reason_advise (
          reason, _ ("“%s” is like leaving an odd number of Nim heaps of 1, and nothing larger."),
          reason->move_words);
      nb_heaps_show (reason, self->heaps, NB_CUE_NIM_HEAP);
    }
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (
      reason, reason->lost,
      _ ("With an odd number of Nim heaps of 1 and nothing larger, the player to move loses. Any move but the last has an answer that leaves an odd number again."));
  nb_heaps_show (reason, self->left, NB_CUE_NIM_HEAP);
}

/* A strategy has told why that is enough, so normal play is only recalled. */
static void
tell_as_in_normal_play (const NbCase *self, const GArray *heaps, const GArray *left)
{
  NbReason *reason = self->reason;
  g_autofree char *sizes = nb_heaps_name (heaps);

  if (nb_reason_has_move (reason) && sizes != NULL && heaps->len > 1)
    {
      nb_reason_say (reason, reason->position,
                     /* Translators: %s is a list such as "3, 5 and 8". */
                     _ ("If the last move won, this would be Nim with heaps of %s."), sizes);
      nb_heaps_show (reason, heaps, NB_CUE_NIM_HEAP);
    }
  if (nb_reason_has_move (reason))
    {
      nb_reason_advise (
          reason, _ ("“%s” would win if the last move won, and what it leaves is no exception."),
          reason->move_words);
      nb_show_nimbers (self, reason->move.term);
    }
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (
      reason, reason->lost,
      _ ("If the last move won, the parts would play like Nim heaps that cancel. This is no exception, so the player to move loses."));
  nb_heaps_show (reason, left, NB_CUE_GROUPS);
}

/* A lone part with no rule of its own is no clearer as a heap. */
static gboolean
says_something (const NbReason *reason, const GArray *heaps, const GArray *left)
{
  guint term = 0;

  nb_position_count_live_terms (reason->position, &term);
  return heaps->len > 1 || left->len > 1 || nb_term_is_sized (&reason->position->terms[term])
         || nb_term_theory (&reason->position->terms[term])->disguise != NULL;
}

static void
tell (const NbCase *self, const GArray *heaps, const GArray *left)
{
  NbReason *reason = self->reason;
  Story story = { reason, heaps, left, TRUE };

  if (reason->is_as_in_normal_play)
    {
      tell_as_in_normal_play (self, heaps, left);
      return;
    }
  story.is_disguised = nb_unmask (self, heaps);
  if (story.is_disguised && heaps->len > 1)
    tell_heaps (&story);
  if (reason->position->misere && nb_heaps_get_largest (left) <= 1)
    {
      tell_ones (&story);
      return;
    }
  advise (&story);
  tell_what_is_left (self, left);
  tell_how_to_go_on (&story);
  if (reason->position->misere)
    tell_tame_rule (reason, reason->lost, left);
}

gboolean
nb_explain_like_nim (const NbCase *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) heaps = NULL;
  g_autoptr (GArray) left = NULL;
  g_autoptr (NbPosition) lost = NULL;
  NbMove move = reason->move;

  if (reason->position->misere && !reason->is_as_in_normal_play
      && !nb_misere_is_tame (reason->position))
    return FALSE;
  heaps = nb_heaps_list (self->solver, reason->position);
  if (heaps != NULL && reason->lost == NULL)
    move = choose_move (self, heaps);
  if (heaps == NULL || (reason->lost == NULL && move.term == NB_ALL_TERMS))
    return FALSE;
  lost = reason->lost != NULL ? nb_position_ref (reason->lost)
                              : nb_position_play (reason->position, move, NULL);
  left = nb_heaps_list (self->solver, lost);
  if (left == NULL || !says_something (reason, heaps, left))
    return FALSE;
  if (reason->lost == NULL)
    nb_reason_set_move (reason, move);
  tell (self, heaps, left);
  return TRUE;
}
