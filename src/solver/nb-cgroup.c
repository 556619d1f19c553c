#include "solver/nb-cgroup.h"

#include "core/nb-base.h"

/* Inside a container the group's own folder may be missing, and the limit is then at the top. */
static guint64
read_limit (const char *mount, const char *group, const char *name)
{
  g_autofree char *path = g_build_filename (mount, group, name, NULL);
  g_autofree char *parent = g_path_get_dirname (group);
  g_autofree char *text = NULL;
  guint64 above = g_str_equal (parent, group) ? G_MAXUINT64 : read_limit (mount, parent, name);
  guint64 limit;

  return g_file_get_contents (path, &text, NULL, NULL) && nb_parse_count (text, &limit)
             ? MIN (limit, above)
             : above;
}

/* A line is "0::/group" in version 2, and "4:memory:/group" in version 1. */
static guint64
read_limit_for_line (const char *root, const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, ":", 3);
  g_autofree char *mount = NULL;

  if (g_strv_length (fields) < 3 || (*fields[1] != '\0' && strstr (fields[1], "memory") == NULL))
    return G_MAXUINT64;
  mount = g_build_filename (root, "sys/fs/cgroup", fields[1], NULL);
  return read_limit (mount, fields[2], *fields[1] == '\0' ? "memory.max" : "memory.limit_in_bytes");
}

guint64
nb_cgroup_read_memory_limit (const char *root)
{
  g_autofree char *path = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint64 least = G_MAXUINT64;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return least;
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      guint64 limit = read_limit_for_line (root, lines[i]);

      least = MIN (least, limit);
    }
  return least;
}
