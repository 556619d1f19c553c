#include "paint/table/nb-caption-paint.h"

#include "core/nb-words.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-site-text.h"

/* Text that has outgrown its room shrinks a little before it is cut. */
static NbLabel
fit (const NbTheme *theme, NbLabel label, double width)
{
  double natural = nb_label_measure (theme, label).width;

  if (natural > width)
    {
      label.size = MAX (0.7 * label.size, (int) (label.size * width / natural));
      label.max_width = MAX (width, 1);
    }
  return label;
}

static double
get_letter_width (const NbSite *self, const char *letter)
{
  return (0.75 + 0.55 * strlen (letter)) * self->table->text_size;
}

static void
paint_letter (const NbSite *self, cairo_t *cr, NbPoint at, const char *letter)
{
  const NbTable *table = self->table;
  const NbPalette *palette = table->theme.palette;
  gboolean selected = table->selected == self->index && table->sites->len > 1;

  if (selected)
    {
      nb_path_rounded (
          cr, nb_rect_around (at.x, at.y, get_letter_width (self, letter), 1.3 * table->text_size),
          0.35 * table->text_size);
      nb_fill (cr, palette->accent);
    }
  nb_label_paint (
      cr, &table->theme, at.x, at.y,
      (NbLabel){ letter, selected ? palette->card : palette->ink, table->text_size, TRUE });
}

static void
paint_nimber (const NbSite *self, cairo_t *cr, double x, double width)
{
  const NbTable *table = self->table;
  const NbPalette *palette = table->theme.palette;
  g_autofree char *text = nb_nimber_to_string (nb_site_get_nimber (self));
  gboolean known = nb_site_get_nimber (self) != NB_UNKNOWN;
  double size = MIN (table->text_size, width / (0.6 * g_utf8_strlen (text, -1) + 0.8));
  NbLabel label = { size >= 7 ? text : "∗…", known ? palette->card : palette->dim,
                    size >= 7 ? size : 0.9 * table->text_size, TRUE };
  double pill = MIN (width, nb_label_measure (&table->theme, label).width + 1.4 * label.size);

  nb_path_rounded (cr, nb_rect_around (x, self->nimber_y, pill, 1.6 * table->text_size),
                   table->text_size);
  nb_fill (cr, known ? palette->ink : palette->ground);
  nb_label_paint (cr, &table->theme, x, self->nimber_y, label);
}

static void
paint_beside (const NbSite *self, cairo_t *cr, const char *letter, NbLabel caption)
{
  const NbTable *table = self->table;
  double text = table->text_size;
  NbPoint at = { self->words.x + self->words.width - NB_ROW_CAPTION_WIDTH * text / 2,
                 self->nimber_y };

  if (!nb_table_shows_letters (table))
    return;
  if (self->words.height >= 2.7 * text)
    {
      caption.size *= 0.88;
      nb_label_paint (cr, &table->theme, at.x, at.y + 0.65 * text,
                      fit (&table->theme, caption, (NB_ROW_CAPTION_WIDTH - 0.3) * text));
      at.y -= 0.58 * text;
    }
  paint_letter (self, cr, at, letter);
}

static void
paint_below (const NbSite *self, cairo_t *cr, const char *letter, NbLabel caption)
{
  const NbTable *table = self->table;
  const NbTheme *theme = &table->theme;
  double line = NB_LINE_HEIGHT * table->text_size;
  NbPoint at = { nb_rect_get_middle (self->words).x, self->words.y + line / 2 };
  double beside = nb_table_shows_letters (table) && !self->has_tall_caption
                      ? get_letter_width (self, letter) + 0.25 * table->text_size
                      : 0;
  double side = theme->right_to_left ? -1 : 1;
  g_autofree char *rule = nb_site_name_rules (self);

  caption = fit (theme, caption, self->words.width - beside);
  if (nb_table_shows_letters (table))
    paint_letter (self, cr,
                  (NbPoint){ beside > 0 ? at.x
                                              - side
                                                    * (nb_label_measure (theme, caption).width
                                                       + beside - get_letter_width (self, letter))
                                                    / 2
                                        : at.x,
                             at.y },
                  letter);
  at.y += self->has_tall_caption ? line : 0;
  nb_label_paint (cr, theme, at.x + side * beside / 2, at.y, caption);
  if (rule != NULL)
    nb_label_paint (
        cr, theme, at.x, at.y + 0.95 * line,
        fit (theme, (NbLabel){ rule, caption.colour, 0.85 * table->text_size }, self->words.width));
}

/* As the pieces show it, which may be turned for a draft. Those of a pile are only outlined. */
static char *
describe (const NbSite *self)
{
  NbRemains shown = self->remains;

  if (self->table->draft.term == shown.first && shown.n_terms == 1
      && !nb_site_get_art (self)->shape->is_piled)
    shown.terms = &self->table->drafted;
  return nb_site_get_art (self)->describe (&shown);
}

void
nb_site_paint_caption (const NbSite *self, cairo_t *cr)
{
  g_autofree char *letter = nb_words_for_letter (self->index);
  g_autofree char *text = describe (self);
  NbLabel caption = { text, self->table->theme.palette->dim, self->table->text_size };
  gboolean is_beside = self->table->lines_up;
  double width = is_beside ? NB_ROW_NIMBER_WIDTH * self->table->text_size : self->words.width;

  if (!self->table->is_wordless)
    (is_beside ? paint_beside : paint_below) (self, cr, letter, caption);
  if (self->table->reveal & NB_REVEAL_NIMBERS)
    paint_nimber (self, cr, self->words.x + width / 2, width);
}
