#pragma once

/* A try as it is shown to a teacher: in translated plain text, and as scenes to step through. */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-grid-range.h"
#include "session/learn/nb-tries.h"
#include "study/nb-sweep.h"

/* In the order in which a class's answers are listed. */
typedef enum
{
  NB_GRADE_WRONG,
  NB_GRADE_RIGHT,
  NB_GRADE_UNFINISHED,
  NB_GRADE_WHY, /* Words, which only the teacher can judge. */
  NB_N_GRADES,
} NbGrade;

typedef enum
{
  NB_SCENE_POSITION,
  NB_SCENE_AFTER_MOVE, /* The move was made in @before. */
  NB_SCENE_RIGHT_MOVE, /* In these two it is about to be made. */
  NB_SCENE_WRONG_MOVE,
  NB_SCENE_GRID,
  NB_SCENE_WORDS, /* Only the caption. */
} NbSceneKind;

typedef struct
{
  NbSceneKind kind;
  char *caption;
  NbPosition *position; /* NULL for a grid, and for words. */
  NbPosition *before;
  NbMove move;
} NbScene;

typedef struct
{
  NbGrade grade;
  char *key; /* Equal answers have the same. Games are equal if they first slip in the same way. */
  char *title;
  char *subject;    /* What it is about, or NULL. */
  char *story;      /* What may differ between equal answers, or NULL. */
  GArray *scenes;   /* Of NbScene, and never empty. */
  guint main_scene; /* The one that tells the most. */

  NbSweep *grid; /* Or NULL. An empty cell's outcome is unknown. */
  guint8 missed[NB_MOST_CELLS];
  gboolean has_nimbers;
} NbAnswer;

/* @try is untrusted. Returns NULL if it makes no sense, or is of a later release, or is a "why"
 * with no words. @exercise only lends the words of its rules, so it may have changed since. */
NbAnswer *nb_answer_read (NbTry try, NbExercise exercise);
NbAnswer *nb_answer_ref (NbAnswer *self);
void nb_answer_unref (NbAnswer *self);

static inline const NbScene *
nb_answer_get_scene (const NbAnswer *self, guint index)
{
  return &g_array_index (self->scenes, NbScene, index);
}

/* The move of a scene of that @kind. Of any other scene, a move in NB_ALL_TERMS. */
static inline NbMove
nb_scene_get_mark (const NbScene *self, NbSceneKind kind)
{
  return self->kind == kind ? self->move : (NbMove){ NB_ALL_TERMS };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbAnswer, nb_answer_unref)
