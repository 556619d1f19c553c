#pragma once

/* A question about many positions: where one formula holds, does another? */

#include "core/nb-base.h"

/* It never changes, so any thread may hold it. */
typedef struct
{
  char *name;
  char *where;    /* Blank for every position. */
  char *claim;    /* Blank for none: the matches are only listed. */
  guint64 size;   /* The most tiers, or the last value of each letter. */
  char *template; /* A position with letters in it, or blank for all states of Pyranim. */
  guint64 first;  /* The first value of each letter. */
} NbQuestion;

/* These two take NULL for blank. The first is about Pyranim. */
NbQuestion *nb_question_new (const char *name, const char *where, const char *claim, guint tiers);
NbQuestion *nb_question_copy (NbQuestion fields);

NbQuestion *nb_question_ref (NbQuestion *self);
void nb_question_unref (NbQuestion *self);

/* Its template and its formulas, on one line. */
char *nb_question_spell (const NbQuestion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbQuestion, nb_question_unref)
