#pragma once

#include "app/nb-view.h"

#define NB_TYPE_EXPLORE_VIEW (nb_explore_view_get_type ())
G_DECLARE_FINAL_TYPE (NbExploreView, nb_explore_view, NB, EXPLORE_VIEW, NbView)
