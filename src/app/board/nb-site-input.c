/* Clicks, drags and keys on a site. */

#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-access.h"
#include "session/explore/nb-edit.h"

/* Events come in the widget's coordinates. */
static NbPoint
to_table (NbSiteWidget *self, double x, double y)
{
  return (NbPoint){ self->site->bounds.x + x, self->site->bounds.y + y };
}

static void
point_at (NbSiteWidget *self, NbPointed pointed)
{
  if (pointed.place == self->pointed.place && nb_move_equal (pointed.marked, self->pointed.marked))
    return;
  if (self->drag == NB_DRAG_NONE)
    self->span_start = NB_NO_PLACE;
  self->pointed = pointed;
  self->cursor_shown = FALSE;
  nb_site_widget_update_preview (self);
}

/* With a NULL @point, the pointer has left. */
static void
hover (NbSiteWidget *self, const NbPoint *point)
{
  if (nb_site_has_pen (self->site))
    nb_site_widget_move_pen (self, point);
  else
    point_at (self, point != NULL ? nb_site_widget_find (self, *point) : NB_NOTHING_POINTED);
}

/* After each change GTK reports a pointer at rest too, with no time. That asks for no preview. */
static void
on_motion (NbSiteWidget *self, double x, double y, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  self->pointer = to_table (self, x, y);
  if (self->drag == NB_DRAG_NONE
      && (event == NULL || gdk_event_get_time (event) != GDK_CURRENT_TIME))
    hover (self, &self->pointer);
  nb_site_widget_update_pointer (self);
}

static void
on_leave (NbSiteWidget *self)
{
  if (self->drag == NB_DRAG_NONE)
    hover (self, NULL);
}

static void
activate_pointed (NbSiteWidget *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  nb_hand_select (self->hand, self->site);
  self->cursor_shown = FALSE;
  if (self->pointed.place == NB_NO_PLACE)
    {
      nb_site_widget_update_preview (self);
      return;
    }
  self->cursor = self->pointed.place;
  nb_site_widget_activate_place (self);
}

/* The second click of a double click would land on whatever the first one left there, and make the
 * other player's move. */
static void
on_released (NbSiteWidget *self, int n_presses, double x, double y)
{
  if (n_presses > 1 || nb_site_has_pen (self->site))
    return;
  self->span_start = NB_NO_PLACE;
  self->pointer = to_table (self, x, y);
  self->pointed = nb_site_widget_find (self, self->pointer);
  if (nb_site_widget_would_zoom_in (self))
    nb_site_widget_zoom_in_at (self, self->pointer);
  activate_pointed (self);
}

static gboolean
spans (NbSiteWidget *self)
{
  return nb_site_get_art (self->site)->gesture == NB_GESTURE_SPAN
         && self->site->table->mode == NB_MODE_PLAY;
}

static void
on_drag_begin (NbSiteWidget *self, double x, double y)
{
  self->drag_start = to_table (self, x, y);
  self->drag_lens = self->site->layout.lens;
  if (!nb_site_has_pen (self->site))
    return;
  self->drag = NB_DRAG_DRAW;
  nb_site_widget_drop_stroke (self);
  nb_site_widget_move_pen (self, &self->drag_start);
  nb_site_widget_press_pen (self);
}

static NbDrag
choose_drag_on_drawing (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  NbPointed first = nb_site_widget_find (self, self->drag_start);

  if (site->table->mode != NB_MODE_PLAY)
    return NB_DRAG_NONE;
  return nb_site_get_art (site)->gesture == NB_GESTURE_CARRY && first.place != NB_NO_PLACE
                 && site->pieces[first.place] != NB_NO_PIECE
                 && !nb_site_find_line (site, first.place, NULL)
             ? NB_DRAG_CARRY
             : NB_DRAG_AIM;
}

/* In a game whose pieces stay put, a drag only moves the choice. A finger seldom hits a thin chip
 * at once. */
static NbDrag
choose_drag (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  const NbArt *art = nb_site_get_art (site);
  NbPoint start = self->drag_start;

  if (art->drawing != NULL)
    return choose_drag_on_drawing (self);
  if (nb_site_is_board (site) && site->table->mode != NB_MODE_WATCH
      && nb_rect_contains (
          nb_site_fit_piece (site,
                             nb_site_locate (site, nb_remains_find_traveller (&site->remains))),
          start.x, start.y))
    return NB_DRAG_CARRY;
  if (site->layout.lens.close_pitch > 0 && nb_site_widget_is_over_board (self, start))
    return NB_DRAG_PAN;
  if (art->gesture == NB_GESTURE_PICKS || nb_site_widget_find (self, start).place == NB_NO_PLACE)
    return NB_DRAG_NONE;
  return art->gesture == NB_GESTURE_CARRY && site->table->mode == NB_MODE_PLAY ? NB_DRAG_CARRY
                                                                               : NB_DRAG_CHOOSE;
}

/* A hand that slips on a mark has still clicked it. */
static NbPointed
find_choice (NbSiteWidget *self, NbPoint point)
{
  NbPointed first = nb_site_widget_find (self, self->drag_start);

  if (self->drag == NB_DRAG_AIM
      && (first.marked.term == NB_ALL_TERMS
          || !nb_move_equal (nb_site_widget_find (self, point).marked, first.marked)))
    return nb_site_widget_resolve_place (self, nb_site_aim (self->site, self->drag_start, point));
  self->span_start = spans (self) && first.marked.term == NB_ALL_TERMS ? first.place : NB_NO_PLACE;
  if (first.marked.term != NB_ALL_TERMS)
    return nb_move_equal (nb_site_widget_find (self, point).marked, first.marked)
               ? first
               : NB_NOTHING_POINTED;
  return nb_site_widget_resolve_place (self, nb_site_find_place_near (self->site, point));
}

static void
carry (NbSiteWidget *self, NbPoint point)
{
  if (self->held != NULL)
    self->held_offset = (NbPoint){ point.x - self->drag_start.x, point.y - self->drag_start.y };
  point_at (self, nb_site_widget_find_drop (self, point));
  nb_site_widget_update_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (NbSiteWidget *self, double dx, double dy, GtkGestureDrag *drag)
{
  NbPoint point = { self->drag_start.x + dx, self->drag_start.y + dy };

  if (self->drag == NB_DRAG_NONE
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    {
      self->drag = choose_drag (self);
      if (self->drag == NB_DRAG_CARRY)
        nb_site_widget_pick_up (self);
    }
  if (self->drag == NB_DRAG_NONE)
    return;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->drag == NB_DRAG_PAN)
    nb_site_widget_pan (self, self->drag_lens, dx, dy);
  else if (self->drag == NB_DRAG_DRAW)
    nb_site_widget_move_pen (self, &point);
  else if (self->drag != NB_DRAG_CARRY)
    point_at (self, find_choice (self, point));
  else
    carry (self, point);
}

/* Letting go away from the pieces calls the move off. */
static void
on_drag_end (NbSiteWidget *self)
{
  NbDrag drag = self->drag;

  self->drag = NB_DRAG_NONE;
  if (drag == NB_DRAG_DRAW)
    nb_site_widget_lift_pen (self);
  if (drag == NB_DRAG_NONE || drag == NB_DRAG_DRAW)
    return;
  activate_pointed (self);
  nb_site_widget_put_back (self);
  self->span_start = NB_NO_PLACE;
}

static void
on_drag_cancel (NbSiteWidget *self)
{
  nb_site_widget_drop_stroke (self);
  if (self->drag != NB_DRAG_NONE)
    point_at (self, NB_NOTHING_POINTED);
}

/* The first key only brings the cursor into sight, so that nothing is played unseen. */
gboolean
nb_site_widget_reveal_cursor (NbSiteWidget *self)
{
  if (self->cursor_shown)
    return FALSE;
  self->cursor = nb_site_find_cursor (self->site, self->cursor);
  nb_hand_select (self->hand, self->site);
  self->cursor_shown = TRUE;
  self->has_pen_in_sight = FALSE;
  nb_site_widget_update_preview (self);
  return TRUE;
}

static void
scroll_to_cursor (NbSiteWidget *self)
{
  GtkScrollable *viewport =
      GTK_SCROLLABLE (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT));
  NbRect box;

  nb_site_widget_show_square (self, self->cursor, TRUE);
  box = nb_rect_grow (nb_site_locate (self->site, self->cursor), self->site->table->unit);
  gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (viewport), box.x, box.x + box.width);
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (viewport), box.y, box.y + box.height);
}

static NbSiteWidget *
get_sibling (NbSiteWidget *self, int step)
{
  return (NbSiteWidget *) (step > 0 ? gtk_widget_get_next_sibling
                                    : gtk_widget_get_prev_sibling) (GTK_WIDGET (self));
}

/* Sideways, or up and down between rows that line up, to the next site that has a move. */
static gboolean
leave_site (NbSiteWidget *self, int dx, int dy)
{
  const NbTable *table = self->site->table;
  int step = (table->theme.right_to_left ? -dx : dx) + (table->lines_up ? dy : 0);
  NbSiteWidget *other = step != 0 ? get_sibling (self, step) : NULL;

  while (other != NULL && nb_site_is_spent (other->site))
    other = get_sibling (other, step);
  if (other == NULL || nb_site_widget_has_draft (self))
    return FALSE;
  other->span_start = NB_NO_PLACE;
  other->cursor = nb_site_find_entry (
      other->site,
      self->cursor != NB_NO_PLACE ? nb_site_locate (self->site, self->cursor) : self->site->places,
      dx, dy);
  gtk_widget_grab_focus (GTK_WIDGET (other));
  nb_site_widget_reveal_cursor (other);
  if (other->cursor != NB_NO_PLACE)
    scroll_to_cursor (other);
  return TRUE;
}

static void
move_cursor (NbSiteWidget *self, int dx, int dy, gboolean extends)
{
  NbPlace next;

  if (nb_site_widget_reveal_cursor (self))
    return;
  if (!extends || self->span_start == NB_NO_PLACE)
    self->span_start = extends ? self->cursor : NB_NO_PLACE;
  next = self->cursor != NB_NO_PLACE ? nb_site_find_neighbour (self->site, self->cursor, dx, dy)
                                     : NB_NO_PLACE;
  if ((next == NB_NO_PLACE && !extends && leave_site (self, dx, dy)) || self->cursor == NB_NO_PLACE)
    return;
  if (next != NB_NO_PLACE)
    self->cursor = next;
  scroll_to_cursor (self);
  nb_site_widget_update_preview (self);
}

/* The arrows alone might miss a place that lies across another. */
static void
step_through_places (NbSiteWidget *self, int step)
{
  if (nb_site_widget_reveal_cursor (self) || self->cursor == NB_NO_PLACE)
    return;
  self->cursor = nb_site_find_next (self->site, self->cursor, step);
  scroll_to_cursor (self);
  nb_site_widget_update_preview (self);
}

static void
remove_term (NbSiteWidget *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) edited =
      nb_edit_apply (self->site->table->shown, self->site->index, NB_EDIT_REMOVE, &error);

  if (edited != NULL)
    nb_hand_edit (self->hand, edited);
  else
    nb_hand_refuse (self->hand, self->site, error->message, self->site->places);
}

static gboolean
on_key_pressed (NbSiteWidget *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean enter = nb_key_is_enter (key);
  int dx, dy;

  if (key == GDK_KEY_Escape)
    return nb_site_widget_drop_stroke (self) || nb_hand_cancel_draft (self->hand);
  if (!gtk_widget_is_focus (GTK_WIDGET (self))
      || (modifiers & ~GDK_SHIFT_MASK & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;

  if (nb_site_has_pen (self->site) && nb_site_widget_steer_pen (self, key))
    return TRUE;
  if (nb_key_get_direction (key, &dx, &dy) && modifiers & GDK_SHIFT_MASK
      && nb_site_get_drawing (self->site) != NULL)
    step_through_places (self, dx + dy);
  else if (dx != 0 || dy != 0)
    move_cursor (self, dx, dy, (modifiers & GDK_SHIFT_MASK) && spans (self));
  else if (key == GDK_KEY_Delete && self->site->table->mode == NB_MODE_EDIT)
    remove_term (self);
  else if (enter && nb_site_widget_has_draft (self))
    nb_hand_confirm_draft (self->hand);
  else if (!enter && key != GDK_KEY_space)
    return FALSE;
  else if (!nb_site_widget_reveal_cursor (self))
    nb_site_widget_activate_place (self);
  return TRUE;
}

static void
on_focus_changed (NbSiteWidget *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (self)) && self->cursor_shown)
    {
      self->cursor_shown = self->has_pen_in_sight = FALSE;
      nb_site_widget_drop_stroke (self);
      nb_site_widget_update_preview (self);
    }
}

void
nb_site_widget_add_controllers (NbSiteWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
