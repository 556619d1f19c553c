#pragma once

/* Each game's packs of puzzles. Choosing one activates "play.pack" with its game and grade. */

#include "app/stage/nb-view.h"
#include "session/play/nb-play.h"

#define NB_TYPE_PACKS_PAGE (nb_packs_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPacksPage, nb_packs_page, NB, PACKS_PAGE, NbView)

void nb_packs_page_show (NbPacksPage *self, NbPlay *play);
