#include "paint/print/nb-code-slips.h"

#define MARGIN 36
#define NARROWEST_SLIP 165
#define LOWEST_SLIP 88
#define PADDING 10
#define GREY 0x555555

static guint
count_columns (NbRect paper)
{
  return (guint) MAX (1, (paper.width - 2 * MARGIN) / NARROWEST_SLIP);
}

static guint
count_lines (NbRect paper)
{
  return (guint) MAX (1, (paper.height - 2 * MARGIN) / LOWEST_SLIP);
}

guint
nb_code_slips_count_pages (guint n_pupils, NbRect paper)
{
  return (MAX (n_pupils, 1) - 1) / (count_columns (paper) * count_lines (paper)) + 1;
}

static void
paint_slip (cairo_t *cr, NbRect slip, const NbResultRow *row, const char *class_name)
{
  NbTheme theme = { nb_palette_get_for_paper (), nb_theme_get_default ().font, 11 };
  NbPoint middle = nb_rect_get_middle (slip);
  double width = slip.width - 2 * PADDING;

  cairo_rectangle (cr, slip.x, slip.y, slip.width, slip.height);
  nb_stroke_dashed (cr, GREY, 0.5);
  nb_label_paint (cr, &theme, middle.x, middle.y - 30,
                  (NbLabel){ class_name, GREY, NB_SMALLEST_TEXT, .max_width = width });
  nb_label_paint (cr, &theme, middle.x, middle.y - 14,
                  (NbLabel){ row->pupil->name, NB_BLACK, .bold = TRUE, .max_width = width });
  nb_label_paint (cr, &theme, middle.x, middle.y + 8,
                  (NbLabel){ row->card->code, NB_BLACK, 20, .bold = TRUE });
  nb_label_paint (
      cr, &theme, middle.x, middle.y + 30,
      (NbLabel){ _ ("Keep this code to yourself."), GREY, NB_SMALLEST_TEXT, .max_width = width });
}

void
nb_code_slips_paint_page (
    const GPtrArray *rows, const char *class_name, NbRect paper, guint page, cairo_t *cr)
{
  guint n_columns = count_columns (paper), n_slips = n_columns * count_lines (paper);
  NbRect slip = { MARGIN, MARGIN, (paper.width - 2 * MARGIN) / n_columns,
                  (paper.height - 2 * MARGIN) / count_lines (paper) };

  for (guint i = 0; i < n_slips && page * n_slips + i < rows->len; i++)
    {
      guint line = i / n_columns;

      paint_slip (cr, nb_rect_shift (slip, i % n_columns * slip.width, line * slip.height),
                  rows->pdata[page * n_slips + i], class_name);
    }
}
