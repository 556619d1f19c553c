#include "session/nb-workspace.h"

struct _NbWorkspace
{
  NbWorker *worker;
  NbAutosave *autosave;
  NbExploration *exploration;
  NbPlay *play;
  NbClassroom *classroom;
  NbMyGames *my_games;
  NbQuestions *questions;
};

NbWorkspace *
nb_workspace_new (const char *folder, guint64 budget)
{
  NbWorkspace *self = g_new0 (NbWorkspace, 1);

  self->worker = nb_worker_new (budget);
  self->autosave = nb_autosave_new (folder);
  self->exploration = nb_exploration_new (self->worker, self->autosave);
  nb_live_analysis_set_paused (nb_exploration_get_live_analysis (self->exploration), TRUE);
  return self;
}

void
nb_workspace_free (NbWorkspace *self)
{
  g_clear_object (&self->questions);
  g_clear_object (&self->classroom);
  g_clear_object (&self->play);
  g_clear_object (&self->my_games);
  g_object_unref (self->exploration);
  g_object_unref (self->autosave);
  nb_worker_free (self->worker);
  g_free (self);
}

NbWorker *
nb_workspace_get_worker (NbWorkspace *self)
{
  return self->worker;
}

NbAutosave *
nb_workspace_get_autosave (NbWorkspace *self)
{
  return self->autosave;
}

NbExploration *
nb_workspace_get_exploration (NbWorkspace *self)
{
  return self->exploration;
}

NbMyGames *
nb_workspace_get_my_games (NbWorkspace *self)
{
  if (self->my_games == NULL)
    self->my_games = nb_my_games_new (self->autosave);
  return self->my_games;
}

NbPlay *
nb_workspace_get_play (NbWorkspace *self)
{
  nb_workspace_get_my_games (self);
  if (self->play == NULL)
    self->play = nb_play_new (self->worker, self->autosave);
  return self->play;
}

NbClassroom *
nb_workspace_get_classroom (NbWorkspace *self)
{
  if (self->classroom == NULL)
    self->classroom = nb_classroom_new (self->autosave);
  return self->classroom;
}

NbQuestions *
nb_workspace_get_questions (NbWorkspace *self)
{
  if (self->questions == NULL)
    self->questions = nb_questions_new (self->autosave);
  return self->questions;
}

void
nb_workspace_set_budget (NbWorkspace *self, guint64 budget)
{
  nb_worker_set_budget (self->worker, budget);
  nb_live_analysis_resume (nb_exploration_get_live_analysis (self->exploration));
}
