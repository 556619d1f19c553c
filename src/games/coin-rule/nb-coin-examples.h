#pragma once

/* Well-known coin games that are only a rule. */

#include "core/nb-base.h"

typedef struct
{
  const char *id;
  const char *word; /* In notation. */
  const char *name; /* Marked for translation, like the next. */
  const char *meaning;
  const char *faces; /* Its usual start. */
  const char *rule;
} NbCoinExample;

/* It ends with an empty one. */
extern const NbCoinExample nb_coin_examples[];

/* The one whose rule is written so, or NULL. */
const NbCoinExample *nb_coin_example_find (const char *rule);
