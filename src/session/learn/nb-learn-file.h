#pragma once

/* What Learn keeps between runs: a file for each pupil and each set, and one that says who was
 * there last. docs/files.md describes them. Only this module knows their older forms. */

#include "storage/nb-autosave.h"

#define NB_PUPILS_FOLDER "pupils"
#define NB_SETS_FOLDER "sets"
#define NB_COLLECTED_SET NB_SETS_FOLDER "/collected.xml"

/* Returns the name of whoever was there last, or "", and the folder of the class that this computer
 * is in, or NULL. It also saves all that is in an older form in the present one, so call it before
 * loading pupils and sets. */
char *nb_learn_file_open (NbAutosave *autosave, char **class_folder);
void nb_learn_file_keep (NbAutosave *autosave, const char *pupil, const char *class_folder);

/* The name under which the autosave keeps the work of @pupil. */
char *nb_learn_file_name_pupil (const char *pupil);

extern const NbFileFormat nb_learn_file_format;

/* A list of positions in JSON, as an NbChapter. It is only read: saving it removes the file. */
extern const NbFileFormat nb_json_set_format;
