#include "paint/figures/nb-figures.h"

#include "draw/nb-position-words.h"
#include "paint/table/nb-thumbnail.h"

/* In em. */
#define TRAIL_HEIGHT 2.2
#define TILE_WIDTH 7.5
#define TILE_HEIGHT 5.4

typedef struct
{
  NbFigure figure;
  GPtrArray *positions;
  gboolean is_trail;
} Positions;

static void
arrange (NbFigure *figure)
{
  const Positions *self = (const Positions *) figure;
  double em = figure->theme.em;
  guint columns = self->is_trail ? 1 : MAX (1, (guint) (figure->width / (TILE_WIDTH * em)));

  nb_figure_flow (figure, self->positions->len, columns,
                  (NbRect){ 0, 0, figure->width / columns,
                            (self->is_trail ? TRAIL_HEIGHT : TILE_HEIGHT) * em });
}

static char *
describe (const NbFigure *figure, guint spot)
{
  return nb_words_for_position (((const Positions *) figure)->positions->pdata[spot]);
}

/* Numbers alone, as a pupil would write them down: "1, 2, 3". */
static char *
abbreviate (const NbPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < position->n_terms; i++)
    if (nb_term_game (&position->terms[i])->spell == NULL)
      g_string_append_printf (text, "%s%" PRIu64, text->len > 0 ? ", " : "",
                              nb_term_get_size (&position->terms[i]));
  return g_string_free (text, FALSE);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Positions *self = (const Positions *) figure;
  const NbTheme *theme = &figure->theme;

  for (guint i = 0; i < self->positions->len; i++)
    {
      NbRect tile = nb_rect_grow (nb_figure_get_spot (figure, i), -0.12 * theme->em),
             picture = nb_rect_grow (tile, -0.1 * theme->em);
      g_autofree char *label =
          self->is_trail ? g_strdup_printf ("%u", i) : abbreviate (self->positions->pdata[i]);
      NbPoint at =
          self->is_trail
              ? (NbPoint){ tile.x + 1.2 * theme->em, nb_rect_get_middle (tile).y }
              : (NbPoint){ nb_rect_get_middle (tile).x, tile.y + tile.height - 0.8 * theme->em };

      picture.height -= self->is_trail || *label == '\0' ? 0 : 1.4 * theme->em;
      nb_path_rounded (cr, tile, 0.5 * theme->em);
      nb_fill (cr, theme->palette->table);
      nb_thumbnail_paint (cr, theme, self->positions->pdata[i], picture, 1.6 * theme->em);
      nb_label_paint (
          cr, theme, at.x, at.y,
          (NbLabel){ label, theme->palette->ink, .bold = TRUE, .max_width = tile.width });
    }
}

static void
clear (NbFigure *figure)
{
  g_ptr_array_unref (((Positions *) figure)->positions);
}

NbFigure *
nb_positions_figure_new (GPtrArray *positions, gboolean is_trail)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Positions *self =
      nb_figure_new (&klass, sizeof *self,
                     g_strdup_printf (NB_NGETTEXT ("%u position", "%u positions", positions->len),
                                      positions->len));

  self->positions = g_ptr_array_ref (positions);
  self->is_trail = is_trail;
  return &self->figure;
}
