#pragma once

/* What Learn keeps between runs. docs/files.md describes the file. */

#include "session/learn/nb-chapter.h"
#include "storage/nb-file-format.h"

typedef struct
{
  char *pupil;
  GHashTable *progress; /* From each name to a set of ids. */
  GPtrArray *sets;
} NbLearnFile;

extern const NbFileFormat nb_learn_file_format;

NbLearnFile *nb_learn_file_new (void);
NbLearnFile *nb_learn_file_copy (const NbLearnFile *self);

/* That pupil's set of ids, which is added if it is new. */
GHashTable *nb_learn_file_get_progress (NbLearnFile *self, const char *pupil);
