/* Grundy's game: cut a heap into two unequal heaps. */

#include "core/nb-base.h"
#include "games/common/nb-chain.h"
#include "solver/nb-size-table.h"

#include <glib/gi18n.h>

extern const NbGame nb_game_grundy;
static const NbRules rules = { &nb_game_grundy };

static gboolean
parse_size (NbScanner *scanner, NbTerm *heap, GError **error)
{
  heap->rules = &rules;
  return nb_small_heap_read_size (scanner, &heap->state, error);
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 before = heap->state; before-- > 1;)
    {
      NbOption option = nb_chain_part (heap->state, before);

      if (2 * before != heap->state && !visit (&option, data))
        return FALSE;
    }
  return TRUE;
}

static gboolean
play (const NbTerm *heap, guint64 move, NbOption *option, GError **error)
{
  return nb_chain_play_cut (heap, move, option, error)
         && (option->states[0] != option->states[1]
             || nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("The two heaps must differ in size.")));
}

/* Single chips come off until two are left. */
static guint64
longest_game (const NbTerm *heap)
{
  return MAX (heap->state, 2) - 2;
}

static gboolean
mark_options (NbSizeTable *table, GError **error)
{
  for (guint32 small = 1, size = table->size; 2 * small < size; small++)
    nb_size_table_mark (table, table->nimbers[small] ^ table->nimbers[size - small]);
  return TRUE;
}

static gboolean
solve (gpointer table, guint64 size, NbEffort *effort, GError **error)
{
  return nb_size_table_solve (table, mark_options, size, effort, error);
}

static const NbMethod method = { NB_SIZE_TABLE_METHOD, .solve = solve };

const NbGame nb_game_grundy = {
  .id = "grundy",
  .name = N_ ("Grundy’s Game"),
  .rule = N_ ("Cut one heap into two heaps of different sizes."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("Grundy(7)"),
  .group = NB_GROUP_SPLITTING,
  .names = NB_NAMES ({ "Grundy", parse_size }, { "Grundy’s Game", parse_size }),
  .format = nb_named_heap_format,
  .format_rules = nb_named_heap_format_rules,
  .visit_moves = visit_moves,
  .play = play,
  .divides = TRUE,
  .describe_move = nb_chain_describe_move,
  .parameters = nb_chain_parameters,
  .randomise = nb_chain_randomise,
  .theory.longest_game = longest_game,
  .theory.disguise = N_ (
      "In Grundy’s game each heap plays like some Nim heap. No rule says which, though billions have been worked out. Look them up in a table: a cut should leave Nim heaps that cancel."),
  .theory.method = &method,
  .art = &nb_cut_chain_art,
};
