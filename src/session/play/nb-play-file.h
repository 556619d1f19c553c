#pragma once

#include "session/play/nb-match.h"
#include "storage/nb-autosave.h"

/* What Play keeps between runs. docs/files.md describes the files. Only this module knows
 * their older forms. */

#define NB_PLAY_FILE "play.json"
#define NB_MATCH_FILE "match.nimbers"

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
  GPtrArray *records; /* Of NbRecord. */
  GPtrArray *done;    /* The interned ids of puzzles that are solved, and of demonstrations seen. */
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

/* What @autosave holds, or else an empty one. *@match becomes the latest match, or NULL. */
NbPlayFile *nb_play_file_open (NbAutosave *autosave, NbMatchFile **match);
NbPlayFile *nb_play_file_copy (const NbPlayFile *self);

NbMatchFile *nb_match_file_new (NbMatch *match);

/* A match of its own, which is not running. */
NbMatch *nb_match_file_open (const NbMatchFile *self, NbWorker *worker);
