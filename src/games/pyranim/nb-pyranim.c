#include "games/pyranim/nb-dyck.h"

static const char too_many_tiers[] = N_ ("A pyramid has at most 30 tiers.");

static gboolean
is_letter (const NbScanner *scanner, guint ahead)
{
  return nb_scanner_peek (scanner, ahead) == 'u' || nb_scanner_peek (scanner, ahead) == 'd';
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

  if (height > 0)
    return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                            NB_NGETTEXT ("The outline needs %d more D to come back to the ground.",
                                         "The outline needs %d more Ds to come back to the ground.",
                                         height),
                            height);
  return TRUE;
}

static gboolean
parse (NbScanner *scanner, NbTerm *pyramid, GError **error)
{
  guint start = scanner->at;
  guint64 tiers = 0;

  if (nb_scanner_take_word (scanner, "pyranim") || nb_scanner_take (scanner, 'p'))
    {
      if (!nb_scanner_read_size (scanner, 'P', NB_MAX_TIERS, _ (too_many_tiers), &tiers, error))
        return FALSE;
      pyramid->state = nb_dyck_pyramid (tiers);
    }
  else if (!parse_word (scanner, &pyramid->state, error))
    return FALSE;

  return nb_dyck_tiers (pyramid->state) > 0
         || nb_scanner_fail (scanner, start, error, NB_ERROR_PARSE,
                             _ ("A pyramid has at least one tier."));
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

static gboolean
visit_moves (const NbTerm *pyramid, NbOptionVisitor visit, gpointer data)
{
  return nb_dyck_visit_moves (pyramid->state, visit, data);
}

static gboolean
differs (guint64 option, gpointer wanted)
{
  return option != *(guint64 *) wanted;
}

static gboolean
check_move (const NbTerm *pyramid, guint64 option, GError **error)
{
  return !nb_dyck_visit_moves (pyramid->state, differs, &option)
         || nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                     _ ("Take a visible chip. A chip is covered while two chips rest on it."));
}

static char *
describe_move (const NbTerm *pyramid, guint64 option)
{
  guint tiers = nb_dyck_tiers (pyramid->state);

  /* The chip that was taken is the lowest one to go. */
  for (guint tier = 0; tier < tiers; tier++)
    for (guint chip = 0; tier + chip < tiers; chip++)
      if (nb_dyck_has_chip (pyramid->state, tier, chip) && !nb_dyck_has_chip (option, tier, chip))
        /* Translators: a move. Chips count from the left, tiers from the bottom. */
        return g_strdup_printf (_ ("Take chip %u of tier %u"), chip + 1, tier + 1);
  g_return_val_if_reached (NULL);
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

static guint
split (const NbTerm *pyramid, guint64 parts[NB_MAX_PARTS])
{
  guint n_parts = nb_dyck_split (pyramid->state, parts);

  for (guint i = 0; i < n_parts; i++)
    {
      guint64 mirrored = nb_dyck_mirror (parts[i]);

      parts[i] = MIN (parts[i], mirrored);
    }
  return n_parts;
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
  .piece = N_ ("Pyramid %u"),
  .example = "P3",
  .initials = "pud",
  .parse = parse,
  .format = format,
  .visit_moves = visit_moves,
  .check_move = check_move,
  .describe_move = describe_move,
  .longest_game = longest_game,
  .randomise = randomise,
  .get_size = get_size,
  .resize = resize,
  .split = split,
  .parts_name = "stacks",
  .count_descendants = count_descendants,
};
