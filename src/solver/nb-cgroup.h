#pragma once

#include <glib.h>

/* The least memory limit of this process's control groups and their parents, as a container or
 * systemd sets it, or G_MAXUINT64. It looks for /proc and /sys under @root. */
guint64 nb_cgroup_read_memory_limit (const char *root);
