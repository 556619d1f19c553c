#include "app/play/nb-play-pages.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

#include <glib/gi18n.h>

struct _NbDemoPage
{
  NbStage parent_instance;

  GtkLabel *caption;
  GtkButton *done_button;

  NbDemo *demo;
  const NbElement *script;
};

G_DEFINE_FINAL_TYPE (NbDemoPage, nb_demo_page, NB_TYPE_STAGE)

static void
update (NbDemoPage *self)
{
  const NbStep *step = nb_demo_get_step (self->demo);
  guint n_turns = nb_element_count (self->script, "turn");
  g_autofree char *progress =
      g_strdup_printf (_ ("Move %u of %u"), MIN (step->ply / 2 + 1, n_turns), n_turns);
  NbMove move;
  gboolean goes_on = nb_demo_get_move (self->demo, &move);

  nb_stage_show_step (self, step, NULL,
                      nb_demo_awaits_person (self->demo) ? NB_MODE_PLAY : NB_MODE_WATCH);
  nb_stage_set_status (self, nb_element_get_text (self->script, "title"), progress, FALSE);
  nb_board_light_move (nb_stage_get_board (self),
                       nb_demo_awaits_person (self->demo) ? &move : NULL);
  nb_label_show (self->caption, nb_demo_get_sentence (self->demo));
  nb_board_announce (nb_stage_get_board (self), nb_demo_get_sentence (self->demo));
  gtk_button_set_label (self->done_button, goes_on ? _ ("Skip") : _ ("Play"));
  nb_widget_set_css_class (self->done_button, "suggested-action", !goes_on);
  if (!goes_on)
    gtk_widget_grab_focus (GTK_WIDGET (self->done_button));
}

void
nb_demo_page_open (NbDemoPage *self, const NbElement *script)
{
  g_clear_object (&self->demo);
  self->script = script;
  self->demo = nb_demo_new (script);
  nb_signal_listen (self->demo, "changed", update, self);
  update (self);
}

static void
on_move (NbStage *stage, NbMove move)
{
  NbDemoPage *self = NB_DEMO_PAGE (stage);
  g_autofree char *again =
      g_strjoin ("\n", _ ("That is allowed too, but try the marked move first."),
                 nb_demo_get_sentence (self->demo), NULL);

  if (nb_demo_play (self->demo, move))
    return;
  nb_board_cancel_draft (nb_stage_get_board (self));
  nb_label_show (self->caption, again);
}

static void
nb_demo_page_finalize (GObject *object)
{
  g_clear_object (&NB_DEMO_PAGE (object)->demo);
  G_OBJECT_CLASS (nb_demo_page_parent_class)->finalize (object);
}

static void
nb_demo_page_class_init (NbDemoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_demo_page_finalize;
  NB_STAGE_CLASS (klass)->move = on_move;

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/demo-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbDemoPage, caption);
  gtk_widget_class_bind_template_child (widget_class, NbDemoPage, done_button);
}

static void
nb_demo_page_init (NbDemoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
