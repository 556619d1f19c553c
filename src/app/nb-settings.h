#pragma once

#include <adwaita.h>

/* The app's settings, wherever it was built or installed. Ends the program if it has no schema. */
GSettings *nb_settings_open (void);

#define NB_TYPE_PREFERENCES (nb_preferences_get_type ())
G_DECLARE_FINAL_TYPE (NbPreferences, nb_preferences, NB, PREFERENCES, AdwPreferencesWindow)

/* @budget is the one in force, in bytes, which may be more than the preference. */
GtkWindow *nb_preferences_new (GtkWindow *parent, GSettings *settings, guint64 budget);
