#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "paint/figures/nb-figures.h"

struct _NbWhyPanel
{
  GtkBox parent_instance;
  GtkWidget *sum_box;
  NbFigureView *sum_view;
  GtkInscription *sum_caption;
  GtkWidget *mex_box;
  GtkInscription *mex_title;
  NbFigureView *mex_view;
  GtkInscription *mex_caption;
  NbWinTiles *wins;
  GtkLabel *theorem_label;
  GtkWidget *marks_check;
  GtkLabel *legend_label;
  GtkInscription *length_label;

  NbExploration *exploration;
  NbBoard *board;
};

G_DEFINE_FINAL_TYPE (NbWhyPanel, nb_why_panel, GTK_TYPE_BOX)

static NbAnalysis *
get_analysis (NbWhyPanel *self)
{
  return nb_board_get_table (self->board)->analysis;
}

static gboolean
reveals (NbWhyPanel *self, NbReveal what)
{
  return (nb_board_get_table (self->board)->reveal & what) != 0;
}

/* @move may be NULL. */
static void
show_sum (NbWhyPanel *self, const NbMove *move)
{
  const NbAnalysis *analysis = get_analysis (self);
  gboolean shown =
      reveals (self, NB_REVEAL_NIMBERS) && analysis->outcome != NB_OUTCOME_UNKNOWN
      && nb_analysis_get_nimber_of (analysis, 0, analysis->position->n_terms) != NB_UNKNOWN
      && analysis->position->n_terms > 1 && nb_position_can_move (analysis->position);
  const NbMove *valued =
      move != NULL && nb_analysis_get_option_nimber (analysis, *move) != NB_UNKNOWN ? move : NULL;
  g_autofree char *caption = shown ? nb_nim_sum_explain (analysis, valued) : NULL;

  gtk_widget_set_visible (self->sum_box, shown);
  nb_figure_view_set_figure (self->sum_view,
                             shown ? nb_nim_sum_figure_new (analysis, valued) : NULL);
  nb_inscription_show (self->sum_caption, caption);
}

static void
show_mex (NbWhyPanel *self)
{
  NbAnalysis *analysis = get_analysis (self);
  guint term =
      MIN (nb_exploration_get_selected (self->exploration), analysis->position->n_terms - 1);
  guint site = analysis->position->origins[term].site;
  NbRemains remains = nb_position_get_remains (analysis->position, site);
  guint64 nimber = nb_analysis_get_nimber_of (analysis, remains.first, remains.n_terms);
  gboolean shown = reveals (self, NB_REVEAL_NIMBERS) && nimber != NB_UNKNOWN
                   && !analysis->terms[term].has_unvalued_moves;
  NbFigure *figure = shown ? nb_mex_figure_new (analysis, site) : NULL;
  g_autofree char *letter = nb_words_for_letter (site);
  /* Translators: %s is the letter of a heap or a row. */
  g_autofree char *title = g_strdup_printf (_ ("Why %s is ∗%" PRIu64), letter, nimber);

  gtk_widget_set_visible (self->mex_box, shown);
  nb_figure_view_set_figure (self->mex_view, figure);
  nb_inscription_show (self->mex_title, shown ? title : NULL);
  nb_inscription_show (self->mex_caption, shown ? figure->summary : NULL);
}

static void
on_value_pointed (NbWhyPanel *self, int spot)
{
  const NbFigure *figure = nb_figure_view_get_figure (self->mex_view);
  g_autoptr (GArray) moves = spot != NB_NO_SPOT ? nb_mex_figure_list_moves (figure, spot) : NULL;
  g_autofree char *caption =
      spot != NB_NO_SPOT ? figure->klass->describe (figure, spot) : g_strdup (figure->summary);

  nb_board_veil_wins (self->board, moves != NULL);
  nb_board_light_moves (self->board, moves);
  nb_inscription_show (self->mex_caption, caption);
}

static void
on_win_pointed (NbWhyPanel *self, const NbMove *move)
{
  nb_board_light_move (self->board, move);
  show_sum (self, move);
}

static void
on_win_chosen (NbWhyPanel *self, const NbMove *move)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  nb_exploration_play (self->exploration, *move, NULL);
}

static void
show_length (NbWhyPanel *self)
{
  g_autofree char *text = nb_analysis_describe_length (get_analysis (self));

  nb_inscription_show (self->length_label, text);
}

static void
add_paragraph (GString *text, const char *paragraph)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", paragraph);
}

static void
add_legends (GString *text, const NbPosition *position)
{
  g_autoptr (GPtrArray) games = nb_position_list_games (position);

  for (guint i = 0; i < games->len; i++)
    {
      const char *legend = ((const NbGame *) games->pdata[i])->art->strategy_legend;

      if (legend != NULL)
        add_paragraph (text, _ (legend));
    }
}

static void
show_theorem (NbWhyPanel *self)
{
  const NbAnalysis *analysis = get_analysis (self);
  const char *sentences[] = {
    analysis->may_lack_wins && reveals (self, NB_REVEAL_WINS) ? _ (
        "What is marked wins, by a theorem about what it leaves. The position is too large to tell whether other moves win too.")
                                                              : NULL,
    reveals (self, NB_REVEAL_NIMBERS) ? nb_analysis_cite_theorem (analysis) : NULL,
  };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) legends = g_string_new (NULL);
  gboolean is_marked;

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (sentences[i] != NULL)
      add_paragraph (text, sentences[i]);
  nb_label_show (self->theorem_label, text->len > 0 ? text->str : NULL);

  add_legends (legends, analysis->position);
  is_marked = legends->len > 0 && reveals (self, NB_REVEAL_STRATEGY);
  nb_label_show (self->legend_label, is_marked ? legends->str : NULL);
  gtk_widget_set_visible (self->marks_check, is_marked || (text->len > 0 && legends->len > 0));
}

void
nb_why_panel_update (NbWhyPanel *self)
{
  nb_win_tiles_set_analysis (self->wins,
                             reveals (self, NB_REVEAL_WINS) ? get_analysis (self) : NULL);
  show_sum (self, NULL);
  show_theorem (self);
  show_mex (self);
  show_length (self);
}

void
nb_why_panel_attach (NbWhyPanel *self, NbExploration *exploration, NbBoard *board)
{
  self->exploration = exploration;
  self->board = board;
  nb_live_analysis_go_further (nb_exploration_get_live_analysis (exploration));
  nb_signal_listen (board, "preview", show_sum, self);
  nb_signal_listen (self->exploration, "selected", show_mex, self);
}

static void
nb_why_panel_class_init (NbWhyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_WIN_TILES);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore/why-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_box);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_view);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_caption);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_box);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_title);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_view);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_caption);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, wins);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, theorem_label);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, marks_check);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, legend_label);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, length_label);
  gtk_widget_class_bind_template_callback (widget_class, nb_figure_view_export);
  gtk_widget_class_bind_template_callback (widget_class, on_value_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_win_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_win_chosen);
}

static void
nb_why_panel_init (NbWhyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
