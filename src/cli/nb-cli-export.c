#include "cli/nb-cli.h"

#include "games/nb-notation.h"
#include "paint/figures/nb-figures.h"
#include "paint/print/nb-export.h"
#include "solver/nb-budget.h"
#include "solver/nb-judge.h"

static NbExit
export_plain (NbPosition *position, const char *path)
{
  g_autoptr (NbFigure) figure = nb_board_figure_new (position, NULL);
  g_autoptr (GError) error = NULL;
  cairo_surface_t *recording = nb_export_record (figure, 0);
  gboolean written = nb_export_recording (path, recording, FALSE, &(NbEffort){ 0 }, &error);

  cairo_surface_destroy (recording);
  return written ? NB_EXIT_OK : nb_cli_fail_to_write (path, error);
}

NbExit
nb_cli_export (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  g_autoptr (NbPosition) position = NULL;
  g_autoptr (NbAnalysis) analysis = NULL;
  g_autoptr (GError) error = NULL;
  NbEffort effort = nb_cli_begin_progress ();
  gboolean plain = FALSE;
  const GOptionEntry options[] = { { "plain", 0, 0, G_OPTION_ARG_NONE, &plain,
                                     N_ ("Draw the pieces alone, cropped, on no background") },
                                   G_OPTION_ENTRY_NULL };

  if (!nb_cli_parse_options (
          &operands, _ ("POSITION OUT"),
          _ ("Draws the board with its nimbers and winning moves. OUT ends in .svg, .pdf or .png."),
          options))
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

  if (plain)
    return export_plain (position, operands[2]);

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
