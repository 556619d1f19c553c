#include "paint/table/nb-cues.h"

#include "paint/table/nb-mark-paint.h"

#include <math.h>

/* A larger group gets one outline around all of it. */
#define MOST_PIECES_OUTLINED 300

static double
get_line_width (const NbTable *table)
{
  return CLAMP (0.05 * table->unit, 2, 4.5);
}

static NbColour
get_colour (const NbTable *table, const NbCue *cue)
{
  return cue->stressed && cue->kind != NB_CUE_GROUPS ? table->theme.palette->odd
                                                     : table->theme.palette->accent;
}

/* With the top face of its highest chip. */
static NbRect
get_extent (const NbSpot *spot)
{
  double top = nb_shape_get_top_face (nb_site_get_art (spot->site)->shape,
                                      g_array_index (spot->boxes, NbRect, 0));

  return nb_rect_unite (spot->whole, nb_rect_shift (spot->whole, 0, -top));
}

static void
fill_pieces (const NbSpot *spot, cairo_t *cr, double margin)
{
  const NbShape *shape = nb_site_get_art (spot->site)->shape;

  if (shape->is_piled || spot->boxes->len > MOST_PIECES_OUTLINED)
    nb_path_rounded (cr, nb_rect_grow (get_extent (spot), margin + 0.08 * spot->site->table->unit),
                     0.25 * spot->site->table->unit + margin);
  else
    for (guint i = 0; i < spot->boxes->len; i++)
      {
        NbRect box = g_array_index (spot->boxes, NbRect, i);

        nb_path_rounded (cr, nb_rect_grow (box, margin + 0.04 * box.width),
                         shape->is_round ? box.width : 0.04 * box.width + margin);
      }
  cairo_fill (cr);
  for (guint i = 0; i < spot->lines->len; i++)
    nb_line_fill (&g_array_index (spot->lines, NbLine, i), cr,
                  margin + 0.12 * spot->site->table->unit);
}

/* One line around all the pieces, however they lie: the pieces grown by the line, less themselves.
 */
static void
outline (const NbSpot *spot, cairo_t *cr, NbColour colour)
{
  double width = get_line_width (spot->site->table);
  NbRect area = nb_rect_grow (get_extent (spot), spot->site->table->unit);

  cairo_save (cr);
  cairo_rectangle (cr, floor (area.x), floor (area.y), ceil (area.width), ceil (area.height));
  cairo_clip (cr);
  cairo_push_group (cr);
  nb_set_colour (cr, colour, 1);
  fill_pieces (spot, cr, width);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  nb_set_colour (cr, colour, 0.1);
  fill_pieces (spot, cr, 0);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
paint_pill (const NbTable *table, cairo_t *cr, NbPoint at, NbColour colour, const char *text)
{
  nb_pill_paint (cr, &table->theme, at.x, at.y, colour,
                 (NbLabel){ text, table->theme.palette->card, 0.95 * table->text_size, TRUE });
}

/* Beside a stretch of a stack, where a line around it would cross the chips. */
static void
bracket (const NbSpot *spot, cairo_t *cr, NbColour colour, const char *number)
{
  const NbTable *table = spot->site->table;
  NbRect box = spot->whole;
  double arm = MAX (0.08 * table->unit, 4), x = box.x - 2 * arm;
  double inset = MIN (2, box.height / 5),
         top = box.y - nb_shape_get_top_face (nb_site_get_art (spot->site)->shape, box) / 2;

  nb_path_line (cr, x + arm, top + inset, x, top + inset);
  cairo_line_to (cr, x, top + box.height - inset);
  cairo_line_to (cr, x + arm, top + box.height - inset);
  nb_stroke (cr, colour, get_line_width (table));
  if (number != NULL)
    nb_label_paint (cr, &table->theme, x - arm, top + box.height / 2,
                    (NbLabel){ number, colour, table->text_size, TRUE, NB_ALIGN_RIGHT });
}

static char *
write_number (const NbCue *cue)
{
  /* Translators: a short label on a piece, which counts the moves of a game. */
  return cue->kind == NB_CUE_TURN ? g_strdup_printf (_ ("move %" PRIu64), cue->number)
                                  : g_strdup_printf ("%" PRIu64, cue->number);
}

static NbPoint
place_number (const NbSpot *spot, NbSubject subject)
{
  const NbSite *site = spot->site;
  double room = 1.7 * site->table->text_size;
  NbRect extent = get_extent (spot);

  if (nb_site_get_drawing (site) != NULL && !subject.is_stretch
      && nb_site_get_art (site)->locate_part != NULL)
    return nb_site_locate_point (
        site, nb_site_get_art (site)->locate_part (&site->layout, &site->remains, 0, subject.part));
  if (nb_spot_is_covered (spot, room) && nb_site_get_drawing (site) == NULL)
    return nb_rect_get_middle (g_array_index (spot->boxes, NbRect, spot->boxes->len - 1));
  return (NbPoint){ nb_rect_get_middle (extent).x,
                    extent.y - 0.1 * site->table->unit - 0.4 * room };
}

static void
paint_group (const NbTable *table, cairo_t *cr, const NbCue *cue)
{
  g_auto (NbSpot) spot = nb_spot_find (table, cue->subject);
  g_autofree char *number = cue->number != NB_UNKNOWN ? write_number (cue) : NULL;

  /* A move that is lit has an outline of its own. */
  if (spot.whole.width <= 0
      || (number == NULL && cue->subject.term == table->sentence->move.term && spot.is_stack))
    return;
  if (spot.is_stack && cue->subject.is_stretch && nb_layout_is_stack (&spot.site->layout))
    {
      bracket (&spot, cr, get_colour (table, cue), number);
      return;
    }
  outline (&spot, cr, get_colour (table, cue));
  if (number != NULL)
    paint_pill (table, cr, place_number (&spot, cue->subject), get_colour (table, cue), number);
}

/* Twins that lie one above the other are joined at their sides, and others over their tops. */
static void
paint_pair (const NbTable *table, cairo_t *cr, const NbCue *cue, guint index)
{
  static const NbColour tints[] = { 0x26A269, 0x9141AC, 0xE66100 };
  g_auto (NbSpot) one = nb_spot_find (table, cue->subject);
  g_auto (NbSpot) other = nb_spot_find (table, cue->other);
  NbColour colour = index % 4 == 0 || table->theme.palette->monochrome
                        ? table->theme.palette->accent
                        : tints[index % 4 - 1];
  double gap = 0.1 * table->unit, bow = (1.5 + 0.9 * (index % 3)) * table->text_size;
  NbPoint from, to, pull;
  NbRect a, b;

  if (one.whole.width <= 0 || other.whole.width <= 0)
    return;
  a = nb_rect_grow (get_extent (&one), gap);
  b = nb_rect_grow (get_extent (&other), gap);
  outline (&one, cr, colour);
  outline (&other, cr, colour);
  if (MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x) > MIN (a.width, b.width) / 2
      && fabs (a.y - b.y) > 2 * gap)
    {
      from = (NbPoint){ a.x + a.width, nb_rect_get_middle (a).y };
      to = (NbPoint){ b.x + b.width, nb_rect_get_middle (b).y };
      pull = (NbPoint){ MIN (bow, table->strip.width - MAX (from.x, to.x) - gap), 0 };
    }
  else
    {
      from = (NbPoint){ nb_rect_get_middle (a).x, a.y };
      to = (NbPoint){ nb_rect_get_middle (b).x, b.y };
      pull = (NbPoint){ 0, -MIN (bow + 0.08 * fabs (to.x - from.x),
                                 MIN (a.y, b.y) - 0.5 * table->text_size) };
    }
  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, from.x + pull.x, from.y + pull.y, to.x + pull.x, to.y + pull.y, to.x, to.y);
  nb_stroke (cr, colour, get_line_width (table));
  paint_pill (table, cr,
              (NbPoint){ MIN ((from.x + to.x) / 2 + 0.75 * pull.x,
                              table->strip.width - 1.1 * table->text_size),
                         (from.y + to.y) / 2 + 0.75 * pull.y },
              colour, "=");
}

static void
paint_line (const NbTable *table, cairo_t *cr, const NbCue *cue, double progress)
{
  g_auto (NbSpot) one = nb_spot_find (table, cue->subject);
  g_auto (NbSpot) other = nb_spot_find (table, cue->other);
  NbPoint from = nb_rect_get_middle (one.whole), to = nb_rect_get_middle (other.whole);
  double length = hypot (to.x - from.x, to.y - from.y), start;

  if (one.whole.width <= 0 || other.whole.width <= 0 || length < 1)
    return;
  /* It starts clear of the piece. */
  start = 0.55 * one.whole.width / length;
  progress = nb_lerp (start, 1, progress);
  nb_path_line (cr, nb_lerp (from.x, to.x, start), nb_lerp (from.y, to.y, start),
                nb_lerp (from.x, to.x, progress), nb_lerp (from.y, to.y, progress));
  nb_stroke_dashed (cr, NB_HIGHLIGHT, get_line_width (table));
}

/* The marks spread from the lower left. */
static void
paint_strategy (const NbTable *table, cairo_t *cr, const NbCue *cue, double progress)
{
  const NbSite *site = nb_table_get_site (table, table->shown->origins[cue->subject.term].site);
  NbRect places = nb_rect_grow (site->places, table->unit);

  cairo_save (cr);
  nb_path_circle (cr, places.x, places.y + places.height,
                  progress * hypot (places.width, places.height));
  cairo_clip (cr);
  nb_site_paint_strategy (site, cr);
  cairo_restore (cr);
}

static void
paint_scene (const NbTable *table, cairo_t *cr, const NbCue *cue, double progress)
{
  const NbSite *site = nb_table_get_site (table, table->shown->origins[cue->subject.term].site);
  NbBrush brush = nb_site_get_brush (site, cr);

  cairo_save (cr);
  cairo_translate (cr, site->places.x, site->places.y);
  nb_site_get_drawing (site)->paint_scene (&site->layout, &site->remains, &brush, cue->number,
                                           progress * progress * (3 - 2 * progress));
  cairo_restore (cr);
}

static void
paint_cue (const NbTable *table, cairo_t *cr, guint index, double progress)
{
  const NbCue *cue = &g_array_index (table->sentence->cues, NbCue, index);
  gboolean fades = progress < 1;

  if (cue->kind == NB_CUE_LINE)
    paint_line (table, cr, cue, progress);
  if (cue->kind == NB_CUE_STRATEGY)
    paint_strategy (table, cr, cue, progress);
  if (cue->kind == NB_CUE_SCENE)
    paint_scene (table, cr, cue, progress);
  /* The parts of a drawing lie among each other, so a line to a heap does not tell them apart. */
  if (cue->kind != NB_CUE_GROUP && cue->kind != NB_CUE_TURN && cue->kind != NB_CUE_HEAP
      && cue->kind != NB_CUE_PAIR
      && !(nb_cue_is_heap (cue)
           && nb_term_game (&table->shown->terms[cue->subject.term])->art->drawing != NULL))
    return;
  if (fades)
    cairo_push_group (cr);
  if (cue->kind == NB_CUE_PAIR)
    paint_pair (table, cr, cue, index);
  else
    paint_group (table, cr, cue);
  if (!fades)
    return;
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, progress);
}

void
nb_table_paint_cues (const NbTable *self, cairo_t *cr, double progress)
{
  const NbSentence *sentence = self->sentence;

  if (sentence == NULL)
    return;
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < sentence->cues->len; i++)
    if (nb_stagger (progress, i, sentence->cues->len) > 0
        || g_array_index (sentence->cues, NbCue, i).kind == NB_CUE_SCENE)
      paint_cue (self, cr, i, nb_stagger (progress, i, sentence->cues->len));
  (sentence->line.stops != NULL ? nb_table_paint_number_line : nb_table_paint_heaps) (self, cr,
                                                                                      progress);
  cairo_restore (cr);
}

static gboolean
subjects_are_equal (NbSubject a, NbSubject b)
{
  return a.term == b.term && a.part == b.part && a.first == b.first && a.last == b.last;
}

gboolean
nb_sentences_look_alike (const NbSentence *a, const NbSentence *b)
{
  if (a->position != b->position || a->cues->len != b->cues->len
      || (a->line.stops != NULL) != (b->line.stops != NULL) || a->line.goal != b->line.goal)
    return FALSE;
  for (guint i = 0; i < a->cues->len; i++)
    {
      NbCue one = g_array_index (a->cues, NbCue, i), other = g_array_index (b->cues, NbCue, i);

      if (one.kind != other.kind || one.number != other.number
          || !subjects_are_equal (one.subject, other.subject))
        return FALSE;
    }
  return TRUE;
}
