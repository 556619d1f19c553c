#include "paint/figures/nb-figures.h"

#include "draw/nb-position-words.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"

/* In em. */
#define HEIGHT 36
#define LARGEST_UNIT 3.4

typedef struct
{
  NbFigure figure;
  NbPosition *position;
  NbAnalysis *analysis;
  NbTable *table;
} Board;

static NbReveal
choose_reveal (NbMarks marks)
{
  return (marks & NB_MARK_NIMBERS ? NB_REVEAL_NIMBERS : 0)
         | (marks & NB_MARK_WINS ? NB_REVEAL_WINS : 0)
         | (marks & NB_MARK_VALUES ? NB_REVEAL_VALUES : 0)
         | (marks & NB_MARK_GROUPS ? NB_REVEAL_GROUPS : 0)
         | (marks & NB_MARK_STRATEGY ? NB_REVEAL_STRATEGY : 0)
         | (marks & NB_MARK_PATHS ? NB_REVEAL_PATH : 0);
}

static void
arrange (NbFigure *figure)
{
  Board *self = (Board *) figure;
  NbMarks marks = figure->offered & ~figure->hidden;
  NbTable *table = nb_table_new (figure->theme, choose_reveal (marks));

  g_clear_pointer (&self->table, nb_table_free);
  self->table = table;
  table->is_bare = marks == 0;
  table->is_wordless = (marks & NB_MARK_CAPTIONS) == 0;
  if (self->analysis != NULL)
    nb_table_set_analysis (table, self->analysis);
  else
    nb_table_set_position (table, self->position);
  figure->width = MAX (figure->width, nb_table_get_least_width (table));
  figure->height =
      MAX (HEIGHT * figure->theme.em, nb_table_get_least_height (table, figure->width));
  nb_table_arrange (table, figure->width, figure->height, LARGEST_UNIT * figure->theme.em);

  /* A nimber moves up into the room of the missing caption. */
  for (guint i = 0; i < table->sites->len && table->is_wordless && !table->lines_up; i++)
    nb_table_get_site (table, i)->nimber_y =
        nb_table_get_site (table, i)->words.y + table->text_size;
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  nb_table_paint (((const Board *) figure)->table, cr);
}

static void
clear (NbFigure *figure)
{
  Board *self = (Board *) figure;

  g_clear_pointer (&self->table, nb_table_free);
  g_clear_pointer (&self->analysis, nb_analysis_unref);
  nb_position_unref (self->position);
}

NbFigure *
nb_board_figure_new (NbPosition *position, NbAnalysis *analysis)
{
  static const NbFigureClass klass = { arrange, paint, .clear = clear };
  Board *self = nb_figure_new (&klass, sizeof *self, nb_words_for_position (position));

  self->position = nb_position_ref (position);
  if (analysis == NULL)
    return &self->figure;
  self->analysis = nb_analysis_ref (analysis);
  self->figure.offered = NB_MARK_CAPTIONS | NB_MARK_NIMBERS | NB_MARK_WINS | NB_MARK_VALUES;
  for (guint i = 0; i < position->n_terms; i++)
    {
      const NbArt *art = nb_term_game (&position->terms[i])->art;

      self->figure.offered |= (art->strategy_legend != NULL ? NB_MARK_STRATEGY : 0)
                              | (art->locate_path != NULL ? NB_MARK_PATHS : 0)
                              | (nb_term_is_nim_heap (&position->terms[i]) ? NB_MARK_GROUPS : 0);
    }
  return &self->figure;
}
