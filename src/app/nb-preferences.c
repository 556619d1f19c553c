#include "app/nb-settings.h"

#include "app/widgets/nb-widget.h"
#include "solver/nb-budget.h"

struct _NbPreferences
{
  AdwPreferencesWindow parent_instance;
  GtkAdjustment *budget;
};

G_DEFINE_FINAL_TYPE (NbPreferences, nb_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
save_budget (GtkAdjustment *budget, GSettings *settings)
{
  g_settings_set_uint (settings, "memory-budget", (guint) gtk_adjustment_get_value (budget));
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
}

GtkWindow *
nb_preferences_new (GtkWindow *parent, GSettings *settings, guint64 budget)
{
  NbPreferences *self = g_object_new (NB_TYPE_PREFERENCES, "transient-for", parent, NULL);

  gtk_adjustment_set_value (self->budget, (double) budget / NB_MIB);
  g_signal_connect_object (self->budget, "value-changed", G_CALLBACK (save_budget), settings, 0);
  return GTK_WINDOW (self);
}
