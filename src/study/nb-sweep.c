#include "study/nb-sweep.h"

#include "solver/nb-judge.h"
#include "solver/nb-misere.h"

/* Where only nimbers are looked up. The judge is slow enough for a report after each position. */
#define POSITIONS_PER_REPORT 16384
#define LONG_WORK G_TIME_SPAN_SECOND
#define FEW_VISITS 64

void
nb_valuer_clear (NbValuer *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->unsolved, g_free);
}

static gint64
get_deadline (const NbValuer *self)
{
  return self->deadline != 0 ? self->deadline : G_MAXINT64;
}

static NbValue
judge (NbValuer *self, NbPosition *position)
{
  g_autoptr (NbAnalysis) analysis = (self->outcome_suffices ? nb_judge_quickly : nb_judge_by) (
      self->solver, position, self->deadline, self->effort);

  return (NbValue){ analysis->outcome, analysis->nimber };
}

static gboolean
find_nimber (NbValuer *self, const NbTerm *term, guint64 *nimber)
{
  if (self->only_recalls)
    return nb_solver_recall_nimber (self->solver, term, nimber)
           || nb_fail (&self->error, NB_ERROR_UNSOLVED,
                       _ ("Not all of these positions fit in the memory budget."));
  return (!self->is_weary || nb_solver_estimate (self->solver, term) == 0)
         && nb_solver_find_nimber (self->solver, term, nimber, self->effort, &self->error);
}

/* Far quicker than the judge, which also values every move. In misère play it must be tame. */
static NbValue
add_nimbers (NbValuer *self, const NbPosition *position)
{
  guint64 sum = 0, largest = 0, nimber;

  for (guint i = 0; i < position->n_terms; i++)
    {
      if (!find_nimber (self, &position->terms[i], &nimber))
        return NB_UNKNOWN_VALUE;
      sum ^= nimber;
      largest = MAX (largest, nimber);
    }
  return (NbValue){ sum == (position->misere && largest <= 1) ? NB_OUTCOME_P : NB_OUTCOME_N,
                    position->misere ? NB_UNKNOWN : sum };
}

static NbValue
prove (const NbValuer *self, const NbPosition *position)
{
  return (NbValue){ nb_solver_uses_theorems (self->solver) ? nb_position_prove (position).outcome
                                                           : NB_OUTCOME_UNKNOWN,
                    NB_UNKNOWN };
}

static NbValue
search_misere (NbValuer *self, const NbPosition *position)
{
  NbValue value = prove (self, position);
  gboolean wins;

  if (value.outcome == NB_OUTCOME_UNKNOWN
      && nb_solver_search_misere (self->solver, position,
                                  &(guint64){ self->is_weary ? FEW_VISITS : G_MAXUINT64 }, &wins,
                                  self->effort, &self->error))
    value.outcome = wins ? NB_OUTCOME_N : NB_OUTCOME_P;
  return value;
}

/* After a failure of work that began at @start. */
static void
go_on (NbValuer *self, gint64 start)
{
  if (self->error == NULL || !g_error_matches (self->error, NB_ERROR, NB_ERROR_UNSOLVED))
    return;
  if (self->unsolved == NULL)
    self->unsolved = g_strdup (self->error->message);
  self->is_weary |= g_get_monotonic_time () - start > LONG_WORK;
  g_clear_error (&self->error);
}

static NbValue
find_value (NbValuer *self, const NbPosition *position)
{
  gint64 start = self->goes_on ? g_get_monotonic_time () : 0;
  NbValue value = position->misere && !nb_misere_is_tame (position) ? search_misere (self, position)
                                                                    : add_nimbers (self, position);

  if (value.outcome != NB_OUTCOME_UNKNOWN || !self->goes_on)
    return value;
  go_on (self, start);
  return prove (self, position);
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
    self->value = valuer->deadline != 0 ? judge (valuer, self->position)
                                        : find_value (valuer, self->position);
  return self->value;
}

NbGenus
nb_probe_get_genus (NbProbe *self)
{
  NbValuer *valuer = self->valuer;
  gint64 start = g_get_monotonic_time ();
  NbGenus genus;

  if (!valuer->is_weary && valuer->error == NULL
      && nb_solver_find_genus (valuer->solver, self->position, &genus, valuer->effort,
                               &valuer->error))
    return genus;
  go_on (valuer, start);
  return (NbGenus){ 0 };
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
  return (++valuer->n_seen % POSITIONS_PER_REPORT != 0 && valuer->deadline == 0
          && !position->misere)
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
