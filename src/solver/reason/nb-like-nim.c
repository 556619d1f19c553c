/* Each part plays like a Nim heap, and Nim is won by pairing off groups of 1, 2, 4 and so on. */

#include "solver/reason/nb-explain-private.h"

#include "core/nb-words.h"
#include "solver/nb-misere.h"

#define MOST_HEAPS_LISTED 8
#define MOST_HEAPS_SHOWN 24
#define MOST_GROUPS_LISTED 4
#define MOST_DISGUISES 2
#define MOST_WINS_TRIED 20

typedef struct
{
  NbSubject subject;
  guint64 chips;
} Heap;

typedef struct
{
  GArray *heaps;
  guint term;
} Listing;

static void
add_heap (guint64 place, guint64 chips, gpointer data)
{
  Listing *listing = data;

  g_array_append_vals (listing->heaps, &(Heap){ nb_stretch (listing->term, place, place), chips },
                       1);
}

/* NULL if some nimber is out of reach. */
static GArray *
list_heaps (NbSolver *solver, const NbPosition *position)
{
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (Heap));

  for (guint term = 0; term < position->n_terms; term++)
    {
      const NbTheory *theory = nb_term_theory (&position->terms[term]);
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      if (theory->visit_heaps != NULL)
        theory->visit_heaps (&position->terms[term], add_heap, &(Listing){ heaps, term });
      for (guint i = 0; theory->visit_heaps == NULL && i < parts->len; i++)
        {
          const NbTerm *part = &g_array_index (parts, NbTerm, i);
          Heap heap = { { term, i }, nb_recall_nimber (solver, part) };

          if (heap.chips == NB_UNKNOWN)
            return NULL;
          g_array_append_vals (heaps, &heap, nb_term_can_move (part));
        }
    }
  return g_steal_pointer (&heaps);
}

static guint64
add_heaps (const GArray *heaps)
{
  guint64 sum = 0;

  for (guint i = 0; i < heaps->len; i++)
    sum ^= g_array_index (heaps, Heap, i).chips;
  return sum;
}

/* NULL if there are none, or too many to read. */
static char *
name_heaps (const GArray *heaps)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < heaps->len; i++)
    g_array_append_val (sizes, g_array_index (heaps, Heap, i).chips);
  return heaps->len > 0 && heaps->len <= MOST_HEAPS_LISTED ? nb_words_for_numbers (sizes) : NULL;
}

static void
show_heaps (NbReason *reason, const GArray *heaps, NbCueKind kind)
{
  for (guint i = 0; i < heaps->len && heaps->len <= MOST_HEAPS_SHOWN; i++)
    nb_reason_cue (reason, (NbCue){ kind, g_array_index (heaps, Heap, i).subject,
                                    .number = g_array_index (heaps, Heap, i).chips,
                                    .stressed = kind == NB_CUE_GROUPS ? add_heaps (heaps) : 0 });
}

/* The size of the heap in @term that the move has changed. Of several, that is the last. */
static guint64
find_changed_heap (const GArray *before, const GArray *after, guint term)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 changed = 0;

  for (guint i = 0; i < after->len; i++)
    g_array_append_val (sizes, g_array_index (after, Heap, i).chips);
  /* The other terms are as they were, so they are matched first. */
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < before->len; i++)
      {
        Heap heap = g_array_index (before, Heap, i);
        guint same = 0;

        if ((heap.subject.term == term) != pass)
          continue;
        while (same < sizes->len && g_array_index (sizes, guint64, same) != heap.chips)
          same++;
        if (same < sizes->len)
          g_array_remove_index_fast (sizes, same);
        else
          changed = heap.chips;
      }
  return changed;
}

static gboolean
has_large_heap (const GArray *heaps)
{
  for (guint i = 0; i < heaps->len; i++)
    if (g_array_index (heaps, Heap, i).chips > 1)
      return TRUE;
  return FALSE;
}

/* Prefers a win that makes a heap smaller, as in Nim. It is in NB_ALL_TERMS if none can be told. */
static NbMove
choose_move (const NbCase *self, const GArray *heaps)
{
  NbMove chosen = { NB_ALL_TERMS };

  for (guint i = 0; i < MIN (self->analysis->different_wins->len, MOST_WINS_TRIED); i++)
    {
      NbMove win = nb_analysis_get_different_win (self->analysis, i);
      g_autoptr (NbPosition) after = nb_position_play (self->reason->position, win, NULL);
      g_autoptr (GArray) left = list_heaps (self->solver, after);
      guint64 changed = left != NULL ? find_changed_heap (heaps, left, win.term) : 0;

      if (left != NULL && (changed ^ add_heaps (heaps) ^ add_heaps (left)) < changed)
        return win;
      if (left != NULL && chosen.term == NB_ALL_TERMS)
        chosen = win;
    }
  return chosen;
}

/* Returns whether there is anything but Nim on the table. */
static gboolean
unmask (const NbCase *self, const GArray *heaps)
{
  NbReason *reason = self->reason;
  const NbGame *told[MOST_DISGUISES] = { NULL };
  guint n_told = 0, unexplained = NB_ALL_TERMS;

  for (guint term = 0; term < reason->position->n_terms; term++)
    {
      const NbTerm *own = &reason->position->terms[term];
      const char *disguise = nb_term_theory (own)->disguise;

      if (!nb_term_can_move (own) || nb_term_game (own) == told[0] || nb_term_game (own) == told[1]
          || (disguise == NULL && nb_term_is_nim_heap (own)))
        continue;
      if (disguise == NULL || n_told == MOST_DISGUISES)
        {
          unexplained = MIN (unexplained, term);
          continue;
        }
      told[n_told++] = nb_term_game (own);
      nb_reason_say (reason, reason->position, "%s", _ (disguise));
      if (nb_term_is_sized (own))
        nb_show_nimbers (self, term);
      for (guint i = 0; i < heaps->len && heaps->len <= MOST_HEAPS_SHOWN; i++)
        {
          Heap heap = g_array_index (heaps, Heap, i);

          if (nb_term_game (&reason->position->terms[heap.subject.term]) == nb_term_game (own))
            nb_reason_cue (reason,
                           (NbCue){ nb_term_is_nim_heap (own) ? NB_CUE_GROUPS : NB_CUE_GROUP,
                                    heap.subject, .number = heap.chips });
        }
    }
  if (unexplained == NB_ALL_TERMS)
    return n_told > 0;
  nb_reason_say (
      reason, reason->position,
      _ ("Any part plays like one Nim heap. To find it, see which heaps its moves leave, and take the smallest that is missing."));
  if (nb_term_is_sized (&reason->position->terms[unexplained]))
    nb_show_nimbers (self, unexplained);
  show_heaps (reason, heaps, NB_CUE_GROUP);
  return TRUE;
}

static void
tell_heaps (NbReason *reason, const GArray *heaps)
{
  g_autofree char *sizes = name_heaps (heaps);

  if (heaps->len == 0)
    nb_reason_say (reason, reason->position, _ ("So this is Nim with no heap at all."));
  else if (sizes == NULL)
    nb_reason_say (
        reason, reason->position,
        NB_NGETTEXT ("So this is Nim with %u heap.", "So this is Nim with %u heaps.", heaps->len),
        heaps->len);
  else
    nb_reason_say (reason, reason->position,
                   /* Translators: %s is a number, or a list such as "3, 5 and 8". */
                   NB_NGETTEXT ("So this is Nim with a heap of %s.",
                                "So this is Nim with heaps of %s.", heaps->len),
                   sizes);
  show_heaps (reason, heaps, NB_CUE_NIM_HEAP);
}

static void
tell_odd_groups (NbReason *reason, const GArray *heaps)
{
  g_autoptr (GArray) odd = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *sizes = NULL;

  for (guint64 group = (guint64) 1 << 62; group > 0; group /= 2)
    g_array_append_vals (odd, &group, (add_heaps (heaps) & group) != 0);
  sizes = odd->len > 0 ? nb_words_for_numbers (odd) : NULL;
  if (odd->len == 0)
    nb_reason_advise (
        reason,
        _ ("Split each heap into groups of 1, 2, 4, 8 and so on, the largest first. Every group has a twin, so the player to move loses."));
  else if (odd->len <= MOST_GROUPS_LISTED)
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
  show_heaps (reason, heaps, NB_CUE_GROUPS);
}

static void
tell_ones (NbReason *reason, const GArray *left)
{
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason, _ ("“%s” leaves no heap above 1, and an odd number of ones."),
                      reason->move_words);
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (
      reason, reason->lost,
      _ ("With an odd number of ones and nothing larger, the player to move gets the last move, and loses."));
  show_heaps (reason, left, NB_CUE_NIM_HEAP);
}

static void
tell_pairing_off (NbReason *reason, const GArray *heaps, const GArray *left)
{
  if (heaps->len > 1 || add_heaps (heaps) > 0)
    tell_odd_groups (reason, heaps);
  else
    nb_reason_advise (reason,
                      _ ("That is as good as an empty table, so the player to move loses."));
  if (nb_reason_has_move (reason))
    {
      guint64 changed = find_changed_heap (heaps, left, reason->move.term);

      nb_reason_advise (
          reason,
          _ ("To pair them off, a heap of %" PRIu64 " must become %" PRIu64 ". “%s” does that."),
          changed, changed ^ add_heaps (heaps), reason->move_words);
    }
  nb_reason_say (
      reason, reason->lost,
      _ ("From here any move leaves a group without a twin, and some answer pairs them all off again."));
  show_heaps (reason, left, NB_CUE_GROUPS);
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

gboolean
nb_explain_like_nim (const NbCase *self)
{
  NbReason *reason = self->reason;
  gboolean is_tame = reason->position->misere && nb_misere_is_tame (reason->position);
  g_autoptr (GArray) heaps = NULL;
  g_autoptr (GArray) left = NULL;
  g_autoptr (NbPosition) lost = NULL;
  NbMove move = reason->move;

  if (reason->position->misere && !is_tame && !reason->is_as_in_normal_play)
    return FALSE;
  heaps = list_heaps (self->solver, reason->position);
  if (heaps != NULL && reason->lost == NULL)
    move = choose_move (self, heaps);
  if (heaps == NULL || (reason->lost == NULL && move.term == NB_ALL_TERMS))
    return FALSE;
  lost = reason->lost != NULL ? nb_position_ref (reason->lost)
                              : nb_position_play (reason->position, move, NULL);
  left = list_heaps (self->solver, lost);
  if (left == NULL || !says_something (reason, heaps, left))
    return FALSE;
  if (reason->lost == NULL)
    nb_reason_set_move (reason, move);

  if (unmask (self, heaps))
    tell_heaps (reason, heaps);
  if (is_tame)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("When the last move loses, play Nim as usual until your move would leave no heap above 1. Then leave an odd number of ones."));
      show_heaps (reason, heaps, NB_CUE_NIM_HEAP);
    }
  if (is_tame && !has_large_heap (left))
    tell_ones (reason, left);
  else
    tell_pairing_off (reason, heaps, left);
  return TRUE;
}
