#pragma once

/* The moves that a rule gives. */

#include "games/invented/nb-move-rule.h"

/* A position with more is refused. */
#define NB_MOST_RULE_TRIES 2000000

typedef struct
{
  guint64 code; /* The way, and then each chosen letter, from the highest bits. */
  guint clause;
  guint n_lists;
  NbNumbers lists[2];
  gboolean passes_limit; /* Then no state can hold it. */
} NbRuleMove;

#define NB_ANY_NUMBER (-1)

typedef enum
{
  NB_RULE_VISIT_STOPPED,
  NB_RULE_VISIT_DONE,
  NB_RULE_VISIT_TOO_LONG,
} NbRuleVisit;

/* Return FALSE to stop the visit. */
typedef gboolean (*NbRuleMoveVisitor) (const NbRuleMove *move, gpointer data);

/* @wish is NULL, or what the first list must be, with NB_ANY_NUMBER where it is free. */
NbRuleVisit nb_rule_visit_moves (const NbTerm *term,
                                 const NbNumbers *wish,
                                 NbRuleMoveVisitor visit,
                                 gpointer data);

/* @code may be any number. */
gboolean nb_rule_find_move (const NbTerm *term, guint64 code, NbRuleMove *move);
