#pragma once

/* Classes for tests. A computer is a workspace in a folder of the test, known by a name. */

#include "session/nb-workspace.h"
#include "support/nb-test.h"

#define NB_TEST_PASSWORD "correct horse"

char *nb_test_make_class_folder (const char *name);
NbWorkspace *nb_test_start_computer (const char *name);

static inline NbMembership *
nb_test_get_class (NbWorkspace *computer)
{
  return nb_classroom_get_class (nb_workspace_get_classroom (computer));
}

static inline NbLogbook *
nb_test_get_logbook (NbWorkspace *computer)
{
  return nb_classroom_get_logbook (nb_workspace_get_classroom (computer));
}

/* It is watched, and has looked at the folder. */
NbClassDesk *nb_test_get_desk (NbWorkspace *computer, const char *folder);

/* The same, open: it sets the class up or unlocks it, and waits for the rows. */
NbClassDesk *nb_test_open_desk (NbWorkspace *computer, const char *folder);

/* These join the class, and wait. The first returns the new pupil's code, and the second whether
 * that code lets in the first pupil of that name. */
char *nb_test_enrol (NbWorkspace *computer, const char *folder, const char *name);
gboolean
nb_test_sign_in (NbWorkspace *computer, const char *folder, const char *name, const char *code);

/* Writes a pupil's files straight into the folder of a class, without the slow making of a code. */
void nb_test_put_pupil (const char *folder, const NbPupil *pupil);

/* The first row of that name, or NULL. */
const NbResultRow *nb_test_find_row (NbClassDesk *desk, const char *name);
