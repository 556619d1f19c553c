#include "games/common/nb-chain.h"

#include "core/nb-base.h"

#include <glib/gi18n.h>

NbOption
nb_chain_part (guint64 size, guint64 before)
{
  guint64 after = size - before;

  return before >= after ? (NbOption){ nb_chain_cut (before), 2, { before, after }, { 0, before } }
                         : (NbOption){ nb_chain_cut (before), 2, { after, before }, { before, 0 } };
}

gboolean
nb_chain_play_cut (const NbTerm *heap, guint64 move, NbOption *option, GError **error)
{
  guint64 before = move >> 32;

  if (move != nb_chain_cut (before) || before == 0 || before >= heap->state)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Cut between two chips of one heap."));
  *option = nb_chain_part (heap->state, before);
  return TRUE;
}

char *
nb_chain_describe_move (const NbTerm *heap, guint offset, guint64 move)
{
  guint before = move >> 32, size = heap->state;

  /* Translators: a move, as in "take 2 from 5" or "cut 7 into 3 and 4". */
  return before == 0 ? g_strdup_printf (_ ("take %u from %u"), (guint) move, size)
                     : g_strdup_printf (_ ("cut %u into %u and %u"), size, before, size - before);
}

void
nb_chain_randomise (NbTerm *heap, guint size, GRand *rand)
{
  heap->state = 2 + g_rand_int_range (rand, 1, size / 2 + 1);
}

const NbParameter nb_chain_parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, nb_heap_get_size, nb_small_heap_resize,
    nb_small_heap_get_most },
  { 0 },
};
