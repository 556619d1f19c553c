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
  int span_start; /* The place where a drag, or a stretch made with Shift, began. */
  NbPoint drag_start;
  gboolean dragging;
  gboolean over_ghost;
  gboolean cursor_shown;
  GArray *picks; /* The places of a draft, as guint. */
  GArray *lit;
  GArray *changes;
  AdwAnimation *change;
};

void nb_card_widget_add_controllers (NbCardWidget *self);
void nb_card_widget_update_preview (NbCardWidget *self);
void nb_card_widget_activate_place (NbCardWidget *self);

/* Returns whether the cursor was hidden until now. */
gboolean nb_card_widget_reveal_cursor (NbCardWidget *self);

/* The NbChange that the draft would make, or else those that are pointed at. */
GArray *nb_card_widget_list_pending (NbCardWidget *self);

void nb_card_widget_draw (NbCardWidget *self, GtkSnapshot *snapshot);
