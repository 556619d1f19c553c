#include "paint/figures/lab/nb-lab-figures.h"

#include "games/pyranim/nb-dyck.h"

#include <math.h>

/* In em. */
#define LETTER_SIZE 1.9

typedef struct
{
  NbFigure figure;
  guint64 word;
} Word;

static gboolean
is_up (const NbFigure *figure, guint spot)
{
  return ((const Word *) figure)->word >> spot & 1;
}

static void
arrange_word (NbFigure *figure)
{
  double size = round (LETTER_SIZE * figure->theme.em);

  nb_figure_flow (figure, nb_dyck_length (((Word *) figure)->word),
                  MAX (1, (guint) (figure->width / size)), (NbRect){ 0, 0, size, size });
}

static void
paint_word (const NbFigure *figure, cairo_t *cr)
{
  const NbPalette *palette = figure->theme.palette;

  for (guint spot = 0; spot < figure->spots->len; spot++)
    {
      NbRect place = nb_figure_get_spot (figure, spot);

      nb_path_rounded (cr, nb_rect_grow (place, -1.5), 5);
      nb_fill (cr,
               nb_colour_mix (palette->card, is_up (figure, spot) ? palette->accent : palette->ink,
                              is_up (figure, spot) ? 0.25 : 0.08));
      nb_label_paint (cr, &figure->theme, place.x + place.width / 2, place.y + place.height / 2,
                      (NbLabel){ is_up (figure, spot) ? "U" : "D", palette->ink, .bold = TRUE });
    }
}

static char *
describe_letter (const NbFigure *figure, guint spot)
{
  return g_strdup_printf (is_up (figure, spot) ? _ ("Step %u goes up, to height %d.")
                                               : _ ("Step %u goes down, to height %d."),
                          spot + 1, nb_dyck_height (((const Word *) figure)->word, spot + 1));
}

NbFigure *
nb_word_figure_new (guint64 word)
{
  static const NbFigureClass klass = { arrange_word, paint_word, describe_letter };
  Word *self = nb_figure_new (&klass, sizeof *self, nb_dyck_to_string (word));

  self->word = word;
  return &self->figure;
}
