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
  NbOpponent opponent;
  guint wins, losses;
  NbMedal medal;
} NbRecord;

/* A puzzle that is solved, a stage that is won, or a demonstration that was seen. */
typedef struct
{
  const char *id; /* Interned, like the trail. */
  guint stars;
  /* Of a daily puzzle: a letter for each move. Only the first solution is kept. */
  const char *trail;
  gboolean is_late; /* It was solved after its day. */
} NbFeat;

typedef struct
{
  GPtrArray *records; /* Of NbRecord. */
  GPtrArray *done;    /* Of NbFeat. */
  /* The matches that wait to be continued, as JsonObject, so that one which this release cannot
   * read is kept too. */
  GPtrArray *unfinished;
  guint streak, best_streak;
} NbPlayFile;

/* A saved game with a few more fields, so Explore opens it too. */
typedef struct
{
  NbMoveTree *tree;
  NbSeat seat;
  NbOpponent opponent;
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

/* Adds to the unfinished ones. */
void nb_play_file_shelve (NbPlayFile *self, NbMatch *match);

/* The unfinished one that is played for the same as @occasion, or NULL. With @takes, it is removed.
 */
NbMatchFile *nb_play_file_find_match (NbPlayFile *self,
                                      const NbOccasion *occasion,
                                      gboolean is_friendly,
                                      gboolean takes);

/* Each game has room for one unfinished match of each kind, and so has each stage. */
gboolean
nb_match_file_is_for (const NbMatchFile *self, const NbOccasion *occasion, gboolean is_friendly);

static inline void
nb_match_file_free (NbMatchFile *self)
{
  nb_match_file_format.free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbMatchFile, nb_match_file_free)
