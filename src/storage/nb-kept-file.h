#pragma once

#include "storage/nb-file-format.h"

/* One file of the autosave, as this copy of the app knows it. For one thread at a time. */
typedef struct
{
  const NbFileFormat *format;
  char *path;
  GBytes *base;       /* If the format merges: what this copy last read or wrote, before merging. */
  gboolean is_unread; /* It could not be read, and is still in the way. */
} NbKeptFile;

/* Each moves a damaged file aside, and then sets *@notice for the person. A file that cannot be
 * reached for now stays, and is not written until it has been read. */
gpointer nb_kept_file_load (NbKeptFile *self, char **notice);
gboolean nb_kept_file_write (NbKeptFile *self, gconstpointer value, char **notice, GError **error);
