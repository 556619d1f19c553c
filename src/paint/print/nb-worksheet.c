#include "paint/print/nb-worksheet.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "paint/figures/nb-grid-figure.h"
#include "paint/print/nb-export.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"
#include "paint/table/nb-table.h"

#include <cairo-pdf.h>
#include <langinfo.h>

/* An item is laid out as a run of short pieces. They stay in one column if they fit, and
 * otherwise go on in the next. */

#define MARGIN 50
#define COMPACT_MARGIN 36
#define HEADER_HEIGHT 48
#define GAP 16
#define PICTURE_HEIGHT 96
#define COMPACT_PICTURE_HEIGHT 58
#define TALLEST_PICTURE 420
#define PICTURE_PADDING 6
#define CHIP_SIZE 26
#define LINE_PITCH 22
#define GRID_WIDTH 230
#define COMPACT_CELL_WIDTH 28
#define MOST_TERMS_BESIDE_LINES 8
#define MOST_CASES_IN_A_ROW 3
#define MOST_PIECES 1000
#define LONGEST_PARAGRAPH 900
#define PAGINATION_SHARE 0.2
#define LETTER_MILLIMETRES 216

typedef enum
{
  PIECE_TEXT,
  PIECE_HEADING,
  PIECE_CASES, /* Those of the item, from @index on. */
  PIECE_GRID,
  PIECE_LINES,
} PieceKind;

typedef struct
{
  PieceKind kind;
  char *text;
  const NbSheetItem *item;
  guint index;
  gboolean is_key;
  guint column; /* Counting through all pages. */
  double y, height;
} Piece;

struct _NbWorksheet
{
  NbSheet *sheet;
  NbRect paper;
  NbTheme theme;
  double margin;
  guint n_columns; /* On a page. */
  GArray *pieces;
  guint n_laid_out; /* Items, and then their keys. */
  guint column;
  double y;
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

static gboolean
is_compact (const NbWorksheet *self)
{
  return self->sheet->style.is_compact;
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
  return height + (is_compact (self) ? 2 : 4);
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

  nb_figure_arrange (figure, self->theme,
                     is_compact (self) ? MIN (grid.columns * COMPACT_CELL_WIDTH, GRID_WIDTH)
                                       : GRID_WIDTH);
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
  g_autofree char *words = nb_words_for_position (position);
  NbRect frame = place;

  if (!nb_table_check_size (position->start, MOST_PIECES, NULL))
    return put_text (self, cr, place, words, FALSE);
  nb_table_set_position (table, position);
  frame.height =
      CLAMP (1.3 * nb_table_get_least_height (table, place.width - 2 * PICTURE_PADDING)
                 + 2 * PICTURE_PADDING,
             is_compact (self) ? COMPACT_PICTURE_HEIGHT : PICTURE_HEIGHT, TALLEST_PICTURE);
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

static const NbSolution *
get_case (const NbSheetItem *item, guint index)
{
  return item->solutions->pdata[index];
}

static gboolean
has_lines_beside (const NbWorksheet *self, const NbSheetItem *item)
{
  return !is_compact (self) && item->solutions->len == 1
         && get_case (item, 0)->analysis->position->n_terms <= MOST_TERMS_BESIDE_LINES;
}

static double
put_cases (const NbWorksheet *self, cairo_t *cr, NbRect place, const NbSheetItem *item, guint first)
{
  guint count = MIN (item->solutions->len - first, MOST_CASES_IN_A_ROW);
  double gap = is_compact (self) ? GAP / 4.0 : GAP, height = 0;
  double pitch = has_lines_beside (self, item) ? GRID_WIDTH + gap : (place.width + gap) / count;

  for (guint i = 0; i < count; i++)
    {
      const NbSolution *solution = get_case (item, first + i);
      NbRect own = { place.x + i * pitch, place.y, pitch - gap };
      double taken = solution->grid.analyses != NULL
                         ? put_grid (self, cr, own, solution->grid, FALSE)
                         : put_position (self, cr, own, solution->analysis->position);

      height = MAX (height, taken);
    }
  if (has_lines_beside (self, item))
    put_lines (cr, (NbRect){ place.x + pitch, place.y, place.width - pitch },
               MIN ((guint) (height / LINE_PITCH), 5));
  return height;
}

static double
put_piece (const NbWorksheet *self, cairo_t *cr, const Piece *piece)
{
  double pitch = (self->paper.width - 2 * self->margin + GAP) / self->n_columns;
  NbRect place = { self->margin + piece->column % self->n_columns * pitch, piece->y, pitch - GAP };

  switch (piece->kind)
    {
    case PIECE_CASES:
      return put_cases (self, cr, place, piece->item, piece->index);
    case PIECE_GRID:
      return put_grid (self, cr, place, get_case (piece->item, piece->index)->grid, TRUE);
    case PIECE_LINES:
      return put_lines (cr, place, piece->index);
    default:
      return put_text (self, cr, place, piece->text, piece->kind == PIECE_HEADING);
    }
}

static void
add_piece (NbWorksheet *self, Piece piece)
{
  piece.height = put_piece (self, NULL, &piece);
  g_array_append_val (self->pieces, piece);
}

/* A piece for each line of @text, which may be NULL. A very long line is cut, at a space if it can
 * be. */
static void
add_text (NbWorksheet *self, PieceKind kind, const char *text)
{
  while (text != NULL && *text != '\0')
    {
      gsize length = strcspn (text, "\n");

      if (length > LONGEST_PARAGRAPH)
        {
          const char *space = g_strrstr_len (text, LONGEST_PARAGRAPH, " ");

          length = (space != NULL && space > text
                        ? space
                        : g_utf8_find_prev_char (text, text + LONGEST_PARAGRAPH))
                   - text;
        }
      add_piece (self, (Piece){ kind, g_strndup (text, length) });
      text += length + (text[length] == '\n' || text[length] == ' ');
    }
}

static void
add_question (NbWorksheet *self, const NbSheetItem *item)
{
  add_text (self, PIECE_TEXT, item->text);
  for (guint i = 0; !item->is_sketched && i < item->solutions->len; i += MOST_CASES_IN_A_ROW)
    add_piece (self, (Piece){ PIECE_CASES, .item = item, .index = i });
  if (item->is_sketched || (!is_compact (self) && !has_lines_beside (self, item)))
    add_piece (self,
               (Piece){ PIECE_LINES, .index = is_compact (self) ? 1 : 2 + item->is_sketched });
}

static void
add_proof (NbWorksheet *self, const NbSolution *solution)
{
  const NbAnalysis *analysis = solution->analysis;
  g_autofree char *wins = nb_words_for_moves (analysis->position, analysis->wins);
  g_autofree char *all =
      g_strdup_printf (analysis->may_lack_wins ? _ ("Some of the winning moves: %s")
                                               : _ ("All the winning moves: %s"),
                       wins);
  g_autofree char *replies = nb_solution_list_replies (solution);

  add_text (self, PIECE_TEXT, analysis->wins->len > 1 ? all : NULL);
  if (replies != NULL && analysis->outcome == NB_OUTCOME_P)
    {
      g_autoptr (GString) text = g_string_new (replies);

      g_string_replace (text, "\n", ";  ", 0);
      add_text (self, PIECE_TEXT, _ ("Every move has a winning reply:"));
      add_text (self, PIECE_TEXT, text->str);
    }
  else if (analysis->outcome == NB_OUTCOME_P && nb_position_can_move (analysis->position))
    add_text (self, PIECE_TEXT, _ ("Every move leaves a position that the next player wins."));
}

static void
add_answer (NbWorksheet *self, const NbSheetItem *item)
{
  for (guint i = 0; i < item->solutions->len; i++)
    {
      const NbSolution *solution = get_case (item, i);
      g_autofree char *words = nb_words_for_position (solution->analysis->position);
      g_autofree char *line = g_strdup_printf ("%s — %s", words, solution->answer);

      add_text (self, PIECE_TEXT,
                item->is_sketched || solution->grid.analyses != NULL ? solution->answer : line);
      if (solution->grid.analyses != NULL)
        add_piece (self, (Piece){ PIECE_GRID, .item = item, .index = i });
      if (item->lists_wins)
        add_proof (self, solution);
    }
  add_text (self, PIECE_TEXT, item->reason);
}

static void
start_column (NbWorksheet *self, guint column)
{
  self->column = column;
  self->y = self->margin + HEADER_HEIGHT;
}

/* Places the pieces from @first on. */
static void
place_pieces (NbWorksheet *self, guint first, gboolean is_key)
{
  double bottom = self->paper.height - self->margin, height = 0;

  for (guint i = first; i < self->pieces->len; i++)
    height += g_array_index (self->pieces, Piece, i).height;
  if (self->y + height > bottom && self->margin + HEADER_HEIGHT + height <= bottom)
    start_column (self, self->column + 1);
  for (guint i = first; i < self->pieces->len; i++)
    {
      Piece *piece = &g_array_index (self->pieces, Piece, i);

      if (self->y + piece->height > bottom)
        start_column (self, self->column + 1);
      piece->is_key = is_key;
      piece->column = self->column;
      piece->y = self->y;
      self->y += piece->height;
    }
  self->y += is_key || is_compact (self) ? GAP / 2.0 : GAP;
}

double
nb_worksheet_paginate (NbWorksheet *self)
{
  guint n_items = self->sheet->items->len, index = self->n_laid_out++, first = self->pieces->len;
  const NbSheetItem *item = &g_array_index (self->sheet->items, NbSheetItem, index % n_items);

  if (index == n_items)
    start_column (self, nb_worksheet_count_pages (self) * self->n_columns);
  add_text (self, PIECE_HEADING, item->title);
  (index < n_items ? add_question : add_answer) (self, item);
  place_pieces (self, first, index >= n_items);
  return (index + 1.0) / (self->sheet->style.has_key ? 2 * n_items : n_items);
}

static void
clear_piece (gpointer piece)
{
  g_free (((Piece *) piece)->text);
}

NbWorksheet *
nb_worksheet_new (NbSheet *sheet, NbRect paper)
{
  NbWorksheet *self = g_new (NbWorksheet, 1);
  gboolean compact = sheet->style.is_compact;

  *self = (NbWorksheet){ nb_sheet_ref (sheet),
                         paper,
                         { nb_palette_get_for_paper (), nb_theme_get_default ().font,
                           compact ? 9 : 11 },
                         compact ? COMPACT_MARGIN : MARGIN,
                         compact ? 2 : 1,
                         g_array_new (FALSE, FALSE, sizeof (Piece)) };
  g_array_set_clear_func (self->pieces, clear_piece);
  start_column (self, 0);
  add_text (self, PIECE_TEXT, sheet->rules->str);
  place_pieces (self, 0, FALSE);
  return self;
}

void
nb_worksheet_free (NbWorksheet *self)
{
  nb_sheet_unref (self->sheet);
  g_array_unref (self->pieces);
  g_free (self);
}

guint
nb_worksheet_count_pages (const NbWorksheet *self)
{
  return self->column / self->n_columns + 1;
}

void
nb_worksheet_paint_page (const NbWorksheet *self, cairo_t *cr, guint page)
{
  g_autofree char *number =
      g_strdup_printf (_ ("Page %u of %u"), page + 1, nb_worksheet_count_pages (self));
  double left = self->margin, width = self->paper.width - 2 * left;
  gboolean is_key = FALSE;

  for (const Piece *piece = (Piece *) self->pieces->data;
       piece < (Piece *) self->pieces->data + self->pieces->len; piece++)
    if (piece->column / self->n_columns == page)
      {
        put_piece (self, cr, piece);
        is_key = piece->is_key;
      }
  nb_label_paint (cr, &self->theme, left, left + 8,
                  (NbLabel){ self->sheet->title, 0, 17, TRUE, NB_ALIGN_LEFT, 0.62 * width });
  nb_label_paint (cr, &self->theme, left + width, left + 10,
                  (NbLabel){ is_key ? _ ("Answer Key") : _ ("Name: ____________________"), 0,
                             .bold = is_key, .align = NB_ALIGN_RIGHT });
  nb_label_paint (
      cr, &self->theme, left, left + 29,
      (NbLabel){
          _ ("N: the next player, who is about to move, wins. P: the previous player, the other one, wins."),
          0x444444, 9, .align = NB_ALIGN_LEFT, .max_width = width });
  nb_label_paint (cr, &self->theme, self->paper.width / 2, self->paper.height - 0.6 * left,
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
  guint n_pages;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_surface_destroy (surface);
  for (double done = 0; done < 1 && nb_effort_continue (effort, done * PAGINATION_SHARE, NULL);)
    done = nb_worksheet_paginate (self);
  n_pages = nb_worksheet_count_pages (self);
  for (guint page = 0;
       page < n_pages
       && nb_effort_continue (effort, PAGINATION_SHARE + (1 - PAGINATION_SHARE) * page / n_pages,
                              NULL);
       page++)
    {
      nb_worksheet_paint_page (self, cr, page);
      cairo_show_page (cr);
    }
  return nb_output_finish (&output, cr, path, error);
}
