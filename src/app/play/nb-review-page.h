#pragma once

#include "app/stage/nb-stage.h"
#include "session/play/nb-play.h"

/* Walks through a finished match, and shows who was winning. */
#define NB_TYPE_REVIEW_PAGE (nb_review_page_get_type ())
G_DECLARE_FINAL_TYPE (NbReviewPage, nb_review_page, NB, REVIEW_PAGE, NbStage)

void nb_review_page_open (NbReviewPage *self, NbMatch *match, NbWorker *worker);
NbMatch *nb_review_page_get_match (NbReviewPage *self);

/* The step that is showing. It lasts until the next match is opened. */
const NbStep *nb_review_page_get_step (NbReviewPage *self);
