/* Zooming and panning a board that has too many squares to point at. Its frame stays where it is.
 */

#include "app/board/nb-site-widget-private.h"

#include "app/widgets/nb-access.h"
#include "draw/nb-chessboard.h"

#include <math.h>

#define BUTTON_GAP 8

/* In pixels. A click on squares that are too small makes them this large, if that is not too far
 * to follow. */
#define EASY_SQUARE 24
#define LONGEST_LEAP 30

static NbLens *
get_lens (NbSiteWidget *self)
{
  return &self->site->layout.lens;
}

static void
update_actions (NbSiteWidget *self)
{
  gboolean zooms = nb_site_widget_zooms (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "site.zoom-in",
                                 zooms && nb_lens_can_zoom_in (get_lens (self)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "site.zoom-out",
                                 zooms && get_lens (self)->close_pitch > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "site.zoom-whole",
                                 zooms && get_lens (self)->close_pitch > 0);
}

/* The square that was pointed at is no longer under the pointer. */
static void
follow_lens (NbSiteWidget *self)
{
  self->pointed = NB_NOTHING_POINTED;
  update_actions (self);
  nb_site_widget_drop_layers (self);
  nb_site_widget_update_preview (self);
}

static void
zoom (NbSiteWidget *self, double factor, NbPoint fixed)
{
  nb_lens_zoom (get_lens (self), factor, nb_site_to_layout (self->site, fixed));
  follow_lens (self);
}

static double
get_square_side (NbSiteWidget *self)
{
  return nb_site_locate (self->site, 0).width;
}

void
nb_site_widget_zoom_in_at (NbSiteWidget *self, NbPoint point)
{
  zoom (self, MIN (EASY_SQUARE / get_square_side (self), LONGEST_LEAP), point);
}

void
nb_site_widget_pan (NbSiteWidget *self, NbLens from, double dx, double dy)
{
  get_lens (self)->middle = from.middle;
  nb_lens_pan (get_lens (self), dx / self->site->table->unit, dy / self->site->table->unit);
  follow_lens (self);
}

void
nb_site_widget_show_square (NbSiteWidget *self, NbPlace square, gboolean closely)
{
  if (!nb_site_widget_zooms (self))
    return;
  if (closely && nb_site_needs_zoom (self->site))
    zoom (self, EASY_SQUARE / get_square_side (self),
          nb_rect_get_middle (nb_site_locate (self->site, square)));
  nb_lens_bring (get_lens (self), square);
  follow_lens (self);
}

/* A vast board would need too many doublings. */
static double
get_step (NbSiteWidget *self)
{
  return MAX (get_lens (self)->columns, get_lens (self)->rows) > 2000 ? 8 : 2;
}

/* Around the keyboard's square, or else the piece, if that is in sight. */
static void
zoom_by_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbSiteWidget *self = (NbSiteWidget *) widget;
  const NbSite *site = self->site;
  NbPlace kept = self->cursor_shown && self->cursor != NB_NO_PLACE
                     ? self->cursor
                     : nb_remains_find_traveller (&site->remains);
  gboolean is_shown = nb_site_shows_place (site, kept);
  double factor = g_str_equal (action, "site.zoom-in") ? get_step (self) : 1 / get_step (self);

  zoom (self, g_str_equal (action, "site.zoom-whole") ? 1.0 / G_MAXUINT32 : factor,
        is_shown ? nb_rect_get_middle (nb_site_locate (site, kept))
                 : nb_site_locate_point (site, nb_rect_get_middle (get_lens (self)->frame)));
  if (is_shown)
    nb_site_widget_show_square (self, kept, FALSE);
}

void
nb_site_widget_class_add_zoom (GtkWidgetClass *klass)
{
  static const struct
  {
    const char *action;
    const char *keys;
  } actions[] = { { "site.zoom-in", "plus|equal|KP_Add" },
                  { "site.zoom-out", "minus|KP_Subtract" },
                  { "site.zoom-whole", "0|KP_0" } };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                            gtk_named_action_new (actions[i].action));

      gtk_widget_class_install_action (klass, actions[i].action, NULL, zoom_by_action);
      gtk_widget_class_add_shortcut (klass, shortcut);
    }
}

/* At the end of its range the wheel is left to scroll the table. */
static gboolean
on_scroll (NbSiteWidget *self, double dx, double dy)
{
  if (!nb_site_widget_is_over_board (self, self->pointer)
      || !(dy < 0 ? nb_lens_can_zoom_in (get_lens (self)) : get_lens (self)->close_pitch > 0))
    return FALSE;
  zoom (self, pow (get_step (self), -CLAMP (dy, -1, 1) / 2), self->pointer);
  return TRUE;
}

static void
on_pinch_begin (NbSiteWidget *self)
{
  self->drag_lens = *get_lens (self);
}

static void
on_pinch (NbSiteWidget *self, double scale, GtkGesture *pinch)
{
  double x, y;

  if (!nb_site_widget_zooms (self) || !gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    return;
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  zoom (self, scale * nb_lens_get_pitch (&self->drag_lens) / nb_lens_get_pitch (get_lens (self)),
        (NbPoint){ self->site->bounds.x + x, self->site->bounds.y + y });
}

/* The site has keys for these, so Tab passes them by. */
static void
add_button (GtkWidget *box, const char *icon, const char *action, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                    "tooltip-text", name, "focusable", FALSE, NULL);

  nb_widget_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (box), button);
}

static void
add_controls (NbSiteWidget *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->zoom_buttons = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (self->zoom_buttons, "linked");
  gtk_widget_add_css_class (self->zoom_buttons, "zoom-buttons");
  gtk_widget_set_cursor_from_name (self->zoom_buttons, "default");
  add_button (self->zoom_buttons, "zoom-in-symbolic", "site.zoom-in", _ ("Zoom In"));
  add_button (self->zoom_buttons, "zoom-out-symbolic", "site.zoom-out", _ ("Zoom Out"));
  add_button (self->zoom_buttons, "zoom-fit-best-symbolic", "site.zoom-whole",
              _ ("Show the Whole Board"));
  gtk_widget_set_parent (self->zoom_buttons, GTK_WIDGET (self));
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}

void
nb_site_widget_restart_zoom (NbSiteWidget *self)
{
  const NbSite *site = self->site;

  if (nb_site_widget_zooms (self) && self->zoom_buttons == NULL)
    add_controls (self);
  if (self->zoom_buttons != NULL)
    gtk_widget_set_visible (self->zoom_buttons, nb_site_widget_zooms (self));
  if (nb_site_widget_zooms (self) && get_lens (self)->close_pitch > 0)
    nb_lens_bring (get_lens (self), nb_remains_find_traveller (&site->remains));
  update_actions (self);
}

void
nb_site_widget_place_zoom_buttons (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  NbRect frame = get_lens (self)->frame;
  NbPoint corner =
      nb_site_locate_point (site, (NbPoint){ frame.x + frame.width, frame.y + frame.height });
  GtkRequisition size;

  if (!nb_site_widget_zooms (self))
    return;
  gtk_widget_get_preferred_size (self->zoom_buttons, NULL, &size);
  gtk_widget_size_allocate (
      self->zoom_buttons,
      &(GtkAllocation){
          (int) MIN (corner.x - site->bounds.x + BUTTON_GAP, site->bounds.width - size.width),
          (int) MAX (0, corner.y - site->bounds.y - size.height), size.width, size.height },
      -1);
}
