#pragma once

#include "core/nb-formula.h"

typedef enum
{
  NB_OP_NUMBER,
  NB_OP_NAME,
  NB_OP_OR,
  NB_OP_AND,
  NB_OP_NOT,
  NB_OP_EQUAL,
  NB_OP_UNEQUAL,
  NB_OP_LESS,
  NB_OP_AT_MOST,
  NB_OP_GREATER,
  NB_OP_AT_LEAST,
  NB_OP_ODD,
  NB_OP_EVEN,
  NB_OP_SQUARE,
  NB_OP_PRIME,
  NB_OP_IS_POWER, /* Those from NB_OP_OR to here are true or false. */
  NB_OP_ADD,
  NB_OP_SUBTRACT,
  NB_OP_MULTIPLY,
  NB_OP_DIVIDE,
  NB_OP_MOD,
  NB_OP_RAISE,
  NB_OP_ABS,
  NB_OP_MIN,
  NB_OP_MAX,
  NB_OP_GCD,
  NB_OP_NIM_PRODUCT,
  NB_OP_XOR,
} NbOperation;

/* Node 0 is the number 0, and stands for an operand that is not there. The last node is the root.
 */
typedef struct
{
  gint64 value; /* A number, or the index of a name. */
  guint16 operation;
  guint16 place; /* In the formula's own text, from 1. */
  guint16 left, right;
  guint32 uses;  /* A bit for each name under it. */
  guint32 bends; /* The same for those in which it is no straight line. */
} NbFormulaNode;

struct _NbFormula
{
  guint64 n_nodes;
  NbFormulaNode nodes[]; /* The text follows them. */
};

static inline gboolean
nb_operation_is_test (NbOperation operation)
{
  return operation >= NB_OP_OR && operation <= NB_OP_IS_POWER;
}

/* As nb_formula_evaluate (), for one of its nodes. */
gboolean
nb_formula_evaluate_node (const NbFormula *self, guint node, const gint64 *values, gint64 *result);
