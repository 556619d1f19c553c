#pragma once

/* Rules and their moves in plain words. The text is translated. */

#include "games/invented/nb-move-rule.h"

/* The usual clauses. */
typedef enum
{
  NB_CLAUSE_TAKE_ANY,
  NB_CLAUSE_TAKE_UP_TO,
  NB_CLAUSE_TAKE_EXACTLY,
  NB_CLAUSE_TAKE_SAME,
  NB_CLAUSE_TAKE_FROM_TWO,
  NB_CLAUSE_TAKE_MULTIPLE,
  NB_CLAUSE_MOVE_ON,
  NB_CLAUSE_EVEN_OUT,
  NB_CLAUSE_EMPTY_AND_DIVIDE,
  NB_CLAUSE_SPLIT,
  NB_CLAUSE_SPLIT_UNEQUALLY,
  NB_CLAUSE_OTHER,
} NbClauseKind;

/* The usual conditions. */
typedef enum
{
  NB_PROVISO_NONE,
  NB_PROVISO_ODD_AMOUNT,
  NB_PROVISO_EVEN_AMOUNT,
  NB_PROVISO_SQUARE_AMOUNT,
  NB_PROVISO_PRIME_AMOUNT,
  NB_PROVISO_AT_MOST_HALF,
  NB_PROVISO_DIVIDES,
  NB_PROVISO_LEAVES_SOME,
  NB_PROVISO_ODD_HEAP,
  NB_PROVISO_EVEN_HEAP,
  NB_N_PROVISOS,
} NbProviso;

#define NB_LARGEST_CLAUSE_NUMBER 10000

/* In these patterns X and Y are heaps, J and K are chosen by the mover, and # is a number. */
typedef struct
{
  guint n_heaps;
  const char *after, *test;
} NbClausePattern;

extern const NbClausePattern nb_clause_patterns[NB_CLAUSE_OTHER];
const char *nb_proviso_get_pattern (NbProviso proviso);

/* Whether @kind has the amount or the one heap that @proviso speaks of. */
gboolean nb_proviso_fits (NbProviso proviso, NbClauseKind kind);

typedef struct
{
  NbClauseKind kind;
  guint number; /* For #, or else 0. */
  NbProviso proviso;
} NbClauseSense;

/* What a clause means, with those like it. That is NB_CLAUSE_OTHER unless together they apply to
 * all heaps alike. Returns FALSE if an earlier clause has said the same. */
gboolean nb_rule_get_sense (const NbMoveRule *rule, guint clause, NbClauseSense *sense);

/* A clause in notation, with its own BEFORE. */
char *nb_rule_write_clause (const NbMoveRule *rule, guint clause);

/* For NbGame.describe_rules (). */
char *nb_rule_describe (const NbRules *rules);
