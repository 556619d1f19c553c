#include "app/board/nb-board-private.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "paint/table/nb-overlay-paint.h"

#include <math.h>

#define REFUSAL_SECONDS 4

struct _NbBoard
{
  GtkWidget parent_instance;
  NbScene *scene;
  GPtrArray *widgets; /* One for each card. */

  NbPreview bubble;
  guint bubble_site;
  NbRect bubble_anchor;
  guint refusal_timeout;
};

G_DEFINE_FINAL_TYPE (NbBoard, nb_board, GTK_TYPE_WIDGET)

enum
{
  MOVE,
  PREVIEW,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_bubble (NbBoard *self, NbPreview bubble, const NbCard *card, NbRect anchor)
{
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  nb_preview_clear (&self->bubble);
  self->bubble = bubble;
  self->bubble_site = card != NULL ? card->site : 0;
  self->bubble_anchor = anchor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
clear_bubble (gpointer data)
{
  NbBoard *self = data;

  if (self->bubble.effect == NULL)
    return;
  set_bubble (self, (NbPreview){ 0 }, NULL, (NbRect){ 0 });
  g_signal_emit (self, signals[PREVIEW], 0, NULL);
}

void
nb_board_preview (
    NbBoard *self, const NbCard *card, NbPreview bubble, const NbMove *move, NbRect anchor)
{
  set_bubble (self, bubble, card, anchor);
  g_signal_emit (self, signals[PREVIEW], 0, bubble.legal ? move : NULL);
}

void
nb_board_withdraw_preview (NbBoard *self, const NbCard *card)
{
  /* A finger leaves as soon as it has tapped, and the reason must still be read. */
  if (self->bubble_site == card->site && self->refusal_timeout == 0)
    clear_bubble (self);
}

void
nb_board_refuse (NbBoard *self, const NbCard *card, const char *reason, NbRect anchor)
{
  set_bubble (self, (NbPreview){ .effect = g_strdup (reason) }, card, anchor);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_SECONDS * 1000, clear_bubble, self);
  nb_widget_set_accessible_description (self->widgets->pdata[card->site], reason);
}

gboolean
nb_board_try_move (NbBoard *self, const NbCard *card, NbMove move, NbRect anchor)
{
  g_autoptr (GError) error = NULL;

  if (!nb_position_get_option (self->scene->shown, move, &(NbOption){ 0 }, &error))
    {
      nb_board_refuse (self, card, error->message, anchor);
      return FALSE;
    }
  g_signal_emit (self, signals[MOVE], 0, &move);
  return TRUE;
}

static void
refresh_cards (GtkWidget *widget)
{
  NbBoard *self = NB_BOARD (widget);

  for (guint i = 0; i < self->widgets->len; i++)
    nb_card_widget_refresh (self->widgets->pdata[i]);
}

/* @before is the position that the cards showed until now, or NULL. */
static void
follow_cards (NbBoard *self, const NbPosition *before)
{
  gboolean same_game = before != NULL && before->start == self->scene->shown->start;

  clear_bubble (self);
  for (guint i = self->widgets->len; i < self->scene->cards->len; i++)
    {
      g_ptr_array_add (self->widgets,
                       nb_card_widget_new (self, nb_scene_get_card (self->scene, i)));
      gtk_widget_set_parent (self->widgets->pdata[i], GTK_WIDGET (self));
    }
  for (guint i = 0; i < self->widgets->len; i++)
    nb_card_widget_restart (self->widgets->pdata[i], same_game ? before : NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Widgets go before their cards do. */
static void
drop_spare_widgets (NbBoard *self, const NbPosition *position, NbMode mode)
{
  while (self->widgets->len > (mode >= NB_MODE_EDIT ? position : position->start)->n_terms)
    {
      GtkWidget *last = self->widgets->pdata[self->widgets->len - 1];

      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == last)
        gtk_widget_grab_focus (gtk_widget_get_prev_sibling (last));
      gtk_widget_unparent (g_ptr_array_steal_index (self->widgets, self->widgets->len - 1));
    }
}

static void
change_position (NbBoard *self, NbAnalysis *analysis)
{
  g_autoptr (NbPosition) before =
      self->scene->shown != NULL ? nb_position_ref (self->scene->shown) : NULL;

  drop_spare_widgets (self, analysis->position, self->scene->mode);
  nb_scene_set_analysis (self->scene, analysis);
  follow_cards (self, before);
}

void
nb_board_set_mode (NbBoard *self, NbMode mode)
{
  if (self->scene->mode == mode)
    return;
  if (self->scene->analysis != NULL)
    drop_spare_widgets (self, self->scene->analysis->position, mode);
  nb_scene_set_mode (self->scene, mode);
  follow_cards (self, NULL);
}

void
nb_board_set_selected (NbBoard *self, guint term)
{
  for (guint i = 0; i < self->widgets->len; i++)
    nb_widget_set_css_class (self->widgets->pdata[i], "selected",
                             term < self->scene->shown->n_terms
                                 && self->scene->shown->origins[term].site == i
                                 && self->widgets->len > 1);
}

void
nb_board_light_moves (NbBoard *self, const GArray *moves)
{
  for (guint site = 0; site < self->widgets->len; site++)
    {
      g_autoptr (GArray) here = g_array_new (FALSE, FALSE, sizeof (NbMove));

      for (guint i = 0; moves != NULL && i < moves->len; i++)
        if (self->scene->shown->origins[g_array_index (moves, NbMove, i).term].site == site)
          g_array_append_val (here, g_array_index (moves, NbMove, i));
      nb_card_widget_light (self->widgets->pdata[site], here->len > 0 ? here : NULL);
    }
}

void
nb_board_light_move (NbBoard *self, const NbMove *move)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  nb_board_light_moves (self, g_array_append_vals (moves, move, move != NULL));
}

void
nb_board_light_step (NbBoard *self, guint step)
{
  nb_scene_get_card (self->scene, 0)->lit_step = step;
  nb_card_widget_refresh (self->widgets->pdata[0]);
}

void
nb_board_trace (NbBoard *self, const NbPosition *before, NbMove move)
{
  g_autoptr (NbPosition) after = before != NULL && before->start == self->scene->shown->start
                                     ? nb_position_play (before, move, NULL)
                                     : NULL;

  for (guint i = 0; i < self->widgets->len; i++)
    {
      NbCard *card = nb_scene_get_card (self->scene, i);
      gboolean traced = after != NULL && i == before->origins[move.term].site;

      if (card->trace == NULL && !traced)
        continue;
      g_clear_pointer (&card->trace, g_array_unref);
      card->trace = traced ? nb_layout_list_changes (&card->layout, before, after, i) : NULL;
      nb_card_widget_refresh (self->widgets->pdata[i]);
    }
}

void
nb_board_set_analysis (NbBoard *self, NbAnalysis *analysis)
{
  const NbAnalysis *shown = self->scene->analysis;

  if (shown == NULL || shown->position != analysis->position)
    change_position (self, analysis);
  else if (shown != analysis)
    {
      nb_scene_set_analysis (self->scene, analysis);
      refresh_cards (GTK_WIDGET (self));
    }
}

void
nb_board_announce (NbBoard *self, const char *news)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  nb_widget_set_accessible_description (self, news);
  if (focus != NULL)
    nb_card_widget_announce (NB_CARD_WIDGET (focus), news);
}

void
nb_board_set_reveal (NbBoard *self, NbReveal reveal)
{
  if (self->scene->reveal == reveal)
    return;
  self->scene->reveal = reveal;
  refresh_cards (GTK_WIDGET (self));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
nb_board_cancel_draft (NbBoard *self)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->widgets->len; i++)
    any |= nb_card_widget_cancel_draft (self->widgets->pdata[i]);
  return any;
}

gboolean
nb_board_has_draft (NbBoard *self)
{
  for (guint i = 0; i < self->widgets->len; i++)
    if (nb_card_widget_has_draft (self->widgets->pdata[i]))
      return TRUE;
  return FALSE;
}

const NbScene *
nb_board_get_scene (NbBoard *self)
{
  return self->scene;
}

static void
update_theme (GtkWidget *widget)
{
  NbBoard *self = NB_BOARD (widget);
  NbTheme theme = nb_widget_get_theme (widget);
  NbTheme *old = &self->scene->theme;

  if (theme.palette == old->palette && theme.font == old->font && theme.em == old->em
      && theme.right_to_left == old->right_to_left)
    return;
  *old = theme;
  refresh_cards (widget);
  gtk_widget_queue_resize (widget);
}

static void
nb_board_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (nb_board_parent_class)->css_changed (widget, change);
  update_theme (widget);
}

static GtkSizeRequestMode
nb_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nb_board_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  const NbScene *scene = NB_BOARD (widget)->scene;

  *minimum = *natural =
      (int) ceil (orientation == GTK_ORIENTATION_HORIZONTAL
                      ? nb_scene_get_least_width (scene)
                      : nb_scene_get_least_height (scene, for_size < 0 ? G_MAXINT : for_size));
}

static void
nb_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NbBoard *self = NB_BOARD (widget);

  nb_scene_arrange (self->scene, width, height);
  for (guint i = 0; i < self->widgets->len; i++)
    {
      NbRect bounds = nb_scene_get_card (self->scene, i)->bounds;

      gtk_widget_measure (self->widgets->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->widgets->pdata[i],
                                &(GtkAllocation){ (int) bounds.x, (int) bounds.y,
                                                  (int) bounds.width, (int) bounds.height },
                                -1);
      nb_card_widget_follow_card (self->widgets->pdata[i]);
    }
}

static NbRect
get_visible_part (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t part;

  if (scroller == NULL || !gtk_widget_compute_bounds (scroller, widget, &part))
    return (NbRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  return (NbRect){ part.origin.x, part.origin.y, part.size.width, part.size.height };
}

static void
snapshot_bubble (NbBoard *self, GtkSnapshot *snapshot, NbRect visible)
{
  NbRect card = nb_scene_get_card (self->scene, self->bubble_site)->bounds;
  NbRect anchor = { card.x + self->bubble_anchor.x, card.y + self->bubble_anchor.y,
                    self->bubble_anchor.width, self->bubble_anchor.height };
  NbRect bounds = nb_bubble_place (&self->scene->theme, &self->bubble, anchor, visible);
  cairo_t *cr = nb_snapshot_append_area (snapshot, bounds);

  nb_bubble_paint (cr, &self->scene->theme, &self->bubble, bounds);
  cairo_destroy (cr);
}

static void
nb_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbBoard *self = NB_BOARD (widget);
  NbRect visible = get_visible_part (widget);

  for (guint i = 0; i < self->widgets->len; i++)
    {
      NbRect bounds = nb_scene_get_card (self->scene, i)->bounds;

      if (bounds.y < visible.y + visible.height && bounds.y + bounds.height > visible.y)
        gtk_widget_snapshot_child (widget, self->widgets->pdata[i], snapshot);
      else
        nb_card_widget_drop_picture (self->widgets->pdata[i]);
    }
  if (self->bubble.effect != NULL)
    snapshot_bubble (self, snapshot, visible);
}

/* Only the cards in sight are drawn, so scrolling must draw again. */
static void
nb_board_realize (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  GTK_WIDGET_CLASS (nb_board_parent_class)->realize (widget);
  update_theme (widget);
  if (viewport != NULL)
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));

      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
      g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                               widget, G_CONNECT_SWAPPED);
      g_signal_connect_object (adjustment, "changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                               G_CONNECT_SWAPPED);
    }
}

static gboolean
nb_board_grab_focus (GtkWidget *widget)
{
  NbBoard *self = NB_BOARD (widget);

  return self->widgets->len > 0 && gtk_widget_grab_focus (self->widgets->pdata[0]);
}

static void
nb_board_dispose (GObject *object)
{
  NbBoard *self = NB_BOARD (object);

  g_ptr_array_set_size (self->widgets, 0);
  nb_widget_unparent_children (self);
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  G_OBJECT_CLASS (nb_board_parent_class)->dispose (object);
}

static void
nb_board_finalize (GObject *object)
{
  NbBoard *self = NB_BOARD (object);

  nb_preview_clear (&self->bubble);
  g_ptr_array_unref (self->widgets);
  nb_scene_free (self->scene);
  G_OBJECT_CLASS (nb_board_parent_class)->finalize (object);
}

static void
nb_board_class_init (NbBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = nb_board_finalize;
  widget_class->css_changed = nb_board_css_changed;
  widget_class->get_request_mode = nb_board_get_request_mode;
  widget_class->grab_focus = nb_board_grab_focus;
  widget_class->measure = nb_board_measure;
  widget_class->realize = nb_board_realize;
  widget_class->size_allocate = nb_board_size_allocate;
  widget_class->snapshot = nb_board_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[MOVE] = nb_signal_new (klass, "move", G_TYPE_POINTER);
  signals[PREVIEW] = nb_signal_new (klass, "preview", G_TYPE_POINTER);
  nb_signal_new (klass, "draft", G_TYPE_NONE);
  nb_signal_new (klass, "edit", G_TYPE_POINTER);
  nb_signal_new (klass, "select", G_TYPE_UINT);
}

static void
nb_board_init (NbBoard *self)
{
  self->scene = nb_scene_new (nb_theme_get_default (), NB_REVEAL_NOTHING);
  self->widgets = g_ptr_array_new ();
  nb_widget_set_accessible_name (self, _ ("Board"));
  nb_widget_watch_theme (GTK_WIDGET (self), update_theme);
}
