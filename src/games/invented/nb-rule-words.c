#include "games/invented/nb-rule-words.h"

char *
nb_rule_describe (const NbRules *rules)
{
  /* Translators: %s is a rule in notation. */
  return g_strdup_printf (_ ("Move by the rule %s."), nb_move_rule_get_text ((const NbMoveRule *) rules));
}
