#pragma once

#include "app/board/nb-board-private.h"
#include "paint/table/nb-piece-paint.h"
#include "paint/table/nb-ticks.h"

/* What the pointer is on: a place, the mark of a move, or nothing. */
typedef struct
{
  NbPlace place; /* For a mark, the first that it marks. */
  NbMove marked; /* In NB_ALL_TERMS for none. */
} NbPointed;

#define NB_NOTHING_POINTED ((NbPointed){ NB_NO_PLACE, { NB_ALL_TERMS } })

typedef enum
{
  NB_DRAG_NONE,
  NB_DRAG_CHOOSE, /* It moves the choice, or the end of a span. */
  NB_DRAG_DRAW,
  NB_DRAG_AIM,   /* On a drawing, its two ends say together which move it is. */
  NB_DRAG_CARRY, /* It takes the pieces that it began on to where they go. */
  NB_DRAG_PAN,
} NbDrag;

/* Shared by the files of a site's widget. Each calls only those that are listed before it below. */
struct _NbSiteWidget
{
  GtkWidget parent_instance;
  NbHand *hand;
  NbSite *site;

  /* Each layer is drawn once and kept, so that following the pointer costs little. */
  GskRenderNode *pieces_layer;
  GskRenderNode *marks_layer;
  NbRect pictured_area; /* What is in sight of the site. */
  NbRect pictured_places;
  NbRect pictured_words;
  NbTicks *ticks; /* Those of the marks' layer, or NULL until they are asked for. */

  NbPoint pointer;
  const char *pointer_name; /* Of its shape, or NULL for the usual one. */
  NbPointed pointed;
  NbPlace cursor;
  NbPlace span_start; /* The place where a drag, or a stretch made with Shift, began. */

  NbPoint drag_start;
  NbLens drag_lens; /* As it was when the drag or the pinch began. */
  NbDrag drag;
  gboolean cursor_shown;
  GArray *lit;    /* Of NbMove, or NULL. */
  GArray *moving; /* Of NbChange, or NULL. */
  AdwAnimation *animation;
  NbPoint drop; /* As in NbMotion. */

  GArray *held;                /* The NbChange of the pieces that a drag has picked up, or NULL. */
  GskRenderNode *held_picture; /* Of those in their places, or NULL until it is drawn. */
  NbPoint held_offset;         /* From their places to where the pointer has taken them. */
  AdwAnimation *homing;        /* It takes them back when they are let go in the wrong place. */

  NbPoint pen; /* In the layout's units, like the stroke. */
  gboolean has_pen_in_sight;
  GArray *stroke; /* Of NbPoint. It is empty while the pen is up. */

  GtkWidget *zoom_buttons; /* NULL until a board needs them. */
};

static inline gboolean
nb_site_widget_has_draft (NbSiteWidget *self)
{
  return self->hand->draft_site == self->site->index;
}

/* nb-site-aim.c. Points are in the table's coordinates. */

const NbTicks *nb_site_widget_get_ticks (NbSiteWidget *self);
NbPointed nb_site_widget_find (NbSiteWidget *self, NbPoint point);

/* What a click or a key on @place asks for. */
NbPointed nb_site_widget_resolve_place (NbSiteWidget *self, NbPlace place);

gboolean nb_site_widget_zooms (NbSiteWidget *self);
gboolean nb_site_widget_is_over_board (NbSiteWidget *self, NbPoint point);
gboolean nb_site_widget_would_zoom_in (NbSiteWidget *self);

/* The NbChange of the draft, or else of what is pointed at. The second falls back on the one lit
 * move. NULL if there is none of these. */
GArray *nb_site_widget_list_asked (NbSiteWidget *self);
GArray *nb_site_widget_list_marked (NbSiteWidget *self);

void nb_site_widget_update_pointer (NbSiteWidget *self);
void nb_site_widget_update_preview (NbSiteWidget *self);
void nb_site_widget_activate_place (NbSiteWidget *self);

/* nb-site-carry.c */

void nb_site_widget_init_carrying (NbSiteWidget *self);

/* Picks up the pieces at the start of the drag. */
void nb_site_widget_pick_up (NbSiteWidget *self);

/* What letting go of them at @point would ask for. */
NbPointed nb_site_widget_find_drop (NbSiteWidget *self, NbPoint point);

/* Sends what is still held back to its place. */
void nb_site_widget_put_back (NbSiteWidget *self);

/* Empties the hand at once, and returns how far the pieces were from their places. */
NbPoint nb_site_widget_let_go (NbSiteWidget *self);

void nb_site_widget_snapshot_held (NbSiteWidget *self, GtkSnapshot *snapshot);

/* nb-site-pen.c, for a site that has a pen. */

/* Moves it to @point, or with NULL takes it out of sight. */
void nb_site_widget_move_pen (NbSiteWidget *self, const NbPoint *point);
void nb_site_widget_press_pen (NbSiteWidget *self);
void nb_site_widget_lift_pen (NbSiteWidget *self);

/* Returns whether there was a stroke. */
gboolean nb_site_widget_drop_stroke (NbSiteWidget *self);

/* Returns whether the key means anything to the pen. */
gboolean nb_site_widget_steer_pen (NbSiteWidget *self, guint key);
void nb_site_widget_snapshot_pen (NbSiteWidget *self, GtkSnapshot *snapshot);

/* nb-site-snapshot.c */

void nb_site_widget_drop_marks (NbSiteWidget *self);
void nb_site_widget_drop_layers (NbSiteWidget *self);
void nb_site_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* nb-site-zoom.c */

void nb_site_widget_class_add_zoom (GtkWidgetClass *klass);
void nb_site_widget_restart_zoom (NbSiteWidget *self);
void nb_site_widget_place_zoom_buttons (NbSiteWidget *self);
void nb_site_widget_zoom_in_at (NbSiteWidget *self, NbPoint point);
void nb_site_widget_pan (NbSiteWidget *self, NbLens from, double dx, double dy);

/* Brings a square into the frame, and if @closely makes it large enough to point at. */
void nb_site_widget_show_square (NbSiteWidget *self, NbPlace square, gboolean closely);

/* nb-site-input.c */

void nb_site_widget_add_controllers (NbSiteWidget *self);

/* Returns whether the cursor was hidden until now. */
gboolean nb_site_widget_reveal_cursor (NbSiteWidget *self);
