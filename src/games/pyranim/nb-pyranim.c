#include "games/pyranim/nb-pyranim.h"

#include "games/pyranim/nb-pairing.h"

const NbRules nb_pyranim_rules = { &nb_game_pyranim };

static const char too_many_tiers[] = N_ ("A pyramid has at most 30 tiers.");

static gboolean
is_letter (const NbScanner *scanner, guint ahead)
{
  return nb_scanner_peek (scanner, ahead) == 'u' || nb_scanner_peek (scanner, ahead) == 'd';
}

/* A word that starts with UU or UD counts whatever follows, so that a stray letter can be named. */
static gboolean
is_word (const NbScanner *scanner)
{
  guint length = 0;

  while (is_letter (scanner, length))
    length++;
  return (length > 0 && !nb_scanner_is_letter (scanner, length))
         || (length > 1 && nb_scanner_peek (scanner, 0) == 'u');
}

static gboolean
refuse_letter (const NbScanner *scanner, GError **error)
{
  g_autofree char *quoted = nb_scanner_quote (scanner);

  if (quoted == NULL)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            _ ("A Dyck word has only the letters U and D, as in UUDD."));
  return nb_scanner_fail (
      scanner, scanner->at, error, NB_ERROR_PARSE,
      _ ("“%s” is not a step. A Dyck word has only the letters U and D, as in UUDD."), quoted);
}

/* A space ends a word only where the word can end, and not if every letter stands alone. */
static void
skip_inner_spaces (NbScanner *scanner, int height, gboolean spaced)
{
  guint gap = 0;

  while (nb_scanner_peek (scanner, gap) == ' ')
    gap++;
  if (is_letter (scanner, gap) && (height > 0 || spaced))
    scanner->at += gap;
}

static gboolean
parse_word (NbScanner *scanner, guint64 *word, GError **error)
{
  gboolean spaced = !is_letter (scanner, 1);
  int height = 0;

  for (guint length = 0; is_letter (scanner, 0); length++)
    {
      gboolean up = nb_scanner_peek (scanner, 0) == 'u';

      if (!up && height == 0)
        return nb_scanner_fail (
            scanner, scanner->at, error, NB_ERROR_PARSE,
            _ ("This D has no U before it to match, so the outline would go below the ground."));
      if (up && __builtin_popcountll (*word) > NB_MAX_TIERS)
        return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_LIMIT, "%s",
                                _ (too_many_tiers));
      *word |= (guint64) up << length;
      height += up ? 1 : -1;
      scanner->at++;
      skip_inner_spaces (scanner, height, spaced);
    }

  if (height > 0 && g_unichar_isalnum (nb_scanner_peek (scanner, 0)))
    return refuse_letter (scanner, error);
  if (height > 0)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            NB_NGETTEXT ("The outline needs %d more D to come back to the ground.",
                                         "The outline needs %d more Ds to come back to the ground.",
                                         height),
                            height);
  return TRUE;
}

static gboolean
check_tiers (const NbScanner *scanner, guint start, const NbTerm *pyramid, GError **error)
{
  return nb_dyck_tiers (pyramid->state) > 0
         || nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                             _ ("A pyramid has at least one tier."));
}

static gboolean
parse_tiers (NbScanner *scanner, NbTerm *pyramid, GError **error)
{
  guint start = scanner->at;
  guint64 tiers = 0;

  if (!nb_scanner_read_size (scanner, NB_MAX_TIERS, _ (too_many_tiers), &tiers, error))
    return FALSE;
  pyramid->state = nb_dyck_pyramid (tiers);
  return check_tiers (scanner, start, pyramid, error);
}

static gboolean
parse (const NbGame *game, NbScanner *scanner, NbTerm *pyramid, GError **error)
{
  guint start = scanner->at;

  pyramid->rules = &nb_pyranim_rules;
  if (nb_scanner_take (scanner, 'p'))
    return parse_tiers (scanner, pyramid, error);
  if (nb_scanner_take_word (scanner, "Dyck word") || nb_scanner_take_word (scanner, "Dyck"))
    while (nb_scanner_take_any (scanner, " :="))
      continue;
  if (!is_letter (scanner, 0))
    return refuse_letter (scanner, error);
  return parse_word (scanner, &pyramid->state, error)
         && check_tiers (scanner, start, pyramid, error);
}

static void
format (const NbTerm *pyramid, GString *text)
{
  guint tiers = nb_dyck_tiers (pyramid->state);

  g_autofree char *letters = nb_dyck_to_string (pyramid->state);

  if (pyramid->state == nb_dyck_pyramid (tiers))
    g_string_append_printf (text, "P%u", tiers);
  else
    g_string_append (text, letters);
}

typedef struct
{
  guint64 word;
  NbOptionVisitor visit;
  gpointer data;
} Visit;

/* A move swaps a U with a later D. The chip that it takes is at the lower one of the two. */
static gboolean
visit_option (guint64 after, gpointer data)
{
  const Visit *visit = data;
  guint up = __builtin_ctzll (visit->word ^ after),
        down = 63 - __builtin_clzll (visit->word ^ after);
  guint x = visit->word >> (down - 1) & 1 ? up + 1 : down;
  guint tier = nb_dyck_height (visit->word, x) - 2;

  return visit->visit (&(NbOption){ nb_pyranim_move (tier, (x - tier - 2) / 2), 1, { after } },
                       visit->data);
}

static gboolean
visit_moves (const NbTerm *pyramid, NbOptionVisitor visit, gpointer data)
{
  return nb_dyck_visit_options (pyramid->state, visit_option,
                                &(Visit){ pyramid->state, visit, data });
}

static gboolean
play (const NbTerm *pyramid, guint64 move, NbOption *option, GError **error)
{
  return nb_term_search_move (pyramid, move, option)
         || nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                     _ ("That chip is covered: two chips rest on it. Take a bright one."));
}

static guint
count_chips_before (guint64 word, guint tier, guint end)
{
  guint count = 0;

  for (guint chip = 0; chip < end && tier + chip < nb_dyck_tiers (word); chip++)
    count += nb_dyck_has_chip (word, tier, chip);
  return count;
}

/* Of the @count that are on its tier, @rank are to its left. */
static char *
name_chip (guint rank, guint count)
{
  /* Translators: these count from the left, and go into "take %s of the second tier". */
  static const char *const names[] = { N_ ("the leftmost chip"), N_ ("the second chip"),
                                       N_ ("the third chip"),    N_ ("the fourth chip"),
                                       N_ ("the fifth chip"),    N_ ("the sixth chip"),
                                       N_ ("the seventh chip"),  N_ ("the eighth chip"),
                                       N_ ("the ninth chip") };

  if (rank + 1 == count)
    return g_strdup (count == 1 ? _ ("the only chip") : _ ("the rightmost chip"));
  if (2 * rank + 1 == count)
    return g_strdup (_ ("the middle chip"));
  return rank < G_N_ELEMENTS (names) ? g_strdup (_ (names[rank]))
                                     : g_strdup_printf (_ ("chip %u from the left"), rank + 1);
}

/* The table labels neither tiers nor chips, so this goes by what can be seen and counted. */
static char *
describe_move (const NbTerm *pyramid, guint offset, guint64 move)
{
  /* Translators: moves. %s is a chip, such as "the middle chip". Tiers count from the bottom. */
  static const char *const forms[] = {
    N_ ("take %s of the bottom tier"),     N_ ("take %s of the second tier up"),
    N_ ("take %s of the third tier up"),   N_ ("take %s of the fourth tier up"),
    N_ ("take %s of the fifth tier up"),   N_ ("take %s of the sixth tier up"),
    N_ ("take %s of the seventh tier up"), N_ ("take %s of the eighth tier up"),
    N_ ("take %s of the ninth tier up")
  };
  guint tier = move >> 32, count = count_chips_before (pyramid->state, tier, NB_MAX_TIERS);
  gboolean is_top = count_chips_before (pyramid->state, tier + 1, NB_MAX_TIERS) == 0;
  g_autofree char *chip =
      name_chip (count_chips_before (pyramid->state, tier, (guint32) move), count);
  GString *text;

  if (is_top && count == 1)
    return g_strdup (tier > 0 ? _ ("take the top chip") : _ ("take the last chip"));
  if (is_top && tier > 0)
    return g_strdup_printf (_ ("take %s of the top tier"), chip);
  if (tier >= G_N_ELEMENTS (forms))
    return g_strdup_printf (_ ("take %s of tier %u from the bottom"), chip, tier + 1);
  text = g_string_new (_ (forms[tier]));
  g_string_replace (text, "%s", chip, 1);
  return g_string_free (text, FALSE);
}

static guint64
longest_game (const NbTerm *pyramid)
{
  return nb_dyck_count_chips (pyramid->state);
}

static guint64
get_size (const NbTerm *pyramid)
{
  return nb_dyck_tiers (pyramid->state);
}

/* A full pyramid stays full. */
static gboolean
resize (NbTerm *pyramid, guint64 tiers, GError **error)
{
  if (tiers == 0 || tiers > NB_MAX_TIERS)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A pyramid has from 1 to 30 tiers."));
  pyramid->state = pyramid->state == nb_dyck_pyramid (get_size (pyramid))
                       ? nb_dyck_pyramid (tiers)
                       : nb_dyck_reframe (pyramid->state, tiers);
  return TRUE;
}

static gboolean
visit_stacks (const NbTerm *pyramid, NbTermVisitor visit, gpointer data)
{
  guint64 stacks[NB_MAX_TIERS];
  guint n_stacks = nb_dyck_split (pyramid->state, stacks);

  for (guint i = 0; i < n_stacks; i++)
    if (!visit (&(NbTerm){ pyramid->rules, stacks[i] }, data))
      return FALSE;
  return TRUE;
}

/* For each base, counts the stacks that fit under the outline at the best single place. */
static double
count_descendants (const NbTerm *stack)
{
  guint length = nb_dyck_length (stack->state);
  double most[NB_MAX_TIERS + 1] = { 0 };
  double total = 0;

  for (guint start = 1; start + 1 < length; start += 2)
    {
      double paths[NB_MAX_TIERS + 3] = { [2] = 1 };

      for (guint x = start + 2; x < length; x++)
        {
          int ceiling = nb_dyck_height (stack->state, x);

          if (x % 2 == 1)
            most[(x - start) / 2] = MAX (most[(x - start) / 2], paths[2]);
          for (int height = 2 + (int) (x % 2); height <= NB_MAX_TIERS + 1; height += 2)
            paths[height] = height <= ceiling ? paths[height - 1] + paths[height + 1] : 0;
        }
    }

  for (guint base = 1; base <= NB_MAX_TIERS; base++)
    total += most[base];
  return total / 2; /* Mirror images count once. */
}

static const NbParameter parameters[] = {
  { N_ ("Size"), NB_PARAMETER_SIZE, get_size, resize },
  { 0 },
};

/* More than half of the frame is filled. */
static void
randomise (NbTerm *pyramid, guint size, GRand *rand)
{
  guint tiers = 2;

  while (tiers * (tiers + 1) / 2 < size + 2)
    tiers++;
  do
    pyramid->state = nb_dyck_random (tiers, rand);
  while (nb_dyck_count_chips (pyramid->state) < tiers * (tiers + 1) / 4 + 1);
}

const NbGame nb_game_pyranim = {
  .id = "pyranim",
  .name = N_ ("Pyranim"),
  .rule = N_ ("Take a visible chip. Every chip that loses a support goes too."),
  .noun = N_ ("Pyramid %s"),
  .examples = NB_EXAMPLES ("P3"),
  .names = NB_NAMES ({ "Pyranim", parse_tiers, "P1" }, { "p" }, { "Dyck word" }, { "Dyck" }),
  .recognises = is_word,
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .play = play,
  .describe_move = describe_move,
  .parameters = parameters,
  .randomise = randomise,
  .theory.visit_parts = visit_stacks,
  .theory.prove = nb_pairing_prove,
  .theory.explain = nb_pairing_explain,
  .theory.measures = nb_pairing_measures,
  .theory.longest_game = longest_game,
  .theory.count_descendants = count_descendants,
  .theory.method = &nb_pyranim_method,
  .art = &nb_pyranim_art,
};
