#pragma once

/* All that the teacher has decided about a class. Only the teacher's secret key can write its file.
 *
 * It is a table of texts, each with the time when it was set. So the files of the teacher's several
 * computers merge in any order. */

#include "session/learn/nb-chapter.h"
#include "storage/nb-seal.h"

#define NB_CHARTER_SUFFIX ".nimbers-class"

/* Each file is named by this many random digits, so that it has one writer. */
#define NB_WRITER_LENGTH 12

/* The keys of the table. Those that end in a slash go on with an id. */
#define NB_CHARTER_NAME "name"
#define NB_CHARTER_ADDRESS "address"   /* To which cards are sealed. */
#define NB_CHARTER_PASSWORD "password" /* A salt, a space, and the sealed secret key. */
#define NB_CHARTER_PLAN "plan"
#define NB_CHARTER_SET "set/" /* Its XML. */
#define NB_CHARTER_PUPIL_NAME "name/"
#define NB_CHARTER_REMOVED "removed/"
#define NB_CHARTER_SAME_AS "same/" /* The pupil that this one was merged into. */

/* It does not change once another thread can see it. */
typedef struct
{
  char *key; /* The public one, as text. It tells classes apart. */
  GHashTable *entries;
  gint64 time; /* Of the latest entry. */
  char *text;  /* Of the latest file that it was read from, or NULL. */
} NbCharter;

NbCharter *nb_charter_new (const NbKey *secret);
gboolean nb_charter_has_secret (const NbCharter *self, const NbKey *secret);
NbCharter *nb_charter_copy (const NbCharter *self);
NbCharter *nb_charter_ref (NbCharter *self);
void nb_charter_unref (NbCharter *self);

/* Fails with NB_ERROR_DAMAGED or NB_ERROR_NEWER. */
NbCharter *nb_charter_parse (const char *text, GError **error);
char *nb_charter_print (const NbCharter *self, const NbKey *secret);

/* @id may be NULL. What is not set, or is set to "", is NULL. So is all of a NULL charter. */
const char *nb_charter_get (const NbCharter *self, const char *key, const char *id);
void nb_charter_set (NbCharter *self, const char *key, const char *id, const char *value);

/* Returns whether @other had anything newer. */
gboolean nb_charter_merge (NbCharter *self, const NbCharter *other);

/* The id of the pupil that @id was merged into, or else @id. */
const char *nb_charter_find_pupil (const NbCharter *self, const char *id);
gboolean nb_charter_has_removed (const NbCharter *self, const char *id);

/* A chapter or set that pupils see. */
typedef struct
{
  NbChapter *chapter;
  gboolean shows_answers;
} NbAssignment;

/* An array of NbAssignment, which owns its chapters. */
GArray *nb_plan_new (void);
GArray *nb_plan_copy (const GArray *plan);
void nb_plan_add (GArray *plan, NbChapter *chapter, gboolean shows_answers);

/* A new array of references. */
GPtrArray *nb_plan_list_chapters (const GArray *plan);

/* Finds a chapter by its id, so also another version of it. Returns NULL if it is not there. */
const NbAssignment *nb_plan_find (const GArray *plan, const NbChapter *chapter);

/* Swaps in the chapters of @earlier that have not changed, so that they stay the same objects. */
void nb_plan_reuse (GArray *plan, const GArray *earlier);

/* It parses the sets, so keep it off the main thread. Until there is a plan it has every chapter.
 */
GArray *nb_charter_read_plan (const NbCharter *self);
void nb_charter_set_plan (NbCharter *self, const GArray *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbCharter, nb_charter_unref)
