#include "nb-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) bytes, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) rule_error = NULL;
  g_autoptr (NbPosition) position = nb_position_parse (text, &error);

  if (position != NULL)
    nb_fuzz_check_position (position);
  else
    nb_fuzz_check_refusal (error);
  if (nb_rules_parse (text, &rule_error) == NULL)
    nb_fuzz_check_refusal (rule_error);
  return 0;
}
