#include "app/explore/nb-explore-view.h"

#include "app/board/nb-board.h"
#include "app/explore/nb-position-bar.h"
#include "app/nb-panes.h"
#include "app/nb-verdict.h"
#include "app/nb-widgets.h"

struct _NbExploreView
{
  NbView parent_instance;
  NbPositionBar *bar;
  NbBoard *board;
  NbVerdict *verdict;
  NbVerdict *narrow_verdict;
  GtkRevealer *ending;
  GtkLabel *ending_label;
  NbExploration *exploration;
};

G_DEFINE_FINAL_TYPE (NbExploreView, nb_explore_view, NB_TYPE_VIEW)

static const struct
{
  const char *key;
  NbReveal reveal;
} overlays[] = {
  { "show-verdict", NB_REVEAL_NOTHING },
  { "show-nimbers", NB_REVEAL_NIMBERS },
  { "show-winning-moves", NB_REVEAL_WINS },
  { "show-values", NB_REVEAL_VALUES },
};

static NbStep *
get_current (NbExploreView *self)
{
  return nb_exploration_get_current (self->exploration);
}

static void
show_analysis (NbExploreView *self)
{
  nb_board_set_analysis (self->board,
                         nb_analyst_get_analysis (nb_exploration_get_analyst (self->exploration)),
                         get_current (self)->set_up->position);
}

static void
show_step (NbExploreView *self)
{
  const NbStep *step = get_current (self);
  gboolean ended = step->ply > 0 && !nb_position_can_move (step->position);

  if (ended)
    gtk_label_set_text (self->ending_label, (step->ply % 2 == 1) != step->position->misere
                                                ? _ ("The first player has won.")
                                                : _ ("The second player has won."));
  gtk_revealer_set_reveal_child (self->ending, ended);
  nb_view_set_history (NB_VIEW (self), step->parent != NULL, step->last_visited != NULL);
}

static void
apply_settings (NbExploreView *self)
{
  GSettings *settings = nb_application_get_settings (NB_APPLICATION_DEFAULT);
  gboolean hide_verdict = !g_settings_get_boolean (settings, "show-verdict");
  NbReveal reveal = NB_REVEAL_NOTHING;

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (g_settings_get_boolean (settings, overlays[i].key))
      reveal |= overlays[i].reveal;
  nb_board_set_reveal (self->board, reveal);
  nb_verdict_set_hidden (self->verdict, hide_verdict);
  nb_verdict_set_hidden (self->narrow_verdict, hide_verdict);
}

static void
on_move (NbExploreView *self, const NbMove *move)
{
  nb_exploration_play (self->exploration, *move, NULL);
}

static void
on_narrow (NbExploreView *self, GParamSpec *spec, GObject *panes)
{
  gboolean narrow;

  g_object_get (panes, "narrow", &narrow, NULL);
  nb_position_bar_set_narrow (self->bar, narrow);
}

static void
undo (NbView *view)
{
  NbExploreView *self = NB_EXPLORE_VIEW (view);

  if (!nb_board_cancel_draft (self->board))
    nb_exploration_go_to (self->exploration, get_current (self)->parent);
}

static void
redo (NbView *view)
{
  NbExploreView *self = NB_EXPLORE_VIEW (view);

  nb_exploration_go_to (self->exploration, get_current (self)->last_visited);
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbExploreView *self = NB_EXPLORE_VIEW (widget);

  nb_exploration_go_to (self->exploration, get_current (self)->set_up);
  gtk_widget_grab_focus (widget);
}

static void
focus_board (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
focus_field (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (NB_EXPLORE_VIEW (widget)->bar));
}

static gboolean
nb_explore_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NB_EXPLORE_VIEW (widget)->board));
}

static void
nb_explore_view_class_init (NbExploreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->undo = undo;
  NB_VIEW_CLASS (klass)->redo = redo;
  widget_class->grab_focus = nb_explore_view_grab_focus;

  g_type_ensure (NB_TYPE_BOARD);
  g_type_ensure (NB_TYPE_PANES);
  g_type_ensure (NB_TYPE_POSITION_BAR);
  g_type_ensure (NB_TYPE_VERDICT);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, bar);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, board);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, verdict);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, narrow_verdict);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, ending);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, ending_label);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow);

  gtk_widget_class_install_action (widget_class, "explore.start-over", NULL, start_over);
  gtk_widget_class_install_action (widget_class, "explore.focus-board", NULL, focus_board);
  gtk_widget_class_install_action (widget_class, "explore.focus-field", NULL, focus_field);
}

static void
nb_explore_view_init (NbExploreView *self)
{
  GSettings *settings = nb_application_get_settings (NB_APPLICATION_DEFAULT);
  g_autoptr (GSimpleActionGroup) show_actions = g_simple_action_group_new ();
  NbAnalyst *analyst;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->exploration = nb_application_get_exploration (NB_APPLICATION_DEFAULT);
  analyst = nb_exploration_get_analyst (self->exploration);
  nb_position_bar_set_exploration (self->bar, self->exploration);
  nb_verdict_set_analyst (self->verdict, analyst);
  nb_verdict_set_analyst (self->narrow_verdict, analyst);

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, overlays[i].key);

      g_action_map_add_action (G_ACTION_MAP (show_actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "overlay", G_ACTION_GROUP (show_actions));

  g_signal_connect_object (settings, "changed", G_CALLBACK (apply_settings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analyst, "changed", G_CALLBACK (show_analysis), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exploration, "changed", G_CALLBACK (show_step), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (NB_APPLICATION_DEFAULT, "budget-changed", G_CALLBACK (nb_analyst_resume),
                           analyst, G_CONNECT_SWAPPED);
  apply_settings (self);
  show_analysis (self);
  show_step (self);
}
