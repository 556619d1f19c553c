#pragma once

#include <adwaita.h>

#define NB_TYPE_PREFERENCES (nb_preferences_get_type ())
G_DECLARE_FINAL_TYPE (NbPreferences, nb_preferences, NB, PREFERENCES, AdwPreferencesWindow)
