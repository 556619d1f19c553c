#include "app/nb-preferences.h"

#include "app/nb-application.h"
#include "app/nb-widgets.h"

struct _NbPreferences
{
  AdwPreferencesWindow parent_instance;
  GtkAdjustment *budget;
};

G_DEFINE_FINAL_TYPE (NbPreferences, nb_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
save_budget (GtkAdjustment *budget)
{
  g_settings_set_uint (nb_application_get_settings (NB_APPLICATION_DEFAULT), "memory-budget",
                       (guint) gtk_adjustment_get_value (budget));
}

static void
nb_preferences_class_init (NbPreferencesClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               NB_RESOURCE ("preferences.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), NbPreferences, budget);
}

static void
nb_preferences_init (NbPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->budget, (double) nb_machine_memory () / NB_MIB);
  gtk_adjustment_set_value (self->budget,
                            (double) nb_application_get_budget (NB_APPLICATION_DEFAULT) / NB_MIB);
  g_signal_connect (self->budget, "value-changed", G_CALLBACK (save_budget), NULL);
}
