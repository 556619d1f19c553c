#pragma once

/* What a card says, in a bubble or to a screen reader. Nothing that its scene hides is told. */

#include "paint/table/nb-card.h"

/* What a move or an edit would do. */
typedef struct
{
  gboolean legal;
  char *effect;      /* "Takes 3 chips", or why that is no move. */
  char *consequence; /* "Leaves a P-position", or NULL. */
} NbPreview;

NbPreview nb_card_preview (const NbCard *self, NbMove move);
NbPreview nb_card_preview_edit (const NbCard *self, guint place);
void nb_preview_clear (NbPreview *self);

char *nb_card_get_accessible_name (const NbCard *self);

/* The winning moves of the card, in full or @briefly as a count. NULL when none are shown. */
char *nb_card_describe_wins (const NbCard *self, gboolean briefly);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbPreview, nb_preview_clear)
