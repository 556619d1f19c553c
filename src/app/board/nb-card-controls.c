#include "app/board/nb-board-private.h"
#include "app/widgets/nb-widget.h"

struct _NbCardControls
{
  GtkBox parent_instance;
  GtkWidget *draft_box;
  GtkWidget *confirm_button;
  GtkWidget *pile_box;
  GtkEditable *count_entry;
  guint64 state;
};

G_DEFINE_FINAL_TYPE (NbCardControls, nb_card_controls, GTK_TYPE_BOX)

/* A winning take may have nineteen digits, so the field offers it ready typed. */
static void
offer_win (NbCardControls *self, const NbCard *card)
{
  guint n_wins;
  const NbMove *wins = nb_card_get_wins (card, &n_wins);
  g_autofree char *take = NULL;

  if (card->scene->reveal & NB_REVEAL_WINS && wins != NULL)
    take = g_strdup_printf ("%" PRIu64, wins[0].code);
  g_object_set (self->count_entry, "secondary-icon-name",
                take != NULL ? "object-select-symbolic" : NULL, NULL);
  g_object_set_data_full (G_OBJECT (self->count_entry), "winning-take", g_steal_pointer (&take),
                          g_free);
}

void
nb_card_controls_refresh (NbCardControls *self, const NbCard *card, gboolean has_draft)
{
  gboolean pile = nb_card_overflows (card);

  gtk_widget_set_visible (self->draft_box, has_draft);
  gtk_widget_add_css_class (self->confirm_button, "suggested-action");
  gtk_widget_set_visible (self->pile_box, pile);
  if (self->state != card->remains.terms[0].state)
    gtk_editable_set_text (self->count_entry, "");
  self->state = card->remains.terms[0].state;
  if (pile)
    offer_win (self, card);
}

static void
on_take (NbCardControls *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "card.take", "s",
                              gtk_editable_get_text (self->count_entry));
}

static void
on_fill_in_win (GtkEditable *entry)
{
  gtk_editable_set_text (entry, g_object_get_data (G_OBJECT (entry), "winning-take"));
}

static void
nb_card_controls_class_init (NbCardControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("board/card-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbCardControls, draft_box);
  gtk_widget_class_bind_template_child (widget_class, NbCardControls, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, NbCardControls, pile_box);
  gtk_widget_class_bind_template_child (widget_class, NbCardControls, count_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_take);
  gtk_widget_class_bind_template_callback (widget_class, on_fill_in_win);
}

static void
nb_card_controls_init (NbCardControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
