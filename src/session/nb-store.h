#pragma once

#include "session/nb-format.h"

/* The folder in which the app keeps a person's work by itself. Writing happens on a thread, within
 * half a second, and at the latest when the store is finalized. It emits "problem" when
 * nb_store_take_problem() has something to tell. */
#define NB_TYPE_STORE (nb_store_get_type ())
G_DECLARE_FINAL_TYPE (NbStore, nb_store, NB, STORE, GObject)

NbStore *nb_store_new (const char *folder);
char *nb_store_get_path (NbStore *self, const char *name);

/* Returns NULL if there is no such file. One that cannot be read is a problem, and is moved aside.
 */
gpointer nb_store_load (NbStore *self, const NbFormat *format, const char *name);

/* Takes over @value. @name may include a folder. */
void nb_store_save (NbStore *self, const NbFormat *format, const char *name, gpointer value);

/* A message for the person, or NULL. */
char *nb_store_take_problem (NbStore *self);
