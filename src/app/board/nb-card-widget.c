#include "app/board/nb-card-widget-private.h"
#include "app/nb-widgets.h"
#include "paint/table/nb-overlay-paint.h"
#include "session/explore/nb-edit.h"

#include <math.h>

#define CHANGE_MILLISECONDS 220

G_DEFINE_FINAL_TYPE (NbCardWidget, nb_card_widget, GTK_TYPE_WIDGET)

void
nb_card_widget_drop_picture (NbCardWidget *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
}

static int
get_active_token (NbCardWidget *self)
{
  return self->cursor_shown ? self->cursor : self->pointed;
}

/* The state that the pointer or the cursor asks for. */
static gboolean
get_pointed_option (NbCardWidget *self, guint64 *option)
{
  int token = get_active_token (self);

  if (self->over_ghost && nb_card_get_ghost (self->card, option))
    return TRUE;
  if (token == NB_NO_TOKEN || nb_layout_is_pile (self->card->layout))
    return FALSE;
  *option =
      self->span_start == NB_NO_TOKEN
          ? nb_layout_get_token (self->card->layout, token)->option
          : self->card->layout->klass->span (self->card->layout, MIN (self->span_start, token),
                                             MAX (self->span_start, token));
  return TRUE;
}

static NbRect
get_anchor (NbCardWidget *self)
{
  int token = get_active_token (self);
  NbRect anchor =
      token != NB_NO_TOKEN ? nb_card_get_token_bounds (self->card, token) : self->card->tokens;

  /* A draft is about the whole row. */
  if (self->card->layout->klass->drafts)
    {
      anchor.x = self->card->tokens.x;
      anchor.width = MAX (self->card->tokens.width, anchor.height + 1);
    }
  return anchor;
}

static void
describe (NbCardWidget *self, const guint64 *option)
{
  const NbLayout *layout = self->card->layout;
  int token = get_active_token (self);
  g_autofree char *place = token != NB_NO_TOKEN ? layout->klass->describe_token (layout, token)
                                                : nb_card_describe_wins (self->card, FALSE);
  g_auto (NbPreview) preview =
      option != NULL ? nb_card_preview (self->card, *option) : (NbPreview){ 0 };
  g_autofree char *text =
      g_strjoin ("\n", place != NULL ? place : "", preview.effect, preview.consequence, NULL);

  nb_widget_set_accessible_description (self, text);
}

void
nb_card_widget_update_preview (NbCardWidget *self)
{
  guint64 option = self->card->layout->component.state;
  gboolean any =
      (nb_card_has_draft (self->card) && !self->over_ghost) || get_pointed_option (self, &option);

  if (any)
    nb_board_preview (self->board, self->card, option, get_anchor (self));
  else
    nb_board_withdraw_preview (self->board, self->card);
  describe (self, any ? &option : NULL);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), self->pointed != NB_NO_TOKEN || self->over_ghost ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_controls (NbCardWidget *self)
{
  gboolean editing = nb_card_is_editing (self->card);
  gboolean needed =
      editing || (self->card->scene->mode == NB_MODE_PLAY && nb_card_needs_controls (self->card));

  if (self->controls != NULL && (!needed || editing != NB_IS_CARD_EDITOR (self->controls)))
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self));
      g_clear_pointer (&self->controls, gtk_widget_unparent);
    }
  if (!needed)
    return;
  if (self->controls == NULL)
    {
      self->controls = editing ? nb_card_editor_new (self->board, self->card)
                               : g_object_new (NB_TYPE_CARD_CONTROLS, NULL);
      gtk_widget_set_parent (self->controls, GTK_WIDGET (self));
    }
  if (editing)
    nb_card_editor_refresh (NB_CARD_EDITOR (self->controls));
  else
    nb_card_controls_refresh (NB_CARD_CONTROLS (self->controls), self->card);
}

void
nb_card_widget_light (NbCardWidget *self, GArray *options)
{
  if (self->lit == options)
    return;
  g_clear_pointer (&self->lit, g_array_unref);
  self->lit = options != NULL ? g_array_ref (options) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_card_widget_announce (NbCardWidget *self, const char *news)
{
  g_autofree char *name = nb_card_get_accessible_name (self->card);
  g_autofree char *text = g_strjoin ("\n", news, name, NULL);

  nb_widget_set_accessible_name (self, text);
}

void
nb_card_widget_refresh (NbCardWidget *self, const NbLayout *before)
{
  g_autofree char *name = nb_card_get_accessible_name (self->card);

  if (before != NULL)
    {
      self->pointed = self->span_start = NB_NO_TOKEN;
      self->over_ghost = FALSE;
      nb_card_widget_light (self, NULL);
      g_clear_pointer (&self->before, nb_layout_free);
      if (!nb_term_equal (&before->component, &self->card->layout->component))
        {
          self->before = nb_layout_new_after (before, before->component.state);
          adw_animation_play (self->change);
        }
    }

  if (self->cursor != NB_NO_TOKEN || self->cursor_shown)
    self->cursor = nb_card_find_nearest_token (self->card, self->cursor);
  nb_card_widget_drop_picture (self);
  nb_widget_set_accessible_name (self, name);
  update_controls (self);
  nb_card_widget_update_preview (self);
}

static void
set_draft (NbCardWidget *self, guint64 state)
{
  g_clear_pointer (&self->before, nb_layout_free);
  self->before = nb_layout_new_after (self->card->layout, self->card->layout->component.state);
  nb_card_set_draft (self->card, state);
  nb_card_widget_refresh (self, NULL);
  adw_animation_play (self->change);
  g_signal_emit_by_name (self->board, "draft");
}

gboolean
nb_card_widget_cancel_draft (NbCardWidget *self)
{
  if (!nb_card_has_draft (self->card))
    return FALSE;
  set_draft (self, nb_card_get_term (self->card)->state);
  return TRUE;
}

static void
edit_into (NbCardWidget *self, guint64 state)
{
  g_autoptr (NbPosition) edited =
      nb_edit_set_state (self->card->scene->analysis->position, self->card->term, state);

  g_signal_emit_by_name (self->board, "edit", edited);
}

void
nb_card_widget_activate_token (NbCardWidget *self)
{
  guint64 option;

  if (nb_layout_is_pile (self->card->layout) && self->controls != NULL)
    gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD);
  else if (!get_pointed_option (self, &option))
    return;
  else if (nb_card_is_editing (self->card))
    edit_into (self, option);
  else if (!self->card->layout->klass->drafts || self->over_ghost)
    nb_board_try_move (self->board, self->card, option, get_anchor (self));
  else
    {
      /* A move is made in one component, so a draft elsewhere is given up. */
      if (!nb_card_has_draft (self->card))
        nb_board_cancel_draft (self->board);
      set_draft (self, option);
    }
}

static void
confirm_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbCardWidget *self = NB_CARD_WIDGET (widget);

  nb_board_try_move (self->board, self->card, self->card->layout->component.state,
                     get_anchor (self));
}

static void
cancel_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_card_widget_cancel_draft (NB_CARD_WIDGET (widget));
}

static void
take_from_pile (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbCardWidget *self = NB_CARD_WIDGET (widget);

  NbRect anchor = nb_card_get_controls_line (self->card);
  guint64 chips = nb_card_get_term (self->card)->state;
  guint64 count;

  if (!nb_parse_count (g_variant_get_string (parameter, NULL), &count))
    nb_board_refuse (self->board, self->card, _ ("Type how many chips to take, in digits only."),
                     anchor);
  else
    nb_board_try_move (self->board, self->card, chips - MIN (count, chips + 1), anchor);
}

/* Called for Tab, and not for clicks. */
static gboolean
nb_card_widget_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean taken = GTK_WIDGET_CLASS (nb_card_widget_parent_class)->focus (widget, direction);

  if (taken && gtk_widget_is_focus (widget) && gtk_widget_get_mapped (widget))
    nb_card_widget_reveal_cursor (NB_CARD_WIDGET (widget));
  return taken;
}

static void
nb_card_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbCardWidget *self = NB_CARD_WIDGET (widget);
  guint64 option;

  nb_card_widget_draw (self, snapshot, get_pointed_option (self, &option) ? &option : NULL);
  GTK_WIDGET_CLASS (nb_card_widget_parent_class)->snapshot (widget, snapshot);
}

static void
place_controls (NbCardWidget *self)
{
  NbRect line = nb_card_get_controls_line (self->card);
  GtkRequisition least, natural;
  int width;

  if (self->controls == NULL)
    return;
  gtk_widget_get_preferred_size (self->controls, &least, &natural);
  width = MAX (least.width, MIN (natural.width, (int) line.width));
  gtk_widget_size_allocate (self->controls,
                            &(GtkAllocation){ (int) (line.x + (line.width - width) / 2),
                                              (int) (line.y + (line.height - natural.height) / 2),
                                              width, natural.height },
                            -1);
}

static void
nb_card_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  place_controls (NB_CARD_WIDGET (widget));
}

static gboolean
rect_equal (NbRect a, NbRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

void
nb_card_widget_follow_card (NbCardWidget *self)
{
  if (self->picture != NULL && rect_equal (self->pictured.bounds, self->card->bounds)
      && rect_equal (self->pictured.tokens, self->card->tokens))
    return;
  nb_card_widget_drop_picture (self);
  place_controls (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nb_card_widget_dispose (GObject *object)
{
  NbCardWidget *self = NB_CARD_WIDGET (object);

  g_clear_object (&self->change);
  g_clear_pointer (&self->lit, g_array_unref);
  nb_card_widget_drop_picture (self);
  g_clear_pointer (&self->before, nb_layout_free);
  g_clear_pointer (&self->controls, gtk_widget_unparent);
  G_OBJECT_CLASS (nb_card_widget_parent_class)->dispose (object);
}

static void
nb_card_widget_class_init (NbCardWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_card_widget_dispose;
  widget_class->focus = nb_card_widget_focus;
  widget_class->size_allocate = nb_card_widget_size_allocate;
  widget_class->snapshot = nb_card_widget_snapshot;
  gtk_widget_class_set_css_name (widget_class, "card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "card.confirm", NULL, confirm_draft);
  gtk_widget_class_install_action (widget_class, "card.cancel", NULL, cancel_draft);
  gtk_widget_class_install_action (widget_class, "card.take", "s", take_from_pile);
}

static void
on_change_step (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
nb_card_widget_init (NbCardWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->pointed = self->cursor = self->span_start = NB_NO_TOKEN;
  self->change =
      adw_timed_animation_new (widget, 0, 1, CHANGE_MILLISECONDS,
                               adw_callback_animation_target_new (on_change_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->change), ADW_LINEAR);
  gtk_widget_set_focusable (widget, TRUE);

  nb_card_widget_add_controllers (self);
}

GtkWidget *
nb_card_widget_new (NbBoard *board, NbCard *card)
{
  NbCardWidget *self = g_object_new (NB_TYPE_CARD_WIDGET, NULL);

  self->board = board;
  self->card = card;
  return GTK_WIDGET (self);
}
