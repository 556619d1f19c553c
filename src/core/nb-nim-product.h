#pragma once

#include <glib.h>

/* The multiplication that makes a field of the nimbers, whose addition is XOR. The numbers below 2,
 * 4, 16, 256 and each further square are closed under it, so it never overflows. */
guint64 nb_nim_product (guint64 a, guint64 b);
