#pragma once

#include <adwaita.h>

#include "app/board/nb-board.h"

/* A page of the window, or a page of such a page. Undo and redo go to the one that is showing. */
#define NB_TYPE_VIEW (nb_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (NbView, nb_view, NB, VIEW, AdwBin)

/* Who is looking. */
typedef enum
{
  NB_AUDIENCE_ALONE = 0,
  NB_AUDIENCE_ROOM = 1 << 0,  /* The window is being presented. */
  NB_AUDIENCE_CLASS = 1 << 1, /* A pupil, from whom all that gives answers away is hidden. */
} NbAudience;

/* Every member is optional. */
struct _NbViewClass
{
  AdwBinClass parent_class;

  void (*undo) (NbView *self);
  void (*redo) (NbView *self);

  /* The board that is showing, or NULL. */
  NbBoard *(*get_board) (NbView *self);
  void (*follow_audience) (NbView *self);
};

/* Enables the window's actions "history.undo" and "history.redo" while this view is showing. */
void nb_view_set_history (NbView *self, gboolean can_undo, gboolean can_redo);

/* For a view whose child is a GtkStack. */
void nb_view_show_page (gpointer self, gpointer page);

/* Shows @message, about something that was removed or replaced, in a toast whose Undo button
 * activates @action of this view. It dismisses the previous such toast. A NULL @message does only
 * that. */
void nb_view_offer_undo (gpointer self, const char *message, const char *action);

/* Shows @cover in place of all that the view holds, until the view is hidden or has a new audience.
 * With NULL it drops the cover. */
void nb_view_set_cover (NbView *self, NbView *cover);

/* Its cover, or if its child is a GtkStack of views, the innermost one that is showing. Else @self.
 */
NbView *nb_view_get_innermost (NbView *self);

/* Sets it for the view's pages too. */
void nb_view_set_audience (NbView *self, NbAudience audience);
gboolean nb_view_is_for (gpointer self, NbAudience audience);

/* Binds Escape to "view.back", except while presenting, which Escape ends first. */
void nb_view_class_bind_escape (GtkWidgetClass *widget_class);
