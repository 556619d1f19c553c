#pragma once

#include <gtk/gtk.h>

/* A shower over an area of that size, as @progress goes from 0 to 1. At both ends there is none. */
void
nb_snapshot_append_confetti (GtkSnapshot *snapshot, float width, float height, double progress);
