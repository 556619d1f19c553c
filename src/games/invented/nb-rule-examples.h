#pragma once

/* Well-known games that are only a rule. */

#include "core/nb-base.h"

typedef struct
{
  const char *id;
  const char *word;    /* In notation. */
  const char *name;    /* Marked for translation, like the next. */
  const char *meaning;
  const char *numbers; /* Its usual start. */
  const char *rule;
} NbRuleExample;

/* It ends with an empty one. */
extern const NbRuleExample nb_rule_examples[];
