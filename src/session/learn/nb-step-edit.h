#pragma once

/* Changes to the data of one step. None of them checks that it can still be asked. */

#include "session/learn/nb-chapter.h"

/* One of the positions that a step has. */
typedef enum
{
  NB_PICTURE_CASE,
  NB_PICTURE_TARGET,
  NB_PICTURE_GRID,
  NB_PICTURE_SEARCH,
  NB_PICTURE_REASON,
} NbPictureKind;

typedef struct
{
  NbPictureKind kind;
  guint index; /* Of the case or the reason. */
} NbStepPicture;

/* The element that holds that picture, or NULL if the step has no such thing. */
NbElement *nb_step_find_holder (const NbElement *step, NbStepPicture picture);

/* The one that a teacher chooses first. Of a grid, that is the last cell. */
NbStepPicture nb_step_get_main_picture (const NbElement *step);

/* Its notation, which may have dials. NULL for a reason without a position of its own. */
const char *nb_step_get_pattern (const NbElement *step, NbStepPicture picture);
void nb_step_set_pattern (NbElement *step, NbStepPicture picture, const char *pattern);

/* The same, but a case that has dials keeps them. */
void nb_step_set_position (NbElement *step, NbStepPicture picture, const NbPosition *position);

/* Drops what the new kind has no use for, and fills in what it needs. With @from_scratch the step
 * also takes the usual position of that kind. */
void nb_step_set_kind (NbElement *step, const char *kind, gboolean from_scratch);

gboolean nb_step_has_dials (const NbElement *step);

/* Turns the sizes of the case @index into dials, or all dials back into sizes. */
void nb_step_set_dials (NbElement *step, guint index, gboolean wanted);

/* A new target starts as the first case, for a move to be played in it. */
void nb_step_set_target (NbElement *step, gboolean wanted);

/* Adds a copy of the case @index after the last. */
void nb_step_add_case (NbElement *step, guint index);
void nb_step_remove_case (NbElement *step, guint index);

/* Returns the new one, which is empty and has that index. */
NbElement *nb_step_insert_reason (NbElement *step, guint index);

void nb_step_add_rule (NbElement *step, const char *claim, const char *words);
void nb_step_remove_child (NbElement *step, const char *name, guint index);
void nb_element_set_mark (NbElement *self, const char *mark, gboolean shown);

/* Whether an answer to one is an answer to the other. */
gboolean nb_steps_ask_the_same (const NbElement *a, const NbElement *b);
