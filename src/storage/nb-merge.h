#pragma once

#include <glib-object.h>

/* For the merge() of an NbFileFormat whose value holds a list. */

typedef struct
{
  /* What tells an element from the others. One that is there several times counts as several. */
  char *(*identify) (gconstpointer element);
  GBoxedCopyFunc copy;
  /* Optional: merges an element that both sides have. @base may be NULL. */
  void (*merge) (gpointer *into, gconstpointer base, gconstpointer changed);
} NbListRules;

/* Takes out of @into what @changed has lost since @base, and appends what it has gained. @base may
 * be NULL. */
void nb_merge_lists (const NbListRules *rules,
                     GPtrArray *into,
                     const GPtrArray *base,
                     const GPtrArray *changed);
