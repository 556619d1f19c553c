#include "games/invented/nb-foresight.h"

#include "games/invented/nb-rule-moves.h"

#define MOST_POSITIONS_FORESEEN 40
#define MOST_MOVES_FORESEEN 4000

typedef struct
{
  guint index, count;
  gint64 most;
  NbNumbers best; /* The option with the most. */
  guint n_moves;
} Sight;

static gboolean
look (const NbRuleMove *move, gpointer data)
{
  Sight *self = data;

  for (guint list = 0; list < move->n_lists && !move->passes_limit; list++)
    if (move->lists[list].at[self->index] > self->most)
      {
        self->most = move->lists[list].at[self->index];
        self->best = move->lists[list];
      }
  return ++self->n_moves < MOST_MOVES_FORESEEN;
}

/* It follows the moves that make that number largest, for as long as it grows. */
guint
nb_invented_foresee (const NbTerm *start, guint index)
{
  const NbMoveRule *rule = nb_term_get_move_rule (start);
  Sight self = { index, rule->n_numbers, .best = nb_term_get_numbers (start) };
  gint64 before = -1;

  self.most = self.best.at[index];
  for (guint i = 0; !rule->never_grows && i < MOST_POSITIONS_FORESEEN && self.most > before; i++)
    {
      before = self.most;
      nb_rule_visit_moves (&(NbTerm){ start->rules, nb_numbers_pack (&self.best, self.count) },
                           NULL, look, &self);
    }
  return self.most;
}
