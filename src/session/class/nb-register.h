#pragma once

/* The teacher's reading of every pupil's files. It also keeps a sealed copy of each pupil's work on
 * the teacher's computer, so that what the teacher has once seen cannot be lost from the folder.
 * Only one thread at a time may use it, and that should not be the main one. */

#include "session/class/nb-card.h"
#include "session/class/nb-courier.h"

/* One pupil. It does not change. */
typedef struct
{
  NbCard *card; /* Open. */
  NbPupil *pupil;
  char *problem; /* Why some of the work may be missing, or NULL. */
} NbResultRow;

/* Takes over the members. */
NbResultRow *nb_result_row_new (NbResultRow row);
NbResultRow *nb_result_row_ref (NbResultRow *self);
void nb_result_row_unref (NbResultRow *self);

/* A new array of @rows in order of name, as @charter names, merges and removes them. The name
 * in each NbPupil is the one to show: a later namesake has a number after it. */
GPtrArray *nb_result_rows_arrange (const GPtrArray *rows, const NbCharter *charter);

/* The NbPupil of each row, borrowed. */
GPtrArray *nb_result_rows_list_pupils (const GPtrArray *rows);

/* The first row whose card has that id, or NULL. @rows may be NULL. */
NbResultRow *nb_result_rows_find (const GPtrArray *rows, const char *id);

typedef struct _NbRegister NbRegister;

NbRegister *nb_register_new (const NbKey *secret);
NbRegister *nb_register_ref (NbRegister *self);
void nb_register_unref (NbRegister *self);

typedef struct
{
  GPtrArray *rows; /* Of NbResultRow, one for each card. NULL if they are as they were. */
  GPtrArray *lost; /* Those of them that have more than the folder has. */
  guint n_unknown; /* Pupils who have files, but no card that opens. */
} NbReading;

NbReading nb_register_read (NbRegister *self, const NbVisit *visit);
void nb_reading_clear (NbReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbResultRow, nb_result_row_unref)
