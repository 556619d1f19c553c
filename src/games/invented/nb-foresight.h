#pragma once

#include "core/nb-term.h"

/* The largest that a number of @start is likely to become. */
guint nb_invented_foresee (const NbTerm *start, guint index);
