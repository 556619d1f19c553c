#include "paint/table/nb-mark-paint.h"

#include "paint/table/nb-caption-paint.h"
#include "paint/table/nb-group-paint.h"

static void
paint_path (const NbSite *self, cairo_t *cr, guint from, guint to, NbColour colour, double width)
{
  NbPoint point;

  for (guint step = from;
       step <= to
       && nb_site_get_art (self)->locate_path (&self->layout, self->remains.terms, step, &point);
       step++)
    {
      point = nb_site_locate_point (self, point);
      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  nb_stroke (cr, colour, width);
}

/* Of the stacks of a pyramid, or the rows that a row has split into. */
static void
paint_part_nimbers (const NbSite *self, cairo_t *cr)
{
  const NbTable *table = self->table;
  const NbPalette *palette = table->theme.palette;
  const NbTermAnalysis *terms = &table->analysis->terms[self->remains.first];
  double size = MIN (0.4 * table->unit, 0.8 * table->text_size);

  if (self->remains.n_terms == 1 && terms[0].n_parts <= 1)
    return;
  for (guint term = 0; term < self->remains.n_terms; term++)
    for (guint part = 0; part < terms[term].n_parts; part++)
      {
        g_autofree char *text = nb_nimber_to_string (
            nb_analysis_get_part_nimber (table->analysis, self->remains.first + term, part));
        NbPoint foot = nb_site_locate_point (
            self, nb_site_get_art (self)->locate_part (&self->layout, &self->remains, term, part));

        nb_pill_paint (cr, &table->theme, foot.x, foot.y - 0.15 * size, palette->card,
                       (NbLabel){ text, palette->ink, size, TRUE });
      }
}

static void
paint_place_nimbers (const NbSite *self, cairo_t *cr)
{
  const NbTable *table = self->table;

  for (guint place = 0; place < self->layout.n_places; place++)
    {
      guint64 nimber = nb_site_get_art (self)->get_place_nimber (&self->remains, place);
      g_autofree char *text = nb_nimber_to_string (nimber);
      NbRect box = nb_site_locate (self, place);

      if (nimber != NB_UNKNOWN)
        nb_number_paint (cr, &table->theme, box.x + box.width / 2, box.y + 1.3 * box.height,
                         box.width,
                         (NbLabel){ text, table->theme.palette->ink,
                                    MIN (0.42 * table->unit, table->text_size), TRUE });
    }
}

static gboolean
is_alone (const NbSite *self)
{
  const NbPosition *shown = self->table->shown;
  guint64 rest = 0;

  for (guint term = 0; term < shown->n_terms; term++)
    if (shown->origins[term].site != self->index && nb_term_can_move (&shown->terms[term]))
      {
        guint64 nimber = self->table->analysis->terms[term].nimber;

        if (shown->misere || nimber == NB_UNKNOWN)
          return FALSE;
        rest ^= nimber;
      }
  return rest == 0;
}

static void
paint_strategy (const NbSite *self, cairo_t *cr)
{
  NbBrush brush = nb_site_get_brush (self, cr);
  NbAim aim = { self->table->shown->misere, is_alone (self) };

  aim.wins = nb_site_get_wins (self, &aim.n_wins);
  cairo_save (cr);
  cairo_translate (cr, self->places.x, self->places.y);
  nb_site_get_art (self)->paint_strategy (&self->layout, &self->remains, &aim, &brush);
  cairo_restore (cr);
}

/* The first of two sites draws it, on the edge that they share. */
static void
paint_mirror (const NbSite *self, cairo_t *cr)
{
  const NbSite *other = nb_table_get_site (self->table, 1);
  NbRect both = nb_rect_unite (self->places, other->places);

  if (self->bounds.y != other->bounds.y)
    nb_path_line (cr, both.x, other->bounds.y, both.x + both.width, other->bounds.y);
  else
    nb_path_line (cr, MAX (self->bounds.x, other->bounds.x), both.y,
                  MAX (self->bounds.x, other->bounds.x), both.y + both.height);
  nb_stroke_dashed (cr, self->table->theme.palette->accent, MAX (2, 0.035 * self->table->unit));
}

void
nb_site_paint_marks (const NbSite *self, const NbTicks *ticks, cairo_t *cr)
{
  NbReveal reveal = self->table->reveal;

  nb_site_paint_caption (self, cr);
  if (reveal & NB_REVEAL_MIRROR && self->index == 0 && self->table->sites->len == 2)
    paint_mirror (self, cr);
  if (self->is_lifted)
    return;
  nb_site_paint_groups (self, cr);
  if (reveal & NB_REVEAL_STRATEGY && nb_site_get_art (self)->paint_strategy != NULL)
    paint_strategy (self, cr);
  if (reveal & NB_REVEAL_NIMBERS && nb_site_get_art (self)->locate_part != NULL)
    paint_part_nimbers (self, cr);
  if (reveal & NB_REVEAL_NIMBERS && nb_site_get_art (self)->get_place_nimber != NULL
      && self->table->draft.term != self->remains.first)
    paint_place_nimbers (self, cr);
  nb_ticks_paint (ticks, self, cr);
  if (!nb_site_shows_path (self))
    return;
  paint_path (self, cr, 0, G_MAXINT, self->table->theme.palette->ink, 2.5);
  if (self->lit_step > 0)
    paint_path (self, cr, self->lit_step - 1, self->lit_step, NB_HIGHLIGHT, 7);
}

/* A diamond on the piece, light and dark so that it shows on any of them. */
void
nb_site_paint_cursor (const NbSite *self, cairo_t *cr, NbPlace place, gboolean lifted)
{
  NbPoint at = nb_rect_get_middle (nb_site_locate (self, place));
  double size = MAX (5, 0.11 * self->table->unit);

  if (nb_site_is_board (self))
    {
      nb_path_rounded (cr, nb_site_locate (self, place), 3);
      nb_stroke (cr, NB_BLACK, 3);
    }
  at.y -= lifted ? nb_site_get_art (self)->shape->lift * self->table->unit : 0;
  nb_path_line (cr, at.x - size, at.y, at.x, at.y - size);
  cairo_line_to (cr, at.x + size, at.y);
  cairo_line_to (cr, at.x, at.y + size);
  cairo_close_path (cr);
  nb_set_colour (cr, self->table->theme.palette->accent, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, NB_WHITE, 1.5);
}
