#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"

#define MOVE_MILLISECONDS 240

G_DEFINE_FINAL_TYPE (NbSiteWidget, nb_site_widget, GTK_TYPE_WIDGET)

static NbPlace
get_active_place (NbSiteWidget *self)
{
  return self->cursor_shown ? self->cursor : self->pointed.place;
}

/* The move whose mark the pointer or the cursor is on. */
static gboolean
get_marked_move (NbSiteWidget *self, NbMove *move)
{
  *move = (self->cursor_shown ? nb_site_widget_resolve_place (self, self->cursor) : self->pointed)
              .marked;
  return move->term != NB_ALL_TERMS;
}

static gboolean
is_legal (NbSiteWidget *self, NbMove move)
{
  return nb_position_get_option (self->site->table->shown, move, &(NbOption){ 0 }, NULL);
}

gboolean
nb_site_widget_has_draft (NbSiteWidget *self)
{
  return self->picks->len > 0;
}

static NbMove
get_draft (NbSiteWidget *self)
{
  return nb_site_read_gesture (self->site, (NbPlace *) self->picks->data, self->picks->len);
}

/* The move that the draft, the pointer or the cursor asks for. */
static gboolean
get_asked_move (NbSiteWidget *self, NbMove *move)
{
  NbPlace place = get_active_place (self);
  NbPlace other = self->span_start != NB_NO_PLACE ? self->span_start : place;

  if (get_marked_move (self, move))
    return TRUE;
  if (nb_site_widget_has_draft (self))
    *move = get_draft (self);
  else if (place != NB_NO_PLACE)
    *move = nb_site_read_gesture (self->site, (NbPlace[]){ MIN (place, other), MAX (place, other) },
                                  1 + (place != other));
  else
    return FALSE;
  return TRUE;
}

/* A draft shows its pieces turned even while it is not yet a move. */
static GArray *
list_picked (NbSiteWidget *self)
{
  const NbSite *site = self->site;
  NbTerm turned = nb_site_turn_picks (site, self->picks);
  NbRemains after = site->remains;
  g_autofree NbPiece *pieces = g_new0 (NbPiece, site->layout.n_places);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (NbChange));

  after.terms = &turned;
  nb_site_get_art (site)->fill (&site->layout, &after, pieces);
  for (guint place = 0; place < site->layout.n_places; place++)
    if (pieces[place] != site->pieces[place])
      g_array_append_vals (changes, &(NbChange){ place, site->pieces[place], pieces[place] }, 1);
  return changes;
}

GArray *
nb_site_widget_list_marked (NbSiteWidget *self)
{
  g_autoptr (NbPosition) edited = NULL;
  NbMove move;

  if (nb_site_is_editing (self->site) && get_active_place (self) != NB_NO_PLACE)
    {
      edited = nb_site_edit (self->site, get_active_place (self));
      return nb_site_list_changes (self->site, edited);
    }
  if (nb_site_widget_has_draft (self) && !get_marked_move (self, &move))
    return list_picked (self);
  /* A piece that cannot be played must not hide the move that is suggested. */
  if (get_asked_move (self, &move) && is_legal (self, move))
    return nb_site_list_move_changes (self->site, move);
  if (self->lit != NULL && self->lit->len == 1)
    return nb_site_list_move_changes (self->site, g_array_index (self->lit, NbMove, 0));
  return NULL;
}

static NbRect
get_anchor (NbSiteWidget *self)
{
  NbPlace place = get_active_place (self);
  gboolean is_about_all = place == NB_NO_PLACE || nb_site_widget_has_draft (self);

  return is_about_all || !nb_site_shows_place (self->site, place)
             ? self->site->places
             : nb_site_locate (self->site, place);
}

static void
describe (NbSiteWidget *self, NbBubble preview)
{
  const NbSite *site = self->site;
  NbPlace place = get_active_place (self);
  g_autofree char *name =
      place != NB_NO_PLACE
          ? nb_site_get_art (site)->describe_place (&site->layout, &site->remains, place)
          : nb_site_describe_wins (site);
  g_autofree char *text =
      g_strjoin ("\n", name != NULL ? name : "", preview.effect, preview.consequence, NULL);

  nb_widget_set_accessible_description (self, text);
}

void
nb_site_widget_update_preview (NbSiteWidget *self)
{
  gboolean editing = nb_site_is_editing (self->site);
  NbBubble preview = { 0 };
  NbMove move = { 0 };

  if (editing && get_active_place (self) != NB_NO_PLACE)
    preview = nb_site_preview_edit (self->site, get_active_place (self));
  else if (!editing && get_asked_move (self, &move))
    preview = nb_site_preview (self->site, move);

  if (!preview.legal && nb_site_widget_has_draft (self))
    preview = (NbBubble){ TRUE, g_strdup (_ ("Pick one more")), preview.effect };
  describe (self, preview);
  /* Explain an illegal move only during a drag. Merely pointing at a piece is no mistake. */
  if (preview.legal || (preview.effect != NULL && self->drag != NB_DRAG_NONE))
    nb_board_preview (self->board, self->site, preview,
                      !editing && is_legal (self, move) ? &move : NULL, get_anchor (self));
  else
    {
      nb_bubble_clear (&preview);
      nb_board_withdraw_preview (self->board, self->site);
    }
  nb_widget_set_css_class (self, "keyboard", self->cursor_shown);
  nb_site_widget_update_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_target (NbSiteWidget *self, NbMove move)
{
  g_autoptr (GArray) changes = nb_site_list_move_changes (self->site, move);

  if (changes->len > 0)
    nb_site_widget_show_square (self, g_array_index (changes, NbChange, 0).place, FALSE);
}

void
nb_site_widget_light (NbSiteWidget *self, GArray *moves)
{
  if (self->lit == moves)
    return;
  g_clear_pointer (&self->lit, g_array_unref);
  self->lit = moves != NULL ? g_array_ref (moves) : NULL;
  if (moves != NULL && moves->len == 1 && self->site->layout.lens.close_pitch > 0)
    show_target (self, g_array_index (moves, NbMove, 0));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_site_widget_announce (NbSiteWidget *self, const char *news)
{
  g_autofree char *name = nb_site_get_accessible_name (self->site);
  g_autofree char *text = g_strjoin ("\n", news, name, NULL);

  nb_widget_set_accessible_name (self, text);
}

void
nb_site_widget_refresh_marks (NbSiteWidget *self)
{
  g_autofree char *name = nb_site_get_accessible_name (self->site);

  nb_site_widget_drop_marks (self);
  nb_widget_set_accessible_name (self, name);
  nb_site_widget_update_preview (self);
}

void
nb_site_widget_refresh (NbSiteWidget *self)
{
  if (self->cursor != NB_NO_PLACE || self->cursor_shown)
    self->cursor = nb_site_find_cursor (self->site, self->cursor);
  nb_site_widget_drop_layers (self);
  nb_site_widget_refresh_marks (self);
}

/* A draft has already shown its disks turned, so its move is not animated again. */
static void
animate (NbSiteWidget *self, const NbPosition *before)
{
  const NbSite *site = self->site;
  g_autoptr (GArray) changes =
      nb_layout_list_changes (&site->layout, before, site->table->shown, site->index);

  if (changes->len == 0 || nb_site_widget_has_draft (self))
    return;
  g_clear_pointer (&self->moving, g_array_unref);
  self->moving = g_steal_pointer (&changes);
  adw_animation_play (self->animation);
}

void
nb_site_widget_restart (NbSiteWidget *self, const NbPosition *before)
{
  if (before != NULL)
    animate (self, before);
  else
    adw_animation_reset (self->animation);
  self->pointed = NB_NOTHING_POINTED;
  self->span_start = NB_NO_PLACE;
  self->site->table->draft.term = NB_ALL_TERMS;
  g_array_set_size (self->picks, 0);
  nb_site_widget_light (self, NULL);
  nb_site_widget_restart_zoom (self);
  nb_site_widget_refresh (self);
}

static void
announce_draft (NbSiteWidget *self)
{
  nb_site_widget_update_preview (self);
  self->site->table->draft =
      nb_site_widget_has_draft (self) ? get_draft (self) : (NbMove){ NB_ALL_TERMS };
  self->site->table->drafted = nb_site_turn_picks (self->site, self->picks);
  g_signal_emit_by_name (self->board, "draft");
}

gboolean
nb_site_widget_cancel_draft (NbSiteWidget *self)
{
  if (!nb_site_widget_has_draft (self))
    return FALSE;
  g_array_set_size (self->picks, 0);
  announce_draft (self);
  return TRUE;
}

/* Whether the draft is a move, or one more pick would make it one. */
static gboolean
can_complete_draft (NbSiteWidget *self)
{
  gboolean can = is_legal (self, get_draft (self));

  for (NbPlace place = 0; place < self->site->layout.n_places && !can; place++)
    {
      g_array_append_val (self->picks, place);
      can = is_legal (self, get_draft (self));
      g_array_set_size (self->picks, self->picks->len - 1);
    }
  return can;
}

/* Pieces may be picked in any order. Only a pick that no move includes is refused. */
static void
toggle_pick (NbSiteWidget *self, NbPlace place)
{
  g_autoptr (GError) error = NULL;
  guint index = 0;

  /* A move is made in one term, so a draft elsewhere is given up. */
  if (!nb_site_widget_has_draft (self))
    nb_board_cancel_draft (self->board);
  while (index < self->picks->len && g_array_index (self->picks, NbPlace, index) != place)
    index++;

  if (index < self->picks->len)
    g_array_remove_index (self->picks, index);
  else
    {
      g_array_append_val (self->picks, place);
      if (!can_complete_draft (self))
        {
          nb_position_get_option (self->site->table->shown, get_draft (self), &(NbOption){ 0 },
                                  &error);
          g_array_remove_index (self->picks, index);
        }
    }
  announce_draft (self);
  if (error != NULL)
    nb_board_refuse (self->board, self->site, error->message, nb_site_locate (self->site, place));
}

static void
edit (NbSiteWidget *self, NbPlace place)
{
  g_autoptr (NbPosition) edited = nb_site_edit (self->site, place);

  nb_board_edit (self->board, edited);
}

/* A legal move ends its preview even if the view turns it down, as a demonstration may. */
static void
try_asked_move (NbSiteWidget *self, NbMove move)
{
  NbRect anchor = get_anchor (self);

  if (is_legal (self, move))
    {
      self->pointed = NB_NOTHING_POINTED;
      nb_site_widget_update_preview (self);
    }
  nb_board_try_move (self->board, self->site, move, anchor);
}

void
nb_site_widget_activate_place (NbSiteWidget *self)
{
  NbMove move;

  if (get_active_place (self) == NB_NO_PLACE)
    return;
  if (nb_site_is_editing (self->site))
    edit (self, get_active_place (self));
  else if (nb_site_get_art (self->site)->gesture == NB_GESTURE_PICKS
           && !get_marked_move (self, &move))
    toggle_pick (self, get_active_place (self));
  else if (get_asked_move (self, &move))
    try_asked_move (self, move);
}

void
nb_site_widget_confirm_draft (NbSiteWidget *self)
{
  nb_board_try_move (self->board, self->site, get_draft (self), get_anchor (self));
}

/* Called for Tab, and not for clicks. */
static gboolean
nb_site_widget_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean taken = GTK_WIDGET_CLASS (nb_site_widget_parent_class)->focus (widget, direction);

  if (taken && gtk_widget_is_focus (widget) && gtk_widget_get_mapped (widget))
    nb_site_widget_reveal_cursor (NB_SITE_WIDGET (widget));
  return taken;
}

static void
nb_site_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  nb_site_widget_place_zoom_buttons (NB_SITE_WIDGET (widget));
}

static void
nb_site_widget_dispose (GObject *object)
{
  NbSiteWidget *self = NB_SITE_WIDGET (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->zoom_buttons, gtk_widget_unparent);
  g_clear_pointer (&self->ticks, nb_ticks_free);
  g_clear_pointer (&self->lit, g_array_unref);
  g_clear_pointer (&self->moving, g_array_unref);
  g_clear_pointer (&self->picks, g_array_unref);
  g_clear_pointer (&self->pieces_layer, gsk_render_node_unref);
  g_clear_pointer (&self->marks_layer, gsk_render_node_unref);
  G_OBJECT_CLASS (nb_site_widget_parent_class)->dispose (object);
}

static void
nb_site_widget_class_init (NbSiteWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_site_widget_dispose;
  widget_class->focus = nb_site_widget_focus;
  widget_class->size_allocate = nb_site_widget_size_allocate;
  widget_class->snapshot = nb_site_widget_snapshot;
  nb_site_widget_class_add_zoom (widget_class);
  gtk_widget_class_set_css_name (widget_class, "site");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
on_animation_step (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
nb_site_widget_init (NbSiteWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->pointed = NB_NOTHING_POINTED;
  self->cursor = self->span_start = NB_NO_PLACE;
  self->picks = g_array_new (FALSE, FALSE, sizeof (NbPlace));
  self->animation =
      adw_timed_animation_new (widget, 0, 1, MOVE_MILLISECONDS,
                               adw_callback_animation_target_new (on_animation_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (nb_site_widget_drop_layers), NULL);
  nb_site_widget_add_controllers (self);
}

NbSiteWidget *
nb_site_widget_new (NbBoard *board, NbSite *site)
{
  NbSiteWidget *self = g_object_new (NB_TYPE_SITE_WIDGET, NULL);

  self->board = board;
  self->site = site;
  return self;
}
