#pragma once

#include "app/stage/nb-stage.h"
#include "session/play/nb-puzzle-source.h"

#define NB_TYPE_PUZZLE_PAGE (nb_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB, PUZZLE_PAGE, NbStage)

void nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, NbPuzzleSource source);

/* Asks for a winning move at @step, which must last, of a finished @match. */
void nb_puzzle_page_retry (NbPuzzlePage *self, NbPlay *play, NbMatch *match, const NbStep *step);

gboolean nb_puzzle_page_is_retry (NbPuzzlePage *self);
NbPuzzleKind nb_puzzle_page_get_kind (NbPuzzlePage *self);
