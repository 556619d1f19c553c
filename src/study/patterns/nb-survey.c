#include "study/patterns/nb-survey.h"

NbSurveyOrder *
nb_survey_order_new (NbChart *chart, NbSurveyOrder wanted)
{
  wanted.chart = nb_chart_ref (chart);
  return g_memdup2 (&wanted, sizeof wanted);
}

void
nb_survey_order_free (NbSurveyOrder *self)
{
  nb_chart_unref (self->chart);
  g_free (self);
}

static void
tell (NbEffort *effort, NbSuggestion *suggestion)
{
  effort->on_partial (g_memdup2 (&(NbSurvey){ suggestion }, sizeof (NbSurvey)), effort->data);
}

static void
tell_of_cells (NbEffort *effort)
{
  tell (effort, NULL);
}

gpointer
nb_survey_run (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const NbSurveyOrder *order = input;
  g_auto (NbValuer) valuer = { solver, effort, .goes_on = TRUE };
  NbSurvey survey = { 0 };

  if (order->suggests)
    tell (effort, nb_inquiry_suggest (order->chart->inquiry, solver, effort));
  if (!nb_chart_fill (order->chart, &valuer, tell_of_cells))
    survey.fault = valuer.error->domain == NB_ERROR ? g_strdup (valuer.error->message) : NULL;
  else if (order->tries)
    {
      tell_of_cells (effort);
      survey.trial = nb_inquiry_try (order->chart->inquiry, solver, effort, survey.smallest);
    }
  survey.unsolved = g_steal_pointer (&valuer.unsolved);
  return g_memdup2 (&survey, sizeof survey);
}

void
nb_survey_free (NbSurvey *self)
{
  g_clear_pointer (&self->suggestion, nb_suggestion_free);
  g_clear_pointer (&self->trial, nb_claim_result_free);
  g_free (self->fault);
  g_free (self->unsolved);
  g_free (self);
}
