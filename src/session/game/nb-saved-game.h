#pragma once

#include "session/game/nb-move-tree.h"
#include "storage/nb-file-format.h"

#define NB_GAME_EXTENSION ".nimbers"

/* Its values are NbMoveTree. docs/files.md describes it. */
extern const NbFileFormat nb_game_file_format;

/* Refuses to replace a file that cannot be opened, which may be somebody's only copy. */
gboolean nb_saved_game_write (const NbMoveTree *tree, const char *path, GError **error);
