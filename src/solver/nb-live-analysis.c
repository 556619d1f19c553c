#include "solver/nb-live-analysis.h"

#include "core/nb-signals.h"
#include "solver/nb-judge.h"
#include "solver/reason/nb-explain.h"

struct _NbLiveAnalysis
{
  GObject parent_instance;
  NbWorker *worker;
  NbJob *job;
  NbAnalysis *analysis;
  NbLiveAnalysisState state;
  gboolean paused;
  gboolean goes_further;
  NbReasonKind preferred;
};

typedef struct
{
  NbPosition *position;
  gboolean goes_further;
  NbReasonKind preferred;
  NbSolver *solver;
  NbEffort *effort;
} Question;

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

static void
free_question (gpointer question)
{
  nb_position_unref (((Question *) question)->position);
  g_free (question);
}

static void
pass_on_progress (double fraction, gpointer data)
{
  nb_effort_continue (((Question *) data)->effort, fraction, NULL);
}

static void
explain_and_share (gpointer analysis, gpointer data)
{
  const Question *question = data;

  question->effort->on_partial (
      nb_explain (question->solver, analysis, question->preferred, question->effort),
      question->effort->data);
  nb_analysis_unref (analysis);
}

static gboolean
leaves_more (const NbAnalysis *judged)
{
  for (guint i = 0; i < judged->position->n_terms; i++)
    if (judged->terms[i].has_unvalued_moves && nb_term_cuts_off (&judged->position->terms[i]))
      return TRUE;
  return nb_analysis_lacks_length (judged) || judged->position->misere;
}

static gpointer
work (NbSolver *solver, gpointer data, NbEffort *effort)
{
  Question *question = data;
  g_autoptr (NbAnalysis) judged = NULL;
  g_autoptr (NbAnalysis) explained = NULL;
  g_autoptr (NbAnalysis) measured = NULL;

  question->solver = solver;
  question->effort = effort;
  judged =
      nb_judge (solver, question->position,
                &(NbEffort){ effort->cancellable, pass_on_progress, explain_and_share, question });
  if (judged == NULL)
    return NULL;
  explained = nb_explain (solver, judged, question->preferred, effort);
  if (!question->goes_further || judged->outcome == NB_OUTCOME_UNKNOWN || !leaves_more (judged))
    return g_steal_pointer (&explained);
  effort->on_partial (nb_analysis_ref (explained), effort->data);
  measured =
      nb_judge_length (solver, explained, nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS), effort);
  return (judged->position->misere ? nb_judge_genus : nb_judge_moves) (
      solver, measured, nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS), effort);
}

static void
deliver (gpointer self, gpointer analysis, gboolean finished)
{
  publish (self, analysis, finished ? NB_LIVE_ANALYSIS_DONE : NB_LIVE_ANALYSIS_SOLVING);
}

static void
start (NbLiveAnalysis *self, NbAnalysis *known)
{
  static const NbJobKind kind = { work, deliver, free_question,
                                  (GDestroyNotify) nb_analysis_unref };
  Question question = { known->position, self->goes_further, self->preferred };

  g_clear_pointer (&self->job, nb_job_dismiss);
  if (!self->paused)
    {
      nb_position_ref (question.position);
      self->job =
          nb_worker_submit (self->worker, &kind, g_memdup2 (&question, sizeof question), self);
    }
  publish (self, known, NB_LIVE_ANALYSIS_SOLVING);
}

void
nb_live_analysis_go_further (NbLiveAnalysis *self)
{
  if (self->goes_further)
    return;
  self->goes_further = TRUE;
  if (self->state != NB_LIVE_ANALYSIS_STOPPED)
    start (self, self->analysis);
}

void
nb_live_analysis_prefer (NbLiveAnalysis *self, NbReasonKind kind)
{
  self->preferred = kind;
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
      && (self->state == NB_LIVE_ANALYSIS_STOPPED || self->analysis->outcome == NB_OUTCOME_UNKNOWN
          || self->analysis->may_lack_wins))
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
