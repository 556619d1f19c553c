#pragma once

/* The questions that a person has saved in the Lab, in the order of saving. It emits "changed". */

#include "storage/nb-autosave.h"
#include "study/pyranim/nb-state-questions.h"

#define NB_TYPE_QUESTIONS (nb_questions_get_type ())
G_DECLARE_FINAL_TYPE (NbQuestions, nb_questions, NB, QUESTIONS, GObject)

extern const NbFileFormat nb_questions_file_format; /* Of a GPtrArray of NbQuestion. */

NbQuestions *nb_questions_new (NbAutosave *autosave);
const GPtrArray *nb_questions_get_all (NbQuestions *self);

/* NULL if none has that name. */
NbQuestion *nb_questions_find (NbQuestions *self, const char *name);

/* It takes the place of one with the same name. */
void nb_questions_save (NbQuestions *self, NbQuestion *question);
void nb_questions_remove (NbQuestions *self, NbQuestion *question);

/* Brings back the one that was last removed, unless its name has been taken since. */
void nb_questions_restore (NbQuestions *self);
