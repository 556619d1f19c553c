#include "cli/nb-cli.h"

static const struct
{
  const char *name;
  const char *summary;

  NbExit (*run) (GStrv arguments);
} commands[] = {
  { "solve", N_ ("Find who wins, the nimbers and every winning move"), nb_cli_solve },
  { "census", N_ ("Count Pyranim states and their classes"), nb_cli_census },
  { "states", N_ ("Test a formula on all Pyranim states of a size"), nb_cli_states },
  { "sequence", N_ ("List the nimbers of a heap game, size by size"), nb_cli_sequence },
  { "table", N_ ("List who wins as up to three numbers of a position vary"), nb_cli_table },
  { "export", N_ ("Draw a position as SVG, PDF or PNG"), nb_cli_export },
  { "worksheet", N_ ("Write a worksheet as PDF"), nb_cli_worksheet },
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: nimbers-cli COMMAND [ARGUMENT]…"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-11s %s\n", commands[i].name, _ (commands[i].summary));
  g_print ("  %-11s %s\n", "--version", _ ("Print the version"));
  g_print ("\n%s\n", _ ("“nimbers-cli COMMAND --help” describes one command."));
}

int
main (int argc, char **argv)
{
  nb_init_locale ();
  g_set_prgname ("nimbers-cli");
  g_setenv ("GIO_USE_VFS", "local", FALSE);

  if (argc < 2)
    {
      nb_cli_complain (_ ("A command is missing. “nimbers-cli --help” lists them."));
      return NB_EXIT_BAD_INPUT;
    }
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    {
      print_help ();
      return NB_EXIT_OK;
    }
  if (g_str_equal (argv[1], "--version"))
    {
      g_print ("nimbers-cli %s\n", NB_VERSION);
      return NB_EXIT_OK;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      return commands[i].run (argv + 1);

  nb_cli_complain (_ ("“%s” is not a command. “nimbers-cli --help” lists them."), argv[1]);
  return NB_EXIT_BAD_INPUT;
}
