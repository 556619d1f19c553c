#pragma once

#include "session/game/nb-move-tree.h"

/* What a file that a person opens turns out to hold. One of the two is set. */
typedef struct
{
  NbMoveTree *game;
  GPtrArray *positions; /* Of a position list. Never empty. */
} NbOpenedFile;

/* Reads all of the file or none of it. Any thread may call this. */
NbOpenedFile *nb_opened_file_load (const char *path, GError **error);
void nb_opened_file_free (NbOpenedFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbOpenedFile, nb_opened_file_free)
