#pragma once

/* What lies in a class folder unsealed: sets as XML, and under "results" the pupils' files from
 * before classes had codes. Pupils use them only until the class is set up. Keep this off the main
 * thread. */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

typedef struct
{
  GPtrArray *sets;   /* Of NbChapter, each with an id of its own. */
  GPtrArray *pupils; /* Of NbPupil, one for each name. */
  GPtrArray *paths;  /* Of the files that those came from. */
  GString *problems; /* A line for each file that did not open, or of which a part was ignored. */
} NbLooseFiles;

NbLooseFiles *nb_loose_files_new (void);
void nb_loose_files_free (NbLooseFiles *self);

void nb_loose_files_read_sets (NbLooseFiles *self, const char *folder);
void nb_loose_files_read_results (NbLooseFiles *self, const char *folder);

guint nb_loose_files_count (const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbLooseFiles, nb_loose_files_free)
