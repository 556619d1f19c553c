#include "games/pyranim/nb-dyck.h"

guint64
nb_dyck_mirror (guint64 word)
{
  guint64 bits = GUINT64_SWAP_LE_BE (~word);

  bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
  return bits >> (64 - nb_dyck_length (word));
}

/* Each U brings as many chips as the height that it starts from. */
guint
nb_dyck_count_chips (guint64 word)
{
  guint tiers = nb_dyck_tiers (word), chips = tiers * (tiers + 1);

  for (; word != 0; word &= word - 1)
    chips -= __builtin_ctzll (word);
  return chips;
}

gboolean
nb_dyck_has_chip (guint64 word, guint tier, guint chip)
{
  return tier + chip < nb_dyck_tiers (word)
         && nb_dyck_height (word, 2 * chip + tier + 2) >= (int) tier + 2;
}

gboolean
nb_dyck_is_covered (guint64 word, guint tier, guint chip)
{
  return chip > 0 && nb_dyck_has_chip (word, tier + 1, chip - 1)
         && nb_dyck_has_chip (word, tier + 1, chip);
}

/* Of the outline @word and a cone with its tip at (@tip_x, @tip_y), follows the higher one if the
 * cone points up, and the lower one if it points down. */
static guint64
meet_cone (guint64 word, int tip_x, int tip_y, gboolean points_up)
{
  int previous = 0;
  guint64 result = 0;

  for (guint x = 1; x <= nb_dyck_length (word); x++)
    {
      int distance = ABS ((int) x - tip_x);
      int height = nb_dyck_height (word, x);

      height = points_up ? MAX (height, tip_y - distance) : MIN (height, tip_y + distance);
      result |= (guint64) (height > previous) << (x - 1);
      previous = height;
    }
  return result;
}

guint64
nb_dyck_remove_chip (guint64 word, guint tier, guint chip)
{
  return meet_cone (word, (int) (2 * chip + tier + 2), (int) tier, FALSE);
}

guint64
nb_dyck_add_chip (guint64 word, guint tier, guint chip)
{
  return meet_cone (word, (int) (2 * chip + tier + 2), (int) tier + 2, TRUE);
}

guint64
nb_dyck_reframe (guint64 word, guint tiers)
{
  for (guint old = nb_dyck_tiers (word); old < tiers; old++)
    word |= (guint64) 1 << (2 * old + 2);
  /* Without its last U, an outline comes down to the ground two letters sooner. */
  while (nb_dyck_tiers (word) > tiers)
    word &= nb_low_bits (63 - __builtin_clzll (word));
  return word;
}

/* The visible chips are those along the slopes of each peak. Taking one swaps a U of the left
 * slope with the peak's D, or the peak's U with a D of the right slope. */
gboolean
nb_dyck_visit_options (guint64 word, NbStateVisitor visit, gpointer data)
{
  const guint64 one = 1;

  for (guint64 peaks = word & ~(word >> 1); peaks != 0; peaks &= peaks - 1)
    {
      int peak = __builtin_ctzll (peaks);
      int height = nb_dyck_height (word, peak + 1);

      for (int depth = 0; depth < height - 1 && (word >> (peak - depth) & 1); depth++)
        if (!visit (word ^ one << (peak - depth) ^ one << (peak + 1), data))
          return FALSE;
      for (int depth = 1; depth < height - 1 && !(word >> (peak + 1 + depth) & 1); depth++)
        if (!visit (word ^ one << peak ^ one << (peak + 1 + depth), data))
          return FALSE;
    }
  return TRUE;
}

/* A stack is a stretch of the outline above height 1. */
guint
nb_dyck_split (guint64 word, guint64 stacks[NB_MAX_TIERS])
{
  guint length = nb_dyck_length (word);
  guint n_stacks = 0;

  for (guint start = 1; start + 1 < length;)
    {
      guint end = start + 2;

      /* At odd x the height is odd, so it is enough to look at every second point. */
      if (word >> start & 1)
        {
          guint64 stack, mirrored;

          for (int height; (height = nb_dyck_height (word, end)) > 1;)
            end += height - 1;
          stack = (word >> start & nb_low_bits (end - start)) << 1 | 1;
          mirrored = nb_dyck_mirror (stack);
          stacks[n_stacks++] = MIN (stack, mirrored);
        }
      start = end;
    }
  return n_stacks;
}

/* Each letter is drawn by the share of the remaining paths that it leaves (Arnold and Sleep). */
guint64
nb_dyck_random (guint tiers, GRand *rand)
{
  int length = 2 * (int) tiers + 2, height = 0;
  guint64 word = 0;

  for (int left = length; left > 0; left--)
    {
      gboolean up =
          g_rand_int_range (rand, 0, 2 * left * (height + 1)) >= height * (left + height + 2);

      word |= (guint64) up << (length - left);
      height += up ? 1 : -1;
    }
  return word;
}

char *
nb_dyck_to_string (guint64 word)
{
  char *letters = g_new0 (char, nb_dyck_length (word) + 1);

  for (guint i = 0; i < nb_dyck_length (word); i++)
    letters[i] = word >> i & 1 ? 'U' : 'D';
  return letters;
}

/* Goes on from @word, whose next letter is at @bit and whose outline has reached @height. */
static gboolean
extend (
    guint64 word, guint64 bit, guint height, guint ups_left, NbStateVisitor visit, gpointer data)
{
  for (;; bit <<= 1, height--)
    {
      if (ups_left == 1 ? !visit (word | bit, data)
                        : !extend (word | bit, bit << 1, height + 1, ups_left - 1, visit, data))
        return FALSE;
      if (height == 0)
        return TRUE;
    }
}

gboolean
nb_dyck_visit_states (guint tiers, NbStateVisitor visit, gpointer data)
{
  return extend (0, 1, 0, tiers + 1, visit, data);
}

GArray *
nb_dyck_list_options (guint64 word)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (guint64));

  nb_dyck_visit_options (word, nb_append_state, options);
  return options;
}
