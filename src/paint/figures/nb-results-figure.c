#include "paint/figures/nb-figures.h"

#include "session/learn/nb-results.h"

#include <glib/gi18n.h>

/* In em. */
#define NAME_WIDTH 9
#define HEADING_HEIGHT 8
#define HEADING_LENGTH 10.5
#define CELL 2.1
#define WIDEST_CELL 3.4
#define LEGEND_WIDTH 9.5

#define GREEN 0x1B8553

typedef struct
{
  NbFigure figure;
  GPtrArray *pupils;
  NbChapter *chapter;
  guint first, count;
} Results;

/* Each is a shape of its own, so that colour is not needed. */
static void
paint_sign (cairo_t *cr, const NbTheme *theme, NbPoint at, NbResult result)
{
  const NbPalette *palette = theme->palette;
  const struct
  {
    const char *text;
    NbColour ink, ground;
  } signs[] = {
    [NB_RESULT_NOT_TRIED] = { "", palette->dim, palette->dim },
    [NB_RESULT_STARTED] = { "…", palette->card, palette->accent },
    [NB_RESULT_STUCK] = { "!", NB_BLACK, NB_HIGHLIGHT },
    [NB_RESULT_HELPED] = { "✓", palette->ink, palette->ink },
    [NB_RESULT_ALONE] = { "✓", NB_WHITE, GREEN },
  };
  double radius = (result == NB_RESULT_NOT_TRIED ? 0.12 : 0.75) * theme->em;

  if (result == NB_RESULT_STUCK)
    nb_path_rounded (cr, nb_rect_around (at.x, at.y, 1.9 * radius, 1.9 * radius), radius / 4);
  else
    nb_path_circle (cr, at.x, at.y, radius);
  if (result == NB_RESULT_HELPED)
    nb_stroke_dashed (cr, signs[result].ground, 1.5);
  else
    nb_fill (cr, signs[result].ground);
  nb_label_paint (cr, theme, at.x, at.y,
                  (NbLabel){ signs[result].text, signs[result].ink, .bold = TRUE });
}

static NbExercise
get_exercise (const Results *self, guint spot)
{
  return nb_chapter_get_exercise (self->chapter, self->first + spot % self->count);
}

static void
arrange (NbFigure *figure)
{
  const Results *self = (const Results *) figure;
  double em = figure->theme.em, margins = (NAME_WIDTH + HEADING_LENGTH / 2) * em;
  double width = CLAMP ((figure->width - margins) / self->count, CELL * em, WIDEST_CELL * em);

  figure->least_width = margins + self->count * CELL * em;
  figure->height = (HEADING_HEIGHT + CELL * self->pupils->len) * em;
  for (guint row = 0; row < self->pupils->len; row++)
    for (guint column = 0; column < self->count; column++)
      nb_figure_add_spot (figure, (NbRect){ NAME_WIDTH * em + column * width,
                                            (HEADING_HEIGHT + row * CELL) * em, width, CELL * em });
}

static void
paint_heading (const Results *self, cairo_t *cr, guint column)
{
  const NbTheme *theme = &self->figure.theme;
  NbRect cell = nb_figure_get_spot (&self->figure, column);
  g_autofree char *title = nb_exercise_get_title (get_exercise (self, column));

  cairo_save (cr);
  cairo_translate (cr, nb_rect_get_middle (cell).x, cell.y - 0.5 * theme->em);
  cairo_rotate (cr, -G_PI / 4);
  nb_label_paint (cr, theme, 0, 0,
                  (NbLabel){ title, theme->palette->ink, 0.85 * theme->em, .align = NB_ALIGN_LEFT,
                             .max_width = (HEADING_LENGTH - 0.5) * theme->em });
  cairo_restore (cr);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Results *self = (const Results *) figure;
  const NbTheme *theme = &figure->theme;

  for (guint spot = 0; spot < figure->spots->len; spot++)
    {
      const NbPupil *pupil = self->pupils->pdata[spot / self->count];
      g_autofree char *id = nb_exercise_get_id (get_exercise (self, spot));
      NbRect cell = nb_figure_get_spot (figure, spot);

      if (spot < self->count)
        paint_heading (self, cr, spot);
      if (spot % self->count == 0)
        {
          nb_path_rounded (
              cr, (NbRect){ 0, cell.y + 1, cell.x + self->count * cell.width, cell.height - 2 },
              0.4 * theme->em);
          nb_fill (cr, theme->palette->card);
          nb_label_paint (cr, theme, 0.6 * theme->em, nb_rect_get_middle (cell).y,
                          (NbLabel){ pupil->name, theme->palette->ink, .align = NB_ALIGN_LEFT,
                                     .max_width = cell.x - theme->em });
        }
      paint_sign (cr, theme, nb_rect_get_middle (cell), nb_pupil_get_result (pupil, id));
    }
}

static char *
describe (const NbFigure *figure, guint spot)
{
  const Results *self = (const Results *) figure;
  const NbPupil *pupil = self->pupils->pdata[spot / self->count];
  g_autofree char *id = nb_exercise_get_id (get_exercise (self, spot));
  g_autofree char *title = nb_exercise_get_title (get_exercise (self, spot));
  const NbWork *found = g_hash_table_lookup (pupil->work, id);
  NbWork work = found != NULL ? *found : (NbWork){ 0 };

  /* Translators: a pupil, a step, and a result such as "Stuck". */
  return g_strdup_printf (_ ("%s, %s: %s. Attempts: %u, hints: %u, answers shown: %u."),
                          pupil->name, title, nb_result_describe (nb_pupil_get_result (pupil, id)),
                          work.attempts, work.hints, work.answers);
}

static void
clear (NbFigure *figure)
{
  g_ptr_array_unref (((Results *) figure)->pupils);
  nb_chapter_unref (((Results *) figure)->chapter);
}

NbFigure *
nb_results_figure_new (const GPtrArray *pupils, NbChapter *chapter, guint first, guint count)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Results *self = nb_figure_new (
      &klass, sizeof *self,
      g_strdup_printf (NB_NGETTEXT ("%u pupil", "%u pupils", pupils->len), pupils->len));

  self->pupils = g_ptr_array_ref ((GPtrArray *) pupils);
  self->chapter = nb_chapter_ref (chapter);
  self->first = first;
  self->count = count;
  return &self->figure;
}

static guint
count_legend_columns (const NbFigure *figure)
{
  return MAX (2, (guint) (figure->width / (LEGEND_WIDTH * figure->theme.em)));
}

static void
arrange_legend (NbFigure *figure)
{
  guint n_rows = NB_RESULT_ALONE / count_legend_columns (figure) + 1;

  figure->height = n_rows * CELL * figure->theme.em;
}

static void
paint_legend (const NbFigure *figure, cairo_t *cr)
{
  const NbTheme *theme = &figure->theme;

  for (guint i = 0; i <= NB_RESULT_ALONE; i++)
    {
      guint row = i / count_legend_columns (figure), column = i % count_legend_columns (figure);
      NbPoint at = { (1 + column * LEGEND_WIDTH) * theme->em, (row + 0.5) * CELL * theme->em };

      paint_sign (cr, theme, at, NB_RESULT_ALONE - i);
      nb_label_paint (cr, theme, at.x + 1.2 * theme->em, at.y,
                      (NbLabel){ nb_result_describe (NB_RESULT_ALONE - i), theme->palette->ink,
                                 .align = NB_ALIGN_LEFT });
    }
}

NbFigure *
nb_results_legend_new (void)
{
  static const NbFigureClass klass = { arrange_legend, paint_legend };

  return nb_figure_new (&klass, sizeof (NbFigure), g_strdup (""));
}
