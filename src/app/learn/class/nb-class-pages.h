#pragma once

/* A class in the window. */

#include "app/stage/nb-view.h"
#include "session/learn/nb-classroom.h"

/* Where a pupil picks or types a name, and gives or gets a code. It emits "done" once a pupil is
 * signed in and ready to work. */
#define NB_TYPE_SIGN_IN_PAGE (nb_sign_in_page_get_type ())
G_DECLARE_FINAL_TYPE (NbSignInPage, nb_sign_in_page, NB, SIGN_IN_PAGE, NbView)

void nb_sign_in_page_attach (NbSignInPage *self, NbClassroom *classroom);

/* All that a teacher sees of a class. It follows the folder for as long as it shows. */
#define NB_TYPE_CLASS_VIEW (nb_class_view_get_type ())
G_DECLARE_FINAL_TYPE (NbClassView, nb_class_view, NB, CLASS_VIEW, NbView)

NbClassView *nb_class_view_new (NbClassroom *classroom, GSettings *settings);

/* Starts from the choice of a folder. */
void nb_class_view_new_class (NbClassView *self);

/* The one that the key "class-folder" names, if any. */
void nb_class_view_open_last_class (NbClassView *self);
