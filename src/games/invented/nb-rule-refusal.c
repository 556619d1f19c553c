#include "games/invented/nb-rule-refusal.h"

#define REFUSED ((guint64) G_MAXUINT16 << 48)

typedef enum
{
  CAUSE_NONE,
  CAUSE_CONDITION, /* Of a clause. */
  CAUSE_SIZE,      /* Of a heap, whatever becomes of the others. */
  CAUSE_TOGETHER,
  CAUSE_UNFINISHED,
} Cause;

static guint64
encode (Cause cause, guint index, gint64 size)
{
  return REFUSED | (guint64) cause << 40 | (guint64) index << 32 | (guint32) size;
}

typedef struct
{
  guint count;
  NbRuleMove first;
} Fits;

static gboolean
count_fit (const NbRuleMove *move, gpointer data)
{
  Fits *self = data;

  if (self->count == 0)
    self->first = *move;
  if (self->count == 0 || memcmp (self->first.lists, move->lists, sizeof move->lists) != 0)
    self->count++;
  return self->count < 2;
}

static Fits
find_fits (const NbTerm *term, const NbNumbers *wanted, gboolean ignores_conditions)
{
  Fits fits = { 0 };

  nb_rule_visit_moves (term, (NbWish){ wanted, ignores_conditions }, count_fit, &fits);
  return fits;
}

static guint64
find_cause (const NbTerm *term, const NbNumbers *wanted)
{
  guint count = nb_term_get_move_rule (term)->n_numbers;
  Fits unconditional = find_fits (term, wanted, TRUE);

  if (unconditional.count > 0)
    return encode (CAUSE_CONDITION, unconditional.first.clause, 0);
  for (guint heap = 0; heap < count; heap++)
    {
      NbNumbers alone;

      for (guint i = 0; i < count; i++)
        alone.at[i] = i == heap ? wanted->at[i] : NB_ANY_NUMBER;
      if (wanted->at[heap] != NB_ANY_NUMBER && find_fits (term, &alone, FALSE).count == 0)
        return encode (CAUSE_SIZE, heap, wanted->at[heap]);
    }
  return encode (CAUSE_TOGETHER, 0, 0);
}

guint64
nb_rule_read_wish (const NbTerm *term, const NbNumbers *wanted, guint *n_results)
{
  NbNumbers rest = nb_term_get_numbers (term);
  Fits fits = find_fits (term, wanted, FALSE);

  if (n_results != NULL)
    *n_results = fits.count;
  if (fits.count < 2)
    return fits.count == 1 ? fits.first.code : find_cause (term, wanted);
  for (guint i = 0; i < nb_term_get_move_rule (term)->n_numbers; i++)
    rest.at[i] = wanted->at[i] != NB_ANY_NUMBER ? wanted->at[i] : rest.at[i];
  fits = find_fits (term, &rest, FALSE);
  return fits.count > 0 ? fits.first.code : encode (CAUSE_UNFINISHED, 0, 0);
}

gboolean
nb_rule_refuse (const NbTerm *term, guint64 code, GError **error)
{
  const NbMoveRule *rule = nb_term_get_move_rule (term);
  Cause cause = (code & REFUSED) == REFUSED ? code >> 40 & 0xFF : CAUSE_NONE;
  guint index = code >> 32 & 0xFF, size = (guint32) code;

  if (cause == CAUSE_CONDITION && index < rule->n_clauses && rule->clauses[index].condition != 0)
    /* Translators: %s is a formula. */
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("That is allowed only if %s."), nb_formula_get_text (nb_move_rule_get_formula (rule, rule->clauses[index].condition)));
  if (cause == CAUSE_SIZE && index < rule->n_numbers)
    /* Translators: the letter of a heap, and a size. */
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("No move makes %c equal to %u."), nb_move_rule_name_heap (rule, index), size);
  if (cause == CAUSE_TOGETHER)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("No one move makes all of those changes."));
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, "%s", cause == CAUSE_UNFINISHED ? _ ("That move changes another heap too. Pick its size at an arrow.") : _ ("The rules do not allow that move."));
}
