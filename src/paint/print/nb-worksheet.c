#include "paint/print/nb-worksheet.h"

#include "paint/print/nb-export.h"
#include "paint/print/nb-sheet-parts.h"

#include <cairo-pdf.h>

/* An item is laid out as a run of short pieces. They stay in one column if they fit, and
 * otherwise go on in the next. */

#define LONGEST_PARAGRAPH 900
#define PAGINATION_SHARE 0.2

typedef enum
{
  PIECE_TEXT,
  PIECE_HEADING,
  PIECE_CASES,  /* Those of the item, from @index on. */
  PIECE_FIGURE, /* That of the case @index, solved. */
  PIECE_SCENE,
  PIECE_LINES,
} PieceKind;

typedef struct
{
  PieceKind kind;
  char *text;
  PangoAttrList *emphasis;
  const NbSheetItem *item;
  guint index;
  const NbSheetScene *scene, *second;
  gboolean has_lines; /* Beside its case. */
  double gap_below;   /* Of lines. */
  guint column;       /* Counting through all pages. */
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

/* It only measures when @cr is NULL. Returns the height. */
static double
put_piece (const NbWorksheet *self, cairo_t *cr, const Piece *piece)
{
  NbPrinter printer = { &self->page, is_compact (self), cr,
                        nb_page_get_column (&self->page, piece->column) };

  printer.place.y = piece->y;
  switch (piece->kind)
    {
    case PIECE_CASES:
      return nb_print_cases (printer, piece->item, piece->index, piece->has_lines);
    case PIECE_FIGURE:
      return nb_print_figure (printer, piece->item, piece->index, TRUE);
    case PIECE_SCENE:
      return nb_print_scenes (printer, piece->scene, piece->second);
    case PIECE_LINES:
      return nb_print_lines (printer, piece->index) + piece->gap_below;
    default:
      return nb_print_label (printer, (NbLabel){ piece->text, .bold = piece->kind == PIECE_HEADING,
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
  gboolean is_asked = item->has_answer || item->request != NULL;
  gboolean has_lines_beside = is_asked && !item->is_sketched && !is_compact (self)
                              && nb_page_fits_lines_beside (&self->page, item);

  add_markup (self, item->text);
  if (item->is_bare)
    return;
  for (guint i = 0; !item->is_sketched && i < item->cases->len; i += NB_MOST_CASES_IN_A_ROW)
    add_piece (self,
               (Piece){ PIECE_CASES, .item = item, .index = i, .has_lines = has_lines_beside });
  if (has_lines_beside)
    return;
  if (item->is_sketched || (item->has_answer && !is_compact (self)))
    add_piece (
        self,
        (Piece){ PIECE_LINES,
                 .index = is_compact (self) || item->request != NULL ? 1 : 2 + item->is_sketched,
                 .gap_below = item->request != NULL ? NB_SHEET_GAP / 2.0 : 0 });
  add_text (self, PIECE_TEXT, item->request);
  if (item->request != NULL && !is_compact (self))
    add_piece (self, (Piece){ PIECE_LINES, .index = 3 });
}

/* It goes beside the picture before it, if that is alone. */
static void
add_scene (NbWorksheet *self, const NbSheetScene *scene)
{
  Piece *last = &g_array_index (self->pieces, Piece, self->pieces->len - 1);

  if (last->kind != PIECE_SCENE || last->second != NULL
      || !nb_page_fits_scenes_abreast (&self->page, last->scene, scene))
    {
      add_piece (self, (Piece){ PIECE_SCENE, .scene = scene });
      return;
    }
  last->second = scene;
  last->height = put_piece (self, NULL, last);
}

static void
add_answer (NbWorksheet *self, const NbSheetItem *item)
{
  for (guint i = 0; i < item->cases->len; i++)
    {
      const GArray *key = nb_sheet_item_get_case (item, i)->key;

      for (guint index = 0; index < key->len; index++)
        {
          const NbSheetScene *scene = &g_array_index (key, NbSheetScene, index);

          if (scene->analysis != NULL)
            add_scene (self, scene);
          if (!nb_scene_has_short_words (scene))
            add_markup (self, scene->beat.markup);
          if (index == 0 && scene->analysis == NULL)
            add_piece (self, (Piece){ PIECE_FIGURE, .item = item, .index = i });
        }
    }
}

/* A slide or an open question may have no explanation. */
static gboolean
has_key (const NbSheetItem *item)
{
  return item->has_answer || nb_sheet_item_get_case (item, item->cases->len - 1)->key->len > 1;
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

  /* A key's pictures may go on in the next column, or they would leave large gaps. */
  for (guint i = first; i < (is_key ? MIN (first + 3, self->pieces->len) : self->pieces->len); i++)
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
  self->y += is_key || is_compact (self) ? NB_SHEET_GAP / 2.0 : NB_SHEET_GAP;
}

static void
place_notes (NbWorksheet *self, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i += 2)
    {
      guint first = self->pieces->len;

      add_text (self, PIECE_HEADING, notes->pdata[i]);
      add_markup (self, notes->pdata[i + 1]);
      place_pieces (self, first, TRUE);
    }
}

double
nb_worksheet_paginate (NbWorksheet *self)
{
  guint n_items = self->sheet->items->len, index = self->n_laid_out++, first;
  const NbSheetItem *item = &g_array_index (self->sheet->items, NbSheetItem, index % n_items);

  if (index == n_items)
    start_column (self, self->first_key_page * self->page.n_columns);
  else if (index < n_items && item->starts_page && !is_compact (self))
    start_column (self, self->column + 1);
  if (index >= n_items)
    place_notes (self, item->notes);
  first = self->pieces->len;
  if (index < n_items || has_key (item))
    {
      add_text (self, PIECE_HEADING, item->title);
      (index < n_items ? add_question : add_answer) (self, item);
      place_pieces (self, first, index >= n_items);
    }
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
