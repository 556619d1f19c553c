#include "games/common/nb-tallies.h"

#include <inttypes.h>

NbTallies
nb_tallies_unpack (guint64 state)
{
  NbTallies self = { 0 };

  for (; state != 0; state >>= self.counts[self.length++] + 1)
    self.counts[self.length] = __builtin_ctzll (state);
  return self;
}

gboolean
nb_tallies_pack (const NbTallies *self, guint64 *state)
{
  guint64 packed = 0, used = 0;

  for (guint i = 0; i < self->length; i++)
    {
      if (self->counts[i] >= NB_MOST_TALLIED - used)
        return FALSE;
      used += self->counts[i];
      packed |= (guint64) 1 << used++;
    }
  *state = packed;
  return TRUE;
}

char *
nb_tallies_join (const NbTallies *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->length; i++)
    g_string_append_printf (text, "%s%" PRIu64, i > 0 ? separator : "", self->counts[i]);
  return g_string_free (text, FALSE);
}
