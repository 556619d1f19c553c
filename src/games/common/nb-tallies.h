#pragma once

/* A short list of small numbers in one state. From the lowest bit, each is that many zeros and then
 * a one. */

#include <glib.h>

/* The numbers and their count together. */
#define NB_MOST_TALLIED 60

typedef struct
{
  guint length;
  guint64 counts[NB_MOST_TALLIED];
} NbTallies;

NbTallies nb_tallies_unpack (guint64 state);

/* Returns FALSE, and leaves @state, if they are past the limit. */
gboolean nb_tallies_pack (const NbTallies *self, guint64 *state);

/* "3,0,2", with any @separator. */
char *nb_tallies_join (const NbTallies *self, const char *separator);
