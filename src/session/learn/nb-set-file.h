#pragma once

#include "session/learn/nb-chapter.h"
#include "storage/nb-file-format.h"

/* A teacher's set as a file, in the format of the built-in chapters. docs/set-format.md has it. */

#define NB_SET_EXTENSION ".xml"
#define NB_MAX_OWN_STEPS 500

/* Its values are NbChapter. One without steps is kept by having no file. */
extern const NbFileFormat nb_chapter_file_format;

/* The same in the data folder, where a set may also be a list of any length. */
extern const NbFileFormat nb_kept_set_format;

/* Rewrites what was read from a file of an earlier version. */
void nb_chapter_data_upgrade (NbElement *chapter);

/* A tree to edit: a "chapter" with the steps of @self, or with NULL an empty one. */
NbElement *nb_chapter_copy_data (const NbChapter *self);
NbElement *nb_step_data_new (const char *kind, const NbPosition *position);
void nb_element_give_new_id (NbElement *element);

/* Writes a set as such a file, or by the extension ".txt" its positions as a list. */
gboolean nb_set_write (NbChapter *set, const char *path, GError **error);
