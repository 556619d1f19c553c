#include "app/explore/nb-explore-panels.h"

#include "app/stage/nb-teller.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "session/game/nb-telling.h"

/* In bytes. */
#define LONGEST_LEAD 240

struct _NbReasonCard
{
  GtkBox parent_instance;
  GtkWidget *convince_button, *genus_box;
  GtkLabel *sentences, *genus, *genus_meaning;

  NbBoard *board;
  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbReasonCard, nb_reason_card, GTK_TYPE_BOX)

static NbAnalysis *
get_analysis (NbReasonCard *self)
{
  return nb_board_get_table (self->board)->analysis;
}

/* The tries are left for the table. So is all that leads up to the gist, if that is much. */
static char *
mark_up (const NbReason *reason)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < reason->sentences->len; i++)
    if (nb_reason_get_sentence (reason, i)->before == NULL)
      {
        g_autofree char *text = g_markup_escape_text (nb_reason_get_sentence (reason, i)->text, -1);

        if (i == reason->gist && markup->len > LONGEST_LEAD)
          g_string_truncate (markup, 0);
        g_string_append_printf (markup, i == reason->gist ? "%s<b>%s</b>" : "%s%s",
                                markup->len > 0 ? " " : "", text);
      }
  return g_string_free (markup, FALSE);
}

static void
show_genus (NbReasonCard *self, const NbGenus *genus)
{
  g_autofree char *symbol = genus->length > 0 ? nb_genus_to_string (genus) : NULL;
  gboolean is_tame = symbol != NULL && nb_genus_is_tame (genus);
  /* Translators: %s is a number with others raised after it, such as "4¹⁴⁶". */
  g_autofree char *title =
      symbol != NULL
          ? g_strdup_printf (is_tame ? _ ("Genus %s, tame") : _ ("Genus %s, wild"), symbol)
          : NULL;

  nb_label_show (self->genus, title != NULL ? title : _ ("The genus is not known"));
  nb_label_show (
      self->genus_meaning,
      symbol == NULL
          ? _ ("The genus tells how a position plays beside Nim heaps when the last move loses.")
      : is_tame
          ? _ (
              "Beside Nim heaps, this plays as some position of Nim does. The first raised number is the one heap that you could add to make it a loss.")
          : _ (
              "No position of Nim plays like this when the last move loses, so nimbers can mislead. The first raised number is the one heap that you could add to make it a loss."));
}

void
nb_reason_card_update (NbReasonCard *self, gboolean shows_verdict)
{
  const NbAnalysis *analysis = get_analysis (self);
  const NbReason *reason =
      shows_verdict && nb_position_can_move (analysis->position) ? analysis->reason : NULL;
  gboolean may_say = reason != NULL
                     && (!nb_reason_has_move (reason)
                         || nb_board_get_table (self->board)->reveal & NB_REVEAL_WINS);
  g_autofree char *markup = may_say ? mark_up (reason) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), reason != NULL);
  gtk_widget_set_sensitive (self->convince_button,
                            reason != NULL && nb_reason_can_convince (reason));
  nb_label_show_markup (self->sentences, markup);
  gtk_widget_set_visible (self->genus_box, analysis->position->misere);
  show_genus (self, &analysis->genus);
}

static NbTeller *
tell (NbReasonCard *self)
{
  return nb_teller_open (self->board, self->worker, get_analysis (self)->reason, NB_REASONS_THEORY);
}

void
nb_reason_card_tell (NbReasonCard *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    tell (self);
}

static void
on_convince (NbReasonCard *self)
{
  nb_teller_convince (tell (self));
}

void
nb_reason_card_attach (NbReasonCard *self, NbBoard *board, NbWorker *worker)
{
  self->board = board;
  self->worker = worker;
}

static void
nb_reason_card_class_init (NbReasonCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("explore/reason-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbReasonCard, convince_button);
  gtk_widget_class_bind_template_child (widget_class, NbReasonCard, sentences);
  gtk_widget_class_bind_template_child (widget_class, NbReasonCard, genus_box);
  gtk_widget_class_bind_template_child (widget_class, NbReasonCard, genus);
  gtk_widget_class_bind_template_child (widget_class, NbReasonCard, genus_meaning);
  gtk_widget_class_bind_template_callback (widget_class, nb_reason_card_tell);
  gtk_widget_class_bind_template_callback (widget_class, on_convince);
}

static void
nb_reason_card_init (NbReasonCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
