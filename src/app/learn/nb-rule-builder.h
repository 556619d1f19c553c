#pragma once

#include "session/learn/nb-guess.h"

#include <adwaita.h>

/* Builds a rule from phrases, and reads it back as a sentence. It emits "changed", and "try" when
 * its button is pressed. */
#define NB_TYPE_RULE_BUILDER (nb_rule_builder_get_type ())
G_DECLARE_FINAL_TYPE (NbRuleBuilder, nb_rule_builder, NB, RULE_BUILDER, GtkBox)

void nb_rule_builder_show (NbRuleBuilder *self, NbPhrasebook *book, const NbGuess *guess);
const NbGuess *nb_rule_builder_get_guess (NbRuleBuilder *self);
void nb_rule_builder_set_button_label (NbRuleBuilder *self, const char *label);
