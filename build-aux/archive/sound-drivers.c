/* libcanberra, which GSound plays through, opens its drivers by a fixed path in the system. The
 * archive's launcher loads this file first, so that they are looked for like any library. */

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* These are libltdl's. Nothing else in the archive uses it. */
void *lt_dlopen (const char *name);
void *lt_dlopenext (const char *path);

void *
lt_dlopenext (const char *path)
{
  const char *slash = strrchr (path, '/');
  char name[NAME_MAX + 1];
  int length = snprintf (name, sizeof name, "%s.so", slash != NULL ? slash + 1 : path);

  return length > 0 && length <= NAME_MAX ? lt_dlopen (name) : NULL;
}
