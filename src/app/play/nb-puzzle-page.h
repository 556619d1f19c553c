#pragma once

#include "app/stage/nb-stage.h"
#include "session/play/nb-play.h"

#define NB_TYPE_PUZZLE_PAGE (nb_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB, PUZZLE_PAGE, NbStage)

/* Asks for a winning move at @step of the latest match, or with NULL runs puzzles without end. */
void nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, const NbStep *step);
gboolean nb_puzzle_page_is_retry (NbPuzzlePage *self);
