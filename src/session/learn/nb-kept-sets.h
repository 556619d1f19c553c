#pragma once

/* The challenge sets of this computer. The autosave keeps each in a file of its own. */

#include "session/learn/nb-chapter.h"
#include "storage/nb-autosave.h"

typedef struct _NbKeptSets NbKeptSets;

NbKeptSets *nb_kept_sets_load (NbAutosave *autosave);
void nb_kept_sets_free (NbKeptSets *self);

/* Of NbChapter, none of them empty. */
const GPtrArray *nb_kept_sets_list (const NbKeptSets *self);

/* Each returns the set, borrowed, or NULL if none is left of it. An equal set is not added twice.
 */
NbChapter *nb_kept_sets_add (NbKeptSets *self, NbChapter *set);
NbChapter *nb_kept_sets_replace (NbKeptSets *self, NbChapter *old, NbChapter *set);
NbChapter *nb_kept_sets_remove (NbKeptSets *self, NbChapter *set, guint first, guint count);

/* Adds a position to the list that Explore fills, unless it is there. */
NbChapter *nb_kept_sets_collect (NbKeptSets *self, NbPosition *position);

/* Takes back the latest removal, unless it has been forgotten. */
void nb_kept_sets_bring_back (NbKeptSets *self);
void nb_kept_sets_forget_removal (NbKeptSets *self);
