/* Turns the pointer and the keyboard into the place that a card is asked about. */

#include "app/board/nb-card-widget-private.h"
#include "app/widgets/nb-access.h"
#include "paint/table/nb-card.h"

static void
point_at (NbCardWidget *self, double x, double y)
{
  int place = nb_card_find_place (self->card, x, y);
  gboolean over_ghost = place == NB_NO_PLACE && self->card->scene->mode == NB_MODE_PLAY
                        && nb_card_is_over_ghost (self->card, x, y);

  /* A drag keeps its end while it passes between places. */
  if ((place == self->pointed && over_ghost == self->over_ghost)
      || (place == NB_NO_PLACE && self->dragging))
    return;
  if (!self->dragging)
    self->span_start = NB_NO_PLACE;
  self->pointed = place;
  self->over_ghost = over_ghost;
  self->cursor_shown = FALSE;
  nb_card_widget_update_preview (self);
}

static void
on_leave (NbCardWidget *self)
{
  point_at (self, -G_MAXINT, -G_MAXINT);
}

static void
on_released (NbCardWidget *self, int n_presses, double x, double y)
{
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_INSENSITIVE) != GTK_WIDGET (self))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (self->board, "select", self->card->remains.first);
  self->cursor_shown = FALSE;
  point_at (self, x, y);
  if (self->pointed != NB_NO_PLACE)
    self->cursor = self->pointed;
  if (self->pointed != NB_NO_PLACE || self->over_ghost)
    nb_card_widget_activate_place (self);
  else
    nb_card_widget_update_preview (self);
}

static gboolean
spans (NbCardWidget *self)
{
  return nb_card_get_art (self->card)->gesture == NB_GESTURE_SPAN
         && self->card->scene->mode == NB_MODE_PLAY;
}

static void
on_drag_begin (NbCardWidget *self, double x, double y)
{
  self->drag_start = (NbPoint){ x, y };
}

static void
on_drag_update (NbCardWidget *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = self->drag_start.x, y = self->drag_start.y;
  int first = spans (self) ? nb_card_find_place (self->card, x, y) : NB_NO_PLACE;
  if (first == NB_NO_PLACE
      || (!self->dragging && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, 0)))
    return;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  self->dragging = TRUE;
  self->span_start = first;
  point_at (self, x + dx, y + dy);
}

/* Letting go away from the row calls the move off. */
static void
on_drag_end (NbCardWidget *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = self->drag_start.x, y = self->drag_start.y;

  if (!self->dragging)
    return;
  self->dragging = FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->span_start != NB_NO_PLACE
      && nb_rect_contains (nb_rect_grow (self->card->places, self->card->scene->unit), x + dx,
                           y + dy))
    nb_card_widget_activate_place (self);
  else
    on_leave (self);
  self->span_start = NB_NO_PLACE;
}

/* The first key only brings the cursor into sight, so that nothing is played unseen. */
gboolean
nb_card_widget_reveal_cursor (NbCardWidget *self)
{
  if (self->cursor_shown)
    return FALSE;
  self->cursor = nb_card_find_nearest_place (self->card, self->cursor);
  g_signal_emit_by_name (self->board, "select", self->card->remains.first);
  self->cursor_shown = TRUE;
  self->over_ghost = FALSE;
  nb_card_widget_update_preview (self);
  return TRUE;
}

static void
move_cursor (NbCardWidget *self, int dx, int dy, gboolean extends)
{
  int next;

  if (nb_card_widget_reveal_cursor (self) || self->cursor == NB_NO_PLACE)
    return;
  if (!extends || self->span_start == NB_NO_PLACE)
    self->span_start = extends ? self->cursor : NB_NO_PLACE;
  next = nb_card_find_neighbour (self->card, self->cursor, dx, dy);
  if (next != NB_NO_PLACE)
    self->cursor = next;
  nb_card_widget_update_preview (self);
}

static gboolean
on_key_pressed (NbCardWidget *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean enter = nb_key_is_enter (key);
  int dx, dy;

  if (key == GDK_KEY_Escape)
    return nb_board_cancel_draft (self->board);
  if (!gtk_widget_is_focus (GTK_WIDGET (self))
      || (modifiers & ~GDK_SHIFT_MASK & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;

  if (nb_key_get_direction (key, &dx, &dy))
    move_cursor (self, dx, dy, (modifiers & GDK_SHIFT_MASK) && spans (self));
  else if (key == GDK_KEY_Delete && self->card->scene->mode == NB_MODE_EDIT)
    gtk_widget_activate_action (self->controls, "editor.apply", "s", "remove");
  else if (enter && nb_card_widget_has_draft (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "card.confirm", NULL);
  else if (!enter && key != GDK_KEY_space)
    return FALSE;
  else if (!nb_card_widget_reveal_cursor (self))
    nb_card_widget_activate_place (self);
  return TRUE;
}

static void
on_focus_changed (NbCardWidget *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (self)) && self->cursor_shown)
    {
      self->cursor_shown = FALSE;
      nb_card_widget_update_preview (self);
    }
}

void
nb_card_widget_add_controllers (NbCardWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (point_at), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
