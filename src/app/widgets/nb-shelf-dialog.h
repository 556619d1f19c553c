#pragma once

/* Lists the games in a folder with their pictures, the latest first. */

#include "session/nb-shelf.h"

#include <adwaita.h>

#define NB_TYPE_SHELF_DIALOG (nb_shelf_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbShelfDialog, nb_shelf_dialog, NB, SHELF_DIALOG, AdwWindow)

typedef void (*NbShelfChoice) (gpointer owner, const NbShelvedGame *game);

typedef struct
{
  const char *title;
  const char *empty; /* What to say when there are none. */
  /* Each has a button on every game, unless it is NULL. */
  NbShelfChoice review, explore;
} NbShelfRequest;

void nb_shelf_dialog_show (gpointer owner, const char *folder, NbShelfRequest request);
