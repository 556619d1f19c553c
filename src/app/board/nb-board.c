#include "app/board/nb-board.h"

#include "app/board/nb-board-private.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/table/nb-cues.h"

#define CORNER_RADIUS 14
#define CELEBRATION_MILLISECONDS 1800

struct _NbBoard
{
  GtkWidget parent_instance;
  NbTable *table;
  NbHand *hand;
  NbTableView *view;
  GtkLabel *too_large;
  NbBoardBar *bar; /* NULL until a game needs it, like the next. */
  NbPenBar *pen_bar;
  guint selected; /* A term. */
  gboolean is_compact;
  AdwAnimation *celebration;
};

G_DEFINE_FINAL_TYPE (NbBoard, nb_board, GTK_TYPE_WIDGET)

static guint
count_sites (NbBoard *self)
{
  return self->table->sites->len;
}

static NbSiteWidget *
get_site (NbBoard *self, guint index)
{
  return nb_table_view_get_site (self->view, index);
}

static gboolean
shows_bar (NbBoard *self)
{
  return self->bar != NULL && gtk_widget_get_visible (GTK_WIDGET (self->bar));
}

static guint
get_selected_site (NbBoard *self)
{
  const NbPosition *shown = self->table->shown;

  return shown != NULL && self->selected < shown->n_terms ? shown->origins[self->selected].site
                                                          : NB_NO_SITE;
}

static void
refresh_pen_bar (NbBoard *self)
{
  guint site = nb_pen_bar_find_site (self->table, self->table->selected);

  if (site != NB_NO_SITE && self->pen_bar == NULL)
    {
      self->pen_bar = nb_pen_bar_new (self->hand);
      gtk_widget_insert_before (GTK_WIDGET (self->pen_bar), GTK_WIDGET (self),
                                GTK_WIDGET (self->bar));
    }
  if (site != NB_NO_SITE)
    nb_pen_bar_show (self->pen_bar, site);
  if (self->pen_bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->pen_bar), site != NB_NO_SITE);
}

static void
show_selection (NbBoard *self)
{
  guint before = self->table->selected, site = get_selected_site (self);

  if (site == NB_NO_SITE && shows_bar (self))
    site = nb_board_bar_get_chosen (self->bar);
  self->table->selected = site;
  refresh_pen_bar (self);
  for (guint i = 0; i < count_sites (self); i++)
    if ((i == before) != (i == site))
      nb_site_widget_refresh_marks (get_site (self, i));
}

void
nb_board_set_selected (NbBoard *self, guint term)
{
  self->selected = term;
  if (shows_bar (self))
    nb_board_bar_choose (self->bar, get_selected_site (self));
  show_selection (self);
}

static void
on_select (NbBoard *self, const NbSite *site)
{
  if (shows_bar (self))
    nb_board_bar_choose (self->bar, site->index);
  g_signal_emit_by_name (self, "select", site->remains.first);
  show_selection (self);
}

static void
refresh_bar (NbBoard *self)
{
  gboolean needed = nb_board_bar_is_needed (self->table)
                    && (!self->is_compact || nb_table_has_draft (self->table)
                        || self->table->mode >= NB_MODE_EDIT);

  if (needed && self->bar == NULL)
    {
      self->bar = nb_board_bar_new (self->hand);
      gtk_widget_set_parent (GTK_WIDGET (self->bar), GTK_WIDGET (self));
    }
  if (self->bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->bar), needed);
  if (needed)
    nb_board_bar_refresh (self->bar);
  show_selection (self);
}

/* @before is the position that the sites showed until now, or NULL. */
static void
follow_table (NbBoard *self, const NbPosition *before)
{
  gboolean same_game = before != NULL && before->start == self->table->shown->start;
  guint drafted = self->hand->draft_site;

  nb_table_view_add_sites (self->view);
  self->table->is_comparing = FALSE;
  nb_hand_restart (self->hand);
  /* A draft has already shown its disks turned, so its move is not animated again. */
  for (guint i = 0; i < count_sites (self); i++)
    nb_site_widget_restart (get_site (self, i), same_game && i != drafted ? before : NULL);
  refresh_bar (self);
  if (!same_game)
    gtk_widget_queue_resize (GTK_WIDGET (self->view));
}

static void
drop_spare_sites (NbBoard *self, const NbPosition *position, NbMode mode)
{
  const NbPosition *start = mode >= NB_MODE_EDIT ? position : position->start;
  g_autoptr (GError) error = NULL;

  nb_table_view_drop_sites (
      self->view, nb_table_check_size (start, NB_MOST_PIECES_DRAWN, &error) ? start->n_terms : 0);
  nb_label_show (self->too_large, error != NULL ? error->message : NULL);
}

void
nb_board_set_analysis (NbBoard *self, NbAnalysis *analysis)
{
  g_autoptr (NbPosition) before =
      self->table->shown != NULL ? nb_position_ref (self->table->shown) : NULL;
  gboolean moves = before == NULL || self->table->analysis->position != analysis->position;

  if (analysis == self->table->analysis)
    return;
  drop_spare_sites (self, analysis->position, self->table->mode);
  nb_table_set_analysis (self->table, analysis);
  if (moves)
    {
      follow_table (self, before);
      nb_table_view_refresh_cues (self->view, FALSE);
      g_signal_emit_by_name (self, "turn");
    }
  for (guint i = 0; !moves && i < count_sites (self); i++)
    (self->table->reveal & NB_REVEAL_VALUES ? nb_site_widget_refresh
                                            : nb_site_widget_refresh_marks) (get_site (self, i));
}

void
nb_board_set_mode (NbBoard *self, NbMode mode)
{
  gboolean keeps_sites = mode < NB_MODE_EDIT && self->table->mode < NB_MODE_EDIT;

  if (self->table->mode == mode)
    return;
  if (self->table->analysis != NULL)
    drop_spare_sites (self, self->table->analysis->position, mode);
  nb_table_set_mode (self->table, mode);
  if (self->table->analysis != NULL)
    follow_table (self, keeps_sites ? self->table->shown : NULL);
}

static void
arrange_anew (NbBoard *self)
{
  for (guint i = 0; i < count_sites (self); i++)
    nb_site_widget_refresh (get_site (self, i));
  nb_table_view_refresh_cues (self->view, FALSE);
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
}

void
nb_board_set_reveal (NbBoard *self, NbReveal reveal)
{
  if (self->table->reveal == reveal)
    return;
  nb_table_set_reveal (self->table, reveal);
  arrange_anew (self);
}

void
nb_board_light_moves (NbBoard *self, const GArray *moves)
{
  for (guint site = 0; site < count_sites (self); site++)
    {
      g_autoptr (GArray) here = g_array_new (FALSE, FALSE, sizeof (NbMove));

      for (guint i = 0; moves != NULL && self->table->mode < NB_MODE_EDIT && i < moves->len; i++)
        if (self->table->shown->origins[g_array_index (moves, NbMove, i).term].site == site)
          g_array_append_val (here, g_array_index (moves, NbMove, i));
      nb_site_widget_light (get_site (self, site), here->len > 0 ? here : NULL);
    }
}

void
nb_board_light_move (NbBoard *self, const NbMove *move)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  nb_board_light_moves (self, g_array_append_vals (moves, move, move != NULL));
}

void
nb_board_set_mover_colour (NbBoard *self, NbColour colour)
{
  self->table->mover_colour = colour;
  for (guint i = 0; i < count_sites (self); i++)
    gtk_widget_queue_draw (GTK_WIDGET (get_site (self, i)));
}

void
nb_board_veil_wins (NbBoard *self, gboolean veiled)
{
  self->table->veils_wins = veiled;
  for (guint i = 0; i < count_sites (self); i++)
    nb_site_widget_refresh_marks (get_site (self, i));
}

void
nb_board_compare (NbBoard *self, const NbMove *mistake, const NbMove *win)
{
  self->table->is_comparing = mistake != NULL;
  if (mistake != NULL)
    memcpy (self->table->compared, (NbMove[]){ *win, *mistake }, sizeof self->table->compared);
  arrange_anew (self);
}

static void
on_celebration_step (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
nb_board_celebrate (NbBoard *self)
{
  adw_animation_play (self->celebration);
}

void
nb_board_light_step (NbBoard *self, guint step)
{
  nb_table_get_site (self->table, 0)->lit_step = step;
  nb_site_widget_refresh_marks (get_site (self, 0));
}

void
nb_board_trace (NbBoard *self, const NbPosition *before, NbMove move)
{
  const NbPosition *shown = self->table->shown;
  guint traced = before != NULL && before->start == shown->start ? before->origins[move.term].site
                                                                 : NB_NO_SITE;

  for (guint i = 0; i < count_sites (self); i++)
    {
      NbSite *site = nb_table_get_site (self->table, i);

      if ((site->trace != NULL) == (i == traced))
        continue;
      g_clear_pointer (&site->trace, g_array_unref);
      site->trace = i == traced ? nb_layout_list_changes (&site->layout, before, shown, i) : NULL;
      nb_site_widget_refresh (get_site (self, i));
    }
}

void
nb_board_tell (NbBoard *self, NbReason *reason, const NbSentence *sentence)
{
  const NbSentence *told = self->table->sentence;
  gboolean is_new = sentence != NULL && (told == NULL || !nb_sentences_look_alike (told, sentence));

  if (sentence == told && reason == self->table->reason)
    return;
  if (sentence != NULL && sentence->position != self->table->shown)
    {
      g_autoptr (NbAnalysis) blank = nb_analysis_new (sentence->position);

      nb_board_set_analysis (self, blank);
    }
  if (sentence != NULL && sentence->before != NULL)
    nb_board_trace (self, sentence->before, sentence->last);
  if (sentence != NULL || told != NULL)
    nb_board_light_move (
        self, sentence != NULL && sentence->move.term != NB_ALL_TERMS ? &sentence->move : NULL);
  if (nb_table_tell (self->table, reason, sentence))
    arrange_anew (self);
  nb_table_view_refresh_cues (self->view, is_new);
}

void
nb_board_announce (NbBoard *self, const char *news)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->view));

  nb_widget_set_accessible_description (self->view, news);
  if (focus != NULL)
    nb_site_widget_announce (NB_SITE_WIDGET (focus), news);
}

gboolean
nb_board_has_draft (NbBoard *self)
{
  return nb_table_has_draft (self->table);
}

gboolean
nb_board_cancel_draft (NbBoard *self)
{
  return nb_hand_cancel_draft (self->hand);
}

/* The focus goes back to the site first, since the button is about to go. */
static void
end_draft (GtkWidget *widget, const char *action, GVariant *confirmed)
{
  NbBoard *self = NB_BOARD (widget);

  if (!nb_board_has_draft (self))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (get_site (self, self->hand->draft_site)));
  if (g_variant_get_boolean (confirmed))
    nb_hand_confirm_draft (self->hand);
  else
    nb_hand_cancel_draft (self->hand);
}

static void
on_draft (NbBoard *self)
{
  for (guint i = 0; i < count_sites (self); i++)
    nb_site_widget_refresh (get_site (self, i));
  refresh_bar (self);
  g_signal_emit_by_name (self, "draft");
}

static void
on_bubble (NbBoard *self)
{
  const NbHand *hand = self->hand;

  if (hand->refusal_timeout != 0)
    nb_widget_set_accessible_description (get_site (self, hand->bubble_site), hand->bubble.effect);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Emits the signal of the same name. */
static void
pass_on (NbBoard *self, gpointer argument, NbHand *hand)
{
  g_signal_emit_by_name (self, g_signal_name (g_signal_get_invocation_hint (hand)->signal_id),
                         argument);
}

void
nb_board_set_compact (NbBoard *self, gboolean compact)
{
  self->is_compact = compact;
  if (self->table->analysis != NULL)
    refresh_bar (self);
}

const NbTable *
nb_board_get_table (NbBoard *self)
{
  return self->table;
}

static void
update_theme (GtkWidget *widget)
{
  NbBoard *self = NB_BOARD (widget);
  NbTheme theme = nb_widget_get_theme (widget);
  const NbTheme *old = &self->table->theme;

  if (theme.palette == old->palette && theme.font == old->font && theme.em == old->em
      && theme.right_to_left == old->right_to_left && theme.is_for_play == old->is_for_play)
    return;
  nb_table_set_theme (self->table, theme);
  arrange_anew (self);
}

static void
nb_board_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (nb_board_parent_class)->css_changed (widget, change);
  update_theme (widget);
}

static void
nb_board_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nb_board_parent_class)->realize (widget);
  update_theme (widget);
}

static void
snapshot_bubble (NbBoard *self, GtkSnapshot *snapshot)
{
  graphene_point_t origin;

  if (self->hand->bubble.effect == NULL
      || !gtk_widget_compute_point (GTK_WIDGET (self->view), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (0, 0), &origin))
    return;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &origin);
  nb_hand_snapshot_bubble (self->hand, snapshot, nb_table_view_get_sight (self->view));
  gtk_snapshot_restore (snapshot);
}

static void
nb_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbBoard *self = NB_BOARD (widget);

  nb_snapshot_append_surface (
      snapshot, (NbRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) },
      CORNER_RADIUS, self->table->theme.palette);
  GTK_WIDGET_CLASS (nb_board_parent_class)->snapshot (widget, snapshot);
  snapshot_bubble (self, snapshot);
  if (adw_animation_get_state (self->celebration) == ADW_ANIMATION_PLAYING)
    nb_snapshot_append_confetti (snapshot, (float) gtk_widget_get_width (widget),
                                 (float) gtk_widget_get_height (widget),
                                 adw_animation_get_value (self->celebration));
}

static gboolean
nb_board_grab_focus (GtkWidget *widget)
{
  NbBoard *self = NB_BOARD (widget);

  for (guint i = 0; i < count_sites (self); i++)
    if (!nb_site_is_spent (nb_table_get_site (self->table, i)))
      return gtk_widget_grab_focus (GTK_WIDGET (get_site (self, i)));
  return FALSE;
}

static void
nb_board_dispose (GObject *object)
{
  NbBoard *self = NB_BOARD (object);

  g_signal_handlers_disconnect_by_data (self->hand, self);
  g_clear_object (&self->celebration);
  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
  nb_widget_unparent_children (self);
  self->bar = NULL;
  self->pen_bar = NULL;
  g_ptr_array_set_size (self->table->sites, 0);
  G_OBJECT_CLASS (nb_board_parent_class)->dispose (object);
}

static void
nb_board_finalize (GObject *object)
{
  NbBoard *self = NB_BOARD (object);

  g_object_unref (self->hand);
  nb_table_free (self->table);
  G_OBJECT_CLASS (nb_board_parent_class)->finalize (object);
}

static void
nb_board_class_init (NbBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = nb_board_finalize;
  widget_class->css_changed = nb_board_css_changed;
  widget_class->grab_focus = nb_board_grab_focus;
  widget_class->realize = nb_board_realize;
  widget_class->snapshot = nb_board_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_install_action (widget_class, "draft.end", "b", end_draft);

  nb_signal_new (klass, "move", G_TYPE_POINTER);
  nb_signal_new (klass, "preview", G_TYPE_POINTER);
  nb_signal_new (klass, "turn", G_TYPE_NONE);
  nb_signal_new (klass, "draft", G_TYPE_NONE);
  nb_signal_new (klass, "edit", G_TYPE_POINTER);
  nb_signal_new (klass, "select", G_TYPE_UINT);
}

static void
nb_board_init (NbBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *viewport;

  self->table = nb_table_new (nb_theme_get_default (), NB_REVEAL_NOTHING);
  self->hand = nb_hand_new (self->table);
  self->view = nb_table_view_new (self->hand);
  self->selected = NB_ALL_TERMS;
  self->celebration =
      adw_timed_animation_new (widget, 0, 1, CELEBRATION_MILLISECONDS,
                               adw_callback_animation_target_new (on_celebration_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->celebration), ADW_LINEAR);
  self->too_large =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "visible", FALSE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->too_large), "too-large");
  gtk_widget_set_parent (GTK_WIDGET (self->too_large), widget);
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", self->view, "scroll-to-focus", TRUE, NULL);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                       "overlay-scrolling", FALSE, "focusable", FALSE, NULL),
                         widget);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_layout_manager (widget)),
                                  GTK_ORIENTATION_VERTICAL);
  nb_signal_listen (self->hand, "move", pass_on, self);
  nb_signal_listen (self->hand, "preview", pass_on, self);
  nb_signal_listen (self->hand, "edit", pass_on, self);
  nb_signal_listen (self->hand, "draft", on_draft, self);
  nb_signal_listen (self->hand, "select", on_select, self);
  nb_signal_listen (self->hand, "light", nb_board_light_move, self);
  nb_signal_listen (self->hand, "bubble", on_bubble, self);
  nb_widget_watch_theme (widget, update_theme);
}
