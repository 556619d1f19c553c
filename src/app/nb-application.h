#pragma once

#include "session/nb-workspace.h"

#include <adwaita.h>

/* Owns what outlives a window: the settings and the workspace. */
#define NB_TYPE_APPLICATION (nb_application_get_type ())
G_DECLARE_FINAL_TYPE (NbApplication, nb_application, NB, APPLICATION, AdwApplication)

NbApplication *nb_application_new (void);

/* These exist from start-up on. */
GSettings *nb_application_get_settings (NbApplication *self);
NbWorkspace *nb_application_get_workspace (NbApplication *self);
