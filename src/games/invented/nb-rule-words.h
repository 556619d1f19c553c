#pragma once

/* Rules and their moves in plain words. The text is translated. */

#include "games/invented/nb-rule-moves.h"

/* For NbGame.describe_rules (). */
char *nb_rule_describe (const NbRules *rules);
