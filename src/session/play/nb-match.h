#pragma once

/* One game between a person and the computer, or two people. It emits "changed" whenever its state
 * does, and before that "moved" if its moves, seats or occasion have. */

#include "session/game/nb-move-tree.h"
#include "session/play/nb-opponent.h"
#include "solver/nb-worker.h"

/* Which side people play. */
typedef enum
{
  NB_SEAT_FIRST,
  NB_SEAT_SECOND,
  NB_SEAT_WINNING, /* Becomes one of those two once the solver has looked. */
  NB_SEAT_BOTH,
} NbSeat;

/* In characters. */
#define NB_LONGEST_PLAYER_NAME 20

/* What a match is played for, and by whom. A chair, 0 or 1, stands for the same player through a
 * series of rematches, whoever starts. Against the computer, the person has chair 0. */
typedef struct
{
  const char *game;  /* A preset's id, interned. It may be one that this release lacks. */
  const char *stage; /* The id of a stage of the Journey, interned, or NULL. */
  gboolean is_for_medal;
  gboolean counted; /* Its result is in the records and the score. */
  gboolean helped;  /* By a hint or by undo. */
  gboolean slipped; /* The computer has had a win in its hands. */
  gboolean swapped; /* The friend in chair 1 starts. */
  guint score[2];
  char names[2][4 * NB_LONGEST_PLAYER_NAME + 1]; /* Of friends. Empty for none. */
  gint64 began;                                  /* In microseconds since 1970. */
} NbOccasion;

typedef struct
{
  NbMoveTree *tree; /* One line, whose end is current. */
  NbSeat seat;
  NbOpponent opponent;
  NbAnalysis *analysis; /* Of the current position. */
  gboolean judged;      /* The analysis is as good as it will get. */
  gboolean announced;   /* The computer is about to play @intent. */
  NbMove intent;
  NbOccasion occasion;
} NbMatchState;

#define NB_TYPE_MATCH (nb_match_get_type ())
G_DECLARE_FINAL_TYPE (NbMatch, nb_match, NB, MATCH, GObject)

/* Takes over @tree. Nothing happens until the match is set running. */
NbMatch *nb_match_new (NbWorker *worker, NbMoveTree *tree, NbSeat seat, NbOpponent opponent);

/* Changing the occasion through this pointer emits no signal. The two functions after it emit
 * "moved". */
NbOccasion *nb_match_get_occasion (NbMatch *self);
void nb_match_note_help (NbMatch *self);
void nb_match_name_friend (NbMatch *self, guint chair, const char *name);
void nb_match_set_running (NbMatch *self, gboolean running);

/* How long the computer seems to think, and then shows its move before making it. */
void nb_match_set_pause (NbMatch *self, guint milliseconds);

const NbMatchState *nb_match_get_state (NbMatch *self);
gboolean nb_match_is_over (NbMatch *self);
gboolean nb_match_awaits_person (NbMatch *self);

/* Sides are 0 for the first player and 1 for the second. */
gboolean nb_match_is_person (NbMatch *self, guint side);
const char *nb_match_name_side (NbMatch *self, guint side);
guint nb_match_get_chair (NbMatch *self, guint side);
guint nb_match_get_winner (NbMatch *self);

/* Does nothing out of turn, or if the move is illegal. */
void nb_match_play (NbMatch *self, NbMove move);

/* Takes back a person's last move, and the reply to it. */
gboolean nb_match_can_undo (NbMatch *self);
void nb_match_undo (NbMatch *self);

gboolean nb_match_can_redo (NbMatch *self);
void nb_match_redo (NbMatch *self);

/* The latest turn at which the person to move is known to have had a win, or NULL. */
const NbStep *nb_match_find_last_win (NbMatch *self);

/* Takes back all the moves since that turn. */
void nb_match_go_back (NbMatch *self);
