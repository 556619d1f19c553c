#pragma once

/* A rule that a pupil has built from the phrases of a book: one to three clauses, which are joined
 * from left to right. */

#include "session/learn/nb-phrases.h"

#define NB_MOST_CONDITIONS 3
#define NB_LARGEST_BLANK 99

typedef struct
{
  guint phrase;
  guint numbers[NB_MOST_BLANKS];
} NbWording;

typedef struct
{
  guint n_clauses;
  NbWording clauses[NB_MOST_CONDITIONS][NB_N_ROLES];
} NbGuess;

/* One clause, of the first phrases. */
NbGuess nb_guess_start (const NbPhrasebook *book);

/* Picks a phrase, with the usual numbers. */
void
nb_guess_choose (NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role, guint phrase);

/* The first clause has no joint, and only some tests have an object. */
gboolean nb_guess_has (const NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role);

/* A formula that should be true of every position. */
char *nb_guess_to_claim (const NbGuess *self, const NbPhrasebook *book);

/* A translated sentence. */
char *nb_guess_describe (const NbGuess *self, const NbPhrasebook *book);

/* As tries keep it: "total multiple:5 or a equals b". The text to read is untrusted. */
char *nb_guess_write (const NbGuess *self, const NbPhrasebook *book);
gboolean nb_guess_read (NbGuess *self, const NbPhrasebook *book, const char *text);
