#include "cli/nb-cli.h"

#include "games/nb-notation.h"
#include "paint/print/nb-export.h"
#include "solver/nb-budget.h"
#include "solver/nb-judge.h"

#include <math.h>

#define PAGE_WIDTH 900
#define LEAST_HEIGHT 360

/* Leaves room for larger chips than the smallest that can be read. */
#define SPARE_HEIGHT 1.3

static gboolean export(NbAnalysis *analysis, const char *path, GError **error)
{
  g_autoptr (NbScene) scene =
      nb_scene_new (nb_theme_get_default (), NB_REVEAL_NIMBERS | NB_REVEAL_WINS);
  double width;

  nb_scene_set_analysis (scene, analysis);
  width = MAX (PAGE_WIDTH, nb_scene_get_least_width (scene));
  nb_scene_arrange (
      scene, width,
      ceil (MAX (LEAST_HEIGHT, SPARE_HEIGHT * nb_scene_get_least_height (scene, width))));
  return nb_export_scene (path, scene, error);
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

  if (!nb_cli_parse_options (
          &operands, _ ("POSITION OUT"),
          _ ("Draws the board with its nimbers and winning moves. OUT ends in .svg, .pdf or .png."),
          (GOptionEntry[]){ G_OPTION_ENTRY_NULL }))
    return NB_EXIT_BAD_INPUT;
  if (g_strv_length (operands) != 3)
    nb_fail (&error, NB_ERROR_PARSE, _ ("Give one position, in quotes, and one file to write."));
  else if (nb_export_check_path (operands[2], &error))
    position = nb_position_parse (operands[1], &error);
  if (position == NULL)
    {
      nb_cli_complain ("%s", error->message);
      return NB_EXIT_BAD_INPUT;
    }

  analysis = nb_judge (solver, position, &effort);
  nb_cli_end_progress ();
  if (!export(analysis, operands[2], &error))
    return nb_cli_fail_to_write (operands[2], error);
  if (analysis->unsolved == NULL)
    return NB_EXIT_OK;
  nb_cli_complain ("%s", analysis->unsolved);
  return NB_EXIT_UNSOLVED;
}
