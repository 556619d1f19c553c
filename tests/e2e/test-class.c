#include "support/nb-class-test.h"
#include "support/nb-driver.h"

static gboolean
has_done_a_step (NbClassDesk *desk)
{
  const NbResultRow *row = nb_test_find_row (desk, "Ada");

  return row != NULL && g_hash_table_size (row->pupil->work) > 0;
}

static void
test_a_pupil_joins_and_hands_in (void)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");
  g_autofree char *option = g_strconcat ("--class=", folder, NULL);
  NbWorkspace *teacher = nb_test_start_computer ("teacher");
  NbClassDesk *desk = nb_test_open_desk (teacher, folder);

  nb_driver_start (option);
  nb_driver_wait_for ("Who Are You?");
  nb_driver_send ("type Ada");
  nb_driver_click ("I Am New Here");
  nb_driver_click ("Start");
  nb_driver_click ("Nim");
  nb_driver_click ("Hint");
  NB_WAIT_UNTIL (has_done_a_step (desk));
  nb_driver_click ("Sign Out");
  nb_driver_click ("Ada");
  nb_driver_wait_for ("Are You Ada?");
  nb_driver_send ("type %s", nb_test_find_row (desk, "Ada")->card->code);
  nb_driver_click ("Sign In");
  nb_driver_wait_for ("Your move");
  nb_driver_check_names ();
  nb_driver_quit ();
  nb_workspace_free (teacher);
}

int
main (int argc, char **argv)
{
  nb_driver_init (&argc, &argv);
  g_test_add_func ("/e2e/class/a-pupil-joins-and-hands-in", test_a_pupil_joins_and_hands_in);
  return g_test_run ();
}
