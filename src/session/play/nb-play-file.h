#pragma once

#include "session/play/nb-match.h"
#include "storage/nb-file-format.h"

/* What Play keeps between runs. docs/files.md describes the files. */

typedef struct
{
  const char *game; /* A preset's id, interned. It may be one that this release lacks. */
  NbLevel level;
  guint wins, losses;
} NbRecord;

typedef struct
{
  GArray *records;
  guint streak, best_streak;
  JsonObject *match; /* The first release kept its match here. NULL if there is none. */
} NbPlayFile;

/* A saved game with a few more fields, so Explore opens it too. */
typedef struct
{
  NbMoveTree *tree;
  const char *game;
  NbSeat seat;
  NbLevel level;
  gboolean counted; /* Its result is in the records. */
} NbMatchFile;

extern const NbFileFormat nb_play_file_format;
extern const NbFileFormat nb_match_file_format;

NbPlayFile *nb_play_file_new (void);
NbPlayFile *nb_play_file_copy (const NbPlayFile *self);
