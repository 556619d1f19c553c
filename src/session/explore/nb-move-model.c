#include "session/explore/nb-move-model.h"

struct _NbMoveItem
{
  GObject parent_instance;
  NbMoveRow row;
};

G_DEFINE_FINAL_TYPE (NbMoveItem, nb_move_item, G_TYPE_OBJECT)

NbMoveRow
nb_move_item_get_row (NbMoveItem *self)
{
  return self->row;
}

static void
nb_move_item_class_init (NbMoveItemClass *klass)
{
}

static void
nb_move_item_init (NbMoveItem *self)
{
}

struct _NbMoveModel
{
  GObject parent_instance;
  GArray *rows;
};

static GType
get_item_type (GListModel *model)
{
  return NB_TYPE_MOVE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return NB_MOVE_MODEL (model)->rows->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  NbMoveItem *item = index < get_n_items (model) ? g_object_new (NB_TYPE_MOVE_ITEM, NULL) : NULL;

  if (item != NULL)
    item->row = g_array_index (NB_MOVE_MODEL (model)->rows, NbMoveRow, index);
  return item;
}

static void
init_list_model (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NbMoveModel,
                               nb_move_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

static gboolean
rows_match (const GArray *a, guint in_a, const GArray *b, guint in_b)
{
  return g_array_index (a, NbMoveRow, in_a).step == g_array_index (b, NbMoveRow, in_b).step
         && g_array_index (a, NbMoveRow, in_a).depth == g_array_index (b, NbMoveRow, in_b).depth;
}

guint
nb_move_model_follow (NbMoveModel *self, const NbMoveTree *tree)
{
  g_autoptr (GArray) old = self->rows;
  GArray *rows = self->rows = nb_move_tree_list_rows (tree);
  guint head = 0, tail = 0, current = 0;

  while (head < MIN (old->len, rows->len) && rows_match (old, head, rows, head))
    head++;
  while (head + tail < MIN (old->len, rows->len)
         && rows_match (old, old->len - 1 - tail, rows, rows->len - 1 - tail))
    tail++;
  if (head + tail < MAX (old->len, rows->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                rows->len - head - tail);

  while (g_array_index (rows, NbMoveRow, current).step != tree->current)
    current++;
  return current;
}

static void
nb_move_model_finalize (GObject *object)
{
  g_array_unref (NB_MOVE_MODEL (object)->rows);
  G_OBJECT_CLASS (nb_move_model_parent_class)->finalize (object);
}

static void
nb_move_model_class_init (NbMoveModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_move_model_finalize;
}

static void
nb_move_model_init (NbMoveModel *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (NbMoveRow));
}
