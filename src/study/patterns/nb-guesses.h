#pragma once

/* Short formulas that the values of a template might obey, the simplest first. */

#include "study/nb-sweep.h"
#include "study/patterns/nb-template.h"

typedef struct
{
  guint64 numbers[NB_MOST_LETTERS];
  NbValue value;
} NbSample;

typedef struct
{
  char *claim;    /* As a formula. */
  char *sentence; /* The same in words. */
  gboolean is_of_nimbers;
  gboolean is_nim_sum; /* Of all the letters. */
  guint period;        /* With which it repeats along a single letter, or 0. */
} NbGuess;

/* As an array of NbGuess. @samples, an array of NbSample, only suggests residues. */
GArray *nb_template_list_guesses (const NbTemplate *template, const GArray *samples);
