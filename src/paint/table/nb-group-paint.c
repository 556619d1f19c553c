#include "paint/table/nb-group-paint.h"

#include "paint/table/nb-arrange.h"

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
  double x = group.x - 2 * arm, top = group.y - group.width * NB_CHIP_TOP_HEIGHT / 2;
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

void
nb_site_paint_groups (const NbSite *self, cairo_t *cr)
{
  if (!nb_site_get_art (self)->lines_up)
    {
      if (self->table->reveal & NB_REVEAL_GROUPS)
        paint_brackets (self, cr);
    }
  else if (nb_table_has_tally (self->table) && self->tally.width > 0
           && find_longest_row (self) != NULL)
    paint_tally (find_longest_row (self), cr, self->tally);
}
