#include "games/invented/nb-invented-play.h"

#include "games/common/nb-chain.h"
#include "games/invented/nb-rule-examples.h"
#include "games/invented/nb-rule-refusal.h"
#include "games/invented/nb-rule-words.h"

#define LONGEST_CHAIN_TRIED 40
/* For the move that stands for all those which there was no time to try. */
#define STAYING_CODE (G_MAXUINT64 - 1)

typedef struct
{
  const NbTerm *term;
  NbOptionVisitor visit;
  gpointer data;
} Relay;

static inline NbOption
make_option (const NbTerm *term, const NbRuleMove *move)
{
  guint count = nb_term_get_move_rule (term)->n_numbers;
  NbOption option = { move->code, move->n_lists, { nb_numbers_pack (&move->lists[0], count) } };

  if (move->n_lists > 1)
    option.states[1] = nb_numbers_pack (&move->lists[1], count);
  return move->passes_limit ? nb_option_of (move->code, term->state) : option;
}

static gboolean
relay_move (const NbRuleMove *move, gpointer data)
{
  const Relay *relay = data;
  NbOption option = make_option (relay->term, move);

  return relay->visit (&option, relay->data);
}

static gboolean
visit_through (const NbTerm *term, NbRuleMoveVisitor relay, NbOptionVisitor visit, gpointer data)
{
  NbRuleVisit result = nb_rule_visit_moves (term, NULL, relay, &(Relay){ term, visit, data });

  return result == NB_RULE_VISIT_TOO_LONG
             ? visit (&(NbOption){ STAYING_CODE, 1, { term->state } }, data)
             : result == NB_RULE_VISIT_DONE;
}

gboolean
nb_invented_visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  return visit_through (term, relay_move, visit, data);
}

gboolean
nb_invented_play (const NbTerm *term, guint64 code, NbOption *option, GError **error)
{
  NbRuleMove move;

  if (!nb_rule_find_move (term, code, &move))
    return (code == STAYING_CODE && nb_term_search_move (term, code, option))
           || nb_rule_refuse (term, code, error);
  *option = make_option (term, &move);
  return TRUE;
}

static gboolean
fits_chain (const NbRuleMove *move, gpointer size)
{
  return move->lists[0].at[0] + move->lists[1].at[0] <= *(gint64 *) size && *(gint64 *) size > 0;
}

gboolean
nb_invented_is_chain (const NbRules *rules)
{
  for (gint64 size = 0; size <= LONGEST_CHAIN_TRIED; size++)
    if (nb_rule_visit_moves (&(NbTerm){ rules, size }, NULL, fits_chain, &size)
        != NB_RULE_VISIT_DONE)
      return FALSE;
  return TRUE;
}

static inline NbOption
make_chain_option (const NbTerm *term, const NbRuleMove *move)
{
  NbOption option = make_option (term, move);
  guint64 kept = option.states[0] + option.states[1];

  option.move = nb_chain_cut (option.states[0]) | (guint32) (term->state - kept);
  option.offsets[1] = kept <= term->state ? term->state - option.states[1] : 0;
  return option;
}

static gboolean
relay_chain_move (const NbRuleMove *move, gpointer data)
{
  const Relay *relay = data;
  NbOption option = make_chain_option (relay->term, move);

  return relay->visit (&option, relay->data);
}

gboolean
nb_invented_visit_chain (const NbTerm *term, NbOptionVisitor visit, gpointer data)
{
  return visit_through (term, relay_chain_move, visit, data);
}

static gboolean
look_for (const NbOption *option, gpointer wanted)
{
  if (option->move != ((NbOption *) wanted)->move)
    return TRUE;
  *(NbOption *) wanted = *option;
  return FALSE;
}

gboolean
nb_invented_play_chain (const NbTerm *term, guint64 code, NbOption *option, GError **error)
{
  NbNumbers wanted = { { (gint64) (code >> 32) } };

  *option = (NbOption){ code };
  return nb_rule_visit_moves (term, &wanted, relay_chain_move, &(Relay){ term, look_for, option })
             == NB_RULE_VISIT_STOPPED
         || (code == STAYING_CODE && nb_term_search_move (term, code, option))
         || nb_rule_refuse (term, nb_rule_read_wish (term, &wanted, NULL), error);
}

/* One or two heaps that change, in the words of those who take and move chips. Else NULL. */
static char *
describe_change (const NbTerm *term, const NbNumbers *after)
{
  const NbMoveRule *rule = nb_term_get_move_rule (term);
  NbNumbers before = nb_term_get_numbers (term);
  int losses[NB_MOST_NUMBERS] = { 0 };
  char names[NB_MOST_NUMBERS] = { 0 };
  guint count = 0;

  for (guint i = 0; i < rule->n_numbers; i++)
    {
      losses[count] = (int) (before.at[i] - after->at[i]);
      names[count] = nb_move_rule_name_heap (rule, i);
      count += losses[count] != 0;
    }
  if (count == 1 && losses[0] > 0)
    /* Translators: a move; %c is the letter of a heap. */
    return rule->n_numbers == 1 ? g_strdup_printf (_ ("take %d"), losses[0])
                                : g_strdup_printf (_ ("take %d from %c"), losses[0], names[0]);
  if (count == 2 && losses[0] > 0 && losses[1] > 0)
    return g_strdup_printf (_ ("take %d from %c and %d from %c"), losses[0], names[0], losses[1],
                            names[1]);
  if (count == 2 && losses[0] == -losses[1])
    return g_strdup_printf (_ ("move %d from %c to %c"), ABS (losses[0]), names[losses[0] < 0],
                            names[losses[0] > 0]);
  return NULL;
}

/* Where a move has a name of its own. Else NULL. */
static char *
name_move (const NbTerm *term, guint64 code)
{
  const NbMoveRule *rule = nb_term_get_move_rule (term);
  const NbRuleExample *example = nb_rule_example_find (term->rules);
  NbNumbers before = nb_term_get_numbers (term);
  NbClauseSense sense;
  NbRuleMove move;
  const gint64 *after = move.lists[0].at;

  if (nb_term_game (term)->divides || !nb_rule_find_move (term, code, &move))
    return NULL;
  if (example != NULL && example->moves[0] != NULL)
    return g_strdup (_ (example->moves[move.clause]));
  nb_rule_get_sense (rule, move.clause, &sense);
  if (sense.kind != NB_CLAUSE_EMPTY_AND_DIVIDE || rule->n_numbers != 2)
    return NULL;
  return g_strdup_printf (_ ("throw heap %c away, and divide %u into %u and %u"),
                          nb_move_rule_name_heap (rule, before.at[0] == after[0] + after[1]),
                          (guint) (after[0] + after[1]), (guint) after[0], (guint) after[1]);
}

char *
nb_invented_describe_move (const NbTerm *term, guint offset, guint64 code)
{
  guint count = nb_term_get_move_rule (term)->n_numbers;
  NbOption option = nb_option_of (code, term->state);
  NbNumbers first, second;
  g_autofree char *one = NULL;
  g_autofree char *other = NULL;
  char *change = name_move (term, code);

  if (change != NULL)
    return change;
  nb_term_play (term, code, &option, NULL);
  first = nb_term_get_numbers (&(NbTerm){ term->rules, option.states[0] });
  second = nb_term_get_numbers (&(NbTerm){ term->rules, option.states[1] });
  one = nb_numbers_to_string (&first, count, ", ");
  other = nb_numbers_to_string (&second, count, ", ");
  if (option.n_terms > 1)
    /* Translators: a move; each %s is a number, or a list of them. */
    return count == 1
               ? g_strdup_printf (_ ("split %u into %s and %s"), (guint) term->state, one, other)
               : g_strdup_printf (_ ("split into (%s) and (%s)"), one, other);
  if (nb_term_game (term)->divides && count == 1)
    return g_strdup_printf (_ ("change %u to %s"), (guint) term->state, one);
  change = describe_change (term, &first);
  /* Translators: a move; %s lists the sizes of heaps. */
  return change != NULL ? change : g_strdup_printf (_ ("leave %s"), one);
}
