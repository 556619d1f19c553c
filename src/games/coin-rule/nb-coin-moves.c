#include "games/coin-rule/nb-coin-moves.h"

#include "core/nb-nim-product.h"
#include "core/nb-term.h"
#include "games/coin-rule/nb-coin-words.h"

gboolean
nb_coin_rule_visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);
  guint width = nb_coin_rule_count_columns (rule);

  for (guint64 heads = term->state; heads != 0; heads &= heads - 1)
    {
      const guint32 *across = &rule->lines[NB_ACROSS].starts[__builtin_ctzll (heads) % width];
      const guint32 *down = &rule->lines[NB_DOWN].starts[__builtin_ctzll (heads) / width];

      for (guint j = down[0]; j < down[1]; j++)
        for (guint i = across[0]; i < across[1]; i++)
          {
            guint64 coins = nb_coin_rule_cross (rule, rule->turns[i], rule->turns[j]);

            if (!visit (&(NbOption){ coins, 1, { term->state ^ coins } }, data))
              return FALSE;
          }
    }
  return TRUE;
}

/* All the places of the turns that end at @last and hold each of @places. */
static guint64
complete_turn (const NbCoinRule *rule, NbDirection direction, guint last, guint64 places)
{
  const NbCoinLine *line = &rule->lines[direction];
  guint64 all = 0;

  for (guint i = line->starts[last]; i < line->starts[last + 1]; i++)
    if ((places & ~rule->turns[i]) == 0)
      all |= rule->turns[i];
  return all;
}

guint64
nb_coin_rule_complete (const NbTerm *term, guint64 picks)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);
  guint width = nb_coin_rule_count_columns (rule);
  guint64 columns = nb_coin_rule_project (rule, picks, NB_ACROSS),
          rows = nb_coin_rule_project (rule, picks, NB_DOWN), all = 0;

  for (guint64 heads = term->state; heads != 0; heads &= heads - 1)
    all |= nb_coin_rule_cross (
        rule, complete_turn (rule, NB_ACROSS, __builtin_ctzll (heads) % width, columns),
        complete_turn (rule, NB_DOWN, __builtin_ctzll (heads) / width, rows));
  return all;
}

static gboolean
has_turn (const NbCoinRule *rule, NbDirection direction, guint64 places)
{
  const NbCoinLine *line = &rule->lines[direction];

  return bsearch (&places, rule->turns + line->starts[0],
                  line->starts[line->length] - line->starts[0], sizeof places, nb_compare_states)
         != NULL;
}

/* Whether some turn holds each of the columns, or rows, of @coins. */
static gboolean
fits (const NbCoinRule *rule, NbDirection direction, guint64 coins)
{
  guint64 places = nb_coin_rule_project (rule, coins, direction);

  for (guint last = 0; last < rule->lines[direction].length; last++)
    if (complete_turn (rule, direction, last, places) != 0)
      return TRUE;
  return FALSE;
}

static gboolean
refuse_places (const NbCoinRule *rule, NbDirection direction, GError **error)
{
  g_autofree char *advice = nb_coin_rule_describe_line (rule, direction);

  if (!nb_coin_rule_is_grid (rule))
    /* Translators: here and in the next two, %s is a sentence such as "Choose any 2." */
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("No move turns those coins. %s"), advice);
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                  direction == NB_ACROSS ? _ ("No move uses those columns. %s")
                                         : _ ("No move uses those rows. %s"),
                  advice);
}

static gboolean
refuse (const NbTerm *term, guint64 coins, GError **error)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);

  if (coins == 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("Turn at least one coin."));
  if (coins > nb_low_bits (nb_coins_get_length (term)))
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("The rules do not allow that move."));
  if (!fits (rule, NB_ACROSS, coins))
    return refuse_places (rule, NB_ACROSS, error);
  if (!fits (rule, NB_DOWN, coins))
    return refuse_places (rule, NB_DOWN, error);
  if (nb_coin_rule_complete (term, coins) != 0)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("That is only part of a move."));
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s",
                  nb_coin_rule_is_grid (rule)
                      ? _ ("The bottom right coin that you turn must go from heads to tails.")
                      : _ ("The rightmost coin that you turn must go from heads to tails."));
}

gboolean
nb_coin_rule_play (const NbTerm *term, guint64 coins, NbOption *option, GError **error)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);
  guint64 columns = nb_coin_rule_project (rule, coins, NB_ACROSS),
          rows = nb_coin_rule_project (rule, coins, NB_DOWN);

  /* The state falls just if the corner shows heads. */
  if ((term->state ^ coins) >= term->state || nb_coin_rule_cross (rule, columns, rows) != coins
      || !has_turn (rule, NB_ACROSS, columns) || !has_turn (rule, NB_DOWN, rows))
    return error != NULL && refuse (term, coins, error);
  *option = nb_option_of (coins, term->state ^ coins);
  return TRUE;
}

/* The Tartan theorem. */
guint64
nb_coin_rule_get_heap (const NbCoinRule *rule, guint place)
{
  guint width = nb_coin_rule_count_columns (rule);

  return nb_nim_product (rule->lines[NB_ACROSS].nimbers[place % width],
                         rule->lines[NB_DOWN].nimbers[place / width]);
}

guint64
nb_coin_rule_get_nimber (const NbTerm *term)
{
  const NbCoinRule *rule = nb_term_get_coin_rule (term);
  guint width = nb_coin_rule_count_columns (rule);
  guint64 nimber = 0;

  /* The product distributes, so one for each row is enough. */
  for (guint row = 0; row < nb_coin_rule_count_rows (rule); row++)
    {
      guint64 across = 0;

      for (guint64 heads = term->state >> row * width & nb_low_bits (width); heads != 0;
           heads &= heads - 1)
        across ^= rule->lines[NB_ACROSS].nimbers[__builtin_ctzll (heads)];
      nimber ^= nb_nim_product (across, rule->lines[NB_DOWN].nimbers[row]);
    }
  return nimber;
}

void
nb_coin_rule_visit_heaps (const NbTerm *term, NbHeapVisitor visit, gpointer data)
{
  for (guint64 heads = term->state; heads != 0; heads &= heads - 1)
    visit (__builtin_ctzll (heads),
           nb_coin_rule_get_heap (nb_term_get_coin_rule (term), __builtin_ctzll (heads)), data);
}
