#include "games/graph-games/nb-graph-games.h"
#include "solver/nb-cutoff.h"

/* Nobody can tell how soon a large graph falls apart, so each is said to be worth a try. */
#define MOST_WORK 1e7

static void
split (const NbRules *rules, guint64 live, NbSplits *splits)
{
  const NbGraph *graph = (const NbGraph *) rules;

  for (guint move = 0; move < nb_graph_count_move_codes (graph); move++)
    {
      guint64 taken = nb_graph_get_taken (graph, live, move), left = live ^ taken, part;
      NbSplit *split = taken != 0 ? nb_splits_add (splits) : NULL;

      while (split != NULL && (part = nb_graph_take_part (graph, &left)) != 0)
        {
          guint size = __builtin_popcountll (part);

          /* In each of these games, a part this small lasts exactly one move. */
          if (size <= 2)
            split->nimber ^= 1;
          else
            {
              split->cost += size * size;
              nb_splits_add_part (splits, part);
            }
        }
    }
}

static void
init (gpointer cache)
{
  ((NbCutoffCache *) cache)->split = split;
}

/* The work grows with the points at which the graph branches. */
static NbCost
estimate (gpointer cache, guint64 part)
{
  const NbGraph *graph = (const NbGraph *) ((NbCache *) cache)->rules;
  int size = __builtin_popcountll (part), branches = 0;

  for (guint64 left = part; left != 0; left &= left - 1)
    branches +=
        MAX (__builtin_popcountll (graph->neighbours[__builtin_ctzll (left)] & part) - 2, 0);
  return (NbCost){ fmin (ldexp (size * size * size, MIN (size - 4, 2 + branches)), MOST_WORK), 0 };
}

const NbMethod nb_graph_games_method = NB_CUTOFF_METHOD (init, estimate);
