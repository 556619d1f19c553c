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

/* The letters a to z, in that order. */
#define NB_N_LETTERS 26
extern const NbFormulaName nb_formula_letters[NB_N_LETTERS + 1];

/* Something that is true or false, or a number. It is one block without pointers, so it can be
 * copied, compared bytewise and used by any thread. Free it with g_free(). */
typedef struct _NbFormula NbFormula;

/* Reads as far as the formula goes. Errors say where, like those of evaluating it. */
NbFormula *nb_formula_read (NbScanner *scanner, const NbFormulaName *names, GError **error);

/* The same for a text that has nothing else in it. */
NbFormula *nb_formula_parse (const char *text, const NbFormulaName *names, GError **error);

/* These read a formula within other notation, and stop before whatever cannot go on with it. */
NbFormula *nb_formula_read_test (NbScanner *scanner, const NbFormulaName *names, GError **error);
NbFormula *nb_formula_read_number (NbScanner *scanner, const NbFormulaName *names, GError **error);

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

/* The same with the value of each name in @values. Returns FALSE where it has no value. */
gboolean nb_formula_evaluate (const NbFormula *self, const gint64 *values, gint64 *result);

/* Roughly the most time that evaluating it can take, counted in additions. */
guint nb_formula_get_cost (const NbFormula *self);

/* A bit for each name that it uses. */
guint32 nb_formula_get_names (const NbFormula *self);
gint64 nb_formula_get_largest_constant (const NbFormula *self);

/* Whether its form shows that it is never above @name, while no name is negative. */
gboolean nb_formula_is_at_most (const NbFormula *self, guint name);

/* The whole numbers that a name may still have. It is empty if least > most. */
typedef struct
{
  gint64 least, most;
} NbSpan;

/* A number that is base + slope × some name. */
typedef struct
{
  gint64 base, slope;
} NbLinear;

/* Returns FALSE unless it is such a line, given the other @values. It overwrites that of @name. */
gboolean nb_formula_find_line (const NbFormula *self, gint64 *values, guint name, NbLinear *line);

/* Keeps the part of @span in which @line is at least @least, or at most @most. */
void nb_span_keep_at_least (NbSpan *span, NbLinear line, gint64 least);
void nb_span_keep_at_most (NbSpan *span, NbLinear line, gint64 most);

/* Drops values of @name for which a test is false, going by the names in the bits of @known.
 * Returns whether it is true for all that are left. */
gboolean
nb_formula_narrow (const NbFormula *self, gint64 *values, guint name, guint32 known, NbSpan *span);

typedef struct
{
  double least, most;
} NbInterval;

/* TRUE only if no test can fail while each name is within its interval. It errs towards FALSE. */
gboolean nb_formula_is_safe (const NbFormula *self, const NbInterval *ranges);
