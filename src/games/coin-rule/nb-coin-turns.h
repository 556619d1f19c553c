#pragma once

/* A coin rule, worked out for one size of table. A turn is a set of places that the rule allows in
 * one direction, with a bit for each. A move is where a turn across and a turn down cross. A row is
 * a grid with only one turn down. */

#include "games/coin-rule/nb-coin-clauses.h"
#include "games/common/nb-coin-row.h"

#define NB_MOST_RULED_COINS 64

typedef struct
{
  guint32 length;
  /* The turns that end at place i, counted from 0, start at index starts[i]. They ascend. */
  guint32 starts[NB_MOST_RULED_COINS + 1];
  guint32 nimbers[NB_MOST_RULED_COINS]; /* Of a lone head. */
} NbCoinLine;

typedef struct
{
  NbCoinRules coins; /* Its length counts all of them, row after row. */
  NbCoinLine lines[NB_N_DIRECTIONS];
  guint64 turns[]; /* The rule's text follows them. */
} NbCoinRule;

/* Fails with a place in @scanner, from which @clauses were read, if the rule is too costly. The
 * result is interned. Any thread may call this. */
const NbRules *nb_coin_rule_make (const NbGame *game,
                                  const NbCoinClauses *clauses,
                                  guint columns,
                                  guint rows,
                                  const NbScanner *scanner,
                                  GError **error);

static inline const NbCoinRule *
nb_term_get_coin_rule (const NbTerm *term)
{
  return (const NbCoinRule *) term->rules;
}

static inline guint
nb_coin_rule_count_columns (const NbCoinRule *self)
{
  return self->lines[NB_ACROSS].length;
}

static inline guint
nb_coin_rule_count_rows (const NbCoinRule *self)
{
  return self->lines[NB_DOWN].length;
}

static inline const char *
nb_coin_rule_get_text (const NbCoinRule *self)
{
  return (const char *) (self->turns + self->lines[NB_DOWN].starts[nb_coin_rule_count_rows (self)]);
}

static inline gboolean
nb_coin_rule_is_grid (const NbCoinRule *self)
{
  return strstr (nb_coin_rule_get_text (self), " by ") != NULL;
}

/* The lowest @count bits, for a count from 0 to 64. */
static inline guint64
nb_low_bits (guint count)
{
  return count < 64 ? ((guint64) 1 << count) - 1 : G_MAXUINT64;
}

/* The columns or the rows that hold any of @coins. */
guint64 nb_coin_rule_project (const NbCoinRule *self, guint64 coins, NbDirection direction);

/* The coins where those columns and rows cross. */
guint64 nb_coin_rule_cross (const NbCoinRule *self, guint64 columns, guint64 rows);
