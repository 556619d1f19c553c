#include "solver/nb-live-analysis.h"

#include "core/nb-signals.h"
#include "solver/nb-judge.h"

struct _NbLiveAnalysis
{
  GObject parent_instance;
  NbWorker *worker;
  NbJob *job;
  NbAnalysis *analysis;
  NbLiveAnalysisState state;
  gboolean paused;
};

G_DEFINE_FINAL_TYPE (NbLiveAnalysis, nb_live_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
publish (NbLiveAnalysis *self, NbAnalysis *analysis, NbLiveAnalysisState state)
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
  return nb_judge (solver, position, effort);
}

static void
deliver (gpointer self, gpointer analysis, gboolean finished)
{
  publish (self, analysis, finished ? NB_LIVE_ANALYSIS_DONE : NB_LIVE_ANALYSIS_SOLVING);
}

static void
start (NbLiveAnalysis *self, NbAnalysis *known)
{
  static const NbJobKind kind = { work, deliver, (GDestroyNotify) nb_position_unref,
                                  (GDestroyNotify) nb_analysis_unref };

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (!self->paused)
    self->job = nb_worker_submit (self->worker, &kind, nb_position_ref (known->position), self);
  publish (self, known, NB_LIVE_ANALYSIS_SOLVING);
}

void
nb_live_analysis_set_position (NbLiveAnalysis *self, NbPosition *position)
{
  g_autoptr (NbAnalysis) blank = nb_analysis_new (position);

  start (self, blank);
}

void
nb_live_analysis_stop (NbLiveAnalysis *self)
{
  if (self->state != NB_LIVE_ANALYSIS_SOLVING)
    return;
  g_clear_pointer (&self->job, nb_job_dismiss);
  publish (self, self->analysis, NB_LIVE_ANALYSIS_STOPPED);
}

void
nb_live_analysis_resume (NbLiveAnalysis *self)
{
  if (self->analysis != NULL
      && (self->analysis->outcome == NB_OUTCOME_UNKNOWN || self->analysis->may_lack_wins))
    start (self, self->analysis);
}

void
nb_live_analysis_set_paused (NbLiveAnalysis *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  self->paused = paused;
  if (paused)
    g_clear_pointer (&self->job, nb_job_dismiss);
  else if (self->state == NB_LIVE_ANALYSIS_SOLVING)
    start (self, self->analysis);
}

NbAnalysis *
nb_live_analysis_get (NbLiveAnalysis *self)
{
  return self->analysis;
}

NbLiveAnalysisState
nb_live_analysis_get_state (NbLiveAnalysis *self)
{
  return self->state;
}

double
nb_live_analysis_get_progress (NbLiveAnalysis *self)
{
  return self->job != NULL ? nb_job_get_progress (self->job) : -1;
}

NbWorker *
nb_live_analysis_get_worker (NbLiveAnalysis *self)
{
  return self->worker;
}

static void
nb_live_analysis_finalize (GObject *object)
{
  NbLiveAnalysis *self = NB_LIVE_ANALYSIS (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_clear_pointer (&self->analysis, nb_analysis_unref);
  G_OBJECT_CLASS (nb_live_analysis_parent_class)->finalize (object);
}

static void
nb_live_analysis_class_init (NbLiveAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_live_analysis_finalize;
  changed_signal = nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_live_analysis_init (NbLiveAnalysis *self)
{
  self->state = NB_LIVE_ANALYSIS_STOPPED;
}

NbLiveAnalysis *
nb_live_analysis_new (NbWorker *worker)
{
  NbLiveAnalysis *self = g_object_new (NB_TYPE_LIVE_ANALYSIS, NULL);

  self->worker = worker;
  return self;
}
