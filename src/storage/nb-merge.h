#pragma once

#include "storage/nb-file-format.h"

/* Makes in @theirs the changes that lead from @base to @mine. All three are valid files of
 * @format; @base may be NULL for none.
 *
 * Objects are merged member by member. Lists gain and lose elements, which are told apart by all
 * that they hold besides numbers. */
char *nb_merge (const NbFileFormat *format, const char *base, const char *mine, const char *theirs);
