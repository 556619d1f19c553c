#include "app/learn/nb-rule-builder.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbRuleBuilder
{
  GtkBox parent_instance;

  GtkDropDown *first_subject, *first_test, *joint, *second_subject, *second_test;
  GtkSpinButton *first_number, *second_number;
  GtkWidget *second_box;
};

G_DEFINE_FINAL_TYPE (NbRuleBuilder, nb_rule_builder, GTK_TYPE_BOX)

NbConjecture
nb_rule_builder_get_conjecture (NbRuleBuilder *self)
{
  return (NbConjecture){
    { gtk_drop_down_get_selected (self->first_subject),
      gtk_drop_down_get_selected (self->first_test),
      gtk_spin_button_get_value_as_int (self->first_number) },
    { gtk_drop_down_get_selected (self->second_subject),
      gtk_drop_down_get_selected (self->second_test),
      gtk_spin_button_get_value_as_int (self->second_number) },
    gtk_drop_down_get_selected (self->joint),
  };
}

static void
update (NbRuleBuilder *self)
{
  NbConjecture rule = nb_rule_builder_get_conjecture (self);

  gtk_widget_set_visible (GTK_WIDGET (self->first_number), rule.first.test >= NB_TEST_EQUALS);
  gtk_widget_set_visible (GTK_WIDGET (self->second_number), rule.second.test >= NB_TEST_EQUALS);
  gtk_widget_set_visible (self->second_box, rule.joint != NB_JOINT_NONE);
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
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
}

static void
nb_rule_builder_init (NbRuleBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_drop_down_ellipsize (self->first_test);
  nb_drop_down_ellipsize (self->second_test);
  update (self);
}
