#pragma once

/* A question about all Pyranim states of a size: where one formula holds, does another? */

#include "study/nb-condition.h"

#define NB_MOST_SEARCHED_TIERS 20

/* It never changes, so any thread may hold it. */
typedef struct
{
  char *name;
  char *where; /* Blank for every state. */
  char *claim; /* Blank for none: the matches are only listed. */
  guint tiers;
} NbQuestion;

/* NULL is taken for blank. */
NbQuestion *nb_question_new (const char *name, const char *where, const char *claim, guint tiers);
NbQuestion *nb_question_ref (NbQuestion *self);
void nb_question_unref (NbQuestion *self);

/* Reads one of the two formulas. Blank text is no error, and gives NULL. */
gboolean nb_question_parse_formula (const char *text, NbCondition **formula, GError **error);

/* Questions to start from, the open ones among them. The array owns them. */
GPtrArray *nb_question_list_examples (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbQuestion, nb_question_unref)
