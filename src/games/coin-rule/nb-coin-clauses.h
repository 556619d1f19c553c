#pragma once

/* A coin rule as it is typed, such as "n; k,n" or "k..n by k..n". */

#include "core/nb-formula.h"

#define NB_RIGHTMOST_LETTER ('n' - 'a')
#define NB_MOST_COIN_LETTERS 3

typedef enum
{
  NB_ACROSS,
  NB_DOWN,
  NB_N_DIRECTIONS,
} NbDirection;

typedef struct
{
  NbFormula *first;
  NbFormula *last; /* NULL for a single place. */
} NbCoinRun;

typedef struct
{
  NbDirection direction;
  guint start;          /* Where it stands in the scanner. */
  GArray *runs;         /* Of NbCoinRun. */
  NbFormula *condition; /* Or NULL. */
  guint32 chosen;       /* A bit for each letter that the mover chooses. */
  guint cost;           /* Of all its formulas. */
} NbCoinClause;

typedef struct
{
  GArray *clauses;
  GString *text; /* Tidied. */
  guint by;      /* Where "by" stands in the scanner, or 0. */
} NbCoinClauses;

/* Reads up to a closing bracket or the end. Clear @self even if that fails. */
gboolean nb_coin_clauses_read (NbCoinClauses *self, NbScanner *scanner, GError **error);
void nb_coin_clauses_clear (NbCoinClauses *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbCoinClauses, nb_coin_clauses_clear)
