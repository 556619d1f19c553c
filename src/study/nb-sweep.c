#include "study/nb-sweep.h"

#include "solver/nb-judge.h"

/* Where only nimbers are looked up. The judge is slow enough for a report after each position. */
#define POSITIONS_PER_REPORT 16384

void
nb_valuer_clear (NbValuer *self)
{
  g_clear_error (&self->error);
}

static gint64
get_deadline (const NbValuer *self)
{
  return self->deadline != 0 ? self->deadline : G_MAXINT64;
}

static gboolean
needs_judge (const NbValuer *self, const NbPosition *position)
{
  return self->deadline != 0 || position->misere;
}

static NbValue
judge (NbValuer *self, NbPosition *position)
{
  g_autoptr (NbAnalysis) analysis = (self->outcome_suffices ? nb_judge_quickly : nb_judge_by) (
      self->solver, position, get_deadline (self), self->effort);

  if (self->deadline == 0 && analysis->outcome == NB_OUTCOME_UNKNOWN && analysis->unsolved != NULL)
    nb_fail (&self->error, NB_ERROR_UNSOLVED, "%s", analysis->unsolved);
  return (NbValue){ analysis->outcome, analysis->nimber };
}

/* Far quicker than the judge, which also values every move. */
static NbValue
add_nimbers (NbValuer *self, const NbPosition *position)
{
  guint64 sum = 0, nimber;

  for (guint i = 0; i < position->n_terms; i++)
    {
      if (!nb_solver_find_nimber (self->solver, &position->terms[i], &nimber, self->effort,
                                  &self->error))
        return NB_UNKNOWN_VALUE;
      sum ^= nimber;
    }
  return (NbValue){ sum == 0 ? NB_OUTCOME_P : NB_OUTCOME_N, sum };
}

NbProbe
nb_probe_of_analysis (const NbAnalysis *analysis)
{
  return (NbProbe){ analysis->position,
                    NULL,
                    { analysis->outcome, analysis->nimber },
                    nb_analysis_get_length (analysis) };
}

NbValue
nb_probe_get_value (NbProbe *self)
{
  NbValuer *valuer = self->valuer;

  if (self->value.outcome == NB_OUTCOME_UNKNOWN && valuer != NULL && valuer->error == NULL)
    self->value = needs_judge (valuer, self->position) ? judge (valuer, self->position)
                                                       : add_nimbers (valuer, self->position);
  return self->value;
}

guint64
nb_probe_get_length (NbProbe *self)
{
  if (self->length == NB_UNKNOWN)
    self->length = nb_position_longest_game (self->position);
  if (self->length == NB_UNKNOWN && self->valuer != NULL)
    {
      g_autoptr (NbAnalysis) blank = nb_analysis_new (self->position);
      g_autoptr (NbAnalysis) searched = nb_judge_length (
          self->valuer->solver, blank, get_deadline (self->valuer), self->valuer->effort);

      self->length = nb_analysis_get_length (searched);
    }
  return self->length;
}

typedef struct
{
  NbValuer *valuer;
  guint64 n_planned;
  NbProbeVisitor visit;
  gpointer data;
} Pass;

static gboolean
probe_position (NbPosition *position, guint64 index, gpointer data)
{
  const Pass *pass = data;
  NbValuer *valuer = pass->valuer;
  NbProbe probe = nb_probe_of (position, valuer);

  if (!pass->visit (&probe, index, pass->data) || valuer->error != NULL)
    return FALSE;
  return (++valuer->n_seen % POSITIONS_PER_REPORT != 0 && !needs_judge (valuer, position))
         || nb_effort_continue (valuer->effort, (double) valuer->n_seen / (double) pass->n_planned,
                                &valuer->error);
}

gboolean
nb_sweep_visit (const NbRange *range, NbValuer *valuer, NbProbeVisitor visit, gpointer data)
{
  Pass pass = { valuer, MAX (valuer->n_planned, valuer->n_seen + range->length), visit, data };

  return valuer->error == NULL && nb_range_visit (range, probe_position, &pass);
}

NbSweep *
nb_sweep_new (NbRange *range)
{
  NbSweep *self = g_atomic_rc_box_alloc (sizeof (NbSweep) + range->length * sizeof (NbValue));

  self->range = nb_range_ref (range);
  for (guint64 index = 0; index < range->length; index++)
    self->values[index] = NB_UNKNOWN_VALUE;
  return self;
}

NbSweep *
nb_sweep_ref (NbSweep *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  nb_range_unref (((NbSweep *) self)->range);
}

void
nb_sweep_unref (NbSweep *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
keep_value (NbProbe *probe, guint64 index, gpointer self)
{
  ((NbSweep *) self)->values[index] = nb_probe_get_value (probe);
  return TRUE;
}

NbSweep *
nb_sweep_run (NbRange *range, NbValuer *valuer)
{
  g_autoptr (NbSweep) self = nb_sweep_new (range);

  return nb_sweep_visit (range, valuer, keep_value, self) ? g_steal_pointer (&self) : NULL;
}

/* The input of a job, and then its result. */
typedef struct
{
  NbSweep *sweep;
  NbSweepDone done;
} Order;

static Order *
new_order (NbSweep *sweep, NbSweepDone done)
{
  return g_memdup2 (&(Order){ sweep, done }, sizeof (Order));
}

static void
free_order (gpointer order)
{
  nb_sweep_unref (((Order *) order)->sweep);
  g_free (order);
}

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Order *order = input;
  g_auto (NbValuer) valuer = { solver, effort, nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS),
                               .outcome_suffices = TRUE };

  return nb_sweep_visit (order->sweep->range, &valuer, keep_value, order->sweep)
             ? new_order (nb_sweep_ref (order->sweep), order->done)
             : NULL;
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  const Order *order = result;

  order->done (owner, order->sweep);
}

NbJob *
nb_sweep_start (NbWorker *worker, NbRange *range, NbSweepDone done, gpointer owner)
{
  static const NbJobKind kind = { work, deliver, free_order, free_order };
  Order *order = new_order (nb_sweep_new (range), done);

  nb_range_unref (range);
  return nb_worker_submit (worker, &kind, order, owner);
}
