#pragma once

#include "storage/nb-data-folder.h"
#include "storage/nb-file-format.h"

/* The folder in which the app keeps a person's work by itself. Writing happens on a thread, within
 * half a second, and is tried again until it works. It emits "problem" when it has a notice, or its
 * failure has changed.
 *
 * Several copies of the app may use one folder. A name that ends in ".json", or has a folder, is
 * shared between them. Their changes are merged if the format can do that. Any other name is on
 * this copy's own desk.
 *
 * Listing and loading see what has been saved, even if it could not be written yet. */
#define NB_TYPE_AUTOSAVE (nb_autosave_get_type ())
G_DECLARE_FINAL_TYPE (NbAutosave, nb_autosave, NB, AUTOSAVE, GObject)

NbAutosave *nb_autosave_new (const char *folder);

char *nb_autosave_get_path (NbAutosave *self, const char *name);

/* The names of the files in @folder that end in @suffix, with that folder before each. */
GStrv nb_autosave_list (NbAutosave *self, const char *folder, const char *suffix);

/* Returns NULL if there is no such file. One that cannot be read is moved aside, with a notice. */
gpointer nb_autosave_load (NbAutosave *self, const NbFileFormat *format, const char *name);

/* Takes over @value. @name may include a folder. */
void
nb_autosave_save (NbAutosave *self, const NbFileFormat *format, const char *name, gpointer value);

/* Like nb_autosave_save (), for work that used to be in the file @source. That file is not
 * overwritten until @value is written, so a failure cannot lose the work. */
void nb_autosave_move_out (NbAutosave *self,
                           const NbFileFormat *format,
                           const char *name,
                           gpointer value,
                           const char *source);

/* Writes all that is waiting, and returns whether that worked. */
gboolean nb_autosave_flush (NbAutosave *self);

/* Writes what is still waiting into @folder instead, and then forgets it. */
gboolean nb_autosave_rescue (NbAutosave *self, const char *folder, GError **error);

/* Why work is not being kept just now, or NULL. */
const char *nb_autosave_get_failure (NbAutosave *self);

/* Something that the person should be told once, or NULL. */
char *nb_autosave_take_notice (NbAutosave *self);
