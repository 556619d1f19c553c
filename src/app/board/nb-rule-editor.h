#pragma once

/* Edits what stands in the brackets of a term, and shows its first nimbers meanwhile. It emits
 * "choose" (const NbRules *). */

#include "core/nb-term.h"

#include <gtk/gtk.h>

#define NB_TYPE_RULE_EDITOR (nb_rule_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbRuleEditor, nb_rule_editor, NB, RULE_EDITOR, GtkBox)

void nb_rule_editor_show (NbRuleEditor *self, const NbRules *rules);
