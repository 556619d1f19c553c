#include "app/play/nb-match-widgets.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"

#include <glib/gi18n.h>

struct _NbMatchMoves
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *rows;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (NbMatchMoves, nb_match_moves, ADW_TYPE_BIN)

static char *
describe (NbMatch *match, const NbStep *step, gboolean judges)
{
  g_autofree char *move = nb_words_for_move (step->parent->position, step->move);

  /* Translators: a cross if it was a mistake, the number of a move, who made it, and the move. */
  return g_strdup_printf (_ ("%s%u. %s — %s"), judges && nb_step_gave_away_win (step) ? "✗ " : "",
                          step->ply, nb_match_name_side (match, step->parent->ply % 2), move);
}

void
nb_match_moves_show (NbMatchMoves *self, NbMatch *match, const NbMoveTree *tree, gboolean judges)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->rows)), n_same = 0;

  g_ptr_array_add (rows, g_strdup (_ ("The start")));
  for (const NbStep *step = tree->root->first_child; step != NULL; step = step->first_child)
    g_ptr_array_add (rows, describe (match, step, judges));
  while (n_same < MIN (n_old, rows->len)
         && g_str_equal (rows->pdata[n_same], gtk_string_list_get_string (self->rows, n_same)))
    n_same++;
  self->filling = TRUE;
  gtk_string_list_splice (self->rows, n_same, n_old - n_same,
                          (const char *const *) rows->pdata + n_same);
  gtk_single_selection_set_selected (self->selection, tree->current->ply);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                              tree->current->ply);
  self->filling = FALSE;
}

static void
on_selected (NbMatchMoves *self)
{
  if (!self->filling
      && gtk_single_selection_get_selected (self->selection) != GTK_INVALID_LIST_POSITION)
    g_signal_emit_by_name (self, "choose", gtk_single_selection_get_selected (self->selection));
}

static void
nb_match_moves_class_init (NbMatchMovesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "choose", G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/match-moves.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbMatchMoves, list);
  gtk_widget_class_bind_template_child (widget_class, NbMatchMoves, selection);
  gtk_widget_class_bind_template_child (widget_class, NbMatchMoves, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
let_wrap (GtkListItemFactory *factory, GtkListItem *item)
{
  g_object_set (gtk_list_item_get_child (item), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE,
                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
}

static void
nb_match_moves_init (NbMatchMoves *self)
{
  g_autoptr (GtkListItemFactory) factory = nb_string_factory_new (-1);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (let_wrap), NULL);
  gtk_list_view_set_factory (self->list, factory);
}
