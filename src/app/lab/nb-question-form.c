#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "study/pyranim/nb-states.h"

struct _NbQuestionForm
{
  GtkBox parent_instance;
  GtkEditable *where, *claim;
  GtkLabel *where_error, *claim_error;
  AdwBin *controls;
  GtkFlowBox *names;
  GtkExpander *names_expander;

  GtkEditable *target; /* Of a click on a name: the field that last had the focus. */
};

G_DEFINE_FINAL_TYPE (NbQuestionForm, nb_question_form, GTK_TYPE_BOX)

void
nb_question_form_show_error (NbQuestionForm *self, gboolean is_in_claim, const GError *error)
{
  nb_entry_show_error (is_in_claim ? self->claim : self->where,
                       is_in_claim ? self->claim_error : self->where_error, error);
}

/* Rewrites the field as the formula prints itself, since a later error counts characters in
 * that. */
static gboolean
check (NbQuestionForm *self, GtkEditable *field)
{
  g_autoptr (NbCondition) condition = NULL;
  g_autoptr (GError) error = NULL;

  nb_question_parse_formula (gtk_editable_get_text (field), &condition, &error);
  if (condition != NULL
      && !g_str_equal (nb_formula_get_text (condition->formula), gtk_editable_get_text (field)))
    {
      gtk_editable_set_text (field, nb_formula_get_text (condition->formula));
      gtk_editable_set_position (field, -1);
    }
  nb_question_form_show_error (self, field == self->claim, error);
  return error == NULL;
}

NbQuestion *
nb_question_form_read (NbQuestionForm *self, const char *name, guint tiers)
{
  gboolean has_where = check (self, self->where), has_claim = check (self, self->claim);

  /* The list makes way for the answer, and comes back to help with an error. */
  gtk_expander_set_expanded (self->names_expander, !has_where || !has_claim);
  return has_where && has_claim ? nb_question_new (name, gtk_editable_get_text (self->where),
                                                   gtk_editable_get_text (self->claim), tiers)
                                : NULL;
}

void
nb_question_form_fill (NbQuestionForm *self, const NbQuestion *question)
{
  gtk_editable_set_text (self->where, question->where);
  gtk_editable_set_text (self->claim, question->claim);
}

void
nb_question_form_set_controls (NbQuestionForm *self, GtkWidget *controls)
{
  adw_bin_set_child (self->controls, controls);
}

static void
on_changed (NbQuestionForm *self, GtkEditable *field)
{
  nb_question_form_show_error (self, field == self->claim, NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_activate (NbQuestionForm *self)
{
  g_signal_emit_by_name (self, "ask");
}

static void
on_focus (NbQuestionForm *self, GtkEventController *controller)
{
  self->target = GTK_EDITABLE (gtk_event_controller_get_widget (controller));
}

static void
insert_name (GtkWidget *button, const NbFormulaName *name)
{
  GtkEditable *field =
      NB_QUESTION_FORM (gtk_widget_get_ancestor (button, NB_TYPE_QUESTION_FORM))->target;
  int at = gtk_editable_get_position (field);
  g_autofree char *before = gtk_editable_get_chars (field, MAX (at - 1, 0), at);
  g_autofree char *text = g_strconcat (strchr (" (", *before) != NULL ? "" : " ", name->name,
                                       name->takes_number ? "()" : "", NULL);

  gtk_editable_insert_text (field, text, -1, &at);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (field));
  gtk_editable_set_position (field, at - name->takes_number);
}

static void
add_name (NbQuestionForm *self, const NbFormulaName *name)
{
  g_autofree char *title = g_strconcat (name->name, name->takes_number ? "(t)" : "", NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", nb_definition_new (title, _ (name->meaning)),
                    "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "definition");
  nb_widget_set_accessible_name (button, title);
  nb_widget_set_accessible_description (button, _ (name->meaning));
  g_signal_connect (button, "clicked", G_CALLBACK (insert_name), (gpointer) name);
  gtk_flow_box_append (self->names, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                  "focusable", FALSE, NULL));
}

static void
watch_focus (NbQuestionForm *self, GtkEditable *field)
{
  GtkEventController *controller = gtk_event_controller_focus_new ();

  nb_signal_listen (controller, "enter", on_focus, self);
  gtk_widget_add_controller (GTK_WIDGET (field), controller);
}

static void
nb_question_form_class_init (NbQuestionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/question-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, where);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, claim);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, where_error);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, claim_error);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, names);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, controls);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionForm, names_expander);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "ask", G_TYPE_NONE);
}

static void
nb_question_form_init (NbQuestionForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->target = self->where;
  watch_focus (self, self->where);
  watch_focus (self, self->claim);
  for (const NbQuantity *quantity = nb_state_quantities; quantity->get != NULL; quantity++)
    add_name (self, &quantity->spelling);
}
