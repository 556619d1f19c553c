#include "app/invent/nb-invent-parts.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbPhraseRow
{
  GtkListBoxRow parent_instance;
  AdwBin *picture;
  GtkLabel *title, *note;
  GtkSpinButton *number;
  GtkDropDown *proviso;

  NbClauseSense sense;
  NbProviso offered[NB_N_PROVISOS];
};

G_DEFINE_FINAL_TYPE (NbPhraseRow, nb_phrase_row, GTK_TYPE_LIST_BOX_ROW)

const char *
nb_clause_kind_get_title (NbClauseKind kind)
{
  static const char *const titles[NB_CLAUSE_OTHER] = {
    [NB_CLAUSE_TAKE_ANY] = N_ ("Take any amount"),
    [NB_CLAUSE_TAKE_UP_TO] = N_ ("Take up to…"),
    [NB_CLAUSE_TAKE_EXACTLY] = N_ ("Take exactly…"),
    [NB_CLAUSE_TAKE_SAME] = N_ ("Take the same from two"),
    [NB_CLAUSE_TAKE_FROM_TWO] = N_ ("Take freely from two"),
    [NB_CLAUSE_TAKE_MULTIPLE] = N_ ("Take a multiple of another"),
    [NB_CLAUSE_MOVE_ON] = N_ ("Move to the next heap"),
    [NB_CLAUSE_EVEN_OUT] = N_ ("Move to a smaller heap"),
    [NB_CLAUSE_EMPTY_AND_DIVIDE] = N_ ("Empty one, divide another"),
    [NB_CLAUSE_SPLIT] = N_ ("Split in two"),
    [NB_CLAUSE_SPLIT_UNEQUALLY] = N_ ("Split unequally"),
  };

  return _ (titles[kind]);
}

static void
on_changed (NbPhraseRow *self)
{
  if (self->sense.number > 0)
    self->sense.number = gtk_spin_button_get_value_as_int (self->number);
  self->sense.proviso = self->offered[gtk_drop_down_get_selected (self->proviso)];
  g_signal_emit_by_name (self, "changed");
}

static void
on_remove (NbPhraseRow *self)
{
  g_signal_emit_by_name (self, "remove");
}

static void
offer_provisos (NbPhraseRow *self)
{
  static const char *const names[NB_N_PROVISOS] = {
    [NB_PROVISO_NONE] = N_ ("Always"),
    [NB_PROVISO_ODD_AMOUNT] = N_ ("Only an odd amount"),
    [NB_PROVISO_EVEN_AMOUNT] = N_ ("Only an even amount"),
    [NB_PROVISO_SQUARE_AMOUNT] = N_ ("Only a square number"),
    [NB_PROVISO_PRIME_AMOUNT] = N_ ("Only a prime number"),
    [NB_PROVISO_AT_MOST_HALF] = N_ ("Only up to half the heap"),
    [NB_PROVISO_DIVIDES] = N_ ("Only if it divides the heap"),
    [NB_PROVISO_LEAVES_SOME] = N_ ("Only if a chip stays"),
    [NB_PROVISO_ODD_HEAP] = N_ ("Only if the heap is odd"),
    [NB_PROVISO_EVEN_HEAP] = N_ ("Only if the heap is even"),
  };
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  guint count = 0, selected = 0;

  for (NbProviso proviso = 0; proviso < NB_N_PROVISOS; proviso++)
    if (nb_proviso_fits (proviso, self->sense.kind))
      {
        selected = proviso == self->sense.proviso ? count : selected;
        self->offered[count++] = proviso;
        gtk_string_list_append (list, _ (names[proviso]));
      }
  gtk_drop_down_set_model (self->proviso, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (self->proviso, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->proviso), count > 1);
}

static void
nb_phrase_row_class_init (NbPhraseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "remove", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("invent/phrase-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPhraseRow, picture);
  gtk_widget_class_bind_template_child (widget_class, NbPhraseRow, title);
  gtk_widget_class_bind_template_child (widget_class, NbPhraseRow, note);
  gtk_widget_class_bind_template_child (widget_class, NbPhraseRow, number);
  gtk_widget_class_bind_template_child (widget_class, NbPhraseRow, proviso);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
nb_phrase_row_init (NbPhraseRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_drop_down_ellipsize (self->proviso);
}

GtkWidget *
nb_phrase_row_new (const NbMovePhrase *phrase)
{
  NbPhraseRow *self = g_object_new (NB_TYPE_PHRASE_ROW, NULL);
  const char *title =
      phrase->typed != NULL ? phrase->typed : nb_clause_kind_get_title (phrase->sense.kind);

  self->sense = phrase->sense;
  adw_bin_set_child (self->picture, nb_clause_picture_new (self->sense.kind));
  gtk_label_set_text (self->title, title);
  nb_widget_set_accessible_name (self, title);
  nb_widget_set_css_class (self->title, "monospace", phrase->typed != NULL);
  gtk_spin_button_set_value (self->number, self->sense.number);
  gtk_widget_set_visible (GTK_WIDGET (self->number), self->sense.number > 0);
  offer_provisos (self);
  nb_signal_listen (self->number, "value-changed", on_changed, self);
  nb_signal_listen (self->proviso, "notify::selected", on_changed, self);
  return GTK_WIDGET (self);
}

NbClauseSense
nb_phrase_row_get_sense (NbPhraseRow *self)
{
  return self->sense;
}

void
nb_phrase_row_set_n_heaps (NbPhraseRow *self, guint n_heaps)
{
  const char *need = n_heaps == 1 ? _ ("Not used: it needs two heaps or more.")
                                  : _ ("Not used: it needs a start of one heap.");

  nb_label_show (self->note, nb_clause_kind_fits (self->sense.kind, n_heaps) ? NULL : need);
}
