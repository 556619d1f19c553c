#pragma once

/* Well-known games that are only a rule. */

#include "games/invented/nb-move-rule.h"

typedef struct
{
  const char *id;
  const char *word; /* In notation. */
  const char *name; /* Marked for translation, like the next. */
  const char *meaning;
  const char *numbers; /* Its usual start. */
  const char *rule;
  /* Optional, and marked for translation: what each heap and the move of each clause is called. */
  const char *heaps[NB_MOST_NUMBERS];
  const char *moves[NB_MOST_NUMBERS];
} NbRuleExample;

/* It ends with an empty one. */
extern const NbRuleExample nb_rule_examples[];

/* The one that has these rules, or NULL. */
const NbRuleExample *nb_rule_example_find (const NbRules *rules);
