#pragma once

/* Carries one computer's files to a class folder, and news back.
 *
 * Each file has one writer. It is first kept in the outbox, a folder of the autosave. The courier
 * visits the class folder again and again, on a thread, since a network share tells nobody of
 * changes and may go away. It hands in each file whose copy there is missing or differs.
 *
 * It remembers the first class that it finds, and hands in to no other. */

#include "session/class/nb-visit.h"
#include "storage/nb-autosave.h"

/* What else the owner wants of each visit. */
typedef struct
{
  gpointer (*prepare) (gpointer owner);
  void (*look) (const NbVisit *visit, gpointer errand); /* On the thread. */
  /* @has_news says that the state, the charter or a problem has changed. */
  void (*report) (gpointer owner, gpointer errand, gboolean has_news);
  GDestroyNotify free_errand;
  gboolean is_for_teacher; /* Then it also hands in to a folder that has lost its class. */
} NbCourierKind;

typedef struct _NbCourier NbCourier;

/* @outbox is a name in the autosave. */
NbCourier *nb_courier_new (const NbCourierKind *kind,
                           gpointer owner,
                           NbAutosave *autosave,
                           const char *outbox,
                           const char *folder);

/* It hands in what is waiting, unless the folder keeps it for more than two seconds. */
void nb_courier_free (NbCourier *self);

/* The latest visit, with what has been put or published since. */
const NbVisit *nb_courier_get_news (NbCourier *self);

/* Whether to visit every second, or only now and then. Hurrying starts a visit at once. */
void nb_courier_set_hurried (NbCourier *self, gboolean hurried);
void nb_courier_set_folder (NbCourier *self, const char *folder);

/* Keeps the class that was found in the outbox, for the next run. */
void nb_courier_remember_class (NbCourier *self);

/* Takes over @text. If it @replaces one of its own files, that goes from this computer at once. */
void nb_courier_put (NbCourier *self, const char *name, char *text, const char *replaces);

/* Takes over @charter and @plan, which the teacher has changed. */
void nb_courier_publish (NbCourier *self, NbCharter *charter, GArray *plan, const NbKey *secret);

/* Removes one of its own files here and in the folder, once all that is put has been handed in.
 * An absolute path names any file in the folder. */
void nb_courier_retire (NbCourier *self, const char *name);

/* Removes its own files that start with @prefix from this computer only. */
void nb_courier_clear (NbCourier *self, const char *prefix);

/* For the autosave: its values are texts, and an empty one is kept by having no file. */
extern const NbFileFormat nb_text_file_format;
