#pragma once

#include "app/stage/nb-view.h"

/* What each pupil of a class has done. It follows the folder for as long as it shows. */
#define NB_TYPE_RESULTS_PAGE (nb_results_page_get_type ())
G_DECLARE_FINAL_TYPE (NbResultsPage, nb_results_page, NB, RESULTS_PAGE, NbView)

/* The folder is kept in the key "class-folder". */
void nb_results_page_attach (NbResultsPage *self, GSettings *settings);
