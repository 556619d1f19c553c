#pragma once

/* What can be done after the latest match. Its buttons activate the actions "play.…". */

#include "session/play/nb-play.h"

#include <adwaita.h>

#define NB_TYPE_ENDING_BAR (nb_ending_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbEndingBar, nb_ending_bar, NB, ENDING_BAR, AdwBin)

void nb_ending_bar_show (NbEndingBar *self, NbPlay *play);
