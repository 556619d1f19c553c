#pragma once

#include "session/game/nb-move-tree.h"
#include "solver/nb-live-analysis.h"
#include "storage/nb-autosave.h"

/* A move tree whose current position is kept analysed, and which the autosave keeps.
 *
 * "changed": the tree or its current step changed. The live analysis has moved to the new position.
 * "annotated": only notes or the outcomes of steps changed.
 * "selected": another term was selected.
 * "displaced" (const char *message): work left the tree, and nb_exploration_bring_back() undoes it.
 */
#define NB_TYPE_EXPLORATION (nb_exploration_get_type ())
G_DECLARE_FINAL_TYPE (NbExploration, nb_exploration, NB, EXPLORATION, GObject)

/* Resumes what @autosave holds, or else starts on a sample of the games. */
NbExploration *nb_exploration_new (NbWorker *worker, NbAutosave *autosave);

NbWorker *nb_exploration_get_worker (NbExploration *self);
NbLiveAnalysis *nb_exploration_get_live_analysis (NbExploration *self);
const NbMoveTree *nb_exploration_get_tree (NbExploration *self);
NbStep *nb_exploration_get_current (NbExploration *self);

gboolean nb_exploration_play (NbExploration *self, NbMove move, GError **error);
void nb_exploration_set_up (NbExploration *self, NbPosition *position);

/* Does nothing for NULL, so that walking off an end is harmless. */
void nb_exploration_go_to (NbExploration *self, NbStep *step);

/* Makes @position current: by going back to it in this game, or else by one move, or else by
 * setting it up as a new game. */
void nb_exploration_reach (NbExploration *self, NbPosition *position);

/* These act on the current step. */
void nb_exploration_set_note (NbExploration *self, const char *note);
void nb_exploration_delete_branch (NbExploration *self);

/* Takes over @tree, which came from the file @path, or with NULL from none. */
void nb_exploration_replace (NbExploration *self, NbMoveTree *tree, const char *path);
void nb_exploration_bring_back (NbExploration *self);

/* The file that the tree was opened from or saved to, or NULL. */
const char *nb_exploration_get_path (NbExploration *self);
void nb_exploration_set_path (NbExploration *self, const char *path);

/* The term that explanations are about. */
guint nb_exploration_get_selected (NbExploration *self);
void nb_exploration_select (NbExploration *self, guint term);
