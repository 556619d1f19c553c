#pragma once

/* Shared by nb-class-desk.c, and by nb-desk-access.c, which calls it. */

#include "session/class/nb-class-desk.h"
#include "solver/nb-worker.h"

struct _NbClassDesk
{
  GObject parent_instance;
  NbAutosave *autosave;
  NbTie *tie;
  NbCourier *courier;
  gboolean is_watched;

  NbKey secret;
  NbRegister *reg; /* Set while it is open. */
  NbJob *job;

  GPtrArray *read_rows; /* One for each card, or NULL. */
  GPtrArray *rows;
  GHashTable *own_work; /* The name of the file that this run writes for a pupil, by id. */
  guint n_unknown, n_loose;
};

static inline const NbVisit *
nb_class_desk_get_news (NbClassDesk *self)
{
  return nb_courier_get_news (self->courier);
}

/* With NULL it forgets the key. */
void nb_class_key_keep (NbAutosave *autosave, const NbCharter *charter, const NbKey *secret);
gboolean nb_class_key_load (NbAutosave *autosave, const NbCharter *charter, NbKey *secret);

/* Sets one entry of the charter, and publishes that. */
void nb_class_desk_decide (NbClassDesk *self, const char *key, const char *id, const char *value);

/* Hands in a pupil's card and work from this computer. */
void nb_class_desk_put_pupil (NbClassDesk *self, const NbCard *card, const NbPupil *pupil);
