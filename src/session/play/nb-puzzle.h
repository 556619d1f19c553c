#pragma once

/* A won position, which the person plays out against the perfect opponent. It keeps the score in
 * Play, and emits "changed" whenever its state does. */

#include "session/play/nb-puzzle-source.h"

#define NB_TYPE_PUZZLE (nb_puzzle_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzle, nb_puzzle, NB, PUZZLE, GObject)

/* The letters of a trail. */
#define NB_TRAIL_RIGHT 'r'
#define NB_TRAIL_HINTED 'h'
#define NB_TRAIL_SLIP 's'

typedef struct
{
  NbMatch *match;       /* NULL until the solver has found the puzzle. Its owner sets it running. */
  NbAnalysis *question; /* Of its start, or NULL until that is known. */
  gboolean is_lost;     /* The person has slipped, and not gone back. */
  gboolean solved;
  GString *trail; /* A letter for each move that was tried. */
} NbPuzzleState;

/* This one earns nothing. */
NbPuzzle *nb_puzzle_new (NbPlay *play, NbPosition *position);
NbPuzzle *nb_puzzle_new_from_source (NbPlay *play, NbPuzzleSource source);
const NbPuzzleState *nb_puzzle_get_state (NbPuzzle *self);

/* The next move has been shown to the person. */
void nb_puzzle_note_hint (NbPuzzle *self);

/* Goes back to just before the slip. */
void nb_puzzle_retry (NbPuzzle *self);
