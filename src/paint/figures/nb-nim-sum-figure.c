#include "paint/figures/nb-figures.h"

#include "core/nb-words.h"
#include "draw/nb-art.h"

#define MOST_ROWS (NB_MOST_BINARY_ROWS - 2)

/* In em. */
#define ROW_HEIGHT 1.55
#define NARROWEST_COLUMN 0.8
#define WIDEST_COLUMN 2.6

typedef struct
{
  char *name;
  guint64 nimber;
  gboolean moved;
  gboolean hidden;
} Row;

typedef struct
{
  NbFigure figure;
  Row rows[MOST_ROWS + 2]; /* The last is the total. */
  guint n_rows;
  gboolean starless;
  int n_bits;
  int deciding_bit; /* Or -1. */
} NimSum;

static int
highest_bit (guint64 number)
{
  return number != 0 ? 63 - __builtin_clzll (number) : -1;
}

static guint64
get_nimber (const NbAnalysis *analysis, const NbMove *move, guint term)
{
  return move != NULL && move->term == term ? nb_analysis_get_option_nimber (analysis, *move)
                                            : analysis->terms[term].nimber;
}

static void
arrange (NbFigure *figure)
{
  figure->height = (((NimSum *) figure)->n_rows + 1.3) * ROW_HEIGHT * figure->theme.em;
}

static double
get_row_middle (const NimSum *self, guint row)
{
  return (row + (row + 1 == self->n_rows ? 1.7 : 1.5)) * ROW_HEIGHT * self->figure.theme.em;
}

static void
paint_column (const NimSum *self, cairo_t *cr, int bit, double x, double width)
{
  const NbTheme *theme = &self->figure.theme;
  const NbPalette *palette = theme->palette;
  g_autofree char *place = g_strdup_printf ("%" PRIu64, (guint64) 1 << bit);

  if (bit == self->deciding_bit)
    {
      nb_path_rounded (cr, (NbRect){ x - width / 2 + 0.5, 0.5, width - 1, self->figure.height - 1 },
                       0.6 * theme->em);
      nb_set_colour (cr, NB_HIGHLIGHT, 0.22);
      cairo_fill_preserve (cr);
      nb_stroke (cr, NB_HIGHLIGHT, 1);
    }
  nb_number_paint (cr, theme, x, 0.55 * ROW_HEIGHT * theme->em, 0.8 * width,
                   (NbLabel){ place, palette->dim, 0.85 * theme->em });
  for (guint row = 0; row < self->n_rows; row++)
    {
      gboolean set = !self->rows[row].hidden && self->rows[row].nimber >> bit & 1;
      const char *digit = set ? "1" : "0";
      NbColour ink = self->rows[row].moved ? palette->accent : palette->ink;

      nb_label_paint (
          cr, theme, x, get_row_middle (self, row),
          (NbLabel){ self->rows[row].hidden ? "?" : digit, set ? ink : palette->dim, .bold = set });
    }
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const NimSum *self = (const NimSum *) figure;
  const NbTheme *theme = &figure->theme;
  double names = MIN (0.52 * figure->width, 12 * theme->em);
  int n_columns =
      MIN (self->n_bits, MAX (2, (int) ((figure->width - names) / (NARROWEST_COLUMN * theme->em))));
  double width = MIN ((figure->width - names) / n_columns, WIDEST_COLUMN * theme->em);
  /* Where not all columns fit, those around the deciding one are shown. */
  int top = CLAMP (self->deciding_bit + n_columns / 2, n_columns - 1, self->n_bits - 1);
  double rule = (self->n_rows + 0.1) * ROW_HEIGHT * theme->em;

  nb_path_line (cr, 0, (int) rule + 0.5, figure->width, (int) rule + 0.5);
  nb_stroke (cr, theme->palette->border, 1);
  for (int column = 0; column < n_columns; column++)
    {
      double x = figure->width - (n_columns - column - 0.5) * width;
      gboolean stands_for_more =
          (column == 0 && top < self->n_bits - 1) || (column == n_columns - 1 && top > column);

      if (!stands_for_more)
        paint_column (self, cr, top - column, x, width);
      for (guint row = 0; stands_for_more && row < self->n_rows; row++)
        nb_label_paint (cr, theme, x, get_row_middle (self, row),
                        (NbLabel){ "…", theme->palette->dim, 0.7 * theme->em });
    }
  names = figure->width - n_columns * width;
  for (guint i = 0; i < self->n_rows; i++)
    {
      g_autofree char *nimber =
          nb_nimber_to_string (self->rows[i].hidden ? NB_UNKNOWN : self->rows[i].nimber);
      NbLabel label = { self->starless ? g_utf8_next_char (nimber) : nimber,
                        self->rows[i].moved ? theme->palette->accent : theme->palette->ink,
                        .bold = self->rows[i].moved || i + 1 == self->n_rows,
                        .align = NB_ALIGN_RIGHT, .max_width = 0.45 * names };
      double taken = nb_label_measure (theme, label).width + theme->em;

      nb_label_paint (cr, theme, names - 0.6 * theme->em, get_row_middle (self, i), label);
      label.text = self->rows[i].name;
      label.align = NB_ALIGN_LEFT;
      label.max_width = names - taken;
      nb_label_paint (cr, theme, 0, get_row_middle (self, i), label);
    }
}

static void
clear (NbFigure *figure)
{
  NimSum *self = (NimSum *) figure;

  for (guint i = 0; i < self->n_rows; i++)
    g_free (self->rows[i].name);
}

static char *
summarise (const NimSum *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_rows; i++)
    {
      if (self->rows[i].hidden)
        continue;
      g_string_append_printf (text, "%s: %" PRIu64 " = ", self->rows[i].name, self->rows[i].nimber);
      for (int bit = self->n_bits - 1; bit >= 0; bit--)
        g_string_append_c (text, self->rows[i].nimber >> bit & 1 ? '1' : '0');
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

/* In misère play the columns decide only while two terms are above ∗1. */
static gboolean
columns_decide (const NbAnalysis *analysis, const NbMove *move)
{
  guint n_large = 0;

  for (guint term = 0; term < analysis->position->n_terms; term++)
    n_large += get_nimber (analysis, move, term) > 1;
  return !analysis->position->misere || n_large > 1;
}

/* "Heap B", or for one of the terms that a site has split into "C: 3 pins". */
static char *
name_term (const NbPosition *position, guint term)
{
  NbRemains remains = nb_position_get_remains (position, position->origins[term].site);
  g_autofree char *letter = nb_words_for_letter (position->origins[term].site);
  g_autofree char *caption = NULL;

  if (remains.n_terms == 1)
    return nb_words_for_term (position, term);
  remains = (NbRemains){ remains.start, term, 1, &position->terms[term], &position->origins[term] };
  caption = nb_term_game (remains.start)->art->describe (&remains);
  return g_strdup_printf (C_ ("value", "%s: %s"), letter, caption);
}

static const NbFigureClass klass = { arrange, paint, .clear = clear };

NbFigure *
nb_nim_sum_figure_new_for_table (const NbBinaryTable *table)
{
  NimSum *self = nb_figure_new (&klass, sizeof *self, NULL);
  guint64 all_bits = 8;

  for (const NbBinaryRow *row = table->rows; row < table->rows + table->n_rows; row++)
    {
      self->rows[self->n_rows++] =
          (Row){ g_strdup (row->name), row->value, row->marked, row->hidden };
      all_bits |= row->value;
    }
  self->starless = TRUE;
  self->n_bits = highest_bit (all_bits) + 1;
  self->deciding_bit = table->marked_bit;
  self->figure.summary = summarise (self);
  return &self->figure;
}

static NbDataTable *
tabulate (const NimSum *self)
{
  NbDataTable *table = nb_data_table_new (2 + self->n_bits);

  nb_data_table_add (table, "%s", "");
  nb_data_table_add (table, "%s", _ ("Nimber"));
  for (int bit = self->n_bits - 1; bit >= 0; bit--)
    nb_data_table_add (table, "%" PRIu64, (guint64) 1 << bit);
  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++)
    {
      nb_data_table_add (table, "%s", row->name);
      nb_data_table_add (table, "∗%" PRIu64, row->nimber);
      for (int bit = self->n_bits - 1; bit >= 0; bit--)
        nb_data_table_add (table, "%" PRIu64, row->nimber >> bit & 1);
    }
  return table;
}

NbFigure *
nb_nim_sum_figure_new (const NbAnalysis *analysis, const NbMove *move)
{
  const NbPosition *position = analysis->position;
  NimSum *self = nb_figure_new (&klass, sizeof *self, NULL);
  guint n_listed = position->n_terms <= MOST_ROWS + 1 ? position->n_terms : MOST_ROWS;
  guint n_others = position->n_terms - n_listed;
  guint64 total = 0, others = 0, all_bits = 1;

  for (guint term = 0; term < position->n_terms; term++)
    {
      guint64 nimber = get_nimber (analysis, move, term);
      gboolean moved = move != NULL && move->term == term;
      gboolean keeps_last_row = move != NULL && move->term > term && self->n_rows + 1 == n_listed;

      total ^= nimber;
      all_bits |= nimber | analysis->terms[term].nimber;
      if (self->n_rows == n_listed || keeps_last_row)
        others ^= nimber;
      else
        self->rows[self->n_rows++] = (Row){ name_term (position, term), nimber, moved };
    }
  if (n_others > 0)
    self->rows[self->n_rows++] =
        (Row){ g_strdup_printf (NB_NGETTEXT ("%u other", "%u others", n_others), n_others),
               others };
  self->rows[self->n_rows++] = (Row){ g_strdup (_ ("Total")), total };
  self->n_bits = highest_bit (all_bits) + 1;
  self->deciding_bit = columns_decide (analysis, move) ? highest_bit (total) : -1;
  self->figure.data = tabulate (self);
  self->figure.paper_width = 12 + 1.8 * self->n_bits;
  self->figure.summary = summarise (self);
  return &self->figure;
}

char *
nb_nim_sum_explain (const NbAnalysis *analysis, const NbMove *move)
{
  guint64 total = 0, place;

  for (guint term = 0; term < analysis->position->n_terms; term++)
    total ^= get_nimber (analysis, move, term);
  if (!columns_decide (analysis, move))
    return g_strdup (
        _ ("Here the last move loses, so leave an odd number of ∗1s and nothing larger."));
  if (total == 0)
    return g_strdup (move != NULL ? _ ("That move makes every column even, so it wins.")
                                  : _ ("Every column is even, and any move spoils that."));
  place = (guint64) 1 << highest_bit (total);
  return g_strdup_printf (move != NULL ? _ ("That move leaves the %" PRIu64 "s column odd.")
                                       : _ ("The %" PRIu64 "s column is odd. Make them all even."),
                          place);
}
