#include "games/fibonacci/nb-fibonacci-reason.h"

#include "core/nb-words.h"

/* The largest first. No two are neighbours among the Fibonacci numbers. */
static GArray *
list_parts (guint64 chips)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (guint64));

  while (chips > 0)
    {
      guint64 part = 1, next = 2;

      while (next <= chips)
        {
          next += part;
          part = next - part;
        }
      g_array_append_val (parts, part);
      chips -= part;
    }
  return parts;
}

/* From the bottom. In misère play they stand on the chip that loses. */
static void
show_parts (NbReason *reason, guint term, const GArray *parts)
{
  guint64 below = reason->position->misere;

  for (guint i = 0; i < parts->len; i++)
    {
      guint64 part = g_array_index (parts, guint64, i);

      nb_reason_cue (reason, (NbCue){ NB_CUE_HEAP, nb_stretch (term, below, below + part - 1),
                                      .number = part, .stressed = i + 1 == parts->len });
      below += part;
    }
}

void
nb_fibonacci_explain (NbReason *reason, guint term, guint64 limit)
{
  guint64 chips = nb_term_get_size (&reason->position->terms[term]) - reason->position->misere;
  g_autoptr (GArray) parts = list_parts (chips);
  g_autofree char *sum = nb_numbers_join (parts, " + ");
  guint64 smallest = g_array_index (parts, guint64, parts->len - 1);

  if (reason->position->misere)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("The last chip loses, so leave it out, and play to take the last of the other %" PRIu64
             "."),
          chips);
      nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, nb_stretch (term, 1, chips), .number = chips });
    }
  if (parts->len == 1)
    nb_reason_say (
        reason, reason->position,
        _ ("Split the heap into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), the largest first. %" PRIu64
           " is one itself, so it is the only part."),
        chips);
  else
    nb_reason_say (
        reason, reason->position,
        /* Translators: %s is a sum, such as "13 + 5 + 2". */
        _ ("Split the heap into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), the largest first: %" PRIu64
           " = %s."),
        chips, sum);
  show_parts (reason, term, parts);
  if (smallest <= limit)
    {
      nb_reason_set_move (reason, (NbMove){ term, smallest });
      nb_reason_advise (reason, _ ("“%s” takes the smallest Fibonacci part of %" PRIu64 " = %s."),
                        reason->move_words, chips, sum);
      show_parts (reason, term, parts);
      g_array_set_size (parts, parts->len - 1);
      limit = 2 * smallest;
    }
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (
      reason, reason->lost,
      _ ("The smallest Fibonacci part, %" PRIu64 ", is above the limit of %" PRIu64
         ", so the player to move loses. Whatever is taken, the smallest part of the rest is within reach."),
      g_array_index (parts, guint64, parts->len - 1), limit);
  show_parts (reason, term, parts);
}
