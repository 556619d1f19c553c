#include "games/invented/nb-rule-refusal.h"
#include "draw/nb-art.h"

#define REFUSED ((guint64) G_MAXUINT16 << 48)

typedef enum
{
  CAUSE_NONE,
  CAUSE_SIZE, /* Of a heap, whatever becomes of the others. */
  CAUSE_TOGETHER,
  CAUSE_UNFINISHED,
} Cause;

static guint64
encode (Cause cause, gint64 size)
{
  return REFUSED | (guint64) cause << 40 | (guint32) size;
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
find_fits (const NbTerm *term, const NbNumbers *wanted)
{
  Fits fits = { 0 };

  nb_rule_visit_moves (term, wanted, count_fit, &fits);
  return fits;
}

static guint64
find_cause (const NbTerm *term, const NbNumbers *wanted)
{
  guint count = nb_term_get_move_rule (term)->n_numbers;

  for (guint heap = 0; heap < count; heap++)
    {
      NbNumbers alone;

      for (guint i = 0; i < count; i++)
        alone.at[i] = i == heap ? wanted->at[i] : NB_ANY_NUMBER;
      if (wanted->at[heap] != NB_ANY_NUMBER && find_fits (term, &alone).count == 0)
        return encode (CAUSE_SIZE, wanted->at[heap]);
    }
  return encode (CAUSE_TOGETHER, 0);
}

guint64
nb_rule_read_wish (const NbTerm *term, const NbNumbers *wanted, guint *n_results)
{
  NbNumbers rest = nb_term_get_numbers (term);
  Fits fits = find_fits (term, wanted);

  if (n_results != NULL)
    *n_results = fits.count;
  if (fits.count < 2)
    return fits.count == 1 ? fits.first.code : find_cause (term, wanted);
  for (guint i = 0; i < nb_term_get_move_rule (term)->n_numbers; i++)
    rest.at[i] = wanted->at[i] != NB_ANY_NUMBER ? wanted->at[i] : rest.at[i];
  fits = find_fits (term, &rest);
  return fits.count > 0 ? fits.first.code : encode (CAUSE_UNFINISHED, 0);
}

gboolean
nb_rule_refuse (const NbTerm *term, guint64 code, GError **error)
{
  Cause cause = (code & REFUSED) == REFUSED ? code >> 40 & 0xFF : CAUSE_NONE;
  guint size = (guint32) code;
  g_autofree char *rule = error != NULL ? nb_term_game (term)->describe_rules (term->rules) : NULL;

  if (error == NULL)
    return FALSE;
  if (cause == CAUSE_UNFINISHED)
    return nb_fail (error, NB_ERROR_ILLEGAL_MOVE,
                    _ ("That move changes another heap too. Pick its size at an arrow."));
  if (cause == CAUSE_SIZE && nb_term_game (term)->art->choose != NULL)
    /* Translators: %s is the game's rule. */
    return nb_fail (
        error, NB_ERROR_ILLEGAL_MOVE,
        NB_NGETTEXT ("No move leaves %u chip there. %s", "No move leaves %u chips there. %s", size),
        size, rule);
  /* Translators: %s is the game's rule. */
  return nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("No move does that. %s"), rule);
}
