#include "app/stage/nb-hint-box.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/figures/nb-nim-sum-figure.h"

struct _NbHintBox
{
  GtkBox parent_instance;
  GtkButton *button;
  GtkLabel *hint;
  GtkLabel *reason;
  NbFigureView *table;
  GtkLabel *caption;

  NbBoard *board;
  NbReasons reasons;
  NbAnalysis *analysis;
  NbHint given;
  gboolean lends_overlay;
};

G_DEFINE_FINAL_TYPE (NbHintBox, nb_hint_box, GTK_TYPE_BOX)

/* A strategy's reason points at its marks, so they show for as long as it does. */
static void
lend_overlay (NbHintBox *self, gboolean wanted)
{
  NbReveal reveal = nb_board_get_table (self->board)->reveal;

  if (wanted == self->lends_overlay || (wanted && reveal & NB_REVEAL_STRATEGY))
    return;
  self->lends_overlay = wanted;
  nb_board_set_reveal (self->board,
                       wanted ? reveal | NB_REVEAL_STRATEGY : reveal & ~NB_REVEAL_STRATEGY);
}

static void
show (NbHintBox *self)
{
  static const char *const offers[] = { [NB_HINT_NONE] = N_ ("_Hint"),
                                        [NB_HINT_OUTCOME] = N_ ("_Hint"),
                                        [NB_HINT_TERM] = N_ ("S_how Where"),
                                        [NB_HINT_MOVE] = N_ ("S_how the Move") };
  NbHint next =
      self->analysis != NULL ? nb_hint_get_next (self->analysis, self->given) : NB_HINT_NONE;
  NbMove win = self->analysis != NULL && self->given > NB_HINT_OUTCOME
                   ? nb_hint_get_win (self->analysis)
                   : (NbMove){ NB_ALL_TERMS };
  gboolean shows_move = self->given == NB_HINT_MOVE, theory = self->reasons == NB_REASONS_THEORY;
  gboolean shows_table = shows_move && theory && nb_reason_is_nim_sum (self->analysis, win);
  g_autofree char *hint =
      self->given != NB_HINT_NONE ? nb_hint_describe (self->analysis, self->given) : NULL;
  g_autofree char *reason = shows_move && self->reasons != NB_REASONS_NONE
                                ? nb_reason_describe (self->analysis, win, theory)
                                : NULL;
  g_autofree char *caption = shows_table ? nb_nim_sum_explain (self->analysis, &win) : NULL;

  gtk_button_set_label (self->button, _ (offers[next]));
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), next != NB_HINT_NONE);
  nb_label_show (self->hint, hint);
  nb_label_show (self->reason, reason);
  nb_label_show (self->caption, caption);
  nb_figure_view_set_figure (self->table,
                             shows_table ? nb_nim_sum_figure_new (self->analysis, &win) : NULL);
  lend_overlay (self, shows_move && theory && nb_hint_get_advice (self->analysis) != NULL);
  nb_board_set_selected (self->board, win.term);
  if (shows_move)
    nb_board_light_move (self->board, &win);
  if (hint != NULL)
    nb_board_announce (self->board, hint);
}

static void
on_clicked (NbHintBox *self)
{
  self->given = nb_hint_get_next (self->analysis, self->given);
  show (self);
  nb_widget_catch_focus (self->board);
  g_signal_emit_by_name (self, "given");
}

void
nb_hint_box_attach (NbHintBox *self, NbBoard *board, NbReasons reasons)
{
  self->board = board;
  self->reasons = reasons;
}

void
nb_hint_box_set_analysis (NbHintBox *self, NbAnalysis *analysis)
{
  g_autoptr (NbAnalysis) old = self->analysis;

  self->analysis = analysis != NULL ? nb_analysis_ref (analysis) : NULL;
  if (analysis == old)
    return;
  if (self->given == NB_HINT_MOVE)
    nb_board_light_move (self->board, NULL);
  self->given = NB_HINT_NONE;
  show (self);
}

void
nb_hint_box_follow_match (NbHintBox *self, NbMatch *match)
{
  const NbMatchState *state =
      match != NULL && nb_match_awaits_person (match) ? nb_match_get_state (match) : NULL;

  nb_hint_box_set_analysis (self, state != NULL && state->judged ? state->analysis : NULL);
}

NbHint
nb_hint_box_get_given (NbHintBox *self)
{
  return self->given;
}

static void
nb_hint_box_finalize (GObject *object)
{
  g_clear_pointer (&NB_HINT_BOX (object)->analysis, nb_analysis_unref);
  G_OBJECT_CLASS (nb_hint_box_parent_class)->finalize (object);
}

static void
nb_hint_box_class_init (NbHintBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_hint_box_finalize;
  nb_signal_new (klass, "given", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("stage/hint-box.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbHintBox, button);
  gtk_widget_class_bind_template_child (widget_class, NbHintBox, hint);
  gtk_widget_class_bind_template_child (widget_class, NbHintBox, reason);
  gtk_widget_class_bind_template_child (widget_class, NbHintBox, table);
  gtk_widget_class_bind_template_child (widget_class, NbHintBox, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
nb_hint_box_init (NbHintBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
