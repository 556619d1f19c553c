#pragma once

/* What a reader ignored in a file that opened all the same. */

#include "core/nb-base.h"

typedef struct
{
  guint64 line;
  char *sentence;
} NbOmission;

/* An array of NbOmission, in the order of the lines. */
typedef GArray NbOmissions;

NbOmissions *nb_omissions_new (void);

/* @self may be NULL, if nobody wants to know. The last one that fits says that there are more. */
void nb_omissions_add (NbOmissions *self, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean nb_omissions_are_full (const NbOmissions *self);

/* A few lines for the window about the file at @path, or NULL if nothing was ignored. */
char *nb_omissions_describe (const NbOmissions *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbOmissions, g_array_unref)
