/* A graph whose points pair off is lost, since a move and its twin never get in each other's way.
 */

#include "core/nb-reason.h"
#include "games/graph-games/nb-graph-games.h"

#define MOST_TRIES 2000

typedef struct
{
  const NbGraph *graph;
  guint64 live;
  guint8 *twins;
  guint n_tries;
} Pairing;

static gboolean
fit (const Pairing *self, guint64 paired, guint point, guint twin)
{
  guint64 own = self->graph->neighbours[point] & self->live,
          other = self->graph->neighbours[twin] & self->live, image = 0;

  if (own & nb_bit (twin) || __builtin_popcountll (own) != __builtin_popcountll (other))
    return FALSE;
  for (own &= paired; own != 0; own &= own - 1)
    image |= nb_bit (self->twins[__builtin_ctzll (own)]);
  return image == (other & paired);
}

/* A neighbour of what is paired already has few choices, so it goes next. */
static gboolean
pair_off (Pairing *self, guint64 paired, guint64 beside)
{
  guint64 left = self->live & ~paired;
  guint point;

  if (left == 0)
    return TRUE;
  point = __builtin_ctzll (beside & left ? beside & left : left);
  for (guint64 others = left ^ nb_bit (point); others != 0 && self->n_tries < MOST_TRIES;
       others &= others - 1)
    {
      guint twin = __builtin_ctzll (others);

      if (!fit (self, paired, point, twin))
        continue;
      self->n_tries++;
      self->twins[point] = twin;
      self->twins[twin] = point;
      if (pair_off (self, paired | nb_bit (point) | nb_bit (twin),
                    beside | self->graph->neighbours[point] | self->graph->neighbours[twin]))
        return TRUE;
    }
  return FALSE;
}

guint64
nb_graph_find_twins (const NbTerm *term, guint8 twins[NB_MOST_POINTS])
{
  Pairing self = { nb_term_get_graph (term), 0, twins };

  for (guint64 left = term->state; left != 0;)
    self.live |= nb_graph_take_part (self.graph, &left);
  return __builtin_popcountll (self.live) % 2 == 0 && pair_off (&self, 0, 0) ? self.live : 0;
}

static gboolean
has_twins (const NbPosition *position, gconstpointer term)
{
  guint8 twins[NB_MOST_POINTS];

  return nb_graph_find_twins (&position->terms[*(const guint *) term], twins) != 0;
}

gboolean
nb_graph_explain_twins (NbReason *reason, guint term, const GArray *wins)
{
  if (reason->position->misere || nb_position_count_live_terms (reason->position, NULL) > 1
      || !nb_reason_find_move (reason, wins, has_twins, &term))
    return FALSE;
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      _ ("“%s” leaves every point with a twin, so every move can be copied."),
                      reason->move_words);
  nb_reason_say (
      reason, reason->lost,
      _ ("The points in play pair off as twins, which are joined alike and never to each other. So the player to move loses: each move is answered by its twin."));
  nb_reason_cue (reason, (NbCue){ NB_CUE_SCENE, { term } });
  return TRUE;
}
