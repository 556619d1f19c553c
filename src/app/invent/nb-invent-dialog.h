#pragma once

#include "core/nb-position.h"
#include "solver/nb-worker.h"

#include <adwaita.h>

/* Invent a Game. It closes after any of its signals.
 *
 * "explore" (NbPosition *): the game is wanted on Explore's table.
 * "keep" (NbPosition *): it has a name, and is to be kept.
 * "answer" (NbPosition *): it is to go in a pupil's answer. */
#define NB_TYPE_INVENT_DIALOG (nb_invent_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbInventDialog, nb_invent_dialog, NB, INVENT_DIALOG, AdwWindow)

/* With a NULL @text it starts from a simple game. */
NbInventDialog *
nb_invent_dialog_new (GtkWindow *parent, NbWorker *worker, const char *name, const char *text);

/* Makes "answer" its only signal. */
void nb_invent_dialog_ask_for_answer (NbInventDialog *self);

/* Without the spaces around it. */
char *nb_invent_dialog_dup_name (NbInventDialog *self);
