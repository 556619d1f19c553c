#pragma once

/* The geometry of a card, and what its places mean. */

#include "draw/nb-layout.h"
#include "session/game/nb-board-mode.h"
#include "solver/nb-analysis.h"

typedef struct _NbScene NbScene;

typedef struct
{
  NbScene *scene;
  guint site;
  NbLayout layout;
  NbRemains remains;
  NbPiece *pieces;
  NbRect bounds; /* In the scene. Every other place is relative to the card. */
  NbRect places;
  GArray *trace;  /* The NbChange of the last move or the next, which are marked, or NULL. */
  guint lit_step; /* Of its path, from 1, or 0 for none. */
} NbCard;

struct _NbScene
{
  NbTheme theme;
  NbReveal reveal;
  NbMode mode;
  NbAnalysis *analysis; /* It brings the position with it, so the two cannot disagree. */
  NbPosition *shown;    /* That position, with its terms where the cards have them. */
  GPtrArray *cards;
  double unit;
};

#define NB_NO_PLACE (-1)

static inline const NbArt *
nb_card_get_art (const NbCard *self)
{
  return nb_layout_get_art (&self->layout);
}

static inline gboolean
nb_card_is_editing (const NbCard *self)
{
  return self->scene->mode >= NB_MODE_EDIT;
}

static inline gboolean
nb_card_overflows (const NbCard *self)
{
  return nb_card_get_art (self)->overflows != NULL
         && nb_card_get_art (self)->overflows (self->remains.terms);
}

static inline gboolean
nb_card_shows_path (const NbCard *self)
{
  return self->scene->reveal & NB_REVEAL_PATH && nb_card_get_art (self)->locate_path != NULL;
}

/* The nimber of all that stands on it, and its stretch of the winning moves. */
guint64 nb_card_get_nimber (const NbCard *self);
const NbMove *nb_card_get_wins (const NbCard *self, guint *n_wins);

/* Where winning moves are hidden, it is the name that hints and moves use: "Heap 2". */
char *nb_card_get_title (const NbCard *self);

double nb_card_get_header_height (const NbTheme *theme);

/* The size that the card needs when a unit has that length. */
NbRect nb_card_measure (const NbCard *self, double unit);

/* Below the pieces: the line for the nimber, and the line for buttons, which may be the same. */
NbRect nb_card_get_badge_line (const NbCard *self);
NbRect nb_card_get_controls_line (const NbCard *self);

NbRect nb_card_locate (const NbCard *self, guint place);

/* The square below a place in which the ghost of a winning move shows what that would leave. */
NbRect nb_card_get_ghost_bounds (const NbCard *self, guint place);

/* Whether the ghost is shown, and of which move. */
gboolean nb_card_get_ghost (const NbCard *self, NbMove *move);
gboolean nb_card_is_over_ghost (const NbCard *self, double x, double y);

/* The move that a gesture asks for, legal or not. */
NbMove nb_card_read_gesture (const NbCard *self, const guint *places, guint n_places);

/* The position after a click on @place while editing. */
NbPosition *nb_card_edit (const NbCard *self, guint place);

/* Arrays of NbChange: to @after, or by @move, which makes none unless it is legal. */
GArray *nb_card_list_changes (const NbCard *self, const NbPosition *after);
GArray *nb_card_list_move_changes (const NbCard *self, NbMove move);

/* Each returns NB_NO_PLACE when there is none. Empty places count only while editing. */
int nb_card_find_place (const NbCard *self, double x, double y);
int nb_card_find_nearest_place (const NbCard *self, int place);
int nb_card_find_neighbour (const NbCard *self, int place, int dx, int dy);
