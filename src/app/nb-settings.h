#pragma once

#include <gio/gio.h>

/* The app's settings, wherever it was built or installed. Ends the program if it has no schema. */
GSettings *nb_settings_open (void);
