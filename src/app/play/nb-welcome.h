#pragma once

/* What a first launch shows: a tiny game, and the ways on from it. */

#include "app/stage/nb-stage.h"

#define NB_TYPE_WELCOME (nb_welcome_get_type ())
G_DECLARE_FINAL_TYPE (NbWelcome, nb_welcome, NB, WELCOME, NbStage)

GtkWidget *nb_welcome_new (NbWorker *worker);
