#pragma once

#include "app/board/nb-board-private.h"

/* Between a card's widget, its input in nb-card-input.c, and its drawing in nb-card-snapshot.c. */
struct _NbCardWidget
{
  GtkWidget parent_instance;
  NbBoard *board;
  NbCard *card;
  GtkWidget *controls; /* An NbCardControls or an NbCardEditor, while one is needed. */

  /* The card is drawn once and kept, so that following the pointer costs little. */
  GskRenderNode *picture;
  int picture_scale;
  NbCard pictured;

  int pointed;
  int cursor;
  int span_start; /* The token where a drag, or a stretch made with Shift, began. */
  gboolean dragging;
  gboolean over_ghost;
  gboolean cursor_shown;
  GArray *lit;

  NbLayout *before;
  AdwAnimation *change;
};

void nb_card_widget_add_controllers (NbCardWidget *self);
void nb_card_widget_update_preview (NbCardWidget *self);
void nb_card_widget_activate_token (NbCardWidget *self);

/* Returns whether the cursor was hidden until now. */
gboolean nb_card_widget_reveal_cursor (NbCardWidget *self);

/* @pointed is the state that the pointer or the cursor asks for, or NULL. */
void nb_card_widget_draw (NbCardWidget *self, GtkSnapshot *snapshot, const guint64 *pointed);
