#pragma once

/* What a pupil tried at one step, so that a teacher can see the thinking. A list of tries is a
 * GVariant, or NULL for none. It never changes, and costs nothing to open until it is read. */

#include <glib.h>

#define NB_TRIES_TYPE "a(xssbsss)"

/* The kind and the slot of what a pupil writes under "Why?". */
#define NB_TRY_WHY "why"

/* Past this many, the first and the latest are kept, and that one. */
#define NB_MOST_TRIES 200

/* No text is NULL. What the last three hold depends on the kind. */
typedef struct
{
  gint64 time;      /* In microseconds since 1970. */
  const char *slot; /* A later try in the same slot replaces it, as when a game goes on. */
  const char *kind;
  gboolean is_wrong;
  const char *position;
  const char *moves;
  const char *answer;
} NbTry;

guint nb_tries_count (GVariant *tries);

/* They are in order of time. The text is borrowed from @tries. */
NbTry nb_tries_get (GVariant *tries, guint index);

/* These replace *@tries. The second returns whether that changed anything. A NULL text in @try is
 * empty, and a NULL slot is one of its own. */
void nb_tries_add (GVariant **tries, NbTry try);
gboolean nb_tries_merge (GVariant **tries, GVariant *more);
