#pragma once

/* Packs a short list of small numbers into one 64-bit state. From the lowest bit up, each number is
 * that many zeros and then a one. So 2,0,1 is binary 101100. */

#include <glib.h>

/* The limit on the sum of the numbers plus how many there are, which is the bits that they take. */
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
