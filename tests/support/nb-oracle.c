#include "support/nb-oracle.h"

#include "games/nb-games.h"

#include <stdlib.h>

#define MOST_TIERS 12

typedef struct
{
  int tiers;
  gboolean chips[MOST_TIERS + 1][MOST_TIERS + 1];
} Triangle;

static void
add_nim_options (const char *term, GPtrArray *options)
{
  int chips = atoi (term + 1);

  for (int take = 1; take <= chips; take++)
    g_ptr_array_add (options, g_strdup_printf ("N%d", chips - take));
}

static void
add_jim_options (const char *term, GPtrArray *options)
{
  guint length = strlen (term + 1);

  for (guint flips = 1; flips < 1u << length; flips++)
    {
      char *row = g_strdup (term);

      for (guint i = 0; i < length; i++)
        if (flips >> i & 1)
          row[1 + i] = row[1 + i] == '1' ? '0' : '1';
      if (term[1 + g_bit_nth_lsf (flips, -1)] == '1')
        g_ptr_array_add (options, row);
      else
        g_free (row);
    }
}

static void
add_take_away_options (const char *term, GPtrArray *options)
{
  char *set;
  long chips = strtol (term + 1, &set, 10);

  for (char *at = set; *at != ')';)
    {
      long first = strtol (at + 1, &at, 10);
      long last = *at == '-' ? strtol (at + 1, &at, 10) : first;

      for (long take = first; take <= last && take <= chips; take++)
        g_ptr_array_add (options, g_strdup_printf ("S%ld%s", chips - take, set));
    }
}

static void
add_pins_options (const char *term, GPtrArray *options)
{
  char *code;
  long pins = strtol (term + 1, &code, 10);

  for (long take = 0; code[2 + take] != ')' && take <= pins; take++)
    for (long left = 0; left + take <= pins; left++)
      {
        long right = pins - take - left;
        int digit = code[take > 0 ? 2 + take : 1] - '0';

        if (left > 0 && right > 0 && digit >= 4)
          g_ptr_array_add (options, g_strdup_printf ("O%ld%s + O%ld%s", left, code, right, code));
        else if (take > 0 && (left == 0 || right == 0) && (digit & (left + right > 0 ? 2 : 1)))
          g_ptr_array_add (options, g_strdup_printf ("O%ld%s", left + right, code));
      }
}

static Triangle
read_triangle (const char *term)
{
  Triangle triangle = { .tiers = term[0] == 'P' ? atoi (term + 1) : (int) strlen (term) / 2 - 1 };
  int height = 0;

  for (int x = 1; x <= 2 * triangle.tiers + 2; x++)
    {
      height += (term[0] == 'P' ? x <= triangle.tiers + 1 : term[x - 1] == 'U') ? 1 : -1;
      for (int tier = height - 2; tier >= 0; tier -= 2)
        triangle.chips[tier][(x - tier - 2) / 2] = TRUE;
    }
  return triangle;
}

/* Walks the outline: up whenever there is a chip to climb, or the ground forces it. */
static char *
write_triangle (const Triangle *triangle)
{
  GString *word = g_string_new (NULL);
  int height = 0;

  for (int x = 0; x < 2 * triangle->tiers + 2; x++)
    {
      gboolean up = height == 0 || triangle->chips[height - 1][(x - height) / 2];

      g_string_append_c (word, up ? 'U' : 'D');
      height += up ? 1 : -1;
    }
  return g_string_free (word, FALSE);
}

static char *
take_chip (Triangle triangle, int taken_tier, int taken_chip)
{
  triangle.chips[taken_tier][taken_chip] = FALSE;
  for (int tier = 1; tier < triangle.tiers; tier++)
    for (int chip = 0; tier + chip < triangle.tiers; chip++)
      triangle.chips[tier][chip] &=
          triangle.chips[tier - 1][chip] && triangle.chips[tier - 1][chip + 1];
  return write_triangle (&triangle);
}

static void
add_pyranim_options (const char *term, GPtrArray *options)
{
  Triangle triangle = read_triangle (term);

  for (int tier = 0; tier < triangle.tiers; tier++)
    for (int chip = 0; tier + chip < triangle.tiers; chip++)
      if (triangle.chips[tier][chip]
          && !(chip > 0 && triangle.chips[tier + 1][chip - 1] && triangle.chips[tier + 1][chip]))
        g_ptr_array_add (options, take_chip (triangle, tier, chip));
}

static const struct
{
  const char *id;
  const char *pattern; /* How its terms start. */
  void (*add_options) (const char *term, GPtrArray *options);
  const char *samples[12];
} games[] = {
  { "nim", "^N[0-9]", add_nim_options, { "N0", "N1", "N2", "N3", "N5" } },
  { "jim", "^J[01]", add_jim_options, { "J0", "J01", "J101", "J0110" } },
  { "take-away",
    "^S[0-9][^k]*$",
    add_take_away_options,
    { "S1(1-4)", "S7(1-4)", "S9(2,3)", "S8(1,3,4)", "S11(2,5,7)", "S5(3)", "S12(3-5,9,10)" } },
  { "pyranim",
    "^(P[0-9]|U)",
    add_pyranim_options,
    { "P1", "P2", "P3", "P4", "UDUD", "UUDDUUUDDD", "UUDUDUDD", "UUUDDUUDDD", "UUDUUUDDDD" } },
  { "pins",
    "^O[0-9]",
    add_pins_options,
    { "O0(0.77)", "O4(0.77)", "O5(0.137)", "O4(0.6)", "O5(0.04)", "O4(4.3)", "O5(4.12)" } },
  { "grundy",
    "^Grundy",
    nb_oracle_add_grundy_options,
    { "Grundy(0)", "Grundy(2)", "Grundy(4)", "Grundy(6)" } },
  { "lasker", "^Lasker", nb_oracle_add_lasker_options, { "Lasker(0)", "Lasker(1)", "Lasker(3)" } },
  { "wythoff",
    "^Wythoff",
    nb_oracle_add_wythoff_options,
    { "Wythoff(0,0)", "Wythoff(0,1)", "Wythoff(2,2)", "Wythoff(1,2)", "Wythoff(4,1)" } },
  { "chomp",
    "^Chomp",
    nb_oracle_add_chomp_options,
    { "Chomp(1)", "Chomp(3)", "Chomp(1,1,1)", "Chomp(3,2)", "Chomp(3,1,1)" } },
  { "stairs",
    "^Stairs",
    nb_oracle_add_stairs_options,
    { "Stairs(0)", "Stairs(2)", "Stairs(0,2,0)", "Stairs(1,0,1)" } },
  { "turtles",
    "^Turtles",
    nb_oracle_add_coin_options,
    { "Turtles(T)", "Turtles(H)", "Turtles(HTHT)" } },
  { "mock-turtles",
    "^MockTurtles",
    nb_oracle_add_coin_options,
    { "MockTurtles(TT)", "MockTurtles(THH)" } },
  { "ruler", "^Ruler", nb_oracle_add_coin_options, { "Ruler(T)", "Ruler(HTTH)" } },
  { "invented",
    "^Game",
    nb_oracle_add_invented_options,
    { "Game(0,2: any (a,b) -> (a-k*b,b) if b > 0)", "Game(5,2: any (a,b) -> (a-k*b,b) if b > 0)",
      "Game(3,4: any (a,b) -> (k,b-k) if k < b)",
      "Game(2,3: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))" } },
  { "coin-rule",
    "^Coins",
    nb_oracle_add_coin_rule_options,
    { "Coins(H: k,n)", "Coins(HTH: k..n)", "Coins(TTHTH: n-2k,n-k,n)",
      "Coins(TH/HT/TH: k,n by k,n)", "Coins(HT/TH: k..n by k..n)",
      "Coins(HTH/TTH: k,n by k..n)" } },
  { "fibonacci",
    "^Fibonacci",
    nb_oracle_add_fibonacci_options,
    { "Fibonacci(0,0)", "Fibonacci(1,0)", "Fibonacci(4,4)", "Fibonacci(5,4)", "Fibonacci(6,1)" } },
  { "own-rule",
    "^S[0-9]+.*k",
    nb_oracle_add_formula_options,
    { "S0(square(k))", "S6(n mod k = 0)", "S7(k <= n/2)", "S7(prime(k))" } },
  { "cram",
    "^Cram",
    nb_oracle_add_cram_options,
    { "Cram(1x1)", "Cram(1x4)", "Cram(2x2)", "Cram(3x1)", "Cram(..X/X..)", "Cram(.X./.X.)" } },
  { "hackenbush",
    "^Hackenbush",
    nb_oracle_add_edge_options,
    { "Hackenbush()", "Hackenbush(0-1 1-2)", "Hackenbush(0-0 1-0)", "Hackenbush(0-1 1-2 2-0)",
      "Hackenbush(0-1 1-1 1-2)", "Hackenbush(0-1 1-2 1-2)" } },
  { "node-kayles",
    "^NodeKayles",
    nb_oracle_add_point_options,
    { "NodeKayles()", "NodeKayles(7)", "NodeKayles(1-2 2-3)", "NodeKayles(1-2 2-3 3-1 0)",
      "NodeKayles(1-2 2-3 3-4 4-5)" } },
  { "arc-kayles",
    "^ArcKayles",
    nb_oracle_add_edge_options,
    { "ArcKayles(1)", "ArcKayles(1-2 2-3 3-4)", "ArcKayles(1-2 2-3 3-1 3-4)" } },
  { "grim",
    "^Grim",
    nb_oracle_add_point_options,
    { "Grim(1 2)", "Grim(1-2 2-3)", "Grim(1-2 2-3 3-1 4)" } },
  { "arrows",
    "^Arrows",
    nb_oracle_add_arrows_options,
    { "Arrows(1>2)", "Arrows(1>2 2>3 1>3: 1)", "Arrows(3>2 2>1 4: 2 2 4)",
      "Arrows(1>2 2>3 1>3: 1 2)" } },
};

const char *const *
nb_oracle_get_samples (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (g_str_equal (games[i].id, id))
      return games[i].samples;
  return NULL;
}

static void
add_options (const char *term, GPtrArray *options)
{
  static GRegex *patterns[G_N_ELEMENTS (games)];

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      if (patterns[i] == NULL)
        patterns[i] = g_regex_new (games[i].pattern, 0, 0, NULL);
      if (g_regex_match (patterns[i], term, 0, NULL))
        {
          games[i].add_options (term, options);
          return;
        }
    }
  g_error ("No oracle knows %s", term);
}

GStrv
nb_oracle_list_options (const char *position)
{
  const char *prefix = g_str_has_prefix (position, "misere ") ? "misere " : "";
  g_auto (GStrv) terms = g_strsplit (position + strlen (prefix), " + ", -1);
  g_autoptr (GStrvBuilder) result = g_strv_builder_new ();

  for (guint i = 0; terms[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) options = g_ptr_array_new_with_free_func (g_free);
      char *term = terms[i];

      add_options (term, options);
      for (guint k = 0; k < options->len; k++)
        {
          g_autofree char *sum = NULL;
          g_autofree char *option = NULL;

          terms[i] = options->pdata[k];
          sum = g_strjoinv (" + ", terms);
          option = g_strconcat (prefix, sum, NULL);
          g_strv_builder_add (result, option);
        }
      terms[i] = term;
    }
  return g_strv_builder_end (result);
}

static guint
remember (GHashTable **known,
          const char *position,
          guint (*compute) (const char *position, GStrv options))
{
  g_auto (GStrv) options = NULL;
  gpointer value;

  if (*known == NULL)
    *known = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_lookup_extended (*known, position, NULL, &value))
    {
      options = nb_oracle_list_options (position);
      value = GUINT_TO_POINTER (compute (position, options));
      g_hash_table_insert (*known, g_strdup (position), value);
    }
  return GPOINTER_TO_UINT (value);
}

static guint
compute_win (const char *position, GStrv options)
{
  if (options[0] == NULL)
    return g_str_has_prefix (position, "misere ");
  for (; *options != NULL; options++)
    if (!nb_oracle_next_player_wins (*options))
      return TRUE;
  return FALSE;
}

static guint
compute_mex (const char *position, GStrv options)
{
  guint64 seen = 0;

  for (; *options != NULL; options++)
    seen |= (guint64) 1 << nb_oracle_nimber (*options);
  return __builtin_ctzll (~seen);
}

static guint
compute_longest (const char *position, GStrv options)
{
  guint longest = 0;

  for (; *options != NULL; options++)
    longest = MAX (longest, 1 + nb_oracle_longest_game (*options));
  return longest;
}

gboolean
nb_oracle_next_player_wins (const char *position)
{
  static GHashTable *known;

  return remember (&known, position, compute_win) != 0;
}

GStrv
nb_oracle_list_wins (const char *position)
{
  g_auto (GStrv) options = nb_oracle_list_options (position);
  g_autoptr (GStrvBuilder) wins = g_strv_builder_new ();

  for (GStrv option = options; *option != NULL; option++)
    if (!nb_oracle_next_player_wins (*option))
      g_strv_builder_add (wins, *option);
  return g_strv_builder_end (wins);
}

guint
nb_oracle_nimber (const char *position)
{
  static GHashTable *known;

  return remember (&known, position, compute_mex);
}

guint
nb_oracle_longest_game (const char *position)
{
  static GHashTable *known;

  return remember (&known, position, compute_longest);
}

char *
nb_oracle_random_position (GRand *rand, guint most_terms)
{
  GString *text = g_string_new (NULL);
  int n_games = 0;

  while (nb_games[n_games] != NULL)
    n_games++;
  for (int left = g_rand_int_range (rand, 1, (int) most_terms + 1); left > 0; left--)
    {
      const char *const *samples =
          nb_oracle_get_samples (nb_games[g_rand_int_range (rand, 0, n_games)]->id);

      g_string_append_printf (text, "%s%s",
                              samples[g_rand_int_range (rand, 0, g_strv_length ((GStrv) samples))],
                              left > 1 ? " + " : "");
    }
  return g_string_free (text, FALSE);
}

static void
extend_word (GStrvBuilder *words, char *word, guint at, guint ups, guint height)
{
  word[at] = '\0';
  if (ups == 0 && height == 0)
    g_strv_builder_add (words, word);
  word[at] = 'U';
  if (ups > 0)
    extend_word (words, word, at + 1, ups - 1, height + 1);
  word[at] = 'D';
  if (height > 0)
    extend_word (words, word, at + 1, ups, height - 1);
}

GStrv
nb_oracle_list_states (guint tiers)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  char word[2 * MOST_TIERS + 3];

  extend_word (words, word, 0, tiers + 1, 0);
  return g_strv_builder_end (words);
}
