#pragma once

#include "app/nb-views.h"

/* Puts the window of @views into class mode with that folder, and asks for the pupil's name. */
void nb_views_join_class (NbViews *views, const char *folder);
void nb_views_choose_class (NbViews *views);
