#pragma once

#include <adwaita.h>

typedef struct
{
  const char *title;
  const char *name;   /* To save under, with its extension; NULL to open a file. */
  const char *folder; /* Where to start, or NULL. */
  gboolean wants_folder;
  const char *const *other_extensions; /* That a name to save under may have too, or NULL. */
} NbFileRequest;

extern const char *const nb_picture_extensions[];

/* Asks for a local file, and calls @chosen unless that is cancelled or @owner is gone by then. A
 * name to save under that has none of the extensions gets that of the suggested one. */
void nb_choose_file (gpointer owner,
                     NbFileRequest request,
                     void (*chosen) (gpointer owner, const char *path));

/* Tell, in a toast, how opening or saving a file went. @error is NULL after success. */
void nb_report_open_failure (gpointer widget, const char *path, const GError *error);
void nb_report_saving (gpointer widget, const char *path, const GError *error);
