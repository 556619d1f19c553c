#include "games/nb-games.h"
#include "paint/figures/lab/nb-chart-sight.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "paint/figures/nb-figures.h"
#include "paint/print/nb-export.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

#define SIDE 900

static guint
count_coloured_pixels (NbFigure *figure, NbMarks hidden)
{
  cairo_surface_t *recording = nb_export_record (figure, hidden),
                  *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  guint count = 0;

  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  for (guint i = 0; i < SIDE * SIDE; i++)
    count += (pixels[i] & 0xFF) != (pixels[i] >> 16 & 0xFF);
  cairo_surface_destroy (recording);
  cairo_surface_destroy (image);
  return count;
}

/* Takes over @figure. */
static void
assert_loses_its_colour (NbFigure *figure, const char *name)
{
  if (count_coloured_pixels (figure, 0) == 0 || count_coloured_pixels (figure, NB_MARK_COLOUR) > 0)
    {
      g_test_message ("%s", name);
      g_test_fail ();
    }
  nb_figure_unref (figure);
}

static void
test_boards (void)
{
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      g_autofree char *text = g_strconcat ((*game)->examples[0], " + N3", NULL);
      g_autoptr (NbAnalysis) analysis = nb_test_judge (text);

      assert_loses_its_colour (nb_board_figure_new (analysis->position, analysis), text);
    }
}

static void
test_figures_of_explore (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (16 * NB_MIB);
  g_autoptr (NbAnalysis) analysis = nb_test_judge ("N2 + N3");
  g_autoptr (NbGameGraph) graph =
      nb_game_graph_build (solver, analysis->position, NULL, &(NbEffort){ 0 });
  g_autoptr (NbRange) range = nb_range_new_around (
      analysis->position, &(NbAxis){ 0, nb_term_find_axis (analysis->position->terms, 0) }, 1, 10);
  g_autoptr (NbSweep) sweep = nb_sweep_run (range, &(NbValuer){ solver, &(NbEffort){ 0 } });

  assert_loses_its_colour (nb_nim_sum_figure_new (analysis, NULL), "nim-sum");
  assert_loses_its_colour (nb_graph_figure_new (graph, 0), "graph");
  assert_loses_its_colour (nb_map_figure_new (sweep), "map");
}

static void
test_figures_of_the_lab (void)
{
  g_autoptr (NbSolver) solver = nb_solver_new (16 * NB_MIB);
  NbEffort effort = { 0 };
  g_autoptr (NbCensus) census = nb_census_count (8, &effort);
  g_autofree NbSequence *sequence =
      nb_sequence_compute (solver, nb_sequence_parse_rules ("0.77", NULL), 200, &effort, NULL);
  g_autoptr (NbDataTable) folded = nb_sequence_fold (sequence);
  g_autoptr (NbQuestion) question = nb_question_copy ((NbQuestion){
      .claim = (char *) "nimber < 9", .size = 9, .template = (char *) "Wythoff({a},{b})" });
  g_autoptr (NbInquiry) inquiry = nb_inquiry_new (question, &(NbField){ 0 }, NULL);
  g_autoptr (NbChart) chart = nb_chart_new (inquiry, 0, FALSE, NULL);

  g_assert_true (nb_chart_fill (chart, &(NbValuer){ solver, &effort }, NULL));
  assert_loses_its_colour (nb_chart_figure_new (&(NbChartSight){
                               chart, NB_SHOW_NIMBERS, 10, { 0, 0, 10, 10 }, .side = 1 }),
                           "chart");
  assert_loses_its_colour (nb_sequence_plot_new (sequence), "sequence");
  assert_loses_its_colour (nb_table_figure_new (folded), "table");
  assert_loses_its_colour (nb_growth_plot_new (census), "growth");
  assert_loses_its_colour (nb_distribution_plot_new (census, 8), "distribution");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line-art/boards", test_boards);
  g_test_add_func ("/line-art/figures-of-explore", test_figures_of_explore);
  g_test_add_func ("/line-art/figures-of-the-lab", test_figures_of_the_lab);
  return g_test_run ();
}
