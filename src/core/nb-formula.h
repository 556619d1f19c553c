#pragma once

/* Formulas over whole numbers, such as "n mod k = 0". docs/notation.md gives the language. */

#include "core/nb-base.h"
#include "core/nb-scanner.h"

#define NB_LONGEST_FORMULA 1000
#define NB_MOST_FORMULA_NAMES 32

/* A name that formulas may use. A list of them ends with an empty one. */
typedef struct
{
  const char *name;
  const char *meaning;   /* A sentence, marked for translation. */
  gboolean is_flag;      /* It is true or false. */
  gboolean takes_number; /* As in "tier(2)". */
} NbFormulaName;

/* Something that is true or false. It is one block without pointers, so it can be copied, compared
 * bytewise and used by any thread. Free it with g_free(). */
typedef struct _NbFormula NbFormula;

/* Reads as far as the formula goes. Errors say where, like those of evaluating it. */
NbFormula *nb_formula_read (NbScanner *scanner, const NbFormulaName *names, GError **error);

/* The same for a text that has nothing else in it. */
NbFormula *nb_formula_parse (const char *text, const NbFormulaName *names, GError **error);

gsize nb_formula_get_size (const NbFormula *self);

/* As it was typed, with its spaces tidied. */
const char *nb_formula_get_text (const NbFormula *self);
gboolean nb_formula_uses (const NbFormula *self, guint name);

/* The value of the name with that index. @argument is 0 unless it takes a number. */
typedef gint64 (*NbFormulaLookup) (guint name, gint64 argument, gpointer data);

/* Fails with NB_ERROR_FORMULA for a division by zero or an overflow. The message counts characters
 * in the formula's own text. */
gboolean nb_formula_test (
    const NbFormula *self, NbFormulaLookup lookup, gpointer data, gboolean *holds, GError **error);

typedef struct
{
  double least, most;
} NbInterval;

/* TRUE only if no test can fail while each name is within its interval. It errs towards FALSE. */
gboolean nb_formula_is_safe (const NbFormula *self, const NbInterval *ranges);
