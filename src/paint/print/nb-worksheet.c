#include "paint/print/nb-worksheet.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "paint/figures/nb-figures.h"
#include "paint/print/nb-export.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"
#include "paint/table/nb-table.h"

#include <cairo-pdf.h>

/* An item is laid out as a run of short pieces. They stay in one column if they fit, and
 * otherwise go on in the next. */

#define GAP 16
#define PICTURE_HEIGHT 96
#define COMPACT_PICTURE_HEIGHT 58
#define TALLEST_PICTURE 420
#define TALLEST_PICTURE_SHARE 0.7 /* Of a column. */
#define PICTURE_PADDING 6
#define CHIP_SIZE 26
#define LINE_PITCH 22
#define SHORTEST_LINE 150
#define MOST_LINES_BESIDE 5
#define GRID_WIDTH 230
#define COMPACT_CELL_WIDTH 28
#define MOST_TERMS_BESIDE_LINES 8
#define MOST_CASES_IN_A_ROW 3
#define MOST_PIECES 1000
#define LONGEST_PARAGRAPH 900
#define PAGINATION_SHARE 0.2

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
  PangoAttrList *emphasis;
  const NbSheetItem *item;
  guint index;
  double lines_at;  /* How far from the left the lines beside a case start, or 0. */
  double gap_below; /* Of lines. */
  guint column;     /* Counting through all pages. */
  double y, height;
} Piece;

struct _NbWorksheet
{
  NbSheet *sheet;
  NbPage page;
  guint pages_on_a_sheet;
  GArray *pieces;
  guint n_laid_out;       /* Items, and then their keys. */
  guint n_question_pages; /* Blank pages may follow them. */
  guint first_key_page;
  guint column;
  double y;
};

static gboolean
is_compact (const NbWorksheet *self)
{
  return self->sheet->style.is_compact;
}

/* Like the other functions that take a place, it only measures when @cr is NULL, and returns the
 * height. */
static double
put_label (const NbWorksheet *self, cairo_t *cr, NbRect place, NbLabel label)
{
  double height;

  label.align = NB_ALIGN_LEFT;
  label.max_width = place.width;
  label.wrap = TRUE;
  height = nb_label_measure (&self->page.theme, label).height;
  if (cr != NULL)
    nb_label_paint (cr, &self->page.theme, place.x, place.y + height / 2, label);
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
put_grid (const NbWorksheet *self, cairo_t *cr, NbRect place, NbSweep *grid, gboolean filled)
{
  g_autofree guint8 *known = g_new (guint8, grid->range->length);
  g_autoptr (NbFigure) figure =
      nb_grid_figure_new (grid, memset (known, filled, grid->range->length), G_MAXUINT, FALSE);

  nb_figure_arrange (figure, self->page.theme,
                     is_compact (self)
                         ? MIN (grid->range->axes[0].length * COMPACT_CELL_WIDTH, GRID_WIDTH)
                         : GRID_WIDTH);
  if (cr != NULL)
    {
      cairo_save (cr);
      cairo_translate (cr, place.x, place.y);
      figure->klass->paint (figure, cr);
      cairo_restore (cr);
    }
  return figure->height + self->page.theme.em / 2;
}

/* NULL if it has too many pieces to be drawn. */
static NbTable *
lay_table (const NbWorksheet *self, const NbPosition *position)
{
  NbTable *table;

  if (!nb_table_check_size (position->start, MOST_PIECES, NULL))
    return NULL;
  table = nb_table_new (self->page.theme, NB_REVEAL_NOTHING);
  nb_table_set_position (table, position);
  return table;
}

/* The height of the frame around its picture. */
static double
measure_frame (const NbWorksheet *self, double width, const NbPosition *position)
{
  g_autoptr (NbTable) table = lay_table (self, position);

  if (table == NULL)
    return 0;
  return CLAMP (1.3 * nb_table_get_least_height (table, width - 2 * PICTURE_PADDING)
                    + 2 * PICTURE_PADDING,
                is_compact (self) ? COMPACT_PICTURE_HEIGHT : PICTURE_HEIGHT,
                MIN (TALLEST_PICTURE, TALLEST_PICTURE_SHARE * self->page.body.height));
}

static double
put_position (const NbWorksheet *self, cairo_t *cr, NbRect frame, const NbPosition *position)
{
  g_autofree char *words = nb_words_for_position (position);
  g_autoptr (NbTable) table = lay_table (self, position);
  NbRect below = nb_rect_shift (frame, 0, frame.height + 3);

  if (table == NULL)
    return put_label (self, cr, frame, (NbLabel){ words });
  if (cr != NULL)
    {
      nb_path_rounded (cr, frame, PICTURE_PADDING);
      nb_stroke (cr, 0x999999, 0.5);
      nb_table_paint_within (table, cr, nb_rect_grow (frame, -PICTURE_PADDING), CHIP_SIZE);
    }
  return below.y - frame.y
         + (position->misere ? put_label (self, cr, below,
                                          (NbLabel){ nb_words_for_goal (position), .bold = TRUE })
                             : 0);
}

static const NbSolution *
get_case (const NbSheetItem *item, guint index)
{
  return item->solutions->pdata[index];
}

/* Lines go beside a single case, if that leaves both room enough. Returns a piece's lines_at. */
static double
place_lines (const NbWorksheet *self, const NbSheetItem *item)
{
  const NbSolution *solution = get_case (item, 0);
  const NbPosition *position = solution->analysis->position;
  double width = solution->grid != NULL ? GRID_WIDTH : MIN (GRID_WIDTH, self->page.body.width / 2);
  g_autoptr (NbTable) table = lay_table (self, position);

  if (is_compact (self) || item->solutions->len > 1 || position->n_terms > MOST_TERMS_BESIDE_LINES
      || width + GAP + SHORTEST_LINE > self->page.body.width
      || (table != NULL && nb_table_get_least_width (table) > width))
    return 0;
  return width + GAP;
}

static double
put_cases (const NbWorksheet *self, cairo_t *cr, NbRect place, const Piece *piece)
{
  const NbSheetItem *item = piece->item;
  guint first = piece->index, count = MIN (item->solutions->len - first, MOST_CASES_IN_A_ROW);
  double gap = is_compact (self) ? GAP / 4.0 : GAP, height = 0;
  double pitch = piece->lines_at > 0 ? piece->lines_at : (place.width + gap) / count;
  NbRect frame = { place.x, place.y, pitch - gap };

  for (guint i = 0; i < count; i++)
    {
      double needed =
          measure_frame (self, frame.width, get_case (item, first + i)->analysis->position);

      frame.height = MAX (frame.height, needed);
    }
  for (guint i = 0; i < count; i++)
    {
      const NbSolution *solution = get_case (item, first + i);
      NbRect own = nb_rect_shift (frame, i * pitch, 0);
      double taken = solution->grid != NULL
                         ? put_grid (self, cr, own, solution->grid, FALSE)
                         : put_position (self, cr, own, solution->analysis->position);

      height = MAX (height, taken);
    }
  if (piece->lines_at > 0)
    put_lines (cr, (NbRect){ place.x + pitch, place.y, place.width - pitch },
               MIN ((guint) (height / LINE_PITCH), MOST_LINES_BESIDE));
  return height;
}

static double
put_piece (const NbWorksheet *self, cairo_t *cr, const Piece *piece)
{
  NbRect place = nb_page_get_column (&self->page, piece->column);

  place.y = piece->y;
  switch (piece->kind)
    {
    case PIECE_CASES:
      return put_cases (self, cr, place, piece);
    case PIECE_GRID:
      return put_grid (self, cr, place, get_case (piece->item, piece->index)->grid, TRUE);
    case PIECE_LINES:
      return put_lines (cr, place, piece->index) + piece->gap_below;
    default:
      return put_label (self, cr, place,
                        (NbLabel){ piece->text, .bold = piece->kind == PIECE_HEADING,
                                   .emphasis = piece->emphasis });
    }
}

static void
add_piece (NbWorksheet *self, Piece piece)
{
  piece.height = put_piece (self, NULL, &piece);
  g_array_append_val (self->pieces, piece);
}

/* A piece for each line of @text, which may be NULL. A very long line is cut, at a space if it can
 * be. It uses up @emphasis, which may be NULL too. */
static void
add_lines (NbWorksheet *self, PieceKind kind, const char *text, PangoAttrList *emphasis)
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
      add_piece (self, (Piece){ kind, g_strndup (text, length), pango_attr_list_copy (emphasis) });
      length += text[length] == '\n' || text[length] == ' ';
      text += length;
      if (emphasis != NULL)
        pango_attr_list_update (emphasis, 0, (int) length, 0);
    }
}

static void
add_text (NbWorksheet *self, PieceKind kind, const char *text)
{
  add_lines (self, kind, text, NULL);
}

static void
add_markup (NbWorksheet *self, const char *markup)
{
  g_autoptr (PangoAttrList) emphasis = NULL;
  g_autofree char *text = NULL;

  if (markup != NULL && pango_parse_markup (markup, -1, 0, &emphasis, &text, NULL, NULL))
    add_lines (self, PIECE_TEXT, text, emphasis);
}

static void
add_question (NbWorksheet *self, const NbSheetItem *item)
{
  double lines_at = place_lines (self, item);

  add_markup (self, item->text);
  for (guint i = 0; !item->is_sketched && i < item->solutions->len; i += MOST_CASES_IN_A_ROW)
    add_piece (self, (Piece){ PIECE_CASES, .item = item, .index = i, .lines_at = lines_at });
  if (item->is_sketched || (!is_compact (self) && lines_at == 0))
    add_piece (self,
               (Piece){ PIECE_LINES,
                        .index = is_compact (self) || item->asks_why ? 1 : 2 + item->is_sketched,
                        .gap_below = item->asks_why ? GAP / 2.0 : 0 });
  add_text (self, PIECE_TEXT, item->asks_why ? _ ("Why?") : NULL);
  if (item->asks_why && !is_compact (self))
    add_piece (self, (Piece){ PIECE_LINES, .index = 3 });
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
  g_autofree char *why = solution->reason != NULL ? nb_reason_to_string (solution->reason) : NULL;

  add_text (self, PIECE_TEXT, why);
  add_text (self, PIECE_TEXT, analysis->wins->len > 1 ? all : NULL);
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
                item->is_sketched || solution->grid != NULL ? solution->answer : line);
      if (solution->grid != NULL)
        add_piece (self, (Piece){ PIECE_GRID, .item = item, .index = i });
      if (item->lists_wins)
        add_proof (self, solution);
    }
  add_markup (self, item->reason);
}

static void
start_column (NbWorksheet *self, guint column)
{
  self->column = column;
  self->y = self->page.body.y;
}

/* Goes on to the next column, unless @height fits in this one or would not fit there either. */
static void
make_room (NbWorksheet *self, double height)
{
  NbRect body = self->page.body;

  if (self->y + height > body.y + body.height && height <= body.height)
    start_column (self, self->column + 1);
}

/* Places the pieces from @first on. */
static void
place_pieces (NbWorksheet *self, guint first, gboolean is_key)
{
  Piece *pieces = (Piece *) self->pieces->data;
  double height = 0;

  for (guint i = first; i < self->pieces->len; i++)
    height += pieces[i].height;
  make_room (self, height);
  for (guint i = first; i < self->pieces->len; i++)
    {
      if (pieces[i].kind == PIECE_HEADING && i + 1 < self->pieces->len)
        make_room (self, pieces[i].height + pieces[i + 1].height);
      make_room (self, MIN (pieces[i].height, self->page.body.height));
      pieces[i].column = self->column;
      pieces[i].y = self->y;
      self->y += pieces[i].height;
    }
  self->y += is_key || is_compact (self) ? GAP / 2.0 : GAP;
}

double
nb_worksheet_paginate (NbWorksheet *self)
{
  guint n_items = self->sheet->items->len, index = self->n_laid_out++, first = self->pieces->len;
  const NbSheetItem *item = &g_array_index (self->sheet->items, NbSheetItem, index % n_items);

  if (index == n_items)
    start_column (self, self->first_key_page * self->page.n_columns);
  add_text (self, PIECE_HEADING, item->title);
  (index < n_items ? add_question : add_answer) (self, item);
  place_pieces (self, first, index >= n_items);
  if (index < n_items)
    {
      self->n_question_pages = nb_worksheet_count_pages (self);
      self->first_key_page =
          ((self->n_question_pages - 1) / self->pages_on_a_sheet + 1) * self->pages_on_a_sheet;
    }
  return (index + 1.0) / (self->sheet->style.has_key ? 2 * n_items : n_items);
}

static void
clear_piece (gpointer piece)
{
  g_free (((Piece *) piece)->text);
  pango_attr_list_unref (((Piece *) piece)->emphasis);
}

NbWorksheet *
nb_worksheet_new (NbSheet *sheet, NbRect paper, guint pages_on_a_side)
{
  NbWorksheet *self = g_new (NbWorksheet, 1);

  *self = (NbWorksheet){ nb_sheet_ref (sheet), .pages_on_a_sheet = 2 * pages_on_a_side,
                         .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)) };
  nb_page_init (&self->page, paper, sheet->title, sheet->style.is_compact);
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
  nb_page_clear (&self->page);
  g_array_unref (self->pieces);
  g_free (self);
}

guint
nb_worksheet_count_pages (const NbWorksheet *self)
{
  return self->column / self->page.n_columns + 1;
}

/* The key is numbered by itself, so that pupils do not miss its pages. */
static void
paint_filled_page (const NbWorksheet *self, cairo_t *cr, guint page)
{
  gboolean is_key = page >= self->first_key_page;
  guint first = is_key ? self->first_key_page : 0;
  guint end = is_key ? nb_worksheet_count_pages (self) : self->n_question_pages;
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page - first + 1, end - first);

  nb_page_paint_header (&self->page, cr, is_key);
  for (const Piece *piece = (Piece *) self->pieces->data;
       piece < (Piece *) self->pieces->data + self->pieces->len; piece++)
    if (piece->column / self->page.n_columns == page)
      put_piece (self, cr, piece);
  nb_page_paint_footer (&self->page, cr, number);
}

void
nb_worksheet_paint_page (const NbWorksheet *self, cairo_t *cr, guint page)
{
  cairo_save (cr);
  cairo_scale (cr, self->page.scale, self->page.scale);
  if (page >= self->n_question_pages && page < self->first_key_page)
    nb_page_paint_footer (&self->page, cr, _ ("This page is blank on purpose."));
  else
    paint_filled_page (self, cr, page);
  cairo_restore (cr);
}

gboolean
nb_worksheet_write_pdf (
    NbSheet *sheet, NbRect paper, const char *path, NbEffort *effort, GError **error)
{
  g_autoptr (NbWorksheet) self = nb_worksheet_new (sheet, paper, 1);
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
