#pragma once

/* What a first launch shows: a tiny game, and the ways on from it. */

#include "app/play/nb-match-stage.h"

#define NB_TYPE_WELCOME (nb_welcome_get_type ())
G_DECLARE_FINAL_TYPE (NbWelcome, nb_welcome, NB, WELCOME, NbMatchStage)

GtkWidget *nb_welcome_new (NbWorker *worker);
