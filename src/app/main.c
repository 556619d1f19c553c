#include "app/nb-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (NbApplication) application = NULL;

  nb_init_locale ();
  g_set_application_name (_ ("Nimbers"));
  application = nb_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
