#include "solver/nb-budget.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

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

static guint64 group_limit;

static void
read_group_limit (void)
{
  group_limit = nb_cgroup_read_memory_limit ("/");
}

static guint64
get_group_limit (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, read_group_limit);
  return group_limit;
}

guint64
nb_machine_memory (void)
{
  guint64 physical = (guint64) sysconf (_SC_PHYS_PAGES) * (guint64) sysconf (_SC_PAGESIZE);

  return MIN (physical, get_group_limit ());
}

guint64
nb_budget_get_default (void)
{
  return MIN (1024 * NB_MIB, nb_machine_memory () / 4);
}

gboolean
nb_machine_has_room (guint64 bytes)
{
  return bytes > 0 && bytes <= nb_machine_memory () / 3 * 2;
}

/* GLib aborts when an allocation fails, so the solver never takes the last of the address space.
 * A control group refuses nothing, and kills the process that passes its limit. */
static gboolean
system_has_room (const NbBudget *self, guint64 bytes)
{
  guint64 probe_size = bytes + 16 * NB_MIB;
  void *probe;

  if (probe_size > G_MAXSSIZE || self->used + bytes > get_group_limit () / 8 * 7)
    return FALSE;
  probe = mmap (NULL, probe_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return probe != MAP_FAILED && munmap (probe, probe_size) == 0;
}

char *
nb_format_memory (guint64 bytes)
{
  if (bytes >= 100000 * NB_MIB)
    return g_format_size_full (bytes, G_FORMAT_SIZE_IEC_UNITS);
  return g_strdup_printf (_ ("%" PRIu64 " MiB"), (bytes + NB_MIB - 1) / NB_MIB);
}

static gboolean
check_room (NbBudget *self, guint64 extra, NbEffort *effort, GError **error)
{
  g_autofree char *limit = NULL;

  if (self->used + extra <= self->limit)
    return TRUE;
  limit = nb_format_memory (self->limit);
  self->ran_out = TRUE;
  effort->needed = 4 * self->limit;
  return nb_fail (error, NB_ERROR_UNSOLVED,
                  _ ("Solving this needs more memory than the budget of %s."), limit);
}

static gboolean
fail_refused (NbBudget *self, guint64 extra, NbEffort *effort, GError **error)
{
  g_autofree char *wanted = nb_format_memory (self->used + extra);

  self->ran_out = TRUE;
  effort->needed = 0;
  return nb_fail (error, NB_ERROR_UNSOLVED,
                  _ ("Solving this needs at least %s of memory, and the system refused it."),
                  wanted);
}

gboolean
nb_budget_grow (NbBudget *self,
                gpointer *block,
                guint64 old_size,
                guint64 new_size,
                NbEffort *effort,
                GError **error)
{
  guint64 extra = new_size - old_size;
  gboolean passes_a_mib = self->used / NB_MIB != (self->used + extra) / NB_MIB;
  gpointer grown = NULL;

  if (!check_room (self, extra, effort, error))
    return FALSE;
  if (!passes_a_mib || system_has_room (self, extra))
    grown = g_try_realloc (*block, new_size);
  if (grown == NULL)
    return fail_refused (self, extra, effort, error);

  *block = grown;
  self->used += extra;
  return TRUE;
}

gboolean
nb_budget_reserve (
    NbBudget *self, NbBuffer *buffer, guint64 bytes, NbEffort *effort, GError **error)
{
  guint64 grown = bytes + (buffer->items != NULL ? bytes / 4 : 0) + 64;

  if (bytes <= buffer->bytes && buffer->items != NULL)
    return TRUE;
  if (!nb_budget_grow (self, &buffer->items, buffer->bytes, grown, effort, error))
    return FALSE;
  buffer->bytes = grown;
  return TRUE;
}

void
nb_budget_release (NbBudget *self, NbBuffer *buffer)
{
  nb_budget_free (self, buffer->items, buffer->bytes);
  *buffer = (NbBuffer){ 0 };
}

gpointer
nb_budget_alloc (NbBudget *self, gsize size)
{
  self->used += size;
  return g_malloc0 (size);
}

gpointer
nb_budget_map (NbBudget *self, guint64 size, NbEffort *effort, GError **error)
{
  gpointer block = MAP_FAILED;

  if (!check_room (self, size, effort, error))
    return NULL;
  if (system_has_room (self, size))
    block = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED)
    {
      fail_refused (self, size, effort, error);
      return NULL;
    }

#ifdef MADV_HUGEPAGE
  madvise (block, size, MADV_HUGEPAGE);
#endif
  self->used += size;
  return block;
}

void
nb_budget_unmap (NbBudget *self, gpointer block, guint64 size)
{
  self->used -= size;
  munmap (block, size);
}

void
nb_budget_free (NbBudget *self, gpointer block, guint64 size)
{
  self->used -= size;
  g_free (block);
}

gboolean
nb_budget_check (const NbBudget *self, double bytes, NbEffort *effort, GError **error)
{
  const double most = 0x1p63;
  g_autofree char *limit = NULL;
  g_autofree char *needed = NULL;

  if (bytes <= (double) self->limit)
    return TRUE;

  effort->needed = (guint64) MIN (bytes, most);
  limit = nb_format_memory (self->limit);
  needed = nb_format_memory (effort->needed);
  return nb_fail (error, NB_ERROR_UNSOLVED,
                  _ ("Solving this needs at least %s of memory, and the budget is %s."), needed,
                  limit);
}
