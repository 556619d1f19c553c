#pragma once

#include <adwaita.h>

/* The rules of each game, and the terms that the app uses. */
#define NB_TYPE_HELP (nb_help_get_type ())
G_DECLARE_FINAL_TYPE (NbHelp, nb_help, NB, HELP, AdwWindow)

/* Without @theory it leaves out the terms that give the secret of Nim away. */
GtkWindow *nb_help_new (GtkWindow *parent, gboolean theory);
