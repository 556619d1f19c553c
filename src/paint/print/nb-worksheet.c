#include "paint/print/nb-worksheet.h"

#include <cairo-pdf.h>
#include <langinfo.h>
#include <math.h>

#include "paint/figures/nb-grid-figure.h"
#include "paint/print/nb-export.h"
#include "paint/table/nb-table-paint.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "games/nb-notation.h"
#include "paint/table/nb-arrange.h"
#include "storage/nb-whole-file.h"

#define MARGIN 50
#define HEADER_HEIGHT 48
#define GAP 16
#define PICTURE_HEIGHT 96
#define TALLEST_PICTURE 420
#define PICTURE_PADDING 6
#define CHIP_SIZE 26
#define LINE_PITCH 22
#define GRID_WIDTH 230
#define MOST_TERMS_IN_WORDS 8
#define MOST_PIECES 1000
#define PAGINATION_SHARE 0.2
#define LETTER_MILLIMETRES 216

/* One item, as a question or in the key. */
typedef struct
{
  const NbSheetItem *item;
  gboolean is_key;
  guint page;
  double y;
} Block;

struct _NbWorksheet
{
  NbSheet *sheet;
  NbRect paper;
  NbTheme theme;
  GArray *blocks;
  guint n_pages;
  double y; /* Where the next block goes. */
};

NbRect
nb_paper_get_default (void)
{
#ifdef __GLIBC__
  if (GPOINTER_TO_UINT (nl_langinfo (_NL_PAPER_WIDTH)) == LETTER_MILLIMETRES)
    return NB_PAPER_LETTER;
#endif
  return NB_PAPER_A4;
}

static double
get_width (const NbWorksheet *self)
{
  return self->paper.width - 2 * MARGIN;
}

/* Like the other functions that take a place, it only measures when @cr is NULL, and returns the
 * height. */
static double
put_text (const NbWorksheet *self, cairo_t *cr, NbRect place, const char *text, gboolean bold)
{
  NbLabel label = { text,        0, .bold = bold, .align = NB_ALIGN_LEFT, .max_width = place.width,
                    .wrap = TRUE };
  double height = nb_label_measure (&self->theme, label).height;

  if (cr != NULL)
    nb_label_paint (cr, &self->theme, place.x, place.y + height / 2, label);
  return height + 4;
}

static double
put_lines (cairo_t *cr, NbRect place, guint count)
{
  for (guint i = 1; cr != NULL && i <= count; i++)
    {
      nb_path_line (cr, place.x, place.y + i * LINE_PITCH, place.x + place.width,
                    place.y + i * LINE_PITCH);
      nb_stroke (cr, 0x999999, 0.5);
    }
  return count * LINE_PITCH;
}

static double
put_grid (const NbWorksheet *self, cairo_t *cr, NbRect place, NbGrid grid, gboolean filled)
{
  g_autofree guint8 *known = g_new (guint8, grid.analyses->len);
  g_autoptr (NbFigure) figure =
      nb_grid_figure_new (grid, memset (known, filled, grid.analyses->len), G_MAXUINT, FALSE);

  nb_figure_arrange (figure, self->theme, GRID_WIDTH);
  if (cr != NULL)
    {
      cairo_save (cr);
      cairo_translate (cr, place.x, place.y);
      figure->klass->paint (figure, cr);
      cairo_restore (cr);
    }
  return figure->height;
}

static double
put_position (const NbWorksheet *self, cairo_t *cr, NbRect place, const NbPosition *position)
{
  g_autoptr (NbTable) table = nb_table_new (self->theme, NB_REVEAL_NOTHING);
  g_autofree char *words = nb_position_to_string (position);
  NbRect frame = place;

  if (!nb_table_check_size (position->start, MOST_PIECES, NULL))
    return put_text (self, cr, place, words, FALSE);
  nb_table_set_position (table, position);
  frame.height = CLAMP (1.3 * nb_table_get_least_height (table, place.width - 2 * PICTURE_PADDING)
                            + 2 * PICTURE_PADDING,
                        PICTURE_HEIGHT, TALLEST_PICTURE);
  if (cr != NULL)
    {
      nb_path_rounded (cr, frame, PICTURE_PADDING);
      nb_stroke (cr, 0x999999, 0.5);
      nb_table_paint_within (table, cr, nb_rect_grow (frame, -PICTURE_PADDING), CHIP_SIZE);
    }
  place.y += frame.height + 3;
  return frame.height + 3
         + (position->misere ? put_text (self, cr, place, nb_words_for_goal (position), TRUE) : 0);
}

static double
put_question (const NbWorksheet *self, cairo_t *cr, NbRect place, const NbSheetItem *item)
{
  const NbSolution *first = item->solutions->pdata[0];
  guint n_cases = item->solutions->len;
  NbRect beside = { place.x + GRID_WIDTH + GAP, place.y, place.width - GRID_WIDTH - GAP };
  double height = 0;

  if (item->is_sketched)
    return put_lines (cr, place, 3);
  if (n_cases == 1 && first->analysis->position->n_terms <= MOST_TERMS_IN_WORDS)
    {
      height = first->grid.analyses != NULL
                   ? put_grid (self, cr, place, first->grid, FALSE)
                   : put_position (self, cr, (NbRect){ place.x, place.y, GRID_WIDTH },
                                   first->analysis->position);
      put_lines (cr, beside, MIN (height / LINE_PITCH, 5));
      return height;
    }

  for (guint i = 0; i < n_cases; i++)
    {
      double width = (place.width + GAP) / n_cases;
      double taken = put_position (self, cr, (NbRect){ place.x + i * width, place.y, width - GAP },
                                   ((NbSolution *) item->solutions->pdata[i])->analysis->position);

      height = MAX (height, taken);
    }
  place.y += height - 6;
  return height + put_lines (cr, place, 2);
}

static double
put_answer (const NbWorksheet *self, cairo_t *cr, NbRect place, const NbSheetItem *item)
{
  double top = place.y;

  for (guint i = 0; i < item->solutions->len; i++)
    {
      const NbSolution *solution = item->solutions->pdata[i];
      g_autofree char *words = nb_words_for_position (solution->analysis->position);
      g_autofree char *line = g_strdup_printf ("%s — %s", words, solution->answer);

      place.y += put_text (
          self, cr, place,
          item->is_sketched || solution->grid.analyses != NULL ? solution->answer : line, FALSE);
      if (solution->grid.analyses != NULL)
        place.y += put_grid (self, cr, place, solution->grid, TRUE);
    }
  if (item->reason != NULL)
    place.y += put_text (self, cr, place, item->reason, FALSE);
  return place.y - top;
}

static double
put_block (const NbWorksheet *self, cairo_t *cr, Block block)
{
  NbRect place = { MARGIN, block.y, get_width (self) };

  place.y += put_text (self, cr, place, block.item->title, TRUE);
  if (!block.is_key)
    place.y += put_text (self, cr, place, block.item->text, FALSE);
  return place.y - block.y
         + (block.is_key ? put_answer : put_question) (self, cr, place, block.item);
}

static double
put_rules (const NbWorksheet *self, cairo_t *cr)
{
  return put_text (self, cr, (NbRect){ MARGIN, MARGIN + HEADER_HEIGHT, get_width (self) },
                   self->sheet->rules->str, FALSE)
         + GAP / 2.0;
}

double
nb_worksheet_paginate (NbWorksheet *self)
{
  guint n_items = self->sheet->items->len, index = self->blocks->len;
  Block block = { &g_array_index (self->sheet->items, NbSheetItem, index % n_items),
                  index >= n_items };
  double height = put_block (self, NULL, block);

  if (index % n_items == 0 || self->y + height > self->paper.height - MARGIN)
    {
      self->n_pages++;
      self->y = MARGIN + HEADER_HEIGHT + (self->n_pages == 1 ? put_rules (self, NULL) : 0);
    }
  block.page = self->n_pages - 1;
  block.y = self->y;
  g_array_append_val (self->blocks, block);
  self->y += height + (block.is_key ? GAP / 2.0 : GAP);
  return (index + 1.0) / (self->sheet->has_key ? 2 * n_items : n_items);
}

NbWorksheet *
nb_worksheet_new (NbSheet *sheet, NbRect paper)
{
  NbWorksheet *self = g_new (NbWorksheet, 1);

  *self = (NbWorksheet){ nb_sheet_ref (sheet),
                         paper,
                         { nb_palette_get_for_paper (), nb_theme_get_default ().font, 11 },
                         g_array_new (FALSE, FALSE, sizeof (Block)) };

  return self;
}

void
nb_worksheet_free (NbWorksheet *self)
{
  nb_sheet_unref (self->sheet);
  g_array_unref (self->blocks);
  g_free (self);
}

guint
nb_worksheet_count_pages (const NbWorksheet *self)
{
  return self->n_pages;
}

void
nb_worksheet_paint_page (const NbWorksheet *self, cairo_t *cr, guint page)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page + 1, self->n_pages);
  double right = self->paper.width - MARGIN;
  gboolean is_key = FALSE;

  for (guint i = 0; i < self->blocks->len; i++)
    if (g_array_index (self->blocks, Block, i).page == page)
      {
        put_block (self, cr, g_array_index (self->blocks, Block, i));
        is_key = g_array_index (self->blocks, Block, i).is_key;
      }

  if (page == 0)
    put_rules (self, cr);
  nb_label_paint (
      cr, &self->theme, MARGIN, MARGIN + 8,
      (NbLabel){ self->sheet->title, 0, 17, TRUE, NB_ALIGN_LEFT, 0.62 * get_width (self) });
  nb_label_paint (cr, &self->theme, right, MARGIN + 10,
                  (NbLabel){ is_key ? _ ("Answer Key") : _ ("Name: ____________________"), 0,
                             .bold = is_key, .align = NB_ALIGN_RIGHT });
  nb_label_paint (
      cr, &self->theme, MARGIN, MARGIN + 29,
      (NbLabel){
          _ ("N: the next player, who is about to move, wins. P: the previous player, the other one, wins."),
          0x444444, 9, .align = NB_ALIGN_LEFT, .max_width = get_width (self) });
  nb_label_paint (cr, &self->theme, self->paper.width / 2, self->paper.height - 0.6 * MARGIN,
                  (NbLabel){ number, 0x444444, 9 });
}

gboolean
nb_worksheet_write_pdf (
    NbSheet *sheet, NbRect paper, const char *path, NbEffort *effort, GError **error)
{
  g_autoptr (NbWorksheet) self = nb_worksheet_new (sheet, paper);
  g_autofree char *title = nb_make_drawable (sheet->title);
  NbOutput output = { g_byte_array_new (), effort };
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (nb_output_append, &output, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_surface_destroy (surface);
  for (double done = 0; done < 1 && nb_effort_continue (effort, done * PAGINATION_SHARE, NULL);)
    done = nb_worksheet_paginate (self);
  for (guint page = 0;
       page < self->n_pages
       && nb_effort_continue (
           effort, PAGINATION_SHARE + (1 - PAGINATION_SHARE) * page / self->n_pages, NULL);
       page++)
    {
      nb_worksheet_paint_page (self, cr, page);
      cairo_show_page (cr);
    }
  return nb_output_finish (&output, cr, path, error);
}
