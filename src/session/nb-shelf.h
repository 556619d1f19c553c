#pragma once

/* The games that were put away in a folder, the latest first. Any thread may read them. */

#include "session/play/nb-play-file.h"

typedef struct
{
  char *path;
  GDateTime *time;    /* When it was written. */
  NbMatchFile *match; /* NULL for a tree from Explore. */
  NbMoveTree *tree;   /* That of the match, if there is one. */
} NbShelvedGame;

/* Up to @count games whose names come before @last_name, or with NULL the latest. Files that cannot
 * be read are left out. The array owns its NbShelvedGame. */
GPtrArray *nb_shelf_read (const char *folder, const char *last_name, guint count);
