#include "games/own-rule/nb-own-rule.h"

#include "games/common/nb-heap-art.h"
#include "games/common/nb-heap.h"

#include <glib/gi18n.h>

/* Without a letter in it, the text was meant as a list of numbers. */
static gboolean
has_a_name (NbScanner scanner)
{
  while (nb_scanner_peek (&scanner, 0) != 0 && !nb_scanner_is_letter (&scanner, 0)
         && !nb_scanner_take_any (&scanner, ")]}"))
    scanner.at++;
  return nb_scanner_is_letter (&scanner, 0)
         && g_unichar_isalpha (nb_scanner_peek_typed (&scanner, 0));
}

static gboolean
read_formula (NbScanner *scanner, const NbRules **rules, GError **error)
{
  guint start = scanner->at;
  gboolean is_meant = has_a_name (*scanner);
  g_autofree NbFormula *formula = nb_formula_read (scanner, nb_own_rule_names, error);
  g_autofree NbRules *read = NULL;

  if (formula == NULL)
    {
      scanner->at = is_meant ? scanner->at + 1 : start;
      return FALSE;
    }
  read = g_malloc (sizeof *read + nb_formula_get_size (formula));
  read->game = &nb_game_own_rule;
  memcpy (read + 1, formula, nb_formula_get_size (formula));
  *rules = nb_rules_intern (read, sizeof *read + nb_formula_get_size (formula));
  return TRUE;
}

static gboolean
resize (NbTerm *heap, guint64 size, GError **error)
{
  g_autoptr (GError) cause = NULL;

  /* The error's place counts characters of the formula, and not of the whole position. */
  if (!nb_small_heap_check_size (size, &cause) || !nb_own_rule_check (heap->rules, size, &cause))
    return nb_fail (error, cause->code, "%s", cause->message);
  heap->state = size;
  return TRUE;
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *heap, GError **error)
{
  guint start = scanner->at;
  g_autoptr (GError) too_large = NULL;
  char closer;

  nb_scanner_take (scanner, 's');
  if (!nb_heap_read_size (scanner, heap, error))
    return FALSE;
  nb_scanner_take_spaces (scanner);
  if ((closer = nb_scanner_open (scanner)) == 0)
    return nb_scanner_fail_unexpected (scanner, error);
  if (!read_formula (scanner, &heap->rules, error) || !nb_scanner_close (scanner, closer, error))
    return FALSE;
  if (!nb_small_heap_check_size (heap->state, &too_large))
    return nb_scanner_fail (scanner, start + 1, error, NB_ERROR_LIMIT, "%s", too_large->message);
  return resize (heap, heap->state, error);
}

static char *
format_rules (const NbRules *rules)
{
  return g_strdup (nb_formula_get_text (nb_own_rule_get_formula (rules)));
}

static void
format (const NbTerm *heap, GString *text)
{
  g_string_append_printf (text, "S%" PRIu64 "(%s)", heap->state,
                          nb_formula_get_text (nb_own_rule_get_formula (heap->rules)));
}

static gboolean
allows (const NbTerm *heap, guint64 take)
{
  gboolean allowed;

  return nb_own_rule_test (heap->rules, take, heap->state, &allowed, NULL) && allowed;
}

static gboolean
visit_moves (const NbTerm *heap, NbOptionVisitor visit, gpointer data)
{
  for (guint64 take = 1; take <= heap->state; take++)
    if (allows (heap, take) && !visit (&(NbOption){ take, 1, { heap->state - take } }, data))
      return FALSE;
  return TRUE;
}

static gboolean
play (const NbTerm *heap, guint64 take, NbOption *option, GError **error)
{
  return nb_heap_take (heap, take, option, error)
         && (allows (heap, take)
             || nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("“%s” is false for k = %u and n = %u."),
                         nb_formula_get_text (nb_own_rule_get_formula (heap->rules)), (guint) take,
                         (guint) heap->state));
}

static guint64
find_move (const NbTerm *heap, guint64 left)
{
  return heap->state - left;
}

typedef struct
{
  const char *formula, *name, *rule;
} Familiar;

/* NULL for a formula that has no words. */
static const Familiar *
find_familiar (const NbRules *rules)
{
  static const Familiar familiar[] = {
    { "square(k)", N_ ("Take a square"), N_ ("Take 1, 4, 9 or any other square number of chips.") },
    { "prime(k)", N_ ("Take a prime"), N_ ("Take 2, 3, 5 or any other prime number of chips.") },
    { "power(k, 2)", N_ ("Take a power of 2"), N_ ("Take 1, 2, 4 or any other power of 2.") },
    { "n mod k = 0", N_ ("Take a divisor"), N_ ("Take a number of chips that divides the heap.") },
    { "k <= n/2", N_ ("Take up to half"), N_ ("Take at most half of the heap.") },
    { "gcd(n, k) = 1", N_ ("Take a coprime number"),
      N_ ("Take a number of chips that shares no factor with the heap.") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (familiar); i++)
    if (g_str_equal (familiar[i].formula, nb_formula_get_text (nb_own_rule_get_formula (rules))))
      return &familiar[i];
  return NULL;
}

static char *
name_rules (const NbRules *rules)
{
  const Familiar *familiar = find_familiar (rules);

  return familiar != NULL ? g_strdup (_ (familiar->name)) : format_rules (rules);
}

static char *
describe_rules (const NbRules *rules)
{
  const Familiar *familiar = find_familiar (rules);

  if (familiar != NULL)
    return g_strdup (_ (familiar->rule));
  /* Translators: %s is a formula in k and n. */
  return g_strdup_printf (_ ("From a heap of n chips, take any k for which “%s” is true."),
                          nb_formula_get_text (nb_own_rule_get_formula (rules)));
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE | NB_PARAMETER_AXIS, nb_heap_get_size, resize,
    nb_small_heap_get_most },
  { 0 },
};

static const NbArt art = { NB_HEAP_ART (0x3FB6C4), .fill = nb_heap_art_fill_by_moves,
                           .describe = nb_heap_art_describe, .counts = NB_COUNTS_CHANGING };

const NbGame nb_game_own_rule = {
  .id = "own-rule",
  .name = N_ ("Your Own Rule"),
  .rule = N_ ("Write a formula that says when k chips may be taken from a heap of n."),
  .noun = N_ ("Heap %s"),
  .examples = NB_EXAMPLES ("S12(square(k))",
                           "S12(prime(k))",
                           "S12(n mod k = 0)",
                           "S12(k <= n/2)",
                           "S12(power(k, 2))",
                           "S12(gcd(n, k) = 1)"),
  .group = NB_GROUP_HEAPS,
  .names = NB_NAMES ({ "s" }),
  .parse = parse,
  .format = format,
  .parse_rules = read_formula,
  .format_rules = format_rules,
  .visit_moves = visit_moves,
  .play = play,
  .find_move = find_move,
  .describe_move = nb_heap_describe_move,
  .name_rules = name_rules,
  .describe_rules = describe_rules,
  .parameters = parameters,
  .randomise = nb_heap_randomise,
  .theory.method = &nb_own_rule_method,
  .art = &art,
};
