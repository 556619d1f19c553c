#include "app/stage/nb-teller.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/game/nb-telling.h"

struct _NbTeller
{
  NbStage parent_instance;
  /* Each sentence has a label of its own, so that the table keeps its size. */
  GtkStack *captions;
  GtkLabel *answer;
  GtkStack *bars;
  GtkWidget *reading_bar, *doubting_bar;
  GtkWidget *previous_button, *next_button, *convince_button, *take_back_button, *done_button;

  NbTelling *telling;
  NbReason *reason;
};

G_DEFINE_FINAL_TYPE (NbTeller, nb_teller, NB_TYPE_STAGE)

static const NbTellingState *
get_state (NbTeller *self)
{
  return nb_telling_get_state (self->telling);
}

static gboolean
is_reading (NbTeller *self)
{
  return get_state (self)->phase == NB_TELLING_SENTENCES;
}

static gboolean
has_next (NbTeller *self)
{
  return is_reading (self) && get_state (self)->index + 1 < self->reason->sentences->len;
}

static void
show_table (NbTeller *self, const NbTellingState *state)
{
  NbBoard *board = nb_stage_get_board (self);
  const NbAnalysis *shown = nb_board_get_table (board)->analysis;
  g_autoptr (NbAnalysis) blank = shown != NULL && shown->position == state->position
                                     ? nb_analysis_ref ((NbAnalysis *) shown)
                                     : nb_analysis_new (state->position);

  nb_stage_show (self, blank, state->phase == NB_TELLING_AWAITS_TRY ? NB_MODE_PLAY : NB_MODE_WATCH);
  nb_board_set_reveal (board,
                       state->reason->kind == NB_REASON_NIM && nb_board_get_table (board)->lines_up
                           ? NB_REVEAL_GROUPS
                           : NB_REVEAL_NOTHING);
  nb_board_set_compact (board, is_reading (self));
  nb_board_tell (board, state->reason, state->sentence);
  nb_board_trace (board, state->before, state->last);
}

static void
show_sentence (NbTeller *self, const NbTellingState *state)
{
  const NbReason *reason = self->reason;
  g_autofree char *name = g_strdup_printf ("%u", state->index);
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), state->index + 1, reason->sentences->len);
  /* Translators: %s is a move, such as "B: take 3". */
  g_autofree char *title =
      nb_reason_has_move (reason)
          ? g_strdup_printf (_ ("Why “%s” wins"), reason->move_words)
          : g_strdup (reason->lost != NULL ? _ ("Why the player to move loses")
                                           : _ ("Why the player to move wins"));

  gtk_stack_set_visible_child_name (self->captions, name);
  nb_stage_set_status (self, title, place, FALSE);
  nb_board_announce (nb_stage_get_board (self), state->sentence->text);
}

static void
show_doubt (NbTeller *self, const NbTellingState *state)
{
  static const char *const titles[] = {
    [NB_TELLING_AWAITS_TRY] = N_ ("Your try"),
    [NB_TELLING_SEEKS_ANSWER] = N_ ("Finding the answer…"),
    [NB_TELLING_SHOWS_ANSWER] = N_ ("The answer"),
    [NB_TELLING_HAS_NO_ANSWER] = N_ ("Too large to solve"),
    [NB_TELLING_OVER] = N_ ("The reason held to the end"),
  };

  gtk_label_set_text (self->answer, state->words);
  gtk_stack_set_visible_child (self->captions, GTK_WIDGET (self->answer));
  nb_stage_set_status (self, _ (titles[state->phase]),
                       state->phase == NB_TELLING_OVER ? _ ("Take back a move to try another way.")
                                                       : _ ("You have the losing side."),
                       state->phase == NB_TELLING_SEEKS_ANSWER);
  nb_board_announce (nb_stage_get_board (self), state->words);
}

static void
show_buttons (NbTeller *self, const NbTellingState *state)
{
  gboolean can_convince = nb_reason_can_convince (self->reason);
  GtkWidget *onward = has_next (self) ? self->next_button : self->convince_button;

  gtk_stack_set_visible_child (self->bars,
                               is_reading (self) ? self->reading_bar : self->doubting_bar);
  gtk_button_set_label (GTK_BUTTON (self->convince_button),
                        can_convince ? _ ("_Convince Me") : _ ("_Done"));
  gtk_widget_set_sensitive (self->previous_button, state->index > 0);
  gtk_widget_set_sensitive (self->next_button, has_next (self));
  gtk_widget_set_sensitive (self->take_back_button, nb_telling_can_take_back (self->telling));
  nb_widget_set_css_class (self->next_button, "suggested-action", has_next (self));
  nb_widget_set_css_class (self->convince_button, "suggested-action", !has_next (self));
  nb_widget_set_css_class (self->done_button, "suggested-action", state->phase == NB_TELLING_OVER);
  nb_stage_allow_taking_back (self, !is_reading (self) || state->index > 0);
  nb_stage_allow_redoing (self, has_next (self));
  nb_widget_catch_focus (is_reading (self) ? onward : GTK_WIDGET (self));
}

static void
update (NbTeller *self)
{
  show_table (self, get_state (self));
  (is_reading (self) ? show_sentence : show_doubt) (self, get_state (self));
  show_buttons (self, get_state (self));
}

static void
close_teller (NbTeller *self)
{
  GtkWidget *view = gtk_widget_get_parent (GTK_WIDGET (self));

  if (view != NULL)
    nb_view_set_cover (NB_VIEW (view), NULL);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  close_teller (NB_TELLER (widget));
}

void
nb_teller_convince (NbTeller *self)
{
  if (!nb_reason_can_convince (self->reason))
    {
      close_teller (self);
      return;
    }
  nb_telling_convince (self->telling);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
explain_again (NbTeller *self)
{
  nb_telling_go_to (self->telling, 0);
}

static void
go_on (NbView *view)
{
  NbTeller *self = NB_TELLER (view);

  if (has_next (self))
    nb_telling_go_to (self->telling, get_state (self)->index + 1);
  else
    nb_telling_hurry (self->telling);
}

static void
go_back (NbStage *stage)
{
  NbTeller *self = NB_TELLER (stage);
  guint index = get_state (self)->index;

  if (nb_telling_can_take_back (self->telling))
    nb_telling_take_back (self->telling);
  else
    nb_telling_go_to (self->telling, index - (is_reading (self) && index > 0));
}

static gboolean
on_page_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (g_variant_get_boolean (arguments))
    go_on (NB_VIEW (widget));
  else
    go_back (NB_STAGE (widget));
  return TRUE;
}

/* Among the tries, the arrows belong to the table. */
static gboolean
on_arrow_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return is_reading (NB_TELLER (widget)) && on_page_key (widget, arguments, data);
}

static void
on_move (NbStage *stage, NbMove move)
{
  nb_telling_try (NB_TELLER (stage)->telling, move);
}

static void
nb_teller_finalize (GObject *object)
{
  g_clear_object (&NB_TELLER (object)->telling);
  g_clear_pointer (&NB_TELLER (object)->reason, nb_reason_unref);
  G_OBJECT_CLASS (nb_teller_parent_class)->finalize (object);
}

static void
nb_teller_class_init (NbTellerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_teller_finalize;
  NB_VIEW_CLASS (klass)->redo = go_on;
  NB_STAGE_CLASS (klass)->move = on_move;
  NB_STAGE_CLASS (klass)->take_back = go_back;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("stage/teller.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTeller, captions);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, answer);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, bars);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, reading_bar);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, doubting_bar);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, previous_button);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, next_button);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, convince_button);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, NbTeller, done_button);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, nb_teller_convince);
  gtk_widget_class_bind_template_callback (widget_class, explain_again);
  gtk_widget_class_bind_template_callback (widget_class, close_teller);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, on_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, on_page_key, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, on_page_key, "b", TRUE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow_key, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow_key, "b", TRUE);
}

static void
nb_teller_init (NbTeller *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NbTeller *
nb_teller_open (NbBoard *board, NbWorker *worker, NbReason *reason, NbReasons reasons)
{
  NbTeller *self = g_object_new (NB_TYPE_TELLER, NULL);

  self->reason = nb_reason_ref (reason);
  self->telling = nb_telling_new (worker, reason, reasons);
  for (guint i = 0; i < reason->sentences->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);
      GtkWidget *label = nb_text_new (nb_reason_get_sentence (reason, i)->text, NULL);

      g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
      gtk_stack_add_named (self->captions, label, name);
    }
  nb_signal_listen (self->telling, "changed", update, self);
  nb_signal_listen (board, "turn", close_teller, self);
  nb_view_set_cover (NB_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (board), NB_TYPE_VIEW)),
                     NB_VIEW (self));
  update (self);
  gtk_widget_grab_focus (has_next (self) ? self->next_button : self->convince_button);
  return self;
}
