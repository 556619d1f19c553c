#pragma once

#include <adwaita.h>

#define NB_TYPE_PREFERENCES (nb_preferences_get_type ())
G_DECLARE_FINAL_TYPE (NbPreferences, nb_preferences, NB, PREFERENCES, AdwPreferencesWindow)

/* @budget is the one in force, in bytes, which may be more than the preference. */
GtkWindow *nb_preferences_new (GtkWindow *parent, GSettings *settings, guint64 budget);
