#include "paint/table/nb-site.h"
#include "draw/nb-chessboard.h"

#include <math.h>

/* In units. */
#define SMALLEST_TRAVELLER 0.7

#define VISIBLE_PIXELS 11

guint64
nb_site_get_nimber (const NbSite *self)
{
  if (self->table->draft.term == self->remains.first)
    return nb_analysis_get_option_nimber (self->table->analysis, self->table->draft);
  return nb_analysis_get_nimber_of (self->table->analysis, self->remains.first,
                                    self->remains.n_terms);
}

const NbMove *
nb_site_get_wins (const NbSite *self, guint *n_wins)
{
  const NbAnalysis *analysis = self->table->analysis;
  const NbMove *wins = NULL;

  *n_wins = 0;
  for (guint i = self->remains.n_terms; i-- > 0;)
    {
      const NbTermAnalysis *term = &analysis->terms[self->remains.first + i];

      *n_wins += term->n_wins;
      wins = term->n_wins > 0 ? &g_array_index (analysis->wins, NbMove, term->first_win) : wins;
    }
  return wins;
}

guint64
nb_site_get_place_value (const NbSite *self, NbPlace place)
{
  const NbArt *art = nb_site_get_art (self);

  return nb_term_is_nim_heap (self->remains.terms) && art->get_place_value != NULL
             ? art->get_place_value (&self->layout, &self->remains, place)
             : 0;
}

NbPoint
nb_site_locate_point (const NbSite *self, NbPoint point)
{
  return (NbPoint){ self->places.x + point.x * self->table->unit,
                    self->places.y + point.y * self->table->unit };
}

NbPoint
nb_site_to_layout (const NbSite *self, NbPoint point)
{
  return (NbPoint){ (point.x - self->places.x) / self->table->unit,
                    (point.y - self->places.y) / self->table->unit };
}

NbPiece
nb_site_get_piece (const NbSite *self, NbPlace place)
{
  if (!nb_site_is_board (self))
    return self->pieces[place];
  return place == nb_remains_find_traveller (&self->remains) ? NB_TRAVELLER : NB_NO_PIECE;
}

NbRect
nb_site_locate (const NbSite *self, NbPlace place)
{
  NbRect box = nb_site_get_art (self)->locate (&self->layout, place);
  NbPoint corner = nb_site_locate_point (self, (NbPoint){ box.x, box.y });

  return (NbRect){ corner.x, corner.y, box.width * self->table->unit,
                   box.height * self->table->unit };
}

gboolean
nb_site_find_line (const NbSite *self, NbPlace place, NbLine *line)
{
  const NbDrawing *drawing = nb_site_get_drawing (self);
  NbLine found;

  if (drawing == NULL || drawing->find_line == NULL
      || !drawing->find_line (&self->layout, place, &found))
    return FALSE;
  if (line != NULL)
    *line =
        nb_line_transform (found, self->table->unit, (NbPoint){ self->places.x, self->places.y });
  return TRUE;
}

NbRect
nb_site_fit_piece (const NbSite *self, NbRect box)
{
  double least =
      MAX (SMALLEST_TRAVELLER * self->table->unit, self->layout.is_fine ? VISIBLE_PIXELS : 0);
  double lack = least - box.width;

  return nb_site_is_board (self) && lack > 0 ? nb_rect_grow (box, lack / 2) : box;
}

gboolean
nb_site_shows_place (const NbSite *self, NbPlace place)
{
  return !nb_site_is_board (self) || nb_lens_shows (&self->layout.lens, place);
}

gboolean
nb_site_needs_zoom (const NbSite *self)
{
  return nb_site_is_board (self) && self->layout.is_fine
         && nb_lens_get_pitch (&self->layout.lens) * self->table->unit < NB_POINTABLE_SQUARE;
}

NbRect *
nb_site_locate_changes (const NbSite *self, const GArray *changes)
{
  NbRect *boxes = g_new (NbRect, changes->len);

  for (guint i = 0; i < changes->len; i++)
    boxes[i] = nb_site_locate (self, g_array_index (changes, NbChange, i).place);
  return boxes;
}

void
nb_site_list_obstacles (const NbSite *self, NbRect sight, GArray *boxes)
{
  const NbShape *shape = nb_site_get_art (self)->shape;

  if (!nb_rect_meets (self->bounds, sight))
    return;
  g_array_append_val (boxes, self->words);
  g_array_append_vals (boxes, &self->tally, self->tally.width > 0);
  if (nb_site_is_board (self))
    {
      NbRect box = nb_site_fit_piece (
          self, nb_site_locate (self, nb_remains_find_traveller (&self->remains)));

      g_array_append_val (boxes, box);
    }
  for (guint place = 0; place < self->layout.n_places; place++)
    {
      NbRect box = nb_site_locate (self, place);

      /* Include the top face of a stacked chip, and the room that it is lifted into. */
      box = nb_rect_unite (box,
                           nb_rect_shift (box, 0, -(shape->lift + shape->top) * self->table->unit));
      if (self->pieces[place] != NB_NO_PIECE && nb_rect_meets (box, sight))
        g_array_append_val (boxes, box);
    }
}

NbMove
nb_site_read_gesture (const NbSite *self, const NbPlace *places, guint n_places)
{
  NbMove move = nb_site_get_art (self)->read_gesture (&self->remains, places, n_places);

  move.term += self->remains.first;
  return move;
}

NbMove
nb_site_read_count (const NbSite *self, guint64 count, guint way)
{
  return (NbMove){ self->remains.first, nb_site_get_art (self)->list_ways != NULL
                                            ? nb_counted_move (way, count)
                                            : count };
}

NbChoice
nb_site_choose (const NbSite *self, const GArray *picks, gboolean *offered)
{
  return nb_site_get_art (self)->choose (&self->layout, &self->remains,
                                         picks != NULL ? (NbPlace *) picks->data : NULL,
                                         picks != NULL ? picks->len : 0, offered);
}

NbTerm
nb_site_turn_picks (const NbSite *self, const GArray *picks)
{
  NbTerm term = self->remains.terms[0];

  if (nb_site_get_art (self)->choose != NULL)
    return nb_site_choose (self, picks, NULL).drafted;
  for (guint i = 0; i < picks->len; i++)
    nb_site_get_art (self)->edit (&term, g_array_index (picks, NbPlace, i));
  return term;
}

NbPosition *
nb_site_edit (const NbSite *self, NbPlace place)
{
  NbTerm term = self->layout.start;

  nb_site_get_art (self)->edit (&term, place);
  return nb_position_replace (self->table->shown, self->index, term, NULL);
}

GArray *
nb_site_list_changes (const NbSite *self, const NbPosition *after)
{
  return nb_layout_list_changes (&self->layout, self->table->shown, after, self->index);
}

GArray *
nb_site_list_move_changes (const NbSite *self, NbMove move)
{
  g_autoptr (NbPosition) after = nb_position_play (self->table->shown, move, NULL);

  return nb_site_list_changes (self, after != NULL ? after : self->table->shown);
}

GArray *
nb_changes_select (const GArray *changes, gboolean arrive)
{
  GArray *selected = g_array_new (FALSE, FALSE, sizeof (NbChange));

  for (guint i = 0; i < changes->len; i++)
    {
      NbChange change = g_array_index (changes, NbChange, i);

      if ((change.from == NB_NO_PIECE) == arrive && nb_piece_get_kind (change.from) != NB_LINK)
        g_array_append_val (selected, change);
    }
  return selected->len > 0 ? selected : g_array_append_vals (selected, changes->data, changes->len);
}

const NbShape *
nb_site_get_shape (const NbSite *self, const GArray *changes)
{
  return nb_shape_for_piece (nb_site_get_art (self)->shape,
                             g_array_index (changes, NbChange, 0).from);
}

gboolean
nb_site_is_clickable (const NbSite *self, NbPlace place)
{
  if (self->table->mode != NB_MODE_PLAY)
    return nb_site_is_editing (self) && !nb_site_has_pen (self)
           && (nb_site_is_board (self) || place < self->layout.n_places - self->layout.n_links);
  if (nb_site_is_board (self) || nb_site_get_drawing (self) != NULL)
    return nb_position_get_option (self->table->shown, nb_site_read_gesture (self, &place, 1),
                                   &(NbOption){ 0 }, NULL);
  return self->pieces[place] != NB_NO_PIECE || self->layout.takes_more;
}

static gboolean
is_hit (const NbSite *self, guint place, NbPoint point)
{
  const NbShape *shape = nb_shape_for_piece (nb_site_get_art (self)->shape, self->pieces[place]);
  NbRect box = nb_site_locate (self, place);

  return shape->contains != NULL ? shape->contains (box, point)
                                 : nb_rect_contains (box, point.x, point.y);
}

static NbPlace
find_square (const NbSite *self, NbPoint point)
{
  NbPlace square = nb_lens_find_square (&self->layout.lens, nb_site_to_layout (self, point));

  return square != NB_NO_PLACE && !nb_site_needs_zoom (self) && nb_site_is_clickable (self, square)
             ? square
             : NB_NO_PLACE;
}

NbPlace
nb_site_aim (const NbSite *self, NbPoint from, NbPoint to)
{
  return self->table->mode == NB_MODE_PLAY
             ? nb_site_get_drawing (self)->aim (&self->layout, &self->remains,
                                                nb_site_to_layout (self, from),
                                                nb_site_to_layout (self, to))
             : NB_NO_PLACE;
}

NbPlace
nb_site_find_next (const NbSite *self, NbPlace place, int step)
{
  for (guint i = 0; i < self->layout.n_places; i++)
    {
      place = (place + self->layout.n_places + step) % self->layout.n_places;
      if (nb_site_is_clickable (self, place))
        return place;
    }
  return NB_NO_PLACE;
}

NbPlace
nb_site_find_place (const NbSite *self, NbPoint point)
{
  if (nb_site_is_board (self))
    return find_square (self, point);
  if (nb_site_get_drawing (self) != NULL)
    return nb_site_aim (self, point, point);
  for (guint place = self->layout.n_places; place-- > 0;)
    if (nb_site_is_clickable (self, place) && is_hit (self, place, point))
      return place;
  return NB_NO_PLACE;
}

/* With (@dx, @dy) not zero, looks only that way, and prefers places that are in line. */
static NbPlace
find_closest (const NbSite *self, NbPoint from, int dx, int dy)
{
  NbPlace closest = NB_NO_PLACE;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->layout.n_places; i++)
    {
      NbPoint to = nb_rect_get_middle (nb_site_locate (self, i));
      double ahead = (to.x - from.x) * dx + (to.y - from.y) * dy;
      double aside = fabs ((to.x - from.x) * dy + (to.y - from.y) * dx);
      double distance = hypot (to.x - from.x, to.y - from.y) + 2 * aside;

      if (nb_site_is_clickable (self, i) && (ahead > 0.01 || (dx == 0 && dy == 0))
          && distance < least)
        {
          closest = i;
          least = distance;
        }
    }
  return closest;
}

NbPlace
nb_site_find_place_near (const NbSite *self, NbPoint point)
{
  NbPlace place = nb_site_find_place (self, point);

  if (place != NB_NO_PLACE
      || !nb_rect_contains (nb_rect_grow (self->places, self->table->unit), point.x, point.y))
    return place;
  return find_closest (self, point, 0, 0);
}

static gboolean
is_on_board (const NbSite *self, NbPlace square)
{
  return nb_square_get_column (square) < self->layout.lens.columns
         && nb_square_get_row (square) < self->layout.lens.rows;
}

NbPlace
nb_site_find_neighbour (const NbSite *self, NbPlace place, int dx, int dy)
{
  NbPlace square = nb_square ((guint32) (nb_square_get_column (place) + dx),
                              (guint32) (nb_square_get_row (place) - dy));

  if (nb_site_is_board (self))
    return is_on_board (self, square) ? square : NB_NO_PLACE;
  return find_closest (self, nb_rect_get_middle (nb_site_locate (self, place)), dx, dy);
}

gboolean
nb_site_is_spent (const NbSite *self)
{
  for (guint i = 0; i < self->remains.n_terms; i++)
    if (nb_term_can_move (&self->remains.terms[i]))
      return FALSE;
  return !nb_site_is_editing (self) && nb_position_can_move (self->table->shown);
}

NbPlace
nb_site_find_entry (const NbSite *self, NbRect from, int dx, int dy)
{
  NbPoint side = { self->places.x + (dx < 0 ? self->places.width : 0), self->places.y };

  if (nb_site_is_board (self))
    return nb_site_find_cursor (self, NB_NO_PLACE);
  return find_closest (self, dy != 0 ? nb_rect_get_middle (from) : side, 0, 0);
}

NbPlace
nb_site_find_cursor (const NbSite *self, NbPlace place)
{
  const NbArt *art = nb_site_get_art (self);
  gboolean is_row = art->gesture == NB_GESTURE_SPAN || art->gesture == NB_GESTURE_PICKS;

  if (nb_site_is_board (self) && self->table->mode == NB_MODE_WATCH)
    return NB_NO_PLACE;
  if (nb_site_is_board (self))
    return is_on_board (self, place) ? place : nb_remains_find_traveller (&self->remains);
  if (place < self->layout.n_places && nb_site_is_clickable (self, place))
    return place;
  if (place < self->layout.n_places)
    return nb_site_find_neighbour (self, place, 0, 0);
  return find_closest (
      self, (NbPoint){ self->places.x + (is_row ? 0 : self->places.width / 2), self->places.y }, 0,
      0);
}
