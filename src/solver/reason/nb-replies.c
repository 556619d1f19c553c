/* The reason that always holds: every move of the loser has an answer. */

#include "solver/reason/nb-explain-private.h"

#define MOST_SAMPLES 30

typedef struct
{
  const NbPosition *position;
  GArray *moves;
  NbOption options[MOST_SAMPLES];
} Samples;

static gboolean
add_sample (NbMove move, gpointer data)
{
  Samples *self = data;
  NbOption *option = &self->options[self->moves->len];

  nb_position_get_option (self->position, move, option, NULL);
  for (guint i = 0; i < self->moves->len; i++)
    if (g_array_index (self->moves, NbMove, i).term == move.term
        && nb_option_has_same_result (&self->options[i], option))
      return TRUE;
  g_array_append_val (self->moves, move);
  return self->moves->len < MOST_SAMPLES;
}

GArray *
nb_list_sample_moves (const NbPosition *position)
{
  Samples self = { position, g_array_new (FALSE, FALSE, sizeof (NbMove)) };

  nb_position_visit_moves (position, NB_ALL_TERMS, add_sample, &self);
  return self.moves;
}

void
nb_explain_replies (const NbCase *self, gboolean has_secret)
{
  NbReason *reason = self->reason;
  const char *theorem = self->analysis->may_lack_wins && !has_secret
                            ? nb_analysis_cite_theorem (self->analysis)
                            : NULL;

  reason->kind = NB_REASON_REPLIES;
  if (theorem != NULL)
    nb_reason_say (reason, reason->position, "%s", theorem);
  if (reason->lost == NULL && self->analysis->wins->len == 0)
    {
      nb_reason_advise (
          reason,
          self->analysis->nimber != NB_UNKNOWN && theorem == NULL
              ? _ ("The nimber is not 0, so some move wins. It has not been found.")
              : _ (
                  "A theorem shows that some move wins, but the position is too large to find it."));
      return;
    }
  if (reason->lost == NULL)
    nb_reason_set_move (reason, nb_analysis_get_win (self->analysis, 0));
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      has_secret ? _ ("“%s” wins. There is a rule behind that, which you can find.")
                                 : _ ("“%s” wins. Nimbers knows no short reason for that move."),
                      reason->move_words);
  else
    nb_reason_advise (reason,
                      has_secret
                          ? _ ("Every move loses. There is a rule behind that, which you can find.")
                          : _ ("Every move loses. Nimbers knows no short reason for that."));
  nb_reason_say (reason, reason->lost,
                 reason->lost->misere
                     ? _ ("Each move from here has an answer that wins, unless it ends the game.")
                     : _ ("Each move from here has an answer that wins."));
}
