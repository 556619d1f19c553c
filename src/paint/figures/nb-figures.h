#pragma once

/* The figures of Explore, Play and Learn. Those of the Lab are in lab/nb-lab-figures.h. */

#include "paint/figures/nb-figure.h"
#include "session/explore/nb-game-graph.h"
#include "session/game/nb-move-tree.h"
#include "session/learn/nb-binary-table.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-task.h"
#include "solver/nb-analysis.h"
#include "study/nb-sweep.h"

/* The board as a figure for a paper. It offers the marks that @analysis has something for, and with
 * NULL none. */
NbFigure *nb_board_figure_new (NbPosition *position, NbAnalysis *analysis);

/* The line of play through @step, from where that game began to where redo ends, as small positions
 * with arrows between them. Fails with NB_ERROR_LIMIT if there is too much to draw. */
NbFigure *nb_line_figure_new (const NbStep *step, GError **error);

/* Small pictures of positions, in their order. A trail has one to a line, numbered from 0. */
NbFigure *nb_positions_figure_new (GPtrArray *positions, gboolean is_trail);

/* The nimbers of the terms in binary columns, and their XOR. All of them must be known. The column
 * that decides is marked. With @move, a legal one, the table shows what that would leave. */
NbFigure *nb_nim_sum_figure_new (const NbAnalysis *analysis, const NbMove *move);

/* The same columns for any numbers, which are written without a star. */
NbFigure *nb_nim_sum_figure_new_for_table (const NbBinaryTable *table);

/* A sentence to go below it. */
char *nb_nim_sum_explain (const NbAnalysis *analysis, const NbMove *move);

/* The nimbers that the moves at one site reach, and the least one that they miss. The site's
 * nimber must be known. */
NbFigure *nb_mex_figure_new (NbAnalysis *analysis, guint site);

/* The moves, as NbMove, that reach the value at @spot. */
GArray *nb_mex_figure_list_moves (const NbFigure *figure, guint spot);

/* A game graph in layers, with the node @current ringed. Its spots are the nodes. */
NbFigure *nb_graph_figure_new (NbGameGraph *graph, guint current);

/* "∗3", "∗0 P", or in misère play the outcome alone. */
char *nb_node_get_label (const NbNode *node);

/* Shows a game graph that is too large to draw whole: the moves unfolded so far, from the top down,
 * and then a grid of the options after them.
 * Node n has two spots: 2n goes to its position, and 2n + 1 shows its options. */
NbFigure *nb_options_figure_new (NbGameGraph *graph);

/* A number line or a grid with the P-positions marked. Its spots are the indexes of the range,
 * which has one or two axes and is around its base. */
NbFigure *nb_map_figure_new (NbSweep *sweep);

/* What a task exhibits beside its board, or NULL. */
NbFigure *nb_task_figure_new (const NbTaskState *state);

/* A grid of positions that a learner fills in. @known has a flag for each cell, or is NULL if none
 * is known. A known cell shows its outcome, or with @nimbers its nimber. The cell @focus is ringed,
 * and those that its moves reach are outlined. The figure's spots are the cells. */
NbFigure *nb_grid_figure_new (NbSweep *grid, const guint8 *known, guint focus, gboolean nimbers);

/* The tree of an array of NbCall, drawn up to the call @current. Its spots are those calls. */
NbFigure *nb_calls_figure_new (GArray *calls, guint current);

/* The recursion's counted cost beside that of a table, the recurrence and the closed form. */
NbFigure *nb_costs_figure_new (void);
