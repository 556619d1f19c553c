#include "paint/figures/nb-answer-picture.h"

#include "paint/figures/nb-figures.h"
#include "paint/table/nb-table-paint.h"

#define MOST_PIECES 1000
#define LARGEST_UNIT 36

/* In em. A grid is arranged with this much for each column and its headings, and then scaled. */
#define COLUMN_WIDTH 2.5
#define HEADINGS_WIDTH 3.5

static void
paint_cross (cairo_t *cr, const NbPalette *palette, NbRect cell)
{
  double radius = 0.19 * cell.width, arm = 0.42 * radius;
  double x = cell.x + cell.width - radius, y = cell.y + radius;

  nb_path_rounded (cr, nb_rect_grow (cell, -2), 0.15 * cell.width);
  nb_stroke (cr, palette->error, 2.5);
  nb_path_circle (cr, x, y, radius);
  nb_fill (cr, palette->error);
  nb_path_line (cr, x - arm, y - arm, x + arm, y + arm);
  nb_path_line (cr, x - arm, y + arm, x + arm, y - arm);
  nb_stroke (cr, palette->card, 0.25 * radius);
}

static void
paint_grid (const NbAnswer *answer, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbRange *range = answer->grid->range;
  g_autoptr (NbFigure) figure = NULL;
  guint8 known[NB_MOST_CELLS];
  double width = 0, scale;

  for (guint i = 0; i < range->length; i++)
    known[i] = answer->grid->values[i].outcome != NB_OUTCOME_UNKNOWN;
  figure = nb_grid_figure_new (answer->grid, known, G_MAXUINT, answer->has_nimbers);
  nb_figure_arrange (figure, *theme,
                     (range->axes[0].length * COLUMN_WIDTH + HEADINGS_WIDTH) * theme->em);
  for (guint i = 0; i < range->length; i++)
    width = MAX (width, nb_figure_get_spot (figure, i).x + nb_figure_get_spot (figure, i).width);
  scale = MIN (bounds.width / width, bounds.height / figure->height);

  cairo_save (cr);
  cairo_translate (cr, bounds.x + (bounds.width - scale * width) / 2,
                   bounds.y + (bounds.height - scale * figure->height) / 2);
  cairo_scale (cr, scale, scale);
  figure->klass->paint (figure, cr);
  for (guint i = 0; i < range->length; i++)
    if (answer->missed[i])
      paint_cross (cr, theme->palette, nb_figure_get_spot (figure, i));
  cairo_restore (cr);
}

static void
paint_table (const NbScene *scene, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  g_autoptr (NbTable) table = nb_table_new (*theme, NB_REVEAL_NOTHING);
  NbPoint middle = nb_rect_get_middle (bounds);

  if (!nb_table_check_size (scene->position->start, MOST_PIECES, NULL))
    {
      nb_label_paint (cr, theme, middle.x, middle.y, (NbLabel){ "…", theme->palette->dim });
      return;
    }

  nb_table_set_position (table, scene->position);
  table->is_comparing = TRUE;
  table->compared[0] = nb_scene_get_mark (scene, NB_SCENE_RIGHT_MOVE);
  table->compared[1] = nb_scene_get_mark (scene, NB_SCENE_WRONG_MOVE);
  nb_table_paint_within (table, cr, bounds, LARGEST_UNIT);
}

void
nb_answer_paint (const NbAnswer *answer, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbScene *scene = nb_answer_get_scene (answer, answer->main_scene);

  if (bounds.width < 1 || bounds.height < 1)
    return;
  if (scene->kind == NB_SCENE_GRID)
    paint_grid (answer, cr, theme, bounds);
  else if (scene->position != NULL)
    paint_table (scene, cr, theme, bounds);
}
