#include "app/invent/nb-invent-parts.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbInventionForm
{
  GtkBox parent_instance;
  GtkWidget *settings, *apology;
  GtkSpinButton *count;
  GtkCheckButton *on_board;
  GtkDropDown *goal;
  NbWrapBox *sizes;
  GtkListBox *rows;
  GtkFlowBox *tiles;
  GtkSpinButton *spins[NB_MOST_NUMBERS];

  NbInvention invention;
  gboolean is_showing; /* The controls are being set, and not by a person. */
};

G_DEFINE_FINAL_TYPE (NbInventionForm, nb_invention_form, GTK_TYPE_BOX)

static void
show_settings (NbInventionForm *self)
{
  const NbInvention *invention = &self->invention;

  self->is_showing = TRUE;
  gtk_spin_button_set_value (self->count, invention->n_heaps);
  gtk_check_button_set_active (self->on_board, invention->is_on_board);
  gtk_widget_set_sensitive (GTK_WIDGET (self->on_board), invention->n_heaps == 2);
  gtk_drop_down_set_selected (self->goal, invention->misere);
  for (guint i = 0; i < NB_MOST_NUMBERS; i++)
    {
      gtk_spin_button_set_range (self->spins[i], 0, nb_get_number_limit (invention->n_heaps));
      gtk_spin_button_set_value (self->spins[i], invention->sizes[i]);
      gtk_widget_set_visible (GTK_WIDGET (self->spins[i]), i < invention->n_heaps);
    }
  for (guint i = 0; i < invention->phrases->len; i++)
    nb_phrase_row_set_n_heaps (NB_PHRASE_ROW (gtk_list_box_get_row_at_index (self->rows, i)),
                               invention->n_heaps);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), invention->phrases->len > 0);
  self->is_showing = FALSE;
}

static void
announce (NbInventionForm *self)
{
  show_settings (self);
  g_signal_emit_by_name (self, "changed");
}

static void
on_set (NbInventionForm *self)
{
  if (self->is_showing)
    return;
  self->invention.n_heaps = gtk_spin_button_get_value_as_int (self->count);
  self->invention.is_on_board = gtk_check_button_get_active (self->on_board);
  self->invention.misere = gtk_drop_down_get_selected (self->goal) == 1;
  for (guint i = 0; i < NB_MOST_NUMBERS; i++)
    self->invention.sizes[i] = gtk_spin_button_get_value_as_int (self->spins[i]);
  announce (self);
}

static void
on_row_changed (NbInventionForm *self, GtkListBoxRow *row)
{
  g_array_index (self->invention.phrases, NbMovePhrase, gtk_list_box_row_get_index (row)).sense =
      nb_phrase_row_get_sense (NB_PHRASE_ROW (row));
  announce (self);
}

static void
on_row_removed (NbInventionForm *self, GtkListBoxRow *row)
{
  gtk_widget_grab_focus (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->tiles, 0)));
  g_array_remove_index (self->invention.phrases, gtk_list_box_row_get_index (row));
  gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  announce (self);
}

static void
show_phrases (NbInventionForm *self, gboolean has_phrases)
{
  nb_list_box_clear (self->rows);
  for (guint i = 0; i < self->invention.phrases->len; i++)
    {
      GtkWidget *row =
          nb_phrase_row_new (&g_array_index (self->invention.phrases, NbMovePhrase, i));

      nb_signal_listen (row, "changed", on_row_changed, self);
      nb_signal_listen (row, "remove", on_row_removed, self);
      gtk_list_box_append (self->rows, row);
    }
  gtk_widget_set_visible (self->settings, has_phrases);
  gtk_widget_set_visible (self->apology, !has_phrases);
  show_settings (self);
}

static void
on_tile_clicked (NbInventionForm *self, GtkWidget *tile)
{
  nb_invention_add (&self->invention, gtk_flow_box_child_get_index (
                                          GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (tile))));
  show_phrases (self, TRUE);
  announce (self);
}

static void
add_tile (NbInventionForm *self, NbClauseKind kind)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), nb_clause_picture_new (kind));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", nb_clause_kind_get_title (kind), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", 9, "vexpand", TRUE, NULL));
  nb_widget_set_accessible_name (tile, nb_clause_kind_get_title (kind));
  nb_widget_set_accessible_description (tile, _ ("Adds this move to the rule."));
  nb_signal_listen (tile, "clicked", on_tile_clicked, self);
  gtk_flow_box_append (self->tiles, tile);
  gtk_widget_set_focusable (gtk_widget_get_parent (tile), FALSE);
}

static void
add_size (NbInventionForm *self, guint heap)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);
  g_autofree char *name = g_strdup_printf (_ ("Chips in heap %u"), heap + 1);

  self->spins[heap] = GTK_SPIN_BUTTON (spin);
  g_object_set (spin, "width-chars", 3, "max-width-chars", 4, "tooltip-text", name, NULL);
  nb_widget_set_accessible_name (spin, name);
  nb_signal_listen (spin, "value-changed", on_set, self);
  nb_wrap_box_append (self->sizes, spin);
}

static void
nb_invention_form_finalize (GObject *object)
{
  nb_invention_clear (&NB_INVENTION_FORM (object)->invention);
  G_OBJECT_CLASS (nb_invention_form_parent_class)->finalize (object);
}

static void
nb_invention_form_class_init (NbInventionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_invention_form_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("invent/invention-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, settings);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, apology);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, count);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, on_board);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, goal);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, sizes);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, rows);
  gtk_widget_class_bind_template_child (widget_class, NbInventionForm, tiles);
  gtk_widget_class_bind_template_callback (widget_class, on_set);
}

static void
nb_invention_form_init (NbInventionForm *self)
{
  g_autoptr (GtkStringList) goals =
      gtk_string_list_new ((const char *[]){ _ ("Last move wins"), _ ("Last move loses"), NULL });

  self->is_showing = TRUE;
  nb_invention_init (&self->invention);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->goal, G_LIST_MODEL (goals));
  nb_signal_listen (self->goal, "notify::selected", on_set, self);
  gtk_widget_set_vexpand (GTK_WIDGET (self->tiles), FALSE);
  nb_list_pass_keys_on (self->tiles);
  nb_list_pass_keys_on (self->rows);
  for (guint heap = 0; heap < NB_MOST_NUMBERS; heap++)
    add_size (self, heap);
  for (NbClauseKind kind = 0; kind < NB_CLAUSE_OTHER; kind++)
    add_tile (self, kind);
  show_phrases (self, TRUE);
}

const NbInvention *
nb_invention_form_get (NbInventionForm *self)
{
  return &self->invention;
}

gboolean
nb_invention_form_show (NbInventionForm *self, const NbPosition *position)
{
  gboolean has_phrases = nb_invention_read (&self->invention, position);

  if (!has_phrases)
    g_array_set_size (self->invention.phrases, 0);
  show_phrases (self, has_phrases);
  return has_phrases;
}
