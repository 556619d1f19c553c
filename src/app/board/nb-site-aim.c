/* What the pointer, the cursor or a draft asks for on a site: finding it, previewing it and doing
 * it. */

#include "app/board/nb-site-widget-private.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"

const NbTicks *
nb_site_widget_get_ticks (NbSiteWidget *self)
{
  if (self->ticks == NULL)
    self->ticks = nb_ticks_new (self->site);
  return self->ticks;
}

/* The pieces of a suggested move are clicked where they hang, above their places. */
static NbPlace
find_place (NbSiteWidget *self, NbPoint point)
{
  const NbSite *site = self->site;
  double lift = nb_site_get_art (site)->shape->lift * site->table->unit;
  g_autoptr (GArray) lifted =
      self->lit != NULL && self->lit->len == 1 && !nb_site_is_board (site)
          ? nb_site_list_move_changes (site, g_array_index (self->lit, NbMove, 0))
          : NULL;
  NbPlace raised = lifted != NULL ? nb_site_find_place (site, (NbPoint){ point.x, point.y + lift })
                                  : NB_NO_PLACE;

  for (guint i = 0; lifted != NULL && i < lifted->len; i++)
    if (g_array_index (lifted, NbChange, i).place == raised)
      return raised;
  return nb_site_find_place (site, point);
}

/* Looks at @point unless that is NULL, and then at @place. A suggested move comes before others. */
static NbPointed
find_mark (NbSiteWidget *self, const NbPoint *point, NbPlace place)
{
  const NbSite *site = self->site;
  g_autoptr (NbTicks) lit = self->lit != NULL ? nb_ticks_new_for_moves (site, self->lit) : NULL;
  const NbTicks *lists[] = { lit, nb_site_widget_get_ticks (self) };
  const NbTick *tick = NULL;

  for (guint i = lit == NULL; i < G_N_ELEMENTS (lists) && tick == NULL && point != NULL; i++)
    tick = nb_ticks_find_at (lists[i], site, *point);
  for (guint i = lit == NULL; i < G_N_ELEMENTS (lists) && tick == NULL; i++)
    tick = nb_ticks_find_hidden_in (lists[i], place);
  return tick != NULL && site->table->mode == NB_MODE_PLAY ? (NbPointed){ tick->first, tick->move }
                                                           : (NbPointed){ place, { NB_ALL_TERMS } };
}

NbPointed
nb_site_widget_find (NbSiteWidget *self, NbPoint point)
{
  return find_mark (self, &point, find_place (self, point));
}

NbPointed
nb_site_widget_resolve_place (NbSiteWidget *self, NbPlace place)
{
  return find_mark (self, NULL, place);
}

gboolean
nb_site_widget_zooms (NbSiteWidget *self)
{
  return nb_site_is_board (self->site) && self->site->layout.is_fine;
}

gboolean
nb_site_widget_is_over_board (NbSiteWidget *self, NbPoint point)
{
  NbPoint at = nb_site_to_layout (self->site, point);

  return nb_site_widget_zooms (self)
         && nb_rect_contains (nb_rect_grow (nb_lens_get_sight (&self->site->layout.lens), 0.3),
                              at.x, at.y);
}

gboolean
nb_site_widget_would_zoom_in (NbSiteWidget *self)
{
  return self->pointed.place == NB_NO_PLACE && nb_site_needs_zoom (self->site)
         && nb_site_widget_is_over_board (self, self->pointer);
}

void
nb_site_widget_update_pointer (NbSiteWidget *self)
{
  const char *name = self->pointed.place != NB_NO_PLACE ? "pointer" : NULL;

  if (nb_site_has_pen (self->site))
    name = "crosshair";
  else if (self->drag >= NB_DRAG_CARRY)
    name = "grabbing";
  else if (nb_site_widget_would_zoom_in (self))
    name = "zoom-in";
  if (name != self->pointer_name)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->pointer_name = name);
}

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

/* The move that the draft, the pointer or the cursor asks for. */
static gboolean
get_asked_move (NbSiteWidget *self, NbMove *move)
{
  NbPlace place = get_active_place (self);
  NbPlace other = self->span_start != NB_NO_PLACE ? self->span_start : place;

  if (get_marked_move (self, move))
    return TRUE;
  if (nb_site_widget_has_draft (self))
    *move = self->site->table->draft;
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
  g_autofree NbTerm *turned =
      g_memdup2 (site->remains.terms, site->remains.n_terms * sizeof (NbTerm));
  NbRemains after = site->remains;
  g_autofree NbPiece *pieces = g_new0 (NbPiece, site->layout.n_places);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (NbChange));

  turned[site->table->draft.term - site->remains.first] = site->table->drafted;
  after.terms = turned;
  nb_site_get_art (site)->fill (&site->layout, &after, pieces);
  for (guint place = 0; place < site->layout.n_places; place++)
    if (nb_piece_get_kind (pieces[place]) != nb_piece_get_kind (site->pieces[place]))
      g_array_append_vals (changes, &(NbChange){ place, site->pieces[place], pieces[place] }, 1);
  return changes;
}

GArray *
nb_site_widget_list_asked (NbSiteWidget *self)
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
  return NULL;
}

GArray *
nb_site_widget_list_marked (NbSiteWidget *self)
{
  GArray *asked = nb_site_widget_list_asked (self);

  if (asked == NULL && self->held == NULL && self->lit != NULL && self->lit->len == 1)
    return nb_site_list_move_changes (self->site, g_array_index (self->lit, NbMove, 0));
  return asked;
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
    preview = (NbBubble){ TRUE, g_strdup (_ ("Keep picking")), preview.effect };
  describe (self, preview);
  /* Explain an illegal move only during a drag. Merely pointing at a piece is no mistake. */
  if (preview.legal || (preview.effect != NULL && self->drag != NB_DRAG_NONE))
    nb_hand_preview (self->hand, self->site, preview,
                     !editing && is_legal (self, move) ? &move : NULL, get_anchor (self));
  else
    {
      nb_bubble_clear (&preview);
      nb_hand_withdraw_preview (self->hand, self->site);
    }
  nb_widget_set_css_class (self, "keyboard", self->cursor_shown);
  nb_site_widget_update_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
edit (NbSiteWidget *self, NbPlace place)
{
  g_autoptr (NbPosition) edited = nb_site_edit (self->site, place);

  nb_hand_edit (self->hand, edited);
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
  nb_hand_try_move (self->hand, self->site, move, anchor);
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
    nb_hand_toggle_pick (self->hand, self->site, get_active_place (self));
  else if (get_asked_move (self, &move))
    try_asked_move (self, move);
}
