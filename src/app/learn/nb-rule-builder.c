#include "app/learn/nb-rule-builder.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "session/learn/nb-phrases.h"

#include <glib/gi18n.h>

struct _NbRuleBuilder
{
  GtkBox parent_instance;

  GtkDropDown *first_subject, *first_test, *joint, *second_subject, *second_test;
  GtkSpinButton *first_number, *second_number;
  GtkWidget *second_box;
  double usual_number;
};

G_DEFINE_FINAL_TYPE (NbRuleBuilder, nb_rule_builder, GTK_TYPE_BOX)

static const NbPhrase *
get_phrase (GtkDropDown *choice, const NbPhrase *phrases)
{
  return &phrases[gtk_drop_down_get_selected (choice)];
}

static char *
read_clause (GtkDropDown *subject, GtkDropDown *test, GtkSpinButton *number)
{
  return nb_phrases_make_clause (get_phrase (subject, nb_subjects), get_phrase (test, nb_tests),
                                 gtk_spin_button_get_value_as_int (number));
}

char *
nb_rule_builder_get_formula (NbRuleBuilder *self)
{
  g_autofree char *first = read_clause (self->first_subject, self->first_test, self->first_number);
  g_autofree char *second =
      read_clause (self->second_subject, self->second_test, self->second_number);

  return nb_phrases_join (get_phrase (self->joint, nb_joints), first, second);
}

void
nb_rule_builder_reset (NbRuleBuilder *self)
{
  GtkDropDown *choices[] = { self->first_subject, self->first_test, self->joint,
                             self->second_subject, self->second_test };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_drop_down_set_selected (choices[i], 0);
  gtk_spin_button_set_value (self->first_number, self->usual_number);
  gtk_spin_button_set_value (self->second_number, self->usual_number);
}

static void
update (NbRuleBuilder *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->first_number),
                          nb_phrase_takes_number (get_phrase (self->first_test, nb_tests)));
  gtk_widget_set_visible (GTK_WIDGET (self->second_number),
                          nb_phrase_takes_number (get_phrase (self->second_test, nb_tests)));
  gtk_widget_set_visible (self->second_box,
                          nb_phrase_takes_second_clause (get_phrase (self->joint, nb_joints)));
}

static void
on_try (NbRuleBuilder *self)
{
  gtk_spin_button_update (self->first_number);
  gtk_spin_button_update (self->second_number);
  g_signal_emit_by_name (self, "try");
}

static void
nb_rule_builder_class_init (NbRuleBuilderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "try", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/rule-builder.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, first_subject);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, first_test);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, first_number);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, joint);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, second_subject);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, second_test);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, second_number);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, second_box);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
}

static void
offer (NbRuleBuilder *self, GtkDropDown *choice, const NbPhrase *phrases)
{
  g_autoptr (GtkStringList) words = gtk_string_list_new (NULL);

  for (; phrases->words != NULL; phrases++)
    gtk_string_list_append (words, _ (phrases->words));
  gtk_drop_down_set_model (choice, G_LIST_MODEL (words));
  nb_signal_listen (choice, "notify::selected", update, self);
}

static void
nb_rule_builder_init (NbRuleBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->usual_number = gtk_spin_button_get_value (self->first_number);
  offer (self, self->first_subject, nb_subjects);
  offer (self, self->first_test, nb_tests);
  offer (self, self->joint, nb_joints);
  offer (self, self->second_subject, nb_subjects);
  offer (self, self->second_test, nb_tests);
  nb_drop_down_ellipsize (self->first_test);
  nb_drop_down_ellipsize (self->second_test);
  update (self);
}
