/* Lasker's Nim: take from a heap as in Nim, or cut it in two. */

#include "core/nb-base.h"
#include "games/common/nb-chain.h"

#include <glib/gi18n.h>

extern const NbGame nb_game_lasker;
static const NbRules rules = { &nb_game_lasker };

static gboolean
parse_size (NbScanner *scanner, NbTerm *heap, GError **error)
{
  heap->rules = &rules;
  return nb_small_heap_read_size (scanner, &heap->state, error);
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 left = 0; left < heap->state; left++)
    {
      NbOption cut = nb_chain_part (heap->state, heap->state - left);

      if (!visit (&(NbOption){ heap->state - left, 1, { left } }, data)
          || (left > 0 && !visit (&cut, data)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
play (const NbTerm *heap, guint64 move, NbOption *option, GError **error)
{
  return (move < nb_chain_cut (1) ? nb_heap_take : nb_chain_play_cut) (heap, move, option, error);
}

/* Every link is cut, and then every chip is taken. */
static guint64
longest_game (const NbTerm *heap)
{
  return heap->state > 0 ? 2 * heap->state - 1 : 0;
}

/* As in Nim, but 4k + 3 and 4k + 4 change places. */
static guint64
get_nimber (const NbTerm *heap)
{
  return heap->state + (heap->state % 4 == 3) - (heap->state % 4 == 0 && heap->state > 0);
}

const NbGame nb_game_lasker = {
  .id = "lasker",
  .name = N_ ("Lasker’s Nim"),
  .rule = N_ ("Take any number of chips from one heap, or cut one heap in two at a link."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("Lasker(5)"),
  .group = NB_GROUP_SPLITTING,
  .names = NB_NAMES ({ "Lasker", parse_size }, { "Lasker’s Nim", parse_size }),
  .format = nb_named_heap_format,
  .format_rules = nb_named_heap_format_rules,
  .visit_moves = visit_moves,
  .play = play,
  .divides = TRUE,
  .describe_move = nb_chain_describe_move,
  .parameters = nb_chain_parameters,
  .randomise = nb_chain_randomise,
  .theory.longest_game = longest_game,
  .theory.get_nimber = get_nimber,
  .theory.disguise = N_ (
      "In Lasker’s Nim a heap plays like the Nim heap of its own size, except that 3 and 4 change places, as do 7 and 8, 11 and 12, and so on."),
  .art = &nb_take_or_cut_chain_art,
};
