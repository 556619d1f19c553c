#include "paint/print/nb-page.h"

#include <langinfo.h>

#define MARGIN 50
#define NARROW_MARGIN 36
#define GUTTER 16
#define NARROWEST_COLUMN 220
#define NARROWEST_FULL_PAGE 500
#define TEXT_SIZE 11
#define SMALL_TEXT_SIZE 10
#define COMPACT_TEXT_SIZE 9
#define TITLE_SIZE 17
#define SMALL_TITLE_SIZE 14
#define SMALLEST_TITLE_SIZE 11
#define TALLEST_TITLE_SHARE 0.08 /* Of the page. A taller title is set smaller. */
#define LONGEST_TITLE 300        /* In characters. It is on every page, and must leave room. */
#define NOTE_SIZE 9
#define NOTE_COLOUR 0x444444
#define NOTE_GAP 4
#define HEADER_GAP 13
#define LETTER_MILLIMETRES 216

NbRect
nb_paper_get_default (void)
{
#ifdef __GLIBC__
  if (GPOINTER_TO_UINT (nl_langinfo (_NL_PAPER_WIDTH)) == LETTER_MILLIMETRES)
    return NB_PAPER_LETTER;
#endif
  return NB_PAPER_A4;
}

static NbLabel
get_title (const NbPage *self)
{
  return (NbLabel){ self->title,   NB_BLACK,         self->title_size, TRUE,
                    NB_ALIGN_LEFT, self->body.width, .wrap = TRUE };
}

static NbLabel
get_corner (gboolean is_key)
{
  return (NbLabel){ is_key ? _ ("Answer Key") : _ ("Name: ____________________"), NB_BLACK,
                    .bold = is_key, .align = NB_ALIGN_RIGHT };
}

static NbLabel
get_legend (const NbPage *self)
{
  const char *text = _ (
      "N: the next player, who is about to move, wins. P: the previous player, the other one, wins.");

  return (
      NbLabel){ text, NOTE_COLOUR, self->note_size, FALSE, NB_ALIGN_LEFT, self->body.width, TRUE };
}

/* Beside the pupil's name if it fits there, and otherwise on lines of its own below that. */
static void
place_title (NbPage *self)
{
  NbRect corner = nb_rect_unite (nb_label_measure (&self->theme, get_corner (FALSE)),
                                 nb_label_measure (&self->theme, get_corner (TRUE)));
  NbRect title = nb_label_measure (&self->theme, get_title (self));
  gboolean is_beside = title.width + GUTTER + corner.width <= self->body.width
                       && title.height < 2 * self->title_size;

  while (title.height > TALLEST_TITLE_SHARE * self->body.height
         && self->title_size > SMALLEST_TITLE_SIZE)
    {
      self->title_size--;
      title = nb_label_measure (&self->theme, get_title (self));
    }
  self->title_place =
      (NbRect){ self->margin, self->margin + (is_beside ? -2 : corner.height + 2 * NOTE_GAP),
                title.width, title.height };
}

void
nb_page_init (NbPage *self, NbRect paper, const char *title, gboolean is_compact)
{
  double scale = MIN (1, MIN (paper.width, paper.height) / NB_PAPER_A5.width);
  double width = paper.width / scale, height = paper.height / scale;
  gboolean is_small = MIN (width, height) < NARROWEST_FULL_PAGE;
  double margin = is_compact || is_small ? NARROW_MARGIN : MARGIN, top;
  double em = is_small ? SMALL_TEXT_SIZE : TEXT_SIZE;
  g_autofree char *start =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_TITLE));

  *self = (NbPage){
    { nb_palette_get_for_paper (), nb_theme_get_default ().font,
      is_compact ? COMPACT_TEXT_SIZE : em },
    scale,
    margin,
    { margin, margin, width - 2 * margin, height - 2 * margin },
    is_compact && width - 2 * margin >= 2 * NARROWEST_COLUMN + GUTTER ? 2 : 1,
    g_strconcat (start, g_str_equal (start, title) ? "" : "…", NULL),
    is_small ? SMALL_TITLE_SIZE : TITLE_SIZE,
    is_small ? NB_SMALLEST_TEXT : NOTE_SIZE,
  };
  place_title (self);
  top = self->title_place.y + self->title_place.height + NOTE_GAP
        + nb_label_measure (&self->theme, get_legend (self)).height + HEADER_GAP;
  self->body.y = top;
  self->body.height = height - margin - top;
}

void
nb_page_clear (NbPage *self)
{
  g_clear_pointer (&self->title, g_free);
}

NbRect
nb_page_get_column (const NbPage *self, guint column)
{
  double pitch = (self->body.width + GUTTER) / self->n_columns;

  return (NbRect){ self->body.x + column % self->n_columns * pitch, self->body.y, pitch - GUTTER,
                   self->body.height };
}

void
nb_page_paint_header (const NbPage *self, cairo_t *cr, gboolean is_key)
{
  NbRect title = self->title_place;
  double legend_height = nb_label_measure (&self->theme, get_legend (self)).height;

  nb_label_paint (cr, &self->theme, title.x, title.y + title.height / 2, get_title (self));
  nb_label_paint (cr, &self->theme, self->body.x + self->body.width,
                  self->margin + 0.8 * self->theme.em, get_corner (is_key));
  nb_label_paint (cr, &self->theme, title.x, self->body.y - HEADER_GAP - legend_height / 2,
                  get_legend (self));
}

void
nb_page_paint_footer (const NbPage *self, cairo_t *cr, const char *text)
{
  nb_label_paint (cr, &self->theme, nb_rect_get_middle (self->body).x,
                  self->body.y + self->body.height + 0.4 * self->margin,
                  (NbLabel){ text, NOTE_COLOUR, self->note_size });
}
