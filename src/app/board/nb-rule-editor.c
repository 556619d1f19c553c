#include "app/board/nb-board-private.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "study/nb-nimber-sequence.h"

#include <glib/gi18n.h>

/* The preview shows the nimbers up to this size. So few are quick enough for the main thread. */
#define LAST_SIZE_SHOWN 15

struct _NbRuleEditor
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *explanation, *problem, *nimbers;
  GtkWidget *use_button;
  GtkFlowBox *examples;

  const NbRules *shown;
  const NbRules *typed; /* NULL while the text has an error. */
};

G_DEFINE_FINAL_TYPE (NbRuleEditor, nb_rule_editor, GTK_TYPE_BOX)

static void
preview (NbRuleEditor *self)
{
  g_autoptr (NbSolver) solver = nb_solver_new (NB_MIB);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) list = g_string_new (NULL);
  const NbRules *rules = nb_rules_parse (gtk_editable_get_text (self->entry), &error);
  g_autofree NbSequence *sequence =
      rules != NULL ? nb_sequence_compute (solver, rules, LAST_SIZE_SHOWN, &(NbEffort){ 0 }, &error)
                    : NULL;
  g_autofree char *text = NULL;

  for (guint size = 0; sequence != NULL && size <= LAST_SIZE_SHOWN; size++)
    g_string_append_printf (list, "%s%u", size > 0 ? " " : "", sequence->nimbers[size]);
  text = g_strdup_printf (_ ("The nimbers from size 0 on:\n%s …"), list->str);
  self->typed = sequence != NULL ? rules : NULL;
  nb_label_show (self->nimbers, sequence != NULL ? text : NULL);
  nb_entry_show_error (self->entry, self->problem, error);
  gtk_widget_set_sensitive (self->use_button, sequence != NULL);
}

static void
choose (NbRuleEditor *self)
{
  if (self->typed != NULL)
    g_signal_emit_by_name (self, "choose", self->typed);
}

static void
on_example (NbRuleEditor *self, GtkButton *button)
{
  gtk_editable_set_text (self->entry, gtk_button_get_label (button));
  choose (self);
}

static void
list_examples (NbRuleEditor *self, const NbGame *game)
{
  nb_label_show (self->explanation, _ (game->rule));
  nb_tiles_clear (self->examples);
  for (guint i = 0; game->examples[1] != NULL && game->examples[i] != NULL; i++)
    {
      g_autofree char *rules = game->format_rules (nb_term_from_string (game->examples[i]).rules);
      GtkWidget *button = gtk_button_new_with_label (rules);

      nb_signal_listen (button, "clicked", on_example, self);
      gtk_flow_box_append (self->examples, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                         "focusable", FALSE, NULL));
    }
}

void
nb_rule_editor_show (NbRuleEditor *self, const NbRules *rules)
{
  const NbGame *game = rules->game;
  g_autofree char *text =
      rules != self->shown && rules != self->typed ? game->format_rules (rules) : NULL;

  if (self->shown == NULL || self->shown->game != game)
    list_examples (self, game);
  self->shown = rules;
  if (text != NULL)
    gtk_editable_set_text (self->entry, text);
}

static void
nb_rule_editor_class_init (NbRuleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "choose", G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/rule-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, explanation);
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, nimbers);
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, use_button);
  gtk_widget_class_bind_template_child (widget_class, NbRuleEditor, examples);
  gtk_widget_class_bind_template_callback (widget_class, preview);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
nb_rule_editor_init (NbRuleEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
