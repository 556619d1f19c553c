/* The further games, written from their rules and played on their notation. */

#include "support/nb-oracle.h"

#include <stdlib.h>
#include <string.h>

#define MOST_NUMBERS 16
#define ADD(...) g_ptr_array_add (options, g_strdup_printf (__VA_ARGS__))

static int
read_numbers (const char *term, int numbers[MOST_NUMBERS])
{
  int count = 0;

  for (char *at = strchr (term, '('); *at != ')';)
    numbers[count++] = (int) strtol (at + 1, &at, 10);
  return count;
}

static void
add_list (GPtrArray *options, const char *name, const int *numbers, int count)
{
  GString *text = g_string_new (name);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%c%d", i > 0 ? ',' : '(', numbers[i]);
  g_ptr_array_add (options, g_string_free (g_string_append_c (text, ')'), FALSE));
}

void
nb_oracle_add_grundy_options (const char *term, GPtrArray *options)
{
  int size = atoi (strchr (term, '(') + 1);

  for (int a = 1, b = size - 1; b > 0; a++, b--)
    if (a != b)
      ADD ("Grundy(%d) + Grundy(%d)", MAX (a, b), MIN (a, b));
}

void
nb_oracle_add_lasker_options (const char *term, GPtrArray *options)
{
  int size = atoi (strchr (term, '(') + 1);

  for (int left = 0; left < size; left++)
    ADD ("Lasker(%d)", left);
  for (int a = 1, b = size - 1; b > 0; a++, b--)
    ADD ("Lasker(%d) + Lasker(%d)", MAX (a, b), MIN (a, b));
}

void
nb_oracle_add_wythoff_options (const char *term, GPtrArray *options)
{
  int at[MOST_NUMBERS] = { 0 };

  read_numbers (term, at);
  for (int x = 0; x <= at[0]; x++)
    for (int y = 0; y <= at[1]; y++)
      if (x + y < at[0] + at[1] && (x == at[0] || y == at[1] || x - y == at[0] - at[1]))
        ADD ("Wythoff(%d,%d)", x, y);
}

void
nb_oracle_add_chomp_options (const char *term, GPtrArray *options)
{
  int rows[MOST_NUMBERS], after[MOST_NUMBERS];
  int count = read_numbers (term, rows);

  for (int row = 0; row < count; row++)
    for (int column = row == 0; column < rows[row]; column++)
      {
        for (int i = 0; i < count; i++)
          after[i] = i >= row ? MIN (rows[i], column) : rows[i];
        add_list (options, "Chomp", after, column == 0 ? row : count);
      }
}

void
nb_oracle_add_stairs_options (const char *term, GPtrArray *options)
{
  int steps[MOST_NUMBERS], after[MOST_NUMBERS];
  int count = read_numbers (term, steps);

  for (int step = 0; step < count; step++)
    for (int moved = 1; moved <= steps[step]; moved++)
      {
        for (int i = 0; i < count; i++)
          after[i] = steps[i] + moved * ((i == step - 1) - (i == step));
        add_list (options, "Stairs", after, count);
      }
}

void
nb_oracle_add_coin_options (const char *term, GPtrArray *options)
{
  int first = (int) strcspn (term, "(") + 1, length = (int) strlen (term) - first - 1;

  for (guint set = 1; set < 1U << length; set++)
    {
      int left = g_bit_nth_lsf (set, -1), right = g_bit_nth_msf (set, -1),
          count = __builtin_popcount (set);
      gboolean is_allowed =
          *term == 'R' ? count == right - left + 1 : count <= (*term == 'M' ? 3 : 2);
      g_autofree char *after = g_strdup (term);

      for (int i = 0; i < length; i++)
        if (set >> i & 1)
          after[first + i] = after[first + i] == 'H' ? 'T' : 'H';
      if (is_allowed && term[first + right] == 'H')
        ADD ("%s", after);
    }
}

/* Euclid, Empty and Divide, or else Wythoff's game. */
static void
add_two_number_options (const char *term, GPtrArray *options)
{
  char *rule;
  int a = (int) strtol (strchr (term, '(') + 1, &rule, 10), b = (int) strtol (rule + 1, &rule, 10);

  for (int k = 1; k <= a + b; k++)
    if (strstr (rule, "k*b") != NULL)
      {
        if (b > 0 && k * b <= a)
          ADD ("Game(%d,%d%s", a - k * b, b, rule);
        if (a > 0 && k * a <= b)
          ADD ("Game(%d,%d%s", a, b - k * a, rule);
      }
    else if (strstr (rule, "k < b") != NULL)
      {
        if (k < b)
          ADD ("Game(%d,%d%s", k, b - k, rule);
        if (k < a)
          ADD ("Game(%d,%d%s", a - k, k, rule);
      }
    else
      for (int way = 1; way <= 3; way++)
        if (a >= k * (way & 1) && b >= k * (way >> 1))
          ADD ("Game(%d,%d%s", a - k * (way & 1), b - k * (way >> 1), rule);
}

/* Takes @j from the number @one and @k from the number @other, if they have that much. */
static void
add_taking (GPtrArray *options, const char *term, int one, int j, int other, int k)
{
  g_autofree char *head = g_strdelimit (g_strdup (term), ":", ')');
  int numbers[MOST_NUMBERS] = { 0 };
  int count = read_numbers (head, numbers);
  GString *text;

  numbers[one] -= j;
  numbers[other] -= k;
  if (other >= count || numbers[one] < 0 || numbers[other] < 0)
    return;
  text = g_string_new ("Game");
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%c%d", i > 0 ? ',' : '(', numbers[i]);
  g_ptr_array_add (options, g_string_free (g_string_append (text, strchr (term, ':')), FALSE));
}

static void
add_moore_options (const char *term, GPtrArray *options)
{
  for (int one = 0; one < 4; one++)
    for (int other = one + 1; other < 4; other++)
      for (int taken = 1; taken < 100; taken++)
        add_taking (options, term, one, taken / 10, other, taken % 10);
}

/* It knows these by heart: Moore's Nim on up to four heaps of up to 9, Thirty-One, and the rest. */
void
nb_oracle_add_invented_options (const char *term, GPtrArray *options)
{
  if (strstr (term, "(a-j,b-k)") != NULL)
    add_moore_options (term, options);
  else if (strstr (term, "(t-6,") != NULL)
    for (int card = 1; card <= 6; card++)
      add_taking (options, term, 0, card, card, 1);
  else
    add_two_number_options (term, options);
}

/* It knows a few rules for a set of columns or of rows by heart. */
static gboolean
allows_places (const char *rule, guint set)
{
  int left = g_bit_nth_lsf (set, -1), right = g_bit_nth_msf (set, -1),
      count = __builtin_popcount (set);

  if (g_str_equal (rule, "k..n"))
    return count == right - left + 1;
  if (g_str_equal (rule, "n-2k,n-k,n"))
    return count == 3 && 2 * g_bit_nth_lsf (set, left) == left + right;
  if (g_str_equal (rule, "k,n if n-k <= 3"))
    return count == 2 && right - left <= 3;
  g_assert_cmpstr (rule, ==, "k,n");
  return count == 2;
}

void
nb_oracle_add_coin_rule_options (const char *term, GPtrArray *options)
{
  int first = (int) strlen ("Coins("), width = (int) strcspn (term + first, "/:");
  int height = ((int) strcspn (term + first, ":") + 1) / (width + 1);
  const char *text = strchr (term, ':') + 2;
  g_autofree char *both = g_strndup (text, strlen (text) - 1);
  g_auto (GStrv) rules = g_strsplit (both, " by ", 2);

  for (guint rows = 1; rows < 1U << height; rows++)
    for (guint columns = 1; columns < 1U << width; columns++)
      {
        g_autofree char *after = g_strdup (term);
        char last = 'T';

        for (int i = 0; i < height * (width + 1); i++)
          if (rows >> i / (width + 1) & columns >> i % (width + 1) & 1)
            {
              last = term[first + i];
              after[first + i] = last == 'H' ? 'T' : 'H';
            }
        if (last == 'H' && allows_places (rules[0], columns)
            && (rules[1] == NULL || allows_places (rules[1], rows)))
          ADD ("%s", after);
      }
}

void
nb_oracle_add_fibonacci_options (const char *term, GPtrArray *options)
{
  int heap[MOST_NUMBERS] = { 0 };

  read_numbers (term, heap);
  for (int take = 1; take <= heap[1]; take++)
    ADD ("Fibonacci(%d,%d)", heap[0] - take, MIN (2 * take, heap[0] - take));
}

/* It knows a few formulas by heart. */
static gboolean
allows (const char *formula, int k, int n)
{
  int divisors = 0;

  for (int i = 1; i <= k; i++)
    divisors += k % i == 0;
  if (g_str_equal (formula, "(square(k))"))
    return divisors % 2 == 1;
  if (g_str_equal (formula, "(prime(k))"))
    return divisors == 2;
  if (g_str_equal (formula, "(n mod k = 0)"))
    return n % k == 0;
  g_assert_cmpstr (formula, ==, "(k <= n/2)");
  return 2 * k <= n;
}

void
nb_oracle_add_formula_options (const char *term, GPtrArray *options)
{
  char *formula;
  int size = (int) strtol (term + 1, &formula, 10);

  for (int take = 1; take <= size; take++)
    if (allows (formula, take, size))
      ADD ("S%d%s", size - take, formula);
}
