#pragma once

/* The cost of the textbook program for "take 1 to 4, the last chip loses": two functions, win and
 * lose, that call each other and remember nothing. Cost is the number of direct answers. */

#include "core/nb-base.h"

/* Below this many chips both functions answer directly. */
#define NB_DIRECT_BELOW 5

typedef struct
{
  guint chips;
  gboolean asks_win; /* Or else it is a call of lose. */
  gboolean result;
  guint depth;
  guint parent; /* An index among the calls. */
} NbCall;

/* Really runs win (@chips), and returns an array of its NbCall in the order in which they began. */
GArray *nb_recursion_trace (guint chips);

/* Runs it too, but keeps only the count. */
guint64 nb_recursion_count (guint chips);

/* The entries that a table fills in to reach the same answer, counted by filling it. */
guint64 nb_recursion_count_table (guint chips);

guint64 nb_recursion_recurrence (guint chips);

/* The closed form that is usually quoted, for 5 chips or more. */
guint64 nb_recursion_closed_form (guint chips);
