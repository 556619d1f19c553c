#pragma once

#include "app/stage/nb-stage.h"
#include "session/learn/nb-set-draft.h"
#include "solver/nb-worker.h"

/* Where a teacher writes a set. Changes are kept by themselves. */
#define NB_TYPE_SET_EDITOR (nb_set_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbSetEditor, nb_set_editor, NB, SET_EDITOR, NbStage)

/* Takes over @draft. */
void nb_set_editor_open (NbSetEditor *self, NbSetDraft *draft, NbWorker *worker);

/* Keeps the set now, and returns the selected step of it. */
NbExercise nb_set_editor_finish (NbSetEditor *self);
