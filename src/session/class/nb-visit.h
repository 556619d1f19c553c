#pragma once

/* The thread's part of a courier's visit. */

#include "session/class/nb-courier.h"

/* The copy of the class's file in an outbox. */
#define NB_KNOWN_CLASS "known.class"

/* What one visit leaves for the next, so that files are read only when they have changed. */
typedef struct
{
  char *class_stamp;
  GHashTable *handed_in; /* A stamp of both copies, by name. */
} NbVisitStamps;

/* Updates the state, the charter and the plan. */
void nb_visit_find_class (NbVisit *self, NbVisitStamps *stamps);

/* @fresh has the texts, by name, that the outbox may not have yet. An empty one has been removed.
 * The files that are @retired are removed from the folder if all others are there. */
void
nb_visit_hand_in (NbVisit *self, NbVisitStamps *stamps, GHashTable *fresh, GHashTable *retired);
void nb_visit_list_own_files (NbVisit *self, GHashTable *fresh);

NbVisit nb_visit_copy (const NbVisit *self);
void nb_visit_clear (NbVisit *self);
