#pragma once

/* The rule of a game on a few whole numbers, compiled. docs/notation.md gives the language. */

#include "core/nb-formula.h"
#include "core/nb-term.h"

#define NB_MOST_NUMBERS 8
#define NB_MOST_CHOSEN 3
#define NB_MOST_CLAUSES 32
/* For a chosen letter, and for a clause with a way to give its letters to the numbers. */
#define NB_CHOICE_BITS 16
#define NB_MOST_CHOICE 65534

/* Letters count from 0 for a. Formulas are given by where they lie in the rule, or 0 for none. */
typedef struct
{
  guint32 is_any;
  guint32 n_letters, letters[NB_MOST_NUMBERS];
  guint32 n_chosen, chosen[NB_MOST_CHOSEN];
  guint32 n_lists, results[2][NB_MOST_NUMBERS];
  guint32 condition;
  guint32 n_ways; /* To give its letters to the numbers. */
} NbClause;

/* Its formulas and its text follow the clauses. */
typedef struct
{
  NbRules rules;
  guint32 n_numbers, n_clauses;
  guint32 largest_constant;
  guint32 text;
  guint32 splits;      /* Some clause leaves two terms. */
  guint32 never_grows; /* No move makes a number larger, or splits. So play ends. */
  NbClause clauses[];
} NbMoveRule;

/* Reads up to a closing bracket or the end. Its game is left NULL. Free it with g_free (). */
NbMoveRule *nb_move_rule_read (NbScanner *scanner, guint n_numbers, gsize *size, GError **error);

static inline const NbMoveRule *
nb_term_get_move_rule (const NbTerm *term)
{
  return (const NbMoveRule *) term->rules;
}

static inline const NbFormula *
nb_move_rule_get_formula (const NbMoveRule *self, guint32 offset)
{
  return (const NbFormula *) ((const guint64 *) self + offset / sizeof (guint64));
}

/* As it was typed, with its spaces and arrows tidied. */
static inline const char *
nb_move_rule_get_text (const NbMoveRule *self)
{
  return (const char *) self + self->text;
}

/* The letter that stands under a heap: that of the first clause, if that names them all. */
static inline char
nb_move_rule_name_heap (const NbMoveRule *self, guint index)
{
  return (char) ('a' + (self->clauses[0].is_any ? index : self->clauses[0].letters[index]));
}

/* A state has the first number in its lowest bits. */
typedef struct
{
  gint64 at[NB_MOST_NUMBERS];
} NbNumbers;

static inline guint
nb_get_number_limit (guint n_numbers)
{
  return n_numbers <= 4 ? 10000 : 255;
}

static inline guint64
nb_numbers_pack (const NbNumbers *self, guint count)
{
  guint64 state = 0;

  for (guint i = 0; i < count; i++)
    state |= (guint64) self->at[i] << i * (count <= 4 ? 16 : 8);
  return state;
}

static inline NbNumbers
nb_term_get_numbers (const NbTerm *term)
{
  guint count = nb_term_get_move_rule (term)->n_numbers, bits = count <= 4 ? 16 : 8;
  NbNumbers numbers = { 0 };

  for (guint i = 0; i < count; i++)
    numbers.at[i] = (gint64) (term->state >> i * bits & ((1U << bits) - 1));
  return numbers;
}

/* "5,8", with that @separator. */
char *nb_numbers_to_string (const NbNumbers *self, guint count, const char *separator);
