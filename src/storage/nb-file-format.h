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
} NbFileFormat;

/* These fail with NB_ERROR_DAMAGED or NB_ERROR_NEWER, or as reading the file does. */
gpointer nb_file_format_parse (const NbFileFormat *self, const char *text, GError **error);
gpointer nb_file_format_load (const NbFileFormat *self, const char *path, GError **error);

char *nb_file_format_print (const NbFileFormat *self, gconstpointer value);
gboolean nb_file_format_save (const NbFileFormat *self,
                              gconstpointer value,
                              const char *path,
                              GError **error);
