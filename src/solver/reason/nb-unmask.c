/* Which Nim heap each part plays like, and why. */

#include "solver/reason/nb-explain-private.h"

#include "core/nb-words.h"
#include "solver/reason/nb-heaps.h"

#define MOST_DISGUISES 2
#define MOST_OPTIONS_SHOWN 3

/* The different heaps that the moves of a term leave, or NULL if they make no example. */
static char *
name_options (const NbCase *self, guint term)
{
  const NbTermAnalysis *analysis = &self->analysis->terms[term];
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (guint64));

  if (analysis->moves == NULL || analysis->has_unvalued_moves || analysis->n_parts != 1)
    return NULL;
  for (guint i = 0; i < analysis->moves->len && sizes->len <= NB_MOST_HEAPS_LISTED; i++)
    {
      guint64 size = g_array_index (analysis->moves, NbValuedMove, i).nimber;

      if (g_array_binary_search (sizes, &size, nb_compare_states, NULL))
        continue;
      g_array_append_val (sizes, size);
      g_array_sort (sizes, nb_compare_states);
    }
  return sizes->len > 0 && sizes->len <= NB_MOST_HEAPS_LISTED ? nb_words_for_choices (sizes) : NULL;
}

static void
mark_heaps (NbReason *reason, const GArray *heaps, guint stressed)
{
  for (guint i = 0; i < heaps->len && heaps->len <= NB_MOST_HEAPS_SHOWN; i++)
    {
      NbHeap heap = nb_heaps_get (heaps, i);

      nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, heap.subject, .number = heap.chips,
                                      .stressed = heap.subject.term == stressed });
    }
}

/* Plays a move of @term that leaves it like a heap of @chips. */
static void
show_option (const NbCase *self, guint term, guint64 chips)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NbMove));
  g_autoptr (NbPosition) after = NULL;
  g_autoptr (GArray) left = NULL;
  g_autofree char *words = NULL;
  NbSentence *sentence;

  nb_analysis_list_moves_to (self->analysis, term, chips, moves);
  after = nb_position_play (reason->position, g_array_index (moves, NbMove, 0), NULL);
  left = nb_heaps_list (self->solver, after);
  if (left == NULL)
    return;
  words = nb_words_for_move (reason->position, g_array_index (moves, NbMove, 0));
  sentence = nb_reason_say (
      reason, after, _ ("After “%s”, all that is left there plays like a Nim heap of %" PRIu64 "."),
      words, chips);
  sentence->before = nb_position_ref (reason->position);
  sentence->last = g_array_index (moves, NbMove, 0);
  nb_show_nimbers (self, term);
  mark_heaps (reason, left, NB_ALL_TERMS);
}

static void
tell_smallest_missing (const NbCase *self, const GArray *heaps, guint term)
{
  NbReason *reason = self->reason;
  g_autofree char *options = heaps->len <= NB_MOST_HEAPS_SHOWN ? name_options (self, term) : NULL;
  g_autofree char *name = nb_words_for_term (reason->position, term);
  guint64 nimber = self->analysis->terms[term].nimber;

  nb_reason_say (
      reason, reason->position,
      _ ("Each part plays like one Nim heap. To find which, see what Nim heaps its moves are like, and take the smallest that is missing."));
  nb_show_nimbers (self, term);
  mark_heaps (reason, heaps, NB_ALL_TERMS);
  if (options == NULL)
    return;
  for (guint64 chips = 0; chips < nimber && nimber <= MOST_OPTIONS_SHOWN; chips++)
    show_option (self, term, chips);
  nb_reason_say (
      reason, reason->position,
      /* Translators: a name such as "Row B", and a number or a list such as "0, 1 or 3". */
      _ ("%s can be made to play like a Nim heap of %s. The smallest that is missing is %" PRIu64
         ", so it plays like that."),
      name, options, nimber);
  nb_show_nimbers (self, term);
  mark_heaps (reason, heaps, term);
}

static void
tell_disguise (const NbCase *self, const GArray *heaps, guint term)
{
  NbReason *reason = self->reason;
  const NbTerm *own = &reason->position->terms[term];

  nb_reason_say (reason, reason->position, "%s", _ (nb_term_theory (own)->disguise));
  nb_show_nimbers (self, term);
  if (nb_term_theory (own)->visit_heaps != NULL)
    nb_reason_cue (reason, (NbCue){ NB_CUE_STRATEGY, { term } });
  for (guint i = 0; i < heaps->len && heaps->len <= NB_MOST_HEAPS_SHOWN; i++)
    {
      NbHeap heap = nb_heaps_get (heaps, i);

      if (nb_term_game (&reason->position->terms[heap.subject.term]) == nb_term_game (own))
        nb_reason_cue (reason, (NbCue){ nb_term_is_nim_heap (own) ? NB_CUE_GROUPS : NB_CUE_GROUP,
                                        heap.subject, .number = heap.chips });
    }
}

gboolean
nb_unmask (const NbCase *self, const GArray *heaps)
{
  const NbPosition *position = self->reason->position;
  const NbGame *told[MOST_DISGUISES] = { NULL };
  guint n_told = 0, unexplained = NB_ALL_TERMS;

  for (guint term = 0; term < position->n_terms; term++)
    {
      const NbTerm *own = &position->terms[term];
      const char *disguise = nb_term_theory (own)->disguise;

      if (!nb_term_can_move (own) || nb_term_game (own) == told[0] || nb_term_game (own) == told[1]
          || (disguise == NULL && nb_term_is_nim_heap (own)))
        continue;
      if (disguise != NULL && n_told < MOST_DISGUISES)
        {
          told[n_told++] = nb_term_game (own);
          tell_disguise (self, heaps, term);
        }
      else if (unexplained == NB_ALL_TERMS || term == self->reason->move.term)
        unexplained = term;
    }
  if (unexplained != NB_ALL_TERMS)
    tell_smallest_missing (self, heaps, unexplained);
  return n_told > 0 || unexplained != NB_ALL_TERMS;
}
