#pragma once

#include "app/play/nb-match-stage.h"
#include "session/play/nb-play.h"

#define NB_TYPE_MATCH_PAGE (nb_match_page_get_type ())
G_DECLARE_FINAL_TYPE (NbMatchPage, nb_match_page, NB, MATCH_PAGE, NbMatchStage)

/* Shows the latest match. Call it whenever that may be another one. */
void nb_match_page_follow_play (NbMatchPage *self, NbPlay *play);
