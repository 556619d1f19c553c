#pragma once

#include "session/explore/nb-move-rows.h"

#include <gio/gio.h>

/* The rows of a move tree as a GListModel of NbMoveItem, which are made as they are asked for. */
#define NB_TYPE_MOVE_MODEL (nb_move_model_get_type ())
G_DECLARE_FINAL_TYPE (NbMoveModel, nb_move_model, NB, MOVE_MODEL, GObject)

#define NB_TYPE_MOVE_ITEM (nb_move_item_get_type ())
G_DECLARE_FINAL_TYPE (NbMoveItem, nb_move_item, NB, MOVE_ITEM, GObject)

/* Its step is borrowed from the tree, and lasts for as long as the item is in the model. */
NbMoveRow nb_move_item_get_row (NbMoveItem *self);

/* Call it after each change of the tree. Returns the index of the current step. */
guint nb_move_model_follow (NbMoveModel *self, const NbMoveTree *tree);
