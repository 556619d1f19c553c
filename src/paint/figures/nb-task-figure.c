
#include "paint/figures/nb-figures.h"

static NbFigure *
new_trail (const NbMoveTree *line)
{
  g_autoptr (GPtrArray) positions = nb_position_array_new ();

  for (const NbStep *step = line->current; step != NULL; step = step->parent)
    g_ptr_array_insert (positions, 0, nb_position_ref (step->position));
  return nb_positions_figure_new (positions, TRUE);
}

NbFigure *
nb_task_figure_new (const NbTaskState *state)
{
  g_autoptr (NbGameGraph) graph = NULL;
  const NbAnalysis *played =
      state->match != NULL ? nb_match_get_state (state->match)->analysis : NULL;

  /* A game with its nimbers showing has their table too. */
  if (played != NULL && state->reveal & NB_REVEAL_NIMBERS && played->nimber != NB_UNKNOWN)
    return nb_nim_sum_figure_new (played, NULL);

  switch (state->exhibit.kind)
    {
    case NB_EXHIBIT_GRID:
      return nb_grid_figure_new (
          state->solution->grid, state->exhibit.filling.known, state->exhibit.filling.asked,
          nb_step_data_shows_nimbers (state->exercise.data, state->solution->analysis->position));
    case NB_EXHIBIT_TABLE:
      return nb_nim_sum_figure_new_for_table (&state->exhibit.table);
    case NB_EXHIBIT_GRAPH:
      graph = nb_game_graph_copy_known (state->solution->graph, state->exhibit.filling.known);
      return nb_graph_figure_new (graph, state->exhibit.filling.asked);
    case NB_EXHIBIT_CALLS:
      return nb_calls_figure_new (state->solution->calls, state->exhibit.call);
    case NB_EXHIBIT_TRAIL:
      return new_trail (state->line);
    case NB_EXHIBIT_COSTS:
      return nb_costs_figure_new ();
    default:
      return NULL;
    }
}
