#pragma once

#include "app/board/nb-board-private.h"
#include "paint/table/nb-piece-paint.h"

/* Between a site's widget, its input in nb-site-input.c, and its drawing in nb-site-snapshot.c. */
struct _NbSiteWidget
{
  GtkWidget parent_instance;
  NbBoard *board;
  NbSite *site;

  /* Each layer is drawn once and kept, so that following the pointer costs little. */
  GskRenderNode *pieces_layer;
  GskRenderNode *marks_layer;
  NbRect pictured_area; /* What is in sight of the site. */
  NbRect pictured_places;
  NbRect pictured_words;

  int pointed;
  int cursor;
  int span_start; /* The place where a drag, or a stretch made with Shift, began. */

  NbPoint drag_start;
  gboolean dragging;
  gboolean cursor_shown;
  GArray *picks;  /* The places of a draft, as guint. */
  GArray *lit;    /* Of NbMove, or NULL. */
  GArray *moving; /* Of NbChange, or NULL. */
  AdwAnimation *animation;
};

void nb_site_widget_add_controllers (NbSiteWidget *self);
void nb_site_widget_update_preview (NbSiteWidget *self);
void nb_site_widget_activate_place (NbSiteWidget *self);

/* Returns whether the cursor was hidden until now. */
gboolean nb_site_widget_reveal_cursor (NbSiteWidget *self);

/* The NbChange of the draft, or else of what is pointed at, or else of the one lit move. NULL if
 * there is none of these. */
GArray *nb_site_widget_list_marked (NbSiteWidget *self);

void nb_site_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
