#pragma once

/* What a computer remembers of a class, beside its outbox for that class. */

#include "storage/nb-autosave.h"

/* Folders of the autosave. */
#define NB_JOINED_FOLDER "classes"
#define NB_TAUGHT_FOLDER "taught"

typedef struct
{
  char *outbox; /* Its name in the autosave. */
  char *folder;
  gboolean has_left;
  char *card;             /* The text of the open card of a pupil who stays signed in, or NULL. */
  GHashTable *handed_out; /* The checksum of each of the teacher's sets when that was, by its id. */
} NbTie;

/* @kind is one of those two folders. */
NbTie *nb_tie_new (const char *kind, const char *folder);
void nb_tie_free (NbTie *self);

/* The caller takes over the NbTie in it. */
GPtrArray *nb_ties_load (NbAutosave *autosave, const char *kind);

void nb_tie_keep (const NbTie *self, NbAutosave *autosave);
void nb_tie_forget (const NbTie *self, NbAutosave *autosave);

/* Whether this computer has joined or taught any class. It is quick. */
gboolean nb_ties_exist (NbAutosave *autosave);

extern const NbFileFormat nb_tie_file_format;
