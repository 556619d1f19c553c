#pragma once

#include "session/nb-analyst.h"
#include "session/nb-move-tree.h"

/* A move tree whose current position is kept analysed. It emits "changed" when the tree or its
 * current step changes, after the analyst has moved to the new position. */
#define NB_TYPE_EXPLORATION (nb_exploration_get_type ())
G_DECLARE_FINAL_TYPE (NbExploration, nb_exploration, NB, EXPLORATION, GObject)

/* Starts on a sample of the games. */
NbExploration *nb_exploration_new (NbWorker *worker);

NbAnalyst *nb_exploration_get_analyst (NbExploration *self);
NbStep *nb_exploration_get_current (NbExploration *self);

gboolean nb_exploration_play (NbExploration *self, NbMove move, GError **error);
void nb_exploration_set_up (NbExploration *self, NbPosition *position);

/* Does nothing for NULL, so that walking off an end is harmless. */
void nb_exploration_go_to (NbExploration *self, NbStep *step);
