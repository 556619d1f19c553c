#pragma once

#include "session/game/nb-move-tree.h"
#include "session/learn/nb-chapter.h"
#include "storage/nb-position-list.h"

/* What a file that a person opens turns out to hold. Any thread may open one. */
typedef struct
{
  NbMoveTree *game;
  NbChapter *set;
  NbPositionList *list;      /* With neither of those. What has not been read of it yet. */
  NbOmissions *omissions;    /* So far. */
  GCancellable *cancellable; /* Borrowed. */
} NbOpenedFile;

NbOpenedFile *nb_opened_file_new (const char *path, GCancellable *cancellable, GError **error);
void nb_opened_file_free (NbOpenedFile *self);

/* The set, or the list as one. It fails as soon as a list has more than @most positions. */
NbChapter *
nb_opened_file_read_set (NbOpenedFile *self, const char *path, guint most, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbOpenedFile, nb_opened_file_free)
