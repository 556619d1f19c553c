/* Cycles fuse, loops open, and branches fold, until each part is one stalk. */

#include "core/nb-reason.h"
#include "core/nb-words.h"
#include "games/hackenbush/nb-hackenbush.h"

#define MOST_DRAWINGS_SHOWN 8

/* In each of the first few drawings. */
static void
show_all (NbReason *reason, guint64 scene)
{
  for (guint term = 0; term < MIN (reason->position->n_terms, MOST_DRAWINGS_SHOWN); term++)
    if (nb_term_can_move (&reason->position->terms[term]))
      nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term }, .number = scene });
}

static gboolean
has_cycle (const NbTerm *term, const NbFusion *fusion)
{
  for (guint64 edges = term->state & ~fusion->bridges; edges != 0; edges &= edges - 1)
    if (!nb_edge_is_loop (nb_term_get_graph (term)->edges[__builtin_ctzll (edges)]))
      return TRUE;
  return FALSE;
}

static void
tell_fold (NbReason *reason, const NbFusion *fusion, guint hub, guint64 branches)
{
  g_autoptr (GArray) stalks = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *list = NULL;

  for (; branches != 0; branches &= branches - 1)
    nb_append_state (nb_fusion_get_stalk (fusion, __builtin_ctzll (branches)), stalks);
  g_array_sort (stalks, nb_compare_states);
  list = nb_words_for_numbers (stalks);
  if (fusion->nimbers[hub] == 0)
    /* Translators: %s is a list such as "1, 2 and 3". */
    nb_reason_say (
        reason, reason->position,
        _ ("Stalks of %s meet at one point. As Nim heaps they cancel, so they fold away."), list);
  else
    nb_reason_say (
        reason, reason->position,
        /* Translators: %s is a list such as "1, 2 and 4". */
        _ ("Stalks of %s meet at one point. As Nim heaps they play like one of %u, so they fold into a stalk of that length."),
        list, fusion->nimbers[hub]);
}

/* Returns whether there was anything to fold. */
static gboolean
tell_folds (NbReason *reason, guint term, const NbFusion *fusion)
{
  guint n_told = 0;

  for (guint i = 0; i < fusion->n_hubs && n_told < NB_MOST_FOLDS_TOLD; i++)
    {
      guint64 branches =
          nb_fusion_get_branches (fusion, &reason->position->terms[term], fusion->order[i]);

      if (__builtin_popcountll (branches) < 2)
        continue;
      tell_fold (reason, fusion, fusion->order[i], branches);
      nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term }, .number = NB_SCENE_FOLD + i });
      n_told++;
    }
  return n_told > 0;
}

/* All drawings fuse together. Only the first is folded point by point. */
gboolean
nb_hackenbush_explain (NbReason *reason, guint term, const GArray *wins)
{
  const NbPosition *position = reason->position;
  NbFusion first = nb_fusion_find (&position->terms[term]);
  gboolean any_cycle = FALSE, any_loop = FALSE;

  if (position->misere)
    return FALSE;
  for (const NbTerm *own = position->terms; own < position->terms + position->n_terms; own++)
    if (nb_term_can_move (own))
      {
        NbFusion fusion = nb_fusion_find (own);

        any_cycle |= has_cycle (own, &fusion);
        any_loop |= fusion.bridges != own->state;
      }
  if (any_cycle)
    {
      nb_reason_say (
          reason, reason->position,
          _ ("First find the edges that lie in a cycle. The whole ground counts as one point."));
      show_all (reason, NB_SCENE_CYCLES);
      nb_reason_say (
          reason, reason->position,
          _ ("The points of a cycle can fuse into one without changing the game’s value. Each of its edges becomes a loop."));
      show_all (reason, NB_SCENE_FUSE);
    }
  if (any_loop)
    {
      nb_reason_say (reason, reason->position,
                     _ ("A loop goes with one cut, so it is worth a single edge."));
      show_all (reason, NB_SCENE_OPEN_LOOPS);
    }
  if (tell_folds (reason, term, &first) || any_loop)
    {
      nb_reason_say (reason, reason->position,
                     _ ("Once everything is folded, only plain stalks stand on the ground."));
      show_all (reason, NB_SCENE_STALKS);
    }
  return FALSE;
}
