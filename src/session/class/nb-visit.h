#pragma once

/* The thread's part of a courier's visit. */

#include "session/class/nb-charter.h"

typedef enum
{
  NB_FOLDER_UNSEEN,
  NB_FOLDER_AWAY,
  NB_FOLDER_NOT_SET_UP,
  NB_FOLDER_SPOILT,  /* The file of its class is missing, or does not open. */
  NB_FOLDER_FOREIGN, /* It holds another class. */
  NB_FOLDER_READY,
} NbFolderState;

/* What a visit has found. */
typedef struct
{
  char *folder, *work_folder, *outbox;
  NbFolderState state;
  NbCharter *charter; /* Or NULL. */
  GArray *plan;       /* That of the charter. */
  char *problem;      /* Why the state is not READY, or why something was not handed in. Or NULL. */
  char *stray;        /* A file of another class that is in the folder too, or NULL. */
  GStrv own_files;
  gboolean is_handed_in; /* All of them. */
} NbVisit;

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
