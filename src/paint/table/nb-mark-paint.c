#include "paint/table/nb-mark-paint.h"

#include "paint/table/nb-arrange.h"
#include "paint/table/nb-caption-paint.h"
#include "paint/table/nb-piece-labels.h"

/* In misère play the columns do not always decide, so none is singled out. */
static gboolean
is_left_over (const NbTable *table, guint64 value)
{
  guint64 total = nb_table_has_draft (table)
                      ? nb_analysis_get_nimber_after (table->analysis, table->draft)
                      : table->analysis->nimber;

  return table->reveal & NB_REVEAL_GROUPS && total != NB_UNKNOWN && (total & value) != 0;
}

static NbLabel
label_value (const NbTable *table, guint64 value, const char *text)
{
  gboolean odd = is_left_over (table, value);

  return (NbLabel){ text, odd ? table->theme.palette->odd : table->theme.palette->dim,
                    (odd ? 1 : 0.9) * table->text_size, odd };
}

/* The label goes no lower than @lowest, so that those of thin groups do not collide. Returns that
 * for the next. */
static double
paint_bracket (const NbSite *self, cairo_t *cr, NbRect group, guint64 value, double lowest)
{
  const NbTable *table = self->table;
  g_autofree char *text = g_strdup_printf ("%" PRIu64, value);
  NbLabel label = label_value (table, value, text);
  double arm = MAX (0.07 * table->unit, 3), inset = MIN (0.07 * table->unit, group.height / 5);
  double x = group.x - 2 * arm,
         top = group.y - nb_shape_get_top_face (nb_site_get_art (self)->shape, group) / 2;
  double y = MIN (top + group.height / 2, lowest);

  nb_path_line (cr, x + arm, top + inset, x, top + inset);
  cairo_line_to (cr, x, top + group.height - inset);
  cairo_line_to (cr, x + arm, top + group.height - inset);
  nb_stroke (cr, label.colour, (label.bold ? 2 : 1.2) * MAX (1, table->unit / 70));
  label.align = NB_ALIGN_RIGHT;
  nb_label_paint (cr, &table->theme, x - 0.7 * arm, y, label);
  return y - 0.9 * table->text_size;
}

static void
paint_brackets (const NbSite *self, cairo_t *cr)
{
  double lowest = G_MAXDOUBLE;

  for (guint first = 0, last = 0; first < self->layout.n_places; first = ++last)
    {
      guint64 value = nb_site_get_place_value (self, first);

      while (last + 1 < self->layout.n_places && nb_site_get_place_value (self, last + 1) == value)
        last++;
      if (value > 0)
        lowest = paint_bracket (
            self, cr, nb_rect_unite (nb_site_locate (self, first), nb_site_locate (self, last)),
            value, lowest);
    }
}

static void
paint_count (const NbTable *table, cairo_t *cr, NbPoint at, guint64 value)
{
  const NbPalette *palette = table->theme.palette;
  double size = MIN (table->text_size, 0.55 * table->unit);
  g_autofree char *text = NULL;
  guint count = 0;
  gboolean odd;

  for (guint term = 0; term < table->shown->n_terms; term++)
    {
      NbTerm row = term == table->draft.term ? table->drafted : table->shown->terms[term];
      count += (nb_term_theory (&row)->get_nimber (&row) & value) != 0;
    }
  text = g_strdup_printf ("%u", count);
  odd = count % 2 == 1;
  nb_path_rounded (
      cr, nb_rect_around (at.x, at.y, MIN (2.4 * size, 0.92 * table->unit), 1.6 * size), size);
  nb_fill (cr, odd ? palette->odd : palette->card);
  nb_number_paint (cr, &table->theme, at.x, at.y, 0.9 * table->unit,
                   (NbLabel){ text, odd ? palette->card : palette->ink, size, odd });
}

/* The site that has a place in every column of the tally under @self, unless one winds. */
static const NbSite *
find_longest_row (const NbSite *self)
{
  const NbSite *longest = self;

  for (guint i = 0; self->table->lines_up && i < self->table->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (self->table, i);

      if (site->layout.winds)
        return NULL;
      longest = site->layout.n_places > longest->layout.n_places ? site : longest;
    }
  return longest;
}

static void
paint_tally (const NbSite *row, cairo_t *cr, NbRect tally)
{
  const NbTable *table = row->table;
  double text = table->text_size;
  double counts_y = tally.y + tally.height - NB_NIMBER_LINE_HEIGHT * text / 2;

  for (guint place = 0; place < row->layout.n_places; place++)
    {
      guint64 value = nb_site_get_place_value (row, place);
      g_autofree char *number = g_strdup_printf ("%" PRIu64, value);
      double x = nb_rect_get_middle (nb_site_locate (row, place)).x;

      if (table->reveal & (NB_REVEAL_NIMBERS | NB_REVEAL_GROUPS))
        nb_number_paint (cr, &table->theme, x, tally.y + 0.7 * text, table->unit,
                         label_value (table, value, number));
      if (nb_table_counts_columns (table))
        paint_count (table, cr, (NbPoint){ x, counts_y }, value);
    }
  if (nb_table_counts_columns (table))
    nb_label_paint (cr, &table->theme, row->places.x - 0.2 * text, counts_y,
                    (NbLabel){ _ ("Solid disks"), table->theme.palette->dim, 0.88 * text,
                               .align = NB_ALIGN_RIGHT, .max_width = row->places.x - row->bounds.x,
                               .wrap = TRUE });
}

/* The powers of two that a site's pieces stand for: brackets beside the groups of a heap, and
 * numbers under the columns of rows that line up. Those that are left over stand out. */
static void
paint_groups (const NbSite *self, cairo_t *cr)
{
  if (!nb_layout_lines_up (&self->layout))
    {
      if (self->table->reveal & NB_REVEAL_GROUPS)
        paint_brackets (self, cr);
    }
  else if (nb_table_has_tally (self->table) && self->tally.width > 0
           && find_longest_row (self) != NULL)
    paint_tally (find_longest_row (self), cr, self->tally);
}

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
  double size = MAX (
      MIN ((nb_site_get_drawing (self) != NULL ? 0.24 : 0.4) * table->unit, 0.8 * table->text_size),
      NB_SMALLEST_TEXT + 1);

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
      guint64 nimber =
          nb_site_get_art (self)->get_place_value (&self->layout, &self->remains, place);
      g_autofree char *text = nb_nimber_to_string (nimber);
      NbRect box = nb_site_locate (self, place);

      if (nimber != 0)
        nb_number_paint (cr, &table->theme, box.x + box.width / 2, box.y + 1.76 * box.height,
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

void
nb_site_paint_strategy (const NbSite *self, cairo_t *cr)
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

/* A round piece has a thick ring if it is picked, and a dashed one if it can be picked next. The
 * others are dimmed. */
static void
paint_round_offer (const NbSite *self, cairo_t *cr, NbPlace place, gboolean is_offered)
{
  const NbTable *table = self->table;
  NbRect box = nb_site_locate (self, place);
  double width = MAX (1.5, 0.025 * table->unit);
  gboolean is_picked = FALSE;

  for (guint i = 0; i < table->picks->len; i++)
    is_picked |= g_array_index (table->picks, NbPlace, i) == place;
  nb_site_get_art (self)->shape->outline (
      cr, nb_rect_grow (box, (is_picked || is_offered ? 0.1 : 0.06) * box.width));
  if (is_picked)
    nb_stroke (cr, table->theme.palette->ink, 3 * width);
  else if (is_offered)
    nb_stroke_dashed (cr, table->theme.palette->ink, width);
  else
    {
      nb_set_colour (cr, table->theme.palette->table, 0.65);
      cairo_fill (cr);
    }
}

/* An arrow at each place that can be picked next. Before the first pick, the bright chips show
 * that themselves, and only the empty places need one. */
static void
paint_offers (const NbSite *self, cairo_t *cr)
{
  const NbTable *table = self->table;
  gboolean has_draft = nb_table_has_draft (table);
  g_autofree gboolean *offered = g_new0 (gboolean, self->layout.n_places);

  if (has_draft ? table->shown->origins[table->draft.term].site != self->index
                : !self->layout.takes_more)
    return;
  nb_site_choose (self, has_draft ? table->picks : NULL, offered);
  for (NbPlace place = 0; place < self->layout.n_places; place++)
    {
      NbRect box = nb_site_locate (self, place);
      double size = CLAMP (0.45 * box.height, 2.5, 9),
             y = nb_rect_get_middle (box).y - 0.16 * box.width;

      if (nb_site_get_art (self)->shape->is_round)
        {
          paint_round_offer (self, cr, place, offered[place]);
          continue;
        }
      if (!offered[place] || (!has_draft && self->pieces[place] != NB_NO_PIECE))
        continue;
      nb_path_line (cr, box.x - 3, y, box.x - 3 - 1.6 * size, y - size);
      cairo_line_to (cr, box.x - 3 - 1.6 * size, y + size);
      nb_fill (cr, has_draft ? table->theme.palette->accent : table->theme.palette->dim);
      if (self->pieces[place] != NB_NO_PIECE)
        continue;
      nb_path_arc (cr, (NbPoint){ nb_rect_get_middle (box).x, box.y - 0.16 * box.width },
                   box.width / 2, 0.16 * box.width, 0, G_PI);
      nb_stroke_dashed (cr, table->theme.palette->dim, 1);
    }
}

/* On a drawing, a move need not have a piece to write its value on. Beside a point it leaves the
 * name in sight. */
static void
paint_drawn_values (const NbSite *self, cairo_t *cr)
{
  for (NbPlace place = 0; place < self->layout.n_places; place++)
    {
      NbRect box = nb_site_locate (self, place);
      double shift = self->pieces[place] != NB_NO_PIECE && !nb_site_find_line (self, place, NULL)
                         ? 0.5 * box.width
                         : 0;

      if (nb_site_read_gesture (self, &place, 1).code == place)
        nb_site_paint_value (self, cr, place, nb_rect_shift (box, -shift, shift));
    }
}

void
nb_site_paint_marks (const NbSite *self, const NbTicks *ticks, cairo_t *cr)
{
  NbReveal reveal = self->table->reveal;

  nb_site_paint_caption (self, cr);
  if (reveal & NB_REVEAL_MIRROR && self->index == 0 && self->table->sites->len == 2)
    paint_mirror (self, cr);
  if (nb_site_get_art (self)->choose != NULL && self->table->mode == NB_MODE_PLAY
      && !self->table->is_bare && self->table->picks != NULL)
    paint_offers (self, cr);
  if (self->is_lifted)
    return;
  paint_groups (self, cr);
  /* What the strategy sees in a drawing is its nimbers. */
  if (nb_site_get_art (self)->paint_strategy != NULL
      && reveal & (nb_site_get_drawing (self) != NULL ? NB_REVEAL_NIMBERS : NB_REVEAL_STRATEGY))
    nb_site_paint_strategy (self, cr);
  if (reveal & NB_REVEAL_NIMBERS && nb_site_get_art (self)->get_place_value != NULL
      && !nb_term_is_nim_heap (self->remains.terms)
      && self->table->draft.term != self->remains.first)
    paint_place_nimbers (self, cr);
  if (reveal & NB_REVEAL_VALUES && nb_site_get_drawing (self) != NULL)
    paint_drawn_values (self, cr);
  nb_ticks_paint (ticks, self, cr);
  if (reveal & NB_REVEAL_NIMBERS && nb_site_get_art (self)->locate_part != NULL)
    paint_part_nimbers (self, cr);
  if (!nb_site_shows_path (self))
    return;
  paint_path (self, cr, 0, G_MAXINT, self->table->theme.palette->ink, 2.5);
  if (self->lit_step > 0)
    paint_path (self, cr, self->lit_step - 1, self->lit_step, NB_HIGHLIGHT, 7);
}

/* Light and dark, so that it shows on any piece. */
void
nb_site_paint_diamond (const NbSite *self, cairo_t *cr, NbPoint at)
{
  double size = MAX (5, 0.11 * self->table->unit);

  nb_path_line (cr, at.x - size, at.y, at.x, at.y - size);
  cairo_line_to (cr, at.x + size, at.y);
  cairo_line_to (cr, at.x, at.y + size);
  cairo_close_path (cr);
  nb_set_colour (cr, self->table->theme.palette->accent, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, NB_WHITE, 1.5);
}

void
nb_site_paint_cursor (const NbSite *self, cairo_t *cr, NbPlace place, gboolean lifted)
{
  NbPoint at = nb_rect_get_middle (nb_site_locate (self, place));

  if (nb_site_is_board (self))
    {
      nb_path_rounded (cr, nb_site_locate (self, place), 3);
      nb_stroke (cr, NB_BLACK, 3);
    }
  at.y -= lifted ? nb_site_get_art (self)->shape->lift * self->table->unit : 0;
  nb_site_paint_diamond (self, cr, at);
}
