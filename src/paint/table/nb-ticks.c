#include "paint/table/nb-ticks.h"
#include "draw/nb-chessboard.h"

#include <math.h>

#define MOST_TRIED 64

/* In pixels. */
#define BADGE_RIM 1.5
#define SQUARE_REACH 8

/* A longer number does not fit on a chip. */
#define LARGEST_COUNT_SHOWN 99999

static void
clear_tick (gpointer tick)
{
  cairo_path_destroy (((NbTick *) tick)->bracket);
}

void
nb_ticks_free (NbTicks *self)
{
  g_array_unref (self->ticks);
  g_free (self);
}

static double
get_badge_radius (const NbSite *site)
{
  const NbTable *table = site->table;
  double least = table->is_comparing || nb_site_needs_zoom (site) ? 9 : 6.5;

  /* Paper is sharper, and a badge that does not fit its square would stand on another. */
  if (table->is_comparing && table->theme.palette->monochrome)
    return CLAMP (0.2 * table->unit, 3, 6.5);
  return CLAMP (0.15 * table->unit, least, MAX (least, 0.6 * table->text_size));
}

static char *
write_count (const NbTick *tick)
{
  return tick->hidden_count > 0 && tick->hidden_count <= LARGEST_COUNT_SHOWN
             ? g_strdup_printf ("%" PRIu64, tick->hidden_count)
             : NULL;
}

static guint
find_free_lane (const NbTicks *self, const NbTick *tick)
{
  guint busy = 0;

  for (guint i = 0; i < self->ticks->len; i++)
    if (nb_ticks_get (self, i)->first <= tick->last && tick->first <= nb_ticks_get (self, i)->last)
      busy |= 1u << nb_ticks_get (self, i)->lane;
  return __builtin_ctz (~busy);
}

static gboolean
is_free (const NbTicks *self, const NbSite *site, const NbTick *tick)
{
  for (guint i = 0; i < self->ticks->len; i++)
    {
      const NbTick *other = nb_ticks_get (self, i);
      NbPoint first = nb_rect_get_middle (nb_site_locate (site, other->first));
      NbPoint last = nb_rect_get_middle (nb_site_locate (site, other->last));
      gboolean hides_it =
          (other->hidden_count == 0 && nb_rect_contains (tick->box, first.x, first.y))
          || (nb_site_get_art (site)->gesture == NB_GESTURE_SPAN
              && nb_rect_contains (tick->box, last.x, last.y));

      if (other != tick && (hides_it || nb_rect_meets (tick->box, other->box)))
        return FALSE;
    }
  return TRUE;
}

/* On its anchor if there is room, and else beside it. It never hides a square that is smaller than
 * itself. A click reaches only what is within the site. */
static gboolean
place_badge (const NbTicks *self, const NbSite *site, NbTick *tick)
{
  /* The first two are off all the lines along which a queen comes. */
  static const NbPoint nudges[] = { { 0, 0 }, { -1, -1 }, { 1, 1 },  { 0, -1 }, { 0, 1 },
                                    { 1, 0 }, { -1, 0 },  { 1, -1 }, { -1, 1 } };
  g_autofree char *count = write_count (tick);
  double height = 2 * (get_badge_radius (site) + BADGE_RIM);
  double width = height * (count != NULL ? 1.15 + 0.37 * strlen (count) : 1);
  NbRect bounds = site->bounds;

  for (guint i = nb_site_is_board (site) && nb_site_locate (site, tick->first).width < height;
       i < G_N_ELEMENTS (nudges); i++)
    {
      /* Counts go down the stack, clear of the one that says how tall it is. */
      NbPoint nudge = tick->hidden_count > 0 ? (NbPoint){ 0, i } : nudges[i];
      NbRect box = nb_rect_around (tick->anchor.x + nudge.x * (width + 0.01),
                                   tick->anchor.y + nudge.y * (height + 0.01), width, height);

      box.x = CLAMP (box.x, bounds.x, bounds.x + bounds.width - width);
      box.y = CLAMP (box.y, bounds.y, bounds.y + bounds.height - height);
      tick->box = box;
      if (is_free (self, site, tick))
        return TRUE;
    }
  return FALSE;
}

static guint64
count_hidden (const NbSite *site, NbMove move, NbPlace first)
{
  g_autoptr (NbPosition) after = NULL;

  if (!nb_layout_is_stack (&site->layout)
      || nb_move_equal (nb_site_read_gesture (site, &first, 1), move))
    return 0;
  after = nb_position_play (site->table->shown, move, NULL);
  return nb_term_get_size (site->remains.terms) - nb_term_get_size (&after->terms[move.term]);
}

/* On a drawing a mark is on the one place that is clicked, whatever else the move changes. */
static gboolean
add_drawn_tick (NbTicks *self, const NbSite *site, const NbBrush *brush, NbMove move, NbBadge badge)
{
  NbRect box = nb_site_locate (site, move.code);
  NbTick tick = { move, badge, .anchor = nb_rect_get_middle (box), .first = move.code,
                  .last = move.code };
  NbLine line;

  cairo_new_path (brush->cr);
  if (nb_site_find_line (site, move.code, &line))
    nb_path_curve (brush->cr, &line.curve);
  else
    tick.anchor = nb_site_get_art (site)->shape->bracket (brush, (NbRun){ &box, 1 }, 0);
  tick.bracket = cairo_copy_path (brush->cr);
  g_array_append_val (self->ticks, tick);
  return TRUE;
}

/* A move that is one click needs no bracket: where no lane is free, its badge goes on its piece. */
static gboolean
add_tick (NbTicks *self, const NbSite *site, const NbBrush *brush, NbMove move, NbBadge badge)
{
  g_autoptr (GArray) all = nb_site_list_move_changes (site, move);
  g_autoptr (GArray) changes = nb_changes_select (all, nb_site_is_board (site));
  g_autofree NbRect *boxes = nb_site_locate_changes (site, changes);
  NbGesture gesture = nb_site_get_art (site)->gesture;
  const NbShape *shape;
  NbTick tick = { move, badge };

  if (changes->len == 0 || !nb_site_shows_place (site, g_array_index (changes, NbChange, 0).place))
    return FALSE;
  shape = nb_site_get_shape (site, changes);
  tick.anchor = nb_rect_get_middle (boxes[0]);
  tick.first = g_array_index (changes, NbChange, 0).place;
  tick.last = g_array_index (changes, NbChange, changes->len - 1).place;
  tick.lane = shape->n_lanes > 0 ? MIN (find_free_lane (self, &tick), shape->n_lanes) : 0;
  tick.hidden_count = count_hidden (site, move, tick.first);
  cairo_new_path (brush->cr);
  if (tick.lane < MAX (shape->n_lanes, 1))
    tick.anchor = shape->bracket (brush, (NbRun){ boxes, changes->len }, tick.lane);
  else if (badge == NB_BADGE_NONE || gesture == NB_GESTURE_SPAN || gesture == NB_GESTURE_PICKS)
    return FALSE;
  if (tick.hidden_count > 0)
    tick.anchor = (NbPoint){ nb_rect_get_middle (boxes[0]).x,
                             boxes[0].y + 0.55 * boxes[0].height + get_badge_radius (site) };

  tick.bracket = cairo_copy_path (brush->cr);
  g_array_append_val (self->ticks, tick);
  return TRUE;
}

/* A rule that is typed may allow one move in several ways. @results has those seen so far. */
static gboolean
repeats (const NbSite *site, NbMove move, GHashTable *results)
{
  NbOption option = { 0 };

  if (nb_site_get_art (site)->gesture == NB_GESTURE_SPAN
      || nb_term_game (site->remains.terms)->check == NULL)
    return FALSE;
  nb_position_get_option (site->table->shown, move, &option, NULL);
  return !g_hash_table_add (results, g_strdup_printf ("%u %" PRIx64 " %" PRIx64, move.term,
                                                      option.states[0], option.states[1]));
}

/* The move with the index @mistake gets a cross. */
static NbTicks *
new_ticks (const NbSite *site, const NbMove *moves, guint n_moves, NbBadge badge, guint mistake)
{
  NbTicks *self = g_new0 (NbTicks, 1);
  cairo_surface_t *nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  NbBrush brush = nb_site_get_brush (site, cairo_create (nothing));
  g_autoptr (GHashTable) results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->ticks = g_array_new (FALSE, FALSE, sizeof (NbTick));
  g_array_set_clear_func (self->ticks, clear_tick);
  for (guint i = 0; i < n_moves; i++)
    if (moves[i].term != NB_ALL_TERMS
        && site->table->shown->origins[moves[i].term].site == site->index
        && !repeats (site, moves[i], results))
      self->n_left_out += i >= MOST_TRIED
                          || !(nb_site_get_drawing (site) != NULL ? add_drawn_tick : add_tick) (
                              self, site, &brush, moves[i], i == mistake ? NB_BADGE_CROSS : badge);
  for (guint i = 0; badge != NB_BADGE_NONE && i < self->ticks->len; i++)
    if (!place_badge (self, site, &g_array_index (self->ticks, NbTick, i)))
      {
        g_array_remove_index (self->ticks, i--);
        self->n_left_out++;
      }
  cairo_destroy (brush.cr);
  cairo_surface_destroy (nothing);
  return self;
}

NbTicks *
nb_ticks_new (const NbSite *site)
{
  const NbTable *table = site->table;
  guint n_wins;
  const NbMove *wins = nb_site_get_wins (site, &n_wins);

  if (table->is_comparing)
    return new_ticks (site, table->compared, 2, NB_BADGE_TICK, 1);
  if (!(table->reveal & NB_REVEAL_WINS) || table->veils_wins
      || (nb_table_has_draft (table) && table->draft.term != site->remains.first))
    n_wins = 0;
  return new_ticks (site, wins, n_wins, NB_BADGE_TICK, n_wins);
}

NbTicks *
nb_ticks_new_for_moves (const NbSite *site, const GArray *moves)
{
  NbTicks *self =
      new_ticks (site, (const NbMove *) moves->data, moves->len, NB_BADGE_NONE, moves->len);

  self->n_left_out = 0;
  return self;
}

const NbTick *
nb_ticks_find_at (const NbTicks *self, const NbSite *site, NbPoint point)
{
  const NbTick *nearest = NULL;
  double least = nb_site_needs_zoom (site) ? SQUARE_REACH : 0;

  for (guint i = 0; i < self->ticks->len; i++)
    {
      const NbTick *tick = nb_ticks_get (self, i);
      NbPoint square = nb_rect_get_middle (nb_site_locate (site, tick->first));
      double distance = hypot (point.x - square.x, point.y - square.y);

      if (nb_rect_contains (tick->box, point.x, point.y))
        return tick;
      nearest = distance < least ? tick : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

const NbTick *
nb_ticks_find_hidden_in (const NbTicks *self, NbPlace place)
{
  const NbTick *found = NULL;

  for (guint i = 0; i < self->ticks->len; i++)
    {
      const NbTick *tick = nb_ticks_get (self, i);

      if (tick->first == place && tick->hidden_count == 0)
        return NULL;
      found = found == NULL && tick->first == place ? tick : found;
    }
  return found;
}

static NbColour
get_colour (const NbTick *tick, const NbPalette *palette)
{
  return tick->badge == NB_BADGE_CROSS ? palette->error : palette->accent;
}

static void
paint_badge (const NbTick *tick, const NbTheme *theme, cairo_t *cr)
{
  NbRect face = nb_rect_grow (tick->box, -BADGE_RIM);
  double size = face.height / 2;
  NbPoint at = { face.x + size, face.y + size };
  g_autofree char *count = write_count (tick);

  nb_path_rounded (cr, tick->box, tick->box.height);
  nb_fill (cr, theme->palette->card);
  nb_path_rounded (cr, face, face.height);
  nb_fill (cr, get_colour (tick, theme->palette));
  if (tick->badge == NB_BADGE_CROSS)
    for (int side = -1; side <= 1; side += 2)
      nb_path_line (cr, at.x - 0.35 * size, at.y - 0.35 * side * size, at.x + 0.35 * size,
                    at.y + 0.35 * side * size);
  else
    {
      cairo_move_to (cr, at.x - 0.42 * size, at.y + 0.02 * size);
      cairo_line_to (cr, at.x - 0.12 * size, at.y + 0.33 * size);
      cairo_line_to (cr, at.x + 0.44 * size, at.y - 0.3 * size);
    }
  nb_stroke (cr, theme->palette->card, 0.24 * size);
  if (count != NULL)
    nb_label_paint (cr, theme, at.x + 0.8 * size, at.y,
                    (NbLabel){ count, theme->palette->card, 1.45 * size, TRUE, NB_ALIGN_LEFT });
}

/* Without this, a move that has no tick would seem to lose. */
static void
paint_left_out (const NbTicks *self, const NbSite *site, cairo_t *cr)
{
  const NbTable *table = site->table;
  /* Translators: winning moves that are not marked. A tick stands before these words. */
  g_autofree char *text = g_strdup_printf (
      NB_NGETTEXT ("%u not shown", "%u not shown", self->n_left_out), self->n_left_out);
  g_autofree char *ticked = g_strconcat ("✓ ", text, NULL);
  double size = MIN (0.85 * table->text_size, 0.85 * table->theme.em);

  nb_pill_paint (cr, &table->theme, nb_rect_get_middle (site->places).x,
                 MAX (site->places.y - 0.6 * size, site->bounds.y + 0.8 * size),
                 table->theme.palette->card,
                 (NbLabel){ ticked, table->theme.palette->accent, size, TRUE });
}

void
nb_ticks_paint (const NbTicks *self, const NbSite *site, cairo_t *cr)
{
  NbTheme theme = site->table->theme;

  if (nb_site_is_board (site))
    theme.palette = nb_chessboard_get_palette (theme.palette);
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < self->ticks->len; i++)
    {
      const NbTick *tick = nb_ticks_get (self, i);
      NbPoint badge = nb_rect_get_middle (tick->box);

      cairo_append_path (cr, tick->bracket);
      if (tick->badge != NB_BADGE_NONE && tick->hidden_count == 0)
        nb_path_line (cr, tick->anchor.x, tick->anchor.y, badge.x, badge.y);
      nb_stroke (cr,
                 tick->badge == NB_BADGE_NONE && site->table->mover_colour != 0
                     ? site->table->mover_colour
                     : get_colour (tick, theme.palette),
                 MAX (2, 0.045 * site->table->unit));
    }
  if (self->n_left_out > 0)
    paint_left_out (self, site, cr);
  for (guint i = 0; i < self->ticks->len; i++)
    if (nb_ticks_get (self, i)->badge != NB_BADGE_NONE)
      paint_badge (nb_ticks_get (self, i), &theme, cr);
  cairo_restore (cr);
}
