#include "paint/print/nb-sheet-parts.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "paint/figures/nb-figures.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"

#define PICTURE_HEIGHT 96
#define COMPACT_PICTURE_HEIGHT 58
#define BOARD_PICTURE_HEIGHT 150
#define TALLEST_PICTURE 420
#define TALLEST_PICTURE_SHARE 0.7 /* Of a column. */
#define KEY_PICTURE_HEIGHT 104
#define KEY_PICTURE_SHARE 0.62
#define KEY_BOARD_SHARE 0.8
#define PICTURE_PADDING 6
#define PICTURE_WIDTH 230
#define CHIP_SIZE 26
#define LINE_PITCH 22
#define SHORTEST_LINE 150
#define MOST_LINES_BESIDE 6
#define COMPACT_CELL_WIDTH 28
#define MOST_TERMS_BESIDE_LINES 8
#define MOST_PIECES 1000
#define LONGEST_WORDS_BESIDE 700

static NbPrinter
move_to (NbPrinter printer, NbRect place)
{
  printer.place = place;
  return printer;
}

double
nb_print_label (NbPrinter printer, NbLabel label)
{
  double height;

  label.align = NB_ALIGN_LEFT;
  label.max_width = printer.place.width;
  label.wrap = TRUE;
  height = nb_label_measure (&printer.page->theme, label).height;
  if (printer.cr != NULL)
    nb_label_paint (printer.cr, &printer.page->theme, printer.place.x, printer.place.y + height / 2,
                    label);
  return height + (printer.is_compact ? 2 : 4);
}

static double
print_markup (NbPrinter printer, const char *markup)
{
  g_autoptr (PangoAttrList) emphasis = NULL;
  g_autofree char *text = NULL;

  return markup != NULL && pango_parse_markup (markup, -1, 0, &emphasis, &text, NULL, NULL)
             ? nb_print_label (printer, (NbLabel){ text, .emphasis = emphasis })
             : 0;
}

double
nb_print_lines (NbPrinter printer, guint count)
{
  NbRect place = printer.place;

  for (guint i = 1; printer.cr != NULL && i <= count; i++)
    {
      nb_path_line (printer.cr, place.x, place.y + i * LINE_PITCH, place.x + place.width,
                    place.y + i * LINE_PITCH);
      nb_stroke (printer.cr, 0x999999, 0.5);
    }
  return count * LINE_PITCH;
}

static double
get_tallest (const NbPage *page)
{
  return MIN (TALLEST_PICTURE, TALLEST_PICTURE_SHARE * page->body.height);
}

static NbFigure *
make_figure (const NbSheetItem *item, const NbSolution *solution, gboolean is_solved)
{
  g_autoptr (NbGameGraph) graph = NULL;
  guint8 known[NB_MOST_CELLS];

  for (guint cell = 0; cell < NB_MOST_CELLS; cell++)
    known[cell] = is_solved || cell < item->n_given;
  if (solution->analysis->outcome == NB_OUTCOME_UNKNOWN)
    return NULL;
  if (solution->grid != NULL)
    return nb_grid_figure_new (solution->grid, known, G_MAXUINT,
                               item->reveal & NB_REVEAL_NIMBERS
                                   && !solution->analysis->position->misere);
  if (solution->graph != NULL)
    {
      graph = nb_game_graph_copy_known (solution->graph, known);
      return nb_graph_figure_new (graph, G_MAXUINT);
    }
  if (is_solved)
    return NULL;
  if (solution->calls != NULL)
    return nb_calls_figure_new (solution->calls, solution->calls->len - 1);
  return item->plots_costs ? nb_costs_figure_new () : NULL;
}

static double
choose_figure_width (NbPrinter printer, const NbSweep *grid)
{
  if (grid == NULL || grid->range->n_axes != 2)
    return printer.place.width;
  return printer.is_compact ? MIN (grid->range->axes[0].length * COMPACT_CELL_WIDTH, PICTURE_WIDTH)
                            : PICTURE_WIDTH;
}

double
nb_print_figure (NbPrinter printer, const NbSheetItem *item, guint index, gboolean is_solved)
{
  const NbSolution *solution = nb_sheet_item_get_case (item, index)->solution;
  g_autoptr (NbFigure) figure = make_figure (item, solution, is_solved);
  double scale;

  if (figure == NULL)
    return 0;
  figure->is_on_paper = TRUE;
  figure->hidden = NB_MARK_PRESENT;
  nb_figure_arrange (figure, printer.page->theme, choose_figure_width (printer, solution->grid));
  scale = MIN (
      1, MIN (printer.place.width / figure->width, get_tallest (printer.page) / figure->height));
  if (printer.cr != NULL)
    {
      cairo_save (printer.cr);
      cairo_translate (printer.cr, printer.place.x, printer.place.y);
      cairo_scale (printer.cr, scale, scale);
      figure->klass->paint (figure, printer.cr);
      cairo_restore (printer.cr);
    }
  return scale * figure->height + printer.page->theme.em / 2;
}

/* NULL if it has too many pieces to be drawn. */
static NbTable *
lay_table (const NbPage *page, const NbSheetScene *scene)
{
  const NbBeat *beat = &scene->beat;
  NbTable *table;

  if (!nb_table_check_size (scene->analysis->position->start, MOST_PIECES, NULL))
    return NULL;
  table = nb_table_new (page->theme, beat->reveal);
  nb_table_set_analysis (table, scene->analysis);
  nb_table_tell (table, beat->told, beat->sentence);
  table->compared[0] = table->compared[1] = (NbMove){ NB_ALL_TERMS };
  if (beat->sentence != NULL || beat->shown == NB_MOVE_LIT)
    table->compared[0] = beat->sentence != NULL ? beat->sentence->move : beat->move;
  table->is_comparing = table->compared[0].term != NB_ALL_TERMS;
  return table;
}

/* Its squares or points need more room than chips do. */
static gboolean
has_board (const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    if (nb_term_game (term)->art->drawing != NULL || nb_term_find_axis (term, 1) != NULL)
      return TRUE;
  return FALSE;
}

/* The height of the frame around its picture. */
static double
measure_frame (NbPrinter printer, const NbSheetScene *scene)
{
  g_autoptr (NbTable) table = lay_table (printer.page, scene);
  double least = has_board (scene->analysis->position) ? BOARD_PICTURE_HEIGHT : PICTURE_HEIGHT;

  if (table == NULL)
    return 0;

  return CLAMP (1.3 * nb_table_get_least_height (table, printer.place.width - 2 * PICTURE_PADDING)
                    + 2 * PICTURE_PADDING,
                printer.is_compact ? COMPACT_PICTURE_HEIGHT * least / PICTURE_HEIGHT : least,
                get_tallest (printer.page));
}

/* It fills the place, which is its frame. */
static double
print_picture (NbPrinter printer, const NbSheetScene *scene)
{
  const NbPosition *position = scene->analysis->position;
  g_autofree char *words = nb_words_for_position (position);
  g_autoptr (NbTable) table = lay_table (printer.page, scene);
  NbRect frame = printer.place, below = nb_rect_shift (frame, 0, frame.height + 3);

  if (table == NULL)
    return nb_print_label (printer, (NbLabel){ words });
  if (printer.cr != NULL)
    {
      nb_path_rounded (printer.cr, frame, PICTURE_PADDING);
      nb_stroke (printer.cr, 0x999999, 0.5);
      nb_table_paint_within (table, printer.cr, nb_rect_grow (frame, -PICTURE_PADDING), CHIP_SIZE);
    }
  return below.y - frame.y
         + (position->misere ? nb_print_label (
                move_to (printer, below), (NbLabel){ nb_words_for_goal (position), .bold = TRUE })
                             : 0);
}

static NbSheetScene
get_question_scene (const NbSheetItem *item, guint index)
{
  return (NbSheetScene){ { .reveal = item->reveal },
                         nb_sheet_item_get_case (item, index)->solution->analysis };
}

static gboolean
fits_beside (const NbPage *page, const NbSheetScene *scene, double width)
{
  g_autoptr (NbTable) table = lay_table (page, scene);

  return scene->analysis->position->n_terms <= MOST_TERMS_BESIDE_LINES
         && (table == NULL || nb_table_get_least_width (table) <= width);
}

static double
get_width_beside_lines (const NbPage *page, const NbSolution *solution)
{
  return solution->grid != NULL ? PICTURE_WIDTH : MIN (PICTURE_WIDTH, page->body.width / 2);
}

gboolean
nb_page_fits_lines_beside (const NbPage *page, const NbSheetItem *item)
{
  const NbSolution *solution = nb_sheet_item_get_case (item, 0)->solution;
  NbSheetScene scene = get_question_scene (item, 0);
  double width = get_width_beside_lines (page, solution);

  return item->cases->len == 1 && !item->plots_costs && solution->graph == NULL
         && solution->calls == NULL
         && (solution->grid == NULL || solution->grid->range->n_axes == 2)
         && width + NB_SHEET_GAP + SHORTEST_LINE <= page->body.width
         && fits_beside (page, &scene, width);
}

static double
print_case (NbPrinter printer, const NbSheetItem *item, guint index)
{
  NbSheetScene scene = get_question_scene (item, index);
  double height = nb_print_figure (printer, item, index, FALSE);

  if (height == 0)
    height = print_picture (printer, &scene);
  return height
         + print_markup (move_to (printer, nb_rect_shift (printer.place, 0, height)),
                         nb_sheet_item_get_case (item, index)->question);
}

static void
print_lines_beside (NbPrinter printer, const NbSheetItem *item)
{
  double taken = item->request != NULL ? nb_print_label (printer, (NbLabel){ item->request }) : 0;

  nb_print_lines (move_to (printer, nb_rect_shift (printer.place, 0, taken)),
                  MIN ((guint) (MAX (printer.place.height - taken, 0) / LINE_PITCH),
                       item->request != NULL ? G_MAXUINT : MOST_LINES_BESIDE));
}

double
nb_print_cases (NbPrinter printer, const NbSheetItem *item, guint first, gboolean has_lines)
{
  NbRect place = printer.place;
  guint count = MIN (item->cases->len - first, NB_MOST_CASES_IN_A_ROW);
  double gap = printer.is_compact ? NB_SHEET_GAP / 4.0 : NB_SHEET_GAP, height = 0;
  double pitch =
      has_lines
          ? get_width_beside_lines (printer.page, nb_sheet_item_get_case (item, 0)->solution) + gap
          : (place.width + gap) / count;
  NbRect frame = { place.x, place.y, pitch - gap };

  for (guint i = 0; i < count; i++)
    {
      NbSheetScene scene = get_question_scene (item, first + i);
      double needed = measure_frame (move_to (printer, frame), &scene);

      frame.height = MAX (frame.height, needed);
    }
  for (guint i = 0; i < count; i++)
    {
      double taken =
          print_case (move_to (printer, nb_rect_shift (frame, i * pitch, 0)), item, first + i);

      height = MAX (height, taken);
    }
  if (has_lines)
    print_lines_beside (
        move_to (printer, (NbRect){ place.x + pitch, place.y, place.width - pitch, height }), item);
  return height;
}

/* A key's pictures are only read, so they can be smaller than those to work on. */
static double
measure_key_frame (NbPrinter printer, const NbSheetScene *scene)
{
  double height = measure_frame (printer, scene);

  return MIN (
      height,
      MAX (KEY_PICTURE_HEIGHT,
           (has_board (scene->analysis->position) ? KEY_BOARD_SHARE : KEY_PICTURE_SHARE) * height));
}

static double
print_words_of (NbPrinter printer, const NbSheetScene *scene)
{
  return nb_scene_has_short_words (scene) ? print_markup (printer, scene->beat.markup) : 0;
}

static double
print_words_below (NbPrinter printer, const NbSheetScene *scene)
{
  double height = print_picture (printer, scene);

  return height
         + print_words_of (move_to (printer, nb_rect_shift (printer.place, 0, height)), scene);
}

gboolean
nb_page_fits_scenes_abreast (const NbPage *page, const NbSheetScene *one, const NbSheetScene *other)
{
  double width = (page->body.width - NB_SHEET_GAP) / 2;

  return page->n_columns == 1 && fits_beside (page, one, width) && fits_beside (page, other, width);
}

double
nb_print_scenes (NbPrinter printer, const NbSheetScene *scene, const NbSheetScene *second)
{
  NbRect left = printer.place, right;
  double height, right_height;

  left.width = (left.width - NB_SHEET_GAP) / 2;
  if (second == NULL && !fits_beside (printer.page, scene, left.width))
    {
      printer.place.height = measure_key_frame (printer, scene);
      return print_words_below (printer, scene) + 3;
    }
  left.height = measure_key_frame (move_to (printer, left), scene);
  right = nb_rect_shift (left, left.width + NB_SHEET_GAP, 0);
  if (second == NULL)
    {
      height = print_picture (move_to (printer, left), scene);
      right_height = print_words_of (move_to (printer, right), scene);
      return MAX (height, right_height) + 3;
    }
  right_height = measure_key_frame (move_to (printer, right), second);
  left.height = right.height = MAX (left.height, right_height);
  height = print_words_below (move_to (printer, left), scene);
  right_height = print_words_below (move_to (printer, right), second);
  return MAX (height, right_height) + 3;
}

gboolean
nb_scene_has_short_words (const NbSheetScene *scene)
{
  return scene->analysis != NULL && scene->beat.markup != NULL
         && strlen (scene->beat.markup) <= LONGEST_WORDS_BESIDE;
}
