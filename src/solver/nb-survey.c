#include "solver/nb-survey.h"

#include "solver/nb-judge.h"

typedef struct
{
  GPtrArray *positions;
  NbSurveyDone done;
} Question;

typedef struct
{
  NbSurveyDone done;
  NbOutcome outcomes[];
} Answer;

static gpointer
work (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const Question *question = input;
  Answer *answer = g_malloc0 (sizeof (Answer) + question->positions->len * sizeof (NbOutcome));
  gint64 deadline = nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS);

  answer->done = question->done;
  for (guint i = 0;
       i < question->positions->len && !g_cancellable_is_cancelled (effort->cancellable); i++)
    {
      g_autoptr (NbAnalysis) analysis =
          nb_judge_quickly (solver, question->positions->pdata[i], deadline, effort);

      answer->outcomes[i] = analysis->outcome;
    }
  return answer;
}

static void
deliver (gpointer owner, gpointer result, gboolean finished)
{
  const Answer *answer = result;

  answer->done (owner, answer->outcomes);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  g_ptr_array_unref (question->positions);
  g_free (question);
}

NbJob *
nb_survey_start (NbWorker *worker, GPtrArray *positions, NbSurveyDone done, gpointer owner)
{
  static const NbJobKind kind = { work, deliver, free_question, g_free };
  Question question = { positions, done };

  return nb_worker_submit (worker, &kind, g_memdup2 (&question, sizeof question), owner);
}
