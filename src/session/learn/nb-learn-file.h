#pragma once

#include "session/learn/nb-chapter.h"
#include "storage/nb-file-format.h"

/* What Learn keeps between runs: a file for each pupil and each set, and one that says who was
 * there last. docs/files.md describes them. */

typedef struct
{
  char *name;
  GHashTable *done; /* A set of ids. */
} NbPupil;

typedef struct
{
  char *pupil;
  /* The first release kept these here too. They are never written. */
  GPtrArray *pupils; /* Of NbPupil. */
  GPtrArray *sets;   /* Of NbChapter. */
} NbLearnFile;

extern const NbFileFormat nb_learn_file_format;
extern const NbFileFormat nb_pupil_file_format;
extern const NbFileFormat nb_set_file_format; /* Of NbChapter, which may be empty. */

NbLearnFile *nb_learn_file_new (const char *pupil);

NbPupil *nb_pupil_new (const char *name);
NbPupil *nb_pupil_copy (const NbPupil *self);
void nb_pupil_free (gpointer self);

/* Adds all that @other has done. */
void nb_pupil_add (NbPupil *self, const NbPupil *other);

/* The name of that pupil's file, without a folder. Any name makes a valid one. */
char *nb_pupil_name_file (const char *name);
