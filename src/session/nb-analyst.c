#include "session/nb-analyst.h"

#include "session/nb-signals.h"
#include "solver/nb-analyse.h"

struct _NbAnalyst
{
  GObject parent_instance;
  NbWorker *worker;
  NbJob *job;
  NbAnalysis *analysis;
  NbAnalystState state;
  gboolean paused;
};

G_DEFINE_FINAL_TYPE (NbAnalyst, nb_analyst, G_TYPE_OBJECT)

static guint changed_signal;

static void
publish (NbAnalyst *self, NbAnalysis *analysis, NbAnalystState state)
{
  nb_analysis_ref (analysis);
  g_clear_pointer (&self->analysis, nb_analysis_unref);
  self->analysis = analysis;
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
work (NbSolver *solver, gpointer position, NbEffort *effort)
{
  return nb_analyse (solver, position, effort);
}

static void
deliver (gpointer self, gpointer analysis, gboolean finished)
{
  publish (self, analysis, finished ? NB_ANALYST_DONE : NB_ANALYST_SOLVING);
}

static void
start (NbAnalyst *self, NbAnalysis *known)
{
  static const NbJobKind kind = { work, deliver, (GDestroyNotify) nb_position_unref,
                                  (GDestroyNotify) nb_analysis_unref };

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (!self->paused)
    self->job = nb_worker_submit (self->worker, &kind, nb_position_ref (known->position), self);
  publish (self, known, NB_ANALYST_SOLVING);
}

void
nb_analyst_set_position (NbAnalyst *self, NbPosition *position)
{
  g_autoptr (NbAnalysis) blank = nb_analysis_new (position);

  start (self, blank);
}

void
nb_analyst_stop (NbAnalyst *self)
{
  if (self->state != NB_ANALYST_SOLVING)
    return;
  g_clear_pointer (&self->job, nb_job_dismiss);
  publish (self, self->analysis, NB_ANALYST_STOPPED);
}

void
nb_analyst_resume (NbAnalyst *self)
{
  if (self->analysis != NULL && self->analysis->outcome == NB_OUTCOME_UNKNOWN)
    start (self, self->analysis);
}

void
nb_analyst_set_paused (NbAnalyst *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  self->paused = paused;
  if (paused)
    g_clear_pointer (&self->job, nb_job_dismiss);
  else if (self->state == NB_ANALYST_SOLVING)
    start (self, self->analysis);
}

NbAnalysis *
nb_analyst_get_analysis (NbAnalyst *self)
{
  return self->analysis;
}

NbAnalystState
nb_analyst_get_state (NbAnalyst *self)
{
  return self->state;
}

double
nb_analyst_get_progress (NbAnalyst *self)
{
  return self->job != NULL ? nb_job_get_progress (self->job) : -1;
}

static void
nb_analyst_finalize (GObject *object)
{
  NbAnalyst *self = NB_ANALYST (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->analysis, nb_analysis_unref);
  G_OBJECT_CLASS (nb_analyst_parent_class)->finalize (object);
}

static void
nb_analyst_class_init (NbAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_analyst_finalize;
  changed_signal = nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_analyst_init (NbAnalyst *self)
{
  self->state = NB_ANALYST_STOPPED;
}

NbAnalyst *
nb_analyst_new (NbWorker *worker)
{
  NbAnalyst *self = g_object_new (NB_TYPE_ANALYST, NULL);

  self->worker = worker;
  return self;
}
