#pragma once

/* Passing messages. */

#include <adwaita.h>

/* Shows plain text at the foot of @widget's window. The toast is borrowed. */
AdwToast *nb_widget_toast (gpointer widget, const char *message);
