#pragma once

/* The record of one pupil's work, and its file. docs/files.md describes that. */

#include "session/learn/nb-tries.h"
#include "storage/nb-file-format.h"

/* What a pupil did at one step. */
typedef struct
{
  guint attempts, hints, answers;
  gboolean helped; /* By a hint or the answer, before it was done. */
  gint64 time;     /* Of the latest of these, in seconds since 1970. */
  GVariant *tries;
} NbWork;

typedef struct
{
  char *name;
  GHashTable *done;   /* A set of ids. */
  GHashTable *work;   /* NbWork by the id of a step. */
  char *last_step;    /* The id of the step that was opened last, or NULL. */
  gint64 last_time;   /* When that was, in microseconds. */
  char *class_folder; /* Where the work was done, if that was before classes had codes. Or NULL. */
} NbPupil;

typedef enum
{
  NB_RESULT_NOT_TRIED,
  NB_RESULT_STARTED,
  NB_RESULT_STUCK,
  NB_RESULT_HELPED,
  NB_RESULT_ALONE,
} NbResult;

extern const NbFileFormat nb_pupil_file_format;

NbPupil *nb_pupil_new (const char *name);
NbPupil *nb_pupil_copy (const NbPupil *self);
void nb_pupil_free (gpointer data);

NbWork *nb_pupil_get_work (NbPupil *self, const char *id);
NbResult nb_pupil_get_result (const NbPupil *self, const char *id);

/* Makes the changes that lead from the work of @base to that of @changed, and returns whether that
 * made a difference. With a NULL @base it only adds, and then the result is the same in whatever
 * order, and however often, records are merged. */
gboolean nb_pupil_merge (NbPupil *self, const NbPupil *base, const NbPupil *changed);

/* The record in a form that opens quickly, for a class's sealed files. */
#define NB_PUPIL_TYPE "(ssxasasa(uuuux)a" NB_TRIES_TYPE ")"
GVariant *nb_pupil_pack (const NbPupil *self);
NbPupil *nb_pupil_unpack (GVariant *packed);

/* @typed without stray spaces or control characters. */
char *nb_pupil_tidy_name (const char *typed);

/* What is the same in all ways of typing a name, whatever the capitals, accents, apostrophes
 * and spaces. */
char *nb_pupil_fold_name (const char *name);
gboolean nb_pupil_names_match (const char *a, const char *b);

/* As people sort them: "Pupil 2" before "Pupil 10". */
int nb_pupil_compare_names (const char *a, const char *b);

/* The name of that pupil's file, without a folder. Any name makes a valid one. */
char *nb_pupil_name_file (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbPupil, nb_pupil_free)
