#include "app/invent/nb-invent-parts.h"

#include "app/board/nb-board.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-verdict.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"
#include "games/invented/nb-invented.h"
#include "paint/figures/nb-figures.h"

/* In pixels. */
#define SMALLEST_MAP 330
#define SMALLEST_TABLE 220
#define SMALLEST_TABLE_FOR_COUNTER 262

struct _NbInventionPreview
{
  AdwBin parent_instance;
  GtkStack *pages;
  GtkWidget *game, *blank, *again, *chart;
  GtkLabel *words, *caption, *problem;
  NbBoard *board;
  NbVerdict *verdict;
  NbFigureView *view;

  NbLiveAnalysis *live;
  NbPosition *start;
  NbSweep *map; /* NULL if there is nothing to vary. */
  NbJob *sweeping;
};

G_DEFINE_FINAL_TYPE (NbInventionPreview, nb_invention_preview, ADW_TYPE_BIN)

static const char *
explain_map (const NbSweep *map)
{
  for (guint64 i = 0; i < map->range->length; i++)
    if (map->values[i].outcome == NB_OUTCOME_UNKNOWN)
      return _ ("Marked: whoever moves from there loses. “?” is not known.");
  return map->range->n_axes == 1 ? _ ("Marked: whoever moves from a heap of that size loses.")
                                 : _ ("P: whoever moves loses. First number across, second up.");
}

static void
show_map (NbInventionPreview *self)
{
  nb_figure_view_set_figure (self->view, self->map != NULL ? nb_map_figure_new (self->map) : NULL);
  gtk_widget_set_visible (self->chart, self->map != NULL);
  nb_label_show (self->caption, self->map != NULL ? explain_map (self->map) : NULL);
}

static void
on_swept (gpointer owner, NbSweep *sweep)
{
  NbInventionPreview *self = owner;

  nb_sweep_unref (self->map);
  self->map = nb_sweep_ref (sweep);
  show_map (self);
}

static void
chart (NbInventionPreview *self, NbPosition *position)
{
  g_autoptr (NbSweep) old = g_steal_pointer (&self->map);
  NbRange *range = nb_invention_chart (position);

  if (range != NULL)
    {
      self->map = nb_sweep_new (range);
      if (old != NULL && nb_range_equal (range, old->range))
        memcpy (self->map->values, old->values, range->length * sizeof (NbValue));
      self->sweeping =
          nb_sweep_start (nb_live_analysis_get_worker (self->live), range, on_swept, self);
    }
  show_map (self);
}

static void
stop (NbInventionPreview *self)
{
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  if (self->live != NULL)
    nb_live_analysis_set_paused (self->live, TRUE);
}

/* The map goes first, since it has a deadline and the verdict has none. A heap that has been split
 * is on no map, so then that of the start is shown. */
static void
go_to (NbInventionPreview *self, NbPosition *position)
{
  stop (self);
  chart (self, position->n_terms == self->start->n_terms ? position : self->start);
  nb_live_analysis_set_position (self->live, position);
  nb_live_analysis_set_paused (self->live, FALSE);
  gtk_widget_set_sensitive (self->again, !nb_position_equal (position, self->start));
}

static void
restart (NbInventionPreview *self)
{
  go_to (self, self->start);
  gtk_widget_child_focus (GTK_WIDGET (self->board), GTK_DIR_TAB_FORWARD);
}

static void
on_move (NbInventionPreview *self, const NbMove *move)
{
  g_autoptr (NbPosition) after =
      nb_position_play (nb_live_analysis_get (self->live)->position, *move, NULL);

  if (after != NULL)
    go_to (self, after);
}

static void
on_choose (NbInventionPreview *self, int cell)
{
  g_autoptr (NbPosition) chosen = nb_range_get_position (self->map->range, cell);

  if (chosen != NULL)
    go_to (self, chosen);
}

static void
show_analysis (NbInventionPreview *self)
{
  if (nb_live_analysis_get (self->live) != NULL)
    nb_board_set_analysis (self->board, nb_live_analysis_get (self->live));
}

static void
nb_invention_preview_unrealize (GtkWidget *widget)
{
  stop (NB_INVENTION_PREVIEW (widget));
  GTK_WIDGET_CLASS (nb_invention_preview_parent_class)->unrealize (widget);
}

static void
nb_invention_preview_finalize (GObject *object)
{
  NbInventionPreview *self = NB_INVENTION_PREVIEW (object);

  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  g_clear_pointer (&self->start, nb_position_unref);
  g_clear_pointer (&self->map, nb_sweep_unref);
  g_clear_object (&self->live);
  G_OBJECT_CLASS (nb_invention_preview_parent_class)->finalize (object);
}

static void
nb_invention_preview_class_init (NbInventionPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_invention_preview_finalize;
  widget_class->unrealize = nb_invention_preview_unrealize;
  g_type_ensure (NB_TYPE_BOARD);
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_VERDICT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("invent/invention-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, pages);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, game);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, blank);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, again);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, chart);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, words);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, caption);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, problem);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, board);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, verdict);
  gtk_widget_class_bind_template_child (widget_class, NbInventionPreview, view);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
}

static void
nb_invention_preview_init (NbInventionPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_board_set_compact (self->board, TRUE);
  nb_verdict_set_compact (self->verdict, TRUE);
  nb_signal_listen (self->board, "move", on_move, self);
}

void
nb_invention_preview_set_worker (NbInventionPreview *self, NbWorker *worker)
{
  self->live = nb_live_analysis_new (worker);
  nb_signal_listen (self->live, "changed", show_analysis, self);
  nb_verdict_set_live_analysis (self->verdict, self->live);
}

void
nb_invention_preview_show (NbInventionPreview *self, NbPosition *start)
{
  g_autofree char *rule = nb_words_for_rules (start);
  g_autofree char *words = g_strjoin (
      " ", rule, start->misere ? _ ("The last move loses.") : _ ("The last move wins."), NULL);

  nb_position_set (&self->start, start);
  gtk_label_set_text (self->words, words);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1,
                               nb_term_game (&start->terms[0]) == &nb_game_invented_board
                                   ? SMALLEST_TABLE_FOR_COUNTER
                                   : SMALLEST_TABLE);
  go_to (self, start);
  gtk_stack_set_visible_child (self->pages, self->game);
}

void
nb_invention_preview_show_problem (NbInventionPreview *self, const char *message)
{
  stop (self);
  gtk_label_set_text (self->problem, message);
  gtk_stack_set_visible_child (self->pages, self->blank);
}

void
nb_invention_preview_fit (NbInventionPreview *self, int height)
{
  int side = MAX (SMALLEST_MAP, height * 46 / 100);

  g_object_set (self->chart, "maximum-size", side, "tightening-threshold", side, NULL);
}
