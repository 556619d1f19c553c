#pragma once

/* Turns a component into tokens. All drawing and input works on these, whatever the game. */

#include "core/nb-game.h"
#include "draw/nb-canvas.h"

typedef enum
{
  NB_LOOK_SLOT, /* A place with nothing in it. */
  NB_LOOK_CHIP,
  NB_LOOK_COVERED_CHIP,
  NB_LOOK_SOLID_DISK,
  NB_LOOK_EMPTY_DISK,
  NB_LOOK_PILE, /* Too many chips to draw. A field says how many to take. */
} NbLook;

/* Lengths are in units, the distance between neighbouring tokens. */
typedef struct
{
  double x, y;
  NbLook look;
  guint64 option;      /* The state that a click asks for. Only editing grants an illegal one. */
  guint64 place_value; /* 0 for none. */
} NbToken;

typedef struct _NbLayoutClass NbLayoutClass;

/* A component and its options have the same tokens in the same order, but for their looks. */
typedef struct
{
  const NbLayoutClass *klass;
  NbTerm component;
  guint64 room; /* A size that it keeps space for, such as the one that the game began with. */
  double width, height;
  GArray *tokens;
  double part_x[NB_MAX_PARTS]; /* Where each independent part stands, in a game that splits. */
} NbLayout;

/* Returned text is translated and newly allocated. */
struct _NbLayoutClass
{
  const NbGame *game;
  NbColour colour;
  /* Clicks add up to a draft, which becomes a move when it is confirmed. */
  gboolean drafts;
  /* Only the number of its tokens matters, so that number is written out. */
  gboolean is_counted;

  void (*lay_out) (NbLayout *layout);
  /* Optional: the state that a drag across these tokens asks for. */
  guint64 (*span) (const NbLayout *layout, guint first, guint last);
  /* Optional: where a path drawn over the tokens is after @step steps. Returns FALSE past its end.
   */
  gboolean (*locate_path) (const NbLayout *layout, guint step, double *x, double *y);
  /* Optional, in place of the game's name. It may return NULL. */
  char *(*get_title) (const NbTerm *component);
  /* These say only what is drawn, and give no answer away. */
  char *(*describe) (const NbTerm *component);
  char *(*describe_token) (const NbLayout *layout, guint token);
  /* What a legal move would do: "Takes 3 chips". */
  char *(*preview_move) (const NbTerm *component, guint64 option);
};

extern const NbLayoutClass nb_layout_nim;
extern const NbLayoutClass nb_layout_jim;
extern const NbLayoutClass nb_layout_take_away;
extern const NbLayoutClass nb_layout_pyranim;
extern const NbLayoutClass nb_layout_pins;

NbLayout *nb_layout_new (const NbTerm *component, guint64 room);
void nb_layout_free (NbLayout *self);

/* The layout of @state in the same space. */
NbLayout *nb_layout_new_after (const NbLayout *self, guint64 state);

gboolean nb_layout_is_pile (const NbLayout *self);

static inline const NbToken *
nb_layout_get_token (const NbLayout *self, guint index)
{
  return &g_array_index (self->tokens, NbToken, index);
}

/* For a class's preview_move. */
char *nb_preview_taking_chips (guint64 count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbLayout, nb_layout_free)
