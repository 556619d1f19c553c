#include "app/explore/nb-explore-view.h"

#include "app/board/nb-board.h"
#include "app/explore/nb-explore-panels.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-verdict.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/explore/nb-move-rows.h"
#include "solver/nb-misere.h"

struct _NbExploreView
{
  NbView parent_instance;
  NbPanes *panes;
  NbPositionBar *bar;
  NbReasonCard *reason;
  NbWhyPanel *why;
  NbMoveList *moves;
  NbMapPanel *map;
  NbGraphPanel *graph;
  NbBoard *board;
  NbVerdict *verdict;

  GtkWidget *details;
  GtkButton *sheet_button;
  AdwBin *moves_slot;
  GtkStack *pages;
  AdwBin *moves_page;
  GtkWidget *ending;
  GtkLabel *ending_label;
  NbExploration *exploration;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (NbExploreView, nb_explore_view, NB_TYPE_VIEW)

static const struct
{
  const char *key;
  NbReveal reveal;
} overlays[] = {
  { "show-verdict", NB_REVEAL_NOTHING },    { "show-nimbers", NB_REVEAL_NIMBERS },
  { "show-winning-moves", NB_REVEAL_WINS }, { "show-values", NB_REVEAL_VALUES },
  { "show-paths", NB_REVEAL_PATH },         { "show-groups", NB_REVEAL_GROUPS },
  { "show-pairs", NB_REVEAL_STRATEGY },
};

static NbStep *
get_current (NbExploreView *self)
{
  return nb_exploration_get_current (self->exploration);
}

static void
show_selection (NbExploreView *self)
{
  nb_board_set_selected (self->board, nb_exploration_get_selected (self->exploration));
}

static void
show_last_move (NbExploreView *self)
{
  const NbStep *step = get_current (self);
  gboolean is_shown = step->position == nb_board_get_table (self->board)->shown;

  nb_board_trace (self->board, step->ply > 0 && is_shown ? step->parent->position : NULL,
                  step->move);
}

/* Where the last move loses, nimbers decide nothing unless the game is tame. */
static void
show_overlays (NbExploreView *self)
{
  const NbPosition *start = nb_board_get_table (self->board)->analysis->position->start;
  NbReveal reveal = NB_REVEAL_NOTHING;

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (g_settings_get_boolean (self->settings, overlays[i].key))
      reveal |= overlays[i].reveal;
  if (start->misere && !nb_misere_is_tame (start))
    reveal &= ~(NB_REVEAL_NIMBERS | NB_REVEAL_GROUPS);
  nb_board_set_reveal (self->board, reveal);
  nb_reason_card_update (self->reason, g_settings_get_boolean (self->settings, "show-verdict"));
  nb_why_panel_update (self->why);
}

static void
show_analysis (NbExploreView *self)
{
  nb_board_set_analysis (
      self->board, nb_live_analysis_get (nb_exploration_get_live_analysis (self->exploration)));
  show_last_move (self);
  show_selection (self);
  show_overlays (self);
}

static void
offer_undo (NbExploreView *self, const char *message)
{
  nb_view_offer_undo (self, message, "game.bring-back");
}

static void
update_history (NbExploreView *self)
{
  nb_view_set_history (NB_VIEW (self), get_current (self)->parent != NULL,
                       get_current (self)->last_visited != NULL);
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
  gtk_widget_set_visible (self->ending, ended);
  update_history (self);
}

static void
apply_settings (NbExploreView *self)
{
  gboolean hide_verdict = !g_settings_get_boolean (self->settings, "show-verdict");

  nb_verdict_set_hidden (self->verdict, hide_verdict);
  nb_move_list_set_verdicts_hidden (self->moves, hide_verdict);
  show_overlays (self);
}

static void
on_move (NbExploreView *self, const NbMove *move)
{
  nb_exploration_play (self->exploration, *move, NULL);
}

static void
on_edit (NbExploreView *self, NbPosition *position)
{
  nb_exploration_set_up (self->exploration, position);
}

static void
on_select (NbExploreView *self, guint term)
{
  nb_exploration_select (self->exploration, term);
}

/* In a narrow window the panel is too low for both, so the move list gets a page of its own. */
static void
place_move_list (NbExploreView *self, gboolean narrow)
{
  g_autoptr (GtkWidget) moves = g_object_ref (GTK_WIDGET (self->moves));

  if (narrow == (adw_bin_get_child (self->moves_page) != NULL))
    return;
  adw_bin_set_child (self->moves_page, NULL);
  adw_bin_set_child (self->moves_slot, narrow ? NULL : moves);
  adw_bin_set_child (self->moves_page, narrow ? moves : NULL);
}

static void
follow_panes (NbExploreView *self, GParamSpec *spec, NbPanes *panes)
{
  gboolean narrow, open;

  if (self->exploration == NULL)
    return;
  g_object_get (panes, "narrow", &narrow, "panel-open", &open, NULL);

  nb_widget_set_css_class (self, "sheet-open", narrow && open);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !narrow || !open);
  gtk_widget_set_visible (self->details, !narrow || open);
  gtk_button_set_icon_name (self->sheet_button, open ? "pan-down-symbolic" : "pan-up-symbolic");
  nb_verdict_set_compact (self->verdict, narrow && !open);
  nb_board_set_compact (self->board, narrow && open);
  place_move_list (self, narrow);
}

static void
on_editing_changed (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  nb_board_set_mode (NB_EXPLORE_VIEW (self)->board,
                     g_variant_get_boolean (state) ? NB_MODE_EDIT : NB_MODE_PLAY);
  show_last_move (self);
  show_selection (self);
}

static NbBoard *
get_board (NbView *view)
{
  return NB_EXPLORE_VIEW (view)->board;
}

static void
go_to_variation (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbExploreView *self = NB_EXPLORE_VIEW (widget);

  nb_exploration_go_to (
      self->exploration,
      nb_step_get_variation (get_current (self), g_variant_get_boolean (parameter)));
}

static void
go_to_end (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbExploreView *self = NB_EXPLORE_VIEW (widget);
  NbStep *step = get_current (self);

  while (step->last_visited != NULL)
    step = step->last_visited;
  nb_exploration_go_to (self->exploration, step);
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

static gboolean
open_note (GtkWidget *moves, GdkFrameClock *clock, gpointer data)
{
  if (!gtk_widget_get_mapped (moves) || gtk_widget_get_height (moves) == 0)
    return G_SOURCE_CONTINUE;
  nb_move_list_edit_note (NB_MOVE_LIST (moves));
  return G_SOURCE_REMOVE;
}

static void
edit_note (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbExploreView *self = NB_EXPLORE_VIEW (widget);
  gboolean has_own_page = adw_bin_get_child (self->moves_page) != NULL;

  g_object_set (self->panes, "panel-open", has_own_page, NULL);
  gtk_stack_set_visible_child_name (self->pages, has_own_page ? "moves" : "why");
  gtk_widget_add_tick_callback (GTK_WIDGET (self->moves), open_note, NULL, NULL);
}

static void
tell_reason (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_reason_card_tell (NB_EXPLORE_VIEW (widget)->reason);
}

static void
focus_field (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (NB_EXPLORE_VIEW (widget)->panes, "panel-open", FALSE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (NB_EXPLORE_VIEW (widget)->bar));
}

/* While Explore is hidden, its solving must not keep the other views waiting. */
static void
follow_visibility (NbExploreView *self)
{
  nb_live_analysis_set_paused (nb_exploration_get_live_analysis (self->exploration),
                               !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
nb_explore_view_class_init (NbExploreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->get_board = get_board;
  NB_VIEW_CLASS (klass)->undo = undo;
  NB_VIEW_CLASS (klass)->redo = redo;

  g_type_ensure (NB_TYPE_BOARD);
  g_type_ensure (NB_TYPE_GRAPH_PANEL);
  g_type_ensure (NB_TYPE_MAP_PANEL);
  g_type_ensure (NB_TYPE_MOVE_LIST);
  g_type_ensure (NB_TYPE_PANES);
  g_type_ensure (NB_TYPE_POSITION_BAR);
  g_type_ensure (NB_TYPE_REASON_CARD);
  g_type_ensure (NB_TYPE_VERDICT);
  g_type_ensure (NB_TYPE_WHY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("explore/explore-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, panes);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, bar);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, board);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, why);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, moves);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, map);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, graph);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, verdict);

  gtk_widget_class_bind_template_child (widget_class, NbExploreView, details);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, sheet_button);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, moves_slot);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, reason);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, moves_page);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, ending);
  gtk_widget_class_bind_template_child (widget_class, NbExploreView, ending_label);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_select);
  gtk_widget_class_bind_template_callback (widget_class, follow_panes);
  gtk_widget_class_install_action (widget_class, "explore.variation", "b", go_to_variation);
  gtk_widget_class_install_action (widget_class, "explore.end", NULL, go_to_end);

  gtk_widget_class_install_action (widget_class, "explore.start-over", NULL, start_over);
  gtk_widget_class_install_action (widget_class, "explore.focus-board", NULL, focus_board);
  gtk_widget_class_install_action (widget_class, "explore.focus-field", NULL, focus_field);
  gtk_widget_class_install_action (widget_class, "explore.why", NULL, tell_reason);
  gtk_widget_class_install_action (widget_class, "explore.note", NULL, edit_note);
}

static void
nb_explore_view_init (NbExploreView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_explore_view_new (NbExploration *exploration, GSettings *settings)
{
  static const GActionEntry editing = { "editing", .state = "false",
                                        .change_state = on_editing_changed };

  g_autoptr (GSimpleActionGroup) show_actions = g_simple_action_group_new ();
  NbExploreView *self = g_object_new (NB_TYPE_EXPLORE_VIEW, NULL);
  NbLiveAnalysis *live = nb_exploration_get_live_analysis (exploration);

  self->exploration = exploration;
  self->settings = settings;
  nb_move_list_set_exploration (self->moves, exploration);
  nb_map_panel_set_exploration (self->map, exploration);
  nb_graph_panel_attach (self->graph, exploration, self->board);
  nb_position_bar_set_exploration (self->bar, self->exploration);
  nb_reason_card_attach (self->reason, self->board, nb_live_analysis_get_worker (live));
  nb_why_panel_attach (self->why, exploration, self->board);
  g_action_map_add_action_entries (G_ACTION_MAP (show_actions), &editing, 1, self);
  nb_verdict_set_live_analysis (self->verdict, live);

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, overlays[i].key);

      g_action_map_add_action (G_ACTION_MAP (show_actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (show_actions));

  nb_widget_watch_mapped (self, G_CALLBACK (follow_visibility));
  nb_signal_listen (settings, "changed", apply_settings, self);
  nb_signal_listen (self->board, "draft", update_history, self);
  nb_signal_listen (live, "changed", show_analysis, self);
  nb_signal_listen (self->exploration, "changed", show_step, self);
  nb_signal_listen (self->exploration, "selected", show_selection, self);
  nb_signal_listen (self->exploration, "displaced", offer_undo, self);
  show_analysis (self);
  apply_settings (self);
  show_step (self);
  return GTK_WIDGET (self);
}
