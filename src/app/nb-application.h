#pragma once

#include "session/explore/nb-exploration.h"
#include "session/learn/nb-classroom.h"
#include "session/play/nb-play.h"

#include <adwaita.h>

/* Owns what outlives a window: the settings, the solver's thread and the person's work. */
#define NB_TYPE_APPLICATION (nb_application_get_type ())
G_DECLARE_FINAL_TYPE (NbApplication, nb_application, NB, APPLICATION, AdwApplication)

#define NB_APPLICATION_DEFAULT (NB_APPLICATION (g_application_get_default ()))

NbApplication *nb_application_new (void);

/* These exist from start-up on. */
GSettings *nb_application_get_settings (NbApplication *self);
NbWorker *nb_application_get_worker (NbApplication *self);
NbAutosave *nb_application_get_autosave (NbApplication *self);
NbExploration *nb_application_get_exploration (NbApplication *self);
NbPlay *nb_application_get_play (NbApplication *self);
NbClassroom *nb_application_get_classroom (NbApplication *self);

/* The solver's budget in bytes. Setting it lasts until the app quits or the preference changes,
 * and emits "budget-changed". */
guint64 nb_application_get_budget (NbApplication *self);
void nb_application_set_budget (NbApplication *self, guint64 bytes);
