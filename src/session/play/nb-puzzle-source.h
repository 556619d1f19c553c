#pragma once

/* Where puzzles come from. Each is a position that is won, by few of its moves. */

#include "session/play/nb-play.h"
#include "session/play/nb-presets.h"
#include "solver/nb-judge.h"

#define NB_PACK_LENGTH 5
#define NB_PUZZLES_OF_A_GAME (NB_N_SIZES * NB_PACK_LENGTH)

typedef enum
{
  NB_PUZZLES_ENDLESS, /* Random, and larger the longer the streak is. */
  NB_PUZZLES_PACK,    /* From fixed seeds, like the next. */
  NB_PUZZLES_DAILY,
} NbPuzzleKind;

typedef struct
{
  NbPuzzleKind kind;
  guint number;     /* The streak, the index in the pack, or the Julian day. */
  NbPreset *preset; /* Of a pack, like the grade. */
  NbSize grade;
} NbPuzzleSource;

NbPuzzleSource nb_puzzle_source_for_today (void);

/* The first of that pack that is not solved yet, or else its very first. */
NbPuzzleSource nb_puzzle_source_for_pack (NbPlay *play, NbPreset *preset, NbSize grade);
guint nb_preset_count_solved (NbPlay *play, NbPreset *preset);
const char *nb_grade_get_name (NbSize grade);

/* Goes on to the next, in this pack or the one after. Returns FALSE if there is none. */
gboolean nb_puzzle_source_advance (NbPuzzleSource *self, NbPlay *play);

/* What it is marked as done under, or NULL in the endless run. */
char *nb_puzzle_source_get_id (NbPuzzleSource self);
char *nb_puzzle_source_get_title (NbPuzzleSource self);

/* On the solver's thread. Only the endless run uses @rand. NULL only when cancelled. */
NbAnalysis *
nb_puzzle_source_generate (NbPuzzleSource self, NbSolver *solver, GRand *rand, NbEffort *effort);

/* The work of a job. It turns a GArray of seeded sources into an array of their positions. */
gpointer nb_puzzle_sources_generate (NbSolver *solver, gpointer input, NbEffort *effort);

gboolean nb_puzzle_source_is_solved (NbPlay *play, NbPuzzleSource source);

/* For a Julian day. */
NbPreset *nb_daily_find_game (guint day);
char *nb_daily_name_day (guint day);
