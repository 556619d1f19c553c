#pragma once

/* The geometry of a card, and what its tokens mean. */

#include "paint/table/nb-scene.h"

#define NB_NO_TOKEN (-1)

static inline const NbTerm *
nb_card_get_term (const NbCard *self)
{
  return &self->scene->analysis->position->terms[self->term];
}

static inline gboolean
nb_card_has_draft (const NbCard *self)
{
  return self->layout->component.state != nb_card_get_term (self)->state;
}

static inline gboolean
nb_card_is_editing (const NbCard *self)
{
  return self->scene->mode >= NB_MODE_EDIT;
}

static inline gboolean
nb_card_shows_path (const NbCard *self)
{
  return self->scene->reveal & NB_REVEAL_PATH && self->layout->klass->locate_path != NULL;
}

/* Where winning moves are hidden, it is the name that hints and moves use: "Heap 2". */
char *nb_card_get_title (const NbCard *self);

void nb_card_set_draft (NbCard *self, guint64 state);

double nb_card_get_header_height (const NbTheme *theme);

/* The size that the card needs when its tokens are @unit apart. */
NbRect nb_card_measure (const NbCard *self, double unit);

/* Below the tokens: the line for the nimber, and the line for buttons, which may be the same. */
NbRect nb_card_get_badge_line (const NbCard *self);
NbRect nb_card_get_controls_line (const NbCard *self);

/* A square around the token, a unit wide for all but a pile. */
NbRect nb_card_get_token_bounds (const NbCard *self, guint token);

/* The square below a token in which the ghost of a winning draft shows its counterpart. */
NbRect nb_card_get_ghost_bounds (const NbCard *self, guint token);

/* Whether the ghost is shown, and which state it is. */
gboolean nb_card_get_ghost (const NbCard *self, guint64 *option);
gboolean nb_card_is_over_ghost (const NbCard *self, double x, double y);

/* The indices, as guint, of the tokens that would come, go or turn if the term became @option. */
GArray *nb_card_list_affected (const NbCard *self, guint64 option);

/* Each returns NB_NO_TOKEN when there is none. Slots count only while editing. */
int nb_card_find_token (const NbCard *self, double x, double y);
int nb_card_find_nearest_token (const NbCard *self, int token);
int nb_card_find_neighbour (const NbCard *self, int token, int dx, int dy);
