#pragma once

#include "session/game/nb-move-tree.h"
#include "storage/nb-line-reader.h"

/* What a file that a person opens turns out to hold. Any thread may open one. */
typedef struct
{
  NbMoveTree *game;   /* Or else it is a position list: */
  NbLineReader *list; /* What has not been read of it yet. */
  gboolean is_csv;
} NbOpenedFile;

NbOpenedFile *nb_opened_file_new (const char *path, GCancellable *cancellable, GError **error);
void nb_opened_file_free (NbOpenedFile *self);

/* All the positions of a list, or NULL. It fails as soon as there are more than @most. */
GPtrArray *nb_opened_file_read_list (NbOpenedFile *self, guint most, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbOpenedFile, nb_opened_file_free)
