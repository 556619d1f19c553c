#pragma once

#include "app/stage/nb-view.h"
#include "session/learn/nb-classroom.h"

/* The chapters and challenge sets, with a pupil's progress through them. */
#define NB_TYPE_CONTENTS_PAGE (nb_contents_page_get_type ())
G_DECLARE_FINAL_TYPE (NbContentsPage, nb_contents_page, NB, CONTENTS_PAGE, NbView)

void nb_contents_page_set_classroom (NbContentsPage *self, NbClassroom *classroom);
