#pragma once

#include "app/board/nb-board.h"
#include "app/nb-application.h"

/* A page of the window. Undo and redo go to the one that is showing. */
#define NB_TYPE_VIEW (nb_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (NbView, nb_view, NB, VIEW, AdwBin)

struct _NbViewClass
{
  AdwBinClass parent_class;

  void (*undo) (NbView *self);
  void (*redo) (NbView *self);

  /* The board that is showing, or NULL. */
  NbBoard *(*get_board) (NbView *self);
};

/* Sets the properties "can-undo" and "can-redo". */
void nb_view_set_history (NbView *self, gboolean can_undo, gboolean can_redo);
