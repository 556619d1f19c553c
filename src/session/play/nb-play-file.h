#pragma once

/* What Play keeps between runs. docs/files.md describes the file. */

#include "session/play/nb-match.h"
#include "storage/nb-file-format.h"

typedef struct
{
  const char *game; /* A preset's id, which lasts for ever. */
  NbLevel level;
  guint wins, losses;
} NbRecord;

typedef struct
{
  GArray *records;
  guint streak, best_streak;

  NbMoveTree *tree; /* Of the latest match, or NULL, in which case the rest means nothing. */
  const char *game;
  NbSeat seat;
  NbLevel level;
  gboolean counted; /* Its result is in the records. */
} NbPlayFile;

extern const NbFileFormat nb_play_file_format;
