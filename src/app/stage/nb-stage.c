#include "app/stage/nb-stage.h"

#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"
#include "session/play/nb-commentary.h"

/* In characters. */
#define LONG_PROMPT 110

enum
{
  PROP_PANEL = 1,
  PROP_FOOTER,
  PROP_HEADER,
  PROP_OVERLAY,
  PROP_TABS,
  PROP_PINNED,
  PROP_FILM,
  PROP_TOOLBAR,
  N_PROPERTIES
};

typedef struct
{
  NbPanes *panes;
  GtkBox *status_bar;
  GtkOverlay *overlay, *glass;
  GtkBox *whole;
  GtkLabel *status;
  GtkLabel *detail;
  GtkWidget *spinner;
  GtkLabel *goal;
  GtkLabel *prompt;
  GtkWidget *slide;
  GtkLabel *slide_words;
  GtkBox *footer;
  GtkWidget *side;
  GtkWidget *leave_button;
  AdwBin *goal_above, *goal_aside, *prompt_above, *prompt_aside, *footer_below, *footer_aside;
  NbBoard *board;
  GtkScrollable *viewport;
  GtkBox *panel;
  gboolean can_take_back, can_redo;
} NbStagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NbStage, nb_stage, NB_TYPE_VIEW)

NbBoard *
nb_stage_get_board (gpointer self)
{
  return ((NbStagePrivate *) nb_stage_get_instance_private (self))->board;
}

/* In a narrow window, the words around the table move into the panel, to leave the table its
 * room. */
static void
arrange (NbStage *self)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);
  gboolean aside;

  g_object_get (priv->panes, "narrow", &aside, NULL);
  if (NB_STAGE_GET_CLASS (self)->arrange != NULL)
    NB_STAGE_GET_CLASS (self)->arrange (self, aside);
  aside &= gtk_widget_get_visible (priv->side);
  nb_bin_adopt (aside ? priv->goal_aside : priv->goal_above, priv->goal);
  nb_bin_adopt (aside ? priv->prompt_aside : priv->prompt_above, priv->prompt);
  nb_bin_adopt (aside ? priv->footer_aside : priv->footer_below, priv->footer);
}

void
nb_stage_set_panel (gpointer self, NbPanelSize size)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  g_object_set (priv->panes, "wide-panel", size == NB_PANEL_WIDE, NULL);
  gtk_widget_set_visible (priv->side, size != NB_PANEL_NONE);
  arrange (self);
}

void
nb_stage_set_prompt (gpointer self, const char *prompt)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_label_show_markup (priv->prompt, prompt);
  nb_widget_set_css_class (
      priv->prompt, "long",
      prompt != NULL && g_utf8_strlen (gtk_label_get_text (priv->prompt), -1) > LONG_PROMPT);
}

void
nb_stage_show_slide (gpointer self, const char *words)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_label_show_markup (priv->slide_words, words);
  gtk_widget_set_visible (priv->slide, words != NULL);
  gtk_widget_set_visible (GTK_WIDGET (priv->overlay), words == NULL);
  gtk_widget_set_visible (GTK_WIDGET (priv->goal), words == NULL);
}

void
nb_stage_dim_prompt (gpointer self, gboolean dim)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_widget_set_css_class (priv->prompt, "answered", dim);
}

NbReasons
nb_stage_get_reasons (gpointer self)
{
  return nb_view_is_for (self, NB_AUDIENCE_CLASS) ? NB_REASONS_PLAIN : NB_REASONS_THEORY;
}

void
nb_stage_scroll_to_top (gpointer self)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (priv->viewport), 0);
}

static NbBoard *
get_board (NbView *view)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (NB_STAGE (view));

  return nb_board_get_table (priv->board)->analysis != NULL && !gtk_widget_get_visible (priv->slide)
             ? priv->board
             : NULL;
}

void
nb_stage_set_title (gpointer self, const char *title, const char *detail)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_label_show (priv->status, title);
  nb_label_show (priv->detail, detail);
  g_object_set (priv->detail, "wrap", TRUE, "lines", 2, "max-width-chars", 10, NULL);
  gtk_widget_set_visible (priv->spinner, FALSE);
}

void
nb_stage_set_status (gpointer self, const char *status, const char *detail, gboolean busy)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);
  g_autofree char *spoken = g_strjoin ("\n", status, detail, NULL);

  nb_label_show (priv->status, status);
  nb_label_show (priv->detail, detail != NULL ? detail : "");
  gtk_spinner_set_spinning (GTK_SPINNER (priv->spinner), busy);
  gtk_widget_set_visible (priv->spinner, busy);
  nb_board_announce (priv->board, spoken);
}

void
nb_stage_show (gpointer self, NbAnalysis *analysis, NbMode mode)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_board_set_analysis (priv->board, analysis);
  nb_board_set_mode (priv->board, mode);
  gtk_label_set_text (priv->goal, nb_words_for_goal (analysis->position));
  nb_widget_set_css_class (priv->goal, "misere", analysis->position->misere);
  /* Below a narrow table, a reversed ending must be seen before anything is answered. */
  if (analysis->position->misere)
    gtk_box_reorder_child_after (priv->panel, GTK_WIDGET (priv->goal_aside), NULL);
  else
    gtk_widget_insert_before (GTK_WIDGET (priv->goal_aside), GTK_WIDGET (priv->panel), NULL);
}

void
nb_stage_show_step (gpointer self, const NbStep *step, NbAnalysis *analysis, NbMode mode)
{
  g_autoptr (NbAnalysis) shown =
      analysis != NULL ? nb_analysis_ref (analysis) : nb_analysis_new (step->position);

  nb_stage_show (self, shown, mode);
  nb_board_trace (nb_stage_get_board (self), step->ply > 0 ? step->parent->position : NULL,
                  step->move);
}

void
nb_stage_hide_status (gpointer self)
{
  gtk_widget_set_visible (
      GTK_WIDGET (((NbStagePrivate *) nb_stage_get_instance_private (self))->status_bar), FALSE);
}

void
nb_stage_show_match (gpointer self, NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  const NbStep *step = state->tree->current;
  g_autofree char *last = nb_match_describe_step (match, step);
  g_autofree char *turn = nb_match_describe_turn (match);
  gboolean awaited = nb_match_awaits_person (match);

  nb_stage_show_step (self, step, state->analysis, awaited ? NB_MODE_PLAY : NB_MODE_WATCH);
  nb_stage_set_status (self, turn,
                       last == NULL && awaited ? _ ("Click on the board to move.") : last,
                       !awaited && !nb_match_is_over (match));
  nb_board_set_mover_colour (nb_stage_get_board (self),
                             state->announced ? nb_opponent_get_colour (state->opponent) : 0);
  if (state->announced)
    nb_board_light_move (nb_stage_get_board (self), &state->intent);
}

static void
update_history (NbStage *self)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (self);

  nb_view_set_history (NB_VIEW (self), priv->can_take_back, priv->can_redo);
}

void
nb_stage_allow_taking_back (gpointer self, gboolean allowed)
{
  ((NbStagePrivate *) nb_stage_get_instance_private (self))->can_take_back = allowed;
  update_history (self);
}

void
nb_stage_allow_redoing (gpointer self, gboolean allowed)
{
  ((NbStagePrivate *) nb_stage_get_instance_private (self))->can_redo = allowed;
  update_history (self);
}

void
nb_stage_follow_visibility (gpointer self)
{
  if (NB_STAGE_GET_CLASS (self)->set_running != NULL)
    NB_STAGE_GET_CLASS (self)->set_running (self, gtk_widget_get_mapped (self));
}

static void
on_move (NbStage *self, const NbMove *move)
{
  if (NB_STAGE_GET_CLASS (self)->move != NULL)
    NB_STAGE_GET_CLASS (self)->move (self, *move);
}

static void
undo (NbView *view)
{
  if (!nb_board_cancel_draft (nb_stage_get_board (view))
      && NB_STAGE_GET_CLASS (view)->take_back != NULL)
    NB_STAGE_GET_CLASS (view)->take_back (NB_STAGE (view));
}

static void
follow_audience (NbView *view)
{
  gtk_widget_set_visible (
      ((NbStagePrivate *) nb_stage_get_instance_private (NB_STAGE (view)))->leave_button,
      nb_view_is_for (view, NB_AUDIENCE_ROOM));
}

static void
nb_stage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbStagePrivate *priv = nb_stage_get_instance_private (NB_STAGE (object));
  GtkWidget *child = g_value_get_object (value);

  gtk_widget_set_vexpand (child, id == PROP_PANEL);
  if (id == PROP_FOOTER)
    gtk_box_append (priv->footer, child);
  else if (id == PROP_PANEL)
    {
      gtk_box_insert_child_after (priv->panel, child, GTK_WIDGET (priv->footer_aside));
      gtk_widget_set_visible (priv->side, TRUE);
    }
  else if (id == PROP_OVERLAY)
    gtk_overlay_add_overlay (priv->overlay, child);
  else if (id == PROP_TABS)
    gtk_box_prepend (GTK_BOX (priv->side), child);
  else if (id == PROP_PINNED)
    gtk_box_append (GTK_BOX (priv->side), child);
  else if (id == PROP_FILM)
    gtk_overlay_add_overlay (priv->glass, child);
  else if (id == PROP_TOOLBAR)
    gtk_box_append (priv->whole, child);
  else
    gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (priv->status_bar))),
                                child, GTK_WIDGET (priv->status_bar));
}

static void
nb_stage_class_init (NbStageClass *klass)
{
  static const char *const slots[] = { "panel", "footer", "header", "overlay",
                                       "tabs",  "pinned", "film",   "toolbar" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nb_stage_set_property;
  NB_VIEW_CLASS (klass)->get_board = get_board;
  NB_VIEW_CLASS (klass)->undo = undo;
  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  for (guint id = PROP_PANEL; id < N_PROPERTIES; id++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), id,
                                     g_param_spec_object (slots[id - PROP_PANEL], NULL, NULL,
                                                          GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_type_ensure (NB_TYPE_BOARD);
  g_type_ensure (NB_TYPE_PANES);

  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("stage/stage.ui"));

  gtk_widget_class_bind_template_child_private (widget_class, NbStage, panes);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, status_bar);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, overlay);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, glass);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, whole);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, status);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, detail);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, spinner);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, goal);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, prompt);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, slide);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, slide_words);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, footer);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, side);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, leave_button);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, goal_above);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, goal_aside);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, prompt_above);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, prompt_aside);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, footer_below);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, footer_aside);

  gtk_widget_class_bind_template_child_private (widget_class, NbStage, viewport);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, board);
  gtk_widget_class_bind_template_child_private (widget_class, NbStage, panel);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
nb_stage_init (NbStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (nb_stage_get_board (self), "draft", G_CALLBACK (update_history), self);
  g_signal_connect_swapped (nb_stage_get_board (self), "move", G_CALLBACK (on_move), self);
  nb_widget_watch_mapped (self, G_CALLBACK (nb_stage_follow_visibility));
}
