#pragma once

#include "session/play/nb-match.h"
#include "storage/nb-file-format.h"

/* What Play keeps between runs. docs/files.md describes the files. */

typedef enum
{
  NB_MEDAL_NONE,
  NB_MEDAL_HELPED, /* It was won with a hint or with undo. */
  NB_MEDAL_ALONE,
} NbMedal;

typedef struct
{
  const char *game; /* A preset's id, interned. It may be one that this release lacks. */
  NbLevel level;
  guint wins, losses;
  NbMedal medal;
} NbRecord;

typedef struct
{
  GArray *records;
  GPtrArray *done; /* The interned ids of puzzles that are solved, and of demonstrations seen. */
  guint streak, best_streak;
  JsonObject *match; /* The first release kept its match here. NULL if there is none. */
} NbPlayFile;

/* A saved game with a few more fields, so Explore opens it too. */
typedef struct
{
  NbMoveTree *tree;
  NbSeat seat;
  NbLevel level;
  NbOccasion occasion;
} NbMatchFile;

extern const NbFileFormat nb_play_file_format;
extern const NbFileFormat nb_match_file_format;

NbPlayFile *nb_play_file_new (void);
NbPlayFile *nb_play_file_copy (const NbPlayFile *self);

NbMatchFile *nb_match_file_new (NbMatch *match);

/* A match of its own, which is not running. */
NbMatch *nb_match_file_open (const NbMatchFile *self, NbWorker *worker);
