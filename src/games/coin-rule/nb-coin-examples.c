#include "games/coin-rule/nb-coin-examples.h"

const NbCoinExample nb_coin_examples[] = {
  { "twins", "Twins", N_ ("Twins"),
    N_ ("Turn over exactly two coins. The right one must go from heads (H) to tails (T)."),
    "THHTHTH", "k,n" },
  { "turnips", "Turnips", N_ ("Turnips"),
    N_ ("Turn over three evenly spaced coins. The rightmost must go from heads (H) to tails (T)."),
    "TTHTHHTHH", "n-2k,n-k,n" },
  { "turning-corners", "Turning Corners", N_ ("Turning Corners"),
    N_ ("Turn over the four corners of a rectangle. The bottom right one must go from heads (H) to tails (T)."),
    "TTHT/THTH/HTHT/THTH", "k,n by k,n" },
  { "rugs", "Rugs", N_ ("Rugs"),
    N_ ("Turn over all the coins in a rectangle. The bottom right one must go from heads (H) to tails (T)."),
    "THTH/HTHT/THHT", "k..n by k..n" },
  { 0 },
};

const NbCoinExample *
nb_coin_example_find (const char *rule)
{
  for (const NbCoinExample *example = nb_coin_examples; example->id != NULL; example++)
    if (g_str_equal (example->rule, rule))
      return example;
  return NULL;
}
