#pragma once

#include "app/nb-view.h"

/* The chapters and challenge sets, with a pupil's progress through them. */
#define NB_TYPE_CONTENTS_PAGE (nb_contents_page_get_type ())
G_DECLARE_FINAL_TYPE (NbContentsPage, nb_contents_page, NB, CONTENTS_PAGE, NbView)
