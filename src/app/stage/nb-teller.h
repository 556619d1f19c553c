#pragma once

/* Tells a reason on a table of its own, a sentence at a time, and then lets the person try to beat
 * it. It covers the view that it was opened from. */

#include "app/stage/nb-stage.h"

#define NB_TYPE_TELLER (nb_teller_get_type ())
G_DECLARE_FINAL_TYPE (NbTeller, nb_teller, NB, TELLER, NbStage)

/* It closes when @board, which is in that view, shows another position. */
NbTeller *nb_teller_open (NbBoard *board, NbWorker *worker, NbReason *reason, NbReasons reasons);

/* Skips the sentences. */
void nb_teller_convince (NbTeller *self);
