#include "core/nb-formula.h"

#include "core/nb-formula-private.h"
#include "core/nb-nim-product.h"

#include <glib/gi18n.h>
#include <math.h>

/* Below this, no rounding of a range hides an overflow. */
#define SAFE_MAGNITUDE 4e18

__extension__ typedef unsigned __int128 Wide;

typedef struct
{
  const NbFormulaNode *nodes;
  NbFormulaLookup lookup;
  gpointer data;
  const gint64 *values;         /* In place of the lookup. */
  const NbFormulaNode *culprit; /* The first that had no value. */
  const char *cause;
} Run;

const char *
nb_formula_get_text (const NbFormula *self)
{
  return (const char *) (self->nodes + self->n_nodes);
}

gsize
nb_formula_get_size (const NbFormula *self)
{
  return nb_formula_get_text (self) - (const char *) self + strlen (nb_formula_get_text (self)) + 1;
}

guint32
nb_formula_get_names (const NbFormula *self)
{
  return self->nodes[self->n_nodes - 1].uses;
}

gboolean
nb_formula_uses (const NbFormula *self, guint name)
{
  return (nb_formula_get_names (self) >> name & 1) != 0;
}

static gint64
fail (Run *run, const NbFormulaNode *node, const char *cause)
{
  if (run->culprit == NULL)
    *run = (Run){ run->nodes, run->lookup, run->data, run->values, node, cause };
  return 0;
}

static gint64
overflow (Run *run, const NbFormulaNode *node)
{
  return fail (run, node, N_ ("The result here is too large to work with."));
}

static gboolean
is_square (gint64 number)
{
  guint64 root = number >= 0 ? llround (sqrt ((double) number)) : 0;

  return root * root == (guint64) number;
}

static guint64
raise_modulo (guint64 base, guint64 exponent, guint64 modulus)
{
  guint64 result = 1;

  for (; exponent > 0; exponent /= 2, base = (Wide) base * base % modulus)
    result = exponent % 2 ? (guint64) ((Wide) result * base % modulus) : result;
  return result;
}

/* Miller and Rabin's test. With these witnesses it is exact for 64 bits. */
static gboolean
is_prime (gint64 number)
{
  static const guint64 witnesses[] = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37 };
  guint64 n = number, twos;

  for (guint i = 0; i < G_N_ELEMENTS (witnesses); i++)
    if (number < 2 || n % witnesses[i] == 0)
      return n == witnesses[i];
  twos = __builtin_ctzll (n - 1);
  for (guint i = 0; i < G_N_ELEMENTS (witnesses); i++)
    {
      guint64 x = raise_modulo (witnesses[i], (n - 1) >> twos, n);
      gboolean passes = x == 1;

      for (guint64 round = 0; round < twos && !passes; round++, x = (Wide) x * x % n)
        passes = x == n - 1;
      if (!passes)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_power (gint64 number, gint64 base)
{
  if (base >= -1 && base <= 1)
    return number == 1 || number == base;
  while (number != 0 && number % base == 0)
    number /= base;
  return number == 1;
}

/* It rounds down, so a remainder has the sign of the divisor. */
static gint64
divide (Run *run, const NbFormulaNode *node, gint64 a, gint64 b)
{
  gboolean rounds;

  if (b == 0)
    return fail (run, node, N_ ("This divides by zero."));
  if (a == G_MININT64 && b == -1)
    return overflow (run, node);
  rounds = a % b != 0 && (a < 0) != (b < 0);
  return node->operation == NB_OP_MOD ? a % b + rounds * b : a / b - rounds;
}

static gint64
raise_to (Run *run, const NbFormulaNode *node, gint64 base, gint64 exponent)
{
  gint64 result = 1;

  if (exponent < 0)
    return fail (run, node, N_ ("A negative power is not a whole number."));
  for (; exponent > 0; exponent /= 2)
    if ((exponent % 2 && __builtin_mul_overflow (result, base, &result))
        || (exponent > 1 && __builtin_mul_overflow (base, base, &base)))
      return overflow (run, node);
  return result;
}

static gint64
find_gcd (Run *run, const NbFormulaNode *node, gint64 a, gint64 b)
{
  if (a == G_MININT64 || b == G_MININT64)
    return overflow (run, node);
  while (b != 0)
    {
      gint64 rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

static gint64
find_nim_product (Run *run, const NbFormulaNode *node, gint64 a, gint64 b)
{
  guint64 product;

  if (a < 0 || b < 0)
    return fail (run, node, N_ ("A negative number has no nim product."));
  product = nb_nim_product (a, b);
  return product > G_MAXINT64 ? overflow (run, node) : (gint64) product;
}

static gint64
apply (Run *run, const NbFormulaNode *node, gint64 a, gint64 b)
{
  gint64 result;

  switch (node->operation)
    {
    case NB_OP_OR:
    case NB_OP_AND:
      return b != 0;
    case NB_OP_NOT:
      return a == 0;
    case NB_OP_EQUAL:
      return a == b;
    case NB_OP_UNEQUAL:
      return a != b;
    case NB_OP_LESS:
      return a < b;
    case NB_OP_AT_MOST:
      return a <= b;
    case NB_OP_GREATER:
      return a > b;
    case NB_OP_AT_LEAST:
      return a >= b;
    case NB_OP_ODD:
      return a % 2 != 0;
    case NB_OP_EVEN:
      return a % 2 == 0;
    case NB_OP_SQUARE:
      return is_square (a);
    case NB_OP_PRIME:
      return is_prime (a);
    case NB_OP_IS_POWER:
      return is_power (a, b);
    case NB_OP_ADD:
      return __builtin_add_overflow (a, b, &result) ? overflow (run, node) : result;
    case NB_OP_SUBTRACT:
      return __builtin_sub_overflow (a, b, &result) ? overflow (run, node) : result;
    case NB_OP_MULTIPLY:
      return __builtin_mul_overflow (a, b, &result) ? overflow (run, node) : result;
    case NB_OP_DIVIDE:
    case NB_OP_MOD:
      return divide (run, node, a, b);
    case NB_OP_RAISE:
      return raise_to (run, node, a, b);
    case NB_OP_ABS:
      return a == G_MININT64 ? overflow (run, node) : ABS (a);
    case NB_OP_MIN:
      return MIN (a, b);
    case NB_OP_MAX:
      return MAX (a, b);
    case NB_OP_GCD:
      return find_gcd (run, node, a, b);
    case NB_OP_NIM_PRODUCT:
      return find_nim_product (run, node, a, b);
    default:
      return a ^ b;
    }
}

static gint64 evaluate (Run *run, const NbFormulaNode *node);

static inline gint64
get_operand (Run *run, guint index)
{
  return run->nodes[index].operation == NB_OP_NUMBER ? run->nodes[index].value
                                                     : evaluate (run, &run->nodes[index]);
}

/* "and" and "or" look no further than they must, so that their left side can guard their right. */
static gint64
evaluate (Run *run, const NbFormulaNode *node)
{
  gint64 left = get_operand (run, node->left);

  if (node->operation == NB_OP_NAME)
    return run->values != NULL ? run->values[node->value]
                               : run->lookup (node->value, left, run->data);
  if ((node->operation == NB_OP_AND && left == 0) || (node->operation == NB_OP_OR && left != 0))
    return left != 0;
  return apply (run, node, left, get_operand (run, node->right));
}

gboolean
nb_formula_test (
    const NbFormula *self, NbFormulaLookup lookup, gpointer data, gboolean *holds, GError **error)
{
  Run run = { self->nodes, lookup, data };

  *holds = evaluate (&run, &self->nodes[self->n_nodes - 1]) != 0 && run.culprit == NULL;
  return run.culprit == NULL
         || nb_fail_at (error, NB_ERROR_FORMULA, run.culprit->place, _ (run.cause));
}

gboolean
nb_formula_evaluate_node (const NbFormula *self, guint node, const gint64 *values, gint64 *result)
{
  Run run = { self->nodes, .values = values };

  g_assert (values != NULL);

  *result = get_operand (&run, node);
  return run.culprit == NULL;
}

gboolean
nb_formula_evaluate (const NbFormula *self, const gint64 *values, gint64 *result)
{
  return nb_formula_evaluate_node (self, self->n_nodes - 1, values, result);
}

guint
nb_formula_get_cost (const NbFormula *self)
{
  static const guint extra[NB_OP_XOR + 1] = { [NB_OP_PRIME] = 1000,
                                              [NB_OP_NIM_PRODUCT] = 1000,
                                              [NB_OP_GCD] = 50,
                                              [NB_OP_IS_POWER] = 50,
                                              [NB_OP_RAISE] = 5 };
  guint cost = 0;

  for (guint i = 0; i < self->n_nodes; i++)
    cost += 1 + extra[self->nodes[i].operation];
  return cost;
}

/* No nim product of numbers up to @most is larger. */
static double
bound_nim_product (double most)
{
  double field = 2;

  while (field <= most)
    field *= field;
  return field - 1;
}

static NbInterval
span (double a, double b, double c, double d)
{
  return (NbInterval){ floor (MIN (MIN (a, b), MIN (c, d))), MAX (MAX (a, b), MAX (c, d)) };
}

/* An infinite range stands for one that may fail. */
static NbInterval
bound (NbOperation operation, NbInterval a, NbInterval b)
{
  double size = MAX (-a.least, a.most), both = MAX (size, MAX (-b.least, b.most));
  gboolean is_positive = a.least >= 0 && b.least >= 0;

  if (((operation == NB_OP_DIVIDE || operation == NB_OP_MOD) && b.least <= 0 && b.most >= 0)
      || (operation == NB_OP_RAISE && b.least < 0)
      || (operation == NB_OP_NIM_PRODUCT && !is_positive))
    return (NbInterval){ -INFINITY, INFINITY };
  switch (operation)
    {
    case NB_OP_ADD:
      return (NbInterval){ a.least + b.least, a.most + b.most };
    case NB_OP_SUBTRACT:
      return (NbInterval){ a.least - b.most, a.most - b.least };
    case NB_OP_MULTIPLY:
      return span (a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most);
    case NB_OP_DIVIDE:
      return span (a.least / b.least, a.least / b.most, a.most / b.least, a.most / b.most);
    case NB_OP_MOD:
      return span (0, 0, b.least, b.most);
    case NB_OP_RAISE:
      return (NbInterval){ is_positive ? MIN (a.least, 1) : -pow (MAX (size, 1), b.most),
                           pow (MAX (size, 1), b.most) };
    case NB_OP_ABS:
      return (NbInterval){ MAX (a.least, 0), size };
    case NB_OP_MIN:
      return (NbInterval){ MIN (a.least, b.least), MIN (a.most, b.most) };
    case NB_OP_MAX:
      return (NbInterval){ MAX (a.least, b.least), MAX (a.most, b.most) };
    case NB_OP_GCD:
      return (NbInterval){ a.least > 0 || b.least > 0, both };
    case NB_OP_NIM_PRODUCT:
      return (NbInterval){ 0, bound_nim_product (both) };
    case NB_OP_XOR:
      return (NbInterval){ is_positive ? 0 : -2 * both - 2, 2 * both + 2 };
    default:
      return (NbInterval){ 0, 1 };
    }
}

gboolean
nb_formula_is_safe (const NbFormula *self, const NbInterval *ranges)
{
  g_autofree NbInterval *bounds = g_new0 (NbInterval, self->n_nodes);

  for (guint i = 0; i < self->n_nodes; i++)
    {
      const NbFormulaNode *node = &self->nodes[i];

      if (node->operation == NB_OP_NUMBER)
        bounds[i] = (NbInterval){ (double) node->value, (double) node->value };
      else
        bounds[i] = node->operation == NB_OP_NAME
                        ? ranges[node->value]
                        : bound (node->operation, bounds[node->left], bounds[node->right]);
      if (bounds[i].least < -SAFE_MAGNITUDE || bounds[i].most > SAFE_MAGNITUDE)
        return FALSE;
    }
  return TRUE;
}
