#include "app/explore/nb-why-panel.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "games/nb-notation.h"
#include "paint/figures/nb-mex-figure.h"
#include "paint/figures/nb-nim-sum-figure.h"
#include "solver/nb-misere.h"

#define WINS_SHOWN_AT_FIRST 6

struct _NbWhyPanel
{
  GtkBox parent_instance;
  GtkWidget *sum_box;
  NbFigureView *sum_view;
  GtkLabel *sum_caption;
  GtkWidget *mex_box;
  GtkLabel *mex_title;
  NbFigureView *mex_view;
  GtkLabel *mex_caption;
  GtkWidget *wins_box;
  GtkListBox *wins_list;
  GtkButton *more_wins_button;
  GtkLabel *length_label;

  NbExploration *exploration;
  NbBoard *board;
};

G_DEFINE_FINAL_TYPE (NbWhyPanel, nb_why_panel, GTK_TYPE_BOX)

static NbAnalysis *
get_analysis (NbWhyPanel *self)
{
  return nb_board_get_scene (self->board)->analysis;
}

static gboolean
reveals (NbWhyPanel *self, NbReveal what)
{
  return (nb_board_get_scene (self->board)->reveal & what) != 0;
}

/* @move may be NULL. */
static void
show_sum (NbWhyPanel *self, const NbMove *move)
{
  const NbAnalysis *analysis = get_analysis (self);
  gboolean shown = reveals (self, NB_REVEAL_NIMBERS) && analysis->outcome != NB_OUTCOME_UNKNOWN
                   && nb_position_can_move (analysis->position)
                   && (!analysis->position->misere || nb_misere_is_tame (analysis->position));
  g_autofree char *caption = shown ? nb_nim_sum_explain (analysis, move) : NULL;

  gtk_widget_set_visible (self->sum_box, shown);
  nb_figure_view_set_figure (self->sum_view, shown ? nb_nim_sum_figure_new (analysis, move) : NULL);
  nb_label_show (self->sum_caption, caption);
}

static void
show_mex (NbWhyPanel *self)
{
  NbAnalysis *analysis = get_analysis (self);
  guint term =
      MIN (nb_exploration_get_selected (self->exploration), analysis->position->n_terms - 1);
  gboolean shown = reveals (self, NB_REVEAL_NIMBERS) && analysis->terms[term].nimber != NB_UNKNOWN;
  NbFigure *figure = shown ? nb_mex_figure_new (analysis, term) : NULL;
  g_autofree char *name = nb_term_to_string (&analysis->position->terms[term]);
  g_autofree char *title =
      g_strdup_printf (_ ("Why %s is ∗%" PRIu64), name, analysis->terms[term].nimber);

  gtk_widget_set_visible (self->mex_box, shown);
  nb_figure_view_set_figure (self->mex_view, figure);
  nb_label_show (self->mex_title, shown ? title : NULL);
  nb_label_show (self->mex_caption, shown ? figure->summary : NULL);
}

static void
on_value_pointed (NbWhyPanel *self, int spot)
{
  const NbFigure *figure = nb_figure_view_get_figure (self->mex_view);
  g_autoptr (GArray) moves = spot != NB_NO_SPOT ? nb_mex_figure_list_moves (figure, spot) : NULL;
  g_autofree char *caption =
      spot != NB_NO_SPOT ? figure->klass->describe (figure, spot) : g_strdup (figure->summary);

  nb_board_light_moves (self->board, moves);
  nb_label_show (self->mex_caption, caption);
}

static void
on_win_entered (GtkEventController *controller)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);
  NbWhyPanel *self = NB_WHY_PANEL (gtk_widget_get_ancestor (row, NB_TYPE_WHY_PANEL));
  NbMove move = nb_analysis_get_win (get_analysis (self),
                                     gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));

  nb_board_light_move (self->board, &move);
  show_sum (self, &move);
}

static void
on_win_left (NbWhyPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nb_board_light_move (self->board, NULL);
  show_sum (self, NULL);
}

static void
on_win_activated (NbWhyPanel *self, GtkListBoxRow *row)
{
  nb_exploration_play (self->exploration,
                       nb_analysis_get_win (get_analysis (self), gtk_list_box_row_get_index (row)),
                       NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
add_win_row (NbWhyPanel *self, NbMove move)
{
  g_autofree char *text = nb_move_describe (get_analysis (self)->position, move);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", nb_text_new (text, NULL), NULL);
  GtkEventController *controllers[] = { gtk_event_controller_motion_new (),
                                        gtk_event_controller_focus_new () };

  nb_widget_set_accessible_name (row, text);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_connect (controllers[i], "enter", G_CALLBACK (on_win_entered), NULL);
      nb_signal_listen (controllers[i], "leave", on_win_left, self);
      gtk_widget_add_controller (row, controllers[i]);
    }
  gtk_list_box_append (self->wins_list, row);
}

static void
show_wins (NbWhyPanel *self, guint most)
{
  const NbAnalysis *analysis = get_analysis (self);
  guint n_wins = reveals (self, NB_REVEAL_WINS) ? analysis->wins->len : 0;
  g_autofree char *more =
      g_strdup_printf (NB_NGETTEXT ("Show All %u Move", "Show All %u Moves", n_wins), n_wins);

  nb_list_box_clear (self->wins_list);
  for (guint i = 0; i < MIN (n_wins, most); i++)
    add_win_row (self, nb_analysis_get_win (analysis, i));
  gtk_widget_set_visible (self->wins_box, n_wins > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->more_wins_button), n_wins > most);
  gtk_button_set_label (self->more_wins_button, more);
}

static void
on_more_wins (NbWhyPanel *self)
{
  show_wins (self, G_MAXUINT);
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->wins_list, WINS_SHOWN_AT_FIRST)));
}

static void
show_length (NbWhyPanel *self)
{
  g_autofree char *text = nb_words_for_longest_game (get_analysis (self)->position);

  nb_label_show (self->length_label, text);
}

void
nb_why_panel_update (NbWhyPanel *self)
{
  show_wins (self, WINS_SHOWN_AT_FIRST);
  show_sum (self, NULL);
  show_mex (self);
  show_length (self);
}

void
nb_why_panel_attach (NbWhyPanel *self, NbExploration *exploration, NbBoard *board)
{
  self->exploration = exploration;
  self->board = board;
  nb_signal_listen (board, "preview", show_sum, self);
  nb_signal_listen (self->exploration, "selected", show_mex, self);
}

static void
nb_why_panel_class_init (NbWhyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore/why-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_box);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_view);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, sum_caption);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_box);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_title);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_view);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, mex_caption);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, wins_box);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, wins_list);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, more_wins_button);
  gtk_widget_class_bind_template_child (widget_class, NbWhyPanel, length_label);
  gtk_widget_class_bind_template_callback (widget_class, on_value_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_win_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_more_wins);
}

static void
nb_why_panel_init (NbWhyPanel *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
}
