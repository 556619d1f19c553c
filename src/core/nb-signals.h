#pragma once

#include <glib-object.h>

/* Adds a signal that returns nothing and has one argument, or with G_TYPE_NONE none. */
static inline guint
nb_signal_new (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

/* Calls @method with @listener first, for as long as both objects live. */
#define nb_signal_listen(source, name, method, listener)                                           \
  g_signal_connect_object (source, name, G_CALLBACK (method), listener, G_CONNECT_SWAPPED)
