#pragma once

#include "core/nb-position.h"
#include "solver/nb-worker.h"

#include <adwaita.h>

/* Invent a Game. It closes after either signal.
 *
 * "explore" (NbPosition *): the game is wanted on Explore's table.
 * "keep" (NbPosition *): it has a name, and is to be kept. */
#define NB_TYPE_INVENT_DIALOG (nb_invent_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbInventDialog, nb_invent_dialog, NB, INVENT_DIALOG, AdwWindow)

/* With a NULL @text it starts from a simple game. */
NbInventDialog *
nb_invent_dialog_new (GtkWindow *parent, NbWorker *worker, const char *name, const char *text);

/* Without the spaces around it. */
char *nb_invent_dialog_dup_name (NbInventDialog *self);
