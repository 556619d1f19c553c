#pragma once

#include <gtk/gtk.h>

/* Drop-downs from which a pupil makes a rule. It emits "try". */
#define NB_TYPE_RULE_BUILDER (nb_rule_builder_get_type ())
G_DECLARE_FINAL_TYPE (NbRuleBuilder, nb_rule_builder, NB, RULE_BUILDER, GtkBox)

/* True of the positions that the rule calls P. */
char *nb_rule_builder_get_formula (NbRuleBuilder *self);

void nb_rule_builder_reset (NbRuleBuilder *self);
