#pragma once

#include "app/stage/nb-view.h"
#include "session/explore/nb-exploration.h"
#include "session/play/nb-play.h"

/* Its pages move about with the actions "play.…" and "view.back". */
#define NB_TYPE_PLAY_VIEW (nb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (NbPlayView, nb_play_view, NB, PLAY_VIEW, NbView)

GtkWidget *nb_play_view_new (NbPlay *play, NbExploration *exploration, GSettings *settings);
