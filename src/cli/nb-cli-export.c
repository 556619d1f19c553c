#include "cli/nb-cli.h"

#include "games/nb-notation.h"
#include "paint/print/nb-export.h"
#include "solver/nb-budget.h"
#include "solver/nb-judge.h"

NbExit
nb_cli_export (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  g_autoptr (NbPosition) position = NULL;
  g_autoptr (NbAnalysis) analysis = NULL;
  g_autoptr (GError) error = NULL;
  NbEffort effort = nb_cli_begin_progress ();

  if (!nb_cli_parse_options (
          &operands, _ ("POSITION OUT"),
          _ ("Draws the board with its nimbers and winning moves. OUT ends in .svg, .pdf or .png."),
          (GOptionEntry[]){ G_OPTION_ENTRY_NULL }))
    return NB_EXIT_BAD_INPUT;
  if (g_strv_length (operands) != 3)
    nb_fail (&error, NB_ERROR_PARSE, _ ("Give one position, in quotes, and one file to write."));
  else if (nb_export_check_path (operands[2], &error))
    position = nb_position_parse (operands[1], &error);
  if (position == NULL || !nb_export_check_size (position, &error))
    {
      nb_cli_complain ("%s", error->message);
      return NB_EXIT_BAD_INPUT;
    }

  analysis = nb_judge (solver, position, &effort);
  nb_cli_end_progress ();
  if (!nb_export_table (operands[2], analysis, NB_REVEAL_NIMBERS | NB_REVEAL_WINS, &(NbEffort){ 0 },
                        &error))
    return nb_cli_fail_to_write (operands[2], error);
  if (analysis->unsolved == NULL)
    return NB_EXIT_OK;
  nb_cli_complain ("%s", analysis->unsolved);
  return NB_EXIT_UNSOLVED;
}
