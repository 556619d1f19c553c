#pragma once

#include "games/nb-notation.h"

/* Aborts if these bytes make a parser misbehave. */
int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size);

/* What the app writes, it must read back unchanged. */
static inline void
nb_fuzz_check_position (const NbPosition *position)
{
  g_autofree char *text = nb_position_to_string (position);
  g_autoptr (NbPosition) again = nb_position_parse_saved (text, NULL);

  g_assert_true (again != NULL && nb_position_equal (position, again));
}

static inline void
nb_fuzz_check_refusal (const GError *error)
{
  g_assert_true (error != NULL && *error->message != '\0'
                 && g_utf8_validate (error->message, -1, NULL));
}
