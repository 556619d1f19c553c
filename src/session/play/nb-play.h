#pragma once

/* The latest match, the records and medals, and the puzzles that are solved. The autosave keeps
 * them, and each finished match too. */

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

/* Each puts a new match in the place of the latest. */
void
nb_play_start (NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbLevel level);
/* From a fresh position, with the side that can win. */
void nb_play_start_for_medal (NbPlay *self, const char *game, NbLevel level);
/* The next of the series. Friends always swap sides. */
void nb_play_rematch (NbPlay *self, gboolean swap_sides);
/* Starts a new match from a copy of @match, cut off at @step and continued with @move. Its result
 * does not count in the records. */
void nb_play_branch (NbPlay *self, NbMatch *match, const NbStep *step, NbMove move);

/* Goes back to the match that the latest one replaced. */
void nb_play_bring_back (NbPlay *self);

NbRecord nb_play_get_record (NbPlay *self, const char *game, NbLevel level);

/* How many matches of the latest game the person has lost in a row. */
guint nb_play_count_losses (NbPlay *self);

gboolean nb_play_is_done (NbPlay *self, const char *id);
void nb_play_mark_done (NbPlay *self, const char *id);

guint nb_play_get_streak (NbPlay *self);
guint nb_play_get_best_streak (NbPlay *self);
void nb_play_score_puzzle (NbPlay *self, gboolean solved);
