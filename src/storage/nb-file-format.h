#pragma once

#include "storage/nb-json.h"

/* A kind of file: one JSON object that names its "format" and "version". Any thread may use it. */
typedef struct
{
  const char *id;
  guint version;

  /* Returns the whole value, or NULL. @error is never NULL, as the getters of nb-json.h ask. */
  gpointer (*read) (JsonObject *object, GError **error);
  /* Adds the members that follow those two. */
  void (*write) (gconstpointer value, JsonBuilder *json);
  GDestroyNotify free;
  /* Optional: makes in the value @into the changes that lead from @base to @changed. With a NULL
   * @base, it adds all that @changed holds. The autosave uses it when another copy of the app has
   * written the file too. */
  void (*merge) (gpointer into, gconstpointer base, gconstpointer changed);
  /* Optional: the names of all members, at any depth, and then NULL. Others are omissions. */
  const char *const *fields;

  /* In place of read() and write(), for a format that is not JSON. A value that prints as NULL is
   * kept by having no file. */
  gpointer (*parse) (GBytes *bytes, NbOmissions *omissions, GError **error);
  char *(*print) (gconstpointer value);
} NbFileFormat;

/* These fail with NB_ERROR_DAMAGED or NB_ERROR_NEWER, or as reading the file does. @bytes are
 * from nb_file_read(), and @omissions may be NULL. */
gpointer nb_file_format_read (const NbFileFormat *self,
                              GBytes *bytes,
                              NbOmissions *omissions,
                              GError **error);
gpointer nb_file_format_parse (const NbFileFormat *self, const char *text, GError **error);
gpointer nb_file_format_load (const NbFileFormat *self, const char *path, GError **error);

/* Fails as nb_file_write() does, or with NB_ERROR_LIMIT if it could not be opened again. */
gboolean nb_file_write_printed (const char *path, const char *text, GError **error);

char *nb_file_format_print (const NbFileFormat *self, gconstpointer value);
gboolean nb_file_format_save (const NbFileFormat *self,
                              gconstpointer value,
                              const char *path,
                              GError **error);
