#pragma once

/* A classroom in the test's folder, with a solver. */

#include "session/learn/nb-task.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

typedef struct
{
  NbWorker *worker;
  NbAutosave *autosave;
  NbClassroom *classroom;
} School;

static inline School
open_school (void)
{
  School school = { nb_worker_new (256 * NB_MIB), nb_autosave_new (nb_test_get_folder ()) };

  school.classroom = nb_classroom_new (school.autosave);
  return school;
}

static inline void
close_school (School *school)
{
  g_assert_finalize_object (school->classroom);
  g_assert_finalize_object (school->autosave);
  nb_worker_free (school->worker);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (School, close_school)
