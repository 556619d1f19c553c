#include "app/learn/class/nb-name-list.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbNameList
{
  AdwBin parent_instance;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *names;
  GPtrArray *cards;
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (NbNameList, nb_name_list, ADW_TYPE_BIN)

const GPtrArray *
nb_name_list_get_cards (NbNameList *self)
{
  return self->cards;
}

NbCard *
nb_name_list_get_selected (NbNameList *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  return index < self->cards->len ? self->cards->pdata[index] : NULL;
}

void
nb_name_list_unselect (NbNameList *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

static gboolean
is_listed (NbNameList *self, const GPtrArray *cards)
{
  for (guint i = 0; i < MIN (cards->len, self->cards->len); i++)
    {
      const NbCard *a = cards->pdata[i], *b = self->cards->pdata[i];

      if (!g_str_equal (a->id, b->id) || !g_str_equal (a->name, b->name))
        return FALSE;
    }
  return cards->len == self->cards->len;
}

static char *
label_card (const GPtrArray *cards, guint index)
{
  const NbCard *card = cards->pdata[index];
  g_autofree char *joining = NULL;

  for (guint other = index - 1, side = 0; side < 2; side++, other += 2)
    if (other < cards->len && joining == NULL
        && nb_pupil_names_match (card->name, ((NbCard *) cards->pdata[other])->name))
      joining = nb_card_describe_joining (card);
  return g_strjoin ("\n", card->name, joining, NULL);
}

static GPtrArray *
pick_cards (const GPtrArray *cards, const char *typed)
{
  GPtrArray *picked = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_card_unref);
  g_autofree char *wanted = nb_pupil_fold_name (typed);

  for (guint i = 0; i < cards->len; i++)
    {
      g_autofree char *name =
          *wanted != '\0' ? nb_pupil_fold_name (((NbCard *) cards->pdata[i])->name) : NULL;

      if (name == NULL || strstr (name, wanted) != NULL)
        g_ptr_array_add (picked, nb_card_ref (cards->pdata[i]));
    }
  return picked;
}

void
nb_name_list_show (NbNameList *self, const GPtrArray *cards, const char *typed)
{
  const NbCard *selected = nb_name_list_get_selected (self);
  g_autoptr (GPtrArray) picked = pick_cards (cards, typed);
  g_autoptr (GPtrArray) old = NULL;
  g_auto (GStrv) labels = NULL;
  guint index = GTK_INVALID_LIST_POSITION;
  gboolean is_same = is_listed (self, picked);

  old = self->cards;
  self->cards = g_ptr_array_ref (picked);
  if (is_same)
    return;
  labels = g_new0 (char *, picked->len + 1);
  for (guint i = 0; i < picked->len; i++)
    {
      labels[i] = label_card (picked, i);
      if (selected != NULL && g_str_equal (selected->id, ((NbCard *) picked->pdata[i])->id))
        index = i;
    }
  self->is_listing = TRUE;
  gtk_string_list_splice (self->names, 0, old->len, (const char *const *) labels);
  gtk_single_selection_set_selected (self->selection, index);
  self->is_listing = FALSE;
}

void
nb_name_list_choose_by_click (NbNameList *self)
{
  gtk_list_view_set_single_click_activate (self->list, TRUE);
}

static void
on_selected (NbNameList *self)
{
  if (!self->is_listing && nb_widget_is_in_open_window (self))
    g_signal_emit_by_name (self, "selected");
}

static void
on_activated (NbNameList *self, guint index)
{
  gtk_single_selection_set_selected (self->selection, index);
  g_signal_emit_by_name (self, "chosen");
}

/* Unlike a label, an inscription costs nothing to measure. */
static void
set_up_row (NbNameList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "hexpand",
                                               TRUE, NULL));
}

static void
bind_row (NbNameList *self, GtkListItem *item)
{
  GtkInscription *text = GTK_INSCRIPTION (gtk_list_item_get_child (item));
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_inscription_set_min_lines (text, strchr (label, '\n') != NULL ? 2 : 1);
  nb_inscription_show (text, label);
  nb_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (text)), label);
}

static void
nb_name_list_finalize (GObject *object)
{
  g_ptr_array_unref (NB_NAME_LIST (object)->cards);
  G_OBJECT_CLASS (nb_name_list_parent_class)->finalize (object);
}

static void
nb_name_list_class_init (NbNameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_name_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/name-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbNameList, list);
  gtk_widget_class_bind_template_child (widget_class, NbNameList, selection);
  gtk_widget_class_bind_template_child (widget_class, NbNameList, names);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  nb_signal_new (klass, "selected", G_TYPE_NONE);
  nb_signal_new (klass, "chosen", G_TYPE_NONE);
}

static void
nb_name_list_init (NbNameList *self)
{
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
