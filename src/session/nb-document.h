#pragma once

#include "session/nb-move-tree.h"

/* What a file that a person opens turns out to hold. One of the two is set. */
typedef struct
{
  NbMoveTree *game;
  GPtrArray *positions; /* Of a position list. Never empty. */
} NbDocument;

/* Reads all of the file or none of it. Any thread may call this. */
NbDocument *nb_document_load (const char *path, GError **error);
void nb_document_free (NbDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbDocument, nb_document_free)
