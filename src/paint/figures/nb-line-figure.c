#include "paint/figures/nb-figures.h"

#include "core/nb-words.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"

#include <glib/gi18n.h>

#define MOST_POSITIONS 100
#define MOST_PIECES 500

/* In em. */
#define TILE_WIDTH 9
#define TILE_HEIGHT 6.5
#define LARGEST_UNIT 1.5
#define ARROW_ROOM 6
#define LABEL_HEIGHT 2.4

typedef struct
{
  NbFigure figure;
  GPtrArray *positions;
  NbOutcome outcomes[MOST_POSITIONS];
  NbMove moves[MOST_POSITIONS]; /* The move that leads to each position. */
  /* The part of a tile that the pieces cover. Every position is laid out like the first. */
  NbRect taken;
} Line;

static NbTable *
set_table (const Line *self, guint index)
{
  NbTable *table = nb_table_new (self->figure.theme, NB_REVEAL_NOTHING);

  table->is_bare = TRUE;
  nb_table_set_position (table, self->positions->pdata[index]);
  return table;
}

static NbRect
arrange_table (NbTable *table)
{
  double em = table->theme.em, width = MAX (TILE_WIDTH * em, nb_table_get_least_width (table));

  return nb_table_arrange (table, width,
                           MAX (TILE_HEIGHT * em, nb_table_get_least_height (table, width)),
                           LARGEST_UNIT * em);
}

static void
arrange (NbFigure *figure)
{
  Line *self = (Line *) figure;
  g_autoptr (NbTable) table = set_table (self, 0);
  NbRect tile;

  self->taken = arrange_table (table);
  tile = (NbRect){ 0, 0, self->taken.width + ARROW_ROOM * figure->theme.em,
                   self->taken.height + LABEL_HEIGHT * figure->theme.em };
  figure->width = MAX (figure->width, tile.width);
  nb_figure_flow (figure, self->positions->len, (guint) (figure->width / tile.width), tile);
}

static void
paint_arrow (const NbFigure *figure, cairo_t *cr, NbPoint middle, guint move)
{
  const Line *self = (const Line *) figure;
  double em = figure->theme.em, tip = middle.x + 2 * em;
  g_autofree char *words = nb_words_for_move (self->positions->pdata[move - 1], self->moves[move]);
  NbLabel label = { words, figure->theme.palette->ink, 0.8 * em,
                    .max_width = (ARROW_ROOM - 0.6) * em, .wrap = TRUE };

  nb_path_line (cr, middle.x - 2 * em, middle.y, tip - 0.4 * em, middle.y);
  nb_stroke (cr, figure->theme.palette->ink, 1.5);
  nb_path_line (cr, tip, middle.y, tip - 0.6 * em, middle.y - 0.28 * em);
  cairo_line_to (cr, tip - 0.6 * em, middle.y + 0.28 * em);
  nb_fill (cr, figure->theme.palette->ink);
  if (nb_figure_shows (figure, NB_MARK_CAPTIONS))
    nb_label_paint (cr, &figure->theme, middle.x,
                    middle.y - 0.4 * em - nb_label_measure (&figure->theme, label).height / 2,
                    label);
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Line *self = (const Line *) figure;
  double em = figure->theme.em;

  for (guint i = 0; i < self->positions->len; i++)
    {
      g_autoptr (NbTable) table = set_table (self, i);
      NbRect tile = nb_figure_get_spot (figure, i);
      double left = tile.x + ARROW_ROOM * em;

      if (i > 0)
        paint_arrow (figure, cr, (NbPoint){ (tile.x + left) / 2, tile.y + self->taken.height / 2 },
                     i);
      if (nb_figure_shows (figure, NB_MARK_OUTCOMES))
        nb_label_paint (cr, &figure->theme, left + self->taken.width / 2,
                        tile.y + self->taken.height + 0.8 * em,
                        (NbLabel){ self->outcomes[i] != NB_OUTCOME_UNKNOWN
                                       ? nb_outcome_to_string (self->outcomes[i])
                                       : "?",
                                   figure->theme.palette->ink, .bold = TRUE });
      arrange_table (table);
      cairo_save (cr);
      cairo_translate (cr, left - self->taken.x, tile.y - self->taken.y);
      nb_table_paint (table, cr);
      cairo_restore (cr);
    }
}

static void
clear (NbFigure *figure)
{
  g_ptr_array_unref (((Line *) figure)->positions);
}

NbFigure *
nb_line_figure_new (const NbStep *step, GError **error)
{
  static const NbFigureClass klass = { arrange, paint, .clear = clear };
  Line *self;

  while (step->last_visited != NULL && step->last_visited->ply > 0)
    step = step->last_visited;
  if (step->ply >= MOST_POSITIONS)
    {
      nb_fail (error, NB_ERROR_LIMIT, _ ("A line of play can be drawn up to 99 moves."));
      return NULL;
    }
  if (!nb_table_check_size (step->position->start, MOST_PIECES, error))
    return NULL;
  self = nb_figure_new (
      &klass, sizeof *self,
      g_strdup_printf (NB_NGETTEXT ("%u position", "%u positions", step->ply + 1), step->ply + 1));
  self->figure.offered = NB_MARK_CAPTIONS | NB_MARK_OUTCOMES;
  self->positions = nb_position_array_new ();
  for (guint ply = step->ply + 1; ply-- > 0; step = step->parent)
    {
      g_ptr_array_insert (self->positions, 0, nb_position_ref (step->position));
      self->outcomes[ply] = step->outcome;
      self->moves[ply] = step->move;
    }
  return &self->figure;
}
