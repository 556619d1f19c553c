#pragma once

#include "core/nb-reason.h"

/* The reason for the lone heap @term, from which at most @limit chips may be taken. */
void nb_fibonacci_explain (NbReason *reason, guint term, guint64 limit);
