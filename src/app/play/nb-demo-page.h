#pragma once

/* Teaches the rule of the latest match, and then activates "play.resume". */

#include "app/stage/nb-stage.h"
#include "session/play/nb-demo.h"

#define NB_TYPE_DEMO_PAGE (nb_demo_page_get_type ())
G_DECLARE_FINAL_TYPE (NbDemoPage, nb_demo_page, NB, DEMO_PAGE, NbStage)

void nb_demo_page_open (NbDemoPage *self, const NbElement *script);
