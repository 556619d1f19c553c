/* Each point gets its number from those that its arrows lead to. */

#include "core/nb-reason.h"
#include "core/nb-words.h"
#include "games/arrows/nb-arrows.h"

#define MOST_POINTS_TOLD 8

guint
nb_arrows_order_points (const NbTerm *term, guint8 *order)
{
  const NbGraph *graph = nb_term_get_graph (term);
  NbCounters counters = nb_counters_unpack (term->state);
  guint64 reached = 0;
  guint count = 0;

  nb_graph_order_backwards (graph, order);
  for (guint i = graph->n_points; i-- > 0;)
    if (reached & nb_bit (order[i]) || nb_counters_count_on (&counters, order[i]) > 0)
      reached |= nb_bit (order[i]) | graph->neighbours[order[i]];
  for (guint i = 0; i < graph->n_points; i++)
    if (reached & nb_bit (order[i]))
      order[count++] = order[i];
  return count;
}

static void
tell_point (NbReason *reason, const NbGraph *graph, guint point)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *list = NULL;
  guint64 reached = 0;

  for (guint64 next = graph->neighbours[point]; next != 0; next &= next - 1)
    reached |= nb_bit (graph->nimbers[__builtin_ctzll (next)]);
  for (; reached != 0; reached &= reached - 1)
    nb_append_state (__builtin_ctzll (reached), values);
  list = nb_words_for_choices (values);
  nb_reason_say (
      reason, reason->position,
      /* Translators: %s is a number, or a list such as "0, 1 or 3". */
      _ ("From point %u a counter can move to a point worth %s. The smallest number that is missing is %u, so it is worth that."),
      nb_graph_get_name (graph, point), list, graph->nimbers[point]);
}

gboolean
nb_arrows_explain (NbReason *reason, guint term, const GArray *wins)
{
  const NbGraph *graph = nb_term_get_graph (&reason->position->terms[term]);
  guint8 order[NB_MOST_POINTS];
  guint count = nb_arrows_order_points (&reason->position->terms[term], order), done = 0;

  if (reason->position->misere)
    return FALSE;
  while (graph->neighbours[order[done]] == 0)
    done++;
  nb_reason_say (
      reason, reason->position,
      _ ("Work backwards from the ends. Where no arrow leads out, a counter cannot move, so that point is worth 0."));
  nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term }, .number = done });
  for (guint told = 0; done < count && told < MOST_POINTS_TOLD; told++)
    {
      tell_point (reason, graph, order[done]);
      nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term }, .number = ++done });
    }
  return FALSE;
}
