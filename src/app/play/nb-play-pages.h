#pragma once

/* The pages of the Play view. */

#include "app/play/nb-match-stage.h"
#include "app/stage/nb-stage.h"
#include "app/stage/nb-view.h"
#include "session/nb-workspace.h"
#include "session/play/nb-demo.h"
#include "session/play/nb-play.h"
#include "session/play/nb-puzzle-source.h"

/* What Play opens on: the Journey, the games, the puzzles and the trophies. */
#define NB_TYPE_PLAY_HOME (nb_play_home_get_type ())
G_DECLARE_FINAL_TYPE (NbPlayHome, nb_play_home, NB, PLAY_HOME, NbView)

/* One of the games is the position in Explore. */
void nb_play_home_attach (NbPlayHome *self, NbWorkspace *workspace, GSettings *settings);

/* Turns to where the latest match is listed. */
void nb_play_home_show_match (NbPlayHome *self);
void nb_play_home_show_game (NbPlayHome *self, const char *id);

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

/* The puzzles of one game. Choosing one activates "play.puzzle" with its game, grade and index. */
#define NB_TYPE_PACK_PAGE (nb_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPackPage, nb_pack_page, NB, PACK_PAGE, NbView)

void nb_pack_page_show (NbPackPage *self, NbPlay *play, NbPreset *preset);

#define NB_TYPE_PUZZLE_PAGE (nb_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzlePage, nb_puzzle_page, NB, PUZZLE_PAGE, NbMatchStage)

void nb_puzzle_page_open (NbPuzzlePage *self, NbPlay *play, NbPuzzleSource source);

/* For another try at a position of a finished match. */
void nb_puzzle_page_retry (NbPuzzlePage *self, NbPlay *play, NbPosition *position);

/* NULL for such a try. */
const NbPuzzleSource *nb_puzzle_page_get_source (NbPuzzlePage *self);
