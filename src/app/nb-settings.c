#include "app/nb-settings.h"

#include "core/nb-base.h"

static GSettingsSchema *
look_in (const char *folder)
{
  g_autoptr (GSettingsSchemaSource) source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL)
                     : NULL;

  return source != NULL ? g_settings_schema_source_lookup (source, NB_APP_ID, FALSE) : NULL;
}

/* The program's own schema comes before the system's, which may be of another release. */
GSettings *
nb_settings_open (void)
{
  g_autofree char *built = nb_find_in_build_tree ("data");
  g_autofree char *nearby = nb_find_from_program (NB_SCHEMA_DIR_FROM_BIN);
  const char *folders[] = { built, nearby, NB_SCHEMA_DIR };
  GSettingsSchemaSource *system_source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (folders) && schema == NULL; i++)
    schema = look_in (folders[i]);
  if (schema == NULL && system_source != NULL)
    schema = g_settings_schema_source_lookup (system_source, NB_APP_ID, TRUE);
  if (schema == NULL)
    {
      g_printerr (_ ("nimbers: The settings schema is missing. Install Nimbers again, or run "
                     "“glib-compile-schemas %s”.\n"),
                  NB_SCHEMA_DIR);
      exit (EXIT_FAILURE);
    }
  return g_settings_new_full (schema, NULL, NULL);
}
