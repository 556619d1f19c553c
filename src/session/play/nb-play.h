#pragma once

/* The latest match, the records and medals, and the puzzles that are solved. The autosave keeps
 * them, and every other match too. It emits "begun" when another match has become the latest. */

#include "session/play/nb-journey.h"
#include "session/play/nb-play-file.h"
#include "storage/nb-autosave.h"

#define NB_TYPE_PLAY (nb_play_get_type ())
G_DECLARE_FINAL_TYPE (NbPlay, nb_play, NB, PLAY, GObject)

NbPlay *nb_play_new (NbWorker *worker, NbAutosave *autosave);

NbWorker *nb_play_get_worker (NbPlay *self);
/* NULL before the first one. */
NbMatch *nb_play_get_match (NbPlay *self);

/* Where the finished ones are. */
char *nb_play_get_history_folder (NbPlay *self);

/* Each puts a new match in the place of the latest. An unfinished one waits to be continued, or
 * goes into the history if the new one is played for the same. */
void nb_play_start (
    NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbOpponent opponent);
/* These two begin once the solver has picked a start. The person gets the side that can win. */
void nb_play_start_for_medal (NbPlay *self, const char *game, NbOpponent opponent);
void nb_play_start_stage (NbPlay *self, const NbJourneyStage *stage);
/* The next of the series. Friends always swap sides. */
void nb_play_rematch (NbPlay *self, gboolean swap_sides);

/* A copy of the unfinished match that is played for the same as @occasion, or NULL. */
NbMatchFile *
nb_play_find_unfinished (NbPlay *self, const NbOccasion *occasion, gboolean is_friendly);
/* Makes that the latest. Returns FALSE if there is none. */
gboolean nb_play_continue (NbPlay *self, const NbOccasion *occasion, gboolean is_friendly);

/* Over all games. */
NbRecord nb_play_sum_records (NbPlay *self, NbOpponent opponent);
NbMedal nb_play_get_medal (NbPlay *self, const char *game, NbMetal metal);
NbRecord nb_play_get_record (NbPlay *self, const char *game, NbOpponent opponent);

/* How many matches of the latest game the person has lost in a row. */
guint nb_play_count_losses (NbPlay *self);

gboolean nb_play_is_done (NbPlay *self, const char *id);
void nb_play_mark_done (NbPlay *self, const char *id);

/* NULL until it is done. Doing it again can only add stars. */
const NbFeat *nb_play_find_feat (NbPlay *self, const char *id);
void nb_play_add_feat (NbPlay *self, NbFeat feat);

guint nb_play_get_stars (NbPlay *self, const NbJourneyStage *stage);

/* For a win: one star, one more without help, and one more without a slip. */
static inline guint
nb_occasion_count_stars (const NbOccasion *self)
{
  return 1 + !self->helped + !self->slipped;
}

guint nb_play_get_streak (NbPlay *self);
guint nb_play_get_best_streak (NbPlay *self);
void nb_play_score_puzzle (NbPlay *self, gboolean solved);
