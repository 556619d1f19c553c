#pragma once

/* A pupil's own rule is a formula that is built from phrases: "It is P exactly when their total is
 * even, and also …". */

#include <glib.h>

/* A list of them ends with an empty one. */
typedef struct
{
  const char *words; /* Marked for translation. */
  const char *formula;
} NbPhrase;

/* One or more numbers, with ";" between them. */
extern const NbPhrase nb_subjects[];
/* Something that each such number {x} must do. The pupil gives {n}. */
extern const NbPhrase nb_tests[];
/* What is made of the clauses {1} and {2}. */
extern const NbPhrase nb_joints[];

/* These two return a formula. */
char *nb_phrases_make_clause (const NbPhrase *subject, const NbPhrase *test, guint number);
char *nb_phrases_join (const NbPhrase *joint, const char *first, const char *second);

/* The claim that a position is P exactly when @formula holds. */
char *nb_phrases_make_claim (const char *formula);

/* Such a claim as a translated sentence, or NULL if it is not made of phrases. */
char *nb_phrases_describe_claim (const char *claim);

gboolean nb_phrase_takes_number (const NbPhrase *test);
gboolean nb_phrase_takes_second_clause (const NbPhrase *joint);
