#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-export-dialog.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/figures/nb-figures.h"
#include "session/explore/nb-move-model.h"

/* A new row has its height only a frame after the list has been sent to it. */
#define FRAMES_TO_FOLLOW 2
#define ROWS_PER_FRAME 25
#define INDENT 14
#define DEEPEST_INDENT 6

struct _NbMoveList
{
  GtkBox parent_instance;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkEditable *note_entry;
  GtkPopover *note_popover;

  NbMoveModel *model;
  GHashTable *bound_items; /* A step's note and outcome can change while its row stays. */
  NbExploration *exploration;
  gboolean verdicts_hidden;
  gboolean updating;
  GHashTable *waiting_items; /* Those out of sight that lack their latest verdict. */
  guint annotate_tick;
  guint scroll_tick;
  guint frames_to_follow;
};

G_DEFINE_FINAL_TYPE (NbMoveList, nb_move_list, GTK_TYPE_BOX)

/* The list keeps 200 rows, and labels would all be measured again when their verdicts arrive. */
static void
on_setup (NbMoveList *self, GtkListItem *item)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *outcome = g_object_new (GTK_TYPE_INSCRIPTION, "valign", GTK_ALIGN_START, "min-chars",
                                     2, "xalign", 1.0, NULL);

  for (guint i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (words), g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (words), "rule");
  gtk_widget_add_css_class (outcome, "row-outcome");
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line), outcome);
  gtk_list_item_set_child (item, line);
}

/* In the next frame, since a list that has no size yet cannot scroll. */
static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NbMoveList *self = NB_MOVE_LIST (widget);

  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
  if (--self->frames_to_follow > 0)
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (NbMoveList *self)
{
  self->frames_to_follow = FRAMES_TO_FOLLOW;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
}

static void
fill_item (NbMoveList *self, GtkListItem *item, gboolean is_annotation)
{
  NbMoveRow row = nb_move_item_get_row (gtk_list_item_get_item (item));
  GtkWidget *line = gtk_list_item_get_child (item);
  GtkWidget *words = gtk_widget_get_first_child (line);
  GtkInscription *title = GTK_INSCRIPTION (gtk_widget_get_first_child (words));
  g_autofree char *text = NULL;
  g_autofree char *marked = NULL;
  g_autofree char *remark = NULL;
  gboolean mistake;

  mistake = !self->verdicts_hidden && nb_step_gave_away_win (row.step);
  text = nb_step_describe (row.step);
  marked = g_strconcat (row.depth > 0 && row.step->parent->first_child != row.step ? "↳ " : "",
                        text, NULL);
  remark = mistake ? g_strjoin (" · ", _ ("Gave away the win"), row.step->note, NULL)
                   : g_strdup (row.step->note);

  nb_inscription_show (title, marked);
  nb_inscription_show (GTK_INSCRIPTION (gtk_widget_get_last_child (words)), remark);
  nb_inscription_show (GTK_INSCRIPTION (gtk_widget_get_last_child (line)),
                       self->verdicts_hidden ? NULL : nb_outcome_to_string (row.step->outcome));
  /* A verdict that comes later can make a row taller, and push the current one out of sight. */
  if (is_annotation
      && gtk_widget_get_visible (gtk_widget_get_last_child (words)) != (remark != NULL))
    scroll_soon (self);
  gtk_widget_set_visible (gtk_widget_get_last_child (words), remark != NULL);
  nb_widget_set_css_class (title, "heading", row.step->ply == 0);
  nb_widget_set_css_class (words, "mistake", mistake);
  /* Setting a tooltip asks the display where the pointer is, which is slow. */
  if (g_strcmp0 (gtk_widget_get_tooltip_text (line), row.step->note) != 0)
    gtk_widget_set_tooltip_text (line, row.step->note);
  gtk_widget_set_margin_start (line, INDENT * (int) MIN (row.depth, DEEPEST_INDENT));
  if (gtk_widget_get_parent (line) != NULL)
    nb_widget_set_accessible_name (gtk_widget_get_parent (line), text);
}

static void
on_bind (NbMoveList *self, GtkListItem *item)
{
  g_hash_table_add (self->bound_items, item);
  fill_item (self, item, FALSE);
}

static void
on_unbind (NbMoveList *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound_items, item);
  g_hash_table_remove (self->waiting_items, item);
}

static void
fill_items (NbMoveList *self)
{
  GHashTableIter items;
  gpointer item;

  for (g_hash_table_iter_init (&items, self->bound_items);
       g_hash_table_iter_next (&items, &item, NULL);)
    fill_item (self, item, TRUE);
}

static gboolean
annotate_some (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NbMoveList *self = NB_MOVE_LIST (widget);
  GHashTableIter items;
  gpointer item;

  g_hash_table_iter_init (&items, self->waiting_items);
  for (guint n_filled = 0;
       n_filled < ROWS_PER_FRAME && g_hash_table_iter_next (&items, &item, NULL); n_filled++)
    {
      fill_item (self, item, TRUE);
      g_hash_table_iter_remove (&items);
    }
  if (g_hash_table_size (self->waiting_items) > 0)
    return G_SOURCE_CONTINUE;
  self->annotate_tick = 0;
  return G_SOURCE_REMOVE;
}

/* The list keeps 200 rows, and giving them all their verdicts would take more than a frame. */
static void
annotate (NbMoveList *self)
{
  GHashTableIter items;
  gpointer item;

  for (g_hash_table_iter_init (&items, self->bound_items);
       g_hash_table_iter_next (&items, &item, NULL);)
    if (gtk_widget_get_mapped (gtk_list_item_get_child (item)))
      fill_item (self, item, TRUE);
    else
      g_hash_table_add (self->waiting_items, item);
  if (self->annotate_tick == 0 && g_hash_table_size (self->waiting_items) > 0)
    self->annotate_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), annotate_some, NULL, NULL);
}

static void
update (NbMoveList *self)
{
  const NbMoveTree *tree = nb_exploration_get_tree (self->exploration);
  guint current;

  self->updating = TRUE;
  current = nb_move_model_follow (self->model, tree);
  fill_items (self);
  gtk_single_selection_set_selected (self->selection, current);
  gtk_editable_set_text (self->note_entry, tree->current->note != NULL ? tree->current->note : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "moves.delete", tree->current->parent != NULL);
  self->updating = FALSE;
  scroll_soon (self);
}

static void
on_selected (NbMoveList *self)
{
  NbMoveItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (!self->updating && item != NULL)
    nb_exploration_go_to (self->exploration, nb_move_item_get_row (item).step);
}

static void
on_note_changed (NbMoveList *self)
{
  if (!self->updating)
    nb_exploration_set_note (self->exploration, gtk_editable_get_text (self->note_entry));
}

static void
on_note_entered (NbMoveList *self)
{
  gtk_popover_popdown (self->note_popover);
}

void
nb_move_list_edit_note (NbMoveList *self)
{
  gtk_popover_popup (self->note_popover);
}

static void
delete_branch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_exploration_delete_branch (NB_MOVE_LIST (widget)->exploration);
}

void
nb_move_list_set_verdicts_hidden (NbMoveList *self, gboolean hidden)
{
  self->verdicts_hidden = hidden;
  fill_items (self);
}

static void
nb_move_list_finalize (GObject *object)
{
  NbMoveList *self = NB_MOVE_LIST (object);

  g_hash_table_unref (self->bound_items);
  g_hash_table_unref (self->waiting_items);
  G_OBJECT_CLASS (nb_move_list_parent_class)->finalize (object);
}

static void
export_line (NbMoveList *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbFigure) figure =
      nb_line_figure_new (nb_exploration_get_tree (self->exploration)->current, &error);

  if (figure != NULL)
    nb_export_dialog_present (self, figure, _ ("Line of Play"), 0);
  else
    nb_widget_toast (self, error->message);
}

static void
nb_move_list_class_init (NbMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_move_list_finalize;
  g_type_ensure (NB_TYPE_MOVE_MODEL);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore/move-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, NbMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, NbMoveList, model);
  gtk_widget_class_bind_template_child (widget_class, NbMoveList, note_entry);
  gtk_widget_class_bind_template_child (widget_class, NbMoveList, note_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_note_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_note_entered);
  gtk_widget_class_bind_template_callback (widget_class, scroll_soon);
  gtk_widget_class_bind_template_callback (widget_class, export_line);

  gtk_widget_class_install_action (widget_class, "moves.delete", NULL, delete_branch);
}

static void
nb_move_list_init (NbMoveList *self)
{

  self->bound_items = g_hash_table_new (NULL, NULL);
  self->waiting_items = g_hash_table_new (NULL, NULL);
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_move_list_set_exploration (NbMoveList *self, NbExploration *exploration)
{
  self->exploration = exploration;
  nb_signal_listen (self->exploration, "changed", update, self);
  nb_signal_listen (self->exploration, "annotated", annotate, self);
  update (self);
}
