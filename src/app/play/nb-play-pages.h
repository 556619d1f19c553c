#pragma once

/* The pages of the Play view. */

#include "app/play/nb-match-stage.h"
#include "app/stage/nb-stage.h"
#include "app/stage/nb-view.h"
#include "session/explore/nb-exploration.h"
#include "session/play/nb-demo.h"
#include "session/play/nb-play.h"
#include "session/play/nb-puzzle-source.h"

/* The games on offer, and the options that they start with. */
#define NB_TYPE_GALLERY (nb_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NbGallery, nb_gallery, NB, GALLERY, NbView)

/* One of the games is the position of @exploration. */
void
nb_gallery_attach (NbGallery *self, NbPlay *play, NbExploration *exploration, GSettings *settings);

/* Teaches the rule of the latest match, and then activates "play.resume". */
#define NB_TYPE_DEMO_PAGE (nb_demo_page_get_type ())
G_DECLARE_FINAL_TYPE (NbDemoPage, nb_demo_page, NB, DEMO_PAGE, NbStage)

void nb_demo_page_open (NbDemoPage *self, const NbElement *script);

#define NB_TYPE_MATCH_PAGE (nb_match_page_get_type ())
G_DECLARE_FINAL_TYPE (NbMatchPage, nb_match_page, NB, MATCH_PAGE, NbMatchStage)

/* Shows the latest match. Call it whenever that may be another one. */
void nb_match_page_follow_play (NbMatchPage *self, NbPlay *play);

/* Walks through a finished match, and shows who was winning. */
#define NB_TYPE_REVIEW_PAGE (nb_review_page_get_type ())
G_DECLARE_FINAL_TYPE (NbReviewPage, nb_review_page, NB, REVIEW_PAGE, NbStage)

void nb_review_page_open (NbReviewPage *self, NbMatch *match, NbWorker *worker);
NbMatch *nb_review_page_get_match (NbReviewPage *self);

/* The step that is showing. It lasts until the next match is opened. */
const NbStep *nb_review_page_get_step (NbReviewPage *self);

/* Each game's packs of puzzles. Choosing one activates "play.pack" with its game and grade. */
#define NB_TYPE_PACKS_PAGE (nb_packs_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPacksPage, nb_packs_page, NB, PACKS_PAGE, NbView)

void nb_packs_page_show (NbPacksPage *self, NbPlay *play);

#define NB_TYPE_PUZZLE_PAGE (nb_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB, PUZZLE_PAGE, NbStage)

void nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, NbPuzzleSource source);

/* Asks for a winning move at @step, which must last, of a finished @match. */
void nb_puzzle_page_retry (NbPuzzlePage *self, NbPlay *play, NbMatch *match, const NbStep *step);

gboolean nb_puzzle_page_is_retry (NbPuzzlePage *self);
NbPuzzleKind nb_puzzle_page_get_kind (NbPuzzlePage *self);
