#pragma once

/* How tries are written. They are stored in users' files, so no kind may change its meaning, and
 * docs/development/tries.md lists them. */

#include "session/game/nb-move-tree.h"

#define NB_TRY_WINNER "winner"
#define NB_TRY_MOVE "move"
#define NB_TRY_NO_MOVE "no-move"
#define NB_TRY_ALL_FOUND "all-found"
#define NB_TRY_HEAP "heap"
#define NB_TRY_BUILT "built"
#define NB_TRY_IMPOSSIBLE "impossible"
#define NB_TRY_LINE "line"
#define NB_TRY_GAME "game"
#define NB_TRY_GRID "grid"
#define NB_TRY_RULE "rule"
#define NB_TRY_DRAFT "draft" /* The rule that is being built. It is also its slot. */

/* The other kinds are numbers. */
typedef enum
{
  NB_NUMBER_NIMBER,
  NB_NUMBER_COUNT,
  NB_NUMBER_LENGTH,
  NB_NUMBER_NIM_SUM,
  NB_NUMBER_NIM_SUM_AFTER,
  NB_NUMBER_COLUMN,
  NB_NUMBER_HEAP_AFTER,
  NB_NUMBER_CALLS,
  NB_NUMBER_FIRST_N,
  NB_N_NUMBERS,
} NbNumber;

const char *nb_number_get_kind (NbNumber number);
const char *nb_number_get_prompt (NbNumber number); /* Translated. */

/* Moves are written one to a line. Those of a game may have these lines among them. */
#define NB_LINE_SLIP "?"       /* The move before it gave the win away. */
#define NB_LINE_TAKEN_BACK "-" /* One move was. */

/* In bytes. Once moves are this long, nothing is added to them. */
#define NB_LONGEST_MOVES 4000

void nb_moves_add_line (GString *moves, const char *line);

/* Adds the move that leads to @step. */
void nb_moves_add_step (GString *moves, const NbStep *step);

/* All the moves of the game that leads to @step. */
char *nb_moves_write (const NbStep *step);

/* Returns FALSE unless @line, which is untrusted, is a legal move in @position. */
gboolean nb_move_read (const char *line, const NbPosition *position, NbMove *move);

/* A grid is written as a letter for each cell. */
enum
{
  NB_CELL_EMPTY = '.',
  NB_CELL_P = 'P',
  NB_CELL_N = 'N',
  NB_CELL_MISSED_P = 'p', /* It is P, but was got wrong. */
  NB_CELL_MISSED_N = 'n',
};

char nb_cell_write (NbOutcome outcome, gboolean is_missed);

/* What a pupil writes under "Why?" is cut to this many characters. */
#define NB_LONGEST_WHY 600
char *nb_why_shorten (const char *text);

/* Its first line that is the notation of an invented game, or NULL. */
char *nb_why_find_invention (const char *text);
