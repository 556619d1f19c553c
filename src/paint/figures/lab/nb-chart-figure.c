#include "paint/figures/lab/nb-chart-sight.h"

#define MOST_TABULATED 40000

/* In em. */
#define LARGEST_CELL 2.4
#define LONGEST_SIDE 46

typedef struct
{
  NbFigure figure;
  NbChartSight sight;
  NbChartBlock block;
} ChartFigure;

static void
arrange (NbFigure *figure)
{
  ChartFigure *self = (ChartFigure *) figure;
  NbChartSight *sight = &self->sight;
  guint columns = MAX (self->block.right - self->block.left, 1),
        rows = MAX (self->block.bottom - self->block.top, 1);
  double em = figure->theme.em;

  sight->side = MIN (LARGEST_CELL, (double) LONGEST_SIDE / MAX (columns, rows)) * em;
  sight->area = nb_chart_sight_fit_area (sight, &figure->theme, (NbRect){ 0, em });
  sight->area.width = columns * sight->side;
  sight->area.height = rows * sight->side;
  sight->corner = (NbPoint){ sight->area.x - self->block.left * sight->side,
                             sight->area.y - self->block.top * sight->side };
  figure->least_width = sight->area.x + MAX (sight->area.width, 20 * em) + em;
  figure->height = sight->area.height + 9 * em;
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const NbChartSight *sight = &((const ChartFigure *) figure)->sight;
  const NbTheme *theme = &figure->theme;
  NbLabel caption = { figure->summary, theme->palette->ink, .align = NB_ALIGN_LEFT,
                      .max_width = figure->least_width - sight->area.x, .wrap = TRUE };

  nb_chart_sight_paint (sight, cr, theme, NULL);
  if (nb_figure_shows (figure, NB_MARK_CAPTIONS))
    nb_label_paint (cr, theme, sight->area.x,
                    sight->area.y + sight->area.height + 3 * theme->em
                        + nb_label_measure (theme, caption).height / 2,
                    caption);
}

static void
clear (NbFigure *figure)
{
  nb_chart_unref (((ChartFigure *) figure)->sight.chart);
}

/* Its rows count upwards from the first, as tables do. Counterexamples are marked. */
static NbDataTable *
tabulate (const NbChartSight *sight, NbChartBlock block)
{
  const NbInquiry *inquiry = sight->chart->inquiry;
  gboolean is_row = nb_chart_is_row (sight->chart);
  NbDataTable *table = nb_data_table_new (block.right - block.left + 1);
  guint64 numbers[NB_MOST_LETTERS];

  nb_data_table_add (table, "%s%s%s", is_row ? "" : inquiry->template->letters[1],
                     is_row ? "" : " \\ ", inquiry->template->letters[0]);
  for (guint column = block.left; column < block.right; column++)
    nb_data_table_add (table, "%s%" PRIu64, is_row ? "+" : "",
                       column + (is_row ? 0 : inquiry->question->first));
  for (guint i = 0; i < block.bottom - block.top; i++)
    {
      guint first =
          nb_chart_sight_get_cell (sight, 0, is_row ? block.top + i : block.bottom - 1 - i);

      nb_chart_get_numbers (sight->chart, first, numbers);
      nb_data_table_add (table, "%" PRIu64, numbers[!is_row]);
      for (guint cell = first + block.left; cell < first + block.right; cell++)
        {
          g_autofree char *text =
              cell < sight->chart->length ? nb_chart_sight_write_cell (sight, cell) : g_strdup ("");

          nb_data_table_add (table, "%s", text)->marked =
              cell < sight->chart->length
              && nb_chart_get_flags (sight->chart, cell) & NB_CELL_FAILS;
        }
    }
  return table;
}

static char *
write_question (const NbChartSight *sight)
{
  static const char *const shown[] = { N_ ("Who Wins"), N_ ("Nimbers"), N_ ("Genus") };
  const NbInquiry *inquiry = sight->chart->inquiry;
  g_autofree char *question = nb_question_spell (inquiry->question);
  g_autofree char *slice =
      inquiry->template->n_letters == NB_MOST_LETTERS
          ? g_strdup_printf ("%s = %" PRIu64, inquiry->template->letters[2], sight->chart->slice)
          : NULL;

  return g_strjoin (" · ", _ (shown[sight->show]), question, slice, NULL);
}

NbFigure *
nb_chart_figure_new (const NbChartSight *sight)
{
  static const NbFigureClass klass = { arrange, paint, .clear = clear };
  ChartFigure *self = nb_figure_new (&klass, sizeof *self, write_question (sight));

  self->sight = *sight;
  self->block = nb_chart_sight_get_block (sight);
  nb_chart_ref (sight->chart);
  self->figure.offered = NB_MARK_CAPTIONS;
  if ((self->block.right - self->block.left) * (self->block.bottom - self->block.top)
      <= MOST_TABULATED)
    self->figure.data = tabulate (sight, self->block);
  return &self->figure;
}
