/* Reads a formula by precedence. Each function returns the index of a node, or 0 for an error. */

#include "core/nb-formula-private.h"

#include <glib/gi18n.h>

typedef enum
{
  RANK_OR,
  RANK_AND,
  RANK_NOT,
  RANK_COMPARISON,
  RANK_SUM,
  RANK_PRODUCT,
  RANK_SIGN,
  RANK_POWER,
} Rank;

typedef enum
{
  KIND_WHOLE, /* A test, up to a closing bracket. */
  KIND_TEST,
  KIND_NUMBER,
} Kind;

typedef struct
{
  NbScanner *scanner;
  const NbFormulaName *names;
  guint start;
  GArray *nodes;
  GError **error;
} Reader;

/* Where one spelling starts another, the longer comes first. */
static const struct
{
  const char *spelling;
  NbOperation operation;
  Rank rank;
} infixes[] = {
  { "or", NB_OP_OR, RANK_OR },
  { "||", NB_OP_OR, RANK_OR },
  { "∨", NB_OP_OR, RANK_OR },
  { "and", NB_OP_AND, RANK_AND },
  { "&&", NB_OP_AND, RANK_AND },
  { "∧", NB_OP_AND, RANK_AND },
  { "==", NB_OP_EQUAL, RANK_COMPARISON },
  { "=", NB_OP_EQUAL, RANK_COMPARISON },
  { "!=", NB_OP_UNEQUAL, RANK_COMPARISON },
  { "<>", NB_OP_UNEQUAL, RANK_COMPARISON },
  { "≠", NB_OP_UNEQUAL, RANK_COMPARISON },
  { "<=", NB_OP_AT_MOST, RANK_COMPARISON },
  { "≤", NB_OP_AT_MOST, RANK_COMPARISON },
  { "<", NB_OP_LESS, RANK_COMPARISON },
  { ">=", NB_OP_AT_LEAST, RANK_COMPARISON },
  { "≥", NB_OP_AT_LEAST, RANK_COMPARISON },
  { ">", NB_OP_GREATER, RANK_COMPARISON },
  { "+", NB_OP_ADD, RANK_SUM },
  { "-", NB_OP_SUBTRACT, RANK_SUM },
  { "xor", NB_OP_XOR, RANK_SUM },
  { "**", NB_OP_RAISE, RANK_POWER },
  { "^", NB_OP_RAISE, RANK_POWER },
  { "*", NB_OP_MULTIPLY, RANK_PRODUCT },
  { "×", NB_OP_MULTIPLY, RANK_PRODUCT },
  { "·", NB_OP_MULTIPLY, RANK_PRODUCT },
  { "⊗", NB_OP_NIM_PRODUCT, RANK_PRODUCT },
  { "/", NB_OP_DIVIDE, RANK_PRODUCT },
  { "÷", NB_OP_DIVIDE, RANK_PRODUCT },
  { "mod", NB_OP_MOD, RANK_PRODUCT },
  { "%", NB_OP_MOD, RANK_PRODUCT },
};

static const struct
{
  const char *name;
  NbOperation operation;
  guint n_operands;
} functions[] = {
  { "odd", NB_OP_ODD, 1 },
  { "even", NB_OP_EVEN, 1 },
  { "square", NB_OP_SQUARE, 1 },
  { "prime", NB_OP_PRIME, 1 },
  { "power", NB_OP_IS_POWER, 2 },
  { "abs", NB_OP_ABS, 1 },
  { "min", NB_OP_MIN, 2 },
  { "max", NB_OP_MAX, 2 },
  { "gcd", NB_OP_GCD, 2 },
  { "xor", NB_OP_XOR, 2 },
  { "nimprod", NB_OP_NIM_PRODUCT, 2 },
};

const NbFormulaName nb_formula_letters[] = { { "a" }, { "b" }, { "c" }, { "d" }, { "e" }, { "f" },
                                             { "g" }, { "h" }, { "i" }, { "j" }, { "k" }, { "l" },
                                             { "m" }, { "n" }, { "o" }, { "p" }, { "q" }, { "r" },
                                             { "s" }, { "t" }, { "u" }, { "v" }, { "w" }, { "x" },
                                             { "y" }, { "z" }, { 0 } };

static guint read_rank (Reader *self, Rank least);

/* Returns where the next symbol is. */
static guint
skip_spaces (NbScanner *scanner)
{
  nb_scanner_take_spaces (scanner);
  return scanner->at;
}

static guint
refuse (Reader *self, guint at, const char *cause)
{
  return nb_scanner_fail (self->scanner, at, self->error, NB_ERROR_PARSE, "%s", cause);
}

/* What has been read up to the symbol @end, with each run of spaces as one. */
static GString *
tidy (const Reader *self, guint end)
{
  GString *text = g_string_new (NULL);

  for (NbScanner at = { self->scanner->symbols, self->start }; at.at < end; at.at++)
    if (nb_scanner_peek (&at, 0) != ' ')
      g_string_append_unichar (text, nb_scanner_peek_typed (&at, 0));
    else if (nb_scanner_peek (&at, 1) != ' ')
      g_string_append_c (text, ' ');
  return text;
}

static gboolean
is_test (const Reader *self, guint index)
{
  NbFormulaNode node = g_array_index (self->nodes, NbFormulaNode, index);

  return nb_operation_is_test (node.operation)
         || (node.operation == NB_OP_NAME && self->names[node.value].is_flag);
}

/* "and" and "or" need a condition on each side. Otherwise "x = 0 or 1" would always be true. */
static gboolean
has_fit_operands (const Reader *self, NbFormulaNode node)
{
  if (node.operation == NB_OP_AND || node.operation == NB_OP_OR)
    return is_test (self, node.left) && is_test (self, node.right);
  return node.operation != NB_OP_NOT || is_test (self, node.left);
}

static void
trace_names (const Reader *self, NbFormulaNode *node)
{
  NbFormulaNode left = g_array_index (self->nodes, NbFormulaNode, node->left);
  NbFormulaNode right = g_array_index (self->nodes, NbFormulaNode, node->right);

  node->uses |= left.uses | right.uses;
  node->bends = left.bends | right.bends;
  if (node->operation == NB_OP_MULTIPLY)
    node->bends |= left.uses & right.uses;
  else if (node->operation != NB_OP_ADD && node->operation != NB_OP_SUBTRACT)
    node->bends |= left.uses | right.uses;
}

static guint
add_node (Reader *self, guint at, NbFormulaNode node)
{
  g_autoptr (GString) before = tidy (self, at);

  if (!has_fit_operands (self, node))
    return refuse (
        self, at,
        _ ("“and”, “or” and “not” need statements, not numbers. Write each comparison in full, as in “x = 0 or x = 1”."));
  node.place = g_utf8_strlen (before->str, -1) + 1;
  trace_names (self, &node);
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

/* A word does not count as the start of a longer one. */
static gboolean
take (Reader *self, const char *spelling)
{
  guint length = nb_scanner_measure_word (self->scanner, spelling);

  if (length == 0 || (g_ascii_isalpha (*spelling) && nb_scanner_is_letter (self->scanner, length)))
    return FALSE;
  self->scanner->at += length;
  return TRUE;
}

static guint
read_call (Reader *self, guint at, const char *name, NbFormulaNode node, guint n_operands)
{
  g_autofree char *usage = g_strdup_printf (
      n_operands == 1 ? _ ("“%s” takes one number in brackets.")
                      : _ ("“%s” takes two numbers in brackets, with a comma between them."),
      name);
  char closer;

  nb_scanner_take_spaces (self->scanner);
  if ((closer = nb_scanner_open (self->scanner)) == 0)
    return refuse (self, at, usage);
  if ((node.left = read_rank (self, RANK_OR)) == 0)
    return 0;
  if (nb_scanner_take_any (self->scanner, ",;") != (n_operands == 2))
    return refuse (self, at, usage);
  if (n_operands == 2 && (node.right = read_rank (self, RANK_OR)) == 0)
    return 0;
  return nb_scanner_close (self->scanner, closer, self->error) ? add_node (self, at, node) : 0;
}

static guint
refuse_name (Reader *self)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *word = NULL;
  guint length = 0;

  while (length < NB_LONGEST_FORMULA && nb_scanner_is_letter (self->scanner, length))
    length++;
  word = nb_scanner_get_typed (self->scanner, 0, length);
  if (self->names == nb_formula_letters)
    return nb_scanner_fail (
        self->scanner, self->scanner->at, self->error, NB_ERROR_PARSE,
        _ ("“%s” is not a word that a rule can use. Name each number with one letter, and write a product as k*b."),
        word);
  for (const NbFormulaName *name = self->names; name->name != NULL; name++)
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", name->name);
  return nb_scanner_fail (
      self->scanner, self->scanner->at, self->error, NB_ERROR_PARSE,
      _ ("“%s” is not a name that this formula can use. It can use %s, and functions such as square(…) and prime(…)."),
      word, known->str);
}

static guint
read_word (Reader *self)
{
  guint at = self->scanner->at;

  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    if (take (self, functions[i].name))
      return read_call (self, at, functions[i].name,
                        (NbFormulaNode){ .operation = functions[i].operation },
                        functions[i].n_operands);
  for (guint i = 0; self->names[i].name != NULL; i++)
    if (take (self, self->names[i].name))
      {
        NbFormulaNode node = { i, NB_OP_NAME, .uses = 1U << i };

        return self->names[i].takes_number ? read_call (self, at, self->names[i].name, node, 1)
                                           : add_node (self, at, node);
      }
  return refuse_name (self);
}

static guint
read_number (Reader *self)
{
  guint at = self->scanner->at;
  guint64 number;

  if (!nb_scanner_read_number (self->scanner, &number, self->error))
    return 0;
  if (number > G_MAXINT64)
    return refuse (self, at, _ ("This number is too large."));
  if (nb_scanner_peek (self->scanner, 0) == '.' && nb_scanner_peek (self->scanner, 1) != '.')
    return refuse (self, at, _ ("A formula has whole numbers only. Write n/2 for half of n."));
  return add_node (self, at, (NbFormulaNode){ (gint64) number, NB_OP_NUMBER });
}

static guint
read_operand (Reader *self)
{
  NbScanner *scanner = self->scanner;
  guint at = skip_spaces (scanner), inner;
  char closer;

  if (at - self->start >= NB_LONGEST_FORMULA)
    return nb_scanner_fail (scanner, at, self->error, NB_ERROR_LIMIT,
                            _ ("A formula has at most 1000 characters."));
  if (take (self, "not") || take (self, "!") || take (self, "¬"))
    return (inner = read_rank (self, RANK_NOT)) != 0
               ? add_node (self, at, (NbFormulaNode){ .operation = NB_OP_NOT, .left = inner })
               : 0;
  if (take (self, "-"))
    return (inner = read_rank (self, RANK_SIGN)) != 0
               ? add_node (self, at, (NbFormulaNode){ .operation = NB_OP_SUBTRACT, .right = inner })
               : 0;
  if ((closer = nb_scanner_open (scanner)) != 0)
    return (inner = read_rank (self, RANK_OR)) != 0
                   && nb_scanner_close (scanner, closer, self->error)
               ? inner
               : 0;
  /* Nimbers are written with a star. */
  if (nb_scanner_peek (scanner, 0) == '*' && nb_scanner_is_digit (scanner, 1))
    scanner->at++;
  if (nb_scanner_is_number (scanner))
    return read_number (self);
  return nb_scanner_is_letter (scanner, 0)
             ? read_word (self)
             : refuse (self, at, _ ("A number or a name is missing here."));
}

/* Moves past an operator of at least that rank. In "2k" and "2(k+1)" it is not written. */
static gboolean
take_infix (Reader *self, Rank least, NbOperation *operation, Rank *rank)
{
  NbScanner *scanner = self->scanner;
  guint at = scanner->at;
  gboolean is_circled = nb_scanner_peek_typed (scanner, 0) == NB_CIRCLED_PLUS;

  for (guint i = 0; i < G_N_ELEMENTS (infixes); i++)
    if (take (self, infixes[i].spelling))
      {
        *operation = is_circled ? NB_OP_XOR : infixes[i].operation;
        *rank = infixes[i].rank;
        scanner->at = *rank >= least ? scanner->at : at;
        return *rank >= least;
      }
  *operation = NB_OP_MULTIPLY;
  *rank = RANK_PRODUCT;
  return least <= RANK_PRODUCT && g_unichar_isdigit (nb_scanner_peek_typed (scanner, -1))
         && (nb_scanner_is_letter (scanner, 0) || nb_scanner_peek (scanner, 0) == '(');
}

/* "1 < k < 5" means both comparisons, as in mathematics. They share the number or the name
 * between them. */
static guint
read_rank (Reader *self, Rank least)
{
  guint left = read_operand (self), compared = 0;

  while (left != 0)
    {
      guint at = skip_spaces (self->scanner), right, node;
      NbOperation operation;
      Rank rank;

      if (!take_infix (self, least, &operation, &rank))
        break;
      if ((right = read_rank (self, rank == RANK_POWER ? RANK_SIGN : rank + 1)) == 0)
        return 0;
      compared = rank == RANK_COMPARISON ? compared : 0;
      if (compared != 0 && g_array_index (self->nodes, NbFormulaNode, compared).left != 0)
        return refuse (self, at, _ ("Join these two comparisons with “and”."));
      node = add_node (self, at,
                       (NbFormulaNode){ 0, operation, 0, compared != 0 ? compared : left, right });
      left = compared != 0 ? add_node (self, at, (NbFormulaNode){ 0, NB_OP_AND, 0, left, node })
                           : node;
      compared = rank == RANK_COMPARISON ? right : 0;
    }
  return left;
}

static gboolean
check_whole (Reader *self, guint root, Kind kind)
{
  if (self->scanner->at - self->start > NB_LONGEST_FORMULA)
    return nb_scanner_fail (self->scanner, self->start + NB_LONGEST_FORMULA, self->error,
                            NB_ERROR_LIMIT, _ ("A formula has at most 1000 characters."));
  if (kind == KIND_WHOLE && nb_scanner_peek (self->scanner, 0) != 0
      && !nb_scanner_take_any (&(NbScanner){ self->scanner->symbols, self->scanner->at }, ")]}"))
    return refuse (
        self, self->scanner->at,
        _ ("A sign such as +, = or “and” is missing here. A test is written like odd(x)."));
  return kind == KIND_NUMBER || is_test (self, root)
         || refuse (
             self, self->start,
             _ ("This is a number. Compare it with another, so that the formula is true or false."));
}

static NbFormula *
read_formula (NbScanner *scanner, const NbFormulaName *names, Kind kind, GError **error)
{
  g_autoptr (GArray) nodes =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (NbFormulaNode)), 1);
  Reader reader = { scanner, names, skip_spaces (scanner), nodes, error };
  guint root = read_rank (&reader, RANK_OR);
  g_autoptr (GString) text = NULL;
  NbFormula *self;

  if (root == 0 || !check_whole (&reader, root, kind))
    return NULL;
  text = tidy (&reader, scanner->at);
  self = g_malloc0 (sizeof *self + nodes->len * sizeof (NbFormulaNode) + text->len + 1);
  *self = (NbFormula){ nodes->len };
  memcpy (self->nodes, nodes->data, nodes->len * sizeof (NbFormulaNode));
  g_strlcpy ((char *) (self->nodes + nodes->len), g_strchomp (text->str), text->len + 1);
  return self;
}

NbFormula *
nb_formula_read (NbScanner *scanner, const NbFormulaName *names, GError **error)
{
  return read_formula (scanner, names, KIND_WHOLE, error);
}

NbFormula *
nb_formula_read_test (NbScanner *scanner, const NbFormulaName *names, GError **error)
{
  return read_formula (scanner, names, KIND_TEST, error);
}

NbFormula *
nb_formula_read_number (NbScanner *scanner, const NbFormulaName *names, GError **error)
{
  return read_formula (scanner, names, KIND_NUMBER, error);
}

NbFormula *
nb_formula_parse (const char *text, const NbFormulaName *names, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (NbScanner) scanner = { 0 };
  g_autofree NbFormula *self = NULL;

  nb_scanner_init (&scanner, valid);
  self = nb_formula_read (&scanner, names, error);
  if (self == NULL || nb_scanner_peek (&scanner, 0) == 0)
    return g_steal_pointer (&self);
  nb_scanner_fail (&scanner, scanner.at, error, NB_ERROR_PARSE,
                   _ ("This bracket was never opened."));
  return NULL;
}
