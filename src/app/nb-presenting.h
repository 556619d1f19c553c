#pragma once

#include "app/nb-views.h"

/* Fills the screen with the window of @views, in text that grows with the screen. */
void nb_views_present (NbViews *views, gboolean presenting);
