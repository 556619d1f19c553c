#include "paint/figures/nb-review-figure.h"

/* In em. */
#define PITCH 2.0
#define LANE_HEIGHT 1.9
#define LINE_HEIGHT 5.6
#define NAMES_WIDTH 4.8

typedef struct
{
  int winning; /* A side, or -1 while unknown. */
  gboolean mistake;
} Ply;

typedef struct
{
  NbFigure figure;
  GArray *plies;
  const char *names[2];
} Review;

static void
arrange (NbFigure *figure)
{
  const Review *self = (const Review *) figure;
  double em = figure->theme.em;
  guint columns = MAX (1, (int) ((figure->width / em - NAMES_WIDTH) / PITCH));

  for (guint ply = 0; ply < self->plies->len; ply++)
    {
      guint line = ply / columns;

      nb_figure_add_spot (figure, (NbRect){ (NAMES_WIDTH + ply % columns * PITCH) * em,
                                            line * LINE_HEIGHT * em, PITCH * em,
                                            (LINE_HEIGHT - 0.4) * em });
      figure->height = (line + 1) * LINE_HEIGHT * em;
    }
}

static double
get_lane (const NbFigure *figure, guint ply, int side)
{
  return nb_figure_get_spot (figure, ply).y
         + (side < 0 ? 1 : side + 0.5) * LANE_HEIGHT * figure->theme.em;
}

static void
paint_lanes (const Review *self, cairo_t *cr, guint ply)
{
  const NbFigure *figure = &self->figure;
  const NbTheme *theme = &figure->theme;

  for (int side = 0; side < 2; side++)
    {
      double y = get_lane (figure, ply, side);

      nb_label_paint (cr, theme, 0, y,
                      (NbLabel){ self->names[side], theme->palette->ink, 0.9 * theme->em,
                                 .align = NB_ALIGN_LEFT, .max_width = NAMES_WIDTH * theme->em });
      nb_path_line (cr, NAMES_WIDTH * theme->em, y, figure->width, y);
      nb_stroke (cr, theme->palette->border, 1);
    }
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Review *self = (const Review *) figure;
  const NbTheme *theme = &figure->theme;
  const NbPalette *palette = theme->palette;
  const Ply *plies = (const Ply *) self->plies->data;

  nb_path_rounded (cr, nb_figure_get_spot (figure, figure->home), 0.5 * theme->em);
  nb_fill (cr, nb_colour_mix (palette->card, palette->accent, 0.18));
  for (guint ply = 0; ply < self->plies->len; ply++)
    {
      NbRect spot = nb_figure_get_spot (figure, ply);

      if (ply == 0 || nb_figure_get_spot (figure, ply - 1).y != spot.y)
        {
          paint_lanes (self, cr, ply);
          continue;
        }
      nb_path_line (cr, spot.x - spot.width / 2, get_lane (figure, ply, plies[ply - 1].winning),
                    spot.x + spot.width / 2, get_lane (figure, ply, plies[ply].winning));
      nb_stroke (cr, plies[ply].mistake ? palette->error : palette->accent, 2.5);
    }

  for (guint ply = 0; ply < self->plies->len; ply++)
    {
      NbRect spot = nb_figure_get_spot (figure, ply);
      double x = spot.x + spot.width / 2, y = get_lane (figure, ply, plies[ply].winning);
      g_autofree char *number = g_strdup_printf ("%u", ply);
      gboolean marked = plies[ply].mistake || plies[ply].winning < 0;

      nb_path_circle (cr, x, y, (marked ? 0.65 : 0.4) * theme->em);
      nb_fill (cr, plies[ply].mistake ? palette->error : (marked ? palette->dim : palette->accent));
      if (marked)
        nb_label_paint (cr, theme, x, y,
                        (NbLabel){ plies[ply].mistake ? "!" : "?", palette->card, .bold = TRUE });
      nb_number_paint (cr, theme, x, spot.y + spot.height - 0.75 * theme->em, spot.width,
                       (NbLabel){ number, palette->dim, 0.8 * theme->em });
    }
}

static char *
describe (const NbFigure *figure, guint ply)
{
  const Review *self = (const Review *) figure;
  int winning = g_array_index (self->plies, Ply, ply).winning;

  return winning < 0 ? g_strdup (_ ("Not solved"))
                     : g_strdup_printf (_ ("Winning after move %u: %s"), ply, self->names[winning]);
}

static void
clear (NbFigure *figure)
{
  g_array_unref (((Review *) figure)->plies);
}

NbFigure *
nb_review_figure_new (const NbStep *start, guint current, const char *const names[2])
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Review *self = nb_figure_new (
      &klass, sizeof *self,
      g_strdup (_ (
          "The line shows who could force a win after each move. A “!” marks a move that gave the win away.")));

  self->plies = g_array_new (FALSE, FALSE, sizeof (Ply));
  for (const NbStep *step = start; step != NULL; step = step->first_child)
    {
      Ply ply = { step->outcome == NB_OUTCOME_UNKNOWN
                      ? -1
                      : (int) (step->ply + (step->outcome == NB_OUTCOME_P)) % 2,
                  nb_step_gave_away_win (step) };

      g_array_append_val (self->plies, ply);
    }
  memcpy (self->names, names, sizeof self->names);
  self->figure.home = (int) current;
  return &self->figure;
}
