#include "app/board/nb-card-widget-private.h"
#include "app/widgets/nb-access.h"
#include "paint/table/nb-overlay-paint.h"

#include <math.h>

#define CHANGE_MILLISECONDS 220

G_DEFINE_FINAL_TYPE (NbCardWidget, nb_card_widget, GTK_TYPE_WIDGET)

void
nb_card_widget_drop_picture (NbCardWidget *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
}

static int
get_active_place (NbCardWidget *self)
{
  return self->cursor_shown ? self->cursor : self->pointed;
}

gboolean
nb_card_widget_has_draft (NbCardWidget *self)
{
  return self->picks->len > 0;
}

static NbMove
get_draft (NbCardWidget *self)
{
  return nb_card_read_gesture (self->card, (guint *) self->picks->data, self->picks->len);
}

/* The move that the draft, the pointer or the cursor asks for. */
static gboolean
get_asked_move (NbCardWidget *self, NbMove *move)
{
  int place = get_active_place (self);
  int other = self->span_start != NB_NO_PLACE ? self->span_start : place;

  if (self->over_ghost && nb_card_get_ghost (self->card, move))
    return TRUE;
  if (nb_card_widget_has_draft (self))
    *move = get_draft (self);
  else if (place != NB_NO_PLACE && !nb_card_overflows (self->card))
    *move = nb_card_read_gesture (self->card, (guint[]){ MIN (place, other), MAX (place, other) },
                                  1 + (place != other));
  else
    return FALSE;
  return TRUE;
}

GArray *
nb_card_widget_list_pending (NbCardWidget *self)
{
  g_autoptr (NbPosition) edited = NULL;
  NbMove move;

  if (nb_card_widget_has_draft (self))
    return nb_card_list_move_changes (self->card, get_draft (self));
  if (!nb_card_is_editing (self->card))
    return get_asked_move (self, &move) ? nb_card_list_move_changes (self->card, move) : NULL;
  if (get_active_place (self) == NB_NO_PLACE)
    return NULL;
  edited = nb_card_edit (self->card, get_active_place (self));
  return nb_card_list_changes (self->card, edited);
}

static NbRect
get_anchor (NbCardWidget *self)
{
  int place = get_active_place (self);
  NbRect anchor = place != NB_NO_PLACE ? nb_card_locate (self->card, place) : self->card->places;

  /* A draft is about the whole row. */
  if (nb_card_get_art (self->card)->gesture == NB_GESTURE_PICKS)
    {
      anchor.x = self->card->places.x;
      anchor.width = MAX (self->card->places.width, anchor.height + 1);
    }
  return anchor;
}

static void
describe (NbCardWidget *self, NbPreview preview)
{
  const NbCard *card = self->card;
  int place = get_active_place (self);
  g_autofree char *name =
      place != NB_NO_PLACE
          ? nb_card_get_art (card)->describe_place (&card->layout, place, card->pieces[place])
          : nb_card_describe_wins (card, FALSE);
  g_autofree char *text =
      g_strjoin ("\n", name != NULL ? name : "", preview.effect, preview.consequence, NULL);

  nb_widget_set_accessible_description (self, text);
}

void
nb_card_widget_update_preview (NbCardWidget *self)
{
  gboolean editing = nb_card_is_editing (self->card);
  NbPreview preview = { 0 };
  NbMove move = { 0 };

  if (editing && get_active_place (self) != NB_NO_PLACE)
    preview = nb_card_preview_edit (self->card, get_active_place (self));
  else if (!editing && get_asked_move (self, &move))
    preview = nb_card_preview (self->card, move);

  describe (self, preview);
  if (preview.effect != NULL)
    nb_board_preview (self->board, self->card, preview, editing ? NULL : &move, get_anchor (self));
  else
    nb_board_withdraw_preview (self->board, self->card);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), self->pointed != NB_NO_PLACE || self->over_ghost ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_controls (NbCardWidget *self)
{
  gboolean editing = nb_card_is_editing (self->card);
  gboolean needed = editing
                    || (self->card->scene->mode == NB_MODE_PLAY
                        && (nb_card_widget_has_draft (self) || nb_card_overflows (self->card)));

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
    nb_card_controls_refresh (NB_CARD_CONTROLS (self->controls), self->card,
                              nb_card_widget_has_draft (self));
}

void
nb_card_widget_light (NbCardWidget *self, GArray *moves)
{
  if (self->lit == moves)
    return;
  g_clear_pointer (&self->lit, g_array_unref);
  self->lit = moves != NULL ? g_array_ref (moves) : NULL;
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
nb_card_widget_refresh (NbCardWidget *self)
{
  g_autofree char *name = nb_card_get_accessible_name (self->card);

  if (self->cursor != NB_NO_PLACE || self->cursor_shown)
    self->cursor = nb_card_find_nearest_place (self->card, self->cursor);
  nb_card_widget_drop_picture (self);
  nb_widget_set_accessible_name (self, name);
  update_controls (self);
  nb_card_widget_update_preview (self);
}

void
nb_card_widget_restart (NbCardWidget *self, const NbPosition *before)
{
  const NbCard *card = self->card;

  self->pointed = self->span_start = NB_NO_PLACE;
  self->over_ghost = FALSE;
  g_array_set_size (self->picks, 0);
  nb_card_widget_light (self, NULL);
  g_clear_pointer (&self->changes, g_array_unref);
  if (before != NULL)
    self->changes = nb_layout_list_changes (&card->layout, before, card->scene->shown, card->site);
  if (before != NULL && self->changes->len > 0)
    adw_animation_play (self->change);
  nb_card_widget_refresh (self);
}

static void
announce_draft (NbCardWidget *self)
{
  nb_card_widget_refresh (self);
  g_signal_emit_by_name (self->board, "draft");
}

gboolean
nb_card_widget_cancel_draft (NbCardWidget *self)
{
  if (!nb_card_widget_has_draft (self))
    return FALSE;
  g_array_set_size (self->picks, 0);
  announce_draft (self);
  return TRUE;
}

/* A draft is always a legal move. A pick that would spoil it is refused, and taking back one that
 * it depends on gives it up. */
static void
toggle_pick (NbCardWidget *self, guint place)
{
  g_autoptr (GError) error = NULL;
  guint index = 0;

  /* A move is made in one term, so a draft elsewhere is given up. */
  if (!nb_card_widget_has_draft (self))
    nb_board_cancel_draft (self->board);
  while (index < self->picks->len && g_array_index (self->picks, guint, index) != place)
    index++;

  if (index < self->picks->len)
    {
      g_array_remove_index (self->picks, index);
      if (!nb_position_get_option (self->card->scene->shown, get_draft (self), &(NbOption){ 0 },
                                   NULL))
        g_array_set_size (self->picks, 0);
    }
  else
    {
      g_array_append_val (self->picks, place);
      if (!nb_position_get_option (self->card->scene->shown, get_draft (self), &(NbOption){ 0 },
                                   &error))
        g_array_remove_index (self->picks, index);
    }
  announce_draft (self);
  if (error != NULL)
    nb_board_refuse (self->board, self->card, error->message, get_anchor (self));
}

static void
edit (NbCardWidget *self, guint place)
{
  g_autoptr (NbPosition) edited = nb_card_edit (self->card, place);

  g_signal_emit_by_name (self->board, "edit", edited);
}

void
nb_card_widget_activate_place (NbCardWidget *self)
{
  NbMove move;

  if (nb_card_overflows (self->card) && self->controls != NULL)
    gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD);
  else if (get_active_place (self) == NB_NO_PLACE && !self->over_ghost)
    return;
  else if (nb_card_is_editing (self->card))
    edit (self, get_active_place (self));
  else if (nb_card_get_art (self->card)->gesture == NB_GESTURE_PICKS && !self->over_ghost)
    toggle_pick (self, get_active_place (self));
  else if (get_asked_move (self, &move))
    nb_board_try_move (self->board, self->card, move, get_anchor (self));
}

static void
confirm_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbCardWidget *self = NB_CARD_WIDGET (widget);

  nb_board_try_move (self->board, self->card, get_draft (self), get_anchor (self));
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
  guint64 count;
  NbMove move;

  if (!nb_parse_count (g_variant_get_string (parameter, NULL), &count))
    {
      nb_board_refuse (self->board, self->card, _ ("Type how many chips to take, in digits only."),
                       anchor);
      return;
    }
  move = nb_card_get_art (self->card)->read_count (&self->card->remains, count);
  move.term += self->card->remains.first;
  nb_board_try_move (self->board, self->card, move, anchor);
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

  nb_card_widget_draw (self, snapshot);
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
      && rect_equal (self->pictured.places, self->card->places))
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
  g_clear_pointer (&self->changes, g_array_unref);
  g_clear_pointer (&self->picks, g_array_unref);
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

  self->pointed = self->cursor = self->span_start = NB_NO_PLACE;
  self->picks = g_array_new (FALSE, FALSE, sizeof (guint));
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
