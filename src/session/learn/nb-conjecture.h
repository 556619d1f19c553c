#pragma once

#include "core/nb-position.h"

/* A pupil's own rule, built from parts: "It is P exactly when their total is even, and …". */

typedef enum
{
  NB_SUBJECT_HEAPS, /* Each of them. */
  NB_SUBJECT_FIRST,
  NB_SUBJECT_LAST,
  NB_SUBJECT_TOTAL,
  NB_SUBJECT_DIFFERENCE,
} NbSubject;

typedef enum
{
  NB_TEST_EVEN,
  NB_TEST_ODD,
  NB_TEST_SAME, /* As every other heap. */
  NB_TEST_EQUALS,
  NB_TEST_MULTIPLE,
  NB_TEST_ONE_MORE, /* Than a multiple. */
} NbTest;

typedef struct
{
  NbSubject subject;
  NbTest test;
  guint number;
} NbClause;

typedef enum
{
  NB_JOINT_NONE,
  NB_JOINT_AND,
  NB_JOINT_OR,
} NbJoint;

typedef struct
{
  NbClause first, second;
  NbJoint joint;
} NbConjecture;

/* Whether it calls @position P. */
gboolean nb_conjecture_holds_for (const NbConjecture *self, const NbPosition *position);
