#include "games/coin-rule/nb-coin-turns.h"

#include "core/nb-term.h"

/* These keep working a rule out, and going through its moves, to a small part of a second. */
#define MOST_WORK 10000000
#define MOST_MOVES 65536

typedef struct
{
  const NbCoinClauses *clauses;
  const NbScanner *scanner;
  GError **error;
  NbCoinRule *rule; /* Without its turns. */
  GArray *turns;
} Maker;

static const NbCoinClause *
get_clause (const Maker *self, guint index)
{
  return &g_array_index (self->clauses->clauses, NbCoinClause, index);
}

static gboolean
check_work (const Maker *self)
{
  guint64 work = 0;

  for (guint i = 0; i < self->clauses->clauses->len; i++)
    {
      const NbCoinClause *clause = get_clause (self, i);

      for (guint n = 1; n <= self->rule->lines[clause->direction].length; n++)
        {
          guint64 tries = 1;

          for (guint32 rest = clause->chosen; rest != 0; rest &= rest - 1)
            tries *= n;
          work += tries * clause->cost;
        }
      if (work > MOST_WORK)
        return nb_scanner_fail (
            self->scanner, clause->start, self->error, NB_ERROR_LIMIT,
            _ ("This rule takes too long to work out for so many coins. Use fewer coins, or fewer letters."));
    }
  return TRUE;
}

/* The places that @clause lists with these values, or 0 if it gives no move. */
static guint64
list_places (const NbCoinClause *clause, const gint64 *values)
{
  guint64 places = 0;
  gint64 holds;

  if (clause->condition != NULL
      && (!nb_formula_evaluate (clause->condition, values, &holds) || !holds))
    return 0;
  for (guint i = 0; i < clause->runs->len; i++)
    {
      NbCoinRun run = g_array_index (clause->runs, NbCoinRun, i);
      gint64 first, last;
      guint64 more;

      if (!nb_formula_evaluate (run.first, values, &first))
        return 0;
      last = first;
      if (run.last != NULL && !nb_formula_evaluate (run.last, values, &last))
        return 0;
      if (first > last)
        continue;
      if (first < 1 || last > values[NB_RIGHTMOST_LETTER])
        return 0;
      more = nb_low_bits (last) & ~nb_low_bits (first - 1);
      if ((places & more) != 0)
        return 0;
      places |= more;
    }
  return places;
}

/* Counts through the chosen letters. Returns FALSE when they are all back at 1. */
static gboolean
choose_next (const NbCoinClause *clause, gint64 *values)
{
  for (guint32 rest = clause->chosen; rest != 0; rest &= rest - 1)
    {
      gint64 *value = &values[__builtin_ctz (rest)];

      if (++*value <= values[NB_RIGHTMOST_LETTER])
        return TRUE;
      *value = 1;
    }
  return FALSE;
}

static gboolean
refuse_moves (const Maker *self, const NbCoinClause *clause)
{
  return nb_scanner_fail (
      self->scanner, clause->start, self->error, NB_ERROR_LIMIT,
      _ ("This rule allows more than 65,536 different moves. Use fewer coins."));
}

/* Adds the clause's turns to the set @found, which may hold up to @most. */
static gboolean
find_turns (const Maker *self, const NbCoinClause *clause, GHashTable *found, guint most)
{
  gboolean lists_places = FALSE, lists_rightmost = FALSE;
  gint64 values[NB_N_LETTERS];

  for (guint letter = 0; letter < NB_N_LETTERS; letter++)
    values[letter] = 1;
  for (guint n = 1; n <= self->rule->lines[clause->direction].length; n++)
    {
      values[NB_RIGHTMOST_LETTER] = n;
      do
        {
          guint64 places = list_places (clause, values);

          lists_places |= places != 0;
          if (places >> (n - 1) == 0)
            continue;
          lists_rightmost = TRUE;
          if (!g_hash_table_contains (found, &places))
            g_hash_table_add (found, g_memdup2 (&places, sizeof places));
          if (g_hash_table_size (found) > most)
            return refuse_moves (self, clause);
        }
      while (choose_next (clause, values));
    }
  return lists_rightmost || !lists_places
         || nb_scanner_fail (
             self->scanner, clause->start, self->error, NB_ERROR_PARSE,
             _ ("This clause never turns n, the rightmost coin of a move. List it, as in k,n."));
}

/* A turn leaves the heads at its other places. */
static guint32
find_nimber (const NbCoinLine *line, const GArray *turns, guint place)
{
  guint count = line->starts[place + 1] - line->starts[place], nimber = 0;
  g_autofree guint8 *is_reached = g_new0 (guint8, count + 1);

  for (guint i = line->starts[place]; i < line->starts[place + 1]; i++)
    {
      guint32 left = 0;

      for (guint64 rest = g_array_index (turns, guint64, i) & nb_low_bits (place); rest != 0;
           rest &= rest - 1)
        left ^= line->nimbers[__builtin_ctzll (rest)];
      if (left < count)
        is_reached[left] = TRUE;
    }
  while (is_reached[nimber])
    nimber++;
  return nimber;
}

/* GLib's own hash of 64 bits lets too many sets of places collide. */
static guint
hash_turn (gconstpointer turn)
{
  return (*(const guint64 *) turn * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 32;
}

static void
append_turn (gpointer turn, gpointer same, gpointer turns)
{
  g_array_append_vals (turns, turn, 1);
}

static gboolean
make_line (Maker *self, NbDirection direction)
{
  g_autoptr (GHashTable) found = g_hash_table_new_full (hash_turn, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint64));
  NbCoinLine *line = &self->rule->lines[direction];
  guint index = self->turns->len;

  for (guint i = 0; i < self->clauses->clauses->len; i++)
    if (get_clause (self, i)->direction == direction
        && !find_turns (self, get_clause (self, i), found, MOST_MOVES / MAX (index, 1)))
      return FALSE;
  g_hash_table_foreach (found, append_turn, sorted);
  if (direction == NB_DOWN && self->clauses->by == 0)
    nb_append_state (1, sorted);
  g_array_sort (sorted, nb_compare_states);
  g_array_append_vals (self->turns, sorted->data, sorted->len);
  line->starts[0] = index;
  for (guint place = 0; place < line->length; place++)
    {
      while (index < self->turns->len && g_array_index (self->turns, guint64, index) >> place == 1)
        index++;
      line->starts[place + 1] = index;
      line->nimbers[place] = find_nimber (line, self->turns, place);
    }
  return TRUE;
}

static const NbRules *
work_out (Maker *self)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (!check_work (self) || !make_line (self, NB_ACROSS) || !make_line (self, NB_DOWN))
    return NULL;
  g_byte_array_append (bytes, (guint8 *) self->rule, sizeof *self->rule);
  g_byte_array_append (bytes, (guint8 *) self->turns->data, self->turns->len * sizeof (guint64));
  g_byte_array_append (bytes, (guint8 *) self->clauses->text->str, self->clauses->text->len + 1);
  return nb_rules_intern ((const NbRules *) bytes->data, bytes->len);
}

const NbRules *
nb_coin_rule_make (const NbGame *game,
                   const NbCoinClauses *clauses,
                   guint columns,
                   guint rows,
                   const NbScanner *scanner,
                   GError **error)
{
  g_autofree char *key =
      g_strdup_printf ("%s %u %u %s", game->id, columns, rows, clauses->text->str);
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree NbCoinRule *rule = g_new0 (NbCoinRule, 1);
  const NbRules *known = nb_rules_remember (key, NULL);

  if (known != NULL)
    return known;
  rule->coins = (NbCoinRules){ { game }, .length = columns * rows };
  rule->lines[NB_ACROSS].length = columns;
  rule->lines[NB_DOWN].length = rows;
  return nb_rules_remember (key, work_out (&(Maker){ clauses, scanner, error, rule, turns }));
}

guint64
nb_coin_rule_project (const NbCoinRule *self, guint64 coins, NbDirection direction)
{
  guint width = nb_coin_rule_count_columns (self);
  guint64 places = 0;

  for (guint row = 0; row < nb_coin_rule_count_rows (self); row++)
    {
      guint64 columns = coins >> row * width & nb_low_bits (width);

      places |= direction == NB_ACROSS ? columns : (guint64) (columns != 0) << row;
    }
  return places;
}

guint64
nb_coin_rule_cross (const NbCoinRule *self, guint64 columns, guint64 rows)
{
  guint64 coins = 0;

  for (; rows != 0; rows &= rows - 1)
    coins |= columns << __builtin_ctzll (rows) * nb_coin_rule_count_columns (self);
  return coins;
}
