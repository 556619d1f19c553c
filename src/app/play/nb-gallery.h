#pragma once

#include "app/stage/nb-view.h"
#include "session/explore/nb-exploration.h"
#include "session/play/nb-play.h"

/* The games on offer, and the options that they start with. */
#define NB_TYPE_GALLERY (nb_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NbGallery, nb_gallery, NB, GALLERY, NbView)

/* One of the games is the position of @exploration. */
void
nb_gallery_attach (NbGallery *self, NbPlay *play, NbExploration *exploration, GSettings *settings);
