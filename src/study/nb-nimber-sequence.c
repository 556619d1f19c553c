#include "study/nb-nimber-sequence.h"

#include "study/nb-sweep.h"

#define WIDEST_FOLD 100
#define PLAIN_FOLD 20
#define MOST_FOLDED_VALUES 1200

/* A sequence goes on past the largest heap that can be played, so it sets the state itself. */
static gboolean
set_state (NbTerm *term, guint64 size, GError **error)
{
  term->state = size;
  return TRUE;
}

static gboolean
keep_nimber (NbProbe *heap, guint64 size, gpointer self)
{
  ((NbSequence *) self)->nimbers[size] = nb_probe_get_value (heap).nimber;
  return TRUE;
}

NbSequence *
nb_sequence_compute (
    NbSolver *solver, const NbRules *rules, guint last, NbEffort *effort, GError **error)
{
  static const NbParameter state = { .set = set_state };
  g_autoptr (NbPosition) largest = nb_position_new (&(NbTerm){ rules, last }, 1, FALSE, NULL);
  g_autoptr (NbRange) sizes = nb_range_new (largest, &(NbAxis){ 0, &state, 0, last + 1 }, 1);
  g_autofree NbSequence *self = g_malloc (sizeof (NbSequence) + (last + 1) * sizeof (guint32));
  NbValuer valuer = { solver, effort };
  NbProbe probe = nb_probe_of (largest, &valuer);

  *self = (NbSequence){ { rules }, .count = last + 1 };
  /* Starting with the largest size does all the solver's work in one call. */
  nb_probe_get_value (&probe);
  if (!nb_sweep_visit (sizes, &valuer, keep_nimber, self))
    {
      g_propagate_error (error, valuer.error);
      return NULL;
    }
  self->period = nb_period_find (rules, self->nimbers, self->count);
  return g_steal_pointer (&self);
}

/* The position of that size, or NULL if it is too large to play. */
static NbPosition *
make_position (const NbSequence *self, guint size)
{
  NbTerm term = self->kind;

  return nb_term_resize (&term, size, NULL) ? nb_position_new (&term, 1, FALSE, NULL) : NULL;
}

NbDataTable *
nb_sequence_tabulate (const NbSequence *self)
{
  NbDataTable *table = nb_data_table_new (2);

  nb_data_table_add (table, "%s", _ ("Size"));
  nb_data_table_add (table, "%s", _ ("Nimber"));
  for (guint size = 0; size < self->count; size++)
    {
      nb_data_table_add (table, "%u", size);
      nb_data_table_add (table, "%u", self->nimbers[size]);
    }
  return table;
}

NbDataTable *
nb_sequence_fold (const NbSequence *self)
{
  NbPeriod period = self->period;
  guint width = period.length > 0 && period.length <= WIDEST_FOLD ? period.length : PLAIN_FOLD;
  guint wanted = period.length > 0 ? period.start + 3 * period.length : MOST_FOLDED_VALUES / 3;
  guint shown = MIN (MIN (wanted, MOST_FOLDED_VALUES), WIDEST_FOLD * width);
  NbDataTable *table = nb_data_table_new (width + 1);
  guint32 largest = 1;

  for (guint size = 0; size < MIN (shown + width, self->count); size++)
    largest = MAX (largest, self->nimbers[size]);
  nb_data_table_add (table, "%s", _ ("Size"));
  for (guint column = 0; column < width; column++)
    nb_data_table_add (table, "+%u", column);
  for (guint first = 0; first < MIN (shown, self->count); first += width)
    {
      nb_data_table_add (table, "%u", first);
      for (guint size = first; size < first + width; size++)
        {
          NbCell *cell = size < self->count ? nb_data_table_add (table, "%u", self->nimbers[size])
                                            : nb_data_table_add (table, "%s", "");

          if (size >= self->count)
            continue;
          cell->shade = (double) self->nimbers[size] / largest;
          cell->position = make_position (self, size);
          cell->marked = size < period.start
                         && self->nimbers[size]
                                != self->nimbers[size
                                                 + (period.start - size + period.length - 1)
                                                       / period.length * period.length];
        }
    }
  return table;
}
