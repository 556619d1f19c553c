#include "app/widgets/nb-verdict.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-progress-row.h"
#include "app/widgets/nb-widget.h"

struct _NbVerdict
{
  GtkBox parent_instance;
  GtkLabel *symbol;
  GtkLabel *title;
  GtkLabel *detail;
  NbProgressRow *progress;
  GtkWidget *solve_button;
  GtkLabel *note;
  GtkWidget *extras;

  NbLiveAnalysis *live;
  gboolean hidden;
};

G_DEFINE_FINAL_TYPE (NbVerdict, nb_verdict, GTK_TYPE_BOX)

/* One line each: measuring labels that wrap beside the symbol would take most of a frame. */
static void
say (NbVerdict *self, NbOutcome outcome, const char *title, const char *detail)
{
  gtk_label_set_text (self->symbol, nb_outcome_to_string (outcome));
  nb_widget_set_css_class (self->symbol, "p", outcome == NB_OUTCOME_P);
  nb_widget_set_css_class (self->symbol, "n", outcome == NB_OUTCOME_N);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
}

static char *
describe_totals (const NbAnalysis *analysis)
{
  guint wins = analysis->different_wins->len;

  if (analysis->may_lack_wins && analysis->nimber != NB_UNKNOWN)
    return g_strdup_printf (_ ("Total ∗%" PRIu64 ", by a theorem"), analysis->nimber);
  if (analysis->may_lack_wins)
    return g_strdup (analysis->position->misere ? _ ("By a theorem")
                                                : _ ("By a theorem · nimber unknown"));
  if (analysis->nimber == NB_UNKNOWN)
    return wins == 0
               ? g_strdup (_ ("Every move loses"))
               : g_strdup_printf (NB_NGETTEXT ("%u winning move", "%u winning moves", wins), wins);
  if (wins == 0)
    return g_strdup (_ ("Total ∗0 · every move loses"));
  return g_strdup_printf (NB_NGETTEXT ("Total ∗%" PRIu64 " · %u winning move",
                                       "Total ∗%" PRIu64 " · %u winning moves", wins),
                          analysis->nimber, wins);
}

static void
show_outcome (NbVerdict *self, const NbAnalysis *analysis)
{
  g_autofree char *totals = describe_totals (analysis);

  say (self, analysis->outcome, nb_outcome_describe (analysis->outcome), totals);
}

static double
read_progress (gpointer live)
{
  return nb_live_analysis_get_progress (live);
}

/* The budget to offer for an unsolved position, or 0. It leaves room for the other terms. */
static guint64
get_offer (NbVerdict *self)
{
  const NbAnalysis *analysis = nb_live_analysis_get (self->live);
  guint64 offer = analysis->needed + analysis->needed / 32;

  return nb_live_analysis_get_state (self->live) == NB_LIVE_ANALYSIS_DONE
                 && nb_machine_has_room (offer)
             ? offer
             : 0;
}

static void
update_solve_button (NbVerdict *self)
{
  guint64 offer = get_offer (self);
  g_autofree char *size = nb_format_memory (offer);
  g_autofree char *label =
      offer > 0 ? g_strdup_printf (_ ("Solve with %s"), size) : g_strdup (_ ("Solve"));

  gtk_button_set_label (GTK_BUTTON (self->solve_button), label);
  gtk_widget_set_visible (self->solve_button, offer > 0
                                                  || nb_live_analysis_get_state (self->live)
                                                         == NB_LIVE_ANALYSIS_STOPPED);
}

static void
update (NbVerdict *self)
{
  const NbAnalysis *analysis = nb_live_analysis_get (self->live);
  NbLiveAnalysisState state = nb_live_analysis_get_state (self->live);

  if (analysis == NULL)
    return;

  if (!nb_position_can_move (analysis->position))
    say (self, analysis->outcome, _ ("Game over"), _ ("No move is left."));
  else if (analysis->outcome != NB_OUTCOME_UNKNOWN && !self->hidden)
    show_outcome (self, analysis);
  else if (state == NB_LIVE_ANALYSIS_SOLVING)
    say (self, NB_OUTCOME_UNKNOWN, _ ("Solving…"), _ ("You can play on meanwhile."));
  else if (state == NB_LIVE_ANALYSIS_STOPPED)
    say (self, NB_OUTCOME_UNKNOWN, _ ("Not solved"), _ ("Solving was stopped."));
  else if (analysis->outcome == NB_OUTCOME_UNKNOWN)
    say (self, NB_OUTCOME_UNKNOWN, _ ("Too large to solve"), _ ("Who wins is not known."));
  else
    say (self, NB_OUTCOME_UNKNOWN, _ ("Who wins?"),
         _ ("To see the answer, choose Who Wins in the Show menu."));

  nb_label_show (self->note, analysis->unsolved != NULL && analysis->outcome == NB_OUTCOME_UNKNOWN
                                 ? analysis->unsolved
                             : analysis->position->misere
                                 ? _ ("Misère: whoever makes the last move loses.")
                                 : NULL);
  update_solve_button (self);
  if (state == NB_LIVE_ANALYSIS_SOLVING)
    nb_progress_row_begin (self->progress, read_progress, self->live);
  else
    nb_progress_row_end (self->progress);
}

void
nb_verdict_set_live_analysis (NbVerdict *self, NbLiveAnalysis *live)
{
  g_return_if_fail (self->live == NULL);

  self->live = g_object_ref (live);
  g_signal_connect_object (live, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
nb_verdict_set_hidden (NbVerdict *self, gboolean hidden)
{
  self->hidden = hidden;
  update (self);
}

void
nb_verdict_set_compact (NbVerdict *self, gboolean compact)
{
  gtk_widget_set_visible (self->extras, !compact);
}

static void
on_stop (NbVerdict *self)
{
  nb_live_analysis_stop (self->live);
}

static void
on_solve (NbVerdict *self)
{
  if (get_offer (self) > 0)
    nb_worker_set_budget (nb_live_analysis_get_worker (self->live), get_offer (self));
  nb_live_analysis_resume (self->live);
}

static void
nb_verdict_dispose (GObject *object)
{
  NbVerdict *self = NB_VERDICT (object);

  g_clear_object (&self->live);
  G_OBJECT_CLASS (nb_verdict_parent_class)->dispose (object);
}

static void
nb_verdict_class_init (NbVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_verdict_dispose;
  g_type_ensure (NB_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("widgets/verdict.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, symbol);
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, title);
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, detail);
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, progress);

  gtk_widget_class_bind_template_child (widget_class, NbVerdict, solve_button);
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, note);
  gtk_widget_class_bind_template_child (widget_class, NbVerdict, extras);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_solve);
}

static void
nb_verdict_init (NbVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
