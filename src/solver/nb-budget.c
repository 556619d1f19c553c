#include "solver/nb-budget.h"

#include <sys/mman.h>
#include <unistd.h>

guint64
nb_machine_memory (void)
{
  return (guint64) sysconf (_SC_PHYS_PAGES) * (guint64) sysconf (_SC_PAGESIZE);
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

/* GLib aborts when an allocation fails, so the solver never takes the last of the address space. */
static gboolean
system_has_room (guint64 bytes)
{
  guint64 probe_size = bytes + 16 * NB_MIB;
  void *probe;

  if (probe_size > G_MAXSSIZE)
    return FALSE;
  probe = mmap (NULL, probe_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return probe != MAP_FAILED && munmap (probe, probe_size) == 0;
}

static char *
format_size (guint64 bytes)
{
  return g_format_size_full (bytes, G_FORMAT_SIZE_IEC_UNITS);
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

  if (self->used + extra > self->limit)
    {
      g_autofree char *limit = format_size (self->limit);

      effort->needed = 4 * self->limit;
      return nb_fail (error, NB_ERROR_UNSOLVED,
                      _ ("Solving this needs more memory than the budget of %s."), limit);
    }

  if (!passes_a_mib || system_has_room (extra))
    grown = g_try_realloc (*block, new_size);
  if (grown == NULL)
    {
      g_autofree char *wanted = format_size (self->used + extra);

      effort->needed = 0;
      return nb_fail (error, NB_ERROR_UNSOLVED,
                      _ ("Solving this needs at least %s of memory, and the system refused it."),
                      wanted);
    }

  *block = grown;
  self->used += extra;
  return TRUE;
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
  limit = format_size (self->limit);
  needed = format_size (effort->needed);
  return nb_fail (error, NB_ERROR_UNSOLVED,
                  _ ("Solving this needs at least %s of memory, and the budget is %s."), needed,
                  limit);
}
