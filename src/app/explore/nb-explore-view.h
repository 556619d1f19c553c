#pragma once

#include "app/stage/nb-view.h"
#include "session/explore/nb-exploration.h"

#define NB_TYPE_EXPLORE_VIEW (nb_explore_view_get_type ())
G_DECLARE_FINAL_TYPE (NbExploreView, nb_explore_view, NB, EXPLORE_VIEW, NbView)

GtkWidget *nb_explore_view_new (NbExploration *exploration, GSettings *settings);
