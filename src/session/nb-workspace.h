#pragma once

/* All of a person's work, and the threads that solve and keep it. It outlives every window. */

#include "session/explore/nb-exploration.h"
#include "session/learn/nb-classroom.h"
#include "session/nb-my-games.h"
#include "session/nb-questions.h"
#include "session/play/nb-play.h"

typedef struct _NbWorkspace NbWorkspace;

/* The budget is in bytes. Explore starts paused. */
NbWorkspace *nb_workspace_new (const char *folder, guint64 budget);
void nb_workspace_free (NbWorkspace *self);

NbWorker *nb_workspace_get_worker (NbWorkspace *self);
NbAutosave *nb_workspace_get_autosave (NbWorkspace *self);
NbExploration *nb_workspace_get_exploration (NbWorkspace *self);

/* Each is read from its file when it is first asked for. */
NbPlay *nb_workspace_get_play (NbWorkspace *self);
NbClassroom *nb_workspace_get_classroom (NbWorkspace *self);
NbMyGames *nb_workspace_get_my_games (NbWorkspace *self);
NbQuestions *nb_workspace_get_questions (NbWorkspace *self);

/* Explore tries again if it had given up. */
void nb_workspace_set_budget (NbWorkspace *self, guint64 budget);
