/* What the form of a formula says about it, so that values which cannot fit need not be tried. */

#include "core/nb-formula-private.h"

/* Nothing overflows between a line with smaller terms and a span of 32 bits. */
#define STEEPEST_LINE G_MAXINT32

gint64
nb_formula_get_largest_constant (const NbFormula *self)
{
  gint64 largest = 0;

  for (guint i = 0; i < self->n_nodes; i++)
    largest = MAX (largest, self->nodes[i].operation == NB_OP_NUMBER ? self->nodes[i].value : 0);
  return largest;
}

static gboolean
is_never_negative (const NbFormula *self, guint index)
{
  const NbFormulaNode *node = &self->nodes[index];

  return index == 0
         || (node->operation != NB_OP_SUBTRACT && is_never_negative (self, node->left)
             && is_never_negative (self, node->right));
}

static gboolean
is_at_most (const NbFormula *self, guint index, guint name)
{
  const NbFormulaNode *node = &self->nodes[index];

  if (node->operation == NB_OP_NAME || node->operation == NB_OP_NUMBER)
    return node->value == (node->operation == NB_OP_NAME ? name : 0);
  return (node->operation == NB_OP_SUBTRACT || node->operation == NB_OP_DIVIDE)
         && is_at_most (self, node->left, name) && is_never_negative (self, node->right);
}

gboolean
nb_formula_is_at_most (const NbFormula *self, guint name)
{
  return is_at_most (self, self->n_nodes - 1, name);
}

static gboolean
is_small (gint64 number)
{
  return number >= -STEEPEST_LINE && number <= STEEPEST_LINE;
}

static gboolean
find_line (const NbFormula *self, guint node, gint64 *values, guint name, NbLinear *line)
{
  gint64 ends[2];

  if (self->nodes[node].bends >> name & 1)
    return FALSE;
  for (guint end = 0; end < 2; end++)
    {
      values[name] = end;
      if (!nb_formula_evaluate_node (self, node, values, &ends[end]) || !is_small (ends[end]))
        return FALSE;
    }
  *line = (NbLinear){ ends[0], ends[1] - ends[0] };
  return TRUE;
}

gboolean
nb_formula_find_line (const NbFormula *self, gint64 *values, guint name, NbLinear *line)
{
  return find_line (self, self->n_nodes - 1, values, name, line);
}

/* @divisor is positive. */
static gint64
divide_down (gint64 number, gint64 divisor)
{
  return number / divisor - (number % divisor < 0);
}

void
nb_span_keep_at_least (NbSpan *span, NbLinear line, gint64 least)
{
  gint64 spare = line.base - least;

  if (line.slope > 0)
    span->least = MAX (span->least, -divide_down (spare, line.slope));
  else if (line.slope < 0)
    span->most = MIN (span->most, divide_down (spare, -line.slope));
  else if (spare < 0)
    span->most = span->least - 1;
}

void
nb_span_keep_at_most (NbSpan *span, NbLinear line, gint64 most)
{
  nb_span_keep_at_least (span, (NbLinear){ -line.base, -line.slope }, -most);
}

static gboolean
narrow (const NbFormula *self, guint index, gint64 *values, guint name, guint32 known, NbSpan *span)
{
  const NbFormulaNode *node = &self->nodes[index];
  NbOperation operation = node->operation;
  NbLinear left, right;
  gint64 holds;

  if (operation == NB_OP_AND)
    {
      gboolean is_exact = narrow (self, node->left, values, name, known, span);

      return narrow (self, node->right, values, name, known, span) && is_exact;
    }
  if ((node->uses & ~known) != 0)
    return FALSE;
  if ((node->uses >> name & 1) == 0)
    {
      if (!nb_formula_evaluate_node (self, index, values, &holds) || !holds)
        span->most = span->least - 1;
      return TRUE;
    }
  if (operation < NB_OP_EQUAL || operation == NB_OP_UNEQUAL || operation > NB_OP_AT_LEAST
      || !find_line (self, node->left, values, name, &left)
      || !find_line (self, node->right, values, name, &right))
    return FALSE;
  left = (NbLinear){ left.base - right.base, left.slope - right.slope };
  if (operation != NB_OP_LESS && operation != NB_OP_AT_MOST)
    nb_span_keep_at_least (span, left, operation == NB_OP_GREATER);
  if (operation != NB_OP_GREATER && operation != NB_OP_AT_LEAST)
    nb_span_keep_at_most (span, left, -(operation == NB_OP_LESS));
  return TRUE;
}

gboolean
nb_formula_narrow (const NbFormula *self, gint64 *values, guint name, guint32 known, NbSpan *span)
{
  return narrow (self, self->n_nodes - 1, values, name, known, span);
}
