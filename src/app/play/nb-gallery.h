#pragma once

#include "app/nb-view.h"
#include "session/play/nb-play.h"

/* The games on offer, and the options that they start with. */
#define NB_TYPE_GALLERY (nb_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NbGallery, nb_gallery, NB, GALLERY, NbView)
