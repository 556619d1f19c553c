#pragma once

#include "storage/nb-file-format.h"

/* The folder in which the app keeps a person's work by itself. Writing happens on a thread, within
 * half a second, and at the latest when the autosave is finalized. It emits "problem" when
 * nb_autosave_take_problem() has something to tell. */
#define NB_TYPE_AUTOSAVE (nb_autosave_get_type ())
G_DECLARE_FINAL_TYPE (NbAutosave, nb_autosave, NB, AUTOSAVE, GObject)

NbAutosave *nb_autosave_new (const char *folder);
char *nb_autosave_get_path (NbAutosave *self, const char *name);

/* Returns NULL if there is no such file. One that cannot be read is a problem, and is moved aside.
 */
gpointer nb_autosave_load (NbAutosave *self, const NbFileFormat *format, const char *name);

/* Takes over @value. @name may include a folder. */
void
nb_autosave_save (NbAutosave *self, const NbFileFormat *format, const char *name, gpointer value);

/* A message for the person, or NULL. */
char *nb_autosave_take_problem (NbAutosave *self);
