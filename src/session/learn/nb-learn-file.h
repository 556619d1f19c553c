#pragma once

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

/* What Learn keeps between runs: a file for each pupil and each set, and one that says who was
 * there last. docs/files.md describes them. */

typedef struct
{
  char *pupil;
  /* The first release kept these here too. They are never written. */
  GPtrArray *pupils; /* Of NbPupil. */
  GPtrArray *sets;   /* Of NbChapter. */
} NbLearnFile;

extern const NbFileFormat nb_learn_file_format;
extern const NbFileFormat nb_set_file_format; /* Of NbChapter, which may be empty. */

NbLearnFile *nb_learn_file_new (const char *pupil);
