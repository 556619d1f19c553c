#include "paint/table/nb-piece-paint.h"
#include "draw/nb-chessboard.h"
#include "paint/table/nb-flight.h"
#include "paint/table/nb-piece-labels.h"

#include <math.h>

/* No piece, lifted and edged, reaches further from its box, in units. */
#define OVERHANG 0.85
#define HALO_MARGIN 0.12
#define ARRIVAL_OPACITY 0.5
#define OLD_OPACITY 0.6
/* No missile is wider than this, in units, or starts further below its target. */
#define MISSILE_WIDTH 1.4
/* In a denser graph, the arrows that no counter can take would hide those that one can. */
#define MOST_PLACES_WITH_IDLE_ARROWS 1000

typedef struct
{
  const NbSite *site;
  const NbShape *shape;
  NbBrush brush;
  NbRect clip;
} Painter;

static NbChange
get_change (const GArray *changes, guint index)
{
  return g_array_index (changes, NbChange, index);
}

static guint
count (const GArray *changes)
{
  return changes != NULL ? changes->len : 0;
}

/* A piece does not leave the frame of its board. */
static gboolean
is_in_sight (const Painter *self, NbRect box)
{
  NbPoint middle = nb_site_to_layout (self->site, nb_rect_get_middle (box));

  return nb_rect_meets (self->clip, box)
         && (!nb_site_is_board (self->site)
             || nb_rect_contains (
                 nb_rect_grow (self->site->layout.lens.frame, self->shape->lift + 0.01), middle.x,
                 middle.y));
}

/* A line only shifts and fades. */
static void
put_line (const Painter *self, const NbLine *line, NbPiece piece, NbPose pose)
{
  NbLine moved = nb_line_transform (
      *line, 1, (NbPoint){ pose.dx * self->brush.unit, pose.dy * self->brush.unit });
  cairo_t *cr = self->brush.cr;

  if (line->has_head && piece & NB_PIECE_COVERED
      && self->site->layout.n_places > MOST_PLACES_WITH_IDLE_ARROWS)
    return;
  if (pose.alpha < 1)
    cairo_push_group (cr);
  nb_set_colour (cr, self->brush.colour, 1);
  if (piece & NB_PIECE_HALO)
    nb_line_fill (&moved, cr,
                  (line->is_plain && !line->has_head ? 0.4 : 1)
                      * nb_brush_get_halo_width (&self->brush));
  else
    nb_line_paint (&moved, &self->brush, piece);
  if (pose.alpha >= 1)
    return;
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, pose.alpha);
}

/* @box is where the piece from @place is now. */
static void
put (const Painter *self, NbPlace place, NbPiece piece, NbRect box, NbPose pose)
{
  NbLine line;

  if (!is_in_sight (self,
                    nb_rect_shift (box, pose.dx * self->brush.unit, pose.dy * self->brush.unit)))
    return;
  if (nb_site_find_line (self->site, place, &line))
    put_line (self, &line, piece, pose);
  else
    nb_stamps_paint (self->site->table->stamps, &self->brush,
                     nb_shape_for_piece (self->shape, piece), piece,
                     nb_site_fit_piece (self->site, box), pose);
}

/* The piece with what is written on it. */
static void
put_labelled (const Painter *self, NbPlace place, NbPiece piece, double lift)
{
  NbRect box = nb_rect_shift (nb_site_locate (self->site, place), 0, -lift * self->brush.unit);

  if (piece == NB_NO_PIECE || !nb_rect_meets (self->clip, box))
    return;
  put (self, place, piece, box, NB_POSE_AT_REST);
  if (!(piece & NB_PIECE_HALO))
    nb_site_label_piece (self->site, self->brush.cr, place, piece, box);
}

static gboolean
throws_missile (const NbSite *site, const GArray *changes)
{
  return nb_site_get_shape (site, changes)->paint_missile != NULL
         && get_change (changes, 0).to == NB_NO_PIECE;
}

static void
paint_moving (const Painter *self, NbMotion motion)
{
  g_autoptr (GArray) flyers =
      nb_flight_list (self->site, motion.moving, motion.progress, motion.drop);
  g_autoptr (GArray) struck = nb_changes_select (motion.moving, FALSE);
  g_autofree NbRect *boxes = nb_site_locate_changes (self->site, struck);

  for (guint i = 0; i < flyers->len; i++)
    {
      NbFlyer flyer = g_array_index (flyers, NbFlyer, i);

      put (self, flyer.place, flyer.piece, flyer.box, flyer.pose);
    }
  if (throws_missile (self->site, motion.moving))
    self->shape->paint_missile (&self->brush, (NbRun){ boxes, struck->len }, motion.progress);
}

/* How a piece lies once it has been taken. Most are gone, and have no alpha. */
static NbPose
get_fallen_pose (const NbShape *shape, NbRect box)
{
  return shape->leave != NULL ? shape->leave ((NbRun){ &box, 1 }, 0, 1) : (NbPose){ 0 };
}

/* Those of the last move are the plainest. A small picture has no others. */
static void
paint_fallen (const Painter *self, NbMotion motion)
{
  const NbSite *site = self->site;
  g_autofree NbPiece *fallen = NULL;
  g_autofree gboolean *is_fresh = NULL;

  if (get_fallen_pose (self->shape, site->places).alpha <= 0)
    return;
  fallen = nb_layout_list_pieces (&site->layout, site->table->shown->start, site->index);
  is_fresh = g_new0 (gboolean, site->layout.n_places);
  for (guint i = 0; i < count (site->trace); i++)
    is_fresh[get_change (site->trace, i).place] = TRUE;
  for (guint i = 0; i < count (motion.moving); i++)
    fallen[get_change (motion.moving, i).place] = NB_NO_PIECE;
  for (guint place = 0; place < site->layout.n_places - site->layout.n_links; place++)
    if (fallen[place] != NB_NO_PIECE && site->pieces[place] == NB_NO_PIECE
        && (is_fresh[place] || !site->table->is_bare))
      {
        NbRect box = nb_site_locate (site, place);
        NbPose pose = get_fallen_pose (self->shape, box);

        pose.alpha *= is_fresh[place] ? 1 : OLD_OPACITY;
        put (self, place, nb_piece_get_kind (fallen[place]), box, pose);
      }
}

/* Pieces that have gone are drawn as outlines, unless they still lie there. Those that turned are
 * ringed. */
static void
paint_trace (const Painter *self, const GArray *changes)
{
  g_autoptr (GArray) trace = nb_changes_select (changes, FALSE);
  const NbShape *shape = nb_site_get_shape (self->site, trace);
  g_autofree NbRect *boxes = nb_site_locate_changes (self->site, trace);
  guint n_absent = 0;
  NbLine line;

  if (get_fallen_pose (shape, boxes[0]).alpha > 0)
    return;
  for (guint i = 0; i < trace->len; i++)
    if (shape->paint_absent == NULL && !is_in_sight (self, boxes[i]))
      continue;
    else if (nb_site_find_line (self->site, get_change (trace, i).place, &line))
      {
        nb_path_curve (self->brush.cr, &line.curve);
        nb_brush_stroke_absent (&self->brush);
      }
    else if (get_change (trace, i).to != NB_NO_PIECE)
      boxes[n_absent++] = nb_rect_grow (boxes[i], 0.09 * self->brush.unit);
    else if (nb_site_get_piece (self->site, get_change (trace, i).place) == NB_NO_PIECE)
      boxes[n_absent++] = nb_site_fit_piece (self->site, boxes[i]);
  if (n_absent > 0)
    nb_shape_paint_absent (shape, &self->brush, (NbRun){ boxes, n_absent });
}

/* On a large board the square that was left is easily missed, so a line leads from it. */
static void
paint_way (const Painter *self, const GArray *changes)
{
  NbRect from = nb_site_locate (self->site, get_change (changes, 1).place),
         to = nb_site_locate (self->site, get_change (changes, 0).place);

  if (!nb_site_shows_place (self->site, get_change (changes, 0).place)
      || !nb_site_shows_place (self->site, get_change (changes, 1).place))
    return;
  nb_path_line (self->brush.cr, nb_rect_get_middle (from).x, nb_rect_get_middle (from).y,
                nb_rect_get_middle (to).x, nb_rect_get_middle (to).y);
  nb_stroke_dashed (self->brush.cr, self->brush.palette->monochrome ? NB_BLACK : self->brush.colour,
                    1.5);
}

/* Where editing can put a piece. Each column of places is outlined by itself. */
static void
paint_empty_places (const Painter *self)
{
  const NbSite *site = self->site;
  g_autofree NbRect *boxes = g_new (NbRect, site->layout.n_places);
  guint n_empty = 0;

  for (guint place = 0; place <= site->layout.n_places - site->layout.n_links; place++)
    {
      gboolean is_empty = place < site->layout.n_places - site->layout.n_links
                          && site->pieces[place] == NB_NO_PIECE;

      is_empty = is_empty
                 && (self->shape->paint_absent != NULL
                     || is_in_sight (self, nb_site_locate (site, place)));
      if (n_empty > 0 && (!is_empty || nb_site_locate (site, place).x != boxes[0].x))
        {
          nb_shape_paint_absent (self->shape, &self->brush, (NbRun){ boxes, n_empty });
          n_empty = 0;
        }
      if (is_empty)
        boxes[n_empty++] = nb_site_locate (site, place);
    }
}

/* The piece of a board shows where it can go. */
static void
paint_targets (const Painter *self)
{
  const NbSite *site = self->site;
  NbRect clip = nb_rect_shift (self->clip, -site->places.x, -site->places.y);
  NbSquares in =
      nb_lens_list_squares (&site->layout.lens, nb_rect_scale (clip, 1 / self->brush.unit));

  if (site->table->mode != NB_MODE_PLAY || site->table->is_bare
      || nb_site_locate (site, 0).width < NB_POINTABLE_SQUARE)
    return;
  for (guint32 column = in.first_column; column < in.end_column; column++)
    for (NbPlace place = nb_square (column, in.first_row); place < nb_square (column, in.end_row);
         place++)
      if (nb_site_is_clickable (site, place) && nb_site_shows_place (site, place))
        {
          NbRect box = nb_site_locate (site, place);

          nb_path_circle (self->brush.cr, box.x + box.width / 2, box.y + box.height / 2,
                          MAX (0.11 * box.width, 1.8));
          nb_set_colour (self->brush.cr, NB_BLACK, 0.34);
          cairo_fill (self->brush.cr);
          if (site->table->reveal & NB_REVEAL_VALUES)
            nb_site_paint_value (site, self->brush.cr, place, box);
        }
}

static Painter
with_colour (const Painter *self, NbColour colour)
{
  Painter other = *self;

  other.brush.colour = colour != 0 ? colour : self->brush.palette->accent;
  return other;
}

/* All the edges first, so that pieces that touch are edged as one. A piece that would come is shown
 * in its place, faintly if a move brings it. */
static void
paint_marked (const Painter *self, NbMotion motion)
{
  static const NbPiece passes[] = { NB_PIECE_HALO, 0 };
  const Painter painters[] = { with_colour (self, motion.colour), *self };

  for (guint pass = 0; pass < G_N_ELEMENTS (passes); pass++)
    for (guint i = 0; i < count (motion.marked); i++)
      {
        NbChange change = get_change (motion.marked, i);
        gboolean comes = change.from == NB_NO_PIECE;

        if (comes && !nb_site_is_editing (self->site))
          put (&painters[pass], change.place, change.to | passes[pass],
               nb_site_locate (self->site, change.place),
               (NbPose){ .scale_x = 1, .scale_y = 1, .alpha = ARRIVAL_OPACITY });
        else if (comes || motion.held == NULL)
          put_labelled (
              &painters[pass], change.place,
              (comes || motion.is_picked ? change.to : nb_site_get_piece (self->site, change.place))
                  | passes[pass],
              comes ? 0 : self->shape->lift);
      }
}

static void
paint_vacated (const Painter *self, const GArray *held)
{
  g_autofree NbRect *boxes = nb_site_locate_changes (self->site, held);

  for (guint i = 0; i < held->len; i++)
    boxes[i] = nb_site_fit_piece (self->site, boxes[i]);
  nb_shape_paint_absent (self->shape, &self->brush, (NbRun){ boxes, held->len });
}

static gboolean
shows_forfeit (const NbSite *self)
{
  const NbPosition *shown = self->table->shown;

  return nb_site_get_art (self)->paint_forfeit != NULL && !self->table->is_bare && !shown->misere
         && self->table->reason == NULL && !nb_term_equal (self->remains.terms, self->remains.start)
         && !nb_position_can_move (shown);
}

static void
paint_forfeit (const Painter *self, NbMotion motion)
{
  const NbSite *site = self->site;

  cairo_save (self->brush.cr);
  cairo_translate (self->brush.cr, site->places.x, site->places.y);
  nb_site_get_art (site)->paint_forfeit (&site->layout, &self->brush,
                                         count (motion.moving) > 0 ? motion.progress : 1);
  cairo_restore (self->brush.cr);
}

static void
paint_traveller (const Painter *self, NbMotion motion)
{
  if (count (motion.marked) == 0 && count (motion.moving) == 0 && motion.held == NULL)
    put_labelled (self, nb_remains_find_traveller (&self->site->remains), NB_TRAVELLER, 0);
}

static void
paint_resting (const Painter *self, NbMotion motion)
{
  const NbSite *site = self->site;
  g_autofree NbPiece *resting = g_memdup2 (site->pieces, site->layout.n_places);

  for (guint i = 0; i < count (motion.marked); i++)
    resting[get_change (motion.marked, i).place] = NB_NO_PIECE;
  for (guint i = 0; i < count (motion.held); i++)
    resting[get_change (motion.held, i).place] = NB_NO_PIECE;
  for (guint i = 0; i < count (motion.moving); i++)
    if (get_change (motion.moving, i).to != NB_NO_PIECE)
      resting[get_change (motion.moving, i).place] = NB_NO_PIECE;
  for (guint place = 0;
       place < site->layout.n_places
       && nb_table_goes_on (site->table, site->index, (double) place / site->layout.n_places);
       place++)
    put_labelled (self, place, resting[place], 0);
}

static Painter
make_painter (const NbSite *site, cairo_t *cr)
{
  return (Painter){ site, nb_site_get_art (site)->shape, nb_site_get_brush (site, cr),
                    nb_rect_grow (nb_get_clip (cr), OVERHANG * site->table->unit) };
}

void
nb_site_paint_pieces (const NbSite *self, cairo_t *cr, NbMotion motion)
{
  Painter painter = make_painter (self, cr);

  cairo_save (cr);
  cairo_translate (cr, self->places.x, self->places.y);
  nb_site_get_art (self)->paint_ground (&self->layout, &self->remains, &painter.brush);
  cairo_restore (cr);

  if (count (self->trace) > 0 && count (motion.moving) == 0 && !shows_forfeit (self))
    {
      paint_trace (&painter, self->trace);
      if (nb_site_is_board (self) && self->layout.is_fine)
        paint_way (&painter, self->trace);
    }
  if (nb_site_is_board (self))
    {
      paint_targets (&painter);
      paint_traveller (&painter, motion);
    }
  else if (shows_forfeit (self))
    paint_forfeit (&painter, motion);
  else
    {
      paint_fallen (&painter, motion);
      paint_resting (&painter, motion);
    }
  if (motion.held != NULL)
    paint_vacated (&painter, motion.held);
  if (nb_site_is_editing (self) && !nb_site_has_pen (self))
    paint_empty_places (&painter);
  paint_marked (&painter, motion);
  if (count (motion.moving) > 0)
    paint_moving (&painter, motion);
}

void
nb_site_paint_held (const NbSite *self, cairo_t *cr, const GArray *held)
{
  Painter painter = make_painter (self, cr), edger = with_colour (&painter, 0);

  for (guint i = 0; i < held->len; i++)
    put_labelled (&edger, get_change (held, i).place, get_change (held, i).from | NB_PIECE_HALO, 0);
  for (guint i = 0; i < held->len; i++)
    put (&painter, get_change (held, i).place, get_change (held, i).from,
         nb_site_locate (self, get_change (held, i).place), NB_POSE_AT_REST);
}

NbRect
nb_site_get_reach (const NbSite *self, const NbChange *changes, guint n_changes)
{
  const NbShape *shape = nb_site_get_art (self)->shape;
  double margin = shape->lift + shape->top + HALO_MARGIN;
  NbRect all = { 0 };

  for (guint i = 0; i < n_changes; i++)
    all = nb_rect_unite (
        all, nb_rect_grow (nb_site_fit_piece (self, nb_site_locate (self, changes[i].place)),
                           margin * self->table->unit + 3));
  return all;
}

NbRect
nb_site_get_moving_reach (const NbSite *self, NbMotion motion)
{
  g_autoptr (GArray) flyers = nb_flight_list (self, motion.moving, motion.progress, motion.drop);
  NbRect all = nb_site_get_reach (self, (NbChange *) motion.moving->data, motion.moving->len);
  double unit = self->table->unit;

  if (throws_missile (self, motion.moving))
    all = nb_rect_unite (nb_rect_shift (all, -MISSILE_WIDTH * unit / 2, 0),
                         nb_rect_shift (all, MISSILE_WIDTH * unit / 2, MISSILE_WIDTH * unit));
  for (guint i = 0; i < flyers->len; i++)
    all = nb_rect_unite (
        all, nb_rect_grow (nb_flyer_get_bounds (&g_array_index (flyers, NbFlyer, i), self),
                           HALO_MARGIN * unit + 3));
  return shows_forfeit (self) ? nb_rect_unite (all, self->places) : all;
}
